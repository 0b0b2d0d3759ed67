# Marble escape (Baekjoon 13460), with push-back. It has one bug.

size = input().split()      # "4 6" becomes ["4", "6"]
board = []
for row in range(int(size[0])):
    board.append(input())

def find(letter):           # a cell is a list: [row, column]
    for row in range(len(board)):
        for column in range(len(board[row])):
            if board[row][column] == letter:
                return [row, column]

hole = find("O")
directions = [[-1, 0], [1, 0], [0, -1], [0, 1]]     # up, down, left, right

def roll(cell, d):          # as if the marble were alone
    while cell != hole and board[cell[0] + d[0]][cell[1] + d[1]] != "#":
        cell = [cell[0] + d[0], cell[1] + d[1]]
    return cell

def distance(a, b):
    return (a[0] - b[0]) + (a[1] - b[1])

def tilt(old_red, old_blue, d):
    red = roll(old_red, d)
    blue = roll(old_blue, d)
    if red == blue and red != hole:
        if distance(old_red, red) > distance(old_blue, blue):
            red = [red[0] - d[0], red[1] - d[1]]
        else:
            blue = [blue[0] - d[0], blue[1] - d[1]]
    return [red, blue]

def search(start):
    queue = [start]
    depths = [0]            # one for each state in the queue
    visited = [start]
    while len(queue) > 0:
        state = queue.pop(0)
        depth = depths.pop(0)
        for d in directions:
            after = tilt(state[0], state[1], d)
            red = after[0]
            blue = after[1]
            if red == hole and blue != hole:
                return depth + 1
            if red == hole or blue == hole:
                continue
            if after in visited:
                continue
            if depth + 1 == 10:
                continue
            visited.append(after)
            queue.append(after)
            depths.append(depth + 1)
    return -1

print(search([find("R"), find("B")]))
