# A maze on ice: print the fewest tilts from R to O, or -1.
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

def is_wall(cell):
    return board[cell[0]][cell[1]] == "#"

def ahead(cell, d):         # the next cell in the direction d
    return (cell[0] + d[0], cell[1] + d[1])

def move(cell, d):          # gives the cell where a move ends
    if not is_wall(ahead(cell, d)):  # GAP: roll on
        cell = ahead(cell, d)
    return cell

def search(start):
    queue = deque([(start, 0)])     # each entry is (state, depth)
    visited = {start}
    while queue:
        state, depth = queue.popleft()
        for d in directions:
            after = move(state, d)
            if after == hole:
                return depth + 1
            if after not in visited:
                visited.add(after)
                queue.append((after, depth + 1))
    return -1

print(search(find("R")))
