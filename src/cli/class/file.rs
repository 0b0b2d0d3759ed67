//! A file that was handed in, on a disk or out of an archive. Nothing is unpacked onto the disk.

use std::{
    borrow::Cow,
    fs, io,
    path::{Path, PathBuf},
};

use itertools::{Itertools, chain};
use walkdir::WalkDir;

use crate::{
    program::{signals::is_interrupted, source::read_capped},
    view::{Line, catalogue::say},
};

pub const OTHER_ARCHIVES: &str = "7z rar tar gz tgz egg alz";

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

pub fn has_an_extension_of(path: &Path, extensions: &str) -> bool {
    path.extension().is_some_and(|own| extensions.split(' ').any(|it| own.eq_ignore_ascii_case(it)))
}

pub fn is_an_archive(path: &Path) -> bool {
    has_an_extension_of(path, "zip") && path.is_file()
}

/// The names to try in turn. After the first, `mark` comes before the ending, with 2, 3 and so on for its `#`.
pub fn numbered(stem: &str, mark: &str, ending: &str) -> impl Iterator<Item = String> {
    let marks = chain![[String::new()], (2..).map(|number: usize| mark.replace('#', &number.to_string()))];
    marks.map(move |mark| format!("{stem}{mark}{ending}"))
}

impl File {
    pub fn at(path: &Path) -> Self {
        let content = match path.symlink_metadata() {
            Ok(it) if it.is_symlink() => Content::Link,
            Ok(_) => Content::OnDisk(path.into()),
            Err(cause) => Content::Unreadable(cannot_read(path, &cause)),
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
    pub fn bytes(&self, most_mib: u64) -> Result<Cow<'_, [u8]>, Line> {
        match &self.content {
            Content::OnDisk(path) if path.is_file() => {
                let bytes = fs::File::open(path).and_then(|it| read_capped(it, most_mib << 20));
                bytes.map(Cow::Owned).map_err(|cause| cannot_read(&self.shown, &cause))
            }
            Content::Unpacked(bytes) => Ok(bytes.into()),
            Content::Link => Err(say!("is-a-link", name = self.name())),
            Content::Unreadable(why) => Err(why.clone()),
            Content::OnDisk(_) | Content::Folder => Err(say!("no-such-file", name = self.name())),
        }
    }

    /// Itself, or the files in it.
    pub fn into_files(self) -> Vec<Self> {
        let top = match &self.content {
            Content::OnDisk(top) if top.is_dir() => top,
            Content::Folder => return Vec::new(),
            _ => return vec![self],
        };
        let entries = WalkDir::new(top).min_depth(1).sort_by_file_name().into_iter();
        let entries = entries.filter_entry(|it| it.file_name() != ".git").take_while(|_| !is_interrupted());
        let files = entries.filter_map(|entry| {
            let file = match entry {
                Ok(entry) if entry.file_type().is_dir() => return None,
                Ok(entry) => Self::at(entry.path()),
                Err(error) => {
                    let file = Self::at(error.path().unwrap_or(top));
                    let cause = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                    Self { content: Content::Unreadable(cannot_read(&file.shown, &cause)), ..file }
                }
            };
            Some(Self { path: self.path.join(file.shown.strip_prefix(top).ok()?), ..file })
        });
        files.collect()
    }
}

/// What lies at its top, by name.
pub fn paths_in(folder: &Path) -> Result<Vec<PathBuf>, Line> {
    let paths = folder.read_dir().and_then(|it| it.map_ok(|entry| entry.path()).collect::<io::Result<Vec<_>>>());
    Ok(paths.map_err(|cause| cannot_read(folder, &cause))?.into_iter().sorted().collect())
}

pub fn cannot_read(path: &Path, cause: &io::Error) -> Line {
    say!("cannot-read", name = path.display().to_string(), cause)
}
