### The report of `check`.

passed = <good>통과했습니다.</good> { $problem }번 문제의 { boards }를 모두 맞혔습니다.
no-proof = 다만 여기서 해 보지 않은 보드에서는 틀릴 수도 있습니다.
judged-without-it = 아래 결과는 그런 출력을 빼고 채점한 것입니다.
on-an-open-room = 벽이 없는 6x6 방에서 실행한 결과입니다.
left-children = 프로그램이 끝난 뒤에도 남아 있는 프로세스가 있어서 종료했습니다.

## The fault

fails-on = { boards } 중 { $failed }개를 통과하지 못했습니다.
stopped-at-board = { $board }번째 보드에서 채점을 멈췄습니다.
also-timed-out = 그 뒤 { $size } 보드에서는 시간도 초과해서 거기서 채점을 중단했습니다.
also-flooded = 그 뒤 { $size } 보드에서는 출력도 끝나지 않아서 거기서 채점을 중단했습니다.
also-ran-out = 그 뒤 { $size } 보드에서는 메모리도 초과해서 거기서 채점을 중단했습니다.
# Each takes 만 or 을 after it.
form-of-answer = { $kind ->
    [CanWin] 1 또는 0
    [WithPath] 첫 줄에는 횟수, 둘째 줄에는 U, D, L, R로 쓴 경로
   *[other] 수 하나
}
fault-wrong-answer = <bad>틀렸습니다.</bad>
fault-wrong-path = <bad>경로가 틀렸습니다.</bad>
fault-no-output = <bad>출력이 없습니다.</bad>
    .advice = 아무것도 출력하지 않고 끝났습니다. { form-of-answer }{ JOSA(form-of-answer, "을") } 출력해야 합니다.
fault-extra-output = <bad>불필요한 출력이 있습니다.</bad>
    .advice = 답 말고 다른 것도 출력합니다. 디버그용 출력은 지우거나 표준 에러로 보내세요.
fault-unasked-path = <bad>불필요한 출력이 있습니다.</bad>
    .advice = 횟수 뒤에 경로도 출력하는데, { $problem }번 문제는 경로를 묻지 않습니다.
        경로를 묻는 문제를 풀었다면 `--problem 15644`를 붙이세요.
fault-compile-error = <bad>컴파일 에러입니다.</bad> 메시지의 앞부분:
fault-no-answer = <bad>출력 형식이 잘못되었습니다.</bad>
    .advice = { form-of-answer }만 출력해야 합니다. 입력을 안내하는 문구도 출력입니다.
fault-endless-output = <bad>출력 초과입니다.</bad>
    .advice = 출력이 { $most } MiB를 넘어서 중단했습니다. 무한 루프 안에서 출력하고 있지 않은지 보세요.
fault-timeout = <bad>시간 초과입니다.</bad>
    .advice = 제시간에 끝나지 않았습니다. 무한 루프가 있는지, 방문 처리를 빠뜨리지 않았는지 보세요.
time-allowed = 시간은 `--timeout SECONDS`로 늘릴 수 있습니다.
fault-memory = <bad>메모리 초과입니다.</bad>
    .advice = 메모리가 { $most } GiB를 넘었습니다. 끝없이 커지는 리스트나 큐, 지나치게 큰 배열이 없는지 보세요.
fault-stack = <bad>재귀가 너무 깊습니다.</bad>
    .advice = 호출 스택이 넘쳤습니다. 횟수 제한도 방문 검사도 없이 계속되는 호출이 없는지 보세요.
fault-crash = <bad>런타임 에러입니다.</bad>
    .advice = 프로그램이 비정상적으로 끝났습니다({ $how }).
path-is-missing = 횟수는 맞지만 경로가 없습니다.
path-has-other-length = 횟수는 맞지만 출력한 경로의 길이는 { tilts }입니다.
path-drops-blue = 횟수는 맞지만 경로의 { $tilt }번째 기울이기에서 <blue>파란 구슬</blue>이 빠집니다.
path-keeps-red = 횟수는 맞지만 경로 끝에서 <red>빨간 구슬</red>이 빠지지 않습니다.
fault-unread = <bad>보드를 읽지 않았습니다.</bad>
never-read-input = 입력을 전혀 읽지 않았습니다. 보드는 채점 사이트에서처럼 파일이 아니라 표준 입력으로 들어옵니다.
lines-that-read = 입력은 다음과 같이 읽습니다. 소스에 직접 적은 보드 대신 이 코드를 넣고 답을 출력하세요.
problem-of-the-path = 파일 경로에 번호가 있어서 { $problem }번 문제로 채점했습니다. 다른 문제는 `--problem`으로 고르세요.
reaches-outside = 자기 폴더 바깥의 파일을 가리킵니다. 프로그램과 함께 복사하는 것은 그 폴더 안의 파일뿐입니다.
source-is-not-utf8 = `{ $name }` 파일이 UTF-8이 아니어서 { $line }번째 줄의 일부 글자가 깨졌습니다. UTF-8로 저장하세요.
about-the-input = 프로그램은 첫 줄에서 `N M`을, 이어서 M칸씩 N행을 읽습니다. `#`은 벽, `.`은 빈칸, `O`는 구멍, `R`과 `B`는 구슬이고 테두리는 모두 벽입니다. 최소 횟수를 출력하고, 성공할 수 없으면 -1을 출력합니다.
one-marble-input = `--game walk`나 `--game roll`에서는 `B`가 없습니다.

## The board, and both answers

the-board = 반례 (그대로 붙여 넣을 수 있습니다):
the-smallest-board = 찾은 것 중 가장 작은 반례 (그대로 붙여 넣을 수 있습니다):
correct-answer = 정답:    <good>{ $answer }</good>
your-answer = 내 출력: <bad>{ $answer }</bad>
printed = 내 출력:
printed-nothing = 내 코드는 아무것도 출력하지 않았습니다.
answer-varies = <warning>실행할 때마다 답이 다릅니다.</warning> 같은 보드에서 { $answer }도 출력했습니다.
    초기화하지 않은 변수나 배열 범위를 벗어난 인덱스가 있는지 보세요.
ends-of-output = 내 출력의 처음과 끝:
end-of-errors = 표준 에러의 끝부분:
shortest-win = 최소 { tilts } { -move }이면 됩니다(경로: <b>{ $path }</b>).
late-win = 최단 경로 <b>{ $path }</b>{ JOSA($path, "은") } { tilts }라서 횟수 제한 { $limit }회를 넘깁니다.

## The cause

likely-cause = <b>의심되는 원인:</b> 올바른 탐색에 { the-mistakes }를 넣으면 모든 보드에서 내 코드와 같은 답이
    나옵니다. 출력만 보고 추측한 것이라 실제 원인은 다를 수 있습니다.
several-causes = 똑같이 들어맞는 버그가 여럿이라 하나를 짚을 수 없습니다. 후보는 { $choices }입니다.
other-problem = { $problem }번 문제로 보면 답이 모두 맞습니다.
    그 문제를 풀었다면 `--problem { $problem }`{ JOSA($problem, "을") } 붙이세요.
other-game = 모든 답이 { $game } 게임의 정답입니다.
no-known-cause = 흔한 버그 중에는 딱 들어맞는 것이 없어 원인을 찾지 못했습니다.
run-to-watch = 어떻게 틀리는지 보려면 다음을 실행하세요.
run-in-its-game = { $game } 게임용 프로그램이라면 다음을 실행하세요.
in-short = 요약:
run-to-debug-now = 탐색이 어디서 틀리는지 보려면 다음을 실행하세요.
run-to-debug = 그다음 내 탐색을 틀리는 곳까지 따라가 보세요.
for-another-problem = <b>다른 문제의 풀이로 보입니다.</b> 넣어 본 구슬 보드를 통과하지 못했고, 코드에서 `R`도 `O`도 찾지 않습니다.
run-to-watch-it = 이 코드의 탐색을 따라가 보려면 그 문제의 입력을 `input.txt`로 저장하고 다음을 실행하세요.
other-ways-to-check = 0과 1로 된 미로라면 `--problem 2178`을 붙이세요. 그 밖의 문제는 입력과 답을 `--tests DIR`로 주세요.
if-it-is-for-marbles = 구슬 탈출의 풀이가 맞다면 아래를 보세요.

## A command that starts with a Python that is not there. Each follows the error label.

python-has-another-name = `{ $name }`{ JOSA($name, "을") } 실행할 수 없습니다. 파이썬이 다른 이름으로 설치되어 있으니
    `{ $other }`{ JOSA($other, "로") } 바꿔 쓰세요.
no-python = `{ $name }`{ JOSA($name, "을") } 실행할 수 없습니다. 파이썬이 설치되어 있지 않거나 PATH에 없습니다.

## How a program ended

exit-status = 종료 코드 { $status }
## A teacher's own tests

tests = 테스트 { $tests }개
tests-passed = <good>통과.</good> { tests }에서 모두 맞았습니다.
tests-failed = { tests } 중 { $failed }개에서 틀렸습니다.
tests-not-run = 여기서 채점을 멈춰서 { tests }는 실행하지 않았습니다.
test-input = 틀린 테스트 중 가장 작은 것은 <b>{ $name }</b>입니다. 입력:
test-answer = 정답:
test-word-differs = { $number }번째 단어부터 다릅니다. 정답은 <good>{ $right }</good>, 내 출력은 <bad>{ $theirs }</bad>입니다.
test-output-is-short = { $words }번째 단어까지는 맞지만 출력이 너무 일찍 끝납니다.
test-output-is-long = { $words }번째 단어까지는 맞지만 그 뒤에 출력이 더 있습니다.
run-to-watch-the-test = 그 테스트에서 탐색을 한 단계씩 보려면 다음을 실행하세요.
