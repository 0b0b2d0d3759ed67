### `present`, the handout and worksheets.

## present

slide = slide { $number }
slide-of = slide { $number } of { $count }
detour-from-slide = a detour from slide { $number }
slide-cut = <faint>... This is too long for the screen. The prompt of `marbles` shows all of it.</faint>
caption-cut = <faint>... A taller terminal shows the rest.</faint>
keys-on-a-slide = <faint>Enter: on   Left: back   or type any command</faint>
keys-on-a-slide-that-asks = <faint>Type the answer   Enter: the next slide</faint>
keys-on-a-detour = <faint>Esc: back to the slide   Enter: the next slide</faint>
keys-at-a-question = <faint>Esc: back to the slide</faint>
keys-at-the-end = <faint>The end.   Left: back   Ctrl-D: leave</faint>

## The handout

page-language = en
page-back = Previous slide
page-on = Next slide
page-slider = Slide
page-contents = Contents
page-go-to-pop = Go to pop
page-notes = Notes
page-piece = { piece }
page-left-out = <warning>This page has no room for the { $count } slides before this one, so they are left out.</warning>
handout-left-out = The page is full, so { $count } slides are left out. It has the first ones and the last, and says so.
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
sheet-algorithm = Algorithm: { $algorithm }
sheet-name = Name
sheet-goal = <b>Find the fewest tilts that make R fall into the hole. B must not fall.</b> The hole is the ring. A tilt rolls both marbles until
    each meets a wall or the other, or falls. A cell is (row,column). A path is a word of the letters U, D, L and R, like DLU.
sheet-task = State 1 is { $start }, at depth 0, and waits in the queue. In each row, take the state at the front. Its parent is
    the state and the { -move } that made it, like 1 D.
sheet-wave = R's cell has depth 0. Write 1 in each free cell beside it (above, below, left or right), then 2 in each free cell beside a 1, and so on. A cell
    keeps its first number. As soon as the hole is beside a cell with the highest number, finish that number and stop: the
    answer is one more. If no cell is left to number, the answer is -1. For the path, trace it backwards: from the hole to the highest number,
    then to one less, and so on to R. Write it from R.
sheet-verdicts = For each { -move }, in the table's order, write the first of these that fits, and where the marbles stop:
sheet-won = <b>won</b>: R fell and B did not. The search ends.
sheet-lost = <b>lost</b>: B fell.
sheet-unmoved = <b>unmoved</b>: neither marble moved.
sheet-repeat = <b>repeat</b>: it is the { -move } that made this state.
sheet-seen-set = <b>seen</b>: that state already has a number.
sheet-seen-list = <b>seen</b>: that state already has a number other than 1. The start is not remembered, so it can join once more.
sheet-seen-late = <b>seen</b>: a pop has already taken that state. One that only waits is not seen.
sheet-too-deep = <b>too-deep</b>: its depth would be { $limit }.
sheet-queued = <b>queued</b>: give it the next number. It joins the back of the queue.
sheet-queued-again = <b>queued</b>: give it the next number, even if it has one. It joins the back of the queue.
sheet-stop = At a win, the answer is the depth of the state taken, plus 1, and the parents lead back along its path. If the queue is empty, it is -1. If { $rows } rows are not
    enough, write "not yet".
sheet-stop-at-the-limit = The answer is also -1 when the state at the front has depth { $limit }.
sheet-mistake = <b>Make the mistake { $mistake } on purpose, in place of the rule above:</b> { $gist }.
sheet-pop = pop
sheet-state = state taken
sheet-depth = depth
sheet-parent = parent
sheet-queue = queue after it
sheet-answer = Answer:
sheet-path = Path:
sheet-no-path = none
sheet-not-yet = not yet
sheet-other-paths = Any other path of this length is right too.
sheet-goes-on = The whole search takes { pops }. Its answer is { $answer }, and its path { $path }.
sheets-too-long = On { $count } of the sheets the search does not end within { $rows } rows, so the answer there is "not yet".
    `marbles generate --pops 7..8` makes boards that fit.
