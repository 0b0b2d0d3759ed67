// Marble escape (Baekjoon 13460): print the fewest tilts, or -1.
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static class State {
        int[] red, blue; // each is {row, column}
        int depth;

        State(int[] red, int[] blue, int depth) {
            this.red = red;
            this.blue = blue;
            this.depth = depth;
        }
    }

    static final int[][] DIRECTIONS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static String[] board = new String[10];
    static boolean[][][][] visited = new boolean[10][10][10][10];

    static char at(int[] cell) { return board[cell[0]].charAt(cell[1]); }
    static int dot(int[] cell, int[] d) { return cell[0] * d[0] + cell[1] * d[1]; }

    static int[] roll(int[] cell, int[] d, int[] other) {
        while (at(cell) != 'O') {
            int[] ahead = {cell[0] + d[0], cell[1] + d[1]};
            if (at(ahead) == '#') break;
            if (ahead[0] == other[0] && ahead[1] == other[1] && at(other) != 'O') break;
            cell = ahead;
        }
        return cell;
    }

    static State tilt(State s, int[] d) {
        if (dot(s.red, d) > dot(s.blue, d)) {
            int[] red = roll(s.red, d, s.blue);
            return new State(red, roll(s.blue, d, red), s.depth + 1);
        }
        int[] blue = roll(s.blue, d, s.red);
        return new State(roll(s.red, d, blue), blue, s.depth + 1);
    }

    static int search(State start) {
        Queue<State> queue = new ArrayDeque<>();
        queue.add(start);
        visited[start.red[0]][start.red[1]][start.blue[0]][start.blue[1]] = true;
        while (!queue.isEmpty()) {
            State state = queue.poll();
            for (int[] d : DIRECTIONS) {
                State after = tilt(state, d);
                int[] red = after.red, blue = after.blue;
                if (at(blue) == 'O') continue;
                if (at(red) == 'O') return after.depth;
                if (visited[red[0]][red[1]][blue[0]][blue[1]] || after.depth == 10) continue;
                visited[red[0]][red[1]][blue[0]][blue[1]] = true;
                queue.add(after);
            }
        }
        return -1;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int rows = input.nextInt();
        input.nextInt();
        State start = new State(null, null, 0);
        for (int row = 0; row < rows; row++) {
            board[row] = input.next();
            if (board[row].contains("R")) start.red = new int[] {row, board[row].indexOf('R')};
            if (board[row].contains("B")) start.blue = new int[] {row, board[row].indexOf('B')};
        }
        System.out.println(search(start));
    }
}
