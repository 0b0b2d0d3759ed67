### `debug`: a learner's own search. It states only what the runs showed.

## How the search is seen

prints-no-states = It prints no states that can be read. This board starts at { $start }, and no line had those four
    numbers.
search-unseen = your program's search cannot be seen.
right-but-unseen = Its search cannot be shown.
misreads-the-start = This board starts at { $start }, but the first state that your program printed is `{ $line }`.
add-this-line = Add one line that prints four numbers, the row and column of each marble, where your search takes a state: right after the pop, or
    at the top of the recursive function. Use your own names for them. The judge ignores standard error.
maybe-one-marble = If it is a search with one marble, add `--game walk` or `--game roll`.
watching-queue = Watching what your program puts into and takes from `{ $names }`.
watching-calls = Watching your program's calls of `{ $names }`.
reading-prints = So its printed states are read, such as `{ $example }`.
numbering = Its states have { $blue_first ->
    [yes] <blue>blue</blue> first
   *[no] <red>red</red> first
}, { $column_first ->
    [yes] column before row
   *[no] row before column
}, counted from { $from_one ->
    [yes] 1
   *[no] 0
}. Below, a cell is (row,column), from 0.
unwatched-command = A command cannot be watched, only a Python, C, C++ or Java source file.
unwatched-language = Only Python, C, C++ and Java can be watched.
unwatched-copy = It could not be watched: the copy that marbles makes for that does not compile. That is no fault of
    yours.
unwatched-no-search = Watching found no queue and no recursive call that starts with the four numbers of the start. A
    state that is packed whole into one number or a text cannot be watched. Nor can a board that is changed in
    place, or a search in another file than the main one.
unwatched-answers-differ = When it is watched, your program prints another answer, so that run cannot be trusted. Look
    for a variable that is never set, or an index outside its array.
opens-its-own-file = <bad>It fails at the judge:</bad> line { $line } opens the file `{ $name }`, and the judge gives
    the board on standard input. Remove that before you hand it in. To test the rest of it, each board was put in that file.
right-but-for-its-file = With the board in that file, it is right on all { boards }.
right-but-for-its-prints = <good>Passed</good> on all { boards }, <warning>but only with its other output left out.</warning>

## The outcome

debug-wrong-answer = <bad>Wrong answer.</bad> Your program prints <bad>{ $got }</bad>, and the answer is
    <good>{ $expected }</good>.
takes-it-again = It took { $state } { $times } times.
mark-when-you-put = A state that is marked visited as it is put is taken only once.
calls-try-every-path = A recursion tries a state again for each way to it. A queue needs it once.
pops-beside-the-textbook = On the board below it takes { states }, and the textbook's search takes { $textbook }.
more-pops-than-were-seen = On the board below it takes more than { states }, where the counting stopped. The textbook's
    search takes { $textbook }.
prints-more = <warning>For the judge, print the answer alone:</warning> no prompt, and nothing like `{ $text }`.
remove-its-own-file = <warning>For the judge, do not open `{ $name }`</warning> on line { $line }.
took-no-state = It took no state on this board.
last-states = What it took last, in order:
last-states-seen = The last that were seen, in order:
no-step-found = No single step of its search was found that explains this.
misses-a-win-at-the-limit = The shortest win uses all of the { -move }s allowed. Your program misses such a win even on a test
    board with only one way.
counts-a-win-over-the-limit = That is the length of the shortest win, but it is more than the { -move }s allowed.
wrong-word-for-no-win = It is right that there is no win, but then it must print { $no_win }.
debug-cue = Try `hint`, `list`, `visited`, `back` or `substep`. After an edit, type `debug`.
debug-cue-when-right = `step`, `back`, `list` and `map` show your search. `quit` leaves.

## The step

step-impossible-state = Your program took { $yours }, which no { -move } of an earlier state gives.
step-took-and-put = Your program took { $state }, and then put { $yours }.
step-called-within = In its call with { $state }, your program made a call with { $yours }.
step-took-both = Your program took { $state }, and later { $yours }.
step-correct-tilt = By the rules, { direction } gives { $right }.
step-correct-tilt-wins = By the rules, { direction } wins: <red>red</red> falls into the hole.
step-correct-tilt-stays = By the rules, { direction } is blocked, and nothing moves.
step-no-such-tilt = By the rules, no { -move } leads from the one to the other.
step-leads-to = Your program took { $state }. By the rules, a { -move } { direction } then gives { $right }, which is on a
    shortest win.
step-never-taken = It never took that state.
step-not-taken-while-watched = It did not go on to that state, nor take it while it was watched.
step-late-state = By this way, that state is at depth { $sooner }. Your program passed over it, and took it only by a
    longer way, at depth { $depth }.
step-missed-win = Your program took { $state }. By the rules, a { -move } { direction } then wins, in { tilts } from the
    start. But it printed { $got }.
step-false-win = Your program took { $state }. Given a board that starts in that state, it answers that one { -move } wins.
    By the rules, none does.
step-out-of-order = Your program went deep before it had tried all short paths, and found a win in { $got } first. By
    the rules, { direction } from { $state } leads to one in { tilts } from the start.
step-past-limit = Your program took { $state }, and counted a win. By the rules, a { -move } { direction } then wins, but only
    after more than the { $limit } { -move }s allowed.
step-miscount = Your program's search got far enough: it took { $state }. By the rules, a { -move } { direction } then ends a
    shortest win. But the number that it printed is { $got }.
mark-the-put = <warning>(put here)</warning>
mark-the-take = <warning>(taken here)</warning>
mark-the-call = <warning>(called here)</warning>
mark-the-last = <warning>(seen last)</warning>
mark-the-mark = <warning>(marked here)</warning>
story-of-the-step = <b>The lines of that step,</b> in pop { $pop }:
story-of-the-pop = <b>Lines that ran</b> in pop { $pop }:
story-of-several-pops = <b>The lines that led there,</b> up to pop { $pop }:
story-only-in-wrong-moves = <faint>A * marks a line that ran for none of the right states that it took.</faint>
story-times = <faint>{ $times } times</faint>
story-writes = <faint>(not in this step: it writes { $table })</faint>
story-very-often = <warning>over { $times } times</warning>
story-left-out = <faint>and { $count } more.</faint> `list` shows them all.
story-last-test = The last test that ran was on line { $line }.
story-last-test-decided = The last test that ran was on line { $line }, and <b>{ $part }</b> decided it.
story-member = <b>{ $table }</b> holds { $member }: line { $line } added it in pop { $pop }.
story-entry = <b>{ $entry }</b> is { $value }: line { $line } set it in pop { $pop }.
story-written-as = It wrote that as <b>{ $entry }</b>.
story-written-for = That write was for the state { $state }.
crashed-at = At line { $line }: { $words }
stopped-at = When the watched run was stopped, it was at line { $line }.

# Over a board. There is room for 14 columns.
title-it-took = <b>it took</b>
title-start = <b>the start</b>
title-correct-tilt = <good>by rule: { direction }</good>
title-yours = <bad>yours</bad>

wrong-roll-swapped = The marbles are swapped.
wrong-roll-overlap = Both marbles are on one cell, but the one behind must stop against the other.
wrong-roll-in-a-wall = { Marble } is inside a wall.
wrong-roll-over-the-hole = { Marble } has rolled over the hole.

## What further runs show

clue-waits = It did put it, as state { $id }, but ended before it took it.
clue-never-put = It took { $state }, which it had never put.
clue-two-tilts-win = It takes the two { -move }s { $path } to win from there.
clue-two-tilts-give-it = But the two { -move }s { $path }, one after the other, give that state.
clue-after-a-fall = A marble had already fallen, and the game was over.
clue-both-fall = When you tilt { direction }, both marbles fall, and that is a loss.
clue-at-the-limit = This win uses all of the { -move }s allowed.
clue-always-off = On every board with a short win it prints { $by } too { $is_more ->
    [yes] many
   *[no] few
}.
clue-not-the-start = That is the first state that it took, and it is not the start.
