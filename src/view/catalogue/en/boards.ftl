### Boards, and tilting them by hand.

## The first screen

welcome = <b>marbles</b> shows breadth-first search, one step at a time.
welcome-goal = Tilt the board until <red>red</red> falls into the hole. If <blue>blue</blue> falls, you lose.
welcome-choose = Type one of these, then press Enter:
welcome-left = tilt the board (or up, down, right, or Shift+arrow)
welcome-step = watch the search take one step
welcome-room = start simpler: one marble that walks
welcome-lesson = learn it all from the start
welcome-resume = go on with lesson { $number }: { $title }
welcome-predict = you have done every lesson; test yourself on this board
welcome-help = `help` lists every command. To use a board of your own, paste it here.

## Loading, editing and saving

your-board = Your board
new-board = A new board
board-titled = <b>{ $name }: { $title }</b> ({ $size })
board-untitled = <b>{ $name }</b> ({ $size })
which-board = This is board { $number } of { $count }.
next-board = `load { $file } { $number }` loads the next.
others-damaged = { $count ->
    [one] <warning>Board { $number } is damaged.</warning>
   *[other] <warning>{ $count } boards are damaged. The first is board { $number }.</warning>
}
    .hint = `load { $file } { $number }` shows where.
board-of-a-talk = This board is from a talk.
    .hint = `marbles present { $file }` presents all of it.
title-not-utf8 = <warning>{ $place }: this line is not UTF-8 text,</warning> so the board's title and note are left out. Save
    the file as UTF-8 in an editor.
comment-not-utf8 = <warning>{ $place }: this comment is not UTF-8 text,</warning> so it is left out. Save the file as UTF-8 in an editor.
no-hole = It has no hole, so it cannot be won.
    .hint = `put O ROW,COLUMN` adds one.
new-board-advice = Change it with `put`, like `put # 2,2` for a wall or `put R 1,3` to move <red>red</red>.
breakpoints-dropped = { $count ->
    [one] Removed the old board's 1 breakpoint.
   *[other] Removed the old board's { $count } breakpoints.
}
put = The cell { $at } now has the { $piece }.
start-moved = This position is now the start.
edit-undone = Took back the last edit.
search-restarts = The search starts again.
the-game = The game is <b>marbles</b>: a tilt rolls both marbles.
maze-floor = { $form ->
    [ones] Its first and last cells are 1, so 1 is floor and 0 is a wall.
    [zeros] Its first and last cells are 0, so 0 is floor and 1 is a wall.
   *[dots] { "" }
}
saved-script = Saved everything so far.
    .hint = `source { $file }` replays it.
saved-board = Saved the start board.
    .hint = `load { $file }` loads it.
saved-as-text = <warning>It is plain text, not a .{ $kind } file.</warning>
    .hint = For a picture of the search, leave and run `marbles trace BOARD --format svg`.

theme-searches = <b>Searches for a class</b>
theme-one-marble = <b>One marble: a first search</b>
theme-tilts = <b>Tilts</b>
theme-hole = <b>The hole</b>
theme-limit = <b>The limit, and hard boards</b>
puzzles-advice = Type `load` and a name, like `load blocker`.

## Beside and under a board

key-marble = { marble } marble, at { $at }
key-fallen = { marble } marble, in the hole
key-hole = hole, at { $at }
key-start = start, at { $at }
key-goal = goal, at { $at }
key-walker = you, at { $at }
key-no-hole = <faint>There is no hole.</faint>
key-without-a-hole = <red>Red</red> is at { $red }, and <blue>blue</blue> at { $blue }. There is no hole.
key-wall = wall
key-cell = <faint>A cell is (row,column).</faint>
key-in-a-sentence = <red>Red</red> is { $red_fell ->
    [yes] in the hole
   *[no] at { $red }
}, <blue>blue</blue> { $blue_fell ->
    [yes] in the hole
   *[no] at { $blue }
}, the hole at { $hole }.
# It follows the symbol, @.
key-overlap = is both marbles on one cell.
part-of-board = <faint>Part of the { $size } board: rows { $rows }; columns { $columns }.</faint>
rows-of-board = <faint>Part of the { $size } board: rows { $rows }.</faint>
columns-of-board = <faint>Part of the { $size } board: columns { $columns }.</faint>

## Over a board. There is room for 14 columns.

title-before = <b>before</b>
title-now = <b>now</b>
title-direction = <b>{ direction }</b>
title-nth-tilt = <b>{ $number }. { direction }</b>
title-first-marble = <b>1.</b> { marble }
title-second-marble = <b>2.</b> { marble }

## One tilt

tilt = <b>{ -Move } { direction }.</b>
nothing-moves = Nothing moves.
first-is-ahead = { Marble } moves first: it is further { direction } ({ axis } { $ahead } { $sign } { $behind }).
first-in-a-tie = A tie in { axis } { $ahead }: the order does not matter. { Marble } moves first.
first-by-mistake = { Marble } moves first by mistake: { other-marble } is further { direction }.
rolls-into-hole = { Marble } rolls { $from } -> { $to } and falls into the hole.
rolls-to-wall = { Marble } rolls { $from } -> { $to } and stops at a wall.
rolls-to-marble = { Marble } rolls { $from } -> { $to } and stops against { other-marble }.
rolls-to-plug = { Marble } rolls { $from } -> { $to } and stops against { other-marble }, stuck in the hole.
stays-at-wall = { Marble } stays at { $from }, against a wall.
stays-at-marble = { Marble } stays at { $from }, against { other-marble }.
stays-at-plug = { Marble } stays at { $from }, against { other-marble }, stuck in the hole.
peek = What each { -move } would do. None of them is made.

## The path

tilt-word = { -Move } { $path }.
tilts-left-out = The path leaves out { tilts } that moved nothing.
not-played = The game ended there, so { $path } was not played.
path = Path: { $path } ({ tilts }).
path-unchanged = The path is unchanged.
no-tilts = No { -move }s so far.
at-the-start = No { -move }s so far: the marbles are at the start.
winning-path = The search's win: <b>{ $path }</b> ({ tilts }).
undone = Took back the { -move } { direction }.
reset = The marbles are back at the start.
strip-left-out = Not shown: { tilts } before the last.
see-path = `path` shows all.

has-won = You won.
has-lost = You lost.
you-win = <good>You win</good> in { tilts }: { $path }.
moves-and-cells = That is { tilts }, or { $cells } cells with the start and the goal, as problem 2178 counts.
win-is-false = <blue>Blue</blue> fell too, so by the real rules you lose.
win-is-late = But that is over the limit of { $limit }.
you-lose = <bad>You lose:</bad> <blue>blue</blue> fell.
    .hint = `undo` takes the tilt back.
you-lose-both = <bad>You lose:</bad> <red>red</red> fell, but <blue>blue</blue> fell too.

## hint and solve

hint = Try <b>{ direction }</b>.
hint-is-late = Even the shortest win from here is over the limit.
solution = A shortest win from here takes { tilts }: <b>{ $path }</b>.
solution-is-late = That makes { $total } in all, over the limit of { $limit }.
see-solve-all = `solve all` shows all.
see-solve-from-the-start = `reset`, then `solve`, shows one from the start.
no-path-wins = No path of any length wins on this board.
no-path-wins-from-here = No path wins from here.
    .hint = `undo` takes a { -move } back, and `reset` starts again.

## order

order-first = <b>Tilt { direction }:</b> { marble } moves first.
order-tie = <b>Tilt { direction }:</b> a tie. Either may move first, and we move <blue>blue</blue>.
who-is-first = { $first ->
    [red] <red>red</red> first
    [blue] <blue>blue</blue> first
   *[tie] a tie
}
way-coordinates = <b>coordinates</b>
by-coordinates = { $direction ->
    [up] The smaller row goes first.
    [down] The larger row goes first.
    [left] The smaller column goes first.
   *[right] The larger column goes first.
} <red>Red</red> { $red }, <blue>blue</blue> { $blue }: { who-is-first }.
way-dot-product = <b>dot product</b>
dot-product-rule = { Direction } is ({ $rows },{ $columns }).
    The larger of row*{ $down } + column*{ $across } goes first.
by-dot-product = <red>Red</red> { $red }, <blue>blue</blue> { $blue }: { who-is-first }.
way-push-back = <b>push-back</b>
pushed-back = Alone, both would stop on { $shared }. <red>Red</red> rolls { $red }, <blue>blue</blue> { $blue }.
    { Marble } rolled further, so it steps back to { $back }.
both-fall-alone = Alone, both fall. The hole takes both, so neither steps back.
apart-alone = Alone, they end as { $ends }. They share no cell, so neither steps back.
title-order = <b>{ marble } first</b>
title-right-order = <b>{ marble } first: correct</b>
title-wrong-order = <b>{ marble } first: WRONG</b>
order-matters = In the wrong order, { other-marble } stops against { marble }, which has not rolled away yet.
order-in-lanes = { $direction ->
    [up] They roll in different columns, so here the order does not matter.
    [down] They roll in different columns, so here the order does not matter.
   *[other] They roll in different rows, so here the order does not matter.
}
order-is-moot = Here both orders give the same result.
