### What is said otherwise of a maze, over walk.ftl: it has a start and a goal, and no marble.

## The rules

the-game = 미로에서는 출발 칸에서 도착 칸까지 한 칸씩 걸어갑니다(<b>walk</b>).
about-tilts = 한 번 <b>움직이면</b> 위, 아래, 왼쪽, 오른쪽으로 한 칸 갑니다. 벽이나 미로 밖으로는 갈 수 없습니다.
about-winning = 도착 칸에 가면 성공입니다. 최소 몇 번 움직이면 되는지 구하는 문제입니다.
welcome-goal = 출발 칸에서 도착 칸까지 가장 짧은 길을 찾으세요.
welcome-left = 한 칸 움직입니다 (up, down, right, Shift+방향키도 됩니다)
piece-name = { $piece ->
    [wall] 벽
    [hole] 도착 칸
    [red] 출발 칸
   *[other] 길
}

## By hand

key-in-a-sentence = 지금 위치는 { $red }, 도착 칸은 { $hole }입니다.
at-the-start = 아직 움직이지 않았습니다. 출발 칸에 있습니다.
reset = 출발 칸으로 돌아왔습니다.
nothing-to-undo = 취소할 것이 없습니다. 출발 칸에 있습니다.
game-over = 이미 도착했습니다. `undo`로 한 번 취소하거나 `reset`으로 다시 시작하세요.
cell-is-wall = { $at }{ JOSA($at, "은") } 벽입니다.
rolls-into-hole = { $from }에서 { $to }{ JOSA($to, "로") } 가서 도착합니다.
rolls-to-wall = { $from }에서 { $to }{ JOSA($to, "로") } 갑니다.
stays-at-wall = 벽이나 가장자리에 막혀 { $from }에 그대로 있습니다.
back-is-not-undo = `back`은 탐색을 한 단계 되돌리는데, 되돌릴 단계가 없어서 출발 칸으로 왔습니다.
    .hint = `undo`는 이동을 한 번 취소하고, `redo`는 이동을 되살립니다.
undo-is-not-back = 탐색은 그대로 { $pop }단계입니다. `undo`는 이동만 취소합니다.
    .hint = 탐색을 되돌리려면 `back`을 입력하세요.

## The search

because-only-red-fell = <good>{ -won }</good>. 도착 칸입니다.
because-nothing-moved = { -unmoved }. 벽이나 가장자리에 막혔습니다.
code-red-wins = next가 도착 칸
wave-hole = 도착 칸
word-state = <b>상태</b>
    .means = 탐색이 닿은 칸. 예: (2,1)
verdict-won =
    .means = 도착 칸에 닿아서 성공입니다. 탐색이 끝납니다
verdict-unmoved =
    .means = 벽이나 가장자리에 막혔습니다
command-put =
    .does = R행 C열에 벽 `#`, 길 `.`, 출발 칸 `S`, 도착 칸 `G` 중 하나를 놓고 탐색을 처음부터 다시 합니다.

## Questions and worksheets

ask-stop = { $id }에서 { direction }{ JOSA(direction, "로") } 움직이면 어느 칸일까요?
cue-cell = 2,1처럼 칸을 입력하세요. (`hint`, `skip`, `stop`)
hint-stop = 한 번에 한 칸만 갑니다.
hint-roll = 그 방향에 벽이나 가장자리가 있나요? 도착 칸이 있나요?
sheet-goal = <b>S에서 G까지 가는 최소 이동 횟수를 구하세요.</b> 미로 안에서 위, 아래, 왼쪽, 오른쪽으로 한 칸씩 갑니다. 칸은 (행,열)로,
    경로는 DLU처럼 U(위), D(아래), L(왼쪽), R(오른쪽)로 씁니다.
sheet-wave = S의 깊이는 0입니다. 그 옆의 빈칸에 1을, 1 옆의 빈칸에 2를 쓰는 식으로 이어 가세요. 한 번 쓴 수는 고치지 않습니다. 가장 큰 수 옆에
    G가 있으면 그 수까지만 다 쓰고 멈춥니다. 답은 그 수에 1을 더한 값입니다. 더 쓸 칸이 없으면 답은 -1입니다. 경로는 G에서 가장 큰 수로, 다시 1 작은
    수로 S까지 거슬러 간 다음 S부터 씁니다.
sheet-verdicts = 표의 순서대로 방향마다, 다음 중 처음 들어맞는 판정과 도달한 칸을 쓰세요.
sheet-won = <b>won</b>: G에 닿았습니다. 탐색이 끝납니다.

## A learner's program

passed = <good>통과.</good> { $problem }번 문제의 { boards }에서 모두 맞았습니다.
feedback-problem = { $problem }번 문제의 풀이로 채점했습니다.
feedback-step = 처음 틀린 곳
    .words = 코드가 실행되는 동안 지켜보았습니다. 상태는 칸이고, 0부터 센 (행,열)로 씁니다. 탐색은 상태를 큐에 넣고 꺼냅니다.
about-the-input = 코드는 `N M` 한 줄과, 숫자 M개가 붙어 있는 줄 N개를 읽습니다. `1`은 길, `0`은 벽입니다. 첫 칸에서 마지막 칸까지 가장 짧은 길의
    칸 수를, 그 두 칸까지 세어 출력합니다.
one-marble-input = 미로에는 바깥 벽이 없습니다.
other-problem = 답이 모두 이동 횟수입니다. 이 문제는 출발 칸과 도착 칸까지 칸을 세므로 답이 1 더 큽니다.
step-correct-tilt-wins = 규칙대로라면 { direction }{ JOSA(direction, "로") } 가면 도착합니다.
wrong-roll-in-a-wall = 그 칸은 벽입니다.
wrong-roll-over-the-hole = 도착 칸을 지나쳤습니다.
clue-after-a-fall = 이미 도착한 뒤였습니다.
