"""A solution with one bug, for `marbles debug` to find."""
from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]

def find(symbol):
    for r in range(n):
        if symbol in grid[r]:
            return r, grid[r].index(symbol)

hole = find("O")

def roll(cell, d):
    r, c = cell
    while (r, c) != hole and grid[r + d[0]][c + d[1]] != "#":
        r, c = r + d[0], c + d[1]
    return r, c

def dot(cell, d):
    return cell[0] * d[0] + cell[1] * d[1]

def tilt(red, blue, d):
    red_is_ahead = dot(red, d) < dot(blue, d)
    red, blue = roll(red, d), roll(blue, d)
    if red == blue and red != hole:
        behind = (red[0] - d[0], red[1] - d[1])
        return (red, behind) if red_is_ahead else (behind, blue)
    return red, blue

def search(red, blue):
    queue = deque([(red, blue, 0)])
    visited = {(red, blue)}
    while queue:
        old_red, old_blue, depth = queue.popleft()
        if depth >= 10: break
        for d in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
            red, blue = tilt(old_red, old_blue, d)
            if blue == hole: continue
            if red == hole: return depth + 1
            if (red, blue) in visited: continue
            visited.add((red, blue))
            queue.append((red, blue, depth + 1))
    return -1

print(search(find("R"), find("B")))
