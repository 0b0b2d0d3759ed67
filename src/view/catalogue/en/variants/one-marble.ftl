### What is said otherwise in the games with one marble.

## The rules

-game = roll
the-game = The game is <b>roll</b>: <red>red</red> rolls until it meets a wall or falls.
about-tilts = A <b>tilt</b> rolls <red>red</red> up, down, left or right, until it meets a wall or falls into the hole.
about-winning = You win when <red>red</red> falls into the hole. The puzzle asks for the fewest { -move }s that win.
about-playing = Type `left` to try one. `help games` tells about the other games.
welcome-goal = Bring <red>red</red> to the hole in the fewest { -move }s. The game is <b>{ -game }</b>.
page-goal = { the-game }

## Boards

key-without-a-hole = <red>Red</red> is at { $red }. There is no hole.
key-in-a-sentence = <red>Red</red> is at { $red }, and the hole at { $hole }.
at-the-start = No { -move }s so far: <red>red</red> is at the start.
reset = <red>Red</red> is back at the start.
nothing-to-undo = there is no { -move } to undo: red is at the start.
not-a-state = `{ $typed }` is not a state or a direction. Give a direction like `up`, or a cell like `2,1`.
no-mistake-on = no mistake is on. Switch one on first, like `set mistake stack`. `mistakes` lists them.
advice-both-roll = Type only the direction: `{ $command }`.

## The search

because-only-red-fell = <good>won</good>, because <red>red</red> fell into the hole.
because-nothing-moved = unmoved, because a wall is in the way.
code-red-wins = red fell
grid = Visited holds { states }. A state is a cell, so visited is a grid like the board.
count-is-not-depth = The third number is { $count }. If it counts { -move }s, this search has { $depth } there.
no-breakpoints = There are no breakpoints.
    .hint = Set one like `break depth 3` or `break seen`.

## Mistakes

mistakes-see-one = `mistakes stack` shows one in code, with its fix.
mistakes-try-one = `set mistake stack` switches it on. Then `diverge` shows where it bites.
-cells = row, column

## Help

word-state = <b>state</b>
    .means = where the marble is, like (2,1)
verdict-won =
    .means = <red>red</red> fell into the hole; the search ends
verdict-unmoved =
    .means = a wall is in the way
command-put =
    .does = Puts a wall `#`, floor `.`, the hole `O` or <red>red</red> `R` at row R, column C of the start, and restarts
        the search.
command-break =
    .gist = stops for continue
    .does = Makes `continue` and `rc` stop after a pop that fits: `depth 3` or `red 2,1` for the state taken, a verdict
        such as `seen` for any of its { -move }s, `queue 10` for at least 10 states left in the queue. Join them with `and`.
command-visited =
    .gist = the states so far
    .does = Lists the whole visited set, in the order marked. `visited grid` draws it on the board.

## Questions and worksheets

cue-verdict = Type won, unmoved, seen or queued. Or `hint`, `skip`, `stop`.
verdicts-in-brief = <faint>unmoved: a wall. seen: the cell is in visited. queued: it is new.</faint>
hint-stop = <red>Red</red> rolls until a wall is next, or it falls.
hint-look-up = The { -move } gives { $state }. Is that cell in visited?
hint-roll = Is a wall in the way? Is the hole?
sheet-goal = <b>Find the fewest { -move }s that get R into the hole, which is the ring.</b> { the-game } A cell is (row,column).
    A path is a word of the letters U, D, L and R, like DLU.
sheet-verdicts = For each { -move }, in the table's order, write the first of these that fits, and where R stops:
sheet-won = <b>won</b>: R fell into the hole. The search ends.
sheet-unmoved = <b>unmoved</b>: a wall is in the way.

## A learner's program

passed = <good>Passed.</good> Your program is right on all { boards } for the game { -game }.
feedback-problem = It was checked as a solution of the game { -game }.
prints-no-states = It prints no states that can be read. This board starts at { $start }, and no line had those two
    numbers.
add-this-line = Add one line that prints the row and the column where your search takes a state: right after the pop, or
    at the top of the recursive function. Use your own names for them.
numbering = Its states have { $column_first ->
    [yes] column before row
   *[no] row before column
}, counted from { $from_one ->
    [yes] 1
   *[no] 0
}. Below, a cell is (row,column), from 0.
unwatched-no-search = Watching found no queue and no recursive call that starts with the row and the column of the start. A
    state that is packed into one number or a text cannot be watched. Nor can a board that is changed in place, or
    a search in another file than the main one.
fault-timeout = <bad>Time-out.</bad>
    .advice = It did not finish in time. Look for cells that are never marked visited, or a recursion that tries every path: an open
        board has far too many.
## A state goes by its cell, which $id then is. A recursion's calls keep their numbers: see recursion.ftl.

pop-0 = <b>Pop 0:</b> nothing is taken yet. The queue holds the start.
pop-from-front = <b>Pop { $pop }:</b> take { $id } from the front of the queue.
pop-from-back = <b>Pop { $pop }:</b> take { $id } from the back of the queue.
their-take-at = <b>Pop { $pop }:</b> <warning>your program</warning> takes { $id }, on line { $line }.
start-again = The start has joined the queue again: this algorithm never marked it.
title-state = <b>{ $id }</b>
title-made = <b>{ direction }</b>
queued-as = queued: { $id }
seen-as = seen: { $id }
put-as = put: { $id }
because-visited = <warning>seen</warning>, because { $state } is already visited.
state-is = <b>{ $state }</b> is at depth { $depth }.
their-state-is = Your program had the state <b>{ $state }</b>.
meeting-queued = pop { $pop }, { direction } from { $from }: <good>queued</good>
listing-taken = Pop { $pop } has taken { $state }.
their-copies = The same cell came up { $times ->
    [one] once more.
   *[other] { $times } more times.
}
goes-on-rightly = Your program goes on to that state, on line { $line }.
goes-on-wrongly = <bad>Your program goes on to { $state } instead,</bad> on line { $line }.
clue-waits = It did put it, but ended before it took it.
sheet-task = The start is { $start }, at depth 0, and waits in the queue. In each row, take the cell at the front. Its parent is
    the cell and the { -move } that made it, like (1,1) D.
sheet-seen-set = <b>seen</b>: that cell has been in the queue before.
sheet-seen-list = <b>seen</b>: that cell has been in the queue before. The start is not remembered, so it can join once more.
sheet-queued = <b>queued</b>: it joins the back of the queue.
sheet-queued-again = <b>queued</b>: it joins the back of the queue, even if it has been there before.
