### Stepping through a recording of any program.

## How the run went

watch-size = <b>{ $name }</b> made { pops }.
watch-size-of-several = <b>{ $name }</b> made { pops } in { $searches } searches.
watch-cut = <b>{ $name }</b> <warning>ran on, and the recording is cut after { pops }.</warning>
watch-printed = It printed <b>{ $output }</b>
watch-printed-nothing = It printed nothing.
watch-crashed-at = <bad>It crashed at line { $line }:</bad> { $words }
watch-crashed = <bad>The program crashed later:</bad> { $words }
watch-endless-at = <bad>It did not end in time.</bad> The recording stops at line { $line }.
watch-endless = <bad>The program did not end in time.</bad>
watch-cue = Try `step`, `back`, `substep` (one line), `list`, `continue` or `help watch`.
watch-cue-at-the-end = That was the last pop. `back`, then `substep`, runs it line by line.
watch-cue-at-the-end-on-a-grid = That was the last pop. Try `moves`, or `back` and then `substep`.
watch-cue-at-a-fault = `back` goes to the pop before. `print NAME` shows a variable or a table.

## A pop

watch-pop-0 = <b>Pop 0:</b> the search is about to begin.
watch-take = <b>Pop { $pop }:</b> take <b>{ $state }</b> from <b>{ $queue }</b>.
watch-search-begins = <warning>Search { $search } begins.</warning>
watch-puts = It puts <good>{ $states }</good>.
watch-puts-many = It puts <good>{ states }</good>.
watch-runs-another = Before it ends, it runs another search.
watch-puts-nothing = It puts nothing.
watch-call = <b>Pop { $pop }:</b> call <b>{ $call }</b>, at depth { $depth }.
watch-returns = It returns with no further call.
watch-front = front
watch-back = back
watch-oldest = oldest
watch-newest = newest
watch-first-call = open calls:
watch-last-call = (now)
watch-tree = tree of states
watch-legend-members = <faint>A * stands for a member of { $table }.</faint>
watch-legend-flags = <faint>T stands for true in { $table }.</faint>
watch-legend-blank = <faint>A dot stands for { $value } in { $table }.</faint>
watch-legend-walls = <faint># stands for { $value } in { $table }.</faint>

## A line

watch-line = <b>Pop { $pop }, line { $line }.</b>
watch-test = The test says { watch-outcome }.
watch-test-decided = The test says { watch-outcome }. The last part of it that ran: <b>{ $part }</b>
watch-last-part = Line { $line } said { watch-outcome } { $count ->
    [one] once
   *[other] { $count } times
}. The last part that ran: <b>{ $part }</b>
watch-crashed-here = <bad>crash</bad>
watch-now = Now { $values }.
watch-after-the-pop = <faint>Afterwards:</faint>
watch-takes = It takes <b>{ $state }</b>.
watch-sets = It sets <b>{ $entry }</b> to <b>{ $value }</b>.
watch-adds = It adds <b>{ $member }</b> to <b>{ $table }</b>.
watch-removes = It removes <b>{ $member }</b> from <b>{ $table }</b>.
watch-outcome = { $outcome ->
    [yes] <good>yes</good>
   *[no] <warning>no</warning>
}
# A test that ran several times in one pop.
watch-outcomes = { $yes } <good>yes</good>, { $no } <warning>no</warning>
watch-listing = <b>{ $name }</b>, with what each test said in pop { $pop }.

## Looking

watch-after = At pop { $pop }:
watch-nothing-waits = At pop { $pop } no state is waiting.
watch-queue = At pop { $pop }, <b>{ $queue }</b> holds { states }, from front to back:
watch-reordered = At pop { $pop }, <b>{ $queue }</b> holds { states }, in the order in which they were put:
watch-open-calls = <b>{ $queue }</b> has { calls } open, from the first to the last:
watch-entries = At pop { $pop }, <b>{ $table }</b> holds { $count ->
    [one] 1 entry
   *[other] { $count } entries
}:
watch-first-entries = At pop { $pop }, <b>{ $table }</b> has { $length } entries. Those before index { $count } are:
watch-entries-written = By pop { $pop }, the program has written { $count } of the entries of <b>{ $table }</b>:
watch-no-table = No table was seen to be written at the places that these states give.
watch-another-table = The search also writes <b>{ $table }</b>: `print { $table }` shows it.
watch-value = { $name } = <b>{ $value }</b>
watch-no-entry = No entry { $name } was seen.
watch-print-takes = `print` takes one name. Each index is a number or a variable, as in `print dist[r][2]`.
watch-length = The length of that table is { $length }.
watch-path = <b>{ $state }</b> is at depth { $depth }: { $path }
watch-put-by = Line { $line } puts { $state } after taking { $parent } (`goto { $pop }`).
watch-put-as-a-start = Line { $line } puts { $state } as a start.
watch-put-unseen = Where { $state } was put was not seen.
watch-called-at = Line { $line } makes the call with { $state } (`goto { $pop }`).
watch-taken-at = It is taken at `goto { $pop }`.
watch-never-taken = This search never takes it.
watch-put-so-often = It is put { $count } times in all.
watch-never-put = This search never puts <b>{ $state }</b>.
watch-no-such-form = { $typed } is not written as a state of this search is. Its first state is <b>{ $state }</b>.
watch-in-another-search = Another search takes it. `goto { $pop }` shows that pop.
watch-its-number = Line { $line } sets <b>{ $entry }</b> to <b>{ $value }</b>.
watch-taken-beside = It takes { $state }, which is near. `goto { $pop }; list` shows what each test said there.
watch-nothing-near = To see where the search stops, ask about a cell beside one that it reached.
watch-input = The input:
watch-output = The output:
watch-errors = The error output:
watch-no-breakpoints = There are no breakpoints.
    .hint = Set one like `break 2,3`, `break depth 3`, `break line 15` or `break queue 10`.
watch-breakpoints =
    .hint = `continue` stops after a pop that fits.
no-pop-fits = no pop of this recording fits <b>{ $condition }</b>, so no breakpoint was set. A condition is a state as the queue shows it, or one like `depth 3`, `line 15` or `queue 10`.

## Notes and moves

watch-note-label = <warning>Note:</warning>
watch-marked-late = <b>{ pops } for { $different } different states.</b> Line { $line } marks a state only when it is taken, so
    the moves of { $state } were tried again.
watch-of-one-search = Those numbers count that search alone.
watch-start-unmarked = The start { $state } was not marked as visited in <b>{ $table }</b>. Line { $line } put it again.
watch-stack-order = Line { $line } takes the newest state, as a stack does. A queue takes the oldest, and in
    pop { $pop }, { states } had waited longer.
watch-shared-rows = Line { $line } makes every row of <b>{ $table }</b> the same list, so a write to one row changes them all.
watch-outside-table = { $is_negative ->
    [yes] Line { $line } writes <b>{ $entry }</b>, at a negative index.
   *[no] Line { $line } writes <b>{ $entry }</b>, past the end of the table.
}
watch-stale-queue = When line { $line } put a new start, <b>{ $queue }</b> still held { states } from the search before.
watch-go-to-the-note = It need not be a bug. `list { $line }` shows that line, and `goto { $pop }` that pop.
watch-more-notes = `notes` lists { $count } more.
watch-no-notes = There are no notes on this run. That does not show that the program is right.
watch-notes-are-facts = A note is a fact of this run that often means a bug. Right programs get some too.
watch-moves = The program made <b>{ $count }</b> different moves, from a state taken to a state put.
watch-moves-key = The state taken is in the middle. A number says how often a state was put that many rows and columns away.
watch-no-moves = No move from one cell of a grid to another was seen in this search.
watch-times = { $count ->
    [one] once
   *[other] { $count } times
}

## Refusals

nothing-watched = this is for a program that is being watched. Start with `marbles watch solution.py input.txt`.
needs-a-board = this is for a marble board, and a program's search is on screen. `help watch` lists what works here.
table-not-followed = the contents of `{ $name }` are not known here. marbles does not follow a list inside a table as it grows or shrinks, nor a table that is changed whole very often.
no-such-variable = no variable or table `{ $name }` was seen here. These were: { $known }.
lines-not-kept = the lines of a long run are kept only for its first pops. Use `step` here, or watch a smaller input.
no-such-line = the program's last line is line { $last }.
script-of-a-program = a saved script cannot hold the search of your own program. In a shell, `marbles watch solution.py input.txt --trace` writes a recording that `load` opens.
damaged-no-event = this line of the recording is damaged. Record the program again.
damaged-newer-format = this recording was made by a newer marbles.
damaged-no-end = the recording stops here, without its last line. Record the program again.
damaged-outside-a-search = this event of the recording lies outside any search.
damaged-no-pop = this recording has no pop.

## Commands

command-watch =
    .gist = any BFS program
    .does = Runs your program again after an edit. To begin, leave with `quit` and run `marbles watch solution.py input.txt`.
        There `step` and `back` move by pops, and `substep` by lines. `list` shows the lines, and `print` a variable. `why 2,3` says
        how a state was put, or that it never was. `break 2,3` and `break line 15` make `continue` stop.
command-print =
    .does = Shows a variable or a table of the program that is being watched, or one entry, as in `print dist[nx][ny]`.
command-notes =
    .gist = what is odd in it
    .does = Lists the facts of a watched run that often mean a bug, each with the pop that shows it.
command-moves =
    .does = Draws the moves that a watched search made on its grid, so that a missing direction shows.
command-output =
    .does = Shows the input of the program that is being watched, and all that it printed.
