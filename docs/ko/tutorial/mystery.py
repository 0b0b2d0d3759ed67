# 구슬 탈출 2 (백준 13460)를 한 칸 뒤로 보내기로 풀었습니다. 버그가 하나 있습니다.
from collections import deque

rows, columns = map(int, input().split())
board = []
for row in range(rows):
    board.append(input())

def find(letter):           # 칸은 (행, 열) 튜플
    for row in range(rows):
        for column in range(columns):
            if board[row][column] == letter:
                return (row, column)

hole = find("O")
directions = [(-1, 0), (1, 0), (0, -1), (0, 1)]     # 위, 아래, 왼쪽, 오른쪽

def roll(cell, d):          # 구슬이 혼자 있는 것처럼 굴립니다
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
    queue = deque([(start, 0)])     # (상태, 깊이)를 넣습니다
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
