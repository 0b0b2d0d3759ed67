### Why something was refused. Each follows the label, and perhaps a place.

error-label = <bad>오류:</bad>
interrupted = Ctrl-C로 중단했습니다.
not-utf8 = 이 줄은 UTF-8 텍스트가 아닙니다. 편집기에서 파일을 UTF-8로 저장하세요.
would-lose-text = `{ $name }` 파일의 제목과 설명은 UTF-8 텍스트가 아니어서 덮어쓰면 사라집니다. 다른 이름으로 저장하세요.

## Advice that follows an error

did-you-mean = `{ $name }`{ JOSA($name, "을") } 입력하려고 했나요?
choose-from = { $names } 중에서 고르세요.
see-help = 명령 목록은 `help`로 보세요.
see-puzzles = 내장 퍼즐 목록은 `puzzles`로 보세요.
sound-board = { $number }번 보드는 읽을 수 있습니다: `load { $file } { $number }`.
wall-is-no-comment = `#`은 벽입니다. 주석은 `//`로 시작합니다.

## Reading a board

no-board = 보드를 찾지 못했습니다. 보드는 `N M` 한 줄 다음에 `# . O R B`로 된 M칸짜리 줄이 N개 오고, 가장자리는 모두 벽입니다. 미로는
    `0`과 `1`로 쓰거나, `#`과 `.`에 `S`와 `G`를 넣어 씁니다.
side-by-side = 보드가 옆으로 나란히 놓여 있습니다. 위아래로 놓아 주세요.
stray-space = 공백은 칸에 쓸 수 없습니다. 칸은 `# . O R B` 중 하나입니다.
stray-symbol = '{ $symbol }' 문자는 칸에 쓸 수 없습니다. 칸은 `# . O R B` 중 하나입니다.
stray-character = { $code } 문자는 칸에 쓸 수 없습니다. 칸은 `# . O R B` 중 하나입니다.
row-width = 보드의 너비는 { $expected }칸인데 이 행은 { $found }칸입니다.
size-line-rows = 크기는 { $said }행이라고 적혀 있는데 보드는 { $found }행입니다.
size-line-columns = 크기는 { $said }열이라고 적혀 있는데 각 행은 { $found }칸입니다.
board-too-large = 보드의 한 변은 { $most }칸까지인데 이 보드는 { $side }칸입니다.
board-too-small = { $rows }x{ $columns } 보드는 너무 작습니다. 벽 안쪽에 칸이 { $pieces }개 이상 있어야 합니다.
open-border = 테두리가 { $at }에서 뚫려 있습니다. 가장자리는 모두 벽(#)이어야 합니다.
second-piece = { $at }에 { piece }이 또 있습니다. 이미 { $first }에 하나 있습니다.
missing-piece = 이 보드에는 { piece }이 없습니다. { $symbol }{ JOSA($symbol, "이") } 하나 있어야 합니다.
missing-blue = 이 보드에는 <blue>파란 구슬</blue>이 없습니다. B가 하나 있어야 합니다. 구슬 하나로 하는 게임이라면 `--game walk`나
    `--game roll`을 붙이세요. 프롬프트에서는 먼저 `set game walk`를 입력하세요.
other-numbers = 이 수들은 보드가 아닙니다. 미로는 `0`과 `1`로만 된 줄입니다. 다른 문제의 입력이라면 `watch`로 내 코드를 한 단계씩 볼 수
    있습니다. `marbles watch solution.py input.txt`처럼 실행하세요.
maze-stray = { $symbol }{ JOSA($symbol, "은") } 이 미로의 칸이 아닙니다. { $form ->
    [dots] 칸은 `#`, `.`, 출발, 도착 중 하나입니다.
   *[other] 칸은 `0`이나 `1`입니다.
}
maze-corners-differ = 첫 칸과 마지막 칸의 숫자가 달라서 어느 숫자가 길인지 알 수 없습니다. 첫 칸에서 마지막 칸으로 가므로 둘 다 길이어야 합니다.
maze-empty-line = 이 줄 위에 빈 줄이 있습니다. 미로가 하나라면 빈 줄을 지우고, 둘이라면 각각 크기 줄 `N M`을 붙이세요.
maze-missing = { $piece ->
    [red] 미로에 출발 칸이 없습니다. `S`나 `A`가 하나 있어야 합니다.
   *[other] 미로에 도착 칸이 없습니다. `G`, `E`, `B` 중 하나가 있어야 합니다.
}
maze-second = { $piece ->
    [red] 출발 칸이 둘입니다. 이미 { $first }에 있습니다.
   *[other] 도착 칸이 둘입니다. 이미 { $first }에 있습니다.
}
maze-size = 미로의 한 변은 2칸에서 { $most }칸까지인데 이 미로는 { $rows }x{ $columns }입니다.
maze-is-walked = 미로는 walk 게임에서만 쓸 수 있습니다.

## Cells

cell-outside = { $at }{ JOSA($at, "은") } { $size } 보드 밖입니다. 마지막 칸은 { $last }입니다.
cell-on-border = { $at }{ JOSA($at, "은") } 테두리입니다. 테두리는 벽으로 두어야 합니다.
cell-taken = `put`은 시작 보드를 고치는데, 시작 보드의 { $at }에는 { piece }이 있습니다.
    먼저 `put { $symbol } ROW,COLUMN`으로 옮기세요.
cell-is-an-end = { $piece ->
    [red] { $at }에는 출발 칸이 있습니다. 먼저 `put S ROW,COLUMN`으로 옮기세요.
   *[other] { $at }에는 도착 칸이 있습니다. 먼저 `put G ROW,COLUMN`으로 옮기세요.
}
cell-is-wall = { $at }{ JOSA($at, "은") } 벽이라 구슬이 있을 수 없습니다.

## Files. A $cause is a sentence of system.ftl.

no-such-source = 이름이 `{ $name }`인 파일이나 퍼즐이 없습니다.
no-such-board = { $name }에는 보드가 { $count }개뿐이라 { $number }번 보드는 없습니다.
no-such-file = `{ $name }` 파일이 없습니다.
file-is-folder = `{ $name }`{ JOSA($name, "은") } 파일이 아니라 폴더입니다.
file-too-large = `{ $name }`{ JOSA($name, "은") } 크기 제한인 { $most } MiB를 넘습니다.
input-in-use = 표준 입력은 명령을 받는 데 쓰고 있습니다. 명령 없이 보드만 붙여 넣으세요.
cannot-read = `{ $name }`{ JOSA($name, "을") } 읽을 수 없습니다. { $cause }.
cannot-write = `{ $name }`에 쓸 수 없습니다. { $cause }.
file-exists = `{ $name }`{ JOSA($name, "이") } 이미 있어서 그대로 두었습니다. 덮어쓰려면 `--force`를 붙이세요.
file-has-other-boards = `{ $name }`에 { boards }가 들어 있어서 그대로 두었습니다.
    `--force`로 덮어쓰면 이 보드만 남게 됩니다. 다른 이름을 쓰세요.
file-not-ordinary = `{ $name }`에 쓸 수 없습니다. 일반 파일이 아닙니다.
file-read-only = `{ $name }`에 쓸 수 없습니다. 읽기 전용입니다.
no-such-folder = `{ $name }`에 쓸 수 없습니다. 그 폴더가 없습니다.
broken-link = `{ $name }`에 쓸 수 없습니다. 없는 파일을 가리키는 링크입니다.
saved-by-a-link = 링크가 `{ $name }` 파일을 내려받으려 했지만 링크에는 허용되지 않습니다. 필요하면 명령을 직접 입력하세요.
name-is-forbidden = `{ $name }`에 쓸 수 없습니다. Windows에서는 이름에 { $symbols } 기호를 넣거나, 이름을 마침표나 공백으로 끝내거나, CON 같은 장치 이름을 쓸 수 없습니다.
sources-itself = `{ $name }`{ JOSA($name, "은") } 이미 실행 중입니다. 스크립트가 자기 자신을 실행하면 끝나지 않습니다.

## Reading a command

no-such-command = `{ $word }`{ JOSA($word, "은") } 없는 명령입니다.
ambiguous-command = `{ $word }`만으로는 어느 명령인지 알 수 없습니다. { $commands }일 수 있습니다.
only-numbers = 숫자만으로는 명령이 되지 않습니다. `put R 1,3`은 구슬을 옮기고, `why 2,1 2,2`는 상태를 설명하고,
    `goto 4`는 그 단계로 갑니다. 보드의 크기라면 행과 열이 3 이상이어야 합니다.
not-an-option = `{ $typed }`{ JOSA($typed, "은") } 없는 옵션이라 저장하지 않았습니다. 옵션은 `--force`뿐입니다.
    이름의 일부라면 이름을 큰따옴표로 감싸세요.
takes-nothing = 이 명령 뒤에는 아무것도 쓰지 않는데 `{ $typed }`{ JOSA($typed, "이") } 있습니다.
only-here = `restart` 뒤에는 `here`만 쓸 수 있습니다. `{ $typed }`{ JOSA($typed, "은") } 쓸 수 없습니다.
only-all = `solve` 뒤에는 `all`만 쓸 수 있습니다. `{ $typed }`{ JOSA($typed, "은") } 쓸 수 없습니다.
only-picture = 이 명령 뒤에는 `{ $word }` 또는 `{ $word } all`만 쓸 수 있습니다.
    `{ $typed }`{ JOSA($typed, "은") } 쓸 수 없습니다.
and-missing = `{ $before }`{ JOSA($before, "과") } `{ $after }` 사이에 `and`가 빠졌습니다.
huge-number = `{ $typed }`{ JOSA($typed, "은") } 너무 큰 수입니다.
quiz-too-long = 퀴즈는 { $most }문제까지라서 { $asked }문제는 낼 수 없습니다.

needs-algorithm = 알고리즘이 빠졌습니다.
needs-cell = 칸이 빠졌습니다.
needs-condition = `and`의 앞이나 뒤에 조건이 빠졌습니다.
needs-direction = 방향이 빠졌습니다.
needs-game = 게임이 빠졌습니다: walk, roll, marbles.
needs-limit = 횟수 제한이 빠졌습니다.
needs-maximum = 상태의 개수가 빠졌습니다.
needs-mistake = 버그의 이름이 빠졌습니다.
needs-name = 이름이 빠졌습니다.
needs-number = 숫자가 빠졌습니다.
needs-order = 순서가 빠졌습니다.
needs-piece = 무엇을 놓을지가 빠졌습니다.
needs-problem = 문제 번호가 빠졌습니다.
needs-size = 크기가 빠졌습니다.
needs-state = 방향이나 상태가 빠졌습니다.

unknown-algorithm = `{ $typed }`{ JOSA($typed, "은") } 없는 알고리즘입니다.
not-a-cell = `{ $typed }`{ JOSA($typed, "은") } 칸이 아닙니다. 2,1처럼 행, 열 순서로 쓰세요.
unknown-condition = `{ $typed }`{ JOSA($typed, "은") } 없는 조건입니다.
not-a-direction = `{ $typed }`{ JOSA($typed, "은") } 방향이 아닙니다. up, down, left, right 또는 u, d, l,
    r 중 하나를 쓰세요.
unknown-game = `{ $typed }`{ JOSA($typed, "은") } 없는 게임입니다.
not-a-limit = `{ $typed }`{ JOSA($typed, "은") } 횟수 제한으로 쓸 수 없습니다.
    1부터 { $most }까지의 수나 `none`을 쓰세요.
not-a-maximum = `{ $typed }`{ JOSA($typed, "은") } 상태의 개수로 쓸 수 없습니다. 1부터 { $most }까지의 수를 쓰세요.
unknown-mistake = `{ $typed }`{ JOSA($typed, "은") } 버그 목록에 없습니다.
not-a-number = `{ $typed }`{ JOSA($typed, "은") } { $least } 이상의 정수가 아닙니다.
not-an-order = `{ $typed }`{ JOSA($typed, "은") } 순서로 쓸 수 없습니다. DURL처럼 U, D, L, R을 한 번씩 쓰세요.
not-a-piece = `{ $typed }`{ JOSA($typed, "은") } 보드에 놓을 수 없습니다. `# . O R B` 중에서 고르세요.
unknown-problem = `{ $typed }`{ JOSA($typed, "은") } 지원하는 문제 번호가 아닙니다.
unknown-setting = `{ $typed }`{ JOSA($typed, "은") } 없는 설정입니다.
not-a-size = `{ $typed }`{ JOSA($typed, "은") } 크기가 아닙니다. 7x7처럼 행, 열 순서로 쓰세요.
not-a-state = `{ $typed }`{ JOSA($typed, "은") } 상태도 방향도 아닙니다. `up` 같은 방향이나 상태 번호를 쓰거나,
    빨간 구슬의 칸과 파란 구슬의 칸을 차례로 쓰세요.
unknown-verdict = `{ $typed }`{ JOSA($typed, "은") } 없는 판정입니다.

## Running a command

game-over = 구슬이 빠져서 게임이 끝났습니다. `undo`로 취소하거나 `reset`으로 처음부터 다시 하세요.
marbles-overlap = 두 구슬이 한 칸에 겹쳐 있습니다. 실제 보드에서는 있을 수 없는 일입니다. `undo`로 취소하세요.
nothing-to-undo = 취소할 { -move }이기가 없습니다. 구슬이 시작 위치에 있습니다.
no-edit-to-undo = 이 보드에는 되돌릴 수정이 없습니다.
nothing-to-redo = 다시 할 { -move }이기가 없습니다. `redo`는 `undo` 다음에 씁니다.
hint-stopped = 답을 찾기 전에 상태가 { $most }개에 이르러 탐색을 중단했습니다. `set max-states N`으로 늘릴 수 있습니다.
no-such-breakpoint = 중단점 { $number }{ JOSA($number, "은") } 없습니다. 목록은 `break`로 보세요.
no-such-state = 상태 { $number }{ JOSA($number, "은") } 아직 없습니다. 지금까지 나온 상태는 1부터 { $last }까지입니다.
no-pop-yet = 아직 어느 방향으로도 { -move }여 보지 않았습니다. `step`으로 첫 단계를 실행하거나 `peek`으로 네 방향을 미리 보세요.
no-such-slide = 슬라이드 `{ $typed }`{ JOSA($typed, "은") } 없습니다.
no-notes = 이 슬라이드에는 메모가 없습니다. `note:`로 시작하는 주석이 메모가 됩니다.
nothing-to-reload = 파일에서 읽은 발표 자료가 아니라서 다시 읽을 수 없습니다.
no-pause = `{ $file }`에는 명령만 있고 `pause`가 없어서 슬라이드가 나뉘지 않습니다. 슬라이드가 끝나는 곳마다 한 줄에
    `pause`를 쓰세요.
is-a-talk = `{ $file }`{ JOSA($file, "은") } 보드가 아니라 발표 자료입니다.
    `marbles present { $file }`{ JOSA($file, "로") } 발표하거나,
    프롬프트에서 `source { $file }`{ JOSA($file, "로") } 실행하세요.
is-a-recording = `{ $file }`{ JOSA($file, "은") } 보드가 아니라 프로그램의 실행 기록입니다. `marbles { $file }`{ JOSA($file, "로") } 한 단계씩 보세요.
no-program = 열려 있는 프로그램이 없습니다. `quit`으로 나간 뒤 `marbles { $command } solution.py`를 실행하세요.
not-seen = 내 코드에서 본 것만으로는 이 화면을 보여 줄 수 없습니다. `set defaults`를 입력하면
    이 보드에서 기본 BFS를 보고, `debug`를 입력하면 내 탐색으로 돌아옵니다.
not-in-play = 내 코드의 지금 상태 { $state }에서는 규칙대로 { -move }일 수 없습니다. `reset`으로 시작 위치로 돌아가세요.
no-mistake-on = 켜진 버그가 없습니다. 먼저 `set mistake red-first`처럼 하나를 켜세요. 목록은 `mistakes`로 봅니다.
mistakes-conflict = `{ $on }`{ JOSA($on, "과") } `{ $added }`{ JOSA($added, "은") } 프로그램의 같은 부분을 바꾸므로 함께
    켤 수 없습니다.
mistake-needs-two-marbles = `{ $mistake }` 버그는 구슬이 둘일 때만 켤 수 있는데 { $game } 게임에는 하나뿐입니다. 프롬프트에서 켠 것이라면 `set mistake none`으로 끄세요.
recursion-needs-a-limit = backtracking은 횟수 제한이 없으면 끝나지 않습니다. 먼저 `set limit 10`이나 `--limit 10` 옵션으로 제한을
    두세요.
recursion-ignores-the-limit = `{ $mistake }` 버그가 켜져 있으면 backtracking이 끝나지 않습니다.
needs-two-marbles = 구슬이 둘일 때만 쓸 수 있는데 이 게임에는 하나뿐입니다. `load intro`에는 둘이 있습니다.
board-has-one-marble = marbles 게임에는 구슬이 하나 더 필요합니다. `put B ROW,COLUMN`으로 놓거나 `load intro`를 입력하세요.
half-a-state = 여기서는 상태가 두 칸입니다. `why 2,1 2,2`처럼 빨간 구슬의 칸과 파란 구슬의 칸을 차례로 쓰세요.
needs-a-queue = 큐에 관한 명령인데 backtracking에는 큐가 없습니다. 호출은 `step`과 `substep`으로 따라가고, 큐를 쓰려면
    `set algorithm textbook`을 입력하세요.
no-such-lesson = 레슨 { $number }{ JOSA($number, "은") } 없습니다. 목록은 `lesson`으로 보세요.
nothing-waiting = 진행 중인 레슨, 퀴즈, 스크립트가 없습니다. 다음 단계는 `step`, 종료는 `quit`입니다.
nothing-to-predict = 이 탐색에는 문제로 낼 단계가 없습니다.
