### `debug`: a learner's own search. It states only what the runs showed.

## The line that the learner adds

prints-no-states = 프로그램의 출력에서 상태를 읽을 수 없습니다. 이 보드는 { $start }에서 시작하는데,
    그 네 수가 든 줄이 없습니다.
misreads-the-start = 이 보드는 { $start }에서 시작하는데, 프로그램이 처음 출력한 상태는 `{ $line }`입니다.
add-this-line = 탐색이 상태를 꺼내는 곳(pop 바로 뒤나 재귀 함수의 첫머리)에 두 구슬의 행과 열, 네 수를 출력하는 줄을
    하나 넣으세요. 변수 이름은 내 코드에 맞게 바꾸세요. 표준 에러는 백준 채점에 영향을 주지 않습니다.
layout-learned = 내 프로그램은 상태를 `{ $example }`처럼 출력합니다({ $blue_first ->
    [yes] <blue>파란 구슬</blue> 먼저
   *[no] <red>빨간 구슬</red> 먼저
}, { $column_first ->
    [yes] 열 다음에 행
   *[no] 행 다음에 열
}, { $from_one ->
    [yes] 1부터
   *[no] 0부터
}). 아래에서는 칸을 0부터 센 (행,열)로 씁니다.

## The outcome

debug-wrong-answer = <bad>틀렸습니다.</bad> 내 프로그램은 <bad>{ $got }</bad>{ JOSA($got, "을") } 출력하지만 정답은
    <good>{ $expected }</good>입니다.
still-taking-states = 끝까지 상태를 꺼내고 있었습니다. 방문 배열과 횟수 제한을 살펴보세요.
    출력에도 시간이 걸리니 `--timeout SECONDS`로 시간을 늘려 볼 수도 있습니다.
pops-beside-the-textbook = 아래 보드에서 내 프로그램은 { states }를, 기본 BFS는 { $textbook }개를 꺼냅니다.
took-no-state = 이 보드에서는 상태를 하나도 꺼내지 않았습니다.
last-states = 마지막으로 꺼낸 상태들:
no-step-found = 어느 한 단계만으로는 설명되지 않습니다. 마지막에 꺼낸 상태는 다음과 같습니다.
wrong-word-for-no-win = 성공할 수 없다는 판단은 맞지만, 그럴 때는 { $no_win }{ JOSA($no_win, "을") } 출력해야 합니다.
    마지막에 꺼낸 상태는 다음과 같습니다.
debug-cue = `step`, `back`, `map`, `why up`으로 내 탐색을 살펴보세요. `diverge`는 여기로 돌아오고,
    `debug`는 고친 프로그램을 다시 실행합니다. 나가려면 `quit`.
debug-cue-without-states = 프로그램을 고친 뒤 `debug`로 다시 실행하세요.

## The step

step-wrong-state = { $state }에서 { direction }{ JOSA(direction, "로") } 기울인 결과는 { $right }입니다.
    그런데 내 프로그램은 { $yours }{ JOSA($yours, "을") } 꺼냈습니다.
step-impossible-state = 내 프로그램은 { $yours }{ JOSA($yours, "을") } 꺼냈는데,
    앞의 어느 상태를 기울여도 나오지 않는 상태입니다.
step-missing-state = 내 프로그램은 { $state }{ JOSA($state, "을") } 꺼냈습니다. 거기서
    { direction }{ JOSA(direction, "로") } 기울이면 최단 경로 위의 { $right }{ JOSA($right, "이") } 되는데,
    이 상태는 끝내 꺼내지 않았습니다.
step-missed-win = 내 프로그램은 { $state }{ JOSA($state, "을") } 꺼냈습니다. 거기서
    { direction }{ JOSA(direction, "로") } 기울이면 시작부터 { tilts } 만에 성공합니다.
    그런데 { $got }{ JOSA($got, "을") } 출력했습니다.
step-false-win = 내 프로그램은 { $state }에서 성공했다고 보았지만, 거기서는 어느 쪽으로 기울여도 성공하지 못합니다.
step-out-of-order = 내 프로그램은 짧은 경로를 다 보기 전에 깊이 들어가서 { $got }번짜리 경로를 먼저 찾았습니다.
    { $state }에서 { direction }{ JOSA(direction, "로") } 기울이면 모두 { tilts } 만에 성공할 수 있습니다.
step-past-limit = 내 프로그램은 { $state }에서 성공하는 경로를 찾았지만, 횟수 제한 { $limit }번을 넘기는 경로입니다.
step-miscount = 최단 경로는 제대로 찾았습니다(마지막은 { $state }에서 { direction }). 그런데
    { $got }{ JOSA($got, "을") } 출력했습니다.

# Over a board. There is room for 14 columns.
title-it-took = <b>꺼낸 상태</b>
title-start = <b>시작 상태</b>
title-correct-tilt = <good>{ direction }(올바름)</good>
title-yours = <bad>내 프로그램</bad>
title-look-alike = <b>이것도 꺼냄</b>

flaw-swapped = 두 구슬이 서로 바뀌었습니다.
flaw-overlap = 뒤의 구슬은 앞의 구슬에 막혀야 하는데 두 구슬이 한 칸에 겹쳤습니다.
flaw-in-a-wall = { marble }이 벽 속에 있습니다.
flaw-over-the-hole = { marble }이 구멍을 그냥 지나쳤습니다.
flaw-moved-too-soon = { other-marble }이 먼저 굴러가야 하는데, 그 전에 { marble }이 거기에 막혔습니다.
flaw-before-a-start = { marble }이 구슬의 시작 칸 앞에서 멈췄습니다.
flaw-before-the-hole = { marble }이 구멍 앞에서 멈췄습니다.
flaw-one-cell = { marble }이 한 칸만 움직였습니다.
flaw-steps-back = { marble }이 막는 것이 없는데도 한 칸 덜 갔습니다.
flaw-stops-short = { marble }이 너무 일찍 멈췄습니다.
flaw-elsewhere = { marble }이 엉뚱한 칸에 있습니다.

## What further runs show

clue-only-toward = 보드를 네 방향으로 돌려 보니 { $directions }{ JOSA($directions, "로") } 기울일 때만 이렇게 됩니다.
clue-every-direction = 보드를 네 방향으로 돌려 보니 어느 방향에서나 이렇게 됩니다.
clue-never-tilts = 어느 보드에서도 처음에 { direction }{ JOSA(direction, "로") } 기울인 적이 없습니다.
clue-never-leaves-the-start = 어느 보드에서도 시작 상태 말고는 꺼낸 적이 없습니다.
clue-takes-it-from-there = 구슬을 왼쪽 그림처럼 놓고 다시 실행하면 그 상태를 꺼냅니다.
clue-wins-from-there = 구슬을 왼쪽 그림처럼 놓고 다시 실행하면 그 경로를 찾습니다.
clue-look-alike = { marble }의 위치만 다른 { $other }{ JOSA($other, "은") } 꺼냈습니다.
clue-took-the-swap = 두 구슬이 서로 바뀐 { $other }{ JOSA($other, "은") } 꺼냈습니다.
clue-red-stays = 이때는 <blue>파란 구슬</blue>만 움직입니다.
clue-both-fall = { direction }{ JOSA(direction, "로") } 기울이면 두 구슬이 모두 빠지는데, 이것은 실패입니다.
clue-blue-falls = 거기서 { direction }{ JOSA(direction, "로") } 기울이면 <blue>파란 구슬</blue>이 빠집니다.
clue-ends-at-a-loss = 탐색은 { $state }에서 끝났는데, 거기서 { direction }{ JOSA(direction, "로") } 기울이면
    <blue>파란 구슬</blue>이 빠집니다.
clue-two-tilts = 거기서 { $path }{ JOSA($path, "로") } 두 번 기울여야 성공합니다.
clue-at-the-limit = 이 경로는 허용된 횟수를 끝까지 다 씁니다.
clue-always-off = 최단 경로가 짧은 보드에서는 늘 정답보다 { $by }만큼 { $is_more ->
    [yes] 큰
   *[no] 작은
} 수를 출력합니다.
clue-stops-at-first-win = 내 프로그램은 처음 찾은 경로를 답으로 내고 끝납니다.
clue-not-the-start = 이것이 처음 꺼낸 상태인데, 시작 상태가 아닙니다.

## Where to look

look-at-input = <b>보드를 읽는 부분을 살펴보세요.</b> `R`과 `B`의 위치를 찾는 부분도 보세요.
look-at-roll = <b>구슬을 굴리는 부분을 살펴보세요.</b> 구슬 하나를 옮기는 반복문과 멈추는 조건입니다.
look-at-order = <b>어느 구슬을 먼저 굴리는지 살펴보세요.</b> 기울이는 쪽에 더 가까운 구슬이 먼저입니다.
look-at-push-back = <b>한 칸 뒤로 보내는 부분을 살펴보세요.</b> 두 구슬이 한 칸에 겹쳤을 때만, 더 많이 구른 구슬을 뒤로 보냅니다.
look-at-roll-and-push-back = <b>한 칸 뒤로 보내는 부분과 구슬이 멈추는 조건을 살펴보세요.</b> 두 구슬이 한 칸에 겹쳤을 때만,
    기울인 방향의 반대쪽으로 보냅니다.
look-at-hole = <b>구멍을 검사하는 부분을 살펴보세요.</b> 구슬은 `O`에 닿는 순간 빠집니다.
    <red>빨간 구슬</red>은 빠지고 <blue>파란 구슬</blue>은 빠지지 않아야 성공입니다.
look-at-start-cells = <b>무엇이 구슬을 멈추는지 살펴보세요.</b> 구슬이 떠난 뒤에도 보드에는 `R`과 `B`라는 글자가 남아
    있습니다. 벽은 `#`뿐입니다.
look-at-leftover = <b>기울이기를 시작하는 부분을 살펴보세요.</b> 네 방향 모두 꺼낸 상태에서 출발해야 합니다.
    앞 방향에서 쓴 값이 남아 있으면 안 됩니다.
look-at-directions = <b>네 방향을 살펴보세요.</b> 방향 배열과 그 배열을 도는 반복문입니다.
look-at-loss = <b><blue>파란 구슬</blue>이 빠졌을 때의 처리를 살펴보세요.</b> 그 방향만 버려야 하므로 `break`나
    `return`이 아니라 `continue`입니다.
look-at-visited = <b>방문 배열을 살펴보세요.</b> 이 상태를 이미 방문했다고 보는 것 같습니다.
    인덱스 네 개와 그 순서가 맞는지, 배열의 여러 행이 같은 리스트를 가리키지 않는지 확인하세요.
look-at-unmoved = <b>방문 배열과 "움직이지 않았다"는 검사를 살펴보세요.</b> 둘 다 네 수를 모두 써야 합니다.
look-at-queue = <b>큐를 살펴보세요.</b> 가장 먼저 넣은 상태를 맨 앞에서 꺼내야 합니다.
    깊이 우선으로 탐색한다면 성공한 뒤에도 계속 찾아서 가장 짧은 것을 남겨야 합니다.
look-at-backtracking = <b>최솟값을 갱신하는 부분을 살펴보세요.</b> 긴 경로가 짧은 경로를 덮어쓰면 안 됩니다.
    깊이 우선 탐색에 방문 배열을 쓴다면, 더 짧은 길로 도착한 상태는 다시 탐색해야 합니다.
look-at-queueing = <b>새 상태를 큐에 넣는 부분</b>과 그 앞의 조건들을 살펴보세요.
look-at-limit = <b>횟수 제한을 살펴보세요.</b> 10번 만에 넣으면 성공이고, 11번이면 아닙니다.
look-at-count = <b>횟수를 세는 부분을 살펴보세요.</b> 몇에서 시작하고, 어디서 늘리고, 무엇을 출력하는지 보세요.

## Stepping through it

banner-theirs = <warning>[내 프로그램의 탐색] 출력한 상태를 보고 재구성했습니다</warning>
pop-of-theirs = <b>pop { $pop }:</b> <warning>내 프로그램</warning>이 상태 { $id }{ JOSA($id, "을") } 꺼냅니다.
inferred-note = <faint>프로그램은 꺼낸 상태만 출력합니다. 기울이기와 큐는 그 출력으로 추정했습니다.</faint>
# Under a board. There is room for 14 columns.
leads-to = 상태 { $id }
wrongly-leads-to = <bad>틀림: { $id }</bad>
not-taken = 꺼내지 않음
because-taken-later = 내 프로그램은 나중에 { $state }{ JOSA($state, "을") } 상태 { $id }{ JOSA($id, "로") } 꺼냅니다.
because-impossible = 내 프로그램은 { $state }{ JOSA($state, "을") } 상태 { $id }{ JOSA($id, "로") } 꺼내지만,
    어느 쪽으로 기울여도 나오지 않는 상태입니다. 이 방향에서 틀렸을 가능성이 가장 큽니다.
because-not-taken = 이렇게 기울이면 { $state }{ JOSA($state, "이") } 되지만,
    내 프로그램은 여기서 그 상태로 나아가지 않습니다. 큐에 넣었는지는 알 수 없습니다.
their-end = 내 프로그램은 상태를 더 꺼내지 않았습니다. 모두 합쳐 { states }를 꺼냈습니다.
their-end-unseen = 내 프로그램은 탐색을 계속했지만 처음 { states }만 기록했습니다. 최대 { $most }개까지 기록합니다.
their-answer-is-right = 답은 맞았습니다.
diverge-to-the-step = 틀린 곳으로 돌아가려면 `diverge`를 입력하세요.
