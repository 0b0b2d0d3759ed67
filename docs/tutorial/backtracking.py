# Marble escape (Baekjoon 13460) by backtracking: try every path of up to 10 tilts.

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

best = 11                   # the shortest win so far

def explore(state, depth):
    global best
    for d in directions:
        after = tilt(state, d)
        if after[1] == hole or after == state:
            continue
        if after[0] == hole:
            best = min(best, depth + 1)
        elif depth + 2 < best:          # a win from there could still be shorter
            explore(after, depth + 1)

explore((find("R"), find("B")), 0)
if best == 11:
    best = -1
print(best)
