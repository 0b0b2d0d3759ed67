from collections import defaultdict

start, goal = input().split()
near = defaultdict(list)
for _ in range(int(input())):
    a, b = input().split()
    near[a].append(b)
    near[b].append(a)

depth: dict[str, int] = {}


def visit(here: str, stops: int) -> None:
    depth[here] = stops
    for there in near[here]:
        if there not in depth:
            visit(there, stops + 1)


visit(start, 0)
print("yes" if goal in depth else "no")
