### The picture of any program's search. Beside the code there is room for 36 columns.

figure-done = done
figure-taken = taken now
figure-waiting = waiting
figure-empty = <faint>is empty</faint>
# In place of the middle of a queue, or of the end of a list.
figure-more = <faint>..{ $count } more..</faint>

figure-part = <faint>Rows { $rows }, columns { $columns } of { $size }.</faint>
figure-layers = <faint>{ $shown } of { $count } layers.</faint>

figure-under-numbers = <b>{ $table }</b> <faint>is under each number.</faint>
figure-jumps-left-out = <faint>Jumps not shown: { $count }.</faint>

figure-under-nodes = <b>{ $table }</b> <faint>is under each node.</faint>
figure-by-nodes = <faint>Each node is name=</faint><b>{ $table }</b><faint>.</faint>
figure-strokes = <faint>Solid lines were followed, and dotted ones were not.</faint>
figure-levels = <faint>Each * begins a new depth.</faint>
figure-nodes-left-out = <faint>Nodes not shown: { $count }.</faint>
figure-leads-to = <b>{ $node }</b> leads to:
figure-leads-nowhere = No edge leaves <b>{ $node }</b>.
figure-edges = <faint>Edges:</faint>
figure-other-edges = <faint>Other edges:</faint>
