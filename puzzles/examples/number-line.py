from collections import deque

LAST = 12
start, goal = map(int, input().split())
dist = [-1] * (LAST + 1)
dist[start] = 0
queue = deque([start])
while queue:
    x = queue.popleft()
    if x == goal:
        break
    for to in (x - 1, x + 1, 2 * x):
        if 0 <= to <= LAST and dist[to] < 0:
            dist[to] = dist[x] + 1
            queue.append(to)
print(dist[goal])
