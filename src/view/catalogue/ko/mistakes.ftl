### The mistakes, and `diverge`.

# Both end in a vowel.
the-mistakes = { $count ->
    [1] { $mistakes } 버그
   *[other] { $mistakes } 버그 { $count }가지
}
banner = { $count ->
    [1] <warning>[버그 켜짐] { $names }</warning>
   *[other] <warning>[버그 { $count }개 켜짐] { $names }</warning>
}

## A mistake that cannot apply

banner-idle = { $mistake } (영향 없음)
idle-without-visited = 이 알고리즘에는 방문 기록이 없어서 { $mistake } 버그는 영향이 없습니다.
    .advice = 방문 기록을 쓰려면 `set algorithm textbook`을 입력하세요.
idle-without-limit = 지금은 횟수 제한이 없어서 { $mistake } 버그는 영향이 없습니다.
    .advice = 제한을 두려면 `set limit 10`을 입력하세요.
idle-without-queue = 재귀에는 큐가 없어서 { $mistake } 버그는 영향이 없습니다.
    .advice = 큐를 쓰려면 `set algorithm textbook`을 입력하세요.
idle-without-recursion = 이 탐색은 재귀가 아니어서 { $mistake } 버그는 영향이 없습니다.
    .advice = { $has_a_limit ->
        [yes] 재귀로 바꾸려면 `set algorithm backtracking`을 입력하세요.
       *[no] 재귀로 바꾸려면 `set limit 10; set algorithm backtracking`을 입력하세요.
    }
idle-without-second-fall = plugged-hole이 켜져 있으면 두 구슬이 함께 빠지지 않아서 { $mistake } 버그는 영향이 없습니다.
    .advice = 이것만 켜려면 `set mistake none; set mistake { $mistake }`{ JOSA($mistake, "을") } 입력하세요.

## mistakes

mistakes = 배우는 사람들의 코드에 실제로 나오는 버그입니다. 하나씩 켜 놓고 탐색해 보세요.
mistakes-see-one = `mistakes overlap`처럼 입력하면 틀린 코드와 고친 코드가 나옵니다.
mistakes-try-one = `set mistake overlap`으로 켠 다음 `diverge`로 어디서 틀리는지 보세요.
looks-like = <bad>의사 코드로 쓰면 이런 버그입니다:</bad>
the-fix = <good>버그가 없는 의사 코드는 이렇습니다:</good>
watch-mistake = 어떻게 틀리는지 보려면:

## diverge

fork-at-state = <b>{ $pop }단계</b>에서 처음 달라집니다. 서로 다른 상태를 꺼냅니다.
fork-at-tilt = <b>{ $pop }단계</b>에서 처음 달라집니다. 상태 { $state }에서 { direction }{ JOSA(direction, "로") }
    { -move }일 때입니다.
fork-at-end = <b>{ $pop }단계</b>까지는 두 탐색이 같습니다.
title-correct = <b>올바른 탐색</b>
title-mistaken = <b>버그 있는 탐색</b>
caption-state = 상태 { $state }
label-correct = <good>올바름:</good>
label-mistake = <bad>버그:</bad>
takes-oldest = 가장 먼저 넣은 상태 { $state }{ JOSA($state, "을") } 꺼냅니다. 깊이는 { $depth }입니다.
takes-newest = 가장 나중에 넣은 상태 { $state }{ JOSA($state, "을") } 꺼냅니다. 깊이는 { $depth }입니다.
can-still-win = 새 상태는 깊이가 { $depth }이므로 아직 { $limit }회 안에 성공할 수 있습니다.
drops-the-tilt = <blue>파란 구슬</blue>이 빠지므로 이 방향만 버리고 탐색을 계속합니다.
drops-the-search = <blue>파란 구슬</blue>이 빠지자 탐색 전체를 { $no_win }{ JOSA($no_win, "로") } 끝냅니다.
search-ends = 탐색이 여기서 끝납니다.
search-goes-on = 탐색을 계속합니다.
same-answer = 이 보드에서는 어느 쪽이든 답이 { $right }입니다.
other-answer = 정답은 <b>{ $right }</b>인데, 버그가 있으면 <b>{ $wrong }</b>{ JOSA($wrong, "이") } 나옵니다.
shortcut-is-hidden = 그런데 호출 { $id }에서 { tilts } 만에({ $path }) 먼저 와서 방문 처리했습니다. <warning>그래서 더 가까운 길을 건너뜁니다.</warning>
shortcut-is-at = 답이 틀리게 되는 곳은 <b>호출 { $id }</b>에서 { direction }{ JOSA(direction, "로") } 갈 때입니다.
shortcut-is-needed = 최단 경로는 { $state }에 { tilts } 만에({ $path }) 닿습니다.
see-the-fix = 고치는 방법은 `mistakes { $mistake }`{ JOSA($mistake, "로") } 보세요.
no-fork = 이 보드에서는 버그가 있든 없든 모든 단계가 같습니다.
try-puzzle = { $mistake }{ JOSA($mistake, "이") } 드러나는 보드는 `load { $puzzle }`{ JOSA($puzzle, "로") } 불러오세요.
try-defaults = 지금 설정에서는 드러나지 않습니다.
    .hint = `{ $commands }`{ JOSA($commands, "로") } 보세요.

## Each mistake. Its code is Python as solvers commonly write it, and is shown line by line.

# What a program calls the parts of a state.
-cells = red, blue

mistake-overlap =
    .gist = 구슬을 따로 굴려서 한 칸에 겹칠 수 있습니다
    .bug = 다른 구슬이 없는 것처럼 따로 굴려서 두 구슬이 한 칸에 겹칠 수 있습니다.
    .harm = 뒤의 구슬은 앞의 구슬에 막혀 멈춰야 합니다. 겹친 상태를 그냥 버리면 두 구슬이 붙어서
        멈추는 상태를 놓칩니다.
    .wrong =
        red, blue = roll(red, d), roll(blue, d)
        if red == blue: continue
    .right =
        if red == blue and red != hole:
            더 많이 구른 구슬을 한 칸 뒤로 보내기

mistake-red-first =
    .gist = 늘 <red>빨간 구슬</red>을 먼저 굴립니다
    .bug = 늘 <red>빨간 구슬</red>을 먼저 굴립니다.
    .harm = <blue>파란 구슬</blue>이 앞에 있으면 <red>빨간 구슬</red>이 거기에 막혀 너무 일찍 멈추고,
        그 뒤에야 <blue>파란 구슬</blue>이 굴러갑니다. 앞에 있는 구슬부터 굴리세요.
    .wrong =
        red = roll(red, d, blue)
        blue = roll(blue, d, red)
    .right =
        if dot(red, d) > dot(blue, d): red, blue 순서로 굴리기
        else:                          blue, red 순서로 굴리기

mistake-plugged-hole =
    .gist = 먼저 빠진 구슬이 구멍을 막습니다
    .bug = 먼저 빠진 구슬이 구멍을 막습니다.
    .harm = 빠진 구슬은 보드에서 사라집니다. 한 번 기울이는 동안 다른 구슬도 뒤따라 빠질 수 있습니다.
    .wrong = if red == blue: 하나를 한 칸 뒤로 보내기
    .right = if red == blue and red != hole: 하나를 한 칸 뒤로 보내기

mistake-both-fall-wins =
    .gist = <blue>파란 구슬</blue>이 같이 빠져도 성공으로 칩니다
    .bug = <red>빨간 구슬</red>이 빠지면 <blue>파란 구슬</blue>이 같이 빠져도 성공으로 칩니다.
    .harm = 둘 다 빠지면 실패입니다. <red>빨간 구슬</red>보다 <blue>파란 구슬</blue>을 먼저 검사하세요.
    .wrong =
        if red == hole: return depth + 1
        if blue == hole: continue
    .right =
        if blue == hole: continue
        if red == hole: return depth + 1

mistake-blue-aborts =
    .gist = <blue>파란 구슬</blue>이 빠지면 탐색 전체를 실패로 끝냅니다
    .bug = <blue>파란 구슬</blue>이 빠지면 탐색 전체를 실패로 끝냅니다.
    .harm = 실패한 것은 그 방향 하나뿐입니다. 다른 방향이나 큐에 남은 다른 상태에서는 성공할 수도 있습니다.
    .wrong = if blue == hole: return -1
    .right = if blue == hole: continue

mistake-red-must-move =
    .gist = <red>빨간 구슬</red>이 움직이지 않으면 건너뜁니다
    .bug = <red>빨간 구슬</red>이 움직이지 않는 방향은 건너뜁니다.
    .harm = <blue>파란 구슬</blue>만 움직여도 새 상태이고, 그 상태를 거쳐야 성공하는 보드도 있습니다.
        두 구슬 모두 움직이지 않았을 때만 건너뛰세요.
    .wrong = if red == old_red: continue
    .right = if red == old_red and blue == old_blue: continue

mistake-red-only-visited =
    .gist = 방문 기록에 빨간 구슬의 칸만 적습니다
    .bug = 방문 기록에 빨간 구슬의 칸만 적습니다.
    .harm = <red>빨간 구슬</red>이 같은 칸에 있어도 <blue>파란 구슬</blue>이 다른 칸에 있으면 다른 상태입니다.
        두 칸을 쌍으로 기록하세요.
    .wrong = if red in visited: continue
    .right = if (red, blue) in visited: continue

mistake-split-visited =
    .gist = 구슬마다 방문 기록을 따로 둡니다
    .bug = 구슬마다 방문 기록을 따로 둡니다.
    .harm = 두 구슬이 각자 그 칸에 가 본 적이 있어도 동시에 있었던 적은 없을 수 있습니다. 두 칸을 쌍으로 기록하세요.
    .wrong = if red in red_visited and blue in blue_visited: continue
    .right = if (red, blue) in visited: continue

mistake-visited-in-recursion =
    .gist = 재귀에서 방문 처리를 하고 되돌리지 않습니다
    .bug = 재귀에서 방문 처리를 하고 되돌리지 않습니다.
    .harm = 큐와 달리 재귀는 먼 길로 먼저 갈 수 있습니다. 그러면 가까운 길로 와도 이미 방문했다고 보고 건너뜁니다.
        호출이 끝나면 방문 기록에서 지우세요.
    .wrong =
        if next in visited: continue
        visited.add(next); search(next, depth + 1)
    .right =
        if next in visited: continue
        visited.add(next); search(next, depth + 1); visited.remove(next)

mistake-stack =
    .gist = 상태를 큐 맨 뒤에서 꺼냅니다
    .bug = 상태를 큐 맨 뒤에서 꺼냅니다.
    .harm = 그러면 짧은 경로를 다 보기 전에 한 경로로 깊이 들어가므로, 처음 찾은 경로가 최단 경로가 아닐 수 있습니다.
        맨 앞에서 꺼내세요.
    .wrong = { -cells }, depth = queue.pop()
    .right = { -cells }, depth = queue.popleft()

mistake-limit-plus-one =
    .gist = 제한보다 한 번 더 { -move }입니다
    .bug = 제한보다 한 번 더 { -move }입니다.
    .harm = 깊이가 10인 상태는 10회를 이미 다 썼으므로, 거기서 성공하면 11회가 됩니다.
    .wrong = if depth > 10: break     # 상태를 꺼낸 직후
    .right = if depth >= 10: break

mistake-limit-minus-one =
    .gist = 제한보다 한 번 덜 { -move }입니다
    .bug = 제한보다 한 번 덜 { -move }입니다.
    .harm = 10회째에 빠져도 성공입니다. 횟수를 1부터 세기 시작했을 때 자주 생깁니다.
    .wrong = queue = deque([({ -cells }, 1)])   # 뒤에서는 if depth >= 10: break
    .right = queue = deque([({ -cells }, 0)])   # 성공하면 return depth + 1

mistake-limit-ignored =
    .gist = 횟수 제한 없이 { -move }입니다
    .bug = 횟수 제한 없이 { -move }입니다.
    .harm = 10회 넘게 { -move }여야 빠진다면 성공이 아닙니다. 제한이 없는 문제는 15653번뿐입니다.
    .wrong = { -cells }, depth = queue.popleft()
    .right =
        { -cells }, depth = queue.popleft()
        if depth >= 10: break
