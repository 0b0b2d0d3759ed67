### Why something was refused. Each follows the label, and perhaps a place, so it starts with a small letter.

error-label = <bad>error:</bad>
interrupted = stopped by Ctrl-C.
not-utf8 = this line is not UTF-8 text. Save the file as UTF-8 in an editor.
would-lose-text = the title and the note of `{ $name }` are not UTF-8 text, and would be lost. Save under another name.

## Advice that follows an error

did-you-mean = Did you mean `{ $name }`?
choose-from = Choose from { $names }.
see-help = `help` lists them.
see-puzzles = `puzzles` lists the built-in ones.
sound-board = Board { $number } can be read: `load { $file } { $number }`.
wall-is-no-comment = A `#` is a wall. Comments start with `//`.

## Reading a board

no-board = no board found. A board is a line `N M`, then N rows of M cells made of `# . O R B`, with a wall all around. A maze is rows of
    `0` and `1`, or of `#` and `.` with `S` and `G`.
side-by-side = these boards are drawn side by side. Put one under the other.
stray-space = a space is not a cell. A cell is one of `# . O R B`.
stray-symbol = '{ $symbol }' is not a cell. A cell is one of `# . O R B`.
stray-character = the character { $code } is not a cell. A cell is one of `# . O R B`.
row-width = this row has { $found } cells, but the board is { $expected } wide.
size-line-rows = the size line says { $said } rows, but the board has { $found }.
size-line-columns = the size line says { $said } columns, but the rows have { $found } cells.
board-too-large = a board has at most { $most } cells a side, and this one has { $side }.
board-too-small = a { $rows }x{ $columns } board is too small: there must be { $pieces } cells or more inside its walls.
open-border = the border is open at { $at }: every cell on the edge must be a wall, #.
second-piece = a second { piece } at { $at }: the board already has one at { $first }.
missing-piece = this board has no { piece }: it needs one { $symbol }.
missing-blue = this board has no <blue>blue</blue> marble: it needs one B. For a game with one marble, add `--game walk`
    or `--game roll`. At the prompt, type `set game walk` first.
other-numbers = these numbers are no board: a maze has only rows of `0` and `1`. If they are the input of another problem, `watch` steps
    through your program on them: `marbles watch solution.py input.txt`.
maze-stray = { $symbol } is not a cell of this maze. { $form ->
    [dots] A cell is `#`, `.`, the start or the goal.
   *[other] A cell is `0` or `1`.
}
maze-corners-differ = the first cell and the last have different digits, so it is not clear which digit is floor. The way leads from
    the one to the other, so both must be floor.
maze-empty-line = an empty line stands above this row. If this is one maze, remove that line. If it is two, give each its size line, `N M`.
maze-missing = { $piece ->
    [red] this maze has no start: it needs one `S` or `A`.
   *[other] this maze has no goal: it needs one `G`, `E` or `B`.
}
maze-second = { $piece ->
    [red] this is a second start: the maze already has one at { $first }.
   *[other] this is a second goal: the maze already has one at { $first }.
}
maze-size = a maze has from 2 to { $most } cells a side, and this one is { $rows }x{ $columns }.
maze-is-walked = a maze is a board of the game walk, and of no other.

## Cells

cell-outside = { $at } is not on this { $size } board: the last cell is { $last }.
cell-on-border = { $at } is on the border, which must stay a wall.
cell-taken = the { piece } is at { $at } on the start board, which `put` edits. Move it first,
    with `put { $symbol } ROW,COLUMN`.
cell-is-an-end = { $piece ->
    [red] the start is at { $at }. Move it first, with `put S ROW,COLUMN`.
   *[other] the goal is at { $at }. Move it first, with `put G ROW,COLUMN`.
}
cell-is-wall = { $at } is a wall, so no marble can be there.

## Files. A $cause is in the system's own words.

no-such-source = there is no file or puzzle called `{ $name }`.
no-such-board = { $name } has { $count ->
    [one] 1 board
   *[other] { $count } boards
}, so there is no board { $number }.
no-such-file = there is no file called `{ $name }`.
file-is-folder = `{ $name }` is a folder, not a file.
file-too-large = `{ $name }` is over the limit of { $most } MiB.
input-in-use = standard input is where the commands come from. Paste the board, with no command.
cannot-read = cannot read `{ $name }`: { $cause }.
cannot-write = cannot write `{ $name }`: { $cause }.
file-exists = `{ $name }` already exists, and was left as it is. Add `--force` to replace it.
file-has-other-boards = `{ $name }` holds { boards }, and was left as it is. `--force` would leave only this one in it.
    Choose another name.
file-not-ordinary = cannot write `{ $name }`: it is not an ordinary file.
file-read-only = cannot write `{ $name }`: it is read-only.
no-such-folder = cannot write `{ $name }`: its folder does not exist.
broken-link = cannot write `{ $name }`: it is a link to a file that does not exist.
saved-by-a-link = the link asked to download `{ $name }`, which a link may not do. Type the command yourself if you want it.
name-is-forbidden = cannot write `{ $name }`: Windows does not allow that name. A name there cannot have one of { $symbols }, end with a dot or a space, or be a device's, such as CON.
sources-itself = `{ $name }` is already running. A script that sources itself would never end.

## Reading a command

no-such-command = there is no command `{ $word }`.
ambiguous-command = `{ $word }` is ambiguous: it could be { $commands }.
only-numbers = numbers alone are no command. `put R 1,3` moves a marble, `why 2,1 2,2` tells about a state, and `goto 4`
    goes to a pop. A board's size line has at least 3 rows and 3 columns.
not-an-option = `{ $typed }` is not an option, and nothing was saved. The only one is `--force`. If it is part of the
    name, put the name in double quotes.
takes-nothing = this command takes nothing after it, but got `{ $typed }`.
only-here = only `here` can follow `restart`, not `{ $typed }`.
only-all = only `all` can follow `solve`, not `{ $typed }`.
only-picture = only `{ $word }` or `{ $word } all` can follow this command, not `{ $typed }`.
and-missing = `and` is missing between `{ $before }` and `{ $after }`.
huge-number = `{ $typed }` is too large a number.
quiz-too-long = a quiz has at most { $most } questions, not { $asked }.

needs-algorithm = the algorithm is missing.
needs-cell = the cell is missing.
needs-condition = a condition beside `and` is missing.
needs-direction = the direction is missing.
needs-game = the game is missing: walk, roll or marbles.
needs-limit = the limit is missing.
needs-maximum = the number of states is missing.
needs-mistake = the mistake is missing.
needs-name = a name is missing.
needs-number = a number is missing.
needs-order = the order is missing.
needs-piece = what to put is missing.
needs-problem = the problem is missing.
needs-size = the size is missing.
needs-state = the direction or the state is missing.

unknown-algorithm = `{ $typed }` is not an algorithm.
not-a-cell = `{ $typed }` is not a cell. Write the row, then the column, like 2,1.
unknown-condition = `{ $typed }` is not a condition.
not-a-direction = `{ $typed }` is not a direction. Use up, down, left or right, or u, d, l or r.
unknown-game = `{ $typed }` is not a game.
not-a-limit = `{ $typed }` is not a limit. Give a number of tilts from 1 to { $most }, or `none`.
not-a-maximum = `{ $typed }` is not a number of states from 1 to { $most }.
unknown-mistake = `{ $typed }` is not a mistake.
not-a-number = `{ $typed }` is not a whole number from { $least } up.
not-an-order = `{ $typed }` is not an order. Write each of U, D, L and R once, like DURL.
not-a-piece = `{ $typed }` cannot be put on a board. Choose from `# . O R B`.
unknown-problem = `{ $typed }` is not a problem.
unknown-setting = `{ $typed }` is not a setting.
not-a-size = `{ $typed }` is not a size. Write the rows, then the columns, like 7x7.
not-a-state = `{ $typed }` is not a state or a direction. Give a direction like `up`, a state's number, or red's cell
    and then blue's.
unknown-verdict = `{ $typed }` is not a verdict.

## Running a command

game-over = the game is over: a marble has fallen. `undo` takes the { -move } back, and `reset` starts again.
marbles-overlap = both marbles are on one cell, which no real board allows. `undo` takes the tilt back.
nothing-to-undo = there is no { -move } to undo: the marbles are at the start.
no-edit-to-undo = there is no edit to undo on this board.
nothing-to-redo = there is no { -move } to redo: `redo` follows `undo`.
hint-stopped = the search was stopped at { $most } states, before it knew. `set max-states N` allows more.
no-such-breakpoint = there is no breakpoint { $number }. `break` lists them.
no-such-state = there is no state { $number } yet: the states so far are 1 to { $last }.
no-pop-yet = no pop has tried a { -move } yet. `step` runs the first one, and `peek` shows the four { -move }s from here.
no-such-slide = there is no slide `{ $typed }`.
no-notes = this slide has no notes. A note is a comment that starts with `note:`.
nothing-to-reload = this talk did not come from a file, so there is nothing to read again.
no-pause = `{ $file }` has commands but no `pause`, so it has no slides. Write `pause` on a line of its own where each
    slide ends.
is-a-talk = `{ $file }` is a talk, not a board. `marbles present { $file }` presents it, and at the prompt
    `source { $file }` runs it.
is-a-recording = `{ $file }` is a recording of a program, not a board. `marbles { $file }` steps through it.
no-program = no program of yours is open. Leave with `quit`, and run `marbles { $command } solution.py`.
not-seen = this needs more than was seen of your program. `set defaults` puts the
    textbook's search on this board, and `debug` brings yours back.
not-in-play = by the rules, no { -move } can start from { $state }, which your program has here. `reset` goes to the start.
no-mistake-on = no mistake is on. Switch one on first, like `set mistake red-first`. `mistakes` lists them.
mistakes-conflict = `{ $on }` and `{ $added }` cannot both be on: they change the same part of the program.
mistake-needs-two-marbles = the mistake `{ $mistake }` needs two marbles, and the game { $game } has one. If it is on at the prompt, `set mistake none` turns it off.
recursion-needs-a-limit = backtracking needs a limit, or it would never return. Give one first, like `set limit 10`, or with
    the flag `--limit 10`.
recursion-ignores-the-limit = with the mistake `{ $mistake }`, backtracking would never return.
needs-two-marbles = that is about a second marble, and this game has one. `load intro` has two.
board-has-one-marble = the game marbles needs a second marble. Add it with `put B ROW,COLUMN`, or `load intro`.
half-a-state = a state has two cells here. Give red's and then blue's, like `why 2,1 2,2`.
needs-a-queue = this command is about a queue, and backtracking has none. `step` and `substep` go through its calls, and
    `set algorithm textbook` has a queue.
no-such-lesson = there is no lesson { $number }. `lesson` lists them.
nothing-waiting = no lesson, quiz or script is waiting. `step` runs the next pop, and `quit` leaves.
nothing-to-predict = this search has no pop to ask about.
