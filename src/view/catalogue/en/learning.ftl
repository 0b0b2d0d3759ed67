### Lessons, quizzes and scripts that wait. The lessons' own text is docs/tutorial.

## What to do now

cue-enter = Press Enter to go on.
cue-command = Type `{ $command }`
cue-wandering = Lesson { $number } is waiting. `lesson` returns to it, and `stop` leaves it.
cue-paused = The script is paused. `next` goes on, and `stop` leaves it.
cue-win = { -Move } until you win: `up` `down` `left` `right`. Or `undo`, `hint`, `skip`.
cue-check = Save { $name }, and type `check`. Or `debug`, `hint`, `skip`, `stop`.
cue-choice = Type its letter. Or `hint`, `skip`, `stop`.
cue-number = Type a number. Or `hint`, `skip`, `stop`.
cue-cell = Type a cell like 2,1 or the word hole. Or `hint`, `skip`, `stop`.
cue-cell-of-a-table = Type its row and column, like 2,1. Or `hint`, `skip`, `stop`.
cue-marble = Type <red>red</red>, <blue>blue</blue> or tie. Or `hint`, `skip`, `stop`.
cue-yes-or-no = Type yes or no. Or `hint`, `skip`, `stop`.
cue-verdict = Type won, lost, unmoved, seen or queued. Or `hint`, `skip`, `stop`.
cue-direction = Type up, down, left or right. Or `hint`, `skip`, `stop`.
paused = Paused. Press Enter or type `next` to go on. `stop` leaves the script.
left-script = Left the script.

## Lessons

lessons-advice = Each takes about ten minutes.
    .hint = Type any of them, like `lesson 1`.
lessons-resume = `lesson resume` goes on with lesson { $lesson }.
lesson-done = <good>done</good>
lesson-begun = <warning>at page { $page } of { $pages }</warning>
lesson-page = <b>Lesson { $lesson }: { $title }</b><faint> ({ $page }/{ $pages })</faint>
lesson-page-of-an-answer = <faint>({ $page }/{ $pages })</faint>
lesson-begins = <faint>Every command works here.</faint> `next` <faint>skips ahead, and</faint> `stop` <faint>leaves.</faint>
settings-dropped = <faint>The settings are back to the usual ones, for the lesson.</faint>
in-a-shell = <b>$ { $command }</b>   <faint>(in a terminal, outside marbles)</faint>
lesson-left = You left lesson { $number }.
    .hint = `lesson resume` goes on from here.
lesson-ended = That is the end of lesson { $number }.
    .hint = `lesson { $next }` is next.
course-ended = That is the end of the last lesson.
    .hint = `predict search` lets you be the search on any board.
copied = `{ $name }` is now in the folder where you started marbles.
already-copied = `{ $name }` is in this folder already, and was left as it is. For a fresh copy, rename it first.
task-done =
    { $failures ->
        [0] <good>Passed.</good> Your program is right on every board.
       *[other] <good>That step is done.</good> Boards that your program still fails on: { $failures }.
    }
task-skipped = <b>Skipped.</b> Make this change before you go on.
not-yet =
    { $allowed ->
        [0] <bad>Not yet.</bad> The lesson goes on when your program passes.
       *[other] <bad>Not yet.</bad> The lesson goes on when your program fails on at most { $allowed } boards.
    }

## Questions

question = <b>Question { $number } of { $total }.</b>
you-are-the-search = <b>You are the search.</b>
quiz-from-the-start = <faint>The search had ended, so it starts again.</faint>
waiting-shuffled = The queue holds { $waiting } states. Here are { $shown } of them, shuffled.
joined-in-pop = joined in pop { $pop }
joined-by-tilt = by { -move } { direction }
order-of-tilts = Each pop tries its { -move }s in the order { $order }.
ask-next-state = Which of these states does the next pop take?
ask-first-marble = Tilt { direction } from state { $id }. Which marble moves first?
ask-stop = { -Move } { direction } from state { $id }. Where does { marble } stop?
ask-verdict = { -Move } { direction } from state { $id }. What is the verdict?
verdicts-in-brief = <faint>lost: blue falls. seen: the state is in visited. queued: it is new.</faint>
may-be-repeat = This search has no visited set. The verdict may also be repeat.
may-be-too-deep = The limit is near, so the verdict may also be too-deep.
see-visited = `visited` lists every state so far.
ask-again = That is not an answer that I can read, so it does not count. Try again.
not-asked-yet = No question is open now.

## Hints

hint-asked-for = <warning>Hint:</warning>
hint-after-a-wrong-answer = <bad>Not quite. Try again.</bad>
hint-oldest = Which joined first? Look at the pop, then the { -move }.
hint-newest = This search takes the state that joined last.
hint-first-marble = Which marble is further { direction } now?
hint-stop = Roll the marble in front first. It may block the other.
hint-repeat = Which { -move } made this state?
hint-look-up = The { -move } gives { $state }. Is that pair in visited?
hint-roll = Roll both marbles. Does one fall? Does one move at all?

## Answers

answer-falls = in the hole
answer-tie = a tie
answer-yes = yes
answer-no = no
answer-verdict = { $name }
mark-right = <good>Correct!</good>
mark-wrong = <bad>Not quite.</bad> You said: { $answer }.
mark-skipped = <b>Skipped.</b>
the-answer = The answer: <b>{ $answer }</b>.
tie-is-right-too = Here both orders end alike, so tie is right too.
takes-the-front = { $state } has waited longest, so it is at the front of the queue.
takes-the-back = With this mistake, a pop takes the state that joined last: { $state }.
thinks-like = A program with the mistake { $mistake } says that too: { $gist }.
quiz-left = You left the quiz.
score = <b>Score: { $right } of { $asked } at the first try.</b>
score-after-a-hint = { $after_a_hint } more after a hint.
score-skipped = { $skipped } skipped.
