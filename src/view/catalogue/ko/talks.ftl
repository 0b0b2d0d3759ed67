### `present`, the handout and worksheets.

## present

slide = 슬라이드 { $number }
slide-of = 슬라이드 { $number }/{ $count }
detour-from-slide = 슬라이드 { $number }에서 둘러보는 중
slide-cut = <faint>... 화면보다 길어서 잘랐습니다. `marbles` 프롬프트에서는 전부 보입니다.</faint>
caption-cut = <faint>... 터미널을 세로로 늘리면 나머지가 보입니다.</faint>
keys-on-a-slide = <faint>Enter: 다음   왼쪽 키: 이전   명령도 입력할 수 있습니다</faint>
keys-on-a-slide-that-asks = <faint>답을 입력하세요   Enter: 다음 슬라이드</faint>
keys-on-a-detour = <faint>Esc: 슬라이드로 돌아가기   Enter: 다음 슬라이드</faint>
keys-at-a-question = <faint>Esc: 슬라이드로 돌아가기</faint>
keys-at-the-end = <faint>마지막입니다.   왼쪽 키: 이전   Ctrl-D: 끝내기</faint>

## The handout

page-language = ko
page-back = 이전 슬라이드
page-on = 다음 슬라이드
page-slider = 슬라이드
page-contents = 차례
page-go-to-pop = 단계로 이동
page-notes = 메모
page-piece = { piece }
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
sheet-algorithm = 알고리즘: { $algorithm }
sheet-name = 이름
sheet-goal = <b>B는 빠뜨리지 않고 R만 구멍(고리 모양)에 넣는 최소 횟수를 구하세요.</b> 기울이면 두 구슬은 벽이나 다른 구슬에 막히거나
    구멍에 빠질 때까지 굴러갑니다. 칸은 (행,열)로, 경로는 DLU처럼 U(위), D(아래), L(왼쪽), R(오른쪽)로 씁니다.
sheet-task = 상태 1은 { $start }이고 깊이가 0이며 큐에 들어 있습니다. 한 줄마다 큐 맨 앞의 상태를 꺼내세요. 부모 칸에는 어느 상태에서
    어느 방향으로 왔는지를 1 D처럼 씁니다.
sheet-wave = R이 있는 칸의 깊이는 0입니다. 그 상하좌우의 빈칸에 1을, 1 옆의 빈칸에 2를 쓰는 식으로 계속하세요. 한번 쓴 수는 고치지 않습니다.
    방금 쓴 수 옆에 구멍이 있으면 그 수까지만 다 쓰고 멈추세요. 그 수에 1을 더한 것이 답입니다. 더 쓸 칸이 없으면 답은 -1입니다.
    경로는 구멍에서 R까지 수가 줄어드는 쪽으로 되짚어 간 다음 거꾸로 읽으면 됩니다.
sheet-verdicts = 표의 순서대로 방향마다, 다음 중 처음 들어맞는 판정과 구슬이 멈춘 칸을 쓰세요.
sheet-won = <b>won</b>: R만 빠졌습니다. 탐색이 끝납니다.
sheet-lost = <b>lost</b>: B가 빠졌습니다.
sheet-unmoved = <b>unmoved</b>: 두 구슬 모두 움직이지 않았습니다.
sheet-repeat = <b>repeat</b>: 이 상태를 만든 방향과 같습니다.
sheet-seen-set = <b>seen</b>: 이미 번호가 있는 상태입니다.
sheet-seen-list = <b>seen</b>: 이미 1이 아닌 번호가 있는 상태입니다. 시작 상태는 방문 처리를 하지 않아서 한 번 더 큐에 들어갈 수 있습니다.
sheet-seen-late = <b>seen</b>: 이미 꺼낸 적이 있는 상태입니다. 큐에서 기다리기만 하는 상태는 아닙니다.
sheet-too-deep = <b>too-deep</b>: 깊이가 { $limit }{ JOSA($limit, "이") } 되는 상태입니다.
sheet-queued = <b>queued</b>: 다음 번호를 붙여 큐 맨 뒤에 넣습니다.
sheet-queued-again = <b>queued</b>: 이미 번호가 있더라도 다음 번호를 새로 붙여 큐 맨 뒤에 넣습니다.
sheet-stop = 성공하면 꺼낸 상태의 깊이에 1을 더한 것이 답이고, 부모를 거슬러 가면 경로가 나옵니다. 큐가 비면 답은 -1입니다. { $rows }줄 안에 끝나지 않으면 "아직 모름"이라고 쓰세요.
sheet-stop-at-the-limit = 큐 맨 앞 상태의 깊이가 { $limit }일 때도 답은 -1입니다.
sheet-mistake = <b>위 규칙 대신 { $mistake } 버그를 일부러 따라 하세요.</b> { $gist }.
sheet-pop = 단계
sheet-state = 꺼낸 상태
sheet-depth = 깊이
sheet-parent = 부모
sheet-queue = 끝난 뒤의 큐
sheet-answer = 답:
sheet-path = 경로:
sheet-no-path = 없음
sheet-not-yet = 아직 모름
sheet-other-paths = 길이가 같은 다른 경로도 정답입니다.
sheet-goes-on = 끝까지 하려면 { pops }를 꺼내야 합니다. 그때의 답: { $answer }, 경로: { $path }.
sheets-too-long = 학습지 { $count }장은 탐색이 { $rows }줄 안에 끝나지 않아서 답이 "아직 모름"입니다.
    `marbles generate --pops 7..8`로 알맞은 보드를 만들 수 있습니다.
