# Marble escape (Baekjoon 13460), with push-back. It has one bug.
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

def roll(cell, d):          # as if the marble were alone
    while cell != hole and board[cell[0] + d[0]][cell[1] + d[1]] != "#":
        cell = (cell[0] + d[0], cell[1] + d[1])
    return cell

def distance(a, b):
    return (a[0] - b[0]) + (a[1] - b[1])

def tilt(state, d):
    old_red, old_blue = state
    red = roll(old_red, d)
    blue = roll(old_blue, d)
    if red == blue and red != hole:
        if distance(old_red, red) > distance(old_blue, blue):
            red = (red[0] - d[0], red[1] - d[1])
        else:
            blue = (blue[0] - d[0], blue[1] - d[1])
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
