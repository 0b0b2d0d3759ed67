### What is said otherwise in a browser.

## What to do now

cue-enter = 다음을 누르면 계속합니다. 나가려면 `stop`.
cue-command = `{ $command }`{ JOSA($command, "을") } 누르거나 입력하세요.
cue-choice = 답을 누르세요. 또는 `hint`, `skip`, `stop`.
cue-number = 숫자를 눌러 답하세요. 또는 `hint`, `skip`, `stop`.
cue-cell = 보드에서 그 칸을 누르거나 2,1처럼 입력하세요. 또는 `hint`, `skip`, `stop`.
cue-marble = 아래에서 답을 고르세요. 또는 `hint`, `skip`, `stop`.
cue-yes-or-no = 아래에서 답을 고르세요. 또는 `hint`, `skip`, `stop`.
cue-verdict = 아래에서 답을 고르세요. 또는 `hint`, `skip`, `stop`.
cue-direction = 아래에서 답을 고르세요. 또는 `hint`, `skip`, `stop`.
lesson-begins = <faint>언제든 나갔다가 이어서 할 수 있습니다.</faint>
lessons-advice = 레슨마다 10분쯤 걸립니다.
    .hint = 누르면 시작합니다.

## What a browser lacks

in-a-shell = <warning>(이 페이지는 프로그램을 실행하지 못합니다. marbles를 설치해야 합니다.)</warning>
advice-in-a-shell = 이 페이지에서는 할 수 없습니다. marbles를 설치하고 터미널에서 `{ $command }`{ JOSA($command, "을") } 실행하세요.
no-program = 이 페이지는 프로그램을 실행하지 못합니다. marbles를 설치하고 터미널에서 `marbles debug solution.py`를 실행하세요.
no-such-source = `{ $name }`{ JOSA($name, "은") } 없는 퍼즐입니다. 페이지는 내 파일을 볼 수 없으니 파일을 끌어다 놓으세요.
no-such-file = 페이지는 내 파일을 볼 수 없습니다. `{ $name }` 파일을 페이지에 끌어다 놓으세요.
copied = `{ $name }`{ JOSA($name, "을") } 내려받았습니다.
saved-script = 지금까지 한 것을 모두 내려받았습니다.
    .hint = 페이지에 끌어다 놓거나 `source { $file }`{ JOSA($file, "을") } 입력하면 다시 실행합니다.
saved-board = 시작 보드를 내려받았습니다.
    .hint = 페이지에 끌어다 놓거나 `load { $file }`{ JOSA($file, "을") } 입력하면 불러옵니다.
