### The command line: `--help`, progress, and what it has to say itself.

## --help. Each line is shown as it is written here.

about-marbles = A step-through debugger that teaches breadth-first search, on Baekjoon's marble escape puzzle
about-marbles-usage =
    marbles [BOARD] [OPTIONS]
           marbles <COMMAND> [OPTIONS]
about-marbles-examples =
    Examples:
      marbles                       open the debugger on a first puzzle
      marbles mine.txt              open it on your own board
      marbles tiny -e "step; tree"  run commands, print their screens, and exit
about-example = Example:
about-solve = Print the answer for each board, as the judge wants it
about-trace = Print a whole search as JSON lines, a Graphviz tree or an SVG picture
about-check = Test a solution and name its bug, or mark a class
about-debug = Step through your own search, to the first step that goes wrong
about-watch = Step through the search of any program, for any problem, on its own input
about-generate = Print new boards, with a chosen answer if you like
about-present = Give a talk, on a screen that stays still
about-talks =
    `marbles present talk.txt` gives a talk. A talk is a file of commands:
      // The title
      load tiny
      // A comment is its slide's caption.
      pause
      step
    A slide ends at each `pause`, and shows the last screen before it.
    With `text` it has no board, and its comments fill it, as Markdown.
    A comment that starts with `note:` shows only on `notes`, or folded in a handout.

    Enter, PageDown, Right   the next slide (Space too)
    PageUp, Left             the slide before
    slide N                  slide N
    notes                    this slide's notes
    reload                   read the talk's file again
    any other command        a detour, which spoils no slide
    Esc                      back from a detour
    Ctrl-C                   stop a long run, clear the line, or leave
    Ctrl-D                   leave
about-handout = Print a talk, or a board's search, as one HTML file to step through
about-worksheet = Print pages on which to trace a search by hand, as HTML
about-completions = Print a Tab-completion script for a shell

option-color = When to use colour. NO_COLOR turns `auto` off
option-lang = The language. Without it: MARBLES_LANG, then, at a terminal, the system's
option-board = A file, a built-in puzzle's name, or - for standard input
option-boards = Files, built-in puzzles' names, or - for standard input
option-execute = Run these commands, separated by `;`, and exit
option-interactive = Stay in the debugger after the commands of -e
option-format = What to print
option-checked-problem = The problem that the program solves [default: the one in its path, else 13460; with one marble 15653, which has no limit]
option-tests = A folder of your own tests, for any problem: each NAME.in with its NAME.out or NAME.ans
option-generated-problem = With 2178, mazes of zeros and ones that have a way; --answer then counts cells
option-timeout = The processor time allowed for each board [default: 5; for Python and JavaScript 8]
option-no-sandbox = Build and run sources with your own rights, files and network. Only for code that you trust
option-json = Print the result as a line of JSON for each program
option-sources = A source (.py .c .cpp .cc .java .js .rs .go .kt). For check also a class: a folder, a .zip or several paths
option-command = The command that runs your solution, after --
option-debugged-board = Use this board, and do not look for one that fails
option-trace = Only print what the program does on the board, as lines of JSON
option-fix = Also look for a small change that makes the program right
option-watched-source = A Python, C, C++ or Java source, as it is
option-input = A file with its input, or - for standard input. For a `class Solution` or `def solution`, one argument a line, as JSON
option-summary = Only print its output, pops, tables and notes, as a line of JSON
option-recording = Only print the recording, which `load` opens
option-watch-timeout = The processor time that it may take [default: 5; for Python 8]
option-more-boards = Also run the boards of this file
option-csv = Print a table for a spreadsheet
option-feedback = Write a page for each student into this folder, and one for the teacher
option-talk = A script with `pause` in it, a board, a recording, or one of the lectures `problems` and `tilts` [default: the first lecture on BFS]
option-key = Fill the pages in
option-page = The address of the page in a browser. Each slide then links to its moment there
option-pops = How many pops the search takes, like 7..8, so that homework is equal work
option-size = Rows and columns
option-answer = The fewest tilts, without a limit; -1 for a board that cannot be won
option-catches = Only boards on which this mistake changes the answer
option-count = How many different boards
option-seed = The same seed gives the same boards [default: a new one each time]
options-of-search = Search
option-game = walk and roll have one marble and no limit [default: marbles, or a built-in puzzle's own]
option-problem = Baekjoon's problem: it sets the limit, and what `solve` prints [default: 13460]
option-algorithm = How the search is written
option-order = The order in which a pop tries the tilts, like DURL [default: the algorithm's]
option-limit = The most tilts in a win [default: the problem's]
option-mistake = Switch on a bug that learners write; may be repeated
option-max-states = Stop a search that would hold more states than this

## Errors

subcommand-comes-first = `{ $subcommand }` must come before { $option }
not-seconds = give a number of seconds from 0.001 to 86400
not-pops = give a number of pops from 1 up, or a range such as 7..8
not-an-answer = give a number of tilts from 1 up, or -1 for no win
not-an-address = give an address that starts with https://, or a path from the handout like marbles/index.html, with no #
not-a-count = give a number of boards from 1 to { $most }
not-a-seed = give a whole number from 0 to { $most }
not-a-language = MARBLES_LANG is `{ $value }`, which is not a language of marbles. Set it to `en` or `ko`, or unset it.
mistyped-subcommand = there is no file, puzzle or subcommand called `{ $name }`. Did you mean `marbles { $near }`?
source-as-board = `{ $name }` has no board in it. To test it as a solution, run `marbles check { $name }`.
command-as-board = there is no file or puzzle called `{ $name }`. To run that command, use `marbles -e { $name }`.
answer-of-board = { $name }:{ $line }: board { $number }: { $answer }
more-damaged = { $count ->
    [one] 1 more board is damaged.
   *[other] { $count } more boards are damaged.
} At the prompt, `load FILE N` shows what is wrong with board N.
solve-stopped = the search of board { $number } of { $name } was stopped, with no answer: it would hold more than
    { $most } states. `--max-states N` allows more.
trace-stopped = the search of { $name } was stopped, with no answer: it would hold more than { $most } states.
    `--max-states N` allows more.
generated-none = gave up: found no such board of size { $size }. Try a larger `--size`, or ask for less.
generated-too-few = gave up: found only { boards } of the { $wanted } of size { $size }. Try a larger `--size`, or ask
    for less.
system-failure = { $cause }.

no-such-program = cannot start `{ $name }`: there is no such program.
cannot-start = cannot start `{ $name }`: { $cause }.
first-line-has-crlf = cannot start `{ $name }`: its first line ends as on Windows, with CRLF, so the system looks for an
    interpreter of the wrong name. Save it with LF line endings.
no-interpreter = cannot start `{ $name }`: its first line asks for `{ $interpreter }`, which is not there.
no-compiler = `{ $name }` needs `{ $tool }`, which is not installed, or not on the PATH.
no-main-method = No class has `public static void main(String[] args)`.
larger-than-the-judge-s = this board is { $size }. A solution need not work on more than the judge's { $most }x{ $most }.
maze-needs-its-problem = these are mazes, which a program for the marbles cannot read. Add `--problem 2178`, or give inputs and answers with `--tests DIR`.
not-the-judge-s-maze = in problem 2178 a board is a maze with a way from its first cell to its last, and this one is not.
no-tests = `{ $name }` holds no tests. A test is a file `NAME.in`, with its answer in `NAME.out` or `NAME.ans`.
test-has-no-answer = `{ $name }` has no answer. Put one beside it, with the same name and the ending `.out` or `.ans`.
test-has-two-answers = `{ $name }` has both an `.out` and an `.ans`, and they differ. Keep the right one.
test-answer-is-too-long = the answer to `{ $name }` is over the limit of { $most } MiB.
source-endings = `.py` `.c` `.cpp` `.cc` `.java` `.js` `.rs` `.go` `.kt`
note-as-a-source = `{ $name }` is a document, not a source. Save its code alone in a file, and check that. A source ends
    in { source-endings }.
another-language = `{ $name }` is in no language that marbles builds: { source-endings }. Build it yourself, and give the
    command that runs it: `marbles check -- PROGRAM`.
command-needs-dashes = there is no source, folder or `.zip` called `{ $name }`. To run a command, put `--` before it:
    `-- { $command }`.
source-after-dashes = what follows `--` is a command, and `{ $name }` is a source. Leave out `--`.
another-archive = `{ $name }` is no `.zip`, the one kind of archive that is opened. Unpack it, and check the folder.
source-too-long = `{ $name }` is over { $most } MiB, which is too long for a source.
one-source-only = `debug` takes one program. `marbles check` takes several.
source-has-changed = your file has changed since it was run. `debug` runs it again.
watch-another-language = `{ $name }` is not a source that can be watched. That ends in `.py`, `.c`, `.cpp`, `.cc` or `.java`.
watch-needs-input = your program reads an input, and was given none. Put the name of a file after the source, or `-` for standard input.
watch-input-is-not-json = line { $line } of the input is not JSON. Your program only defines a solution, so the input gives its arguments, one on each line, such as `[[0,1],[1,0]]`.
watch-no-method = your class `Solution` has no method to call. The name of each begins with `_`, or it has none.
watch-no-search = no search was seen. Your program ran to its end, and on this input marbles saw no recursion, and no state that was taken from a queue. It watches only the file that you gave, and cannot see a queue that you made of linked nodes.
watch-no-search-yet = no search was seen, because your program failed before it began one. The cause may be in its code, or in an input that is not for its problem.
watch-outputs-differ = when it is watched, your program prints something else or ends in another way, so that run is not shown. A variable that is never set, an index outside its array, a random number or the time can do that, and so can a fault in marbles. This is its plain run.
not-at-this-prompt = `{ $command }` has no program at this prompt. Leave with `quit`, and run `marbles { $command }` on your file.
present-needs-a-terminal = `present` needs a terminal. `marbles handout` writes the same slides to a file.
page-to-a-terminal = this prints an HTML page. Send it to a file, by adding `> page.html`, and open that in a browser.
worksheet-needs-a-queue = a worksheet has a row for each pop of a queue, and backtracking has none. Choose another `--algorithm`.
try-this-folder = Try `./{ $name }`.

## Notices

paste-a-board = Paste a board, then press Ctrl-D on a new line.
paste-a-board-on-windows = Paste a board, then press Ctrl-Z and Enter on a new line.
type-the-input = { $windows ->
    [yes] Type or paste the input, then press Ctrl-Z and Enter on a new line.
   *[no] Type or paste the input, then press Ctrl-D on a new line.
}
traces-the-first = { $name } has { $boards } boards. This traces the first.
seed-chosen = Add `--seed { $seed }` to get the same again.
line-not-text = That line was not UTF-8 text, so it was dropped. Save it to a file and `load` that.
# The prompt for the next row of a board.
row-prompt = (row { $number }, or Enter to end)
row-of-prompt = (row { $number } of { $rows })
type-the-rows = That is the size of a board. Type its { $rows } rows, of `# . O R B` or of `0` and `1`, or press Enter now to leave.

## Progress

progress-marking = Student { $number } of { $count }, { $name }
progress-reading = Waiting for the end of the file. Ctrl-C stops.
progress-searching = Searching: { pops }. Ctrl-C stops.
progress-solving = Solved { boards }. Ctrl-C stops.
progress-generating = Looking for board { $number } of { $wanted }. Ctrl-C stops.
progress-checking = Checking
progress-watching = Watching
progress-fixing = Trying small changes
progress-runs = { $label }: run { $run }. Ctrl-C stops.
