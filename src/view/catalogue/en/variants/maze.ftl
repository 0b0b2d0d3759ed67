### What is said otherwise of a maze, over walk.ftl: it has a start and a goal, and no marble.

## The rules

the-game = In a maze you <b>walk</b> one cell at a time, from the start to the goal.
about-tilts = A <b>move</b> goes one cell up, down, left or right, unless that is a wall or outside the maze.
about-winning = You win when you reach the goal. The question is how few moves can do that.
welcome-goal = Find the shortest way from the start to the goal.
welcome-left = take a step (or up, down, right, or Shift+arrow)
piece-name = { $piece ->
    [wall] wall
    [hole] goal
    [red] start
   *[other] floor
}

## By hand

key-in-a-sentence = You are at { $red }, and the goal is at { $hole }.
at-the-start = No moves so far: you are at the start.
reset = You are back at the start.
nothing-to-undo = there is no move to undo: you are at the start.
game-over = you have reached the goal. `undo` takes the move back, and `reset` starts again.
cell-is-wall = { $at } is a wall.
rolls-into-hole = You go { $from } -> { $to }, which is the goal.
rolls-to-wall = You go { $from } -> { $to }.
stays-at-wall = You stay at { $from }: a wall or the edge is in the way.
back-is-not-undo = `back` takes back a pop of the search, and there is none, so you are at the start.
    .hint = `undo` takes back one move, and `redo` brings your moves back.
undo-is-not-back = The search is still at pop { $pop }: `undo` only takes back a move.
    .hint = `back` takes back a pop.

## The search

because-only-red-fell = <good>won</good>, because that is the goal.
because-nothing-moved = unmoved, because a wall or the edge is in the way.
code-red-wins = next is the goal
wave-hole = the goal
word-state = <b>state</b>
    .means = a cell that the search has reached, like (2,1)
verdict-won =
    .means = the move reaches the goal; the search ends
verdict-unmoved =
    .means = a wall or the edge is in the way
command-put =
    .does = Puts a wall `#`, floor `.`, the start `S` or the goal `G` at row R, column C, and restarts the search.

## Questions and worksheets

ask-stop = Move { direction } from { $id }. Which cell does that reach?
cue-cell = Type a cell like 2,1. Or `hint`, `skip`, `stop`.
hint-stop = A move goes one cell.
hint-roll = Is a wall or the edge in the way? Is the goal?
sheet-goal = <b>Find the fewest moves from S to G.</b> A move goes one cell up, down, left or right, inside the maze. A cell is (row,column).
    A path is a word of the letters U, D, L and R, like DLU.
sheet-wave = S has depth 0. Write 1 in each free cell beside it, then 2 in each free cell beside a 1, and so on. A cell
    keeps its first number. As soon as G is beside a cell with the highest number, finish that number and stop: the
    answer is one more. If no cell is left to number, the answer is -1. For the path, trace it backwards: from G to the highest number,
    then to one less, and so on to S. Write it from S.
sheet-verdicts = For each move, in the table's order, write the first of these that fits, and the cell that it reaches:
sheet-won = <b>won</b>: it reaches G. The search ends.

## A learner's program

passed = <good>Passed.</good> Your program is right on all { boards } for problem { $problem }.
feedback-problem = It was checked as a solution of problem { $problem }.
feedback-step = The first wrong step
    .words = Your program was watched as it ran. A state is a cell, as (row,column) from 0. Your search puts states in its queue,
        and takes them out.
about-the-input = A program reads a line `N M`, then N rows of M digits with no spaces between them: `1` is floor, and `0` a wall. It prints
    how many cells the shortest way from the first cell to the last has, with both of those.
one-marble-input = The maze has no outer wall.
other-problem = Every answer is the number of moves. This problem counts cells, with the start and the goal, and that is one more.
step-correct-tilt-wins = By the rules, { direction } reaches the goal.
wrong-roll-in-a-wall = That cell is a wall.
wrong-roll-over-the-hole = That is past the goal.
clue-after-a-fall = It had already reached the goal.
