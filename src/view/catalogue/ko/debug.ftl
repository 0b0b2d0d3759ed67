### `debug`: a learner's own search. It states only what the runs showed.

## How the search is seen

prints-no-states = 출력에서도 상태를 읽을 수 없습니다. 아래 보드는 { $start }에서 시작하는데, 그 네 수가 들어 있는 줄이
    없습니다.
search-unseen = 내 코드의 탐색을 볼 수 없습니다.
right-but-unseen = 탐색은 보여 줄 수 없습니다.
misreads-the-start = 이 보드는 { $start }에서 시작하는데, 내 코드가 처음 출력한 상태는 `{ $line }`입니다.
add-this-line = 탐색이 상태를 꺼내는 곳(큐에서 꺼낸 직후나 재귀 함수의 첫머리)에 두 구슬의 행과 열, 네 수를 출력하는 줄을
    하나 넣으세요. 변수 이름은 내 코드에 맞게 바꾸세요. 표준 에러는 채점에 영향을 주지 않습니다.
maybe-one-marble = 구슬 하나로 하는 탐색이라면 `--game walk`나 `--game roll`을 붙이세요.
watching-queue = 내 코드가 `{ $names }`에 무엇을 넣고 꺼내는지 지켜봤습니다.
watching-calls = 내 코드의 `{ $names }` 호출을 지켜봤습니다.
reading-prints = 그래서 `{ $example }`처럼 출력한 상태를 읽었습니다.
numbering = 내 코드는 { $blue_first ->
    [yes] <blue>파란 구슬</blue>을
   *[no] <red>빨간 구슬</red>을
} 먼저 쓰고, { $column_first ->
    [yes] 열 다음에 행을
   *[no] 행 다음에 열을
} 쓰며, { $from_one ->
    [yes] 1부터
   *[no] 0부터
} 셉니다. 아래에서는 칸을 0부터 센 (행,열)로 씁니다.
unwatched-command = 명령은 지켜볼 수 없고, 파이썬, C, C++, 자바 소스 파일만 지켜볼 수 있습니다.
unwatched-language = 파이썬, C, C++, 자바만 지켜볼 수 있습니다.
unwatched-copy = marbles가 지켜보려고 만든 사본이 컴파일되지 않아 지켜볼 수 없었습니다. 내 코드의 잘못은 아닙니다.
unwatched-no-search = 지켜보았지만 시작 상태의 네 수로 시작하는 큐나 재귀 호출을 찾지 못했습니다. 상태 전체를 수 하나나 문자열로 합쳤거나
    보드 하나를 그 자리에서 고쳐 가며 쓰면 지켜볼 수 없습니다. 시작 파일이 아닌 다른 파일에 있는 탐색도 마찬가지입니다.
unwatched-answers-differ = 지켜볼 때는 답이 달라져서 그 실행을 믿을 수 없습니다. 초기화하지 않은 변수나 배열 밖의 인덱스가
    있는지 살펴보세요.
opens-its-own-file = <bad>채점 사이트에서는 실패합니다.</bad> { $line }번째 줄에서 `{ $name }` 파일을 여는데, 채점 사이트는
    보드를 표준 입력으로 줍니다. 제출하기 전에 그 부분을 지우세요. 아래에서는 보드를 그 파일에 넣어서 실행했습니다.
right-but-for-its-file = 보드를 그 파일에 넣어 주면 { boards }를 모두 맞힙니다.
right-but-for-its-prints = { boards }를 모두 <good>통과했지만</good> <warning>답 이외의 출력을 뺐을 때만 그렇습니다.</warning>

## The outcome

debug-wrong-answer = <bad>틀렸습니다.</bad> 내 코드는 <bad>{ $got }</bad>{ JOSA($got, "을") } 출력하지만 정답은
    <good>{ $expected }</good>입니다.
takes-it-again = { $state } 상태를 { $times }회 꺼냈습니다.
mark-when-you-put = 넣을 때 방문 처리하면 한 번만 꺼냅니다.
calls-try-every-path = 재귀는 가는 길마다 그 상태를 다시 해 봅니다. 큐로는 한 번이면 됩니다.
pops-beside-the-textbook = 아래 보드에서 내 코드는 { states }를, 기본 BFS는 { $textbook }개를 꺼냅니다.
more-pops-than-were-seen = 아래 보드에서 내 코드는 { states }보다 많이 꺼냅니다(거기까지만 셌습니다). 기본
    BFS는 { $textbook }개를 꺼냅니다.
prints-more = <warning>제출할 때는 답만 출력해야 합니다.</warning> 입력 안내문이나 `{ $text }` 같은 출력은 지우세요.
remove-its-own-file = <warning>제출할 때는 { $line }번째 줄에서 `{ $name }` 파일을 열면 안 됩니다.</warning>
took-no-state = 이 보드에서는 상태를 하나도 꺼내지 않았습니다.
last-states = 마지막으로 꺼낸 상태들:
last-states-seen = 마지막으로 본 상태들:
no-step-found = 어느 한 단계만으로는 설명되지 않습니다.
misses-a-win-at-the-limit = 최단 경로의 길이가 횟수 제한과 같습니다. 내 코드는 길이 하나뿐인 시험용 보드에서도 그런 경로를 놓칩니다.
counts-a-win-over-the-limit = 최단 경로의 길이는 맞지만 횟수 제한을 넘깁니다.
wrong-word-for-no-win = 성공할 수 없다는 판단은 맞지만, 그럴 때는 { $no_win }{ JOSA($no_win, "을") }
    출력해야 합니다.
debug-cue = `hint`, `list`, `visited`, `back`, `substep`을 써 보세요. 고친 뒤에는 `debug`.
debug-cue-when-right = `step`, `back`, `list`, `map`으로 내 탐색을 살펴보세요. 나가려면 `quit`.

## The step

step-impossible-state = 내 코드는 { $yours }{ JOSA($yours, "을") } 꺼냈는데, 그 전의 어느 상태를
    { -move }여도 나오지 않는 상태입니다.
step-took-and-put = 내 코드는 { $state }{ JOSA($state, "을") } 꺼낸 뒤
    { $yours }{ JOSA($yours, "을") } 넣었습니다.
step-called-within = 내 코드는 { $state }의 호출 안에서 { $yours }{ JOSA($yours, "로") } 다시
    호출했습니다.
step-took-both = 내 코드는 { $state }{ JOSA($state, "을") } 꺼내고, 나중에
    { $yours }{ JOSA($yours, "을") } 꺼냈습니다.
step-correct-tilt = 규칙대로 { direction }{ JOSA(direction, "로") } { -move }이면 { $right }입니다.
step-correct-tilt-wins = 규칙대로라면 { direction }{ JOSA(direction, "로") } 갈 때 <red>빨간 구슬</red>이 구멍에 빠져 성공합니다.
step-correct-tilt-stays = 규칙대로라면 { direction }{ JOSA(direction, "은") } 막혀 있어서 움직이지 않습니다.
step-no-such-tilt = 규칙대로라면 어느 쪽으로 { -move }여도 그렇게 되지 않습니다.
step-leads-to = 내 코드는 { $state }{ JOSA($state, "을") } 꺼냈습니다. 거기서 규칙대로
    { direction }{ JOSA(direction, "로") } { -move }이면 최단 경로에 있는
    { $right }{ JOSA($right, "이") } 됩니다.
step-never-taken = 이 상태는 끝내 꺼내지 않았습니다.
step-not-taken-while-watched = 이 상태로 나아가지 않았고, 지켜보는 동안 꺼내지도 않았습니다.
step-late-state = 여기서는 깊이 { $sooner }인데도 그 상태를 건너뛰었고, 더 먼 길로 돌아 깊이 { $depth }에서만
    꺼냈습니다.
step-missed-win = 내 코드는 { $state }{ JOSA($state, "을") } 꺼냈습니다. 거기서 규칙대로
    { direction }{ JOSA(direction, "로") } { -move }이면 시작부터 { tilts } 만에 성공합니다. 그런데
    { $got }{ JOSA($got, "을") } 출력했습니다.
step-false-win = 내 코드는 { $state }{ JOSA($state, "을") } 꺼냈고, 거기서 시작하면 한 번에 성공한다고
    답합니다. 규칙대로라면 어느 쪽으로 { -move }여도 성공하지 못합니다.
step-out-of-order = 내 코드는 짧은 경로를 다 보기 전에 깊이 들어가서 { $got }회짜리 경로를 먼저 찾았습니다.
    하지만 { $state }에서 { direction }{ JOSA(direction, "로") } 가는 길을 택하면 시작부터 { tilts } 만에 성공할
    수 있습니다.
step-past-limit = 내 코드는 { $state }{ JOSA($state, "을") } 꺼냈고 성공으로 셌습니다. 거기서 규칙대로
    { direction }{ JOSA(direction, "로") } { -move }이면 성공하지만, 횟수 제한 { $limit }회를 넘깁니다.
step-miscount = 내 코드의 탐색은 필요한 곳까지 갔습니다. { $state }{ JOSA($state, "을") } 꺼냈고, 규칙대로라면 거기서
    { direction }{ JOSA(direction, "로") } 가면 최단 경로가 끝납니다. 그런데 출력한 수는 { $got }입니다.
mark-the-put = <warning>(넣은 줄)</warning>
mark-the-take = <warning>(꺼낸 줄)</warning>
mark-the-call = <warning>(호출한 줄)</warning>
mark-the-last = <warning>(마지막)</warning>
mark-the-mark = <warning>(여기서 방문 처리)</warning>
story-of-the-step = <b>그때 실행된 줄</b>({ $pop }단계):
story-of-the-pop = <b>{ $pop }단계에서 실행된 줄:</b>
story-of-several-pops = <b>거기에 이르기까지 실행된 줄</b>({ $pop }단계까지):
story-only-in-wrong-moves = <faint>(*: 꺼낸 상태 중 옳은 것을 만들 때는 실행되지 않은 줄)</faint>
story-times = <faint>{ $times }회</faint>
story-writes = <faint>(이 단계 밖에서 { $table }에 쓰는 줄)</faint>
story-very-often = <warning>{ $times }회 넘게</warning>
story-left-out = <faint>외 { $count }줄.</faint> `list`로 모두 볼 수 있습니다.
story-last-test = 거기서 마지막으로 검사한 조건은 { $line }번째 줄입니다.
story-last-test-decided = 마지막 조건은 { $line }번째 줄이고, <b>{ $part }</b>에서 결과가 정해졌습니다.
story-member = <b>{ $table }</b>의 { $member } 항목은 { $pop }단계에 { $line }번째 줄에서 넣었습니다.
story-entry = <b>{ $entry }</b>의 값 { $value }: { $pop }단계에 { $line }번째 줄에서 썼습니다.
story-written-as = 그때는 <b>{ $entry }</b>에 썼습니다.
story-written-for = { $state } 상태를 기록한 것입니다.
crashed-at = { $line }번째 줄: { $words }
stopped-at = 지켜보던 실행을 멈췄을 때 { $line }번째 줄에 있었습니다.

# Over a board. There is room for 14 columns.
title-it-took = <b>꺼낸 상태</b>
title-start = <b>시작 상태</b>
title-correct-tilt = <good>{ direction }(규칙대로)</good>
title-yours = <bad>내 코드</bad>

wrong-roll-swapped = 두 구슬이 서로 바뀌었습니다.
wrong-roll-overlap = 뒤의 구슬은 앞의 구슬에 막혀야 하는데 두 구슬이 한 칸에 겹쳤습니다.
wrong-roll-in-a-wall = { marble }이 벽 속에 있습니다.
wrong-roll-over-the-hole = { marble }이 구멍을 그냥 지나쳤습니다.

## What further runs show

clue-waits = 상태 { $id }{ JOSA($id, "로") } 넣기는 했지만 꺼내기 전에 끝났습니다.
clue-never-put = 넣은 적이 없는 { $state }{ JOSA($state, "을") } 꺼냈습니다.
clue-two-tilts-win = 거기서 { $path }{ JOSA($path, "로") } 두 번 { -move }여야 성공합니다.
clue-two-tilts-give-it = { $path }{ JOSA($path, "로") } 두 번 이어서 { -move }여야 그렇게 됩니다.
clue-after-a-fall = 구슬이 이미 빠져서 게임이 끝난 상태였습니다.
clue-both-fall = { direction }{ JOSA(direction, "로") } 기울이면 두 구슬이 모두 빠지는데, 이것은 실패입니다.
clue-at-the-limit = 이 경로는 길이가 횟수 제한과 같습니다.
clue-always-off = 최단 경로가 짧은 보드에서는 늘 정답보다 { $by }만큼 { $is_more ->
    [yes] 큰
   *[no] 작은
} 수를 출력합니다.
clue-not-the-start = 이것이 처음 꺼낸 상태인데, 시작 상태가 아닙니다.
