### The page in a browser.

site-needs = marbles needs JavaScript and WebAssembly, in a browser of 2023 or later.

## The first screen

site-how-to-tilt = Press the arrows below or the arrow keys, or swipe on the board.
site-watch = Watch the search, step by step
site-learn = Start the lessons
site-resume = Go on with lesson { $lesson }
site-maze = Simpler: search a plain maze
site-first-pop = A <b>state</b> is where the marbles are. Each <b>pop</b> takes one from the queue, and tries every direction. Press <b>Step</b> for the next, or tap a card to see why.

## Buttons and labels

site-puzzles = Puzzles
site-lessons = Lessons
site-lecture = Lecture
site-quiz = Quiz
site-settings = Settings
site-help = Help
site-share = Share
site-other-language = 한국어
site-board = The board. The arrow keys tilt it.
site-row = Row { $row }: { $cells }.
site-undo = Undo
site-reset = Reset
site-screen = Screen
site-views = More commands
site-tilt = Tilt { direction }
site-back = Back
site-step = Step
site-play = Play
site-pause = Pause
site-more = More
site-stop = Stop
site-slider = Pop
site-command = Command
site-placeholder = a command or a board
site-edit = Edit the board
site-edit-advice = Choose a piece, then tap a cell.
site-new = New board
site-open = Open a file
site-go-on = Next
site-return = Back to lesson { $number }
site-answer = Answer
site-erase = Erase
site-full-screen = Full screen
site-leave = Leave
site-other = other...
site-about-game = A plain maze, one marble that rolls, or two.
site-about-algorithm = How the search is written. Each gives the same answer.
site-about-limit = The most { -move }s that a win may take.
site-about-order = The order in which the directions are tried.
site-about-problem = Which of the judge's problems it is. That sets the limit and the form of the answer.
site-about-max-states = A search stops when it would hold more states.
site-about-mistake = Puts a bug that learners write into the search. `mistakes` explains each.
site-settings-advice = Each change restarts the search. `set defaults` puts everything back.

## News

site-copied = The link is copied, and is in the address bar too.
site-not-copied = The link is in the address bar. Copy it from there.
site-not-kept = This browser's storage is full or switched off. All works, but your board and your lessons are forgotten when you leave.
site-stopped = <warning>Stopped.</warning> Everything is as it was before that command.
site-crashed = the browser could not finish that command, most likely for want of memory. Everything is as it was before it.
site-quit = To leave, close this tab.
site-needs-a-program = This step needs a program to be run, which the page cannot do. Do it with marbles installed, or skip it and read on.
link-is-newer = this link has format { $format }, which this page cannot read. Open it in a newer page.
link-is-damaged = this link is damaged after `{ $part }=`. Ask for it again, and copy all of it.
