### `help`.

group-boards = <b>보드</b>
group-by-hand = <b>직접 기울이기</b>
group-search = <b>탐색</b>
group-look = <b>살펴보기</b>
group-learn = <b>배우기</b>
help-advice = `help step`처럼 입력하면 그 명령의 설명과 예가 나옵니다. 규칙은 `help rules`, 탐색은 `help games`, `help bfs`, 용어는
    `help words`, 기호는 `help tape`, 단축키는 `help keys`.
short-forms = (같은 명령: { $names })
see-also = <faint>함께 보기: { $names }.</faint>

## help rules

about-tilts = 보드를 <b>기울이면</b> 두 구슬이 그 방향으로 갈 수 있는 데까지 굴러갑니다. 벽이나 다른 구슬에 막히면 멈추고,
    구멍을 만나면 빠집니다.
about-winning = <red>빨간 구슬</red>만 빠지면 성공입니다. <blue>파란 구슬</blue>이 빠지면, 둘이 같이 빠져도 실패입니다.
    최소 몇 번 기울이면 성공하는지 구하는 문제입니다.
about-playing = `left`를 입력해서 한번 기울여 보세요. 규칙은 `lesson 6`에서 차근차근 배울 수 있습니다.

## help games

about-games = <b>게임</b>은 세 가지입니다. <b>walk</b>에서는 구슬 하나가 한 칸씩 갑니다. 보통의 미로입니다. <b>roll</b>에서는 벽에 막힐
    때까지 구르고, <b>marbles</b>에서는 구슬 둘이 구릅니다. 탐색은 셋 다 같고 상태와 움직임만 다릅니다.
about-the-wave = 구슬이 하나면 탐색을 보드에 <b>물결</b>로 그립니다. 가 본 칸마다 깊이, 곧 시작부터 움직인 횟수가 적힙니다.
about-choosing-a-game = `load room`을 입력하고 `step`으로 보세요. `set game roll`은 지금 보드에서 게임만 바꿉니다.

## help bfs

about-bfs = <b>너비 우선 탐색</b>(BFS)은 1회 { -move }이는 경로를 모두 해 본 다음 2회, 3회 { -move }이는 경로로 넘어갑니다.
    그래서 처음 성공한 경로가 곧 최단 경로입니다.
about-pops = 아직 { -move }여 보지 않은 상태는 <b>큐</b>에서 기다립니다. <b>단계</b>마다 가장 오래 기다린
    상태를 꺼내 네 방향으로 { -move }여 보고, <b>방문 기록</b>에 없는 상태가 나오면 큐 맨 뒤에 넣습니다.
about-watching = `step`은 한 단계를 실행하고, `map`은 지금까지의 탐색을 그려 줍니다. `lesson 1`에서 배울 수 있습니다.

## help words

word-cell = <b>칸</b>
    .means = 보드의 한 자리. 0부터 세어 (행,열)로 씁니다
word-state = <b>상태</b>
    .means = 두 구슬의 위치. 예: <red>R(2,1)</red> <blue>B(2,2)</blue>
word-path = <b>경로</b>
    .means = 시작부터 { -move }인 방향을 차례로 적은 것. 예: LDR
word-depth = <b>깊이</b>
    .means = 그 상태에 오기까지 { -move }인 횟수
word-queue = <b>큐</b>
    .means = 차례를 기다리는 상태들. 먼저 넣은 것이 앞에 섭니다
word-visited = <b>방문 기록</b>
    .means = 한 번이라도 큐에 넣은 상태를 모두 적어 둔 곳(visited)
word-pop = <b>단계</b>
    .means = 큐 맨 앞의 상태를 꺼내 네 방향으로 { -move }여 보는 일
word-limit = <b>횟수 제한</b>
    .means = 성공할 때까지 { -move }일 수 있는 최대 횟수

verdicts = 한 방향으로 { -move }일 때마다 다음 중 처음 들어맞는 <b>판정</b>을 내립니다.
verdict-repeat =
    .means = 직전과 같은 방향입니다. no-visited만 이것을 건너뜁니다
verdict-won =
    .means = <red>빨간 구슬</red>만 빠져서 성공입니다. 탐색이 끝납니다
verdict-lost =
    .means = <blue>파란 구슬</blue>이 빠져서 실패입니다
verdict-unmoved =
    .means = 두 구슬 모두 움직이지 않았습니다
verdict-seen =
    .means = 이미 방문 기록에 있는 상태입니다
verdict-too-deep =
    .means = 횟수 제한에 닿아서 더 { -move }일 수 없는 상태입니다
verdict-queued =
    .means = 새 상태입니다. 방문 처리하고 큐 맨 뒤에 넣습니다
verdict-called =
    .means = backtracking에서만: 새 상태로 자신을 호출합니다

## help tape

about-the-tape = 구슬이 둘일 때 보드 아래에 나오는 표인 <b>테이프</b>는 지금까지의 모든 상태를 큐에 넣은 순서대로 늘어놓은 것입니다.
    상태 번호 밑에는 <red>빨간 구슬</red>과 <blue>파란 구슬</blue>의 칸이 행,열로 적혀 있습니다.
about-the-plain-queue = 여기서는 상태가 곧 칸이라 테이프가 없습니다. 탐색은 보드에 나오고, 그 아래에 큐가 맨 앞부터 나옵니다. 테이프는
    `load intro`에서 볼 수 있습니다.
mark-done = 상태 3은 이전 단계에서 이미 꺼냈습니다
mark-taken = 이번 단계에서 상태 4를 큐에서 꺼냈습니다
mark-waiting = 상태 5는 큐에서 기다리고 있습니다
mark-new = 상태 8은 이번 단계에서 큐에 넣은 새 상태입니다
mark-seen = 이번 단계에서 상태 2를 또 만났습니다. 그 방향의 판정은 seen입니다
mark-fold = 자리가 없어서 접어 둔 상태가 12개 있습니다
about-the-braces = 테이프 밑의 한 줄은 오른쪽으로 밀려가는 <b>큐</b>를,
    다른 한 줄은 늘어나기만 하는 <b>방문 기록</b>을 나타냅니다. 같은 상태들을 트리로 보려면 `map`을 입력하세요.

## help keys

press-enter = <b>Enter</b>
    .does = 직전의 탐색 진행 명령을 되풀이합니다. 레슨, 퀴즈, 스크립트에서는 다음으로 갑니다
press-shift-arrow = <b>Shift+방향키</b>
    .does = 보드를 기울입니다
press-ctrl-t-b = <b>Ctrl-T, Ctrl-B</b>
    .does = 위로, 아래로 기울입니다. 맥의 터미널처럼 Shift+위아래 방향키가 안 되는 곳에서 쓰세요
press-tab = <b>Tab</b>
    .does = 명령, 퍼즐, 파일, 값을 자동 완성합니다
press-up-down = <b>Up, Down</b>
    .does = 전에 입력한 명령을 불러옵니다
press-ctrl-c = <b>Ctrl-C</b>
    .does = 오래 걸리는 실행을 멈추거나 줄을 지웁니다. 하던 일은 남습니다
press-ctrl-d = <b>Ctrl-D</b>
    .does = 종료합니다
press-semicolon = <b>;</b>
    .does = 한 줄에 쓴 여러 명령을 구분합니다
press-slashes = <b>//</b>
    .does = 주석을 시작합니다

## Each command. A gist has room for 22 columns.

command-puzzles =
    .gist = 내장 퍼즐 목록
    .does = 내장 퍼즐의 목록을 보여 줍니다.
command-load =
    .gist = 불러오기, 붙여 넣기
    .does = 내장 퍼즐이나 파일의 N번째 보드를 불러옵니다. 복사해 둔 보드는 명령 없이 그냥 붙여 넣으세요.
command-new =
    .gist = 보드 만들기, 고치기
    .does = N행 M열의 빈 보드를 만듭니다. `put`으로 고칠 수 있습니다.
command-put =
    .does = 시작 보드의 R행 C열에 벽 `#`, 바닥 `.`, 구멍 `O`, <red>빨간 구슬</red> `R`,
        <blue>파란 구슬</blue> `B` 중 하나를 놓고 탐색을 처음부터 다시 합니다.
command-save =
    .gist = 저장, 다시 실행
    .does = 보드를 파일에 저장합니다. `script`를 붙이면 지금까지 한 일을 모두 저장해서 `source`로 다시 실행할 수
        있습니다. 이미 있는 파일은 `--force`를 붙여야 덮어씁니다.
command-source =
    .does = 파일에 적힌 명령을 실행하고 `//` 주석을 보여 줍니다.
        `pause`를 만나거나 `predict`의 답을 받을 때는 기다립니다. 읽어야 하는 화면 뒤에는 `pause`를 넣으세요.
command-pause =
    .gist = 스크립트 잠시 멈춤
    .does = 터미널에서 실행하는 스크립트를 Enter를 누를 때까지 멈춥니다. 그동안 다른 명령을 입력해도 됩니다.
command-text =
    .does = 발표 자료에서 보드가 없는 슬라이드를 만듭니다. 주석이 마크다운으로 화면을 채웁니다. 다른 곳에서는 아무 일도 하지 않습니다.

command-tilt =
    .gist = 보드 기울이기
    .does = 보드를 기울입니다. `tilt`는 생략하고 `u`, `down`, `ldru`처럼 써도 됩니다.
        여러 방향을 이어 쓰면 성공하거나 실패한 곳에서 멈춥니다.
command-undo =
    .gist = 취소, 다시 하기
    .does = 마지막으로 { -move }인 것을 취소합니다. 탐색은 그대로 두며, `back`으로 되돌립니다. `undo edit`은 마지막 `put`을
        취소합니다.
command-redo =
    .does = `undo`로 취소한 { -move }이기를 다시 합니다.
command-reset =
    .gist = 시작 위치로
    .does = 구슬을 시작 위치로 되돌립니다. 탐색은 그대로 둡니다.
command-peek =
    .gist = 네 방향, 구슬 순서
    .does = 실제로 { -move }이지 않고 네 방향의 결과를 나란히 보여 줍니다.
command-order =
    .does = 어느 구슬이 먼저 움직이는지 세 가지 방법으로 따져 보고, 순서가 틀리면 어떻게 되는지 보여 줍니다.
command-hint =
    .gist = 힌트, 최단 경로
    .does = 지금 위치에서 최단 경로로 가려면 어느 쪽으로 { -move }여야 하는지 알려 줍니다. 문제를 푸는 중에는 그 문제의
        힌트를 줍니다. 틀린 내 코드에서는 입력할 때마다 고칠 줄과 고치는 방법을 차례로 알려 줍니다.
command-solve =
    .does = 지금 위치에서의 최단 경로를 끝까지 보여 줍니다. 횟수 제한을 넘는 경로도 보여 줍니다.
        `all`을 붙이면 한 화면에 다 안 들어가도 전 과정을 그립니다.

command-step =
    .gist = 한 단계, 더 잘게
    .does = 탐색을 한 단계 또는 N단계만큼 진행합니다. 상태 하나를 꺼내 네 방향으로 { -move }여 보는 것까지가
        한 단계입니다. backtracking에서는 다음 호출이 시작할 때까지 갑니다.
command-substep =
    .does = 한 단계를 나누어 실행합니다. 먼저 상태를 꺼내고, 그다음 한 방향씩 { -move }입니다.
        다음에 일어날 일을 학생들이 맞혀 볼 수 있습니다. backtracking에서는 호출이 끝날 때도 멈춥니다.
command-level =
    .gist = 깊이 끝까지, 끝까지
    .does = 큐 맨 앞의 상태와 깊이가 같은 상태를 모두 처리합니다.
command-continue =
    .does = 다음 중단점이나 탐색의 끝까지 실행합니다.
command-back =
    .gist = 한 단계 뒤로
    .does = 탐색을 한 단계 또는 N단계만큼 되돌립니다.
command-goto =
    .gist = N단계로, 처음으로
    .does = 앞으로든 뒤로든 N단계를 마친 직후로 갑니다.
command-restart =
    .does = 0단계로 갑니다. `here`를 붙이면 지금 구슬의 위치를 시작 위치로 삼습니다.
command-break =
    .gist = 중단점 걸기, 지우기
    .does = 중단점을 겁니다. `continue`나 `rc`로 실행하다가 조건에 맞으면 멈춥니다. `depth 3`, `red 2,1`, `blue 4,4`는 꺼낸 상태에
        대한 조건입니다. `lost` 같은 판정은 한 방향이라도 그 판정일 때, `queue 10`은 큐에 상태가 10개 이상 남았을 때
        멈춥니다. 조건은 `and`로 이을 수 있습니다. 코드를 지켜볼 때는 구슬과 판정 대신 `2,3` 같은 상태나 `line 15`를 씁니다.
        조건 없이 쓰면 중단점 목록을 보여 줍니다.
command-delete =
    .does = 중단점 N 또는 모든 중단점을 지웁니다. 보드를 불러올 때도 지워집니다.
command-reverse-continue =
    .gist = 이전 중단점으로
    .does = 이전 중단점이나 0단계로 돌아갑니다.
command-set =
    .gist = 알고리즘, 제한 등 설정
    .does = `game`, `algorithm`, `order`, `limit`, `problem`, `max-states`, `mistake` 중 하나를 바꾸고 탐색을 처음부터 다시
        합니다. 문제를 바꾸면 횟수 제한도 따라 바뀝니다. 버그는 `set mistake none`을 입력할 때까지 쌓입니다.
        `set defaults`는 모두 기본값으로 되돌립니다. 아무것도 붙이지 않으면 지금 설정을 보여 줍니다.

command-board =
    .gist = 구슬의 위치, 경로
    .does = 지금의 보드를 보여 줍니다.
command-path =
    .does = 시작 위치에서 지금 구슬의 위치까지 { -move }인 과정을 하나씩 보여 줍니다.
command-wave =
    .does = 구슬이 하나일 때, 탐색이 닿은 칸마다 깊이를 보드에 적어 보여 줍니다. 둘일 때는 `map`과 같습니다.
command-queue =
    .gist = 기다리는 상태
    .does = 큐 전체를 맨 앞부터 보여 줍니다. `queue boards`는 곧 꺼낼 상태들을,
        `queue boards all`은 모든 상태를 보드로 그립니다. backtracking에서는 호출 스택을 보여 줍니다.
command-visited =
    .gist = 방문한 상태
    .does = 방문 기록 전체를 기록한 순서대로 보여 줍니다. `visited grid`는 <red>빨간 구슬</red>의 칸을 행,
        <blue>파란 구슬</blue>의 칸을 열로 삼아 표로 그리고, 방문 기록을 잘못 쓰면 무엇을 놓치는지 보여 줍니다.
        `all`을 붙이면 행과 열을 생략하지 않습니다.
command-map =
    .gist = 그림으로 보는 탐색
    .does = 탐색을 깊이마다 한 열씩 그립니다. 탐색이 크면 깊이마다 막대 하나로 그립니다.
        버그가 켜져 있으면 올바른 탐색을 옆에 함께 그립니다.
command-tree =
    .does = 모든 상태를 부모 상태 아래에 나열하고, 큐와 지금 경로를 표시합니다.
command-graph =
    .does = 지금까지의 상태를 정점으로, { -move }여 본 것을 간선으로 그립니다. 탐색 트리의 간선과 이미 아는 상태로 가는 간선이 모두
        나옵니다.
command-list =
    .gist = 코드, 값, JSON
    .does = 알고리즘을 의사 코드로 보여 주고 지금 실행한 줄을 표시합니다. 내 코드를 볼 때는 그 코드를 보여 주고, `list N`은 N번째 줄 근처를 보여 줍니다.
command-why =
    .gist = 상태나 판정의 이유
    .does = 방향을 주면 지금 보고 있는 단계에서 그 방향이 왜 그런 판정을 받았는지 설명합니다. 상태를 주면 그 상태에 어떻게 왔고
        언제 또 만났는지 설명합니다. 상태는 번호로 쓰거나 `why 2,4 2,5`, `why (2, 4, 2, 5, 1)`,
        `why rx=2 ry=4 bx=2 by=5`처럼 내 코드가 출력한 그대로 쓰세요. `all`을 붙이면 만난 기록을 생략하지 않습니다.
command-compare =
    .does = 이 보드에서 다섯 알고리즘을 실행하고 각각의 비용을 보여 줍니다.
command-check =
    .gist = 내 코드 채점
    .does = 내 코드를 여러 보드로 채점하고 반례를 보여 줍니다. 코드를 짜는 레슨과 `marbles debug`로 연 프롬프트에서 쓸 수 있습니다.
command-debug =
    .does = 내 코드가 처음 틀리는 단계를 보여 줍니다. 코드를 짜는 레슨과 `marbles debug`로 연 프롬프트에서 쓸 수 있습니다.
command-mistakes =
    .gist = 흔한 버그와 그 결과
    .does = `set mistake`로 켤 수 있는 버그의 목록을 보여 줍니다.
        이름을 주면 그 버그의 코드와 고치는 방법을 보여 줍니다.
command-diverge =
    .does = 버그 때문에 처음으로 달라지는 단계로 가서, 버그가 있을 때와 없을 때를 함께 보여 줍니다.
command-dump =
    .does = 보드, 구슬의 위치, 탐색을 JSON 한 줄로 출력합니다.

command-lesson =
    .gist = 차근차근 배우는 레슨
    .does = 레슨 N을 읽던 곳에서 엽니다. PAGE를 쓰면 그 쪽을 엽니다. 번호 없이 쓰면 하던 레슨으로 돌아가거나 레슨 목록을 보여 줍니다.
        지난번에 멈춘 곳부터 하려면 `lesson resume`을 입력하세요. `lesson list`는 언제나 목록을 보여 줍니다.
command-copy =
    .does = 튜토리얼의 `walk.py` 같은 내장 코드를 이 폴더에 복사합니다. `islands` 같은 예제는 입력도 함께 복사하고, 그 뒤로는
        `watch`가 그 복사본을 실행합니다. 같은 이름의 파일이 있으면 덮어쓰지 않습니다.
command-predict =
    .gist = 퀴즈, 직접 탐색
    .does = 탐색이 다음에 무엇을 할지 6문제 또는 N문제를 내고 점수를 매깁니다. `search`를 붙이면 상태를 꺼내고 판정하는
        일을 끝까지 직접 해 봅니다.
command-next =
    .gist = 계속하기, 그만두기
    .does = 레슨, 퀴즈, 멈춘 스크립트에서 다음으로 넘어갑니다. 문제나 과제는 건너뜁니다.
command-stop =
    .does = 레슨, 퀴즈, 멈춘 스크립트를 그만둡니다.
command-help =
    .gist = { "" }
    .does = 명령 목록을 보여 주거나 명령 하나를 설명합니다. 규칙은 `rules`, 게임은 `games`, 탐색은 `bfs`, 용어는 `words`, 기호는 `tape`,
        단축키는 `keys`, 발표는 `talks`를 뒤에 붙이세요.
command-quit =
    .does = marbles를 종료합니다.
