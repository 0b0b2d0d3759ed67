### What is said otherwise in a browser.

## What to do now

cue-enter = 다음을 누르면 계속합니다. `stop`
cue-command = `{ $command }`{ JOSA($command, "을") } 누르거나 입력하세요.
cue-win = 성공할 때까지 아래 화살표로 { -move }이세요. `hint` `skip`
cue-check = { $name } 코드를 고치고 <b>채점</b>을 누르세요. `hint` `skip` `stop`
cue-choice = 답을 누르세요. `hint` `skip` `stop`
cue-number = 숫자를 눌러 답하세요. `hint` `skip` `stop`
cue-cell = 2,1처럼 입력하거나, 그림이 있으면 칸을 누르세요. `hint` `skip` `stop`
cue-marble = 아래에서 답을 고르세요. `hint` `skip` `stop`
cue-yes-or-no = 아래에서 답을 고르세요. `hint` `skip` `stop`
cue-verdict = 아래에서 답을 고르세요. `hint` `skip` `stop`
cue-direction = 아래에서 답을 고르세요. `hint` `skip` `stop`
lesson-begins = <faint>언제든 나갔다가 이어서 할 수 있습니다.</faint>
lessons-advice = 레슨마다 10분쯤 걸립니다.
    .hint = 누르면 시작합니다.

## What a browser lacks

in-a-shell = `{ $command }` <faint>결과:</faint>
advice-in-a-shell = 이 페이지에서는 할 수 없습니다. marbles를 설치하고 터미널에서 `{ $command }`{ JOSA($command, "을") } 실행하세요.
no-program = 강의 중에는 프로그램을 실행하지 않습니다. `quit`으로 나간 뒤 `{ $command }`{ JOSA($command, "을") } 입력하세요.
no-such-source = `{ $name }`{ JOSA($name, "은") } 없는 퍼즐입니다. 페이지는 내 파일을 볼 수 없으니 파일을 끌어다 놓으세요.
no-such-file = 페이지는 내 파일을 볼 수 없습니다. `{ $name }` 파일을 페이지에 끌어다 놓으세요.
copied = `{ $name }`{ JOSA($name, "을") } 내려받았습니다.
saved-script = 지금까지 한 것을 모두 내려받았습니다.
    .hint = 페이지에 끌어다 놓거나 `source { $file }`{ JOSA($file, "을") } 입력하면 다시 실행합니다.
saved-board = 시작 보드를 내려받았습니다.
    .hint = 페이지에 끌어다 놓거나 `load { $file }`{ JOSA($file, "을") } 입력하면 불러옵니다.

## A program in the editor

advice-in-an-editor = 코드는 편집기에 씁니다. `check`를 입력하면 열립니다.
command-check =
    .gist = 내 코드 채점
    .does = 편집기를 엽니다. 열려 있으면 내 파이썬 코드를 여러 보드로 채점하고 반례를 보여 줍니다.
command-debug =
    .does = 편집기를 엽니다. 열려 있으면 내 파이썬 코드의 탐색이 처음 틀리는 단계를 보여 줍니다.
command-copy =
    .does = 튜토리얼의 `walk.py`나 예제 `islands` 같은 내장 코드를 편집기에 엽니다. 고치던 내용은 남아 있습니다.
        `solution.cpp`와 `Main.java`는 내려받습니다.
time-allowed = 이 페이지는 보드 하나에 8초를 줍니다.
watch-needs-input = 입력을 읽는 코드인데 입력을 주지 않았습니다. 코드 아래의 칸에 입력을 붙여 넣으세요.
fault-unasked-path = <bad>불필요한 출력이 있습니다.</bad>
    .advice = 횟수 뒤에 경로도 출력하는데, { $problem }번 문제는 경로를 묻지 않습니다. 경로를 묻는 문제를 풀었다면 편집기 위쪽에서 15644번을 고르세요.
other-problem = { $problem }번 문제로 보면 답이 모두 맞습니다. 그 문제를 풀었다면 편집기 위쪽에서 고르세요.
one-marble-input = walk와 roll 게임에는 `B`가 없습니다.
maybe-one-marble = 구슬 하나로 하는 탐색이라면 편집기 위쪽에서 walk나 roll 게임을 고르세요.
debug-cue = 표시된 줄은 버그가 드러난 곳이고, 원인은 다른 줄에 있을 때가 많습니다. 고칠 곳은 `hint`로 물어보세요. 내 탐색은 `step`, `back`, `map`, `why 1`로 보고 `diverge`로 돌아옵니다. 고친 뒤에는 <b>디버그</b>를 다시 누르세요.
debug-cue-when-right = `step`, `back`, `map`으로 내 탐색을 살펴보세요.
fix-is-not-made = 내 코드는 그대로 두었습니다. 고치기 전에 왜 이렇게 하면 맞는지 생각해 보세요.
no-fix-in-time = 고치는 방법을 찾지 못했지만, 시간이 모자라 작은 수정을 전부 해 보지는 못했습니다.

## A page has no flags

missing-blue = 이 보드에는 <blue>파란 구슬</blue>이 없습니다. B가 하나 있어야 합니다. 구슬 하나로 하는 게임이라면 `set game walk`나 `set game roll`을 누르고 보드를 다시 넣으세요.
recursion-needs-a-limit = 백트래킹은 횟수 제한이 없으면 끝나지 않습니다. 먼저 `set limit 10`처럼 제한을 두세요.
allow-more-states = `set max-states N`으로 늘릴 수 있습니다.
file-has-other-boards = `{ $name }`에 { boards }가 들어 있어서 그대로 두었습니다. 다른 이름을 쓰세요.
not-an-option = 저장하지 않았습니다. `{ $typed }`{ JOSA($typed, "이") } 이름의 일부라면 이름을 큰따옴표로 감싸세요.
saved-as-text = <warning>.{ $kind } 형식이 아니라 일반 텍스트입니다.</warning>
    .hint = 탐색을 그림으로 남기려면 `map` 화면을 캡처하세요.
command-save =
    .gist = 저장, 다시 실행
    .does = 보드를 내려받습니다. `script`를 붙이면 지금까지 한 일을 모두 내려받아서 `source`로 다시 실행할 수 있습니다.

## Verdicts. Nobody has to type one here, so they can be in the reader's language.

verdict-label = { $name ->
    [won] { -won }
    [lost] { -lost }
    [unmoved] { -unmoved }
    [seen] { -seen }
    [queued] { -queued }
    [too-deep] { -too-deep }
    [called] { -called }
   *[repeat] { -repeat }
}
answer-verdict = { verdict-label }({ $name })
-won = 성공
-lost = 실패
-unmoved = 그대로
-seen = 이미 방문
-queued = 큐에 넣음
-too-deep = 횟수 초과
-called = 호출함
-repeat = 같은 방향

## A beginner meets it first on a slide.

banner = { $count ->
    [1] <warning>이 탐색에는 일부러 버그를 넣었습니다: { $names }</warning>
   *[other] <warning>이 탐색에는 일부러 버그를 { $count }개 넣었습니다: { $names }</warning>
}
script-of-a-program = 저장한 스크립트에는 내 코드의 탐색을 담을 수 없습니다. 공유 버튼을 누르면 코드와 입력이 담긴 링크가 나옵니다.
