from collections import defaultdict, deque

start, goal = input().split()
near = defaultdict(list)
for _ in range(int(input())):
    a, b = input().split()
    near[a].append(b)

dist = {start: 0}
parent = {}
queue = deque([start])
while queue:
    here = queue.popleft()
    for there in near[here]:
        if there not in dist:
            dist[there] = dist[here] + 1
            parent[there] = here
            queue.append(there)

path = [goal]
while path[0] != start:
    path.insert(0, parent[path[0]])
print(dist[goal], *path)
