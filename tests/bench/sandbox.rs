//! `cargo bench --bench sandbox`: what the sandbox adds to a `check` of the tutorial's solutions.

use std::{
    process::Command,
    time::{Duration, Instant},
};

const ROUNDS: usize = 5;

fn main() {
    println!("| program | `check` | with `--no-sandbox` | ratio |\n|---|---:|---:|---:|");
    for program in ["solution.py", "solution.cpp", "Main.java"] {
        let time = |options: &[&str]| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_marbles"));
            command.arg("check").args(options).arg(program).current_dir("docs/tutorial");
            let began = Instant::now();
            assert!(command.output().unwrap().status.success());
            began.elapsed()
        };
        let [mut confined, mut free] = [Duration::MAX; 2];
        for _ in 0..ROUNDS {
            confined = confined.min(time(&[]));
            free = free.min(time(&["--no-sandbox"]));
        }
        println!("| `{program}` | {confined:.2?} | {free:.2?} | {:.2} |", confined.div_duration_f64(free));
    }
}
