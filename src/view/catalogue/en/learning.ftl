### Lessons, quizzes and scripts that wait. The lessons' own text is docs/tutorial.

## What to do now

cue-enter = Press Enter to go on.
cue-command = Type `{ $command }`
cue-wandering = Lesson { $number } is waiting. `lesson` returns to it, and `stop` leaves it.
cue-paused = The script is paused. `next` goes on, and `stop` leaves it.
cue-number = Type a number, or `skip`.
cue-cell = Type a cell like 2,1 or the word hole, or `skip`.
cue-marble = Type <red>red</red>, <blue>blue</blue> or tie, or `skip`.
cue-yes-or-no = Type yes or no, or `skip`.
cue-verdict = Type won, lost, unmoved, seen, too-deep, repeat or queued, or `skip`.
cue-direction = Type up, down, left or right, or `skip`.
paused = Paused. Press Enter or type `next` to go on. `stop` leaves the script.
left-script = Left the script.

## Lessons

lessons-advice = Each takes about ten minutes. You can start with any of them.
lesson-page = <b>Lesson { $lesson }: { $title }</b><faint> ({ $page }/{ $pages })</faint>
lesson-begins = Every command works here. `next` skips ahead, and `stop` leaves.
in-a-shell = <faint>In a shell, outside marbles:</faint>
back-in-lesson = <faint>The board is back as the lesson left it.</faint>
lesson-left = You left lesson { $number }. `lesson { $number }` starts it again.
lesson-ended = That is the end of lesson { $number }. `lesson { $next }` is next.
course-ended = That is the end of the course. `predict` asks you questions on any board.

## Questions and answers

question = <b>Question { $number } of { $total }.</b>
ask-next-state = Which state does the next pop take?
ask-first-marble = Tilt { direction } from state { $id }. Which marble moves first?
ask-stop = Tilt { direction } from state { $id }. Where does { marble } stop?
ask-verdict = Tilt { direction } from state { $id }. What is the verdict?
ask-again = That is not an answer that I can read, so it does not count. Try again.

answer-falls = it falls
answer-tie = a tie
answer-yes = yes
answer-no = no
mark-right = <good>Correct!</good>
mark-wrong = <bad>Not quite.</bad> You said: { $answer }.
mark-skipped = <b>Skipped.</b>
the-answer = The answer: <b>{ $answer }</b>.
takes-the-front = A pop takes the front of the queue: the state that has waited longest.
takes-the-back = With this mistake, a pop takes the state that was queued last.
thinks-like = You answered like the mistake { $mistake }: { $gist }.
score = <b>Score: { $right } of { $asked } correct.</b> `predict` asks more.
score-with-skips = <b>Score: { $right } of { $asked } correct ({ $skipped } skipped).</b> `predict` asks more.
