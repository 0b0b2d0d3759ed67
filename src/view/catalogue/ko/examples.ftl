### The built-in programs for other problems. A task fits one line.

theme-examples = <b>다른 문제:</b>
example-cue = `step`, `back`, `map`, `output`을 써 보세요. 코드 받기: `copy { $name }`
copied-example = 코드를 고친 뒤 `watch`를 입력하면 실행합니다. 셸에서는 `marbles watch { $name } { $input }`입니다.

example-subway =
    .task = <b>Home에서 Zoo까지 최소 몇 정거장일까요?</b> 역마다 부모를 적어 둡니다.
example-subway-dfs =
    .task = <b>Home에서 Zoo까지 갈 수 있을까요?</b> 깊이 우선 탐색은 갈 수 있는 데까지 갑니다.
example-islands =
    .task = <b>섬은 몇 개일까요?</b> ~는 물입니다. 탐색 한 번이 섬 하나에 번호를 매깁니다.
example-tomatoes =
    .task = <b>토마토는 며칠 만에 다 익을까요?</b> 익은 토마토는 하루 뒤에 이웃을 익힙니다.
example-number-line =
    .task = <b>3에서 11까지 최소 몇 번일까요?</b> 한 번에 1을 빼거나, 1을 더하거나, 2를 곱합니다.
example-knight =
    .task = <b>체스의 나이트가 (0,0)에서 (4,0)까지 가려면 최소 몇 번 뛰어야 할까요?</b>
example-one-wall =
    .task = <b>벽을 하나 부술 수 있다면 (0,0)에서 (2,5)까지 최소 몇 번일까요?</b>

example-subway-bug =
    .task = <b>버그가 있는 코드입니다.</b> Home에서 Zoo까지는 2정거장이 정답입니다.
example-tomatoes-bug =
    .task = <b>버그가 있는 코드입니다.</b> 3일 만에 다 익는 것이 정답입니다.
example-knight-bug =
    .task = <b>버그가 있는 코드입니다.</b> (0,0)에서 (4,0)까지는 2번이 정답입니다.
example-one-wall-bug =
    .task = <b>버그가 있는 코드입니다.</b> (0,0)에서 (2,5)까지는 11번이 정답입니다.
