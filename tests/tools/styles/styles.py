# Right solutions to Baekjoon 13460 in many styles; the last line chooses the style.
from collections import deque
from queue import Queue

LIMIT = 10
DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]


def find(grid, mark):
    return next((row, col) for row in range(n) for col in range(m) if grid[row][col] == mark)


def in_hole(row, col):
    return board[row][col] == "O"


def roll(row, col, dr, dc):
    far = 0
    while not in_hole(row, col) and board[row + dr][col + dc] != "#":
        row += dr
        col += dc
        far += 1
    return row, col, far


def tilt(rr, rc, br, bc, dr, dc):
    rr, rc, red_far = roll(rr, rc, dr, dc)
    br, bc, blue_far = roll(br, bc, dr, dc)
    if (rr, rc) == (br, bc) and not in_hole(rr, rc):
        if red_far > blue_far:
            rr, rc = rr - dr, rc - dc
        else:
            br, bc = br - dr, bc - dc
    return rr, rc, br, bc


def next_states(rr, rc, br, bc):
    """The states one tilt away (up, down, left, right) in which blue has not fallen."""
    tilted = [tilt(rr, rc, br, bc, dr, dc) for dr, dc in DIRECTIONS]
    return [state for state in tilted if not in_hole(state[2], state[3])]


START = find(board, "R") + find(board, "B")


def deque_of_tuples():
    q = deque([(*START, 0)])
    visited = {START}
    while q:
        rr, rc, br, bc, depth = q.popleft()
        if depth >= LIMIT:
            break
        for nrr, nrc, nbr, nbc in next_states(rr, rc, br, bc):
            if in_hole(nrr, nrc):
                return depth + 1
            if (nrr, nrc, nbr, nbc) not in visited:
                visited.add((nrr, nrc, nbr, nbc))
                q.append((nrr, nrc, nbr, nbc, depth + 1))
    return -1


class Node:
    def __init__(self, blue_col, blue_row, red_col, red_row, parent):
        self.blue_col = blue_col
        self.blue_row = blue_row
        self.red_col = red_col
        self.red_row = red_row
        self.parent = parent

    def tilts(self):
        return 0 if self.parent is None else self.parent.tilts() + 1


def list_of_objects():
    nodes = [Node(START[3], START[2], START[1], START[0], None)]
    visited = {START[::-1]}
    while nodes:
        node = nodes.pop(0)
        if node.tilts() >= LIMIT:
            break
        for rr, rc, br, bc in next_states(node.red_row, node.red_col, node.blue_row, node.blue_col):
            if in_hole(rr, rc):
                return node.tilts() + 1
            if (bc, br, rc, rr) not in visited:
                visited.add((bc, br, rc, rr))
                nodes.append(Node(bc, br, rc, rr, node))
    return -1


def queue_module():
    waiting = Queue()
    waiting.put((START, 0))
    visited = {START}
    while not waiting.empty():
        state, depth = waiting.get()
        if in_hole(state[0], state[1]):
            return depth
        if depth >= LIMIT:
            continue
        for after in next_states(*state):
            if after not in visited:
                visited.add(after)
                waiting.put((after, depth + 1))
    return -1


def list_for_each_level():
    level = [START]
    visited = {START}
    for depth in range(1, LIMIT + 1):
        next_level = []
        for state in level:
            for after in next_states(*state):
                if in_hole(after[0], after[1]):
                    return depth
                if after not in visited:
                    visited.add(after)
                    next_level.append(after)
        level = next_level
    return -1


def level_by_comprehension():
    frontier = [START]
    visited = {START}
    for depth in range(1, LIMIT + 1):
        reached = [after for state in frontier for after in next_states(*state)]
        if any(in_hole(rr, rc) for rr, rc, _, _ in reached):
            return depth
        frontier = [state for state in dict.fromkeys(reached) if state not in visited]
        visited.update(frontier)
    return -1


def two_queues():
    reds, blues, depths = deque([START[:2]]), deque([START[2:]]), deque([0])
    visited = {START}
    while reds:
        red, blue, depth = reds.popleft(), blues.popleft(), depths.popleft()
        if depth >= LIMIT:
            break
        for rr, rc, br, bc in next_states(*red, *blue):
            if in_hole(rr, rc):
                return depth + 1
            if (rr, rc, br, bc) not in visited:
                visited.add((rr, rc, br, bc))
                reds.append((rr, rc))
                blues.append((br, bc))
                depths.append(depth + 1)
    return -1


def four_numbers():
    numbers = deque([*START, 0])
    visited = {START}
    while numbers:
        rr = numbers.popleft()
        rc = numbers.popleft()
        br = numbers.popleft()
        bc = numbers.popleft()
        depth = numbers.popleft()
        if depth >= LIMIT:
            break
        for nrr, nrc, nbr, nbc in next_states(rr, rc, br, bc):
            if in_hole(nrr, nrc):
                return depth + 1
            if (nrr, nrc, nbr, nbc) not in visited:
                visited.add((nrr, nrc, nbr, nbc))
                numbers.append(nrr)
                numbers.append(nrc)
                numbers.append(nbr)
                numbers.append(nbc)
                numbers.append(depth + 1)
    return -1


def head_index():
    history = [(START[0] + 1, START[1] + 1, START[2] + 1, START[3] + 1, 0)]
    visited = {START}
    head = 0
    while head < len(history):
        rr, rc, br, bc, depth = history[head]
        head += 1
        if depth >= LIMIT:
            break
        for nrr, nrc, nbr, nbc in next_states(rr - 1, rc - 1, br - 1, bc - 1):
            if in_hole(nrr, nrc):
                return depth + 1
            if (nrr, nrc, nbr, nbc) not in visited:
                visited.add((nrr, nrc, nbr, nbc))
                history += [(nrr + 1, nrc + 1, nbr + 1, nbc + 1, depth + 1)]
    return -1


def redrawn(grid, rr, rc, br, bc):
    copied = [["." if cell in "RB" else cell for cell in row] for row in grid]
    copied[rr][rc] = "R"
    copied[br][bc] = "B"
    return copied


def whole_boards():
    grids = deque([([list(row) for row in board], 0)])
    visited = {tuple(board)}
    while grids:
        grid, depth = grids.popleft()
        if depth >= LIMIT:
            break
        for rr, rc, br, bc in next_states(*find(grid, "R"), *find(grid, "B")):
            if in_hole(rr, rc):
                return depth + 1
            after = redrawn(grid, rr, rc, br, bc)
            key = tuple("".join(row) for row in after)
            if key not in visited:
                visited.add(key)
                grids.append((after, depth + 1))
    return -1


def descend(state, depth, fewest):
    best = LIMIT + 1
    if depth >= LIMIT or (state in fewest and fewest[state] <= depth):
        return best
    fewest[state] = depth
    for after in next_states(*state):
        if in_hole(after[0], after[1]):
            return depth + 1
        best = min(best, descend(after, depth + 1, fewest))
    return best


def recursion():
    best = descend(START, 0, {})
    return best if best <= LIMIT else -1


marbles = START
fewest_to = {}


def explore(depth):
    global marbles
    best, before = LIMIT + 1, marbles
    if depth >= LIMIT or fewest_to.get(before, LIMIT) <= depth:
        return best
    fewest_to[before] = depth
    for after in next_states(*before):
        if in_hole(after[0], after[1]):
            return depth + 1
        marbles = after
        best = min(best, explore(depth + 1))
    return best


def state_in_a_global():
    best = explore(0)
    return best if best <= LIMIT else -1


print(deque_of_tuples())
