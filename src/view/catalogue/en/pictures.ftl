### The search as pictures: `map`, `visited grid` and `queue boards`.

key-done = done
key-taken = taken now
key-waiting = in the queue
key-new = new
key-seen = seen again

## map

map = <b>The search at pop { $pop }</b>, by depth: { states }, { $waiting } in the queue.
# Over the first column, which has room for 7.
map-depth-0 = depth <b>0</b>
map-seen = seen: { $id }
map-of-both = <b>The search at pop { $pop }</b>, by depth, without the mistake and with it.
# Each has half of the screen, with one of the three that follow.
map-correct = <good>Correct.</good>
map-mistaken = <bad>Mistake.</bad>
map-correct-queue = <good>A queue.</good>
map-mistaken-stack = <bad>A stack.</bad>
map-won = Won at pop { $pop }: { tilts }.
map-ended = Ended at pop { $pop }.
map-waiting = { $waiting } waiting.
bars-depth = depth
bars-done = done
bars-waiting = queue

## visited grid

grid = Visited holds { states }. A row is where <red>red</red> is, and a column where <blue>blue</blue> is.
grid-is-empty = The visited list is empty: the start was not marked.
grid-left-out = Not shown: { states }, in other rows and columns.
    .hint = `visited grid all` shows them.
grid-no-shared-row = No row has two states yet. When one does, <red>red</red>'s cell alone cannot tell them apart.
grid-red-only = States { $with } and { $id } both have <red>red</red> on { $red }, so a state is the pair of cells. The
    mistake red-only-visited would lose state { $id }.
grid-split = split-visited would lose state { $id }: its row and its column were both in use.
grid-lost = <bad>X</bad> was called seen, but was never visited. The mistake has lost { states } so far.
grid-nothing-lost = The mistake has lost no state so far. An <bad>X</bad> will mark each one.

## queue boards

boards-left-out = Not shown: { states } at depth { $depths }.
    .hint = `queue boards all` draws them.
see-queue-boards = `queue boards` draws them.
see-visited-grid = `visited grid` draws them.

## The fonts of `trace`, as each format writes them.

fonts-of-svg = Helvetica, Arial, sans-serif
fonts-of-dot = Helvetica

## The wave. Each stands beside a board, where there is room for 26 columns.

wave-so-far = <b>The wave</b> has reached depth { $depth }.
wave-numbers = n = depth: { -move }s from the start
wave-copies = n copies in the queue
wave-path = on the winning path
wave-hole = the hole
wave-off-the-path = also reached

## graph

graph = <b>The graph at pop { $pop }:</b> { states } as nodes, and the { -move }s tried as edges.
graph-left-out = These are the first { $shown } of { states }.
graph-lattice-key = <faint>Each state stands where its cell is. Solid lines are the tree.</faint>
graph-lanes-key = <faint>Left: the tree. Right: edges to a known state. U>2 is up, to state 2.</faint>
graph-lanes-key-of-cells = <faint>Left: the tree. Right: edges to a known state. U>1,2 is up, to (1,2).</faint>
graph-has-cycles = The edges that found a new state make the search tree. The <warning>others</warning> lead to a state that was known. The search never stores this graph: it finds each edge by trying a { -move }.
graph-is-a-tree = So far every edge has found a new state, so the graph is a tree.
    .hint = `step` on, and look again.
