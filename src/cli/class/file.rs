//! A file that was handed in, on a disk or out of an archive. Nothing is unpacked onto the disk.

use std::{
    borrow::Cow,
    io,
    path::{Path, PathBuf},
};

use anyhow::{anyhow, bail};
use walkdir::WalkDir;

use crate::{
    program::{Guard, project::start_of},
    view::{Line, catalogue::say},
};

pub struct File {
    /// From the top of its archive, and then from that of its student's work.
    pub path: PathBuf,
    /// As the user knows it. An archive stands in it as a folder would.
    pub shown: PathBuf,
    pub content: Content,
}

pub enum Content {
    /// A folder stands for all that is in it.
    OnDisk(PathBuf),
    /// Empty if nothing will read it, such as a report.
    Unpacked(Vec<u8>),
    /// An archive may name one that has nothing in it.
    Folder,
    /// It is never followed: it may lead to a classmate's work, or to the teacher's.
    Link,
    Unreadable(Line),
}

pub fn is_named_as_an_archive(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"))
}

impl File {
    pub fn at(path: &Path) -> Self {
        let content = match path.symlink_metadata() {
            Ok(it) if it.is_symlink() => Content::Link,
            Ok(_) => Content::OnDisk(path.into()),
            Err(cause) => unreadable(path, &cause),
        };
        Self { path: path.file_name().map_or(path.into(), PathBuf::from), shown: path.into(), content }
    }

    /// One that the user named, who may do so by a link.
    pub fn named(path: &Path) -> Self {
        Self { content: Content::OnDisk(path.into()), ..Self::at(path) }
    }

    pub fn name(&self) -> String {
        self.shown.display().to_string()
    }

    pub fn is_a_folder(&self) -> bool {
        matches!(&self.content, Content::Folder) || matches!(&self.content, Content::OnDisk(it) if it.is_dir())
    }

    /// Of one that is longer than `most_mib`, enough to tell that.
    pub fn bytes(&self, most_mib: u64) -> anyhow::Result<Cow<'_, [u8]>> {
        match &self.content {
            Content::OnDisk(path) if path.is_file() => start_of(path, most_mib)
                .map(Cow::Owned)
                .map_err(|cause| anyhow!(say!("cannot-read", name = self.name(), cause))),
            Content::Unpacked(bytes) => Ok(bytes.into()),
            Content::Link => bail!(say!("is-a-link", name = self.name())),
            Content::Unreadable(why) => bail!(why.clone()),
            Content::OnDisk(_) | Content::Folder => bail!(say!("no-such-file", name = self.name())),
        }
    }

    /// Itself, or the files in it.
    pub fn into_files(self, guard: &Guard) -> Vec<Self> {
        let top = match &self.content {
            Content::OnDisk(top) if top.is_dir() => top,
            Content::Folder => return Vec::new(),
            _ => return vec![self],
        };
        let entries = WalkDir::new(top).min_depth(1).sort_by_file_name().into_iter();
        let entries = entries.filter_entry(|it| it.file_name() != ".git").take_while(|_| !guard.is_interrupted());
        let files = entries.filter_map(|entry| {
            let file = match entry {
                Ok(entry) if entry.file_type().is_dir() => return None,
                Ok(entry) => Self::at(entry.path()),
                Err(error) => {
                    let file = Self::at(error.path().unwrap_or(top));
                    let cause = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                    Self { content: unreadable(&file.shown, &cause), ..file }
                }
            };
            Some(Self { path: self.path.join(file.shown.strip_prefix(top).ok()?), ..file })
        });
        files.collect()
    }
}

fn unreadable(path: &Path, cause: &io::Error) -> Content {
    Content::Unreadable(say!("cannot-read", name = path.display().to_string(), cause))
}
