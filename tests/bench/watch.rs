//! `cargo bench --bench watch`: `watch` beside building and running the same program plainly. Every ratio comes from one run.

mod repl;

use std::{
    fs,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use self::repl::Repl;

const MARBLES: &str = env!("CARGO_BIN_EXE_marbles");
const ROUNDS: usize = 3;
/// Of an open maze. They give 25, 10,000 and 100,489 pops.
const SIDES: [usize; 3] = [5, 100, 317];

const CPP: &str = "#include <iostream>
#include <queue>
#include <string>
int n, m, dist[320][320], dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
std::string rows[320];
int main() {
    std::cin >> n >> m;
    for (int r = 0; r < n; r++) std::cin >> rows[r];
    std::queue<std::pair<int, int>> q;
    q.push({0, 0});
    dist[0][0] = 1;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int a = r + dr[k], b = c + dc[k];
            if (a < 0 || b < 0 || a >= n || b >= m || rows[a][b] == '0' || dist[a][b]) continue;
            dist[a][b] = dist[r][c] + 1;
            q.push({a, b});
        }
    }
    std::cout << dist[n - 1][m - 1];
}";

const JAVA: &str = "import java.util.*;
public class Main {
    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        String[] rows = new String[n];
        for (int r = 0; r < n; r++) rows[r] = in.next();
        int[][] dist = new int[n][m], steps = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[] {0, 0});
        dist[0][0] = 1;
        while (!q.isEmpty()) {
            int[] now = q.poll();
            for (int[] step : steps) {
                int a = now[0] + step[0], b = now[1] + step[1];
                if (a < 0 || b < 0 || a >= n || b >= m || rows[a].charAt(b) == '0' || dist[a][b] > 0) continue;
                dist[a][b] = dist[now[0]][now[1]] + 1;
                q.add(new int[] {a, b});
            }
        }
        System.out.println(dist[n - 1][m - 1]);
    }
}";

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let in_a_shell = |line: &str| {
        let mut command = Command::new("sh");
        command.args(["-c", line]).env("MARBLES", MARBLES).current_dir(&folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        command
    };
    let time = |line: &str| {
        let began = Instant::now();
        assert!(in_a_shell(line).output().unwrap().status.success(), "{line}");
        began.elapsed()
    };
    println!(
        "| program | pops | `watch` | plainly | ratio | slowest jump | peak memory |\n|---|---:|---:|---:|---:|---:|---:|"
    );
    for (file, source, plainly) in [
        ("a.py", include_str!("../../docs/tutorial/digits.py"), "python3 a.py < in"),
        ("a.cpp", CPP, "g++ -std=gnu++17 -O2 a.cpp && ./a.out < in"),
        ("Main.java", JAVA, "javac Main.java && java Main < in"),
    ] {
        fs::write(folder.path().join(file), source).unwrap();
        for side in SIDES {
            let row = "1".repeat(side) + "\n";
            fs::write(folder.path().join("in"), format!("{side} {side}\n{}", row.repeat(side))).unwrap();
            let [mut watched, mut plain] = [Duration::MAX; 2];
            for _ in 0..ROUNDS {
                watched = watched.min(time(&format!("$MARBLES watch {file} in")));
                plain = plain.min(time(plainly));
            }
            time(&format!("$MARBLES watch {file} in --trace > run"));
            let mut repl = Repl::start(in_a_shell("exec $MARBLES run"));
            repl.ask("step");
            let jump = |part: usize| {
                let began = Instant::now();
                assert!(repl.ask(&format!("goto {}", 1 + side * side * (part * 7 % 20) / 20)).contains("Pop"));
                began.elapsed()
            };
            let slowest = (0..20).map(jump).max().unwrap();
            let (ratio, megabytes) = (watched.div_duration_f64(plain), repl.peak_bytes().unwrap_or(0) / 1_000_000);
            println!(
                "| `{file}` | {} | {watched:.2?} | {plain:.2?} | {ratio:.1} | {slowest:.1?} | {megabytes} MB |",
                side * side
            );
        }
    }
}
