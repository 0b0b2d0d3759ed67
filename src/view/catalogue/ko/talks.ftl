### `present`, the handout and worksheets.

## present

slide = 슬라이드 { $number }
slide-of = 슬라이드 { $number }/{ $count }
detour-from-slide = 슬라이드 { $number }에서 둘러보는 중
slide-cut = <faint>... 화면보다 길어서 잘랐습니다. `marbles` 프롬프트에서는 전부 보입니다.</faint>
caption-cut = <faint>... 터미널을 세로로 늘리면 나머지가 보입니다.</faint>
keys-on-a-slide = <faint>Enter: 다음   왼쪽 키: 이전   명령도 입력할 수 있습니다</faint>
keys-on-a-detour = <faint>Esc: 슬라이드로 돌아가기   Enter: 다음 슬라이드</faint>
keys-at-a-question = <faint>Esc: 슬라이드로 돌아가기</faint>
keys-at-the-end = <faint>마지막입니다.   왼쪽 키: 이전   Ctrl-D: 끝내기</faint>

## The handout

page-language = ko
page-back = 이전 슬라이드
page-on = 다음 슬라이드
page-slider = 슬라이드
page-left-out = <warning>페이지에 다 담을 수 없어서 이 앞의 슬라이드 { $count }장은 생략했습니다.</warning>
handout-left-out = 페이지에 다 담을 수 없어서 슬라이드 { $count }장을 생략했습니다. 앞부분과 마지막 장만 들어 있습니다.
page-tree = 깊이별로 본 탐색
page-graph = 상태 그래프
page-goal = 보드를 기울이면 두 구슬이 함께 구릅니다. <red>빨간 구슬</red>만 구멍에 넣어야 하고, <blue>파란 구슬</blue>은 빠지면 안 됩니다.
page-code = 코드
page-queue = 큐에서 다음에 꺼낼 상태
page-scrolls = 옆으로 밀면 나머지가 보입니다 ↔
page-fold = { $count }개 더
page-folded = 자리가 없어서 접어 둔 { states }입니다.
page-not-listed = 이 페이지에 다 담지 못한 것이 { $count }개 더 있습니다.
page-close = 닫기
page-try-it = 이 장면에서 직접 해 보기
page-cut = 나머지는 너무 길어서 생략했습니다.

## Worksheets

sheets = 손으로 하는 너비 우선 탐색
sheets-key = 손으로 하는 너비 우선 탐색: 정답지
sheet = 손으로 하는 탐색: 학습지 { $number }
sheet-key = 학습지 { $number } 정답
sheet-name = 이름
sheet-task = R만 구멍(고리 모양)에 넣는 최소 횟수를 구하세요. 보드를 기울이면 두 구슬은 벽이나 다른 구슬에
    막힐 때까지 굴러가고, 구멍을 만나면 빠집니다. 칸은
    (행,열)로 씁니다. 상태 1은 { $start }이고 큐에 들어 있습니다. pop 한 번에 한 줄씩 쓰세요. 성공하거나, 큐가 비거나,
    pop을 { $rows }번 하면 멈추세요.
sheet-verdicts = 방향마다 다음 중 처음 들어맞는 판정을 쓰고, 구슬이 움직였다면 멈춘 칸도 쓰세요.
sheet-won = <b>won</b>: R만 빠졌습니다. 탐색이 끝납니다.
sheet-lost = <b>lost</b>: B가 빠졌습니다.
sheet-unmoved = <b>unmoved</b>: 두 구슬 모두 움직이지 않았습니다.
sheet-repeat = <b>repeat</b>: 이 상태를 만든 방향과 같습니다.
sheet-seen = <b>seen</b>: 이미 번호가 있는 상태입니다.
sheet-seen-late = <b>seen</b>: 이미 꺼낸 적이 있는 상태입니다. 큐에서 기다리기만 하는 상태는 아닙니다.
sheet-too-deep = <b>too-deep</b>: { $limit }번을 다 썼으므로 큐에 넣지 않습니다.
sheet-queued = <b>queued</b>: 다음 번호를 붙여 큐에 넣습니다.
sheet-algorithm = <b>{ $algorithm }</b> 알고리즘으로 푸세요.
sheet-pop = pop
sheet-state = 꺼낸 상태
sheet-queue = pop한 뒤의 큐
sheet-answer = 답:
sheet-path = 경로:
sheet-no-path = 없음
sheet-goes-on = 끝까지 하려면 { pops }를 꺼내야 합니다.
