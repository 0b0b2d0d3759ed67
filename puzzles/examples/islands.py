from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
n, m = map(int, input().split())
land = [input() for _ in range(n)]
island = [[0] * m for _ in range(n)]
count = 0
for row in range(n):
    for col in range(m):
        if land[row][col] == "~" or island[row][col]:
            continue
        count += 1
        island[row][col] = count
        queue = deque([(row, col)])
        while queue:
            r, c = queue.popleft()
            for dr, dc in STEPS:
                a, b = r + dr, c + dc
                if 0 <= a < n and 0 <= b < m:
                    if land[a][b] == "." and not island[a][b]:
                        island[a][b] = count
                        queue.append((a, b))
print(count)
