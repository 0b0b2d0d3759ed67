### What is said otherwise in a browser.

## What to do now

cue-enter = Press Next to go on. `stop` leaves.
cue-command = Tap or type `{ $command }`
cue-win = { -Move } with the arrows below until you win. Or `hint`, `skip`.
cue-check = Edit { $name }, and press <b>Check</b>. Or `hint`, `skip`, `stop`.
cue-choice = Tap your answer. Or `hint`, `skip`, `stop`.
cue-number = Tap in a number. Or `hint`, `skip`, `stop`.
cue-cell = Give the cell like 2,1, or tap it if there is a picture. Or `hint`, `skip`, `stop`.
cue-marble = Choose an answer below. Or `hint`, `skip`, `stop`.
cue-yes-or-no = Choose an answer below. Or `hint`, `skip`, `stop`.
cue-verdict = Choose an answer below. Or `hint`, `skip`, `stop`.
cue-direction = Choose an answer below. Or `hint`, `skip`, `stop`.
lesson-begins = <faint>You can leave at any time, and go on later.</faint>
lessons-advice = Each takes about ten minutes.
    .hint = Tap one to start it.

## What a browser lacks

in-a-shell = `{ $command }` <faint>shows:</faint>
advice-in-a-shell = The page cannot do that. With marbles installed, run `{ $command }` in a terminal.
no-program = a talk runs no program. Leave it with `quit`, and then type `{ $command }`.
no-such-source = there is no puzzle called `{ $name }`. A page cannot look at your files: drop one on it.
no-such-file = a page cannot look at your files. Drop `{ $name }` on it.
copied = `{ $name }` is now in your downloads.
saved-script = Everything so far is in your downloads.
    .hint = Drop it on the page, or type `source { $file }`, to replay it.
saved-board = The start board is in your downloads.
    .hint = Drop it on the page, or type `load { $file }`, to load it.

## A program in the editor

advice-in-an-editor = Code goes into the editor, which `check` opens.
command-check =
    .gist = your program
    .does = Opens the editor. Once it is open, runs your Python program on many boards, and shows one that fails.
command-debug =
    .does = Opens the editor. Once it is open, shows the first step at which your Python program's search goes wrong.
command-copy =
    .does = Opens a built-in program in the editor, such as `walk.py` from the tutorial, or the example `islands` with its input.
        Your work on it is kept. `solution.cpp` and `Main.java` are downloaded.
time-allowed = The page allows 8 seconds for a board.
watch-needs-input = your program reads an input, and was given none. Paste one into the box under the program.
fault-unasked-path = <bad>Extra output.</bad>
    .advice = It prints a path after the number, which problem { $problem } does not ask for. If you meant the problem that does,
        choose 15644 above the editor.
other-problem = Every answer is right for problem { $problem }. If you meant that one, choose it above the editor.
one-marble-input = In the games walk and roll there is no `B`.
maybe-one-marble = If it is a search with one marble, choose the game walk or roll above the editor.
debug-cue = A marked line is where the bug shows, and its cause is often on another. `hint` helps you to find it. `step`, `back`, `map` and `why 1` show your search, and `diverge` returns here. After an edit, press <b>Debug</b> again.
debug-cue-when-right = `step`, `back` and `map` show your search.
fix-is-not-made = Your program has not been changed. Before you make the change, see why it works.
no-fix-in-time = No fix was found, but there was not the time to try every small change.

## A page has no flags

missing-blue = this board has no <blue>blue</blue> marble: it needs one B. For a game with one marble, tap `set game walk` or `set game roll`, and bring the board again.
recursion-needs-a-limit = backtracking needs a limit, or it would never return. Give one first, like `set limit 10`.
allow-more-states = `set max-states N` allows more.
file-has-other-boards = `{ $name }` holds { boards }, and was left as it is. Choose another name.
not-an-option = nothing was saved. If `{ $typed }` is part of the name, put the name in double quotes.
saved-as-text = <warning>It is plain text, not a .{ $kind } file.</warning>
    .hint = For a picture of the search, take a screenshot of `map`.
command-save =
    .gist = keep work, replay it
    .does = Downloads the board. With `script`, downloads everything done so far, for `source`.

## Verdicts. Nobody has to type one here, so they can be in the reader's language.

verdict-label = { $name }
answer-verdict = { $name }

## A beginner meets it first on a slide.

banner = { $count ->
    [one] <warning>This search makes a mistake on purpose: { $names }</warning>
   *[other] <warning>This search makes mistakes on purpose: { $names }</warning>
}
script-of-a-program = a saved script cannot hold the search of your own program. Share gives a link that holds the program and its input.
