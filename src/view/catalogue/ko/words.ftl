### Words that many sentences share. ../README.md has the word for each thing.

## The stem of 기울이다. A walk has that of 움직이다, which takes the same endings: see variants/walk.ftl.

-move = 기울

## Verdicts as they are typed. The page has Korean ones: see variants/browser.ftl.

-won = won
-lost = lost
-unmoved = unmoved
-seen = seen
-queued = queued
-too-deep = too-deep
-called = called
-repeat = repeat

## Both marbles end in 구슬, and every piece in a consonant, so the particle after one is written out.

marble = { $marble ->
    [red] <red>빨간 구슬</red>
   *[blue] <blue>파란 구슬</blue>
}
Marble = { marble }
other-marble = { $marble ->
    [red] <blue>파란 구슬</blue>
   *[blue] <red>빨간 구슬</red>
}
piece = { $piece ->
    [wall] 벽
    [floor] 바닥
    [hole] 구멍
    [red] <red>빨간 구슬</red>
   *[blue] <blue>파란 구슬</blue>
}
piece-name = { piece }
direction = { $direction ->
    [up] 위
    [down] 아래
    [left] 왼쪽
   *[right] 오른쪽
}
Direction = { direction }
axis = { $direction ->
    [up] 행
    [down] 행
   *[other] 열
}

# It ends in a vowel, as the four that follow do.
tilts = { $tilts }회
# The states taken. Its sentence supplies 꺼내다.
pops = 상태 { $pops }개
calls = 호출 { $calls }개
states = 상태 { $states }개
boards = 보드 { $boards }개

## Labels

either = { $first } 또는 { $second }
listed = { $first }, { $second }
example = 예: `{ $command }`
pasted-text = 입력
fell = { $letter } 빠짐
no-answer = 중단됨
verdict-label = { $name }
