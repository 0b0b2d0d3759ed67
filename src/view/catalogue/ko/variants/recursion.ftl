### What is said otherwise of a recursion. Its state N is that of call N.

## Pictures

key-done = 끝난 호출
key-taken = 실행 중
key-waiting = 안쪽 호출을 기다림
wave-numbers = n = 그 칸에서 한 호출의 깊이
wave-copies = 열린 호출이 n개
map = <b>호출 { $pop }까지</b>를 깊이별로 봅니다.
map-of-both = <b>호출 { $pop }까지</b>를 버그가 없을 때와 있을 때로 나누어 깊이별로 봅니다.
map-won = 호출 { $pop }개, 최단 { tilts }.
map-ended = 호출 { $pop }에서 끝.
bars-waiting = 열림
graph = <b>호출 { $pop }까지의 그래프:</b> { states }가 정점이고, { -move }여 본 것이 간선입니다.
tree = 지금까지의 호출({ states })입니다. *는 열린 호출입니다.
tree-taken-last = <warning>* 실행 중</warning>
tree-waiting = <good>열림</good>
picture-of-queue = 재귀 탐색
legend-numbers = 1, 2, 3: 호출한 순서
summary-pops = { $algorithm } 탐색에서 { $pops }회 호출했습니다.
summary-ran-dry = 답 { $answer }: 모든 호출이 끝났습니다.

## The end

brief-won = <good>모든 호출이 끝났으므로 지금의 최선이 답입니다.</good>
brief-ran-dry = <bad>성공하지 못하고 모든 호출이 끝났습니다.</bad>
brief-cut-short = { brief-ran-dry }
ended-won = <good>답: { $answer }.</good> 찾은 것 중 가장 짧은 경로는 { $path }입니다. { $pops }회 호출했습니다.
none-is-shorter = 더 짧은 경로도 모두 해 봤지만 성공하지 못했으므로 이것이 최단 경로입니다.
ended-ran-dry = <bad>답: { $answer }.</bad> { $pops }회 호출했지만 성공하지 못했습니다.
ended-cut-short = <bad>답: { $answer }.</bad> { $pops }회 호출하고 횟수 제한에 걸려 탐색이 끝났습니다.
longer-may-exist = { tilts } 안에 성공하는 경로는 찾지 못했습니다. 더 긴 경로는 있을지도 모릅니다.
    .hint = `set limit N`으로 제한을 늘릴 수 있습니다.
ended-aborted = <bad>답: { $answer }.</bad> <blue>파란 구슬</blue>이 빠지자 탐색을 포기했습니다.
ended-stopped = <warning>답을 구하지 못하고 중단했습니다.</warning> 호출이 { $most }회를 넘게 되었습니다.

## why and diverge

title-state = { title-call }
title-made = <b>{ direction }: 호출 { $id }</b>
seen-as = { -seen }: 호출 { $id }
because-visited = <warning>{ -seen }</warning>. 호출 { $id }에서 { $state }{ JOSA($state, "을") } 방문 처리했습니다.
reached-before = 호출 { $id }에서는 { tilts } 만에 갔습니다. 이 길로는 { $now }회가 걸립니다.
why-tilt = <b>호출 { $id }</b>에서 <b>{ direction }</b>{ JOSA(direction, "로") } { -move }이기.
untried-for-good = 먼저 { direction }{ JOSA(direction, "로") } { -move }였을 때 호출이 끝나서 이 방향은 해 보지 않았습니다.
no-pop-yet = 아직 시작한 호출이 없습니다. `step`으로 첫 호출을 시작하세요.
never-queued = 탐색은 { $state }{ JOSA($state, "을") } 만났지만 호출하지는 않았습니다.
state-is = <b>호출 { $id }</b>의 상태는 { $state }이고 깊이는 { $depth }입니다.
born-as-start = 시작 상태입니다.
born = 호출 { $parent }에서 { direction }{ JOSA(direction, "로") } { -move }여 호출했습니다. 경로는 { $path }입니다.
meeting = 호출 { $from }에서 { direction }{ JOSA(direction, "로") }: { $verdict }
meeting-queued = 호출 { $from }에서 { direction }{ JOSA(direction, "로") }: <good>{ -called }</good>, 호출 { $id }
meeting-seen = 호출 { $from }에서 { direction }{ JOSA(direction, "로") }: <warning>{ -seen }</warning>, 호출하지 않음
meeting-too-deep = 호출 { $from }에서 { direction }{ JOSA(direction, "로") }: <warning>{ -too-deep }</warning>
fork-at-tilt = <b>호출 { $state }</b>에서 { direction }{ JOSA(direction, "로") } { -move }일 때 처음 달라집니다.
can-still-win = 새 상태는 깊이가 { $depth }이므로 아직 제한 안에 성공할 수 있습니다.
no-fork = 이 보드에서는 버그가 있든 없든 모든 호출이 같습니다.

## list

listing-start = 아직 아무것도 호출하지 않았습니다.
    .hint = `substep`으로 첫 호출을 해 보세요.
listing-taken = 호출 { $id }{ JOSA($id, "이") } { $state }에서 시작했습니다.
listing-pop = 호출 { $pop }.
listing-over = 모든 호출이 끝났습니다.
code-won = if { code-red-wins }:
code-won-by-red = if 빨간 구슬이 빠짐:
code-lost-aborts = if 파란 구슬이 빠짐: print({ $no_win }); exit()
code-too-deep = if depth + 1 >= limit: continue
code-no-win = search(start, 0); print(best)

## Breakpoints and settings

breakpoint-set = 중단점 { $number }: <b>{ $condition }</b>.
    .hint = `continue`는 이 조건에 맞는 호출이나 판정에서 멈춥니다.
set-order = 호출마다 { $order } 순서로 { -move }여 봅니다.
