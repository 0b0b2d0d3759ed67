### Stepping through a learner's own search, and its fix.

## Whose a screen is

banner-theirs = <warning>[내 코드의 탐색] 실제로 본 것만 보여 줍니다</warning>
banner-ours = <warning>[규칙대로] 내 코드가 한 일이 아닙니다</warning>
path-unknown = 내 코드의 상태입니다. 어떻게 { -move }여서 여기에 왔는지는 알 수 없습니다.
path-from-their-state = 내 코드의 상태부터의 경로: <b>{ $path }</b> ({ tilts }).
saved-script-without-theirs = 보드와 중단점, 여기까지 오는 경로를 저장했습니다. 스크립트는 다른 파일 없이 실행되어야 하므로 내
    코드의 탐색은 들어 있지 않습니다.

## A queue

their-pop-0 = <b>0단계:</b> <warning>내 코드</warning>가 아직 상태를 꺼내지 않았습니다.
their-take-at = <b>{ $pop }단계:</b> <warning>내 코드</warning>가 { $line }번째 줄에서 상태
    { $id }{ JOSA($id, "을") } 꺼냅니다.
their-depth = 깊이 { $depth }.
older-states-wait = <warning>먼저 넣은 { states }를 건너뛰었습니다.</warning>
puts-nothing = 이번에는 아무 상태도 넣지 않습니다.
wrong-put-note = <bad>틀림</bad>: 꺼낸 상태를 어느 쪽으로 { -move }여도 나오지 않는 상태입니다.
unsettled-note = <faint>?: 어느 방향인지 실행만으로는 알 수 없습니다.</faint>
unsettled-edge-note = <faint>?: 어느 방향인지 정해지지 않는 상태입니다. `why`와 번호로 자세히 보세요.</faint>
# Over and under a board. There is room for 14 columns.
title-unsettled = <b>?</b>
title-unmoved = <b>제자리</b>
title-its-own = <b>내 코드</b>
put-as = 넣음: { $id }
put-wrongly-as = <bad>틀림: { $id }</bad>
called-wrongly = <bad>틀림</bad>
title-pop = <b>{ $pop }단계</b>

## A recursion

their-call = <b>호출 { $call }:</b> <warning>내 코드</warning>가 { $line }번째 줄에서 호출합니다.
call-is-running = <warning>(실행 중)</warning>
call-is-in = 호출 { $now }{ JOSA($now, "을") } 기다림
call-is-in-after = 호출 { $now }{ JOSA($now, "을") } 기다림 <faint>(끝남: { $done })</faint>

## Takes alone

their-take-alone = <b>{ $pop }단계:</b> <warning>내 코드</warning>가
    { $state }{ JOSA($state, "을") } 꺼냅니다.
their-take-alone-at = <b>{ $pop }단계:</b> <warning>내 코드</warning>가 { $line }번째 줄에서
    { $state }{ JOSA($state, "을") } 꺼냅니다.
only-takes-printed = 출력한 줄로는 꺼낸 상태만 알 수 있으므로 큐와 깊이, 트리는 알 수 없습니다.
only-takes-watched = 상태가 어디서 왔는지 보지 못했으므로 큐와 깊이, 트리는 알 수 없습니다.
only-takes-never-put = 넣는 것을 본 적이 없는 { $state }{ JOSA($state, "을") } 꺼냅니다. 상태가 큐에서
    기다리는 동안 바뀌었을 수 있습니다. 그래서 꺼낸 상태만 보여 줍니다.
takes-so-far = 지금까지 { states }를 꺼냈습니다.
depths-unseen = <warning>내 코드의 깊이는 보지 못했으므로 깊이를 기준으로 멈출 수 없습니다.</warning>
queue-unseen = <warning>내 코드의 큐는 보지 못했으므로 이 조건으로는 멈추지 않습니다.</warning>
verdicts-unseen = <warning>내 코드가 어떤 방향을 왜 버렸는지는 볼 수 없으므로 이 조건으로는 멈추지
    않습니다.</warning>

## The source

lines-unseen = 내 코드의 어느 줄이 실행되었는지 보지 못했으므로 보여 줄 줄이 없습니다.

## Why

their-state-is = <b>상태 { $id }</b>{ JOSA($id, "은") } { $state }입니다.
their-unmet = 물어본 상태 { $state }{ JOSA($state, "은") } 아직 내 코드에서 본 적이 없습니다.
called-within = 호출 { $parent } 안의 { $line }번째 줄에서 호출했습니다.
called-first = 재귀 바깥의 { $line }번째 줄에서 호출했습니다.
put-after = { $pop }단계에서 상태 { $parent }{ JOSA($parent, "을") } 꺼낸 뒤 { $line }번째 줄에서
    넣었습니다.
origin-unseen = 어디서 온 상태인지는 보지 못했습니다.
no-tilt-gives-it = <bad>규칙대로라면 상태 { $parent }{ JOSA($parent, "을") } 어느 쪽으로 { -move }여도 나오지
    않습니다.</bad>
that-tilt-does-not-give-it = <bad>규칙대로라면 상태 { $parent }에서 { direction }{ JOSA(direction, "로") } { -move }이면 다른 상태가
    됩니다.</bad>
still-waits = 아직 꺼내지 않았습니다.
their-copies = 같은 위치의 상태가 { $times }개 더 있습니다. 먼저 나온 것부터 { $ids }입니다.
no-tilt-from-there = 규칙대로라면 { $state }에서는 { -move }일 수 없습니다.
by-the-rules = 규칙대로 상태 { $id }에서 { direction }{ JOSA(direction, "로") } 기울이면
    { $right }입니다.
goes-on-rightly = 내 코드도 { $line }번째 줄에서 그 상태로 나아갑니다(상태 { $id }).
goes-on-wrongly = <bad>내 코드는 그 대신 { $state }{ JOSA($state, "로") }
    나아갑니다</bad>({ $line }번째 줄, 상태 { $id }).
does-not-go-on = 내 코드가 여기서 그 상태로 나아가는 것은 보지 못했습니다. 이 방향을 시도했는지, 왜 버렸는지는 볼 수 없습니다.
rightly-does-not-go-on = 내 코드는 거기서 더 나아가지 않았습니다. 실패하거나 아무것도 움직이지 않는 { -move }이기는 버리는 것이
    맞습니다.
tilts-unseen = 꺼낸 상태만으로는 내 코드가 이 방향을 어떻게 처리했는지 알 수 없습니다.

## The end

their-end = 내 코드는 상태를 더 꺼내지 않았습니다. 모두 합쳐 { states }를 꺼냈습니다.
their-end-unseen = 내 코드는 탐색을 계속했지만 처음 { states }만 기록했습니다. 최대 { $most }개까지 기록합니다.
watching-stopped = 오래 걸리는 실행은 도중까지만 지켜봅니다. 내 코드는 그때까지 { states }를 꺼냈고 계속 실행 중이었습니다.
their-answer-is-right = 답은 맞았습니다.
diverge-to-the-step = 틀린 곳으로 돌아가려면 `diverge`를 입력하세요.

## A fix

fix-is-in-these-lines = <b>아래 줄 중 하나</b>를 조금만 고치면 내 코드가 모든 보드를 맞힙니다.
hint-for-the-change = 직접 찾아보세요. `hint`를 한 번 더 입력하면 어떻게 고치는지 보여 줍니다.
fix-found = <good>고치는 방법:</good> { $line }번째 줄을 이렇게 고친 사본은 { boards }를 모두 맞힙니다.
fix-is-not-made = 내 파일은 그대로 두었습니다. 고치기 전에 왜 이렇게 하면 맞는지 생각해 보세요.
no-fix-found = 연산자나 상수, 이름 하나를 바꾸는 작은 수정을 해 보았지만 고치지 못했습니다. 더 크게 고쳐야 할 수 있습니다.
no-fix-in-time = 시간 안에 해 볼 수 있는 작은 수정으로는 고치지 못했습니다.
no-further-hint = 힌트는 더 없습니다.
no-source-to-fix = 고치는 방법은 파이썬, C, C++, 자바 소스 파일에서만 찾을 수 있습니다.
