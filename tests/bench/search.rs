//! `cargo bench`: the real binary beside the pathfinding crate's BFS. Every ratio comes from one run.

mod board;
mod peer;
mod repl;

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use self::{board::Scatter, repl::Repl};

const MARBLES: &str = env!("CARGO_BIN_EXE_marbles");
const TILTS_BY_HAND: [usize; 2] = [2000, 20_000];
const ROUNDS: usize = 5;
const STEPS: usize = 100;
/// These give about 10^5, 10^6 and 10^7 states.
const BOARDS: [Scatter; 3] =
    [Scatter { side: 53, seed: 3 }, Scatter { side: 92, seed: 7 }, Scatter { side: 163, seed: 5 }];

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.txt");
    println!("| states | `solve` | pathfinding | ratio | `continue` / `solve` | slowest `step` | bytes a state |");
    println!("|---:|---:|---:|---:|---:|---:|---:|");
    for scatter in BOARDS {
        let grid = scatter.grid();
        fs::write(&file, grid.to_string()).unwrap();
        let marbles = |subcommand: Option<&str>| {
            let mut command = Command::new(MARBLES);
            command.args(subcommand).arg(&file).args(["--limit", "none", "--max-states", "20000000"]);
            command.stdin(Stdio::piped()).stdout(Stdio::piped());
            command
        };

        let states = peer::count_states(&grid);
        let [mut solve, mut theirs, mut run] = [Duration::MAX; 3];
        for _ in 0..ROUNDS {
            solve = solve.min(time(|| assert_eq!(marbles(Some("solve")).output().unwrap().stdout, b"-1\n")));
            theirs = theirs.min(time(|| assert_eq!(peer::count_states(&grid), states)));
            run = run.min(time(|| _ = Repl::start(marbles(None)).ask("continue")));
        }

        // The last pops, where the visited set is at its largest.
        let mut repl = Repl::start(marbles(None));
        repl.ask(&format!("goto {}", states - STEPS));
        let mut screen = String::new();
        let step = (0..STEPS).map(|_| time(|| screen = repl.ask("step"))).max().unwrap();
        assert!(
            screen.replace(',', "").contains(&format!("Pop {states}:")) && screen.contains("queue is empty"),
            "{screen}"
        );
        let bytes = repl.peak_bytes().map_or("-".into(), |it| format!("{:.0}", it as f64 / states as f64));

        let (ratio, repl_ratio) = (solve.div_duration_f64(theirs), run.div_duration_f64(solve));
        println!("| {states} | {solve:.1?} | {theirs:.1?} | {ratio:.2} | {repl_ratio:.2} | {step:.1?} | {bytes} |");
    }

    let [few, many] = TILTS_BY_HAND.map(|tilts| tilt_by_hand(tilts, &file));
    let ([few_tilts, many_tilts], ratio) = (TILTS_BY_HAND, many.div_duration_f64(few));
    println!("\n{many_tilts} tilts by hand take {many:.1?}, and {few_tilts} take {few:.1?}: a ratio of {ratio:.1}");
}

/// Left and right on `intro`, a command for each. The ratio is 10 if a long path makes no tilt slower.
fn tilt_by_hand(tilts: usize, file: &Path) -> Duration {
    fs::write(file, "left\nright\n".repeat(tilts / 2)).unwrap();
    let run = || {
        let output = Command::new(MARBLES).arg("intro").stdin(fs::File::open(file).unwrap()).output().unwrap();
        assert!(output.status.success());
    };
    (0..ROUNDS).map(|_| time(run)).min().unwrap()
}

fn time(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}
