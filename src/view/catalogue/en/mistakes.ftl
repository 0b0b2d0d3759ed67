### The mistakes, and `diverge`.

the-mistakes = { $count ->
    [one] the mistake { $mistakes }
   *[other] the mistakes { $mistakes }
}
banner = { $count ->
    [one] <warning>MISTAKE ON: { $names }</warning>
   *[other] <warning>MISTAKES ON: { $names }</warning>
}

## A mistake that cannot apply

banner-idle = { $mistake } (no effect)
idle-without-visited = The mistake { $mistake } has no effect here: this algorithm keeps no visited set.
    .advice = `set algorithm textbook` gives it one.
idle-without-limit = The mistake { $mistake } has no effect here: there is no limit to get wrong.
    .advice = `set limit 10` sets one.
idle-without-queue = The mistake { $mistake } has no effect here: a recursion has no queue.
    .advice = `set algorithm textbook` has one.
idle-without-recursion = The mistake { $mistake } has no effect here: this search does not use recursion.
    .advice = { $has_a_limit ->
        [yes] `set algorithm backtracking` does.
       *[no] `set limit 10; set algorithm backtracking` does.
    }
idle-without-second-fall = The mistake { $mistake } has no effect here: with plugged-hole, the marbles never both fall.
    .advice = `set mistake none; set mistake { $mistake }` has it alone.

## mistakes

mistakes = Bugs that learners really write. Each can be switched on in our search.
mistakes-see-one = `mistakes overlap` shows one in code, with its fix.
mistakes-try-one = `set mistake overlap` switches it on. Then `diverge` shows where it bites.
looks-like = <bad>In our pseudo-code it looks like this:</bad>
the-fix = <good>Our pseudo-code without it:</good>
watch-mistake = To watch it happen:

## diverge

fork-at-state = <b>Pop { $pop }</b> is the first that differs: it takes another state.
fork-at-tilt = <b>Pop { $pop }</b> is the first that differs: { -move } { direction } from state { $state }.
fork-at-end = The searches are the same up to <b>pop { $pop }</b>.
title-correct = <b>correct</b>
title-mistaken = <b>with the mistake</b>
caption-state = state { $state }
label-correct = <good>Correct:</good>
label-mistake = <bad>Mistake:</bad>
takes-oldest = Take the oldest, state { $state }, at depth { $depth }.
takes-newest = Take the newest, state { $state }, at depth { $depth }.
can-still-win = The new state is at depth { $depth }, so it can still win within { $limit } { -move }s.
drops-the-tilt = <blue>Blue</blue> falls, so this tilt is dropped. The search goes on.
drops-the-search = <blue>Blue</blue> falls, and the whole search ends with { $no_win }.
search-ends = The search ends here.
search-goes-on = The search goes on.
same-answer = Here the answer is { $right } either way.
other-answer = The correct answer is <b>{ $right }</b>. With the mistake it is <b>{ $wrong }</b>.
shortcut-is-hidden = But call { $id } got there first, in { tilts } ({ $path }), and marked it. <warning>The long way hides the short one.</warning>
shortcut-is-at = The one that costs the answer is <b>call { $id }</b>, with its { -move } { direction }.
shortcut-is-needed = A shortest win reaches { $state } in { tilts } ({ $path }).
see-the-fix = `mistakes { $mistake }` shows the fix.
no-fork = On this board every pop is the same with and without the mistake.
try-puzzle = `load { $puzzle }` is a board where { $mistake } matters.
try-defaults = The settings hide it.
    .hint = `{ $commands }` shows it.

## Each mistake. Its code is Python as solvers commonly write it, and is shown line by line.

# What a program calls the parts of a state.
-cells = red, blue

mistake-overlap =
    .gist = each marble rolls as if alone, so both can end on one cell
    .bug = Each marble rolls as if alone, so both can end on one cell.
    .harm = The marble behind must stop against the one in front. To skip such a state does not help: the same wins are missed.
    .wrong =
        red, blue = roll(red, d), roll(blue, d)
        if red == blue: continue
    .right =
        if red == blue and red != hole:
            step back the one that rolled further

mistake-red-first =
    .gist = <red>red</red> always moves first
    .bug = <red>Red</red> always moves first.
    .harm = When <blue>blue</blue> is in front, <red>red</red> stops against it too early, and then <blue>blue</blue>
        rolls away. Move the one in front first.
    .wrong =
        red = roll(red, d, blue)
        blue = roll(blue, d, red)
    .right =
        if dot(red, d) > dot(blue, d): roll red, then blue
        else:                          roll blue, then red

mistake-plugged-hole =
    .gist = the first marble to fall blocks the hole
    .bug = The first marble to fall blocks the hole.
    .harm = A marble that has fallen is gone. The other one can fall after it, in the same tilt.
    .wrong = if red == blue: step one of them back
    .right = if red == blue and red != hole: step one of them back

mistake-both-fall-wins =
    .gist = <red>red</red> falling wins, even if <blue>blue</blue> falls too
    .bug = <red>Red</red> falling wins, even if <blue>blue</blue> falls too.
    .harm = When both fall, you lose. Look at <blue>blue</blue> before you look at <red>red</red>.
    .wrong =
        if red == hole: return depth + 1
        if blue == hole: continue
    .right =
        if blue == hole: continue
        if red == hole: return depth + 1

mistake-blue-aborts =
    .gist = <blue>blue</blue> falling ends the whole search, with no win
    .bug = <blue>Blue</blue> falling ends the whole search, with no win.
    .harm = Only that one tilt is lost. Another tilt, or another state in the queue, may still win.
    .wrong = if blue == hole: return -1
    .right = if blue == hole: continue

mistake-red-must-move =
    .gist = a tilt that leaves <red>red</red> in place is skipped
    .bug = A tilt that leaves <red>red</red> in place is skipped.
    .harm = Moving only <blue>blue</blue> makes a new state too, and some wins need it. Skip a tilt only if neither
        marble moved.
    .wrong = if red == old_red: continue
    .right = if red == old_red and blue == old_blue: continue

mistake-red-only-visited =
    .gist = visited remembers only red's cell
    .bug = Visited remembers only red's cell.
    .harm = <red>Red</red> on the same cell, with <blue>blue</blue> somewhere else, is another state. Remember the pair.
    .wrong = if red in visited: continue
    .right = if (red, blue) in visited: continue

mistake-split-visited =
    .gist = there is one visited grid for each marble
    .bug = There is one visited grid for each marble.
    .harm = Each marble may have been on its cell before, but never both at once. Remember the pair.
    .wrong = if red in red_visited and blue in blue_visited: continue
    .right = if (red, blue) in visited: continue

mistake-visited-in-recursion =
    .gist = a recursion marks states, and never unmarks them
    .bug = A recursion marks each state, and never unmarks it.
    .harm = Unlike a queue, it may reach a state by a long way first. The mark then hides the short way. Unmark the state
        when its call returns.
    .wrong =
        if next in visited: continue
        visited.add(next); search(next, depth + 1)
    .right =
        if next in visited: continue
        visited.add(next); search(next, depth + 1); visited.remove(next)

mistake-stack =
    .gist = states are taken from the back of the queue
    .bug = States are taken from the back of the queue.
    .harm = That follows one path deep before trying the short ones, so the first win need not be a shortest. Take from
        the front.
    .wrong = { -cells }, depth = queue.pop()
    .right = { -cells }, depth = queue.popleft()

mistake-limit-plus-one =
    .gist = it allows one { -move } too many
    .bug = It allows one { -move } too many.
    .harm = A state at depth 10 has used all 10 { -move }s. A win from there is the 11th.
    .wrong = if depth > 10: break     # just after taking a state
    .right = if depth >= 10: break

mistake-limit-minus-one =
    .gist = it allows one { -move } too few
    .bug = It allows one { -move } too few.
    .harm = A win on the 10th { -move } counts. This often comes from starting the count at 1.
    .wrong = queue = deque([({ -cells }, 1)])   # and later: if depth >= 10: break
    .right = queue = deque([({ -cells }, 0)])   # and a win returns depth + 1

mistake-limit-ignored =
    .gist = it allows any number of { -move }s
    .bug = It allows any number of { -move }s.
    .harm = A win that takes more than 10 { -move }s does not count. Only problem 15653 has no limit.
    .wrong = { -cells }, depth = queue.popleft()
    .right =
        { -cells }, depth = queue.popleft()
        if depth >= 10: break
