### For a line that is no command as it stands.

read-in-other-words = `{ $command }`<faint>{ JOSA($command, "로") } 알아들었습니다.</faint>
read-in-korean-mode = <faint>한글 입력 상태입니다.</faint> `{ $command }`<faint>{ JOSA($command, "로") } 읽었습니다.</faint>

## An error, and the advice that follows it

not-for-here = `{ $typed }`{ JOSA($typed, "은") } 여기서 쓰는 명령이 아닙니다.
unknown-program = 튜토리얼에 `{ $typed }` 파일은 없습니다.
advice-begin = 바로 시작하면 됩니다. 처음부터 배우려면 `lesson 1`, 보드를 기울이려면 `left`, 탐색을 보려면 `step`을
    입력하세요.
advice-run = 탐색을 한 단계씩 진행하려면 `step`, 끝까지 진행하려면 `continue`를 입력하세요.
advice-play = 보드를 기울이려면 `up`, `down`, `left`, `right` 중 하나를 입력하거나 Shift+방향키를 누르세요.
advice-clear = 화면은 Ctrl-L로 지웁니다. 구슬은 `reset`으로, 탐색은 `restart`로 처음으로 되돌립니다.
advice-lists = 보드 목록은 `puzzles`, 레슨 목록은 `lesson`, 명령 목록은 `help`로 보세요.
advice-answer = 최단 경로의 다음 방향만 보려면 `hint`, 전부 보려면 `solve`를 입력하세요.
advice-depth-first = 깊이 우선 탐색은 재귀로 하려면 `set algorithm backtracking`, 스택으로 하려면 `set mistake stack`을 입력하세요.
advice-breadth-first = backtracking 말고는 모두 너비 우선 탐색입니다. 기본 탐색은 `set defaults`로 돌아갑니다.
advice-both-roll = 기울이면 두 구슬이 함께 구릅니다. `{ $command }`만 입력하세요.
advice-in-an-editor = 코드는 프로그램 파일에 씁니다. 편집기로 파일을 열어 고치고 저장하세요.
advice-in-a-shell = 터미널을 하나 더 열거나 `quit`으로 나가서 `{ $command }`{ JOSA($command, "을") } 실행하세요.

## `undo` and `back`, each where the other was wanted

see-back = 탐색을 한 단계 되돌리려면 `back`을 입력하세요.
back-is-not-undo = `back`은 탐색을 한 단계 되돌리는 명령인데, 되돌릴 단계가 없어서 구슬이 시작 위치로 갔습니다.
    .hint = { -move }였던 것은 `redo`로 되살리고, 한 번만 취소하려면 `undo`를 쓰세요.
looked-back = 한 번 덜 { -move }였을 때의 보드입니다.
undo-is-not-back = `undo`는 구슬만 옮기므로 탐색은 { $pop }단계에 그대로 있습니다.
    .hint = 탐색을 되돌리려면 `back`을 입력하세요.
