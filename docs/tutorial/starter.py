# Marble escape (Baekjoon 13460): print the fewest tilts, or -1.
from collections import deque

rows, columns = map(int, input().split())
board = []
for row in range(rows):
    board.append(input())

def find(letter):           # a cell is a tuple: (row, column)
    for row in range(rows):
        for column in range(columns):
            if board[row][column] == letter:
                return (row, column)

hole = find("O")
directions = [(-1, 0), (1, 0), (0, -1), (0, 1)]     # up, down, left, right

def roll(cell, d, other):   # gives the cell where a marble stops
    while cell != hole:
        ahead = (cell[0] + d[0], cell[1] + d[1])
        if board[ahead[0]][ahead[1]] == "#":
            break
        if False:  # GAP 3: is the other marble in the way?
            break
        cell = ahead
    return cell

def dot(cell, d):
    return cell[0] * d[0] + cell[1] * d[1]

def tilt(state, d):         # gives the next state: (red, blue)
    red, blue = state
    if True:  # GAP 4: is red in front?
        red = roll(red, d, blue)
        blue = roll(blue, d, red)
    else:
        blue = roll(blue, d, red)
        red = roll(red, d, blue)
    return (red, blue)

def search(start):
    queue = deque([(start, 0)])     # each entry is (state, depth)
    visited = {start}
    while queue:
        state, depth = queue.popleft()
        for d in directions:
            after = tilt(state, d)
            red, blue = after
            if False:  # GAP 1: does this tilt win?
                return depth + 1
            if red == hole or blue == hole:
                continue
            if True:  # GAP 2: has it found `after` before?
                continue
            if False:  # GAP 5: is no tilt left after this one?
                continue
            visited.add(after)
            queue.append((after, depth + 1))
    return -1

print(search((find("R"), find("B"))))
