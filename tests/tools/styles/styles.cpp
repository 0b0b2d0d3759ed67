// Right solutions to Baekjoon 13460 in many styles; the printing line in main chooses the style.
#include <algorithm>
#include <array>
#include <functional>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <utility>
#include <vector>

using State = std::array<int, 4>;  // red row, red column, blue row, blue column
using Cell = std::pair<int, int>;

const int LIMIT = 10;
const int MAX_STATES = 4096;
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

std::vector<std::string> board;
State start;

void read_board() {
    int n, m;
    std::cin >> n >> m;
    board.resize(n);
    for (int row = 0; row < n; row++) {
        std::cin >> board[row];
        for (int col = 0; col < m; col++) {
            if (board[row][col] == 'R') {
                start[0] = row;
                start[1] = col;
            } else if (board[row][col] == 'B') {
                start[2] = row;
                start[3] = col;
            }
        }
    }
}

bool in_hole(int row, int col) {
    return board[row][col] == 'O';
}

int roll(int& row, int& col, int dir) {
    int distance = 0;
    while (!in_hole(row, col) && board[row + DR[dir]][col + DC[dir]] != '#') {
        row += DR[dir];
        col += DC[dir];
        distance++;
    }
    return distance;
}

State tilt(int rr, int rc, int br, int bc, int dir) {
    int red_far = roll(rr, rc, dir);
    int blue_far = roll(br, bc, dir);
    if (rr == br && rc == bc && !in_hole(rr, rc)) {
        if (red_far > blue_far) {
            rr -= DR[dir];
            rc -= DC[dir];
        } else {
            br -= DR[dir];
            bc -= DC[dir];
        }
    }
    return {rr, rc, br, bc};
}

// The states one tilt away (up, down, left, right) in which blue has not fallen.
std::vector<State> next_states(int rr, int rc, int br, int bc) {
    std::vector<State> result;
    for (int dir = 0; dir < 4; dir++) {
        State s = tilt(rr, rc, br, bc, dir);
        if (!in_hole(s[2], s[3])) result.push_back(s);
    }
    return result;
}

struct Marbles {
    int rr, rc, br, bc, depth;
    Marbles(int red_row, int red_col, int blue_row, int blue_col, int tilts)
        : rr(red_row), rc(red_col), br(blue_row), bc(blue_col), depth(tilts) {}
};

int queue_of_structs() {
    std::queue<Marbles> q;
    std::set<State> visited{start};
    q.push(Marbles(start[0], start[1], start[2], start[3], 0));
    while (!q.empty()) {
        Marbles now = q.front();
        q.pop();
        if (now.depth >= LIMIT) break;
        for (const State& s : next_states(now.rr, now.rc, now.br, now.bc)) {
            if (in_hole(s[0], s[1])) return now.depth + 1;
            if (visited.insert(s).second) q.push(Marbles(s[0], s[1], s[2], s[3], now.depth + 1));
        }
    }
    return -1;
}

int nested_pairs() {
    std::queue<std::pair<std::pair<Cell, Cell>, int>> pairs;
    std::set<State> visited{start};
    pairs.push({{{start[0], start[1]}, {start[2], start[3]}}, 0});
    while (!pairs.empty()) {
        Cell red = pairs.front().first.first;
        Cell blue = pairs.front().first.second;
        int depth = pairs.front().second;
        pairs.pop();
        if (depth >= LIMIT) break;
        for (const State& s : next_states(red.first, red.second, blue.first, blue.second)) {
            if (in_hole(s[0], s[1])) return depth + 1;
            if (visited.insert(s).second) pairs.push({{{s[0], s[1]}, {s[2], s[3]}}, depth + 1});
        }
    }
    return -1;
}

struct Entry {
    int rr, rc, br, bc, depth;
};

int pop_at_the_end() {
    std::queue<Entry> todo;
    std::set<State> visited{start};
    todo.push({start[0], start[1], start[2], start[3], 0});
    while (!todo.empty()) {
        if (todo.front().depth >= LIMIT) break;
        for (const State& s : next_states(todo.front().rr, todo.front().rc, todo.front().br, todo.front().bc)) {
            if (in_hole(s[0], s[1])) return todo.front().depth + 1;
            if (visited.insert(s).second) todo.push({s[0], s[1], s[2], s[3], todo.front().depth + 1});
        }
        todo.pop();
    }
    return -1;
}

int vector_for_each_level() {
    std::vector<State> level{start};
    std::set<State> visited{start};
    for (int depth = 1; depth <= LIMIT; depth++) {
        std::vector<State> next_level;
        for (const State& now : level) {
            for (const State& s : next_states(now[0], now[1], now[2], now[3])) {
                if (in_hole(s[0], s[1])) return depth;
                if (visited.insert(s).second) next_level.push_back(s);
            }
        }
        level = next_level;
    }
    return -1;
}

int two_queues() {
    std::queue<Cell> reds, blues;
    std::queue<int> depths;
    std::set<State> visited{start};
    reds.push({start[0], start[1]});
    blues.push({start[2], start[3]});
    depths.push(0);
    while (!reds.empty()) {
        Cell red = reds.front();
        Cell blue = blues.front();
        int depth = depths.front();
        reds.pop();
        blues.pop();
        depths.pop();
        if (depth >= LIMIT) break;
        for (const State& s : next_states(red.first, red.second, blue.first, blue.second)) {
            if (in_hole(s[0], s[1])) return depth + 1;
            if (!visited.insert(s).second) continue;
            reds.push({s[0], s[1]});
            blues.push({s[2], s[3]});
            depths.push(depth + 1);
        }
    }
    return -1;
}

int four_numbers() {
    std::queue<int> numbers;
    std::set<State> visited{start};
    for (int number : start) numbers.push(number);
    numbers.push(0);
    while (!numbers.empty()) {
        int now[5];
        for (int& number : now) {
            number = numbers.front();
            numbers.pop();
        }
        if (now[4] >= LIMIT) break;
        for (const State& s : next_states(now[0], now[1], now[2], now[3])) {
            if (in_hole(s[0], s[1])) return now[4] + 1;
            if (!visited.insert(s).second) continue;
            for (int number : s) numbers.push(number);
            numbers.push(now[4] + 1);
        }
    }
    return -1;
}

int array_with_head() {
    static Entry entries[MAX_STATES];
    std::set<State> visited{start};
    int head = 0, tail = 0;
    entries[tail++] = {start[0], start[1], start[2], start[3], 0};
    while (head < tail) {
        Entry now = entries[head++];
        if (now.depth >= LIMIT) break;
        for (const State& s : next_states(now.rr, now.rc, now.br, now.bc)) {
            if (in_hole(s[0], s[1])) return now.depth + 1;
            if (visited.insert(s).second) entries[tail++] = {s[0], s[1], s[2], s[3], now.depth + 1};
        }
    }
    return -1;
}

int rows_with_head() {
    static int rows[MAX_STATES][5];
    std::set<State> visited{start};
    int head = 0, tail = 0;
    for (int i = 0; i < 4; i++) rows[tail][i] = start[i];
    rows[tail][4] = 0;
    tail++;
    while (head < tail) {
        int rr = rows[head][0], rc = rows[head][1], br = rows[head][2], bc = rows[head][3], depth = rows[head][4];
        head++;
        if (depth >= LIMIT) break;
        for (const State& s : next_states(rr, rc, br, bc)) {
            if (in_hole(s[0], s[1])) return depth + 1;
            if (!visited.insert(s).second) continue;
            rows[tail][0] = s[0];
            rows[tail][1] = s[1];
            rows[tail][2] = s[2];
            rows[tail][3] = s[3];
            rows[tail][4] = depth + 1;
            tail++;
        }
    }
    return -1;
}

struct Node {
    int rr, rc, br, bc, depth;
};

int pointers() {
    std::queue<Node*> nodes;
    std::set<State> visited{start};
    nodes.push(new Node{start[0], start[1], start[2], start[3], 0});
    while (!nodes.empty()) {
        Node* now = nodes.front();
        nodes.pop();
        if (now->depth >= LIMIT) break;
        for (const State& s : next_states(now->rr, now->rc, now->br, now->bc)) {
            if (in_hole(s[0], s[1])) return now->depth + 1;  // the nodes still alive are left to the program's exit
            if (visited.insert(s).second) nodes.push(new Node{s[0], s[1], s[2], s[3], now->depth + 1});
        }
        delete now;
    }
    return -1;
}

int descend(int rr, int rc, int br, int bc, int depth, std::map<State, int>& fewest) {
    int best = LIMIT + 1;
    State now{rr, rc, br, bc};
    if (depth >= LIMIT || (fewest.count(now) && fewest[now] <= depth)) return best;
    fewest[now] = depth;
    for (const State& s : next_states(rr, rc, br, bc)) {
        if (in_hole(s[0], s[1])) return depth + 1;
        best = std::min(best, descend(s[0], s[1], s[2], s[3], depth + 1, fewest));
    }
    return best;
}

int recursion() {
    std::map<State, int> fewest;
    int best = descend(start[0], start[1], start[2], start[3], 0, fewest);
    return best <= LIMIT ? best : -1;
}

int recursive_lambda() {
    std::map<State, int> least;
    int best = LIMIT + 1;
    std::function<void(State, int)> explore = [&](State now, int depth) {
        if (depth >= LIMIT || (least.count(now) && least[now] <= depth)) return;
        least[now] = depth;
        for (const State& s : next_states(now[0], now[1], now[2], now[3])) {
            if (in_hole(s[0], s[1])) {
                best = std::min(best, depth + 1);
                return;
            }
            explore(s, depth + 1);
        }
    };
    explore(start, 0);
    return best <= LIMIT ? best : -1;
}

State current;
std::map<State, int> fewest_to;

int explore(int depth) {
    int best = LIMIT + 1;
    const State before = current;
    if (depth >= LIMIT || (fewest_to.count(before) && fewest_to[before] <= depth)) return best;
    fewest_to[before] = depth;
    for (const State& s : next_states(before[0], before[1], before[2], before[3])) {
        if (in_hole(s[0], s[1])) return depth + 1;
        current = s;
        best = std::min(best, explore(depth + 1));
    }
    return best;
}

int state_in_a_global() {
    current = start;
    int best = explore(0);
    return best <= LIMIT ? best : -1;
}

int main() {
    read_board();
    std::cout << queue_of_structs() << '\n';
    return 0;
}
