from collections import deque

JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2)]
JUMPS += [(1, -2), (1, 2), (2, -1), (2, 1)]
n = int(input())
r, c = map(int, input().split())
goal_r, goal_c = map(int, input().split())
dist = [[-1] * n for _ in range(n)]
dist[r][c] = 0
queue = deque([(r, c)])
while queue:
    r, c = queue.popleft()
    for dr, dc in JUMPS:
        a, b = r + dr, c + dc
        if 0 <= a < n and 0 <= b < n:
            if dist[a][b] < 0:
                dist[a][b] = dist[r][c] + 1
                queue.append((a, b))
print(dist[goal_r][goal_c])
