from collections import defaultdict

start, goal = input().split()
near = defaultdict(list)
for _ in range(int(input())):
    a, b = input().split()
    near[a].append(b)
    near[b].append(a)

depth = {start: 0}


def visit(here: str) -> None:
    for there in near[here]:
        if there not in depth:
            depth[there] = depth[here] + 1
            visit(there)


visit(start)
print("yes" if goal in depth else "no")
