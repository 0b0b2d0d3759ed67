# 구슬 탈출 2 (백준 13460): 최소 횟수를 출력하고, 안 되면 -1을 출력합니다.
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

def roll(cell, d, other):   # 구슬이 멈추는 칸을 돌려줍니다
    while cell != hole:
        ahead = (cell[0] + d[0], cell[1] + d[1])
        if board[ahead[0]][ahead[1]] == "#":
            break
        if False:  # 빈칸 3: 다른 구슬이 막고 있나요?
            break
        cell = ahead
    return cell

def dot(cell, d):
    return cell[0] * d[0] + cell[1] * d[1]

def tilt(state, d):         # 다음 상태 (red, blue)를 돌려줍니다
    red, blue = state
    if True:  # 빈칸 4: 빨간 구슬이 앞에 있나요?
        red = roll(red, d, blue)
        blue = roll(blue, d, red)
    else:
        blue = roll(blue, d, red)
        red = roll(red, d, blue)
    return (red, blue)

def search(start):
    queue = deque([(start, 0)])     # (상태, 깊이)를 넣습니다
    visited = {start}
    while queue:
        state, depth = queue.popleft()
        for d in directions:
            after = tilt(state, d)
            red, blue = after
            if False:  # 빈칸 1: 성공했나요?
                return depth + 1
            if red == hole or blue == hole:
                continue
            if True:  # 빈칸 2: `after`는 전에 나온 상태인가요?
                continue
            if False:  # 빈칸 5: 이번이 마지막 기회였나요?
                continue
            visited.add(after)
            queue.append((after, depth + 1))
    return -1

print(search((find("R"), find("B"))))
