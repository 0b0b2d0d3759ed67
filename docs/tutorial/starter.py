# Marble escape (Baekjoon 13460): print the fewest tilts, or -1.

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

def roll(cell, d, other):   # gives the cell where a marble stops
    while cell != hole:
        ahead = [cell[0] + d[0], cell[1] + d[1]]
        if board[ahead[0]][ahead[1]] == "#":
            break
        if False:  # GAP 3: is the other marble in the way?
            break
        cell = ahead
    return cell

def dot(cell, d):
    return cell[0] * d[0] + cell[1] * d[1]

def tilt(red, blue, d):     # gives the next state: [red, blue]
    if True:  # GAP 4: is red in front?
        red = roll(red, d, blue)
        blue = roll(blue, d, red)
    else:
        blue = roll(blue, d, red)
        red = roll(red, d, blue)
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
            if False:  # GAP 1: does this tilt win?
                return depth + 1
            if red == hole or blue == hole:
                continue
            if True:  # GAP 2: has it found `after` before?
                continue
            if False:  # GAP 5: is no tilt left after this one?
                continue
            visited.append(after)
            queue.append(after)
            depths.append(depth + 1)
    return -1

print(search([find("R"), find("B")]))
