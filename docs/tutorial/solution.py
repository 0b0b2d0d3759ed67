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
        if ahead == other and other != hole:
            break
        cell = ahead
    return cell

def dot(cell, d):
    return cell[0] * d[0] + cell[1] * d[1]

def tilt(state, d):         # gives the next state: (red, blue)
    red, blue = state
    if dot(red, d) > dot(blue, d):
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
            if red == hole and blue != hole:
                return depth + 1
            if red == hole or blue == hole:
                continue
            if after in visited:
                continue
            if depth + 1 == 10:
                continue
            visited.add(after)
            queue.append((after, depth + 1))
    return -1

print(search((find("R"), find("B"))))
