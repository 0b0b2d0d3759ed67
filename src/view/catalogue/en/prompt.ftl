### For a line that is no command as it stands.

read-in-other-words = <faint>Read as</faint> `{ $command }`<faint>.</faint>
read-in-korean-mode = <faint>The keyboard is in Korean mode. Read as</faint> `{ $command }`<faint>.</faint>

## An error, and the advice that follows it

not-for-here = `{ $typed }` is not a command here.
unknown-program = `{ $typed }` is not one of the tutorial's programs.
advice-begin = You can begin at once: `lesson 1` teaches it all, `left` tilts the board, and `step` starts the search.
advice-run = `step` runs the search one pop at a time, and `continue` runs it to its end.
advice-play = To play, tilt the board: type `up`, `down`, `left` or `right`, or press Shift+arrow.
advice-clear = Ctrl-L clears the screen. `reset` puts the marbles back, and `restart` the search.
advice-lists = `puzzles` lists the boards, `lesson` the lessons, and `help` the commands.
advice-answer = `hint` gives one { -move } of a shortest win, and `solve` all of it.
advice-depth-first = `set algorithm backtracking` searches depth first by recursion, and `set mistake stack` with a stack.
advice-breadth-first = Every algorithm here but backtracking is a breadth-first search. `set defaults` gives the usual one.
advice-both-roll = A tilt rolls both marbles together: `{ $command }`.
advice-in-an-editor = Code goes into your program's file. Open that in an editor, and save it.
advice-in-a-shell = It works outside marbles. Open another terminal, or `quit`, and run `{ $command }`.

## `undo` and `back`, each where the other was wanted

see-back = To take back a pop of the search, type `back`.
back-is-not-undo = `back` takes back a pop of the search, and there is none, so the marbles are at the start.
    .hint = `redo` makes your { -move }s again, and `undo` takes back just one.
looked-back = This is the board one { -move } earlier.
undo-is-not-back = The search is still at pop { $pop }: `undo` only moves the marbles.
    .hint = To take back a pop, type `back`.
