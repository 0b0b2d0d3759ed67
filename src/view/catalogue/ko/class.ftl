### `check` on a whole class, and the pages of `--feedback`.

column-student = <b>학생</b>
column-verdict = <b>결과</b>
column-right = <b>맞힌 보드</b>
column-mistakes = <b>의심되는 원인</b>
column-test = <b>틀린 가장 작은 테스트</b>
class-fails-every-test = <warning>모든 코드가 모든 테스트에서 틀렸습니다. 입출력 형식이 다른 것 같습니다.</warning> 입력과 답 하나를 골라 코드가
    읽고 출력하는 형식과 비교해 보세요.
class-fails-most-boards = <warning>모든 코드가 대부분의 보드에서 틀렸습니다. 입출력 형식이 다른 것 같습니다.</warning>
reason-test = 테스트는 { $name }입니다.
outcome = { $outcome ->
    [passed] 통과
    [wrong-answer] 틀렸습니다
    [wrong-path] 경로 오류
    [bad-output] 출력 오류
    [crash] 런타임 에러
    [timeout] 시간 초과
    [not-run] 실행 못 함
   *[compile-error] 컴파일 에러
}
right-on = { $agreed }/{ $boards }
class-passed = <b>{ $count }명 중 { $passed }명이 통과했습니다.</b>
class-of-one = 모두 한 학생({ $name })의 파일로 셌습니다. 이것이 반 전체라면 그 폴더를 직접 지정하세요.
class-has-divided = <warning>직접 확인할 학생: { $names }.</warning> 이 학생 { $count }명은 낸 프로그램마다 결과가 달라서 통과로
    세지 않았습니다.
class-mistakes = 학생들의 코드에 많았던 버그와 그 버그를 보여 주는 명령:
class-mistake = <b>{ $mistake }</b>: { $gist }
class-advice = `--feedback DIR`을 붙이면 학생마다 피드백 페이지를 만듭니다. 프로그램 하나의 자세한 결과는
    `marbles check FILE`로 보세요.
marking-stopped = { $count }명 중 { $marked }명까지 채점하고 멈췄습니다. 나머지 학생은 표에 없습니다.

## Below the table

note-on = <b>{ $names }</b>: { $note }
not-run-because = 실행하지 못했습니다. { $reason }
class-own-file = `{ $name }` 파일을 열기 때문에 채점 사이트에서는 실패합니다. 맞힌 보드 수는 그 파일에 보드를 넣어 주고 센
    것입니다.
class-marks-late = 통과했지만 상태를 꺼낼 때에야 방문 처리해서 같은 상태를 다시 펼칩니다.
left-out-of-an-archive = 압축 파일에서 `{ $name }` 등 { $count }개는 풀지 않았습니다. 압축 파일 바깥을 가리키는 경로이기
    때문입니다.
name-is-there-twice = `{ $archive }` 안에 `{ $name }` 파일이 둘 이상 있습니다. 나중 것은 `{ $other }` 파일로 표시합니다.
passed-over = 테스트나 빌드 결과물로 보여서 실행하지 않은 파일: { $files }.

## How the class was read

read-as-an-export = { $platform }에서 내려받은 제출물로 읽었습니다. 항목 { $entries }개가 학생 { $students }명의 것입니다.
    그렇지 않다면 학생마다 이름을 붙인 폴더를 만들어 파일을 넣으세요.
namesakes = 이름이 같지만 각각 다른 학생으로 셉니다: { $names }. 한 사람의 것이라면 한 폴더에 넣으세요.
hidden-entries = 숨김 항목이라서 학생으로 세지 않습니다: { $names }.

## The column `reason` of --csv

reason-answers = 한 보드에서 출력은 { $got }, 정답은 { $expected }입니다.
reason-crash = 종료 원인: { $how }.
reason-own-file = { $line }번째 줄에서 `{ $name }` 파일을 여는데, 채점 사이트는 보드를 표준 입력으로 줍니다.

## The sandbox. Each but the reasons follows the error label.

class-needs-a-sandbox = 반 전체는 샌드박스 안에서만 채점하는데, 여기에는 샌드박스가 없습니다. { $why } 믿을 수 있는
    프로그램이거나 별도의 계정 또는 컨테이너에서 실행 중이라면 `--no-sandbox`를 붙이세요. 소스 파일 하나를 지정하면 샌드박스
    없이도 실행됩니다.
no-sandbox-on-windows = Windows에서는 쓸 수 없습니다. WSL에는 샌드박스가 있으니 거기서 채점하세요.
sandbox-failed-its-test = { $system ->
    [linux] Landlock이 켜진 Linux 5.13 이상이 필요합니다.
   *[other] 이 시스템에서는 자체 검사를 통과하지 못했습니다. Linux에서 채점하세요.
}
the-system-said = 첫 메시지: { $words }
tool-fails-in-the-sandbox = 샌드박스 안에서는 `{ $tool }` 도구가 올바른 프로그램도 빌드해서 실행하지 못하므로 채점하지
    않습니다. 따로 설치한 것을 PATH의 맨 앞에 두거나, 믿을 수 있는 프로그램이라면 `--no-sandbox`를 붙이세요.

## Why something was not run. Each can follow the error label.

no-sources = `{ $name }` 안에 학생의 파일, 폴더, 압축 파일이 하나도 없습니다.
nothing-handed-in = 파일이 하나도 없습니다.
no-source-handed-in = 소스 파일이 없습니다. 제출한 파일: { $files }. 코드만 따로 소스 파일로 저장하세요. 확장자는
    { source-endings }입니다.
only-a-tool-s-sources = 소스 파일이 숨김 폴더나 설치된 패키지 안에만 있습니다: { $files }.
code-in-another-form = `{ $name }` 파일에 프로그램이 들어 있을 수 있지만, `.zip`과 다음 확장자의 파일만 실행합니다: { source-endings }.
is-a-link = 링크는 다른 사람의 파일을 가리킬 수 있어서 따라가지 않습니다(`{ $name }`). 그 자리에 실제 파일을 두세요.
file-name = `{ $name }`
more-files = 그 밖에 { $count }개
archive-is-damaged = 압축 파일이 손상되었거나 중간에 잘렸습니다(`{ $name }`).
archive-is-unusual = 압축 파일에 암호가 걸려 있거나 압축 방식이 특이합니다(`{ $name }`). 보통의 `.zip`으로 다시 압축하세요.
archive-is-too-large = 압축을 풀면 { $most } MiB가 넘습니다(`{ $name }`).
archive-is-too-deep = 압축 파일이 { $most }겹보다 깊이 들어 있습니다(`{ $name }`).

## --feedback

feedback-needs-sources = `--feedback`에는 명령이 아니라 소스 파일, 폴더, 압축 파일이 필요합니다.
feedback-inside-the-class = `{ $name }` 폴더가 제출물 폴더 안에 있어서 학생으로 세게 됩니다. `--feedback`에는 그 바깥의
    폴더를 지정하세요.
feedback-would-replace = `{ $name }` 파일이 이미 있는데 피드백 페이지가 아닙니다. `--feedback`에 다른 폴더를 지정하세요.
feedback-was-edited = `{ $name }` 파일은 만든 뒤에 수정되었을 수 있어서 덮어쓰지 않습니다. 그 파일을 옮기거나 지우세요. 또는
    `--feedback`에 다른 폴더를 지정하세요.
feedback-has-earlier-pages = 다음 페이지는 이전 채점의 것이고, 이번에 다시 만들지 않았습니다: { $names }.
feedback-keeps-the-index = `index.html`도 이전 채점의 것입니다. 그 페이지들이 남아 있는 동안에는 덮어쓰지 않습니다.
feedback-is-unwritable = `{ $name }`에 쓸 수 없습니다. { $cause }.
feedback-written = `{ $name }` 파일을 열어 보세요. 학생별 페이지는 같은 폴더에 있습니다.

feedback-index = 반 전체 채점 결과
    .advice = 이름을 누르면 그 학생의 페이지가 열립니다. 페이지는 파일 하나이고 다른 학생의 내용이 없으므로 그대로 보내도
        됩니다.
feedback-title = { $name } 피드백
feedback-problem = { $problem }번 문제의 풀이로 채점했습니다.
feedback-board = 틀리는 보드
feedback-test = 틀린 테스트
feedback-search = 그 테스트에서 내 탐색
    .words = 코드가 실행되는 동안 지켜보았습니다. 큐에서 한 번 꺼내는 것이 한 단계입니다. 아래는 그중 한 단계와 그때 실행된 줄입니다.
feedback-step = 처음 틀린 단계
    .words = 코드를 실행하면서 지켜본 결과입니다. 상태는 구슬의 위치이고, 위치는 0부터 세는 (행,열)로 씁니다.
feedback-other-board = 이 단계는 다음 보드에서 가장 잘 드러납니다.
feedback-marked-line = 표시한 줄은 틀린 단계가 드러난 곳입니다. 원인은 다른 줄에 있을 수 있습니다.
feedback-cause = 들어맞는 버그
feedback-next = 다음에 할 일
    .advice = 위 보드로 코드를 실행하고, 정답과 달라지는 곳까지 손으로 따라가 보세요. 고친 뒤에는 그 보드와 직접 만든 다른
        보드로 다시 확인하세요.
