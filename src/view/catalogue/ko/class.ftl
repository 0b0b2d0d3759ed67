### `check` on a whole class, and the pages of `--feedback`.

column-student = <b>학생</b>
column-verdict = <b>결과</b>
column-right = <b>맞힌 보드</b>
column-mistakes = <b>의심되는 원인</b>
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
one-program-is-enough = 프로그램을 여러 개 낸 학생은 그중 하나만 통과해도 통과로 셉니다.
class-mistakes = 학생들의 코드에 많았던 버그와 그 버그를 보여 주는 명령:
class-mistake = <b>{ $mistake }</b>: { $gist }
class-suspects = 나머지 틀린 학생들의 페이지에 적힌 조언:
class-advice = `--feedback DIR`을 붙이면 학생마다 피드백 페이지를 만듭니다. 프로그램 하나의 자세한 결과는
    `marbles check FILE`로 보세요.
marking-stopped = { $count }명 중 { $marked }명까지 채점하고 멈췄습니다. 나머지 학생은 표에 없습니다.

## Below the table

note-on = <b>{ $names }</b>: { $note }
not-run-because = 실행하지 못했습니다. { $reason }
class-own-file = `{ $name }` 파일을 열기 때문에 채점 사이트에서는 실패합니다. 맞힌 보드 수는 그 파일에 보드를 넣어 주고 센
    것입니다.
left-out-of-an-archive = 압축 파일에서 `{ $name }` 등 { $count }개는 풀지 않았습니다. 링크이거나 압축 파일 바깥을 가리키는
    경로이기 때문입니다.

## Why something was not run. Each can follow the error label.

no-sources = `{ $name }` 안에 학생의 파일, 폴더, 압축 파일이 하나도 없습니다.
nothing-handed-in = 파일이 하나도 없습니다.
no-source-handed-in = 소스 파일이 없습니다. 제출한 파일: { $files }. 코드만 따로 소스 파일로 저장하세요. 확장자는
    { source-endings }입니다.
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
feedback-is-unwritable = `{ $name }`에 쓸 수 없습니다. { $cause }.
feedback-written = `{ $name }` 파일을 열어 보세요. 학생별 페이지는 같은 폴더에 있습니다.

feedback-index = 반 전체 채점 결과
    .advice = 이름을 누르면 그 학생의 페이지가 열립니다. 페이지는 파일 하나이고 다른 학생의 내용이 없으므로 그대로 보내도
        됩니다.
feedback-title = { $name } 피드백
feedback-problem = { $problem }번 문제의 풀이로 채점했습니다.
feedback-board = 틀리는 보드
feedback-step = 처음 틀린 단계
    .words = 코드를 실행하면서 지켜본 결과입니다. 상태는 구슬의 위치이고, 위치는 0부터 세는 (행,열)로 씁니다.
feedback-other-board = 이 단계는 다음 보드에서 가장 잘 드러납니다.
feedback-marked-line = 표시한 줄은 틀린 단계가 드러난 곳입니다. 원인은 다른 줄에 있을 수 있습니다.
feedback-cause = 들어맞는 버그
feedback-next = 다음에 할 일
    .advice = 위 보드로 코드를 실행하고, 정답과 달라지는 곳까지 손으로 따라가 보세요. 고친 뒤에는 그 보드와 직접 만든 다른
        보드로 다시 확인하세요.
