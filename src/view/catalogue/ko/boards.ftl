### Boards, and tilting them by hand.

## The first screen

welcome = <b>marbles</b>는 너비 우선 탐색(BFS)을 한 단계씩 보여 줍니다.
welcome-goal = 보드를 기울여 <red>빨간 구슬</red>을 구멍에 넣으세요. <blue>파란 구슬</blue>이 빠지면 실패입니다.
welcome-choose = 다음 중 하나를 입력하고 Enter를 누르세요.
welcome-left = 보드를 기울입니다 (up, down, right, Shift+방향키도 됩니다)
welcome-step = 탐색을 한 단계 진행합니다
welcome-room = 더 쉬운 것부터: 구슬 하나가 한 칸씩 갑니다
welcome-lesson = 처음부터 차근차근 배웁니다
welcome-resume = 이어서 배웁니다 (레슨 { $number }: { $title })
welcome-predict = 레슨을 모두 마쳤습니다. 이 보드로 퀴즈를 풀어 보세요
welcome-help = 명령 목록은 `help`로 봅니다. 내 보드를 쓰려면 여기에 붙여 넣으세요.

## Loading, editing and saving

your-board = 내 보드
new-board = 새 보드
board-titled = <b>{ $name }: { $title }</b> ({ $size })
board-untitled = <b>{ $name }</b> ({ $size })
which-board = 보드 { $count }개 중 { $number }번입니다.
next-board = 다음 보드를 불러오려면 `load { $file } { $number }`{ JOSA($number, "을") } 입력하세요.
others-damaged = { $count ->
    [1] <warning>{ $number }번 보드가 잘못되어 있습니다.</warning>
   *[other] <warning>보드 { $count }개가 잘못되어 있습니다. 첫 번째는 { $number }번입니다.</warning>
}
    .hint = 어디인지는 `load { $file } { $number }`{ JOSA($number, "로") } 확인하세요.
board-of-a-talk = 발표 자료에 든 보드입니다.
    .hint = 전체를 보려면 `marbles present { $file }`{ JOSA($file, "을") } 실행하세요.
title-not-utf8 = <warning>{ $place }: 이 줄은 UTF-8 텍스트가 아니어서</warning> 보드의 제목과 설명을 뺐습니다. 편집기에서 파일을 UTF-8로 저장하세요.
comment-not-utf8 = <warning>{ $place }: 이 주석은 UTF-8 텍스트가 아니어서</warning> 뺐습니다. 편집기에서 파일을 UTF-8로 저장하세요.
no-hole = 구멍이 없어서 성공할 수 없습니다.
    .hint = `put O ROW,COLUMN`으로 구멍을 놓으세요.
new-board-advice = `put`으로 고치세요. `put # 2,2`는 벽을 놓고, `put R 1,3`은 <red>빨간 구슬</red>을 옮깁니다.
breakpoints-dropped = 이전 보드의 중단점 { $count }개를 지웠습니다.
put = { $at }에 { $piece }{ JOSA($piece, "을") } 놓았습니다.
start-moved = 이제 지금 위치가 시작 위치입니다.
edit-undone = 마지막 수정을 되돌렸습니다.
search-restarts = 탐색을 처음부터 다시 합니다.
the-game = 게임은 <b>marbles</b>입니다. 기울이면 두 구슬이 함께 구릅니다.
maze-floor = { $form ->
    [ones] 첫 칸과 마지막 칸이 1이므로 1이 길이고 0이 벽입니다.
    [zeros] 첫 칸과 마지막 칸이 0이므로 0이 길이고 1이 벽입니다.
   *[dots] { "" }
}
saved-script = 지금까지 한 일을 모두 저장했습니다.
    .hint = `source { $file }`{ JOSA($file, "로") } 다시 실행할 수 있습니다.
saved-board = 시작 보드를 저장했습니다.
    .hint = `load { $file }`{ JOSA($file, "로") } 불러올 수 있습니다.
saved-as-text = <warning>.{ $kind } 형식이 아니라 일반 텍스트입니다.</warning>
    .hint = 탐색을 그림으로 저장하려면 종료한 뒤 `marbles trace BOARD --format svg`를 실행하세요.

theme-searches = <b>수업에 쓰기 좋은 탐색</b>
theme-one-marble = <b>구슬 하나: 첫 탐색</b>
theme-tilts = <b>기울이기</b>
theme-hole = <b>구멍</b>
theme-limit = <b>횟수 제한과 어려운 보드</b>
puzzles-advice = `load blocker`처럼 `load` 뒤에 이름을 입력하세요.

## Beside and under a board

key-marble = { marble } { $at }
key-fallen = { marble }, 구멍에 빠짐
key-hole = 구멍 { $at }
key-start = 출발 { $at }
key-goal = 도착 { $at }
key-walker = 지금 위치 { $at }
key-no-hole = <faint>구멍이 없습니다.</faint>
key-without-a-hole = <red>빨간 구슬</red>은 { $red }, <blue>파란 구슬</blue>은 { $blue }에 있습니다. 구멍은 없습니다.
key-wall = 벽
key-cell = <faint>칸은 (행,열)로 씁니다.</faint>
key-in-a-sentence = <red>빨간 구슬</red>은 { $red_fell ->
    [yes] 구멍 속
   *[no] { $red }
}, <blue>파란 구슬</blue>은 { $blue_fell ->
    [yes] 구멍 속
   *[no] { $blue }
}, 구멍은 { $hole }에 있습니다.
key-overlap = 표시는 두 구슬이 한 칸에 겹쳤다는 뜻입니다.
part-of-board = <faint>{ $size } 보드의 일부: { $rows }행, { $columns }열.</faint>
rows-of-board = <faint>{ $size } 보드의 일부: { $rows }행.</faint>
columns-of-board = <faint>{ $size } 보드의 일부: { $columns }열.</faint>

## Over a board. There is room for 14 columns.

title-before = <b>이전</b>
title-now = <b>지금</b>
title-direction = <b>{ direction }</b>
title-nth-tilt = <b>{ $number }. { direction }</b>
title-first-marble = <b>1.</b> { marble }
title-second-marble = <b>2.</b> { marble }

## One tilt

tilt = <b>{ direction }{ JOSA(direction, "로") } { -move }입니다.</b>
nothing-moves = 아무것도 움직이지 않습니다.
first-is-ahead = 더 { direction }에 있는 { marble }이 먼저입니다({ axis } { $ahead } { $sign } { $behind }).
first-in-a-tie = 둘 다 { $ahead }{ axis }이라 순서는 상관없습니다. { marble }부터 굴립니다.
first-by-mistake = { other-marble }이 더 { direction }에 있지만 버그로 { marble }이 먼저 움직입니다.
rolls-into-hole = { marble }은 { $from }에서 { $to }까지 굴러가 구멍에 빠집니다.
rolls-to-wall = { marble }은 { $from }에서 { $to }까지 굴러가 벽에 막혀 멈춥니다.
rolls-to-marble = { marble }은 { $from }에서 { $to }까지 굴러가 { other-marble }에 막혀 멈춥니다.
rolls-to-plug = { marble }은 { $from }에서 { $to }까지 굴러가 구멍을 막은 { other-marble }에 걸려
    멈춥니다.
stays-at-wall = { marble }은 벽에 막혀 { $from }에 그대로 있습니다.
stays-at-marble = { marble }은 { other-marble }에 막혀 { $from }에 그대로 있습니다.
stays-at-plug = { marble }은 구멍을 막은 { other-marble }에 걸려 { $from }에 그대로 있습니다.
peek = 네 방향으로 { -move }인 결과를 미리 봅니다. 실제로 { -move }이지는 않습니다.

## The path

tilt-word = { $path } 순서로 { -move }입니다.
tilts-left-out = 기울여도 구슬이 움직이지 않은 경우({ tilts })는 경로에서 뺐습니다.
not-played = 게임이 끝나서 남은 { $path }{ JOSA($path, "은") } { -move }이지 않았습니다.
path = 경로: { $path } ({ tilts } { -move }임).
path-unchanged = 경로에는 적지 않습니다.
no-tilts = 아직 { -move }이지 않았습니다.
at-the-start = 아직 { -move }이지 않았습니다. 구슬은 시작 위치에 있습니다.
winning-path = 탐색이 찾은 경로: <b>{ $path }</b> ({ tilts }).
undone = { direction }{ JOSA(direction, "로") } { -move }인 것을 취소했습니다.
reset = 구슬을 시작 위치로 되돌렸습니다.
strip-left-out = 중간의 { tilts }는 생략했습니다.
see-path = 전부 보려면 `path`를 입력하세요.

has-won = 성공했습니다.
has-lost = 실패했습니다.
you-win = <good>성공!</good> { tilts } 만에 넣었습니다: { $path }.
moves-and-cells = 이동은 { tilts }이고, 2178번 문제처럼 출발 칸과 도착 칸까지 세면 { $cells }칸입니다.
win-is-false = 하지만 <blue>파란 구슬</blue>도 빠졌으므로 원래 규칙으로는 실패입니다.
win-is-late = 하지만 횟수 제한 { $limit }회를 넘겼습니다.
you-lose = <bad>실패:</bad> <blue>파란 구슬</blue>이 빠졌습니다.
    .hint = `undo`로 취소할 수 있습니다.
you-lose-both = <bad>실패:</bad> <red>빨간 구슬</red>과 함께 <blue>파란 구슬</blue>도 빠졌습니다.

## hint and solve

hint = <b>{ direction }</b>{ JOSA(direction, "로") } { -move }여 보세요.
hint-is-late = 여기서는 최단 경로로 가도 횟수 제한을 넘깁니다.
solution = 여기서부터 최단 경로는 { tilts }입니다: <b>{ $path }</b>.
solution-is-late = 모두 합치면 { $total }회라서 횟수 제한 { $limit }회를 넘깁니다.
see-solve-all = 전부 보려면 `solve all`을 입력하세요.
see-solve-from-the-start = 처음부터의 경로는 `reset` 다음에 `solve`로 봅니다.
no-path-wins = 이 보드는 아무리 { -move }여도 성공할 수 없습니다.
no-path-wins-from-here = 여기서는 성공할 수 없습니다.
    .hint = `undo`로 취소하거나 `reset`으로 처음부터 다시 하세요.

## order

order-first = <b>{ direction }{ JOSA(direction, "로") } 기울이면</b> { marble }이 먼저 움직입니다.
order-tie = <b>{ direction }{ JOSA(direction, "로") } 기울이면</b> 두 구슬이 나란합니다.
    순서는 상관없어 <blue>파란 구슬</blue>부터 굴립니다.
who-is-first = { $first ->
    [red] <red>빨강</red> 먼저
    [blue] <blue>파랑</blue> 먼저
   *[tie] 같음
}
way-coordinates = <b>좌표 비교</b>
by-coordinates = { $direction ->
    [up] 행이 작은 쪽이 먼저입니다.
    [down] 행이 큰 쪽이 먼저입니다.
    [left] 열이 작은 쪽이 먼저입니다.
   *[right] 열이 큰 쪽이 먼저입니다.
} <red>빨강</red> { $red }, <blue>파랑</blue> { $blue }: { who-is-first }.
way-dot-product = <b>내적</b>
dot-product-rule = { direction }{ JOSA(direction, "은") } ({ $rows },{ $columns })입니다.
    행*{ $down } + 열*{ $across }{ JOSA($across, "이") } 큰 쪽이 먼저입니다.
by-dot-product = <red>빨강</red> { $red }, <blue>파랑</blue> { $blue }: { who-is-first }.
way-push-back = <b>뒤로 보내기</b>
pushed-back = 따로 굴리면 둘 다 { $shared }에 멈춥니다. <red>빨강</red>은 { $red }칸,
    <blue>파랑</blue>은 { $blue }칸 굴렀으니 더 많이 구른 { marble }을 { $back }{ JOSA($back, "로") } 보냅니다.
both-fall-alone = 따로 굴리면 둘 다 빠집니다. 구멍에서는 뒤로 보내지 않습니다.
apart-alone = 따로 굴린 결과는 { $ends }입니다. 겹치지 않으니 뒤로 보내지 않습니다.
title-order = <b>{ tape-marble } 먼저</b>
title-right-order = <b>{ tape-marble } 먼저: 맞음</b>
title-wrong-order = <b>{ tape-marble } 먼저: 틀림</b>
order-matters = 순서가 틀리면 아직 구르지 않은 { marble }에 { other-marble }이 막혀 버립니다.
order-in-lanes = { $direction ->
    [up] 두 구슬이 서로 다른 열에서 구르므로 여기서는 순서가 상관없습니다.
    [down] 두 구슬이 서로 다른 열에서 구르므로 여기서는 순서가 상관없습니다.
   *[other] 두 구슬이 서로 다른 행에서 구르므로 여기서는 순서가 상관없습니다.
}
order-is-moot = 여기서는 어느 순서로 굴려도 결과가 같습니다.
