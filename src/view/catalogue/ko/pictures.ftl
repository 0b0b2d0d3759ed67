### The search as pictures: `map`, `visited grid` and `queue boards`.

key-done = 처리함
key-taken = 지금 꺼냄
key-waiting = 큐에서 대기
key-new = 새 상태
key-seen = 또 만남

## map

map = <b>{ $pop }단계까지의 탐색</b>을 깊이별로 봅니다. { $waiting ->
    [0] { states }를 찾았고 큐는 비었습니다.
   *[other] { states } 중 { $waiting }개가 큐에 있습니다.
}
# Over the first column, which has room for 7.
map-depth-0 = 깊이 <b>0</b>
map-seen = { -seen }: { $id }
map-of-both = <b>{ $pop }단계까지의 탐색</b>을 버그가 없을 때와 있을 때로 나누어 깊이별로 봅니다.
# Each has half of the screen, with one of the three that follow.
map-correct = <good>버그 없음.</good>
map-mistaken = <bad>버그 있음.</bad>
map-correct-queue = <good>큐.</good>
map-mistaken-stack = <bad>스택.</bad>
map-won = { $pop }단계: { tilts } 만에 성공.
map-ended = { $pop }단계에서 끝.
map-waiting = { $waiting }개 대기.
bars-depth = 깊이
bars-done = 처리
bars-waiting = 큐

## visited grid

grid = 방문 기록에 { states }가 있습니다. 행은 <red>빨간 구슬</red>, 열은 <blue>파란 구슬</blue>의 칸입니다.
grid-is-empty = 시작 상태를 방문 처리하지 않아서 방문 기록이 비어 있습니다.
grid-left-out = 다른 행과 열의 { states }는 생략했습니다.
    .hint = `visited grid all`로 볼 수 있습니다.
grid-no-shared-row = 아직은 한 행에 상태가 하나씩뿐입니다. 둘이 되면 <red>빨간 구슬</red>의 칸만으로는 둘을 구별할 수
    없습니다.
grid-red-only = 상태 { $with }{ JOSA($with, "과") } { $id }{ JOSA($id, "은") } <red>빨간 구슬</red>이 똑같이 { $red }에
    있습니다. 그래서 상태는 두 칸의 쌍이어야 합니다. red-only-visited 버그가 있으면 상태 { $id }{ JOSA($id, "을") }
    놓칩니다.
grid-split = split-visited 버그가 있으면 상태 { $id }{ JOSA($id, "을") } 놓칩니다. 두 구슬이 각자 그 칸에 가 본 적이
    있어서 이미 방문했다고 보기 때문입니다.
grid-lost = <bad>X</bad>는 방문한 적이 없는데 seen으로 판정한 상태입니다. 이 버그로 지금까지 { states }를 놓쳤습니다.
grid-nothing-lost = 이 버그로 놓친 상태는 아직 없습니다. 놓치면 <bad>X</bad>로 표시합니다.

## queue boards

boards-left-out = 깊이 { $depths }의 { states }는 생략했습니다.
    .hint = `queue boards all`로 볼 수 있습니다.
see-queue-boards = 그림은 `queue boards`로 봅니다.
see-visited-grid = 그림은 `visited grid`로 봅니다.

## The fonts of `trace`: one that has Hangul for each of Windows, macOS and Linux.

fonts-of-svg = Helvetica, Arial, 'Malgun Gothic', 'Apple SD Gothic Neo', 'Noto Sans CJK KR', sans-serif
fonts-of-dot = "Malgun Gothic,Apple SD Gothic Neo,Noto Sans CJK KR,sans-serif"

## The wave. Each stands beside a board, where there is room for 26 columns.

wave-so-far = <b>물결</b>이 깊이 { $depth }까지 퍼졌습니다.
wave-numbers = n = 깊이: 시작부터 { -move }인 횟수
wave-copies = 큐에 n개 있음
wave-path = 성공 경로
wave-hole = 구멍
wave-off-the-path = 그 밖에 가 본 칸

## graph

graph = <b>{ $pop }단계까지의 그래프:</b> { states }가 정점이고, { -move }여 본 것이 간선입니다.
graph-left-out = { states } 중 처음 { $shown }개입니다.
graph-lattice-key = <faint>상태를 그 칸의 자리에 그렸습니다. 실선이 트리입니다.</faint>
graph-lanes-key = <faint>왼쪽은 트리, 오른쪽은 이미 아는 상태로 가는 간선입니다. U>2: 위로 가면 상태 2.</faint>
graph-lanes-key-of-cells = <faint>왼쪽: 트리. 오른쪽: 아는 상태로 가는 간선. U>1,2는 위로 가면 (1,2)라는 뜻.</faint>
graph-has-cycles = 새 상태를 찾은 간선이 탐색 트리를 이룹니다. <warning>나머지 간선</warning>은 이미 아는 상태로 갑니다. 탐색은 이 그래프를 저장해 두지 않고, { -move }여 보면서 간선을 찾습니다.
graph-is-a-tree = 지금까지는 모든 간선이 새 상태를 찾았으므로 그래프가 곧 트리입니다.
    .hint = `step`으로 더 진행하고 다시 보세요.
