### Lessons, quizzes and scripts that wait. The lessons' own text is docs/ko/tutorial.

## What to do now

cue-enter = 계속하려면 Enter를 누르세요.
cue-command = `{ $command }`{ JOSA($command, "을") } 입력하세요
cue-wandering = 레슨 { $number }{ JOSA($number, "이") } 진행 중입니다. 돌아가려면 `lesson`, 그만두려면 `stop`.
cue-paused = 스크립트가 멈춰 있습니다. 계속하려면 `next`, 그만두려면 `stop`.
cue-win = 성공할 때까지 { -move }이세요: `up` `down` `left` `right` (`undo`, `hint`, `skip`)
cue-check = { $name } 파일을 저장하고 `check`를 입력하세요. (`debug`, `hint`, `skip`, `stop`)
cue-choice = 보기의 알파벳을 입력하세요. (힌트 `hint`, 넘기기 `skip`, 그만 `stop`)
cue-number = 숫자를 입력하세요. (힌트 `hint`, 넘기기 `skip`, 그만 `stop`)
cue-cell = 2,1처럼 칸을 쓰거나 "구멍"이라고 입력하세요. (`hint`, `skip`, `stop`)
cue-cell-of-a-table = 2,1처럼 행과 열을 입력하세요. (`hint`, `skip`, `stop`)
cue-marble = <red>빨강</red>, <blue>파랑</blue>, 상관없음 중 하나를 입력하세요. (`hint`, `skip`, `stop`)
cue-yes-or-no = 예 또는 아니요를 입력하세요. (힌트 `hint`, 넘기기 `skip`, 그만 `stop`)
cue-verdict = won, lost, unmoved, seen, queued 중에서 고르세요. (`hint`, `skip`, `stop`)
cue-direction = 위, 아래, 왼쪽, 오른쪽 중 하나를 입력하세요. (`hint`, `skip`, `stop`)
paused = 잠시 멈췄습니다. 계속하려면 Enter나 `next`, 그만두려면 `stop`.
left-script = 스크립트를 그만뒀습니다.

## Lessons

lessons-advice = 하나에 10분쯤 걸립니다.
    .hint = `lesson 1`처럼 입력해서 어느 것부터든 시작하세요.
lessons-resume = `lesson resume`을 입력하면 레슨 { $lesson }{ JOSA($lesson, "을") } 이어서 합니다.
lesson-done = <good>완료</good>
lesson-begun = <warning>{ $pages }쪽 중 { $page }쪽</warning>
lesson-page = <b>레슨 { $lesson }: { $title }</b><faint> ({ $page }/{ $pages })</faint>
lesson-page-of-an-answer = <faint>({ $page }/{ $pages })</faint>
lesson-begins = <faint>여기서도 모든 명령을 쓸 수 있습니다. 넘어가려면</faint> `next`<faint>, 나가려면</faint> `stop`<faint>.</faint>
settings-dropped = <faint>레슨을 위해 설정을 기본값으로 되돌렸습니다.</faint>
in-a-shell = <b>$ { $command }</b>   <faint>(marbles 밖의 터미널에서)</faint>
lesson-left = 레슨 { $number }{ JOSA($number, "을") } 그만뒀습니다.
    .hint = 여기부터 이어서 하려면 `lesson resume`을 입력하세요.
lesson-ended = 레슨 { $number }{ JOSA($number, "이") } 끝났습니다.
    .hint = 다음은 `lesson { $next }`입니다.
course-ended = 마지막 레슨이 끝났습니다.
    .hint = `predict search`로 어느 보드에서든 직접 탐색해 보세요.
copied = marbles를 실행한 폴더에 `{ $name }` 파일을 만들었습니다.
already-copied = `{ $name }` 파일이 이미 있어서 그대로 두었습니다. 새로 받으려면 그 파일의 이름을 먼저 바꾸세요.
task-done =
    { $failures ->
        [0] <good>통과했습니다.</good> 내 코드가 모든 보드에서 맞았습니다.
       *[other] <good>이 부분을 해냈습니다.</good> 아직 틀리는 보드는 { $failures }개입니다.
    }
task-skipped = <b>건너뛰었습니다.</b> 아래처럼 고친 다음 계속하세요.
not-yet =
    { $allowed ->
        [0] <bad>아직입니다.</bad> 내 코드가 통과하면 다음 쪽으로 넘어갑니다.
       *[other] <bad>아직입니다.</bad> 틀리는 보드가 { $allowed }개 이하가 되면 다음 쪽으로 넘어갑니다.
    }

## Questions

question = <b>문제 { $number }/{ $total }.</b>
you-are-the-search = <b>직접 탐색하기.</b>
quiz-from-the-start = <faint>탐색이 끝나 있어서 처음부터 다시 합니다.</faint>
waiting-shuffled = 큐에 상태가 { $waiting }개 있습니다. 그중 { $shown }개를 순서를 섞어 보여 줍니다.
joined-in-pop = { $pop }단계에서 넣음
joined-by-tilt = 방향: { direction }
order-of-tilts = 단계마다 { $order } 순서로 { -move }여 봅니다.
ask-next-state = 다음 단계에서는 이 중 어느 상태를 꺼낼까요?
ask-first-marble = 상태 { $id }에서 { direction }{ JOSA(direction, "로") } 기울이면 어느 구슬이 먼저일까요?
ask-stop = 상태 { $id }에서 { direction }{ JOSA(direction, "로") } { -move }이면 { marble }은 어디에 멈출까요?
ask-verdict = 상태 { $id }에서 { direction }{ JOSA(direction, "로") } { -move }이면 판정은 무엇일까요?
verdicts-in-brief = <faint>won 성공, lost 실패, unmoved 그대로, seen 이미 방문, queued 새 상태</faint>
may-be-repeat = 방문 기록이 없는 탐색이라 판정이 repeat일 수도 있습니다.
may-be-too-deep = 횟수 제한이 가까워서 판정이 too-deep일 수도 있습니다.
see-visited = 지금까지의 상태는 `visited`로 모두 볼 수 있습니다.
ask-again = 답을 알아볼 수 없어서 채점하지 않았습니다. 다시 입력하세요.
not-asked-yet = 지금은 답할 문제가 없습니다.

## Hints

hint-asked-for = <warning>힌트:</warning>
hint-after-a-wrong-answer = <bad>다시 생각해 보세요.</bad>
hint-oldest = 가장 먼저 넣은 것을 찾으세요. 같은 단계라면 { -move }인 순서대로입니다.
hint-newest = 이 탐색은 가장 나중에 넣은 상태를 꺼냅니다.
hint-first-marble = 지금 더 { direction }에 있는 구슬은 어느 것인가요?
hint-stop = 앞에 있는 구슬부터 굴려 보세요. 뒤의 구슬을 막을 수도 있습니다.
hint-repeat = 이 상태는 어느 쪽으로 { -move }여서 나왔나요?
hint-look-up = { $state }{ JOSA($state, "이") } 나옵니다. 방문 기록에 있는 상태인가요?
hint-roll = 빠지는 구슬이 있나요? 움직이는 구슬이 있기는 한가요?

## Answers

answer-falls = 구멍
answer-tie = 상관없음
answer-yes = 예
answer-no = 아니요
answer-verdict = { $name }
mark-right = <good>맞았습니다!</good>
mark-wrong = <bad>아쉽습니다.</bad> 입력한 답: { $answer }.
mark-skipped = <b>건너뛰었습니다.</b>
the-answer = 정답: <b>{ $answer }</b>.
tie-is-right-too = 여기서는 어느 순서든 결과가 같아서 "상관없음"도 정답입니다.
takes-the-front = { $state }{ JOSA($state, "이") } 가장 오래 기다렸으니 큐 맨 앞에 있습니다.
takes-the-back = 버그 때문에 가장 나중에 넣은 { $state }{ JOSA($state, "을") } 꺼냅니다.
thinks-like = { $mistake } 버그가 있는 코드도 그렇게 답합니다. 그 코드는 { $gist }.
quiz-left = 퀴즈를 그만뒀습니다.
score = <b>점수: { $asked }문제 중 { $right }문제를 한 번에 맞혔습니다.</b>
score-after-a-hint = 힌트를 보고 맞힌 문제 { $after_a_hint }개.
score-skipped = 건너뛴 문제 { $skipped }개.
