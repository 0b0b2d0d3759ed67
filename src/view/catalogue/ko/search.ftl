### The search. $id is a state's number, and $state its two cells.

## A pop

pop-0 = <b>0단계:</b> 아직 아무것도 꺼내지 않았습니다. 큐에는 시작 상태인 상태 1이 있습니다.
pop-from-front = <b>{ $pop }단계:</b> 큐 맨 앞에서 상태 { $id }{ JOSA($id, "을") } 꺼냅니다.
pop-from-back = <b>{ $pop }단계:</b> 큐 맨 뒤에서 상태 { $id }{ JOSA($id, "을") } 꺼냅니다.
pop-of-start = 깊이 0, 시작 상태.
pop-of-path = 깊이 { $depth }, 경로 { $path }.
at-breakpoint = <warning>중단점 { $number }에서 멈췄습니다: { $condition }.</warning>
at-ctrl-c = <warning>Ctrl-C로 멈췄습니다.</warning>
    .hint = `continue`를 입력하면 여기서부터 이어 갑니다.
start-again = 시작 상태를 방문 처리하지 않는 알고리즘이라 상태 { $id }{ JOSA($id, "로") } 또 넣었습니다.
too-deep-note = { -too-deep }: 깊이가 { $depth }인 상태에서는 더 { -move }일 수 없어 성공하지 못합니다.

## Over and under a board. There is room for 14 columns.

title-state = <b>상태 { $id }</b>
not-tried = <faint>해 보지 않음</faint>
queued-as = { -queued } [+{ $id }]
called-as = { -called }: { $id }
seen-as = { -seen }: 상태 { $id }
scanned = 비교 { $compared }/{ $length }

## Why a tilt got its verdict. The verdicts' names are the same in every language.

label-direction = { direction }:
because-made-this-state = { -repeat }. 상태 { $id }{ JOSA($id, "은") } { direction }{ JOSA(direction, "로") } { -move }여
    만들었으므로 또 해 보지 않습니다.
because-only-red-fell = <good>{ -won }</good>. <red>빨간 구슬</red>은 빠지고 <blue>파란 구슬</blue>은 빠지지 않았습니다.
because-red-fell = <good>{ -won }</good>. <red>빨간 구슬</red>이 빠졌고, 버그 때문에 <blue>파란 구슬</blue>은 보지 않습니다.
because-blue-fell = { $ends_the_search ->
    [yes] <bad>{ -lost }</bad>. <blue>파란 구슬</blue>이 빠졌고, 버그 때문에 탐색 전체가 끝납니다.
   *[no] <bad>{ -lost }</bad>. <blue>파란 구슬</blue>이 빠졌습니다.
}
because-both-fell = { $ends_the_search ->
    [yes] <bad>{ -lost }</bad>. <red>빨간 구슬</red>과 함께 <blue>파란 구슬</blue>도 빠졌고,
        버그 때문에 탐색 전체가 끝납니다.
   *[no] <bad>{ -lost }</bad>. <red>빨간 구슬</red>과 함께 <blue>파란 구슬</blue>도 빠졌습니다.
}
because-nothing-moved = { -unmoved }. 두 구슬 모두 움직이지 않았습니다.
because-red-stayed = { -unmoved }. <red>빨간 구슬</red>이 그대로이고, 버그 때문에 <blue>파란 구슬</blue>은 보지 않습니다.
because-visited = <warning>{ -seen }</warning>. { $state }{ JOSA($state, "은") } 이미 방문한 상태 { $id }입니다.
because-red-visited = <warning>{ -seen }</warning>. 버그로 <red>빨간 구슬</red>의 칸 { $red }만 보고 상태 { $id }{ JOSA($id, "로") }
    착각합니다.
because-each-visited = <warning>{ -seen }</warning>. <red>빨간 구슬</red>은 { $red }에, <blue>파란 구슬</blue>은 { $blue }에
    따로따로 간 적이 있어서 방문한 것으로 칩니다.
because-no-tilt-left = <warning>{ -too-deep }</warning>. 깊이 { $depth }에서는 남은 횟수가 없어서 성공할 수 없습니다.
because-new = <good>{ -queued }</good>. { $state }{ JOSA($state, "은") } 방문 기록에 없으므로 큐에 넣습니다.
because-unchecked = <good>{ -queued }</good>. 방문 기록이 없어서 { $state }{ JOSA($state, "을") } 확인 없이 큐에 넣습니다.
because-called = <good>{ -called }</good>. 제한까지 여유가 있어서 호출 { $id }{ JOSA($id, "이") } { $state }에서 이어 갑니다.

## The tape. A row's label has room for 7 columns, and a word on or over a card for 5.

tape-depth = 깊이
tape-state = 상태
tape-marble = { $marble ->
    [red] <red>빨강</red>
   *[blue] <blue>파랑</blue>
}
tape-copy-of = <warning>원본</warning>
tape-queue = <typed>큐</typed>
tape-visited = <b>방문</b>
tape-taken = <b>꺼냄</b>
tape-new = <good>넣음</good>
tape-seen = <warning>중복</warning>
tape-more = 생략
tape-front = 앞
tape-back = 뒤
tape-count = { $count }개
tape-waiting = { $count }개 대기
tape-some-waiting = { $all }개 중 { $count }개
tape-empty = <faint>비어 있음</faint>
tape-no-visited = 없음: 이 탐색은 방문 기록을 쓰지 않습니다
copies-note = 방문 기록이 없으면 이미 나온 상태(원본)와 똑같은 상태를 큐에 또 넣습니다.
late-copies-note = 꺼낸 상태({ $states }개)만 방문 처리하므로 기다리는 상태는 큐에 또 넣습니다.

## The queue and the visited set

depth-label = 깊이 { $depth }
queue-is-empty = 큐가 비어 있습니다.
queue-holds = 큐에 든 { states }를 맨 앞부터 봅니다.
queue-is-a-stack = 버그 때문에 맨 뒤에서 꺼냅니다.
queue-has-copies = 같은 것을 빼면 { states }뿐입니다. 두 번 이상 들어 있는 상태에는 * 표시를 했습니다.
visited-set-holds = 방문 기록의 { states }를 기록한 순서대로 봅니다.
visited-list-holds = 방문 기록(리스트)의 { states }를 훑는 순서대로 봅니다. 시작 상태는 기록하지 않았습니다.
keeps-no-visited = 이 탐색은 방문 기록을 쓰지 않습니다.
    .hint = 쓰려면 `set algorithm textbook`을 입력하세요.

tree = 지금까지 { states }가 나왔습니다. *는 마지막에 꺼낸 상태로 가는 경로입니다.
tree-depth = <faint>[깊이 { $depth }]</faint>
tree-taken-last = <warning>* 마지막에 꺼냄</warning>
tree-waiting = <good>큐에서 대기</good>

## The end

brief-won = <good>성공! 탐색이 여기서 끝납니다.</good>
brief-ran-dry = <bad>큐가 비어서 탐색이 끝납니다.</bad>
brief-cut-short = <bad>제한 안의 상태가 더 없어 탐색이 끝납니다.</bad>
brief-aborted = <bad>파란 구슬이 빠지자 버그 때문에 탐색이 끝납니다.</bad>
step-for-answer = 답은 `step`으로 보세요.

ended-won = <good>답: { $answer }.</good> { pops }를 꺼낸 끝에 성공하는 경로 { $path }{ JOSA($path, "을") } 찾았습니다.
none-is-shorter = 더 짧은 경로는 모두 먼저 해 봤지만 성공하지 못했으므로 이것이 최단 경로입니다.
ended-ran-dry = <bad>답: { $answer }.</bad> { pops }를 꺼내고 나니 큐가 비었습니다.
none-wins = 갈 수 있는 상태를 모두 해 봤으므로 아무리 { -move }여도 성공할 수 없습니다.
ended-cut-short = <bad>답: { $answer }.</bad> { pops }를 꺼낸 뒤 횟수 제한에 걸려 탐색이 끝났습니다.
longer-may-exist = { tilts } 안에 성공하는 경로는 찾지 못했습니다. 더 긴 경로는 있을지도 모릅니다.
    .hint = `set limit none`을 입력한 다음 `continue`로 찾아보세요.
ended-aborted = <bad>답: { $answer }.</bad> { $pop }단계에서 <blue>파란 구슬</blue>이 빠지자 탐색을 포기했습니다.
ended-stopped = <warning>답을 구하지 못하고 중단했습니다.</warning> { pops }를 꺼냈을 때 저장할 상태가 { $most }개를
    넘었습니다.
allow-more-states = `set max-states N`이나 `--max-states N` 옵션으로 늘릴 수 있습니다.
ended-with-mistakes = { the-mistakes }를 켜고 얻은 결과입니다.
    .hint = `diverge`로 올바른 탐색과 비교해 보세요.

## why

why-tilt = <b>{ $pop }단계</b>, 상태 { $id }에서 <b>{ direction }</b>{ JOSA(direction, "로") } { -move }이기.
untried-for-good = 먼저 { direction }{ JOSA(direction, "로") } { -move }였을 때 탐색이 끝나서 이 방향은 해 보지 않았습니다.
untried-so-far = 아직 해 보지 않았습니다.
    .hint = `substep`으로 다음 방향을 해 보세요.
test-fails = <faint>거짓</faint>
test-holds = <b>참:</b> { $verdict }
reached-before = 상태 { $id }에는 이미 { tilts } 만에 갔습니다. 이 길로는 { $now }회가 걸립니다.

swap-made = <warning>행과 열을 바꿔야 이 보드에 맞습니다.</warning> 여기서는 칸을 (행,열)로 쓰는데,
    { $typed }{ JOSA($typed, "은") } 벽 속이거나 보드 밖입니다.
swap-would-give = <warning>행과 열을 바꾸면 상태 { $id }입니다.</warning>
    .hint = `why { $id }`{ JOSA($id, "로") } 보세요.
count-is-not-depth = 다섯 번째 수는 { $count }입니다. { -move }인 횟수라면, 이 탐색에서는 { $depth }입니다.
never-met = 탐색은 아직 { $state }{ JOSA($state, "을") } 만나지 못했습니다.
run-on-and-ask = `continue`로 탐색을 더 진행한 뒤 다시 물어보세요.
for-tilt = # { direction }
never-queued = 탐색은 { $state }{ JOSA($state, "을") } 만났지만 큐에 넣지는 않았습니다.
state-is = <b>상태 { $id }</b>{ JOSA($id, "은") } { $state }이고 깊이는 { $depth }입니다.
title-made = <b>{ direction }: 상태 { $id }</b>
born-as-start = 시작 상태이므로 1단계 전부터 큐에 있었습니다.
born = { $pop }단계에서 부모인 상태 { $parent }{ JOSA($parent, "을") } { direction }{ JOSA(direction, "로") } { -move }여
    큐에 넣었습니다. 경로는 { $path }입니다.
was-taken = { $pop }단계에서 꺼냈습니다.
is-next = 지금 큐에 있고, 바로 다음에 꺼냅니다.
waits-behind = 지금 큐에 있고, 앞에 { states }가 있습니다.
is-not-called = 첫 호출이 이 상태로 시작합니다.
is-open = 이 호출은 아직 끝나지 않았습니다.
has-returned = 이 호출은 끝났습니다.
never-met-again = 다른 길로 또 만난 적은 아직 없습니다.
met = { $times }회 만났습니다:
met-again = 그 뒤로 { $times }회 더 만났습니다:
meeting = { $pop }단계, 상태 { $from }에서 { direction }{ JOSA(direction, "로") }: { $verdict }
meeting-queued = { $pop }단계, 상태 { $from }에서 { direction }{ JOSA(direction, "로") }: <good>{ -queued }</good>,
    상태 { $id }{ JOSA($id, "이") } 됨
meeting-seen = { $pop }단계, 상태 { $from }에서 { direction }{ JOSA(direction, "로") }: <warning>{ -seen }</warning>,
    큐에 넣지 않음
meeting-too-deep = { $pop }단계, 상태 { $from }에서 { direction }{ JOSA(direction, "로") }: <warning>{ -too-deep }</warning>,
    더 { -move }일 수 없음
list-left-out = { $count }개 더 있습니다.
see-why-all = 전부 보려면 `why { $subject } all`을 입력하세요.

## list. Python's words and the names of variables stay, as in a learner's own code.

listing = <b>{ $algorithm }</b> 알고리즘입니다. >는 마지막에 실행한 줄을 가리킵니다.
listing-start = 아직 아무것도 꺼내지 않았습니다.
    .hint = `substep`으로 한 단계를 나누어 실행하세요.
listing-taken = { $pop }단계에서 상태 { $id }, { $state }{ JOSA($state, "을") } 꺼냈습니다.
listing-pop = { $pop }단계.
listing-returned = 호출 하나가 끝나서 호출 { $id }{ JOSA($id, "이") } 반복문을 이어 갑니다.
listing-over = 성공하는 경로를 찾지 못하고 탐색이 끝났습니다.
code-is-mistaken = <warning>버그</warning>

code-start = queue = [start]
code-start-set = queue = [start]; visited = { "{" }start{ "}" }
code-start-list = queue = [start]; visited = []
code-while = while queue가 비어 있지 않음:
code-take-front = state = queue 맨 앞에서 꺼내기
code-take-back = state = queue 맨 뒤에서 꺼내기
code-break = if depth == { $limit }: break
code-for = for direction in { $directions }:
code-repeat = if state를 만든 방향과 같음: continue
code-tilt-real = next = tilt(state, direction)
code-tilt-each-alone = next = 두 구슬을 따로 굴리기
code-tilt-red-first = next = 빨강, 파랑 순서로 굴리기
code-tilt-plugged-hole = next = 기울이기 (빠진 구슬이 구멍을 막음)
code-won = if { code-red-wins }: return { $win }
code-red-wins = 빨간 구슬만 빠짐
code-won-by-red = if 빨간 구슬이 빠짐: return { $win }
code-fewest-tilts = depth + { $more }
code-lost = if 파란 구슬이 빠짐: continue
code-lost-aborts = if 파란 구슬이 빠짐: return { $no_win }
code-unmoved = if next == state: continue
code-red-unmoved = if next.red == state.red: continue
code-seen = if next in visited: continue
code-scan = if visited를 훑어 next를 찾음: continue
code-red-seen = if next.red를 방문했음: continue
code-each-seen = if next.red, next.blue를 각각 방문함: continue
code-too-deep = if depth + 1 == { $limit }: continue
code-no-limit-test = (횟수 제한을 검사하지 않음)
code-mark-and-queue = next를 visited와 queue 맨 뒤에 넣기
code-queue = next를 queue 맨 뒤에 넣기
code-no-win = return { $no_win }
code-start-late = queue = [start]; visited = { "{}" }
code-no-best = best = { $no_win }; limit = { $limit }
code-def = def search(state, depth):
code-keep-best = best = { $win }; limit = depth; return
code-call = search(next, depth + 1)
code-return = return
code-mark-state = state를 visited에 넣기

## compare

compare = 같은 보드에서 해 본 <b>다섯 가지 탐색</b>입니다.
measure-answer = <b>답</b>
measure-pops = <b>꺼낸 상태 수</b>
measure-queue = <b>큐 최대 길이</b>
measure-states = <b>저장한 상태</b>
measure-comparisons = <b>비교 횟수</b>
compare-needs-a-limit = `set limit 10`<faint>처럼 제한이 있어야 합니다</faint>
compare-same-answer = <b>답은 같습니다.</b>
compare-other-answers = 버그가 켜져 있어서 <bad>답이 서로 다릅니다.</bad>
compare-times =
    { $is_stopped ->
    [yes] <b>{ $algorithm }</b> { $times }배 이상
    *[no] <b>{ $algorithm }</b> { $times }배
    }
compare-more-pops = 같은 일을 되풀이하면 textbook보다 상태를 많이 꺼냅니다: { $list }.
compare-alike = 이 보드는 단순해서 꺼낸 상태 수가 비슷합니다.
compare-scans = visited-list는 리스트를 훑느라 비교를 { $times }배 합니다.
compare-calls = <faint>backtracking은 호출을 꺼낸 상태로, 열린 호출을 큐로 셉니다.</faint>
compare-other-order = <faint>visited-list는 { $order } 순서라 꺼낸 상태 수가 다를 수 있습니다.</faint>
compare-stopped = +는 상태 { $most }개에서 중단했다는 뜻입니다.
    .hint = `set max-states N`으로 늘리세요.

## Breakpoints

breakpoint-set = 중단점 { $number }: <b>{ $condition }</b>.
    .hint = `continue`는 이 조건에 맞는 단계 뒤에 멈춥니다.
breakpoint = 중단점 { $number }: <b>{ $condition }</b>
no-breakpoints = 중단점이 없습니다.
    .hint = `break depth 3`이나 `break lost`처럼 걸어 보세요.
deleted-none = 지울 중단점이 없습니다.
deleted-one = 중단점 { $number }{ JOSA($number, "을") } 지웠습니다: { $condition }.
deleted-several = 중단점 { $count }개를 지웠습니다.

## set

set-problem = 문제는 { $problem }번입니다. 성공할 수 없으면 { $no_win }{ JOSA($no_win, "을") } 출력합니다.
set-maze-problem = 문제는 2178번입니다. walk에서는 지나는 칸을 세므로 답이 이동 횟수보다 1 큽니다.
algorithm-textbook =
    .set = 알고리즘은 textbook입니다. 방문 기록을 집합으로 만듭니다.
algorithm-visited-list =
    .set = 알고리즘은 visited-list입니다. 방문 기록을 리스트로 만들어 앞에서부터 훑습니다.
algorithm-marks-late =
    .set = 알고리즘은 marks-late입니다. 큐에 넣을 때가 아니라 꺼낼 때 방문 처리합니다.
algorithm-no-visited =
    .set = 알고리즘은 no-visited입니다. 방문한 상태를 기억하지 않습니다.
algorithm-backtracking =
    .set = 알고리즘은 backtracking입니다. 제한 안의 모든 경로를 재귀로 해 보고 가장 짧은 것을 남깁니다.
see-the-limit-drop = `step`은 다음 호출까지 갑니다. `break won`을 걸고 `continue`를 하면 성공하는 곳까지 갑니다.
set-order = 단계마다 { $order } 순서로 { -move }여 봅니다.
set-limit = 횟수 제한은 { tilts }입니다.
set-no-limit = 횟수 제한이 없습니다.
set-max-states = 탐색은 { states }까지 저장할 수 있습니다.
set-mistake = 무엇이 달라지는지 `diverge`와 `map`으로 보세요. 끄려면 `set mistake none`을 입력하세요.
set-no-mistake = 켜진 버그가 없습니다.
set-defaults = 설정을 기본값으로 되돌렸습니다.
choices-order = <faint>U, D, L, R을 원하는 순서로, 또는 default</faint>
choices-limit = <faint>{ -move }일 수 있는 최대 횟수, 또는 none</faint>
choices-max-states = <faint>상태가 이보다 많아지면 탐색 중단</faint>
choices-mistake = <faint>목록은 `mistakes`</faint>
settings-advice = `set limit none`처럼 `set NAME VALUE` 꼴로 입력하면 바뀝니다.

## The pictures of trace

picture-of-queue = 너비 우선 탐색
picture-of-stack = 스택을 쓴 깊이 우선 탐색
summary-won = 답 { $answer }: { $path }.
summary-stopped = 상태 { $most }개에서 답을 구하지 못하고 중단했습니다.
summary-cut-short = 답 { $answer }: 횟수 제한에 걸려 탐색이 끝났습니다.
summary-aborted = 답 { $answer }: 파란 구슬이 빠지자 탐색을 포기했습니다.
summary-ran-dry = 답 { $answer }: 큐가 비었습니다.
summary-pops = { $algorithm } 탐색으로 { pops }를 꺼냈습니다.
summary-mistakes = 이 탐색에는 { the-mistakes }가 켜져 있습니다.
summary-left-out = { states } 중 { $left_out }개는 생략했습니다.
more-in-level = 외 { $count }개
more-tilts = { $count }회 더 { -move }임
legend-path = 성공 경로
legend-tilts = U D L R: 방향
legend-numbers = 1, 2, 3: 큐에 넣은 순서

## A recursion. What it says otherwise than a queue is in variants/recursion.ftl.

call-0 = <b>호출 0:</b> 아직 아무것도 호출하지 않았습니다. 첫 호출은 시작 상태를 받습니다.
call-begins = <b>호출 { $id }</b> 시작.
calls-returned = 그 전에 { calls }가 끝났습니다.
call-goes-on = <b>호출 { $id }</b>에서 { -move }여 봅니다.
call-returns = <b>호출 { $returned }{ JOSA($returned, "이") } 끝나고</b> 호출 { $id }{ JOSA($id, "로") } 돌아갑니다.
first-call-returns = <b>호출 1이 끝납니다.</b>
title-call = <b>호출 { $id }</b>
call-stack = <b>스택</b>
    .hint = 전부 보려면 `queue`를 입력하세요.
call-stack-open = { $calls }개 열림
call-has-returned = <faint>끝남</faint>
no-call-is-open = 열린 호출이 없습니다.
stack-for-a-queue = 재귀에는 큐가 없습니다. 대신 호출 스택을 봅니다. 맨 위가 가장 최근의 호출입니다.
no-best = 아직 성공하지 못했습니다. 횟수 제한은 <b>{ $limit }</b>회입니다.
best-so-far = 지금까지의 최선: <good>{ $path }</good> ({ tilts }). 횟수 제한은 이제 <b>{ $limit }</b>회입니다.
earlier-wins = 돌아오는 길에 더 긴 경로를 먼저 { $wins }개 찾았습니다.
limit-is-lowered = <good>호출 { $id }에서 성공</good>: { $path } ({ tilts }). 이제 더 짧은 경로만 쓸모가 있으므로
    <warning>횟수 제한을 { $from }회에서 { $limit }회로 낮춥니다.</warning>
