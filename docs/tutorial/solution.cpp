// Marble escape (Baekjoon 13460): print the fewest tilts, or -1.
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Cell { int row, column; };
struct State { Cell red, blue; int depth; };

const Cell DIRECTIONS[4] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
string board[10];
bool visited[10][10][10][10];

char at(Cell cell) { return board[cell.row][cell.column]; }
int dot(Cell cell, Cell d) { return cell.row * d.row + cell.column * d.column; }
bool &mark(State s) { return visited[s.red.row][s.red.column][s.blue.row][s.blue.column]; }

Cell roll(Cell cell, Cell d, Cell other) {
    while (at(cell) != 'O') {
        Cell ahead = {cell.row + d.row, cell.column + d.column};
        if (at(ahead) == '#') break;
        if (ahead.row == other.row && ahead.column == other.column && at(other) != 'O') break;
        cell = ahead;
    }
    return cell;
}

State tilt(State s, Cell d) {
    if (dot(s.red, d) > dot(s.blue, d)) {
        s.red = roll(s.red, d, s.blue);
        s.blue = roll(s.blue, d, s.red);
    } else {
        s.blue = roll(s.blue, d, s.red);
        s.red = roll(s.red, d, s.blue);
    }
    s.depth += 1;
    return s;
}

int search(State start) {
    queue<State> waiting;
    waiting.push(start);
    mark(start) = true;
    while (!waiting.empty()) {
        State state = waiting.front();
        waiting.pop();
        for (Cell d : DIRECTIONS) {
            State after = tilt(state, d);
            if (at(after.blue) == 'O') continue;
            if (at(after.red) == 'O') return after.depth;
            if (mark(after) || after.depth == 10) continue;
            mark(after) = true;
            waiting.push(after);
        }
    }
    return -1;
}

int main() {
    int rows, columns;
    cin >> rows >> columns;
    State start = {};
    for (int row = 0; row < rows; row++) {
        cin >> board[row];
        for (int column = 0; column < columns; column++) {
            if (board[row][column] == 'R') start.red = {row, column};
            if (board[row][column] == 'B') start.blue = {row, column};
        }
    }
    cout << search(start) << endl;
}
