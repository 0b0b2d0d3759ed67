### What is said otherwise of a recursion. Its state N is that of call N.

## Pictures

key-done = returned
key-taken = running
key-waiting = waits for an inner call
wave-numbers = n = depth of a call there
wave-copies = n open calls there
map = <b>The calls up to call { $pop }</b>, by depth.
map-of-both = <b>The calls up to call { $pop }</b>, by depth, without the mistake and with it.
map-won = Best of { $pop } calls: { tilts }.
map-ended = Ended after call { $pop }.
bars-waiting = open
graph = <b>The graph at call { $pop }:</b> { states } as nodes, and the { -move }s tried as edges.
tree = The calls so far, with { states }. A * marks those that are open.
tree-taken-last = <warning>* running</warning>
tree-waiting = <good>open</good>
picture-of-queue = A search by recursion
legend-numbers = 1, 2, 3: the order of the calls
summary-pops = The { $algorithm } search made { $pops } calls.
summary-ran-dry = Answer { $answer }: every call returned.

## The end

brief-won = <good>Every call has returned, so the best win stands.</good>
brief-ran-dry = <bad>Every call has returned, with no win.</bad>
brief-cut-short = { brief-ran-dry }
ended-won = <good>Answer: { $answer }.</good> The best win is { $path }. Calls made: { $pops }.
none-is-shorter = No shorter win exists: every shorter path was tried too.
ended-ran-dry = <bad>Answer: { $answer }.</bad> Every call returned with no win. Calls made: { $pops }.
ended-cut-short = <bad>Answer: { $answer }.</bad> The limit cut the search short. Calls made: { $pops }.
longer-may-exist = It found no win in { tilts } or fewer. A longer one may exist.
    .hint = `set limit N` allows more.
ended-aborted = <bad>Answer: { $answer }.</bad> <blue>Blue</blue> fell, and the search gave up.
ended-stopped = <warning>Stopped, with no answer.</warning> The search would make more than { $most } calls.

## why and diverge

title-state = { title-call }
title-made = <b>{ direction }: call { $id }</b>
seen-as = seen: call { $id }
because-visited = <warning>seen</warning>, because call { $id } has marked { $state }.
reached-before = Call { $id } reached it in { tilts }. This way takes { $now }.
why-tilt = <b>Call { $id }</b>, { -move } <b>{ direction }</b>.
untried-for-good = It was not tried: the { -move } { direction } came first, and ended the call.
no-pop-yet = no call has begun yet. `step` begins the first.
never-queued = The search has met { $state }, but has made no call with it.
state-is = <b>Call { $id }</b> has the state { $state }, at depth { $depth }.
born-as-start = It is the start.
born = Call { $parent } made it, by { -moving } { direction }. Its path is { $path }.
meeting = { direction } in call { $from }: { $verdict }
meeting-queued = { direction } in call { $from }: <good>called</good>, as call { $id }
meeting-seen = { direction } in call { $from }: <warning>seen</warning>, so not called
meeting-too-deep = { direction } in call { $from }: <warning>too-deep</warning>
fork-at-tilt = <b>Call { $state }</b> is the first that differs: its { -move } { direction }.
can-still-win = The new state is at depth { $depth }, so it can still win within the limit.
no-fork = On this board every call is the same with and without the mistake.

## list

listing-start = Nothing is called yet.
    .hint = `substep` makes the first call.
listing-taken = Call { $id } has begun, with { $state }.
listing-pop = Call { $pop }.
listing-over = Every call has returned.
code-won = if { code-red-wins }:
code-won-by-red = if red fell:
code-lost-aborts = if blue fell: print({ $no_win }); exit()
code-too-deep = if depth + 1 >= limit: continue
code-no-win = search(start, 0); print(best)

## Breakpoints and settings

breakpoint-set = Breakpoint { $number }: <b>{ $condition }</b>.
    .hint = `continue` stops at a call or a { -move } that fits.
set-order = Each call tries the { -move }s in the order { $order }.
