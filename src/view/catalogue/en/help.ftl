### `help`, and the command reference in the docs.

group-boards = <b>Boards</b>
group-by-hand = <b>By hand</b>
group-search = <b>Search</b>
group-look = <b>Look</b>
group-learn = <b>Learn</b>
help-advice = `help step` explains one command, with an example. There are also `help rules`, `help games`, `help bfs`, `help words`,
    `help tape` and `help keys`.
short-forms = (also: { $names })
see-also = <faint>See also: { $names }.</faint>

## help rules

about-tilts = A <b>tilt</b> rolls both marbles up, down, left or right, as far as they can go. A marble stops at a wall
    or at the other marble, or it falls into the hole.
about-winning = You win when <red>red</red> falls and <blue>blue</blue> does not. If <blue>blue</blue> falls, you lose,
    even in the same tilt. The puzzle asks for the fewest tilts that win.
about-playing = Type `left` to try one. `lesson 6` teaches the rules.

## help games

about-games = There are three <b>games</b>. In <b>walk</b>, one marble goes one cell at a time: a plain maze. In <b>roll</b>, it
    rolls until it meets a wall. In <b>marbles</b>, two marbles roll. The search is the same in all three. Only the state
    and the move change.
about-the-wave = With one marble the search is drawn on the board, as a <b>wave</b>: each cell that it has reached shows its
    depth, which is the number of moves from the start.
about-choosing-a-game = `load room`, then `step`, shows it. `set game roll` changes the game on the board that you have.

## help bfs

about-bfs = <b>Breadth-first search</b>, or BFS, tries every path of 1 { -move }, then every path of 2 { -move }s, and so on. So
    the first win that it finds is a shortest one.
about-pops = It keeps a <b>queue</b> of positions, called states, that it has still to try. Each <b>pop</b> takes the
    oldest one and { -move }s it four ways. A state that is not yet in <b>visited</b> joins the back of the queue.
about-watching = `step` runs one pop, and `map` draws the search so far. `lesson 1` teaches it.

## help words

word-cell = <b>cell</b>
    .means = a place on the board: (row,column), counted from 0
word-state = <b>state</b>
    .means = where both marbles are, like <red>R(2,1)</red> <blue>B(2,2)</blue>
word-path = <b>path</b>
    .means = the { -move }s from the start, like LDR
word-depth = <b>depth</b>
    .means = the number of { -move }s in a state's path
word-queue = <b>queue</b>
    .means = states that wait to be tried; the oldest is at the front
word-visited = <b>visited</b>
    .means = every state that has ever been in the queue
word-pop = <b>pop</b>
    .means = take the state at the front of the queue and try its { -move }s
word-limit = <b>limit</b>
    .means = the most { -move }s that a win may take

verdicts = Each { -move } of a pop gets the first <b>verdict</b> that applies:
verdict-repeat =
    .means = the same direction as the last { -move }; only no-visited skips it
verdict-won =
    .means = <red>red</red> fell and <blue>blue</blue> did not; the search ends
verdict-lost =
    .means = <blue>blue</blue> fell
verdict-unmoved =
    .means = neither marble moved
verdict-seen =
    .means = the state is in visited
verdict-too-deep =
    .means = the state would be at the limit, with no { -move } left to win with
verdict-queued =
    .means = a new state; it joins the back of the queue, and visited
verdict-called =
    .means = only backtracking: it calls itself with the new state

## help tape

about-the-tape = With two marbles, under each pop is the <b>tape</b>: every state so far, in the order that it joined the queue. Under a
    state's number are the cells of <red>red</red> and <blue>blue</blue>, as row,column.
about-the-plain-queue = Here a state is a cell, so there is no tape. The board shows the search, and under it is the queue, front
    first. `load intro` has a tape.
mark-done = state 3 is done: an earlier pop took it
mark-taken = this pop took state 4 out of the queue
mark-waiting = state 5 waits in the queue
mark-new = state 8 is new: this pop put it in the queue
mark-seen = a { -move } of this pop led to state 2 again, so that { -move } is seen
mark-fold = 12 more states, which do not fit
about-the-braces = One line under the tape marks the <b>queue</b>, which slides to the right. The other marks
    <b>visited</b>, which only grows. `map` shows the same states as a tree.

## help keys

press-enter = <b>Enter</b>
    .does = repeats the last stepping command, or goes on in a lesson, a quiz or a paused script
press-shift-arrow = <b>Shift+arrow</b>
    .does = tilts the board
press-ctrl-t-b = <b>Ctrl-T, Ctrl-B</b>
    .does = tilt it to the top and to the bottom, where Shift+Up and Shift+Down do not, as in a Mac's Terminal
press-tab = <b>Tab</b>
    .does = completes commands, puzzles, files and values
press-up-down = <b>Up, Down</b>
    .does = bring back earlier commands
press-ctrl-c = <b>Ctrl-C</b>
    .does = stops a long run, or clears the line; nothing is lost
press-ctrl-d = <b>Ctrl-D</b>
    .does = quits
press-semicolon = <b>;</b>
    .does = separates commands on one line
press-slashes = <b>//</b>
    .does = starts a comment

## Each command. The first of those that share a line of the overview has the gist for that line.

command-puzzles =
    .gist = list the built-in ones
    .does = Lists the built-in puzzles.
command-load =
    .gist = or just paste a board
    .does = Loads a built-in puzzle, or the Nth board of a file. To load a board from the clipboard, paste it with no
        command.
command-new =
    .gist = make a board, edit it
    .does = Makes an open board of N rows and M columns, to edit with `put`.
command-put =
    .does = Puts a wall `#`, floor `.`, the hole `O`, <red>red</red> `R` or <blue>blue</blue> `B` at row R, column C of
        the start, and restarts the search.
command-save =
    .gist = keep work, replay it
    .does = Writes the board to a file. With `script`, writes everything done so far, for `source`. It replaces a file
        only if you add `--force`.
command-source =
    .does = Runs the commands in a file, and shows its `//` comments. It waits at `pause` and for the answers to
        `predict`. Put a `pause` after each screen that must be read.
command-pause =
    .gist = wait, in a script
    .does = In a script run at a terminal, waits until you press Enter. You can type other commands meanwhile.
command-text =
    .does = In a talk, makes a slide with no board: its comments fill it, as Markdown. Elsewhere it does nothing.

command-tilt =
    .gist = tilt the board
    .does = Tilts the board. The word `tilt` can be left out: `u`, `down` and `ldru` all work. A word stops at a win or
        a loss.
command-undo =
    .gist = take a { -move } back
    .does = Takes back the last { -move }. It leaves the search where it is: `back` takes back a pop. `undo edit` takes back
        the last `put`.
command-redo =
    .does = Makes the { -move } that `undo` took back.
command-reset =
    .gist = back to the start
    .does = Puts the marbles back at the start. The search stays where it is.
command-peek =
    .gist = look before a { -move }
    .does = Shows the four { -move }s side by side, without making one.
command-order =
    .does = Works out which marble moves first in three ways, and shows what the wrong order would give.
command-hint =
    .gist = how to win from here
    .does = Gives the next { -move } of a shortest win from here, or the hint for the question that is open. On your own
        wrong program it gives more each time: the lines, then the change.
command-solve =
    .does = Shows a whole shortest win from here, even one that is over the limit. With `all`, it draws every { -move },
        however many screens that takes.

command-step =
    .gist = one pop, or a part
    .does = Runs one pop, or N pops. A pop takes one state from the queue and tries its four { -move }s. In
        backtracking, it runs to the start of the next call.
command-substep =
    .does = Runs one part of a pop: first the take, then each { -move }. The class can guess what comes next.
        In backtracking, it also stops at each return.
command-level =
    .gist = end the depth, or all
    .does = Runs to the last pop at the depth of the next state.
command-continue =
    .does = Runs to the next breakpoint, or to the end of the search.
command-back =
    .gist = go back one pop
    .does = Goes back one pop, or N pops.
command-goto =
    .gist = jump to pop N, or 0
    .does = Goes to just after pop N, forwards or back.
command-restart =
    .does = Goes to pop 0. With `here`, the position on screen becomes the start.
command-break =
    .gist = stops for continue
    .does = Makes `continue` and `rc` stop after a pop that fits: `depth 3`, `red 2,1` or `blue 4,4` for the state
        taken, a verdict such as `lost` for any of its tilts, `queue 10` for at least 10 states left in the queue. Join
        them with `and`. On a program, a state such as `2,3` and `line 15` take the place of the marbles and the verdicts.
        Alone, it lists the breakpoints.
command-delete =
    .does = Removes breakpoint N, or all of them. Loading a board removes them too.
command-reverse-continue =
    .gist = back to a stop
    .does = Goes back to an earlier breakpoint, or to pop 0.
command-set =
    .gist = algorithm, limit, ...
    .does = Changes `game`, `algorithm`, `order`, `limit`, `problem`, `max-states` or `mistake`, and restarts the search. A
        problem brings its own limit. Mistakes add up until `set mistake none`. `set defaults` puts everything back.
        Alone, it lists the settings.

command-board =
    .gist = where the marbles are
    .does = Shows the board as it is now.
command-path =
    .does = Shows each { -move } from the start to the position on screen.
command-wave =
    .does = With one marble, writes on the board the depth of each cell that the search has reached. With two, it is `map`.
command-queue =
    .gist = the states that wait
    .does = Lists the whole queue, front first. `queue boards` draws the next states as boards, and `queue boards all`
        every one. In backtracking, it lists the call stack.
command-visited =
    .gist = the states so far
    .does = Lists the whole visited set, in the order marked. `visited grid` draws it with a row for each cell of
        <red>red</red> and a column for each of <blue>blue</blue>, and shows what the mistakes about visited lose. With
        `all`, no row or column is left out.
command-map =
    .gist = the search, drawn
    .does = Draws the search with a column for each depth, or a bar for each depth when it is large. With a mistake on,
        the correct search stands beside it.
command-tree =
    .does = Lists every state under its parent, with the queue and the current path marked.
command-graph =
    .does = Draws the states so far as nodes, and the { -move }s tried as edges: those of the search tree, and those that
        led to a known state.
command-list =
    .gist = code, a value, JSON
    .does = Shows the algorithm as pseudo-code, or your own program, with the current line marked. `list N` shows your program around line N.
command-why =
    .gist = a state, or a verdict
    .does = With a direction, says how that { -move } of the pop on screen got its verdict. With a state, says how it was
        reached, and each time that it was met again. Give its number, or its cells as your program prints them:
        `why 2,4 2,5`, `why (2, 4, 2, 5, 1)`, `why rx=2 ry=4 bx=2 by=5`. With `all`, no meeting is left out.
command-compare =
    .does = Runs the five algorithms on this board, and shows what each one costs.
command-check =
    .gist = your program
    .does = Runs your program on many boards, and shows one that fails. It works in a lesson that has a program, and at
        the prompt that `marbles debug` opens.
command-debug =
    .does = Shows the first step at which your program goes wrong. It works in a lesson that has a program, and at the
        prompt that `marbles debug` opens.
command-mistakes =
    .gist = common bugs at work
    .does = Lists the bugs that `set mistake` can switch on. With a name, shows that bug in code, and its fix.
command-diverge =
    .does = Goes to the first pop that the mistakes change, and shows it with and without them.
command-dump =
    .does = Prints the board, the position and the search as one line of JSON.

command-lesson =
    .gist = the tutorial
    .does = Opens lesson N where you stopped in it, or at PAGE. Alone, it returns to the lesson that you are in, or lists
        them all. `lesson resume` goes on where you stopped last time, and `lesson list` always lists them.
command-copy =
    .does = Writes a built-in program into this folder, such as `walk.py` from the tutorial. An example such as `islands`
        comes with its input, and `watch` then runs your copy. It never replaces a file.
command-predict =
    .gist = quiz; be the search
    .does = Asks 6 questions, or N, about what the search does next, and gives a score. With `search`, you are the
        search: you take every state and judge every { -move }, to the end.
command-next =
    .gist = go on, or leave one
    .does = Goes on in a lesson, a quiz or a paused script. It skips a question or a task.
command-stop =
    .does = Leaves a lesson, a quiz or a paused script.
command-help =
    .gist = { "" }
    .does = Lists the commands, or explains one. It also explains the `rules`, `games`, `bfs`, the `words` on the screens, the
        marks on the `tape`, the `keys`, and `talks`.
command-quit =
    .does = Leaves marbles.
