### The page in a browser.

site-needs = marbles를 쓰려면 JavaScript와 WebAssembly가 되는 2023년 이후의 브라우저가 필요합니다.

## The first screen

site-how-to-tilt = 아래의 화살표나 방향키를 누르거나, 보드를 밀어 보세요.
site-watch = 탐색을 한 단계씩 보기
site-learn = 레슨 시작하기
site-resume = 레슨 { $lesson } 이어서 하기
site-maze = 더 쉬운 것부터: 미로 탐색
site-mine = 내 파이썬 코드 채점하기
site-any = 다른 문제를 푼 내 코드 지켜보기
site-first-pop = <b>상태</b>는 구슬이 놓인 자리입니다. <b>단계</b>마다 큐에서 상태 하나를 꺼내 네 방향을 해 봅니다. 계속하려면 <b>한 단계</b>를, 이유를 보려면 카드를 누르세요.

## Buttons and labels

site-puzzles = 퍼즐
site-lessons = 레슨
site-lecture = 강의
site-edit-the-example = 이 코드 고쳐 보기
site-quiz = 퀴즈
site-my-program = 내 코드
site-settings = 설정
site-help = 도움말
site-share = 공유
site-other-language = English
site-board = 보드. 방향키로 기울입니다.
site-row = { $row }행: { $cells }.
site-undo = 되돌리기
site-reset = 처음으로
site-screen = 화면
site-views = 그 밖의 명령
site-tilt = { direction }{ JOSA(direction, "로") } 기울이기
site-back = 이전
site-step = 한 단계
site-play = 재생
site-pause = 일시 정지
site-more = 더 보기
site-stop = 중단
site-slider = 단계
site-command = 명령
site-placeholder = 명령 입력
site-edit = 보드 고치기
site-edit-advice = 놓을 것을 고르고 칸을 누르거나 끄세요. 벽은 한 번 더 누르면 지워집니다. 그린 보드는 퍼즐에 남습니다.
site-new = 새 보드
site-draw = 내 보드 그리기
site-cut-off = 그 크기로 줄이면 구슬이나 구멍이 잘립니다. 먼저 옮기거나 새 보드를 누르세요.
site-rows = 행 수
site-columns = 열 수
site-open = 파일 열기
site-your-boards = 내 보드
site-delete = 지우기
site-delete-it = 이 보드를 목록에서 지울까요?
site-go-on = 다음
site-won = { tilts } 만에 성공!
site-next-puzzle = 다음 퍼즐
site-page-back = 이전 쪽
site-previous = 이전
site-lesson = 레슨 { $number }
site-run = { $command } 실행
site-return = 레슨 { $number }{ JOSA($number, "로") } 돌아가기
site-task = 문제로 돌아가기
site-answer = 답하기
site-erase = 지우기
site-full-screen = 전체 화면
site-leave = 나가기
site-other = 직접 입력
site-label = { $name ->
    [hint] 힌트
    [skip] 넘기기
    [stop] 그만
    [continue] 끝까지
    [restart] 처음부터
    [substep] 반 단계
    [map] 지도
    [graph] 그래프
    [queue] 큐
    [visited] 방문 기록
    [list] 코드
    [tree] 트리
    [notes] 참고
    [moves] 이동
    [output] 출력
    [compare] 비교
    [peek] 미리 보기
    [solve] 정답
    [save] 내려받기
    [game] 게임
    [algorithm] 알고리즘
    [mistake] 버그
    [limit] 횟수 제한
    [order] 방향 순서
    [problem] 문제
    [max-states] 최대 상태 수
    [walk] 미로
    [roll] 구슬 하나
    [marbles] 구슬 둘
    [none] 없음
    [UDLR] 상하좌우
    [DURL] 하상우좌
    [textbook] 기본 BFS
    [visited-list] 방문 기록을 리스트로
    [marks-late] 꺼낼 때 방문 처리
    [no-visited] 방문 기록 없이
    [backtracking] 백트래킹
    [overlap] 구슬 겹침
    [red-first] 늘 빨강 먼저
    [plugged-hole] 구멍 막힘
    [both-fall-wins] 둘 다 빠져도 성공
    [blue-aborts] 파랑이 빠지면 끝
    [red-must-move] 빨강이 그대로면 건너뜀
    [red-only-visited] 빨강만 방문 처리
    [split-visited] 구슬마다 방문 기록
    [visited-in-recursion] 재귀에서 방문 처리
    [stack] 큐 대신 스택
    [limit-plus-one] 제한보다 1회 더
    [limit-minus-one] 제한보다 1회 덜
    [limit-ignored] 제한 무시
   *[other] { $name }
}
site-about-game = 보통의 미로, 구르는 구슬 하나, 구슬 둘 중에서 고릅니다.
site-about-algorithm = 탐색을 구현하는 방법입니다. 답은 모두 같습니다.
site-about-limit = 성공까지 쓸 수 있는 최대 횟수입니다.
site-about-order = 네 방향을 해 보는 순서입니다.
site-about-problem = 백준 문제 번호입니다. 횟수 제한과 답의 형식을 정합니다.
site-about-max-states = 상태가 이보다 많아지면 탐색을 중단합니다.
site-about-mistake = 흔한 버그를 탐색에 넣어 봅니다. 설명은 `mistakes`에 있습니다.
site-settings-advice = 설정을 바꾸면 탐색을 처음부터 다시 합니다. `set defaults`는 모두 되돌립니다.

## News

site-copied = 링크를 복사했습니다. 주소창에도 있습니다.
site-not-copied = 링크가 주소창에 있습니다. 거기서 복사하세요.
site-not-kept = 브라우저 저장 공간이 가득 찼거나 꺼져 있어서, 작업한 것이 이 탭을 닫으면 사라집니다. 남길 것은 내려받으세요.
site-stopped = <warning>중단했습니다.</warning> 그 명령을 하기 전 그대로입니다.
site-stopped-opening = <warning>중단했습니다.</warning> 여기까지만 열었습니다.
site-crashed = 브라우저가 그 명령을 끝내지 못했습니다. 메모리가 모자란 것 같습니다. 그 명령을 하기 전 그대로입니다.
site-quit = 끝내려면 이 탭을 닫으세요.
link-is-newer = 이 링크는 형식이 { $format }이라 이 페이지에서 읽을 수 없습니다. 더 새로운 페이지에서 여세요.
link-is-damaged = 이 링크는 `{ $part }=` 뒤가 손상되었습니다. 링크를 다시 받아 끝까지 복사하세요.

## A program

site-program = 프로그램
site-check = 채점
site-debug = 디버그
site-watch-it = 지켜보기
site-any-problem = 다른 문제 (입력을 직접 넣기)
site-input = 입력
site-input-placeholder = 여기에 입력을 붙여 넣으세요.
site-game = 게임
site-problem = 문제
site-file = 파일
site-download = 내려받기
site-start-again = 새 사본
site-close = 편집기 닫기
site-to-the-editor = 편집기
site-program-placeholder = 여기에 파이썬 코드를 쓰거나 붙여 넣으세요.
site-program-keys = Tab은 들여쓰기, Esc는 편집기에서 나가기입니다.
site-what-the-buttons-do = <b>채점</b>은 여러 보드를 넣어 보고 반례를 찾아 줍니다. <b>디버그</b>는 처음 틀리는 단계와 그것이 드러나는 줄을 보여 줍니다. 코드는 이 브라우저에서만 실행하고 어디에도 보내지 않습니다.
site-invitation-to-watch = <b>편집기에 파이썬 코드와 입력을 넣고 지켜보기를 누르세요.</b>
site-what-watch-does = 미로, 토마토, 숨바꼭질 등 어떤 문제의 풀이든 고치지 않고 그대로 넣으면 됩니다. 그 코드의 탐색을 한 단계씩 따라가며 큐, 표, 변수를 볼 수 있습니다. 코드는 이 브라우저에서만 실행하고 어디에도 보내지 않습니다.
site-only-a-solution = `class Solution`이나 `def solution`에는 인자를 한 줄에 하나씩 JSON으로 입력합니다.
site-program-opened = <b>편집기에 코드를 열었습니다.</b> 다른 코드는 편집기 아래의 목록에 있습니다.
site-now-debug = 탐색이 어디서 틀리는지 보려면 <b>디버그</b>나 `debug`를 누르세요.
site-now-watch = 그 문제의 입력으로 탐색을 따라가 보려면 누르세요: `watch`
site-watch-the-mistake = 같은 버그가 있는 탐색이 어떻게 틀리는지 보려면 누르세요: `{ $script }`
site-choose-its-game = { $game } 게임용 프로그램이라면 편집기 위쪽에서 그 게임을 고르세요.
site-edited = 결과는 지금 코드의 것이 아닙니다. 코드 위의 버튼을 다시 누르세요.
site-our-search = 내 코드가 아니라 marbles의 탐색입니다. 내 코드의 탐색은 <b>디버그</b>로 보세요.
site-from-a-link = 링크에 담겨 온 프로그램입니다. 먼저 읽어 보세요. 코드 위의 버튼을 눌러야만 실행합니다.
site-fetching-python = 파이썬을 받는 중입니다. 처음 한 번만 받습니다. 멈추려면 중단을 누르세요.
site-starting-python = 파이썬을 켜는 중입니다. 멈추려면 중단을 누르세요.
site-running = 내 코드를 실행하는 중입니다. 멈추려면 중단을 누르세요.
site-no-python = 이 페이지에는 파이썬이 없습니다. 웹 주소로 열어야 하고, 옆에 `python` 폴더가 있어야 합니다. 선생님께 그런 주소를 받거나, marbles 소스의 docs/page.md 설명대로 직접 만드세요. marbles를 설치하고 `marbles check solution.py`를 실행해도 됩니다.
site-python-failed = 파이썬을 받거나 켜지 못했습니다. 인터넷 연결을 확인하고 버튼을 다시 누르세요. 코드는 그대로 있습니다.
site-other-language-program = { $language } 코드로 보이는데, 이 페이지는 파이썬만 실행합니다. marbles를 설치하고 코드를 `{ $file }` 파일로 저장한 다음, 터미널에서 `marbles check { $file }` 또는 `marbles debug { $file }` 명령을 실행하세요.
site-program-too-long = 프로그램이 최대 크기인 { $most } KiB를 넘습니다.
site-invitation = <b>파이썬 코드를 쓰거나 붙여 넣고 채점을 누르세요.</b>
    .hint = 아직 코드가 없나요? `copy starter.py`는 빈칸 다섯 개를 채우는 코드이고, `copy mystery.py`는 버그 하나를 찾는 코드입니다.
site-game-choice =
    { $game ->
        [walk] 미로
        [roll] 구슬 하나
       *[other] 구슬 둘
    }
site-problem-choice =
    { $kind ->
        [CanWin] 10회 안에 되는지 (13459)
        [FewestTilts] 최소 횟수, 10회까지 (13460)
        [WithPath] 최소 횟수와 경로 (15644)
        [Maze] 0과 1의 미로에서 최소 칸 수 (2178)
       *[other] 최소 횟수, 제한 없음 (15653)
    }
