### The search. $id is a state's number, and $state its two cells.

## A pop

pop-0 = <b>Pop 0:</b> nothing is taken yet. The queue holds the start, state 1.
pop-from-front = <b>Pop { $pop }:</b> take state { $id } from the front of the queue.
pop-from-back = <b>Pop { $pop }:</b> take state { $id } from the back of the queue.
pop-of-start = Depth 0, the start.
pop-of-path = Depth { $depth }, path { $path }.
at-breakpoint = <warning>Stopped at breakpoint { $number }: { $condition }.</warning>
at-ctrl-c = <warning>Stopped by Ctrl-C.</warning>
    .hint = Nothing is lost: `continue` goes on.
start-again = State { $id } is the start again: this algorithm never marked the start.
too-deep-note = too-deep: a state at depth { $depth } has no { -move } left to win with.

## Over and under a board. There is room for 14 columns.

title-state = <b>state { $id }</b>
not-tried = <faint>not tried</faint>
queued-as = queued as { $id }
called-as = called: { $id }
seen-as = seen: state { $id }
scanned = scan { $compared } of { $length }

## Why a tilt got its verdict. The verdicts' names are the same in every language.

label-direction = { -Move } { direction }:
because-made-this-state = repeat, because state { $id } was made by { -moving } { direction }, so that is not tried again.
because-only-red-fell = <good>won</good>, because <red>red</red> fell and <blue>blue</blue> did not.
because-red-fell = <good>won</good>, because <red>red</red> fell, and the mistake does not look at <blue>blue</blue>.
because-blue-fell = { $ends_the_search ->
    [yes] <bad>lost</bad>, because <blue>blue</blue> fell, and the mistake ends the whole search.
   *[no] <bad>lost</bad>, because <blue>blue</blue> fell.
}
because-both-fell = { $ends_the_search ->
    [yes] <bad>lost</bad>, because <red>red</red> fell, but <blue>blue</blue> fell too, and the mistake ends the
        whole search.
   *[no] <bad>lost</bad>, because <red>red</red> fell, but <blue>blue</blue> fell too.
}
because-nothing-moved = unmoved, because neither marble moved.
because-red-stayed = unmoved, because <red>red</red> did not move, and the mistake does not look at <blue>blue</blue>.
because-visited = <warning>seen</warning>, because { $state } is already visited, as state { $id }.
because-red-visited = <warning>seen</warning>, because <red>red</red> was on { $red } in state { $id }, and the mistake
    looks no further.
because-each-visited = <warning>seen</warning>, because <red>red</red> has been on { $red } and <blue>blue</blue> on
    { $blue }, together or not.
because-no-tilt-left = <warning>too-deep</warning>, because a state at depth { $depth } has no { -move } left to win with.
because-new = <good>queued</good>, because { $state } is not in visited, so it joins the queue.
because-unchecked = <good>queued</good>, because with no visited set, { $state } is queued unchecked.
because-called = <good>called</good>, because the limit leaves room, so call { $id } goes on from { $state }.

## The tape. A row's label has room for 7 columns, and a word on or over a card for 5.

tape-depth = depth
tape-state = state
tape-marble = { marble }
tape-copy-of = <warning>copy of</warning>
tape-queue = <typed>queue</typed>
tape-visited = <b>visited</b>
tape-taken = <b>TAKEN</b>
tape-new = <good>NEW</good>
tape-seen = <warning>seen</warning>
# Under the count of states that are left out.
tape-more = more
tape-front = front
tape-back = back
# On a page, a count with no room for words. It must not look like a state's number.
tape-count = ({ $count })
tape-waiting = { $count } waiting
tape-some-waiting = { $count } of { $all }
tape-empty = <faint>empty</faint>
tape-no-visited = none: this search keeps no visited set
copies-note = With no visited set, a state is queued again as a copy of an earlier one.
late-copies-note = Only taken states are in visited ({ $states }), so one that waits is queued again.

## The queue and the visited set

depth-label = depth { $depth }
queue-is-empty = The queue is empty.
queue-holds = The queue holds { states }, front first.
queue-is-a-stack = The mistake takes from the back.
queue-has-copies = They are copies of only { states }: * marks one that is there more than once.
visited-set-holds = The visited set holds { states }, in the order marked.
visited-list-holds = The visited list holds { states }, in the order scanned. The start was not marked.
keeps-no-visited = This search keeps no visited set.
    .hint = `set algorithm textbook` gives it one.

tree = The search so far: { states }. A * marks the path to the state taken last.
tree-depth = <faint>[depth { $depth }]</faint>
tree-taken-last = <warning>* taken last</warning>
tree-waiting = <good>in the queue</good>

## The end

brief-won = <good>A win! The search ends here.</good>
brief-ran-dry = <bad>The queue is empty, so the search ends.</bad>
brief-cut-short = <bad>No state within the limit is left, so the search ends.</bad>
brief-aborted = <bad>Blue fell, and the mistake ends the search.</bad>
step-for-answer = `step` shows the answer.

ended-won = <good>Answer: { $answer }.</good> The search found the win { $path } after { pops }.
none-is-shorter = No shorter win exists: every state at a smaller depth was tried first.
ended-ran-dry = <bad>Answer: { $answer }.</bad> The queue was empty after { pops }.
none-wins = Every state that can be reached was tried, so no path of any length wins.
ended-cut-short = <bad>Answer: { $answer }.</bad> The limit cut the search short after { pops }.
longer-may-exist = It found no win in { tilts } or fewer. A longer one may exist.
    .hint = `set limit none`, then `continue`, looks for it.
ended-aborted = <bad>Answer: { $answer }.</bad> <blue>Blue</blue> fell in pop { $pop }, and the search gave up.
ended-stopped = <warning>Stopped, with no answer.</warning> After { pops } the search would hold more than { $most }
    states.
allow-more-states = `set max-states N`, or the flag `--max-states N`, allows more.
ended-with-mistakes = That is with { the-mistakes }.
    .hint = `diverge` compares it with the right search.

## why

why-tilt = <b>Pop { $pop }</b>, { -move } <b>{ direction }</b> from state { $id }.
untried-for-good = It was not tried: the { -move } { direction } came first, and ended the search.
untried-so-far = It has not been tried yet.
    .hint = `substep` tries the next { -move }.
# Beside a line of the code that starts with "if".
test-fails = <faint>no</faint>
test-holds = <b>yes:</b> { $verdict }
reached-before = State { $id } was reached in { tilts }. This way takes { $now }.

swap-made = <warning>That fits this board only with row and column swapped.</warning> Here a cell is (row,column), and
    { $typed } is in a wall or off the board.
swap-would-give = <warning>With row and column swapped, it is state { $id }.</warning>
    .hint = See `why { $id }`.
count-is-not-depth = The fifth number is { $count }. If it counts { -move }s, this search has { $depth } there.
never-met = The search has not met { $state } so far.
run-on-and-ask = `continue` runs the search on. Then ask again.
for-tilt = # { direction }
never-queued = The search has met { $state }, but has not queued it.
state-is = <b>State { $id }</b> is { $state }, at depth { $depth }.
title-made = <b>{ direction }: state { $id }</b>
born-as-start = It is the start, so it was in the queue before pop 1.
born = Pop { $pop } queued it, by { -moving } { direction } from its parent, state { $parent }. Its path is { $path }.
was-taken = Pop { $pop } took it.
is-next = It is in the queue, and will be taken next.
waits-behind = It is in the queue, behind { states }.
is-not-called = The first call will begin with it.
is-open = Its call is still open.
has-returned = Its call has returned.
never-met-again = No other { -move } has led to it so far.
met = { $times ->
    [one] It was met 1 time:
   *[other] It was met { $times } times:
}
met-again = { $times ->
    [one] It was met again, 1 time:
   *[other] It was met again, { $times } times:
}
meeting = pop { $pop }, { direction } from state { $from }: { $verdict }
meeting-queued = pop { $pop }, { direction } from state { $from }: <good>queued</good>, as state { $id }
meeting-seen = pop { $pop }, { direction } from state { $from }: <warning>seen</warning>, so not queued
meeting-too-deep = pop { $pop }, { direction } from state { $from }: <warning>too-deep</warning>: no { -move } would be left
    to win with
list-left-out = And { $count } more.
see-why-all = `why { $subject } all` lists them.

## list

listing = The <b>{ $algorithm }</b> search. The > marks the line that ran last.
listing-start = Nothing is taken yet.
    .hint = `substep` runs one part of a pop.
listing-taken = Pop { $pop } has taken state { $id }, { $state }.
listing-pop = Pop { $pop }.
listing-returned = A call has returned, and call { $id } goes on with its loop.
listing-over = The search is over, and found no win.
code-is-mistaken = <warning>MISTAKE</warning>

code-start = queue = [start]
code-start-set = queue = [start]; visited = { "{" }start{ "}" }
code-start-list = queue = [start]; visited = []
code-while = while the queue is not empty:
code-take-front = state = take the front of the queue
code-take-back = state = take the back of the queue
code-break = if depth == { $limit }: break
code-for = for direction in { $directions }:
code-repeat = if direction made this state: continue
code-tilt-real = next = tilt(state, direction)
code-tilt-each-alone = next = roll each marble as if alone
code-tilt-red-first = next = roll red, then roll blue
code-tilt-plugged-hole = next = tilt, but a marble can block the hole
code-won = if { code-red-wins }: return { $win }
code-red-wins = red fell and blue did not
code-won-by-red = if red fell: return { $win }
code-fewest-tilts = depth + { $more }
code-lost = if blue fell: continue
code-lost-aborts = if blue fell: return { $no_win }
code-unmoved = if next == state: continue
code-red-unmoved = if next.red == state.red: continue
code-seen = if next is in visited: continue
code-scan = if a scan of visited finds next: continue
code-red-seen = if next.red was visited: continue
code-each-seen = if next.red and next.blue were visited: continue
code-too-deep = if depth + 1 == { $limit }: continue
code-no-limit-test = (no test of the limit)
code-mark-and-queue = add next to visited and to the back of the queue
code-queue = add next to the back of the queue
code-no-win = return { $no_win }
code-start-late = queue = [start]; visited = { "{}" }
code-no-best = best = { $no_win }; limit = { $limit }
code-def = def search(state, depth):
code-keep-best = best = { $win }; limit = depth; return
code-call = search(next, depth + 1)
code-return = return
code-mark-state = add state to visited

## compare

compare = <b>Five searches</b> on the same board.
measure-answer = <b>answer</b>
measure-pops = <b>pops</b>
measure-queue = <b>largest queue</b>
measure-states = <b>stored</b>
measure-comparisons = <b>comparisons</b>
compare-needs-a-limit = <faint>needs a limit, like</faint> `set limit 10`
compare-same-answer = <b>The answer is the same.</b>
compare-other-answers = <bad>The answers differ,</bad> as a mistake is on.
compare-times =
    { $is_stopped ->
    [yes] <b>{ $algorithm }</b> over { $times } times as many
    *[no] <b>{ $algorithm }</b> { $times } times as many
    }
compare-more-pops = Some do the same work again, and take more pops than the textbook: { $list }.
compare-alike = This board is too simple for the pops to differ much.
compare-scans = visited-list makes { $times } times the comparisons, as it reads through its list.
compare-calls = <faint>In backtracking a call is a pop, and the open calls are its queue.</faint>
compare-other-order = <faint>visited-list has the order { $order }, which can change its pops.</faint>
compare-stopped = A + means stopped at { $most } states.
    .hint = `set max-states N` allows more.

## Breakpoints

breakpoint-set = Breakpoint { $number }: <b>{ $condition }</b>.
    .hint = `continue` stops after a pop that fits.
breakpoint = Breakpoint { $number }: <b>{ $condition }</b>
no-breakpoints = There are no breakpoints.
    .hint = Set one like `break depth 3` or `break lost`.
deleted-none = There were no breakpoints.
deleted-one = Removed breakpoint { $number }: { $condition }.
deleted-several = Removed { $count } breakpoints.

## set

set-problem = The problem is { $problem }, which prints { $no_win } when there is no win.
set-maze-problem = The problem is 2178. In a walk its answer counts the cells of the way, so it is one more than the moves.
algorithm-textbook =
    .set = The algorithm is textbook: visited is a set.
algorithm-visited-list =
    .set = The algorithm is visited-list: visited is a list, scanned from the front.
algorithm-marks-late =
    .set = The algorithm is marks-late: it marks a state when it takes it, and not when it queues it.
algorithm-no-visited =
    .set = The algorithm is no-visited: it does not remember where it has been.
algorithm-backtracking =
    .set = The algorithm is backtracking: a recursion that tries every path within the limit, and keeps the best.
see-the-limit-drop = `step` runs to the next call. `break won`, then `continue`, runs to a win.
set-order = Each pop tries the { -move }s in the order { $order }.
set-limit = The limit is { tilts }.
set-no-limit = There is no limit.
set-max-states = The search may hold { states }.
set-mistake = `diverge` and `map` show what it changes. `set mistake none` turns it off.
set-no-mistake = No mistake is on.
set-defaults = The settings are the usual ones.
choices-order = <faint>U, D, L and R in any order, or default</faint>
choices-limit = <faint>the most { -move }s in a win, or none</faint>
choices-max-states = <faint>the search is stopped past this</faint>
choices-mistake = <faint>see `mistakes`</faint>
settings-advice = Change one with `set NAME VALUE`, like `set limit none`.

## The pictures of trace

picture-of-queue = Breadth-first search
picture-of-stack = Depth-first search, with a stack
summary-won = Answer { $answer }: { $path }.
summary-stopped = Stopped at { $most } states, with no answer.
summary-cut-short = Answer { $answer }: the limit cut the search short.
summary-aborted = Answer { $answer }: blue fell, and the search gave up.
summary-ran-dry = Answer { $answer }: the queue became empty.
summary-pops = The { $algorithm } search took { pops }.
summary-mistakes = This search has { the-mistakes }.
summary-left-out = Left out: { $left_out } of { states }.
more-in-level = +{ $count } more
more-tilts = { $count } more { -move }s
legend-path = winning path
legend-tilts = U D L R: the { -move }
legend-numbers = 1, 2, 3: the order of queueing

## A recursion. What it says otherwise than a queue is in variants/recursion.ftl.

call-0 = <b>Call 0:</b> nothing is called yet. The first call will get the start.
call-begins = <b>Call { $id }</b> begins.
calls-returned = Before it, { calls } returned.
call-goes-on = <b>Call { $id }</b> tries a { -move }.
call-returns = <b>Call { $returned } returns</b> to call { $id }.
first-call-returns = <b>Call 1 returns.</b>
title-call = <b>call { $id }</b>
call-stack = <b>stack</b>
    .hint = `queue` shows all.
call-stack-open = { $calls } open
call-has-returned = <faint>returned</faint>
no-call-is-open = No call is open.
stack-for-a-queue = A recursion has no queue. This is its call stack, with the newest call on top.
no-best = No win yet. The limit is <b>{ $limit }</b>.
best-so-far = Best so far: <good>{ $path }</good> ({ tilts }). The limit is now <b>{ $limit }</b>.
earlier-wins =
    On the way back, { $wins ->
    [one] a longer win
    *[other] { $wins } longer wins
    } came first.
limit-is-lowered = <good>Call { $id } has won</good> in { tilts }: { $path }. Only a shorter win is of use now, so
    <warning>the limit drops from { $from } to { $limit }.</warning>
