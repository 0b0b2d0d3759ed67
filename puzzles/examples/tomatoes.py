from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
n, m = map(int, input().split())
box = [input() for _ in range(n)]
day = [[-1] * m for _ in range(n)]
queue: deque[tuple[int, int]] = deque()
for r in range(n):
    for c in range(m):
        if box[r][c] == "R":
            day[r][c] = 0
            queue.append((r, c))

while queue:
    r, c = queue.popleft()
    for dr, dc in STEPS:
        a, b = r + dr, c + dc
        if 0 <= a < n and 0 <= b < m:
            if box[a][b] == "." and day[a][b] < 0:
                day[a][b] = day[r][c] + 1
                queue.append((a, b))
print(max(max(row) for row in day))
