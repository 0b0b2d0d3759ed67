# 백준 2178번: 첫 칸에서 마지막 칸까지 지나는 최소 칸 수를 출력합니다.
from collections import deque

rows, columns = map(int, input().split())
board = []
for row in range(rows):
    board.append(input())

goal = (rows - 1, columns - 1)
directions = [(-1, 0), (1, 0), (0, -1), (0, 1)]     # 위, 아래, 왼쪽, 오른쪽

def is_wall(cell):          # 미로 밖은 모두 벽으로 칩니다
    row, column = cell
    if row < 0 or row >= rows or column < 0 or column >= columns:
        return True
    return board[row][column] == "0"

def move(cell, d):          # 움직인 뒤의 칸을 돌려줍니다
    ahead = (cell[0] + d[0], cell[1] + d[1])
    return cell if is_wall(ahead) else ahead

def search(start):
    queue = deque([(start, 0)])     # 항목은 (상태, 깊이)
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

print(search((0, 0)) + 1)   # 칸 수는 이동 횟수보다 1 큽니다
