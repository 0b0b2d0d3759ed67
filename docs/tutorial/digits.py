# The fewest cells on a way through a maze of ones and zeros, from its top left to its bottom right.
from collections import deque

n, m = map(int, input().split())
rows = [input() for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
q = deque([(0, 0)])
while q:
    r, c = q.popleft()
    for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if not (0 <= a < n and 0 <= b < m):
            continue
        if rows[a][b] == "1" and not dist[a][b]:
            dist[a][b] = dist[r][c] + 1
            q.append((a, b))
print(dist[n - 1][m - 1])
