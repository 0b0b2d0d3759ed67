### What is said otherwise in a walk, over one-marble.ftl.

## Words

-game = walk
-move = 움직

## The rules

the-game = 게임은 <b>walk</b>입니다. <red>빨간 구슬</red>이 벽이 아닌 곳으로 한 칸씩 갑니다.
about-tilts = 한 번 <b>움직이면</b> <red>빨간 구슬</red>이 위, 아래, 왼쪽, 오른쪽 중 벽이 아닌 곳으로 한 칸 갑니다.
welcome-left = 구슬을 움직입니다 (up, down, right, Shift+방향키도 됩니다)
advice-play = `up`, `down`, `left`, `right` 중 하나를 입력하거나 Shift+방향키를 누르세요.

## A move

rolls-into-hole = { marble }은 { $from }에서 { $to }{ JOSA($to, "로") } 가서 구멍에 빠집니다.
rolls-to-wall = { marble }은 { $from }에서 { $to }{ JOSA($to, "로") } 갑니다.
tilts-left-out = 벽에 막힌 경우({ tilts })는 경로에서 뺐습니다.
code-tilt-real = next = move(state, direction)
hint-stop = 벽이 아니면 한 칸만 갑니다.
wrong-roll-over-the-hole = { marble }이 구멍을 지나쳤습니다.
