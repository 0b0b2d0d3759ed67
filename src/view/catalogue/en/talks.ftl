### `present`, the handout and worksheets.

## present

slide = slide { $number }
slide-of = slide { $number } of { $count }
detour-from-slide = a detour from slide { $number }
slide-cut = <faint>... This is too long for the screen. The prompt of `marbles` shows all of it.</faint>
caption-cut = <faint>... A taller terminal shows the rest.</faint>
keys-on-a-slide = <faint>Enter: on   Left: back   or type any command</faint>
keys-on-a-detour = <faint>Esc: back to the slide   Enter: the next slide</faint>
keys-at-a-question = <faint>Esc: back to the slide</faint>
keys-at-the-end = <faint>The end.   Left: back   Ctrl-D: leave</faint>

## The handout

page-language = en
page-back = Previous slide
page-on = Next slide
page-slider = Slide
page-left-out = <warning>This page has no room for the { $count } slides before this one, so they are left out.</warning>
handout-left-out = The page has no room for { $count } slides. It has the first ones and the last, and says so.
page-tree = The search by depth
page-graph = The graph of the states
page-goal = A tilt rolls both marbles. <red>Red</red> must fall into the hole, and <blue>blue</blue> must not.
page-code = The code
page-queue = Next in the queue
page-scrolls = Scroll sideways to see all of it ↔
page-fold = { $count } more
page-folded = Folded here to save room: { states }.
page-not-listed = And { $count } more, which this page has no room for.
page-close = Close
page-try-it = Try this moment yourself
page-cut = The rest is too long for this page.

## Worksheets

sheets = Breadth-first search by hand
sheets-key = Breadth-first search by hand: the key
sheet = Search by hand: sheet { $number }
sheet-key = Key to sheet { $number }
sheet-name = Name
sheet-task = A tilt rolls both marbles until each meets a wall or the other, or falls into the hole, which is the ring. A cell is
    (row,column). State 1 is { $start }, and waits in the queue. Use one row for each pop. Stop at a win, when the queue
    is empty, or after { $rows } pops.
sheet-verdicts = For each { -move }, write the first of these that fits, and where the marbles stop if they moved:
sheet-won = <b>won</b>: R fell and B did not. The search ends.
sheet-lost = <b>lost</b>: B fell.
sheet-unmoved = <b>unmoved</b>: neither marble moved.
sheet-repeat = <b>repeat</b>: the { -move } that made this state, again.
sheet-seen = <b>seen</b>: that state already has a number.
sheet-seen-late = <b>seen</b>: a pop has already taken that state. One that only waits is not seen.
sheet-too-deep = <b>too-deep</b>: it is { $limit } { -move }s from the start.
sheet-queued = <b>queued</b>: give it the next number. It joins the queue.
sheet-algorithm = Use the algorithm <b>{ $algorithm }</b>.
sheet-pop = pop
sheet-state = state taken
sheet-queue = queue after it
sheet-answer = Answer:
sheet-path = Path:
sheet-no-path = none
sheet-goes-on = It takes { pops } in all.
