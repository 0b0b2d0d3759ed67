from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
place = {maze[r][c]: (r, c) for r in range(n) for c in range(m)}
(sr, sc), (er, ec) = place["R"], place["O"]
depth = [[-1] * m for _ in range(n)]
depth[sr][sc] = 0
queue = deque([(sr, sc)])
while queue:
    r, c = queue.popleft()
    for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
        nr, nc = r + dr, c + dc
        if not (0 <= nr < n and 0 <= nc < m):
            continue
        if maze[nr][nc] != "#" and depth[nr][nc] == -1:
            depth[nr][nc] = depth[r][c] + 1
            queue.append((nr, nc))
print(depth[er][ec])
