### The built-in programs for other problems. A task fits one line.

theme-examples = <b>Other problems:</b>
example-cue = Try `step`, `back`, `map` or `output`. `copy { $name }` gives you the program.
copied-example = Edit the program, and type `watch` to run it. In a shell, that is `marbles watch { $name } { $input }`.

example-subway =
    .task = <b>What are the fewest stops from Home to Zoo?</b> Each station keeps its parent.
example-subway-dfs =
    .task = <b>Can you get from Home to Zoo?</b> Depth-first search goes as far as it can.
example-islands =
    .task = <b>How many islands are there?</b> ~ is water. Each search numbers one island.
example-tomatoes =
    .task = <b>In how many days are all tomatoes ripe?</b> A ripe one ripens its neighbours.
example-number-line =
    .task = <b>What are the fewest moves from 3 to 11?</b> A move is -1, +1 or times 2.
example-knight =
    .task = <b>What are the fewest jumps of a chess knight from (0,0) to (4,0)?</b>
example-one-wall =
    .task = <b>What are the fewest moves from (0,0) to (2,5), if you may break one wall?</b>

example-subway-bug =
    .task = <b>This program has a bug.</b> It should find 2 stops from Home to Zoo.
example-tomatoes-bug =
    .task = <b>This program has a bug.</b> It should find that all is ripe in 3 days.
example-knight-bug =
    .task = <b>This program has a bug.</b> It should find 2 jumps from (0,0) to (4,0).
example-one-wall-bug =
    .task = <b>This program has a bug.</b> It should find 11 moves from (0,0) to (2,5).
