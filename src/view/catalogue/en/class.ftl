### `check` on a whole class, and the pages of `--feedback`.

column-student = <b>student</b>
column-verdict = <b>verdict</b>
column-right = <b>right on</b>
column-mistakes = <b>likely cause</b>
column-test = <b>smallest failing test</b>
class-fails-every-test = <warning>Every program fails every test, so the format probably differs.</warning> Compare one of your inputs and its
    answer with what the programs read and print.
class-fails-most-boards = <warning>Every program fails on most boards, so the format probably differs.</warning>
reason-test = The test is { $name }.
outcome = { $outcome }
right-on = { $agreed } of { $boards }
class-passed = <b>{ $passed } of { $count ->
    [one] 1 student
   *[other] { $count } students
} passed.</b>
class-of-one = All of these count as one student, { $name }. If they are the class, check that folder itself.
class-has-divided = <warning>Look at { $names } yourself.</warning> { $count ->
    [one] This student has
   *[other] Each of these { $count } students has
} programs with different verdicts, and is not counted as passed.
class-mistakes = What the class got wrong most, and the command that shows it:
class-mistake = <b>{ $mistake }</b>: { $gist }
class-advice = `--feedback DIR` writes a page for each student. `marbles check FILE` gives the whole report on one
    program.
marking-stopped = Stopped after { $marked } of { $count } students. The others have no row.

## Below the table

note-on = <b>{ $names }</b>: { $note }
not-run-because = not run: { $reason }
class-own-file = it opens `{ $name }`, so it fails at the judge. Its row counts the boards that it got right when they were
    put in that file.
class-marks-late = It passes, but marks a state only when it takes it, and so expands some again.
left-out-of-an-archive = `{ $name }` { $count ->
    [one] was
   *[other] and others, { $count } in all, were
} left out of the archive: a path that leads outside it is not unpacked.
name-is-there-twice = `{ $archive }` has more than one `{ $name }`. The later one is called `{ $other }` here.
passed-over = These look like tests or like the output of a build, and were not run: { $files }.

## How the class was read

read-as-an-export = This is read as an export from { $platform }: { $entries ->
    [one] 1 entry belongs
   *[other] { $entries } entries belong
} to { $students ->
    [one] 1 student
   *[other] { $students } students
}. If it is no export, put each student's files in a folder with their name.
namesakes = { $names } share a name, and each counts as a student. If they are one person's, put them in one folder.
hidden-entries = These are hidden, and do not count as students: { $names }.

## The column `reason` of --csv

reason-answers = On one board it prints { $got }, and the answer is { $expected }.
reason-crash = It ended with { $how }.
reason-own-file = Line { $line } opens the file `{ $name }`, and the judge gives the board on standard input.

## The sandbox. Each but the reasons follows the error label.

class-needs-a-sandbox = a class is marked only in a sandbox, and there is none here. { $why } If you trust these programs,
    or this is a spare account or a container, add `--no-sandbox`. One named source runs without it.
no-sandbox-on-windows = Windows has none. You can mark the class in WSL, which has one.
sandbox-failed-its-test = { $system ->
    [linux] It needs Linux 5.13 or later, with Landlock switched on.
   *[other] It failed its own test on this system. You can mark the class on Linux.
}
the-system-said = The first message was: { $words }
tool-fails-in-the-sandbox = `{ $tool }` cannot build and run even a right program in the sandbox, so no verdict is given.
    Put another installation of it first on the PATH, or add `--no-sandbox` if you trust the program.

## Why something was not run. Each can follow the error label.

no-sources = `{ $name }` is empty: there is no student's file, folder or archive in it.
nothing-handed-in = there is no file in it.
no-source-handed-in = there is no source file, only { $files }. Save the code alone, in a file that ends in
    { source-endings }.
only-a-tool-s-sources = its only sources are hidden, or lie among installed packages: { $files }.
code-in-another-form = `{ $name }` may hold a program, but only a `.zip` or a file that ends in { source-endings } is run.
is-a-link = `{ $name }` is a link, which may lead to somebody else's file. Put the file itself in its place.
file-name = `{ $name }`
more-files = and { $count } more
archive-is-damaged = the archive `{ $name }` is damaged, or was cut short.
archive-is-unusual = the archive `{ $name }` has a password, or is packed in an unusual way. Make a plain `.zip` of it.
archive-is-too-large = the archive `{ $name }` unpacks to over { $most } MiB.
archive-is-too-deep = `{ $name }` is an archive inside { $most } others, which is too deep.

## --feedback

feedback-needs-sources = `--feedback` takes source files, a folder or an archive, and no command.
feedback-inside-the-class = `{ $name }` is inside the class's folder, where it would count as a student. Give
    `--feedback` a folder beside it.
feedback-would-replace = `{ $name }` is there already, and is no page of feedback. Give `--feedback` another folder.
feedback-was-edited = `{ $name }` may have been edited since it was written, so it is not replaced. Move or delete it, or
    give `--feedback` another folder.
feedback-has-earlier-pages = These pages are from an earlier marking, and were not written again: { $names }.
feedback-keeps-the-index = `index.html` is from an earlier marking too. It is kept until those pages are gone.
feedback-is-unwritable = cannot write `{ $name }`: { $cause }.
feedback-written = Open `{ $name }`. Each student's page is beside it.

feedback-index = The class's programs
    .advice = A name opens that student's page. Each page is one file with nothing of a classmate's in it, so it can be
        sent as it is.
feedback-title = Feedback for { $name }
feedback-problem = It was checked as a solution of problem { $problem }.
feedback-board = A board that shows it
feedback-test = A test that shows it
feedback-search = Your search on that test
    .words = Your program was watched as it ran. A pop is one take from your queue. This is one of its pops, with the lines that ran.
feedback-step = The first wrong step
    .words = Your program was watched as it ran. A state is where the marbles are, each as (row,column) from 0.
        Your search puts states in its queue, and takes them out.
feedback-other-board = The step shows best on this board.
feedback-marked-line = The marked line is where the step showed. Its cause may be in another line.
feedback-cause = A mistake that fits
feedback-next = What to do next
    .advice = Run your program on the board above, and follow it by hand to where it parts from the right answer. When
        you have mended it, try that board again, and then others of your own.
