### Words that many sentences share.

## What a move is called. A walk has other words: see variants/walk.ftl.

-move = tilt
-Move = Tilt
-moving = tilting

## A sentence takes one of these by name, like { Marble }, and its own argument chooses the word.

marble = { $marble ->
    [red] <red>red</red>
   *[blue] <blue>blue</blue>
}
Marble = { $marble ->
    [red] <red>Red</red>
   *[blue] <blue>Blue</blue>
}
other-marble = { $marble ->
    [red] <blue>blue</blue>
   *[blue] <red>red</red>
}
piece = { $piece ->
    [wall] wall
    [floor] floor
    [hole] hole
    [red] <red>red</red> marble
   *[blue] <blue>blue</blue> marble
}
piece-name = { piece }
direction = { $direction ->
    [up] up
    [down] down
    [left] left
   *[right] right
}
Direction = { $direction ->
    [up] Up
    [down] Down
    [left] Left
   *[right] Right
}
# The coordinate that a tilt changes.
axis = { $direction ->
    [up] row
    [down] row
   *[other] column
}

tilts = { $tilts ->
    [one] 1 { -move }
   *[other] { $tilts } { -move }s
}
pops = { $pops ->
    [one] 1 pop
   *[other] { $pops } pops
}
calls = { $calls ->
    [one] 1 call
   *[other] { $calls } calls
}
states = { $states ->
    [one] 1 state
   *[other] { $states } states
}
boards = { $boards ->
    [one] 1 board
   *[other] { $boards } boards
}

## Labels

either = { $first } or { $second }
listed = { $first }, { $second }
example = Example: `{ $command }`
# What stands for a file's name when the board was pasted or piped in.
pasted-text = input
# Where a marble ends, in place of its cell: R(1,1) B fell.
fell = { $letter } fell
# In place of the answer of a search that has none.
no-answer = stopped
verdict-label = { $name }
