# 미로: R에서 O까지 가는 최소 횟수를 출력하고, 길이 없으면 -1을 출력합니다.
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
    if not is_wall(ahead(cell, d)):
        cell = ahead(cell, d)
    return cell

def search(start):
    queue = deque([(start, 0)])     # (상태, 깊이)를 넣습니다
    visited = {start}
    # PART 1: 상태를 꺼내 네 방향으로 움직여 보고, 구멍이면 return
            # PART 2: 처음 보는 칸이면 방문 처리를 하고 큐에 넣기
    return -1

print(search(find("R")))
