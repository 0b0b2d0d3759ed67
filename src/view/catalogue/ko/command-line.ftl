### The command line: `--help`, progress, and what it has to say itself.

## --help. Each line is shown as it is written here.

about-marbles = 백준 '구슬 탈출'로 너비 우선 탐색(BFS)을 한 단계씩 배우는 디버거
about-marbles-usage =
    marbles [BOARD] [OPTIONS]
            marbles <COMMAND> [OPTIONS]
about-marbles-examples =
    예:
      marbles                       첫 번째 퍼즐로 디버거를 엽니다
      marbles mine.txt              내 보드로 엽니다
      marbles tiny -e "step; tree"  명령을 실행해 화면을 출력하고 끝냅니다
about-example = 예:
about-solve = 보드마다 답을 문제의 출력 형식대로 출력합니다
about-trace = 탐색 전체를 JSON, Graphviz 트리, SVG 그림으로 출력합니다
about-check = 풀이의 반례와 버그를 찾거나 반 전체를 채점합니다
about-debug = 내 탐색이 처음 틀리는 곳까지 따라갑니다
about-watch = 어떤 문제의 풀이든, 그 문제의 입력으로 탐색을 따라갑니다
about-generate = 새 보드를 만듭니다. 원하는 답을 지정할 수 있습니다
about-present = 강의를 슬라이드로 보여 줍니다
about-talks =
    `marbles present talk.txt`로 발표합니다. 발표 자료는 명령을 적은 파일입니다.
      // 제목
      load tiny
      // 주석은 그 슬라이드의 자막이 됩니다.
      pause
      step
    `pause`마다 슬라이드가 끝나고, 그 직전 화면이 슬라이드에 나옵니다.
    `text`가 있는 슬라이드는 보드 없이 주석을 마크다운으로 보여 줍니다.
    `note:`로 시작하는 주석은 `notes`로 보는 메모이고, HTML에는 접혀 들어갑니다.

    Enter, PageDown, Right   다음 슬라이드 (Space도 됩니다)
    PageUp, Left             이전 슬라이드
    slide N                  N번 슬라이드
    notes                    이 슬라이드의 메모
    reload                   발표 자료 파일 다시 읽기
    그 밖의 명령             잠깐 둘러보기 (슬라이드는 바뀌지 않습니다)
    Esc                      둘러보기에서 돌아오기
    Ctrl-C                   긴 실행 멈추기, 줄 지우기, 또는 끝내기
    Ctrl-D                   끝내기
about-handout = 발표 자료나 보드의 탐색을 넘겨 보는 HTML 파일 하나로 만듭니다
about-worksheet = 탐색을 손으로 따라 하는 학습지를 HTML로 만듭니다
about-completions = 셸의 Tab 자동 완성 스크립트를 출력합니다

option-color = 색을 언제 쓸지 정합니다. NO_COLOR가 있으면 `auto`는 색을 끕니다
option-lang = 언어. 생략하면 MARBLES_LANG을, 그것도 없으면 터미널에서만 시스템 언어를 따릅니다
option-board = 파일이나 내장 퍼즐의 이름. 표준 입력은 -
option-boards = 파일이나 내장 퍼즐의 이름(여러 개 가능). 표준 입력은 -
option-execute = `;`으로 구분한 명령을 실행하고 끝냅니다
option-interactive = -e의 명령을 실행한 뒤에도 디버거에 남습니다
option-format = 출력 형식
option-checked-problem = 프로그램이 푸는 문제 [기본값: 파일 경로의 번호, 없으면 13460, 구슬이 하나면 제한이 없는 15653]
option-tests = 직접 만든 테스트 폴더. 어느 문제든 되며, NAME.in마다 NAME.out이나 NAME.ans가 있어야 합니다
option-generated-problem = 2178이면 길이 있는 0과 1의 미로를 만듭니다. 이때 --answer는 칸 수입니다
option-timeout = 보드 하나에 쓸 수 있는 CPU 시간 [기본값: 5, 파이썬과 자바스크립트는 8]
option-no-sandbox = 샌드박스 없이, 내 권한과 파일과 네트워크를 그대로 주고 소스를 빌드하고 실행합니다. 믿을 수 있는 코드에만 쓰세요
option-json = 결과를 프로그램마다 JSON 한 줄로 출력합니다
option-sources = 소스 파일(.py .c .cpp .cc .java .js .rs .go .kt). check에는 반 전체(폴더, .zip, 여러 경로)도 줄 수 있습니다
option-command = 풀이를 실행하는 명령. -- 뒤에 씁니다
option-debugged-board = 반례를 찾지 않고 이 보드를 씁니다
option-trace = 프로그램이 그 보드에서 하는 일만 JSON으로 한 줄씩 출력합니다
option-fix = 프로그램을 맞게 만드는 작은 수정도 찾아봅니다
option-watched-source = 파이썬, C, C++, 자바 소스 파일. 고치지 않고 그대로 줍니다
option-input = 입력이 든 파일. 표준 입력은 -. `class Solution`이나 `def solution`에는 인자를 한 줄에 하나씩 JSON으로 씁니다
option-summary = 출력, 꺼낸 상태 수, 표, 참고 사항만 JSON 한 줄로 출력합니다
option-recording = `load`로 열 수 있는 실행 기록만 출력합니다
option-watch-timeout = 쓸 수 있는 CPU 시간 [기본값: 5, 파이썬은 8]
option-more-boards = 이 파일의 보드도 함께 실행합니다
option-csv = 스프레드시트용 표를 출력합니다
option-feedback = 학생별 피드백 페이지와 교사용 페이지를 이 폴더에 만듭니다
option-talk = `pause`가 든 스크립트, 보드, 실행 기록, 또는 내장 강의 `problems`나 `tilts` [기본값: 첫 BFS 강의]
option-key = 정답을 채워 넣습니다
option-page = 브라우저용 페이지의 주소. 슬라이드마다 그 장면으로 가는 링크가 생깁니다
option-pops = 탐색이 꺼내는 상태 수. 7..8처럼 정하면 숙제 분량이 고르게 됩니다
option-size = 행과 열의 수
option-answer = 제한이 없을 때 기울이는 최소 횟수. 성공할 수 없는 보드는 -1
option-catches = 이 버그의 반례가 되는 보드만 만듭니다
option-count = 서로 다른 보드의 개수
option-seed = 시드가 같으면 같은 보드가 나옵니다 [기본값: 매번 새 시드]
options-of-search = 탐색
option-game = walk와 roll은 구슬이 하나이고 횟수 제한이 없습니다 [기본값: marbles, 또는 내장 퍼즐의 게임]
option-problem = 백준 문제 번호. 횟수 제한과 `solve`의 출력 형식을 정합니다 [기본값: 13460]
option-algorithm = 탐색을 구현하는 방법
option-order = 단계마다 기울여 보는 순서. 예: DURL [기본값: 알고리즘에 따름]
option-limit = 기울일 수 있는 최대 횟수 [기본값: 문제에 따름]
option-mistake = 흔한 버그를 켭니다. 여러 번 쓸 수 있습니다
option-max-states = 상태가 이보다 많아지면 탐색을 중단합니다

## Errors

subcommand-comes-first = `{ $subcommand }`{ JOSA($subcommand, "을") } { $option }보다 앞에 쓰세요.
not-seconds = 0.001부터 86400까지의 수를 초 단위로 쓰세요.
not-pops = 꺼내는 상태 수를 1 이상의 수나 7..8 같은 범위로 쓰세요.
not-an-answer = 기울이는 횟수를 1 이상으로 쓰세요. 성공할 수 없는 보드는 -1입니다.
not-an-address = https://로 시작하는 주소나 marbles/index.html 같은 상대 경로를 # 없이 쓰세요.
not-a-count = 보드의 개수를 1부터 { $most }까지의 수로 쓰세요.
not-a-seed = 0부터 { $most }까지의 정수를 쓰세요.
not-a-language = MARBLES_LANG의 값 `{ $value }`{ JOSA($value, "은") } 지원하지 않는 언어입니다.
    `en`이나 `ko`로 바꾸거나 이 변수를 지우세요.
mistyped-subcommand = 이름이 `{ $name }`인 파일, 퍼즐, 하위 명령이 없습니다. 혹시 `marbles { $near }`입니까?
source-as-board = `{ $name }`에는 보드가 없습니다. 풀이를 채점하려면
    `marbles check { $name }`{ JOSA($name, "을") } 실행하세요.
command-as-board = 이름이 `{ $name }`인 파일이나 퍼즐이 없습니다.
    그 명령을 실행하려면 `marbles -e { $name }`{ JOSA($name, "을") } 쓰세요.
answer-of-board = { $name }:{ $line }: { $number }번 보드: { $answer }
more-damaged = 잘못된 보드가 { $count }개 더 있습니다. 프롬프트에서 `load FILE N`을 입력하면 N번 보드의 어디가
    잘못됐는지 나옵니다.
solve-stopped = { $name }의 { $number }번 보드는 상태가 { $most }개를 넘게 되어 답을 구하지 못하고 탐색을 중단했습니다.
    `--max-states N`으로 늘릴 수 있습니다.
trace-stopped = { $name }{ JOSA($name, "은") } 상태가 { $most }개를 넘게 되어 답을 구하지 못하고 탐색을 중단했습니다.
    `--max-states N`으로 늘릴 수 있습니다.
generated-none = 조건에 맞는 { $size } 보드를 찾지 못해 그만뒀습니다. `--size`를 키우거나 조건을 줄여 보세요.
generated-too-few = { $wanted }개를 찾으려 했지만 { $size } { boards }만 찾고 그만뒀습니다.
    `--size`를 키우거나 조건을 줄여 보세요.
system-failure = { $cause }.

no-such-program = `{ $name }`{ JOSA($name, "을") } 실행할 수 없습니다. 그런 프로그램이 없습니다.
cannot-start = `{ $name }`{ JOSA($name, "을") } 실행할 수 없습니다. { $cause }.
first-line-has-crlf = `{ $name }`{ JOSA($name, "을") } 실행할 수 없습니다. 첫 줄이 Windows 방식(CRLF)으로 끝나서
    시스템이 엉뚱한 이름의 인터프리터를 찾습니다. 줄 바꿈을 LF로 바꿔 저장하세요.
no-interpreter = `{ $name }`{ JOSA($name, "을") } 실행할 수 없습니다.
    첫 줄에 적힌 `{ $interpreter }`{ JOSA($interpreter, "이") } 없습니다.
no-compiler = `{ $name }`{ JOSA($name, "을") } 실행하려면 `{ $tool }`{ JOSA($tool, "이") } 필요한데,
    설치되어 있지 않거나 PATH에 없습니다.
no-main-method = `public static void main(String[] args)`가 있는 클래스가 없습니다.
larger-than-the-judge-s = 이 보드는 { $size }입니다. 풀이는 문제의 최대 크기인 { $most }x{ $most }까지만 풀면 됩니다.
maze-needs-its-problem = 구슬 문제의 풀이는 미로를 읽을 수 없습니다. `--problem 2178`을 붙이거나, 입력과 답을 `--tests DIR`로 주세요.
not-the-judge-s-maze = 2178번 문제의 보드는 첫 칸에서 마지막 칸까지 길이 있는 미로인데, 이 보드는 그렇지 않습니다.
no-tests = `{ $name }`에 테스트가 없습니다. 테스트는 입력 `NAME.in`과 답 `NAME.out` 또는 `NAME.ans`입니다.
test-has-no-answer = `{ $name }`의 답이 없습니다. 같은 이름의 `.out`이나 `.ans` 파일을 옆에 두세요.
test-has-two-answers = `{ $name }`의 `.out`과 `.ans`가 서로 다릅니다. 맞는 것만 남기세요.
test-answer-is-too-long = `{ $name }`의 답이 최대 크기인 { $most } MiB를 넘습니다.
source-endings = `.py` `.c` `.cpp` `.cc` `.java` `.js` `.rs` `.go` `.kt`
note-as-a-source = `{ $name }` 파일은 소스가 아니라 문서입니다. 코드만 따로 저장해서 채점하세요. 소스 파일의 확장자는
    { source-endings }입니다.
another-language = `{ $name }` 파일의 언어는 직접 빌드하지 못합니다. 빌드할 수 있는 것은 { source-endings }입니다. 먼저
    빌드한 뒤 실행 명령을 `marbles check -- PROGRAM`처럼 주세요.
command-needs-dashes = `{ $name }`{ JOSA($name, "은") } 소스 파일도, 폴더도, `.zip`도 아닙니다. 명령을 실행하려면
    `-- { $command }`처럼 앞에 `--` 표시를 붙이세요.
source-after-dashes = `--` 뒤에는 명령을 쓰는데 `{ $name }`{ JOSA($name, "은") } 소스 파일입니다. `--` 없이 쓰세요.
another-archive = 압축 파일은 `.zip`만 열 수 있습니다. `{ $name }` 파일의 압축을 푼 뒤 그 폴더를 채점하세요.
source-too-long = `{ $name }` 파일은 { $most } MiB가 넘어서 소스로 보기에 너무 깁니다.
one-source-only = `debug`에는 프로그램을 하나만 줄 수 있습니다. 여러 개는 `marbles check`로 채점하세요.
source-has-changed = 실행한 뒤로 파일이 바뀌었습니다. `debug`로 다시 실행하세요.
watch-another-language = `{ $name }` 파일은 지켜볼 수 있는 소스가 아닙니다. 확장자가 `.py`, `.c`, `.cpp`, `.cc`, `.java`여야 합니다.
watch-needs-input = 입력을 읽는 코드인데 입력을 주지 않았습니다. 소스 뒤에 입력 파일의 이름을 쓰세요. 표준 입력은 `-`입니다.
watch-input-is-not-json = 입력의 { $line }번째 줄이 JSON이 아닙니다. 풀이 함수만 정의한 코드이므로, 입력에는 `[[0,1],[1,0]]`처럼 인자를 한 줄에 하나씩 적습니다.
watch-no-method = `Solution` 클래스에 호출할 메서드가 없습니다. 메서드가 없거나, 이름이 모두 `_`로 시작합니다.
watch-no-search = 탐색을 찾지 못했습니다. 코드는 끝까지 실행되었지만, 이 입력에서는 재귀 호출도 큐에서 상태를 꺼내는 것도 보지 못했습니다. 지정한 파일 하나만 지켜보며, 노드를 직접 이어 만든 큐는 볼 수 없습니다.
watch-no-search-yet = 탐색을 시작하기 전에 코드가 실패해서 탐색을 찾지 못했습니다. 코드에 오류가 있거나, 입력이 그 문제의 것이 아닐 수 있습니다.
watch-outputs-differ = 지켜볼 때는 출력이나 끝나는 방식이 달라져서 그 실행은 보여 주지 않습니다. 초기화하지 않은 변수, 배열 밖의 인덱스, 난수, 시각 때문일 수도 있고 marbles의 결함일 수도 있습니다. 아래는 그냥 실행한 결과입니다.
not-at-this-prompt = 이 프롬프트에는 `{ $command }` 명령으로 실행할 코드가 없습니다. `quit`으로 나간 뒤 내 파일로 `marbles { $command }` 명령을 실행하세요.
present-needs-a-terminal = `present`는 터미널에서만 됩니다. 같은 슬라이드를 파일로 만들려면 `marbles handout`을 쓰세요.
page-to-a-terminal = 이 명령은 HTML 페이지를 출력합니다. 뒤에 `> page.html`을 붙여 파일로 저장한 다음 브라우저로 여세요.
worksheet-needs-a-queue = 학습지는 큐에서 상태를 꺼낼 때마다 한 줄을 쓰는데 backtracking에는 큐가 없습니다. 다른 `--algorithm`을 고르세요.
try-this-folder = `./{ $name }`{ JOSA($name, "로") } 해 보세요.

## Notices

paste-a-board = 보드를 붙여 넣고, 새 줄에서 Ctrl-D를 누르세요.
paste-a-board-on-windows = 보드를 붙여 넣고, 새 줄에서 Ctrl-Z와 Enter를 누르세요.
type-the-input = { $windows ->
    [yes] 입력을 쓰거나 붙여 넣은 뒤 새 줄에서 Ctrl-Z와 Enter를 누르세요.
   *[no] 입력을 쓰거나 붙여 넣은 뒤 새 줄에서 Ctrl-D를 누르세요.
}
traces-the-first = { $name }에는 보드가 { $boards }개 있습니다. 첫 번째 보드만 탐색합니다.
seed-chosen = 같은 보드를 다시 얻으려면 `--seed { $seed }`{ JOSA($seed, "을") } 붙이세요.
line-not-text = UTF-8 텍스트가 아니라서 그 줄은 버렸습니다. 파일로 저장한 뒤 `load`로 불러오세요.
row-prompt = ({ $number }번째 행, 끝내려면 Enter)
row-of-prompt = ({ $rows }행 중 { $number }번째)
type-the-rows = 보드의 크기로 읽었습니다. `# . O R B`나 `0`과 `1`로 { $rows }개 행을 입력하세요. 그만두려면 바로 Enter를 누르세요.

## Progress

progress-marking = { $count }개 중 { $number }번째: { $name }
progress-reading = 파일이 끝나기를 기다리는 중입니다. 멈추려면 Ctrl-C를 누르세요.
progress-searching = 탐색 중: { pops } 꺼냄. 멈추려면 Ctrl-C를 누르세요.
progress-solving = { boards }를 풀었습니다. 멈추려면 Ctrl-C를 누르세요.
progress-generating = { $wanted }개 중 { $number }번째 보드를 찾는 중입니다. 멈추려면 Ctrl-C를 누르세요.
progress-checking = 채점 중
progress-watching = 지켜보는 중
progress-fixing = 조금씩 고쳐 보는 중
progress-runs = { $label }: { $run }번째 실행. 멈추려면 Ctrl-C를 누르세요.
