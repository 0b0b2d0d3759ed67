### What is said otherwise in the games with one marble.

## The rules

-game = roll
the-game = 게임은 <b>roll</b>입니다. <red>빨간 구슬</red>이 벽에 막히거나 빠질 때까지 구릅니다.
about-tilts = 보드를 <b>기울이면</b> <red>빨간 구슬</red>이 벽에 막히거나 구멍에 빠질 때까지 그 방향으로 굴러갑니다.
about-winning = <red>빨간 구슬</red>이 구멍에 빠지면 성공입니다. 최소 몇 번 { -move }이면 성공하는지 구하는 문제입니다.
about-playing = `left`를 입력해 보세요. 다른 게임은 `help games`에 있습니다.
welcome-goal = 가장 적게 { -move }여서 <red>빨간 구슬</red>을 구멍에 넣으세요. 게임은 <b>{ -game }</b>입니다.
page-goal = { the-game }

## Boards

key-without-a-hole = <red>빨간 구슬</red>은 { $red }에 있습니다. 구멍은 없습니다.
key-in-a-sentence = <red>빨간 구슬</red>은 { $red }, 구멍은 { $hole }에 있습니다.
at-the-start = 아직 { -move }이지 않았습니다. 구슬은 시작 위치에 있습니다.
reset = 구슬을 시작 위치로 되돌렸습니다.
nothing-to-undo = 취소할 것이 없습니다. 구슬이 시작 위치에 있습니다.
not-a-state = `{ $typed }`{ JOSA($typed, "은") } 상태도 방향도 아닙니다. `up` 같은 방향이나 `2,1` 같은 칸을 쓰세요.
no-mistake-on = 켜진 버그가 없습니다. 먼저 `set mistake stack`처럼 하나를 켜세요. 목록은 `mistakes`로 봅니다.
advice-both-roll = 방향만 `{ $command }`처럼 입력하세요.

## The search

because-only-red-fell = <good>{ -won }</good>. <red>빨간 구슬</red>이 구멍에 빠졌습니다.
because-nothing-moved = { -unmoved }. 벽에 막혀 움직이지 못했습니다.
code-red-wins = 빨간 구슬이 빠짐
grid = 방문 기록에 { states }가 있습니다. 상태가 곧 칸이므로 방문 기록도 보드와 같은 모양입니다.
count-is-not-depth = 세 번째 수는 { $count }입니다. { -move }인 횟수라면, 이 탐색에서는 { $depth }입니다.
no-breakpoints = 중단점이 없습니다.
    .hint = `break depth 3`이나 `break seen`처럼 걸어 보세요.

## Mistakes

mistakes-see-one = `mistakes stack`처럼 입력하면 틀린 코드와 고친 코드가 나옵니다.
mistakes-try-one = `set mistake stack`으로 켠 다음 `diverge`로 어디서 틀리는지 보세요.
-cells = row, column

## Help

word-state = <b>상태</b>
    .means = 구슬의 위치. 예: (2,1)
verdict-won =
    .means = <red>빨간 구슬</red>이 빠져서 성공입니다. 탐색이 끝납니다
verdict-unmoved =
    .means = 벽에 막혀 움직이지 못했습니다
command-put =
    .does = 시작 보드의 R행 C열에 벽 `#`, 바닥 `.`, 구멍 `O`, <red>빨간 구슬</red> `R` 중 하나를 놓고 탐색을 처음부터 다시 합니다.
command-break =
    .gist = 중단점 걸기
    .does = 조건에 맞는 단계에서 `continue`와 `rc`가 멈춥니다. `depth 3`, `red 2,1`은 꺼낸 상태, `seen` 같은 판정은 네 방향 중
        하나, `queue 10`은 큐에 10개 이상 남았을 때입니다. `and`로 이을 수 있습니다.
command-visited =
    .gist = 방문한 상태
    .does = 방문 기록 전체를 기록한 순서대로 보여 줍니다. `visited grid`는 보드에 그립니다.

## Questions and worksheets

cue-verdict = won, unmoved, seen, queued 중 하나를 입력하세요. (`hint`, `skip`, `stop`)
verdicts-in-brief = <faint>unmoved: 벽. seen: 이미 방문한 칸. queued: 새 칸.</faint>
hint-stop = 벽에 막히거나 구멍에 빠질 때까지 굴려 보세요.
hint-look-up = { -move }이면 { $state }입니다. 이 칸이 방문 기록에 있나요?
hint-roll = 그 방향에 벽이 있나요? 구멍이 있나요?
sheet-goal = <b>R을 구멍(고리 모양)에 넣는 최소 횟수를 구하세요.</b> { the-game } 칸은 (행,열)로, 경로는 DLU처럼 U(위), D(아래),
    L(왼쪽), R(오른쪽)로 씁니다.
sheet-verdicts = 표의 순서대로 방향마다, 다음 중 처음 들어맞는 판정과 R이 멈춘 칸을 쓰세요.
sheet-won = <b>won</b>: R이 구멍에 빠졌습니다. 탐색이 끝납니다.
sheet-unmoved = <b>unmoved</b>: 벽에 막혀 움직이지 못했습니다.

## A learner's program

passed = <good>통과.</good> { -game } 게임의 { boards }에서 모두 맞았습니다.
feedback-problem = { -game } 게임의 풀이로 채점했습니다.
prints-no-states = 출력에서도 상태를 읽을 수 없습니다. 아래 보드는 { $start }에서 시작하는데, 그 두 수가 들어 있는 줄이
    없습니다.
add-this-line = 탐색이 상태를 꺼내는 곳(큐에서 꺼낸 직후나 재귀 함수의 첫머리)에 행과 열을 출력하는 줄을 하나 넣으세요. 변수 이름은
    내 코드에 맞게 바꾸세요.
numbering = 내 코드는 { $column_first ->
    [yes] 열을 행보다
   *[no] 행을 열보다
} 먼저 쓰고 { $from_one ->
    [yes] 1
   *[no] 0
}부터 셉니다. 아래에서는 칸을 (행,열)로 쓰고 0부터 셉니다.
unwatched-no-search = 지켜보았지만 시작 칸의 행과 열로 시작하는 큐나 재귀 호출을 찾지 못했습니다. 상태를 수 하나나 문자열로 합쳤거나
    보드 하나를 그 자리에서 고쳐 가며 쓰면 지켜볼 수 없습니다. 시작 파일이 아닌 다른 파일에 있는 탐색도 마찬가지입니다.
fault-timeout = <bad>시간 초과입니다.</bad>
    .advice = 제시간에 끝나지 않았습니다. 방문 처리를 빠뜨렸거나 재귀로 모든 경로를 해 보는지 보세요. 트인 보드에는 경로가 너무 많습니다.
## A state goes by its cell, which $id then is. A recursion's calls keep their numbers: see recursion.ftl.

pop-0 = <b>0단계:</b> 아직 꺼낸 것이 없습니다. 큐에는 시작 칸이 있습니다.
pop-from-front = <b>{ $pop }단계:</b> 큐 맨 앞에서 { $id }{ JOSA($id, "을") } 꺼냅니다.
pop-from-back = <b>{ $pop }단계:</b> 큐 맨 뒤에서 { $id }{ JOSA($id, "을") } 꺼냅니다.
their-take-at = <b>{ $pop }단계:</b> <warning>내 코드</warning>가 { $line }번째 줄에서 { $id }{ JOSA($id, "을") } 꺼냅니다.
start-again = 시작 칸을 방문 처리하지 않는 알고리즘이라 시작 칸을 또 넣었습니다.
title-state = <b>{ $id }</b>
title-made = <b>{ direction }</b>
queued-as = { -queued }: { $id }
seen-as = { -seen }: { $id }
put-as = 넣음: { $id }
because-visited = <warning>{ -seen }</warning>. { $state }{ JOSA($state, "은") } 이미 방문한 칸입니다.
state-is = <b>{ $state }</b>의 깊이는 { $depth }입니다.
their-state-is = 내 코드에 상태 <b>{ $state }</b>{ JOSA($state, "이") } 나왔습니다.
meeting-queued = { $pop }단계, { $from }에서 { direction }: <good>{ -queued }</good>
listing-taken = { $pop }단계에서 { $state }{ JOSA($state, "을") } 꺼냈습니다.
their-copies = 같은 칸이 { $times }번 더 나왔습니다.
goes-on-rightly = 내 코드도 { $line }번째 줄에서 그 상태로 나아갑니다.
goes-on-wrongly = <bad>내 코드는 그 대신 { $state }{ JOSA($state, "로") } 나아갑니다</bad>({ $line }번째 줄).
clue-waits = 넣기는 했지만 꺼내기 전에 끝났습니다.
sheet-task = 시작 칸 { $start }{ JOSA($start, "은") } 깊이가 0이고 큐에 들어 있습니다. 줄마다 큐 맨 앞의 칸을 꺼내세요. 부모는 그 칸을 만든
    칸과 방향이고, (1,1) D처럼 씁니다.
sheet-seen-set = <b>seen</b>: 이미 큐에 넣은 적이 있는 칸입니다.
sheet-seen-list = <b>seen</b>: 이미 큐에 넣은 적이 있는 칸입니다. 시작 칸은 기억하지 않으므로 한 번 더 들어갈 수 있습니다.
sheet-queued = <b>queued</b>: 큐 맨 뒤에 넣습니다.
sheet-queued-again = <b>queued</b>: 넣은 적이 있는 칸이라도 큐 맨 뒤에 넣습니다.
