### The page in a browser.

site-needs = marbles needs JavaScript and WebAssembly, in a browser of 2023 or later.

## The first screen

site-how-to-tilt = Press the arrows below or the arrow keys, or swipe on the board.
site-watch = Watch the search, step by step
site-learn = Start the lessons
site-resume = Go on with lesson { $lesson }
site-maze = Simpler: search a plain maze
site-mine = Check my Python program
site-any = Watch my search for any problem
site-first-pop = A <b>state</b> is where the marbles are. Each <b>pop</b> takes one from the queue, and tries every direction. Press <b>Step</b> for the next, or tap a card to see why.

## Buttons and labels

site-puzzles = Puzzles
site-lessons = Lessons
site-lecture = Lecture
site-edit-the-example = Edit this program
site-quiz = Quiz
site-my-program = My code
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
site-placeholder = a command
site-edit = Edit the board
site-edit-advice = Choose a piece, then tap or drag. A second tap clears a wall. Puzzles keeps all your boards.
site-new = New board
site-draw = Draw a board of your own
site-cut-off = that size would cut off a marble or the hole. Move it first, or press New board.
site-rows = Rows
site-columns = Columns
site-open = Open a file
site-your-boards = Your boards
site-delete = Delete
site-delete-it = Delete this board from the list?
site-go-on = Next
site-won = You won in { tilts }!
site-next-puzzle = Next puzzle
site-page-back = Previous page
site-previous = Previous
site-lesson = lesson { $number }
site-run = { $command }
site-return = Back to lesson { $number }
site-task = Back to the question
site-answer = Answer
site-erase = Erase
site-full-screen = Full screen
site-leave = Leave
site-other = other...
# A command, a setting or one of its values, on a button. In English it is the word to type.
site-label = { $name }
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
site-not-kept = This browser's storage is full or switched off, so your work lasts only while this tab is open. Download what you want to keep.
site-stopped = <warning>Stopped.</warning> Everything is as it was before that command.
site-stopped-opening = <warning>Stopped.</warning> It was opened only this far.
site-crashed = the browser could not finish that command, most likely for want of memory. Everything is as it was before it.
site-quit = To leave, close this tab.
link-is-newer = this link has format { $format }, which this page cannot read. Open it in a newer page.
link-is-damaged = this link is damaged after `{ $part }=`. Ask for it again, and copy all of it.

## A program

site-program = Program
site-check = Check
site-debug = Debug
site-watch-it = Watch
site-any-problem = any problem, on your own input
site-input = Input
site-input-placeholder = Paste its input here.
site-game = Game
site-problem = Problem
site-file = File
site-download = Download
site-start-again = Fresh copy
site-close = Close the editor
site-to-the-editor = Editor
site-program-placeholder = Write or paste Python here.
site-program-keys = Tab indents. Esc leaves the editor.
site-what-the-buttons-do = <b>Check</b> runs it on many boards, and shows one that fails. <b>Debug</b> shows the first step that goes wrong, and the line where that shows. It runs in this browser, and is sent nowhere.
site-invitation-to-watch = <b>With a Python program and its input in the editor, press Watch.</b>
site-what-watch-does = The program may be for any problem, such as a maze, tomatoes or a number line, and needs no change. You then step through its own search, and see its queue, its tables and its variables. It runs in this browser, and is sent nowhere.
site-only-a-solution = For a `class Solution` or a `def solution`, the input has one argument a line, as JSON.
site-program-opened = <b>The program is in the editor.</b> Your others are in the list under it.
site-now-debug = Press <b>Debug</b>, or tap `debug`, to see where its search goes wrong.
site-now-watch = To step through its search on an input of its own problem, tap `watch`
site-watch-the-mistake = To watch our search go wrong in the same way, tap `{ $script }`
site-choose-its-game = If it is a program for the game { $game }, choose that above the editor.
site-edited = The report is not about this text. Press the button above it again.
site-our-search = This is the search of marbles, and not that of your program. <b>Debug</b> shows yours.
site-from-a-link = This program came in a link. Read it first: it runs only when you press a button above it.
site-fetching-python = Fetching Python, only this once. Stop ends that.
site-starting-python = Starting Python. Stop ends that.
site-running = Running your program. Stop ends that.
site-no-python = This copy of the page has no Python. It needs a web address, and the folder `python` beside it. Ask your teacher for such an address, or make one as docs/page.md in the source of marbles says. Or install marbles, and run `marbles check solution.py`.
site-python-failed = Python could not be fetched or started. Check your connection, and press the button again. Your program is kept.
site-other-language-program = this looks like { $language }, and the page runs only Python. Install marbles, save the program as `{ $file }`, and run `marbles check { $file }` or `marbles debug { $file }` in a terminal.
site-program-too-long = this program is over the limit of { $most } KiB.
site-invitation = <b>Write or paste your Python program, and press Check.</b>
    .hint = No program yet? `copy starter.py` has five gaps to fill, and `copy mystery.py` has a bug to find.
site-game-choice =
    { $game ->
        [walk] walk: a maze
        [roll] roll: one marble
       *[other] two marbles
    }
site-problem-choice =
    { $kind ->
        [CanWin] whether 10 moves can win (13459)
        [FewestTilts] fewest moves, 10 at most (13460)
        [WithPath] fewest moves and the path (15644)
        [Maze] fewest cells, in a maze of 0 and 1 (2178)
       *[other] fewest moves, no limit (15653)
    }
