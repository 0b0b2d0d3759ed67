// Right solutions to Baekjoon 13460 in many styles; the printing line in main chooses the style.
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;
import java.util.Set;

public class Styles {
    static final int LIMIT = 10;
    static final int MAX_STATES = 4096;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static char[][] board;
    static int[] start = new int[4]; // red row, red column, blue row, blue column

    static void readBoard() {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int m = in.nextInt();
        board = new char[n][];
        for (int row = 0; row < n; row++) {
            board[row] = in.next().toCharArray();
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

    static boolean inHole(int row, int col) {
        return board[row][col] == 'O';
    }

    static int key(int[] s) {
        return ((s[0] * 10 + s[1]) * 10 + s[2]) * 10 + s[3];
    }

    static int roll(int row, int col, int dir) {
        int far = 0;
        while (!inHole(row, col) && board[row + DR[dir]][col + DC[dir]] != '#') {
            row += DR[dir];
            col += DC[dir];
            far++;
        }
        return far;
    }

    static int[] tilt(int rr, int rc, int br, int bc, int dir) {
        int redFar = roll(rr, rc, dir);
        int blueFar = roll(br, bc, dir);
        rr += DR[dir] * redFar;
        rc += DC[dir] * redFar;
        br += DR[dir] * blueFar;
        bc += DC[dir] * blueFar;
        if (rr == br && rc == bc && !inHole(rr, rc)) {
            if (redFar > blueFar) {
                rr -= DR[dir];
                rc -= DC[dir];
            } else {
                br -= DR[dir];
                bc -= DC[dir];
            }
        }
        return new int[] {rr, rc, br, bc};
    }

    // The states one tilt away (up, down, left, right) in which blue has not fallen.
    static List<int[]> nextStates(int rr, int rc, int br, int bc) {
        List<int[]> result = new ArrayList<>();
        for (int dir = 0; dir < 4; dir++) {
            int[] s = tilt(rr, rc, br, bc, dir);
            if (!inHole(s[2], s[3])) result.add(s);
        }
        return result;
    }

    static class Ball {
        final int row, col;

        Ball(int row, int col) {
            this.row = row;
            this.col = col;
        }
    }

    static class Position {
        final Ball red, blue;
        final int depth;

        Position(Ball red, Ball blue, int depth) {
            this.red = red;
            this.blue = blue;
            this.depth = depth;
        }
    }

    static int queueOfObjects() {
        Queue<Position> q = new LinkedList<>();
        Set<Integer> visited = new HashSet<>(Set.of(key(start)));
        q.add(new Position(new Ball(start[0], start[1]), new Ball(start[2], start[3]), 0));
        while (!q.isEmpty()) {
            Position now = q.poll();
            if (now.depth >= LIMIT) break;
            for (int[] s : nextStates(now.red.row, now.red.col, now.blue.row, now.blue.col)) {
                if (inHole(s[0], s[1])) return now.depth + 1;
                if (visited.add(key(s))) q.add(new Position(new Ball(s[0], s[1]), new Ball(s[2], s[3]), now.depth + 1));
            }
        }
        return -1;
    }

    static int dequeOfArrays() {
        ArrayDeque<int[]> deque = new ArrayDeque<>();
        Set<Integer> visited = new HashSet<>(Set.of(key(start)));
        deque.addLast(new int[] {start[0], start[1], start[2], start[3], 0});
        while (!deque.isEmpty()) {
            int[] now = deque.pollFirst();
            if (now[4] >= LIMIT) break;
            for (int[] s : nextStates(now[0], now[1], now[2], now[3])) {
                if (inHole(s[0], s[1])) return now[4] + 1;
                if (visited.add(key(s))) deque.addLast(new int[] {s[0], s[1], s[2], s[3], now[4] + 1});
            }
        }
        return -1;
    }

    static class Entry {
        final int rr, rc, br, bc, depth;

        Entry(int rr, int rc, int br, int bc, int depth) {
            this.rr = rr;
            this.rc = rc;
            this.br = br;
            this.bc = bc;
            this.depth = depth;
        }
    }

    static int listRemove() {
        ArrayList<Entry> todo = new ArrayList<>();
        Set<Integer> visited = new HashSet<>(Set.of(key(start)));
        todo.add(new Entry(start[0], start[1], start[2], start[3], 0));
        while (!todo.isEmpty()) {
            Entry now = todo.remove(0);
            if (now.depth >= LIMIT) break;
            for (int[] s : nextStates(now.rr, now.rc, now.br, now.bc)) {
                if (inHole(s[0], s[1])) return now.depth + 1;
                if (visited.add(key(s))) todo.add(new Entry(s[0], s[1], s[2], s[3], now.depth + 1));
            }
        }
        return -1;
    }

    static int listForEachLevel() {
        List<int[]> level = new ArrayList<>();
        Set<Integer> visited = new HashSet<>(Set.of(key(start)));
        level.add(start);
        for (int depth = 1; depth <= LIMIT; depth++) {
            List<int[]> nextLevel = new ArrayList<>();
            for (int[] now : level) {
                for (int[] s : nextStates(now[0], now[1], now[2], now[3])) {
                    if (inHole(s[0], s[1])) return depth;
                    if (visited.add(key(s))) nextLevel.add(s);
                }
            }
            level.clear();
            level.addAll(nextLevel);
        }
        return -1;
    }

    static int twoQueues() {
        Queue<Ball> reds = new LinkedList<>();
        Queue<Ball> blues = new LinkedList<>();
        Queue<Integer> depths = new LinkedList<>();
        Set<Integer> visited = new HashSet<>(Set.of(key(start)));
        reds.add(new Ball(start[0], start[1]));
        blues.add(new Ball(start[2], start[3]));
        depths.add(0);
        while (!reds.isEmpty()) {
            Ball red = reds.poll();
            Ball blue = blues.poll();
            int depth = depths.poll();
            if (depth >= LIMIT) break;
            for (int[] s : nextStates(red.row, red.col, blue.row, blue.col)) {
                if (inHole(s[0], s[1])) return depth + 1;
                if (!visited.add(key(s))) continue;
                reds.add(new Ball(s[0], s[1]));
                blues.add(new Ball(s[2], s[3]));
                depths.add(depth + 1);
            }
        }
        return -1;
    }

    static int fourNumbers() {
        Queue<Integer> numbers = new LinkedList<>();
        Set<Integer> visited = new HashSet<>(Set.of(key(start)));
        for (int number : start) numbers.add(number);
        numbers.add(0);
        while (!numbers.isEmpty()) {
            int rr = numbers.poll(), rc = numbers.poll(), br = numbers.poll(), bc = numbers.poll();
            int depth = numbers.poll();
            if (depth >= LIMIT) break;
            for (int[] s : nextStates(rr, rc, br, bc)) {
                if (inHole(s[0], s[1])) return depth + 1;
                if (!visited.add(key(s))) continue;
                for (int number : s) numbers.add(number);
                numbers.add(depth + 1);
            }
        }
        return -1;
    }

    static int arrayWithHead() {
        Entry[] entries = new Entry[MAX_STATES];
        Set<Integer> visited = new HashSet<>(Set.of(key(start)));
        int head = 0, tail = 0;
        entries[tail++] = new Entry(start[0], start[1], start[2], start[3], 0);
        while (head < tail) {
            Entry now = entries[head++];
            if (now.depth >= LIMIT) break;
            for (int[] s : nextStates(now.rr, now.rc, now.br, now.bc)) {
                if (inHole(s[0], s[1])) return now.depth + 1;
                if (visited.add(key(s))) entries[tail++] = new Entry(s[0], s[1], s[2], s[3], now.depth + 1);
            }
        }
        return -1;
    }

    static int parallelArrays() {
        int[] redRows = new int[MAX_STATES], redCols = new int[MAX_STATES];
        int[] blueRows = new int[MAX_STATES], blueCols = new int[MAX_STATES];
        int[] tilts = new int[MAX_STATES];
        Set<Integer> visited = new HashSet<>(Set.of(key(start)));
        redRows[0] = start[0];
        redCols[0] = start[1];
        blueRows[0] = start[2];
        blueCols[0] = start[3];
        for (int head = 0, tail = 1; head < tail; head++) {
            if (tilts[head] >= LIMIT) break;
            for (int[] s : nextStates(redRows[head], redCols[head], blueRows[head], blueCols[head])) {
                if (inHole(s[0], s[1])) return tilts[head] + 1;
                if (!visited.add(key(s))) continue;
                redRows[tail] = s[0];
                redCols[tail] = s[1];
                blueRows[tail] = s[2];
                blueCols[tail] = s[3];
                tilts[tail] = tilts[head] + 1;
                tail++;
            }
        }
        return -1;
    }

    static int descend(int[] now, int depth, Map<Integer, Integer> fewest) {
        int best = LIMIT + 1;
        if (depth >= LIMIT || fewest.getOrDefault(key(now), Integer.MAX_VALUE) <= depth) return best;
        fewest.put(key(now), depth);
        for (int[] s : nextStates(now[0], now[1], now[2], now[3])) {
            if (inHole(s[0], s[1])) return depth + 1;
            best = Math.min(best, descend(s, depth + 1, fewest));
        }
        return best;
    }

    static int recursion() {
        int best = descend(start, 0, new HashMap<>());
        return best <= LIMIT ? best : -1;
    }

    static int redRow, redCol, blueRow, blueCol;

    static void moveTo(int[] s) {
        redRow = s[0];
        redCol = s[1];
        blueRow = s[2];
        blueCol = s[3];
    }

    static int explore(int depth, Map<Integer, Integer> fewest) {
        int best = LIMIT + 1;
        int[] before = {redRow, redCol, blueRow, blueCol};
        if (depth >= LIMIT || fewest.getOrDefault(key(before), Integer.MAX_VALUE) <= depth) return best;
        fewest.put(key(before), depth);
        for (int[] s : nextStates(before[0], before[1], before[2], before[3])) {
            if (inHole(s[0], s[1])) return depth + 1;
            moveTo(s);
            best = Math.min(best, explore(depth + 1, fewest));
        }
        return best;
    }

    static int stateInFields() {
        moveTo(start);
        int best = explore(0, new HashMap<>());
        return best <= LIMIT ? best : -1;
    }

    public static void main(String[] args) {
        readBoard();
        System.out.println(queueOfObjects());
    }
}
