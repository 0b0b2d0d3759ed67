### What is said otherwise in a walk, over one-marble.ftl.

## Words

-game = walk
-move = move
-Move = Move
-moving = moving

## The rules

the-game = The game is <b>walk</b>: <red>red</red> goes one cell at a time, unless that is a wall.
about-tilts = A <b>move</b> takes <red>red</red> one cell up, down, left or right, unless that is a wall.
welcome-left = move <red>red</red> (or up, down, right, or Shift+arrow)
advice-play = To play, type `up`, `down`, `left` or `right`, or press Shift+arrow.

## A move

rolls-into-hole = { Marble } goes { $from } -> { $to } and falls into the hole.
rolls-to-wall = { Marble } goes { $from } -> { $to }.
tilts-left-out = The path leaves out { tilts } into a wall.
code-tilt-real = next = move(state, direction)
hint-stop = <red>Red</red> goes one cell, unless that is a wall.
wrong-roll-over-the-hole = { Marble } has passed over the hole.
