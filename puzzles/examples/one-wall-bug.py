from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
n, m = map(int, input().split())
maze = [input() for _ in range(n)]
dist = [[[-1] * m for _ in range(n)] for _ in range(2)]
dist[0][0][0] = 0
queue = deque([(0, 0, 0)])
answer = -1
while queue:
    broken, r, c = queue.popleft()
    if (r, c) == (n - 1, m - 1):
        answer = dist[broken][r][c]
        break
    for dr, dc in STEPS:
        a, b = r + dr, c + dc
        if 0 <= a < n and 0 <= b < m:
            k = broken + (maze[a][b] == "#")
            if k <= 1 and dist[0][a][b] < 0 and dist[1][a][b] < 0:
                dist[k][a][b] = dist[broken][r][c] + 1
                queue.append((k, a, b))
print(answer)
