//! Commands from a pipe or a file. Each line runs as it arrives, so another program can converse.

use std::io::{self, BufRead, Read};

use super::runner::{Echo, Flow, Runner};
use crate::{
    cli::system::MAX_INPUT,
    puzzle::read::decode,
    session::{Error, FileError, Input},
};

pub fn read(runner: &mut Runner) -> anyhow::Result<()> {
    let mut source = io::stdin().lock().take(MAX_INPUT + 1);
    // UTF-16 cannot be cut into lines byte by byte. It is the only text with zero bytes in it.
    let is_utf16 = source.fill_buf()?.contains(&0);
    let mut input = Input::default();
    while !input.is_closed() {
        let mut bytes = Vec::new();
        let read = if is_utf16 { source.read_to_end(&mut bytes)? } else { source.read_until(b'\n', &mut bytes)? };
        if source.limit() == 0 {
            return Err(Error::from(FileError::TooLarge("-".into())).into());
        }
        decode(bytes).lines().for_each(|line| input.push_line(line));
        if read == 0 {
            input.close();
        }
        if runner.run_all(&mut input, Echo::On)? == Flow::Quit {
            break;
        }
    }
    Ok(())
}
