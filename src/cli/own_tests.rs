//! The folder of `--tests`: each `NAME.in`, with its `NAME.out` or `NAME.ans`.

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use itertools::Itertools;

use super::{
    class::{has_an_extension_of, paths_in},
    system::System,
};
use crate::{
    judge::{KEPT_MIB, own_tests::Test},
    view::catalogue::say,
};

/// Smallest first.
pub fn read(folder: &Path) -> anyhow::Result<Vec<Test>> {
    let files = paths_in(folder)?;
    // macOS leaves a `._NAME` beside each file that it copies to another disk.
    let is_hidden = |path: &Path| path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
    let inputs = files.iter().filter(|it| has_an_extension_of(it, "in") && !is_hidden(it));
    let tests: Vec<_> = inputs.map(|it| test(it, &files)).try_collect()?;
    ensure!(!tests.is_empty(), say!("no-tests", name = folder.display().to_string()));
    Ok(tests.into_iter().sorted_by_key(|it| it.input.len()).collect())
}

fn test(input: &Path, files: &[PathBuf]) -> anyhow::Result<Test> {
    let text_of = |path: &Path| System::new().read_exactly(&path.display().to_string());
    let answers = files.iter().filter(|it| it.file_stem() == input.file_stem() && has_an_extension_of(it, "out ans"));
    let (answers, name): (Vec<_>, _) = (answers.map(|it| text_of(it)).try_collect()?, input.display().to_string());
    let Some(answer) = answers.first().cloned() else { bail!(say!("test-has-no-answer", name)) };
    let agree = answers.iter().all(|it| it.split_whitespace().eq(answer.split_whitespace()));
    ensure!(agree, say!("test-has-two-answers", name));
    ensure!(answer.len() < KEPT_MIB << 20, say!("test-answer-is-too-long", name, most = KEPT_MIB));
    let stem = input.file_stem().unwrap_or_default().display().to_string();
    Ok(Test { name: stem, path: name, input: text_of(input)?, answer })
}
