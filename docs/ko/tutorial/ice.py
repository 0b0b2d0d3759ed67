# 얼음 미로: R에서 O까지 가는 최소 횟수를 출력하고, 길이 없으면 -1을 출력합니다.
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

def is_wall(cell):
    return board[cell[0]][cell[1]] == "#"

def ahead(cell, d):         # d 방향의 바로 다음 칸
    return (cell[0] + d[0], cell[1] + d[1])

def move(cell, d):          # 움직여 도착한 칸을 돌려줍니다
    if not is_wall(ahead(cell, d)):  # 고칠 곳: 계속 구르게
        cell = ahead(cell, d)
    return cell

def search(start):
    queue = deque([(start, 0)])     # (상태, 깊이)를 넣습니다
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
