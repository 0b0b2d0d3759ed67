//! `marbles completions`.

use std::io;

use clap::CommandFactory;
use clap_complete::Shell;
use itertools::Itertools;

use super::{
    arguments::Arguments,
    console::{Console, Status},
};

pub fn run(shell: Shell, console: &mut Console) -> io::Result<Status> {
    // Into a buffer, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "marbles", &mut script);
    let script = String::from_utf8_lossy(&script);
    console.raw(&if shell == Shell::Zsh { mend_for_zsh(&script) } else { script.into() })?;
    Ok(Status::Done)
}

/// The generated script expects BOARD and then a subcommand, so it takes `check` for a board and
/// never offers its options. Here the first word is one or the other.
fn mend_for_zsh(script: &str) -> String {
    let Some((top, rest)) = script.split_once(r#"":: :_marbles_commands""#) else { return script.into() };
    let top = top.lines().filter(|line| !line.starts_with("'::board")).join("\n");
    format!("{top}\n':: :{{_marbles_commands; _files}}'{}", rest.replace("$line[2]", "$line[1]"))
}
