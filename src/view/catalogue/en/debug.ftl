### `debug`: a learner's own search. It states only what the runs showed.

## The line that the learner adds

prints-no-states = your program prints no states that can be read. This board starts at { $start }, and no line had
    those four numbers.
misreads-the-start = this board starts at { $start }, but the first state that your program printed is `{ $line }`.
add-this-line = Add one line that prints four numbers, the row and column of each marble, where your search takes a state: right after the pop, or
    at the top of the recursive function. Use your own names for them. The judge ignores standard error.
layout-learned = Your program prints a state like `{ $example }`: { $blue_first ->
    [yes] <blue>blue</blue> first
   *[no] <red>red</red> first
}, { $column_first ->
    [yes] column before row
   *[no] row before column
}, counted from { $from_one ->
    [yes] 1
   *[no] 0
}. Below, a cell is (row,column), from 0.

## The outcome

debug-wrong-answer = <bad>Wrong answer.</bad> Your program prints <bad>{ $got }</bad>, and the answer is
    <good>{ $expected }</good>.
still-taking-states = It was still taking states. Look at visited and the limit. Printing is slow too: `--timeout
    SECONDS` allows more time.
pops-beside-the-textbook = On the board below it takes { states }, and the textbook's search takes { $textbook }.
took-no-state = It took no state on this board.
last-states = What it took last, in order:
no-step-found = No single step explains that. What it took last, in order:
wrong-word-for-no-win = It is right that there is no win, but then it must print { $no_win }. Its last states were:
debug-cue = `step`, `back`, `map` and `why up` show your search. `diverge` returns here. After an edit, `debug` runs your
    program again. `quit` leaves.
debug-cue-without-states = After an edit, `debug` runs your program again.

## The step

step-wrong-state = { Direction } from { $state } gives { $right }. Your program took { $yours }.
step-impossible-state = Your program took { $yours }, which no tilt of an earlier state gives.
step-missing-state = Your program took { $state }. { Direction } from there gives { $right }, which is on a shortest
    win. It never took that state.
step-missed-win = Your program took { $state }. { Direction } from there wins, in { tilts } from the start. But it
    printed { $got }.
step-false-win = Your program counted a win from { $state }, but no tilt wins there.
step-out-of-order = Your program went deep before it had tried all short paths, and found a win in { $got } first.
    { Direction } from { $state } leads to one in { tilts } from the start.
step-past-limit = Your program found the win from { $state }, but it needs more than the { $limit } tilts allowed.
step-miscount = Your program found a shortest win, with a last tilt { direction } from { $state }. But it printed
    { $got }.

# Over a board. There is room for 14 columns.
title-it-took = <b>it took</b>
title-start = <b>the start</b>
title-correct-tilt = <good>{ direction } gives</good>
title-yours = <bad>yours</bad>
title-look-alike = <b>it also took</b>

flaw-swapped = The marbles are swapped.
flaw-overlap = Both marbles are on one cell, but the one behind must stop against the other.
flaw-in-a-wall = { Marble } is inside a wall.
flaw-over-the-hole = { Marble } has rolled over the hole.
flaw-moved-too-soon = { Marble } stopped where { other-marble } was, but { other-marble } rolls away first.
flaw-before-a-start = { Marble } stopped in front of a cell on which a marble started.
flaw-before-the-hole = { Marble } stopped in front of the hole.
flaw-one-cell = { Marble } moved only one cell.
flaw-steps-back = { Marble } is one cell short, with nothing in its way.
flaw-stops-short = { Marble } stopped too early.
flaw-elsewhere = { Marble } is on the wrong cell.

## What further runs show

clue-only-toward = With the board turned four ways, this happens only when the tilt is { $directions }.
clue-every-direction = With the board turned four ways, this happens in every direction.
clue-never-tilts = On no board did it start with a tilt { direction }.
clue-never-leaves-the-start = On no board did it take any state but the start.
clue-takes-it-from-there = Run again with the marbles placed as on the left, it does take that state.
clue-wins-from-there = Run again with the marbles placed as on the left, it does find that win.
clue-look-alike = It did take { $other }, in which only { marble } is elsewhere.
clue-took-the-swap = It did take { $other }, with the marbles the other way round.
clue-red-stays = In this tilt only <blue>blue</blue> moves.
clue-both-fall = When you tilt { direction }, both marbles fall, and that is a loss.
clue-blue-falls = When you tilt { direction } from there, <blue>blue</blue> falls.
clue-ends-at-a-loss = Its search ended at { $state }, where <blue>blue</blue> falls when you tilt { direction }.
clue-two-tilts = The two tilts { $path } together do win from there.
clue-at-the-limit = This win uses all of the tilts allowed.
clue-always-off = On every board with a short win it prints { $by } too { $is_more ->
    [yes] many
   *[no] few
}.
clue-stops-at-first-win = It stops at the first win that it finds.
clue-not-the-start = That is the first state that it took, and it is not the start.

## Where to look

look-at-input = <b>Look at how you read the board,</b> and where you find `R` and `B` in it.
look-at-roll = <b>Look at the roll:</b> the loop that moves one marble, and when it stops.
look-at-order = <b>Look at which marble moves first.</b> It must be the one that is further along the tilt.
look-at-push-back = <b>Look at the push-back.</b> Only when both end on one cell, the one that rolled further steps back.
look-at-roll-and-push-back = <b>Look at the push-back, and at where a roll stops.</b> A marble steps back only when both
    end on one cell, and then against the tilt.
look-at-hole = <b>Look at the test for the hole.</b> A marble falls as soon as it is on `O`, and a win needs
    <red>red</red> in it and <blue>blue</blue> not.
look-at-start-cells = <b>Look at what stops a roll.</b> The letters `R` and `B` stay on the board after the marbles have
    left. Only `#` is a wall.
look-at-leftover = <b>Look at the start of each tilt.</b> All four must begin from the state taken, with nothing left
    over from the tilt before.
look-at-directions = <b>Look at the four directions:</b> their table, and the loop over them.
look-at-loss = <b>Look at what happens when <blue>blue</blue> falls.</b> Only that tilt is dropped: `continue`, and not
    `break` or `return`.
look-at-visited = <b>Look at visited.</b> It seems to call this state seen. Check its four numbers, their order,
    and that no two rows of the array are the same list.
look-at-unmoved = <b>Look at visited, and at any test for "did not move".</b> Both must use all four numbers.
look-at-queue = <b>Look at the queue.</b> Take the oldest state, from the front. A search that goes deep must go on after a
    win, and keep the shortest.
look-at-backtracking = <b>Look at how you keep the best answer.</b> A longer win must not replace a shorter one. And
    with visited, a search that goes deep must try a state again when it finds a shorter way to it.
look-at-queueing = <b>Look at where a new state joins the queue,</b> and at the tests that come before it.
look-at-limit = <b>Look at the limit.</b> A win in 10 tilts counts, and one in 11 does not.
look-at-count = <b>Look at the count:</b> where it starts, where it goes up, and what you print.

## Stepping through it

banner-theirs = <warning>YOUR PROGRAM'S SEARCH, worked out from the states that it printed</warning>
pop-of-theirs = <b>Pop { $pop }:</b> <warning>your program</warning> takes state { $id }.
inferred-note = <faint>It prints only what it takes. The tilts and the queue are worked out from that.</faint>
# Under a board. There is room for 14 columns.
leads-to = state { $id }
wrongly-leads-to = <bad>WRONG: { $id }</bad>
not-taken = not taken
because-taken-later = your program goes on to { $state }, as state { $id }.
because-impossible = your program takes { $state } as state { $id }, but no tilt gives that. This is the tilt most likely
    to have gone wrong.
because-not-taken = this tilt gives { $state }, and your program does not go on to it from here. Whether it was queued cannot
    be seen.
their-end = Your program took no further state. It took { states } in all.
their-end-unseen = Your program went on, but only its first { states } were kept. The most is { $most }.
their-answer-is-right = Its answer is right.
diverge-to-the-step = `diverge` returns to where it went wrong.
