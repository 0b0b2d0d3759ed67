# Baekjoon 2178: print the fewest cells on a way from the first cell to the last.
from collections import deque

rows, columns = map(int, input().split())
board = []
for row in range(rows):
    board.append(input())

goal = (rows - 1, columns - 1)
directions = [(-1, 0), (1, 0), (0, -1), (0, 1)]     # up, down, left, right

def is_wall(cell):          # all that is outside the maze counts as a wall
    row, column = cell
    if row < 0 or row >= rows or column < 0 or column >= columns:
        return True
    return board[row][column] == "0"

def move(cell, d):          # gives the cell where a move ends
    ahead = (cell[0] + d[0], cell[1] + d[1])
    return cell if is_wall(ahead) else ahead

def search(start):
    queue = deque([(start, 0)])     # each entry is (state, depth)
    visited = {start}
    while queue:
        state, depth = queue.popleft()
        for d in directions:
            after = move(state, d)
            if after == goal:
                return depth + 1
            if after not in visited:
                visited.add(after)
                queue.append((after, depth + 1))
    return -1

print(search((0, 0)) + 1)   # a way has one more cell than moves
