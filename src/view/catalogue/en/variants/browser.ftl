### What is said otherwise in a browser.

## What to do now

cue-enter = Press Next to go on. `stop` leaves.
cue-command = Tap or type `{ $command }`
cue-choice = Tap your answer. Or `hint`, `skip`, `stop`.
cue-number = Tap in a number. Or `hint`, `skip`, `stop`.
cue-cell = Tap the cell on a board, or type it like 2,1. Or `hint`, `skip`, `stop`.
cue-marble = Choose an answer below. Or `hint`, `skip`, `stop`.
cue-yes-or-no = Choose an answer below. Or `hint`, `skip`, `stop`.
cue-verdict = Choose an answer below. Or `hint`, `skip`, `stop`.
cue-direction = Choose an answer below. Or `hint`, `skip`, `stop`.
lesson-begins = <faint>You can leave at any time, and go on later.</faint>
lessons-advice = Each takes about ten minutes.
    .hint = Tap one to start it.

## What a browser lacks

in-a-shell = <warning>(The page cannot run programs. This needs the installed marbles.)</warning>
advice-in-a-shell = The page cannot do that. With marbles installed, run `{ $command }` in a terminal.
no-program = the page cannot run a program. With marbles installed, run `marbles debug solution.py` in a terminal.
no-such-source = there is no puzzle called `{ $name }`. A page cannot look at your files: drop one on it.
no-such-file = a page cannot look at your files. Drop `{ $name }` on it.
copied = `{ $name }` is now in your downloads.
saved-script = Everything so far is in your downloads.
    .hint = Drop it on the page, or type `source { $file }`, to replay it.
saved-board = The start board is in your downloads.
    .hint = Drop it on the page, or type `load { $file }`, to load it.
