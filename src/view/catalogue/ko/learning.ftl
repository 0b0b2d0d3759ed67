### Lessons, quizzes and scripts that wait.

## What to do now

cue-enter = 계속하려면 Enter를 누르세요.
cue-command = `{ $command }`{ JOSA($command, "을") } 입력하세요
cue-wandering = 레슨 { $number }{ JOSA($number, "이") } 진행 중입니다. 돌아가려면 `lesson`, 그만두려면 `stop`입니다.
cue-paused = 스크립트가 멈춰 있습니다. 계속하려면 `next`, 그만두려면 `stop`입니다.
cue-number = 숫자를 입력하세요. 건너뛰려면 `skip`입니다.
cue-cell = 2,1처럼 칸을 입력하세요. 구멍에 빠지면 hole, 건너뛰려면 `skip`입니다.
cue-marble = <red>red</red>, <blue>blue</blue>, tie(상관없음) 중 하나를 입력하세요. 건너뛰려면 `skip`입니다.
cue-yes-or-no = yes 또는 no를 입력하세요. 건너뛰려면 `skip`입니다.
cue-verdict = won, lost, unmoved, seen, too-deep, repeat, queued 또는 `skip`을 입력하세요.
cue-direction = up, down, left, right 중 하나를 입력하세요. 건너뛰려면 `skip`입니다.
paused = 잠시 멈췄습니다. 계속하려면 Enter나 `next`, 그만두려면 `stop`입니다.
left-script = 스크립트를 그만뒀습니다.

## Lessons

lessons-advice = 하나에 10분쯤 걸립니다. 어느 것부터 시작해도 됩니다.
lesson-page = <b>레슨 { $lesson }: { $title }</b><faint> ({ $page }/{ $pages })</faint>
lesson-begins = 여기서도 모든 명령을 쓸 수 있습니다. 넘어가려면 `next`, 나가려면 `stop`입니다.
in-a-shell = <faint>marbles 밖의 셸에서:</faint>
back-in-lesson = <faint>보드를 레슨에서 보던 모습으로 되돌렸습니다.</faint>
lesson-left = 레슨 { $number }{ JOSA($number, "을") } 그만뒀습니다.
    다시 시작하려면 `lesson { $number }`{ JOSA($number, "을") } 입력하세요.
lesson-ended = 레슨 { $number }{ JOSA($number, "이") } 끝났습니다. 다음은 `lesson { $next }`입니다.
course-ended = 모든 레슨이 끝났습니다. `predict`를 입력하면 어느 보드에서든 퀴즈를 풀 수 있습니다.

## Questions and answers

question = <b>문제 { $number }/{ $total }.</b>
ask-next-state = 다음 pop은 어느 상태를 꺼낼까요?
ask-first-marble = 상태 { $id }에서 { direction }{ JOSA(direction, "로") } 기울이면 어느 구슬이 먼저 움직일까요?
ask-stop = 상태 { $id }에서 { direction }{ JOSA(direction, "로") } 기울이면 { marble }은 어디에 멈출까요?
ask-verdict = 상태 { $id }에서 { direction }{ JOSA(direction, "로") } 기울이면 판정은 무엇일까요?
ask-again = 답을 알아볼 수 없어서 채점하지 않았습니다. 다시 입력하세요.

answer-falls = 구멍에 빠짐
answer-tie = 상관없음
answer-yes = 예
answer-no = 아니요
mark-right = <good>맞았습니다!</good>
mark-wrong = <bad>아쉽습니다.</bad> 입력한 답: { $answer }.
mark-skipped = <b>건너뛰었습니다.</b>
the-answer = 정답: <b>{ $answer }</b>.
takes-the-front = pop은 큐 맨 앞의 상태, 곧 가장 오래 기다린 상태를 꺼냅니다.
takes-the-back = 이 실수가 있으면 pop은 가장 나중에 넣은 상태를 꺼냅니다.
thinks-like = { $mistake } 실수를 했을 때 나오는 답입니다: { $gist }.
score = <b>점수: { $asked }문제 중 { $right }문제 정답.</b> 더 풀려면 `predict`를 입력하세요.
score-with-skips = <b>점수: { $asked }문제 중 { $right }문제 정답({ $skipped }문제 건너뜀).</b> 더 풀려면 `predict`를
    입력하세요.
