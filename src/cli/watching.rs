//! Running any program on its own input, to record its search.

use anyhow::bail;
use pollster::FutureExt;

use super::{
    arguments::WatchOptions,
    console::Console,
    system::{System, expand_home},
};
use crate::{
    judge::{Language, watch::watch},
    program::{CompileError, Machine, Solution, source::Project},
    recording::Watched,
    session::{Error, Host},
    view::{catalogue::say, screens::report},
};

pub struct Watch<'a> {
    arguments: &'a WatchOptions,
    /// What came through a pipe, which gives it only once.
    piped: Option<String>,
}

impl<'a> Watch<'a> {
    pub fn new(arguments: &'a WatchOptions) -> anyhow::Result<Self> {
        let name = arguments.source.display().to_string();
        if !Language::of_file(&name).is_some_and(Language::can_be_watched) {
            bail!(say!("watch-another-language", name));
        }
        let pipe = arguments.input.as_deref().filter(|it| !expand_home(it).is_file());
        Ok(Self { arguments, piped: pipe.map(read).transpose()? })
    }

    /// With the files as they now are. If there is no search to show, it has said why.
    pub fn run(&self, console: &mut Console) -> anyhow::Result<Option<Watched>> {
        let WatchOptions { source, input, timeout, no_sandbox, .. } = self.arguments;
        let project = Project::read(source)?;
        let input = self.piped.clone().map(Ok).or_else(|| input.as_deref().map(read)).transpose()?;
        let (machine, timeout) = (Machine::new(!no_sandbox)?, timeout.unwrap_or(project.language().time_allowed()));
        let watched = match Solution::to_watch(&project, timeout, &machine, say!("progress-watching"))? {
            Ok(mut solution) => {
                watch(&project.name, &project.main.source, input.as_deref(), report::watch::ran_out, &mut solution)
                    .block_on()?
                    .map_err(|it| report::watch::unwatched(&it))
            }
            Err(CompileError(messages)) => Err(report::not_compiled(&messages)),
        };
        Ok(watched.map_err(|why| console.complain(why)).ok())
    }
}

fn read(name: &str) -> anyhow::Result<String> {
    Ok(System::asking(say!("type-the-input", windows = cfg!(windows))).read(name).map_err(Error::from)?)
}
