### The report of `check`.

passed = <good>Passed.</good> Your program is right on all { boards } for problem { $problem }.
no-proof = That is good evidence, but no proof: another board could still break it.
judged-without-it = This report leaves that output out.
on-an-open-room = That was in an open 6x6 room.
left-children = Your program left other processes running. They have been stopped.

## The fault

fails-on = Your program fails on { $failed } of { boards }.
stopped-at-board = The check stopped at board { $board }.
also-timed-out = On a later { $size } board it also ran out of time, and the check stopped there.
also-flooded = On a later { $size } board it also printed without end, and the check stopped there.
also-ran-out = On a later { $size } board it also ran out of memory, and the check stopped there.
form-of-answer = { $kind ->
    [CanWin] 1 or 0
    [WithPath] the number, then the path in U, D, L and R on a second line
   *[other] one number
}
fault-wrong-answer = <bad>Wrong answer.</bad>
fault-wrong-path = <bad>Wrong path.</bad>
fault-no-output = <bad>No output.</bad>
    .advice = It ended without printing anything. It must print { form-of-answer }.
fault-extra-output = <bad>Extra output.</bad>
    .advice = It prints something besides the answer. Remove debug prints, or send them to standard error.
fault-unasked-path = <bad>Extra output.</bad>
    .advice = It prints a path after the number, which problem { $problem } does not ask for. If you meant the problem
        that does, add `--problem 15644`.
fault-compile-error = <bad>Compile error.</bad> The messages start:
fault-no-answer = <bad>Not an answer.</bad>
    .advice = It must print { form-of-answer }, and nothing else. A prompt that asks for input is output too.
fault-endless-output = <bad>Endless output.</bad>
    .advice = It printed over { $most } MiB and was stopped. Look for a print in a loop that never ends.
fault-timeout = <bad>Time-out.</bad>
    .advice = It did not finish in time. Look for a loop that never ends, or states that are never marked visited.
time-allowed = `--timeout SECONDS` allows more time.
fault-memory = <bad>Out of memory.</bad>
    .advice = It needed over { $most } GiB. Look for a list or a queue that grows for ever, or an array that is far too large.
fault-stack = <bad>The recursion overflowed.</bad>
    .advice = Its calls went too deep. Look for a call that nothing stops: no limit, and no test of visited.
# $how is in the system's own words, such as "exit status 1".
fault-crash = <bad>Crash.</bad>
    .advice = It ended with { $how }. The judge calls this a runtime error.
path-is-missing = The number is right, but the path is missing.
path-has-other-length = The number is right, but the path has { tilts }.
path-drops-blue = The number is right, but <blue>blue</blue> falls on tilt { $tilt } of the path.
path-keeps-red = The number is right, but <red>red</red> does not fall at the end of the path.
fault-unread = <bad>No board was read.</bad>
never-read-input = It never read its input. The board comes on standard input, as at the judge, and not from a file.
lines-that-read = These lines read it. Put them in place of a board that is written in the source, and print the answer:
problem-of-the-path = It was checked for problem { $problem }, because its path has that number. `--problem` chooses another.
reaches-outside = It names a file outside its own folder. Only files in that folder, or below it, go with a program.
source-is-not-utf8 = `{ $name }` is not saved as UTF-8, so some letters of line { $line } were lost. Save it as UTF-8.
about-the-input = A program reads a line `N M`, then N rows of M cells: `#` is a wall, `.` floor, `O` the hole, and `R` and `B` are the marbles. The border is all wall. It prints the fewest { -move }s that win, or -1.
one-marble-input = With `--game walk` or `--game roll` there is no `B`.

## The board, and both answers

the-board = The board, ready to paste:
the-smallest-board = The smallest failing board found, ready to paste:
correct-answer = Correct answer: <good>{ $answer }</good>
your-answer = Your program:   <bad>{ $answer }</bad>
printed = Your program printed:
printed-nothing = Your program printed nothing.
answer-varies = <warning>Its answer varies:</warning> on the same board it also printed { $answer }. Look for a
    variable that is never set, or an index outside its array.
ends-of-output = The start and the end of your program's output:
end-of-errors = The end of its standard error:
shortest-win = A shortest win is <b>{ $path }</b>: { tilts }.
late-win = A shortest win is <b>{ $path }</b>: { tilts }, over the limit of { $limit }.

## The cause

likely-cause = <b>Likely cause:</b> with { the-mistakes }, our search gives your program's answer on every board. That
    is a match, not a proof.
several-causes = Several known mistakes fit equally well, so none is named. It could be { $choices }.
other-problem = Every answer is right for problem { $problem }. If you meant that one, add `--problem { $problem }`.
other-game = Every answer is right for the game { $game }.
no-known-cause = No known mistake explains all of your program's answers, so none is named.
run-to-watch = To watch it happen, run:
run-in-its-game = If it is a program for the game { $game }, run:
in-short = In short:
run-to-debug-now = To see where its search goes wrong, run:
run-to-debug = Then step through your own search, to where it goes wrong:
for-another-problem = <b>This looks like a program for another problem.</b> It fails on the marble boards that were tried, and its source looks for neither `R` nor `O`.
run-to-watch-it = To step through its search, save an input of its own problem as `input.txt`, and run:
other-ways-to-check = For a maze of zeros and ones, add `--problem 2178`. For any other problem, give inputs and answers with `--tests DIR`.
if-it-is-for-marbles = If it is meant for the marble puzzle after all:

## A command that starts with a Python that is not there. Each follows the error label.

python-has-another-name = cannot start `{ $name }`: Python is not installed under that name. Write `{ $other }` in its place.
no-python = cannot start `{ $name }`: Python is not installed, or not on the PATH.

## How a program ended

exit-status = exit status { $status }
## A teacher's own tests

tests = { $tests ->
    [one] 1 test
   *[other] { $tests } tests
}
tests-passed = <good>Passed.</good> Your program is right on every test: { tests }.
tests-failed = Your program fails on { $failed } of { tests }.
tests-not-run = The check stopped there, with { tests } left to run.
test-input = The smallest test that it fails is <b>{ $name }</b>. Its input is:
test-answer = The correct answer is:
test-word-differs = The first difference is in word { $number }: <good>{ $right }</good> is right, and your program prints <bad>{ $theirs }</bad>.
test-output-is-short = It is right as far as word { $words }, and then it ends too soon.
test-output-is-long = It is right as far as word { $words }, where it should end.
run-to-watch-the-test = To step through its search on that test, run:
