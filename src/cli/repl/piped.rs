//! Commands from a pipe or a file. Each line runs as it arrives, so another program can converse.

use std::io::{self, Read};

use anyhow::ensure;

use super::turns::Repl;
use crate::{
    cli::system::MAX_INPUT,
    puzzle::read::with_plain_line_ends,
    session::{Error, FileError, Input},
};

const CHUNK: usize = 8 << 10;

pub fn read(repl: &mut Repl) -> anyhow::Result<()> {
    let mut source = io::stdin().lock().take(MAX_INPUT + 1);
    // It reads as `decode` does, a chunk at a time.
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let (mut input, mut bytes, mut text) = (Input::default(), [0; CHUNK], String::new());
    loop {
        let length = source.read(&mut bytes)?;
        ensure!(source.limit() > 0, Error::from(FileError::TooLarge("-".into())));
        let mut chunk = String::with_capacity(decoder.max_utf8_buffer_length(length).unwrap_or(CHUNK));
        let _ = decoder.decode_to_string(&bytes[..length], &mut chunk, length == 0);
        let whole_lines = if length == 0 { Some(chunk.len()) } else { chunk.rfind('\n').map(|at| at + 1) };
        let Some(end) = whole_lines else {
            text += &chunk;
            continue;
        };
        let lines = std::mem::replace(&mut text, chunk[end..].into()) + &chunk[..end];
        for line in with_plain_line_ends(lines).lines() {
            input.push_line(line);
            repl.run_all(&mut input)?;
            if repl.has_quit {
                return Ok(());
            }
        }
        if length == 0 {
            input.close();
            return Ok(repl.run_all(&mut input)?);
        }
    }
}
