### Stepping through a learner's own search, and its fix.

## Whose a screen is

banner-theirs = <warning>YOUR PROGRAM'S SEARCH, as it was seen</warning>
banner-ours = <warning>BY THE RULES: this is not what your program did</warning>
path-unknown = This is a state of your program. No { -move }s are known to lead here.
path-from-their-state = Path from your program's state: <b>{ $path }</b> ({ tilts }).
saved-script-without-theirs = Saved the board, the breakpoints and the { -move }s that lead here. A script needs no other
    file, so your program's search is not in it.

## A queue

their-pop-0 = <b>Pop 0:</b> <warning>your program</warning> has taken no state yet.
their-take-at = <b>Pop { $pop }:</b> <warning>your program</warning> takes state { $id }, on line { $line }.
their-depth = Depth { $depth }.
older-states-wait = <warning>It passes over { states } that it put earlier.</warning>
puts-nothing = It puts no state after this take.
wrong-put-note = <bad>WRONG</bad>: no { -move } of the state taken gives that.
unsettled-note = <faint>?: the runs do not settle which { -move } that is.</faint>
unsettled-edge-note = <faint>?: no one { -move } is known to give that state. `why` and its number says more.</faint>
# Over and under a board. There is room for 14 columns.
title-unsettled = <b>?</b>
title-unmoved = <b>same cells</b>
title-its-own = <b>yours</b>
put-as = put as { $id }
put-wrongly-as = <bad>WRONG: { $id }</bad>
called-wrongly = <bad>WRONG</bad>
title-pop = <b>pop { $pop }</b>

## A recursion

their-call = <b>Call { $call }:</b> <warning>your program</warning> makes it on line { $line }.
call-is-running = <warning>(running)</warning>
call-is-in = waits for call { $now }
call-is-in-after = waits for call { $now } <faint>(returned: { $done })</faint>

## Takes alone

their-take-alone = <b>Pop { $pop }:</b> <warning>your program</warning> takes { $state }.
their-take-alone-at = <b>Pop { $pop }:</b> <warning>your program</warning> takes { $state }, on line { $line }.
only-takes-printed = Printed lines show only what it takes, so its queue, its depths and its tree are unknown.
only-takes-watched = Where its states came from was not seen, so its queue, its depths and its tree are unknown.
only-takes-never-put = It takes { $state }, which it was never seen to put: a state may have changed while it waited. So
    only its takes are shown.
takes-so-far = So far it has taken { states }:
depths-unseen = <warning>Your program's depths were not seen, so nothing can stop at one.</warning>
queue-unseen = <warning>No queue of your program was seen, so this never stops it.</warning>
verdicts-unseen = <warning>Why your program drops a { -move } cannot be seen, so this never stops it.</warning>

## The source

lines-unseen = Which lines of your program ran was not seen, so there are none to show.

## Why

their-state-is = <b>State { $id }</b> is { $state }.
their-unmet = The state that you ask about, { $state }, has not been seen in your program so far.
called-within = Line { $line } made this call, within call { $parent }.
called-first = Line { $line } made this call, from outside the recursion.
put-after = Line { $line } put it in pop { $pop }, after the take of state { $parent }.
origin-unseen = Where it came from was not seen.
no-tilt-gives-it = <bad>By the rules, no { -move } of state { $parent } gives it.</bad>
that-tilt-does-not-give-it = <bad>By the rules, { direction } from state { $parent } gives another state.</bad>
still-waits = It has not been taken so far.
their-copies = The same cells came up { $times ->
    [one] once more, as state
   *[other] { $times } more times, first as states
} { $ids }.
no-tilt-from-there = By the rules, no { -move } can start from { $state }.
by-the-rules = By the rules, { direction } from state { $id } gives { $right }.
goes-on-rightly = Your program goes on to that state, as state { $id }, on line { $line }.
goes-on-wrongly = <bad>Your program goes on to { $state } instead,</bad> as state { $id }, on line { $line }.
does-not-go-on = Your program was not seen to go on to that from here. Whether it tried this { -move }, and why it dropped
    it, cannot be seen.
rightly-does-not-go-on = Your program was not seen to go on from that. That is right: a { -move } that loses or moves nothing is
    dropped.
tilts-unseen = What your program made of this { -move } cannot be seen from its takes alone.

## The end

their-end = Your program took no further state. It took { states } in all.
their-end-unseen = Your program went on, but only its first { states } were kept. The most is { $most }.
watching-stopped = Watching stops a long run. By then your program had taken { states }, and was going on.
their-answer-is-right = Its answer is right.
diverge-to-the-step = `diverge` returns to where it went wrong.

## A fix

fix-is-in-these-lines = With one small change in <b>one of these lines</b>, your program gets every board right.
hint-for-the-change = Try to find it. `hint` once more shows the change.
fix-found = <good>A fix:</good> with this change to line { $line }, a copy is right on all { boards }.
fix-is-not-made = Your file has not been changed. Before you make the change, see why it works.
no-fix-found = No fix was found among the small changes that were tried: one operator, constant or name. Your program may
    need a larger change.
no-fix-in-time = No fix was found among the small changes that there was time to try.
no-further-hint = There is no further hint.
no-source-to-fix = A fix is looked for only in a Python, C, C++ or Java source file.
