//! Reading a zip archive that anyone may have made.

use std::{
    collections::HashSet,
    fs,
    io::{BufReader, Cursor, Read, Seek},
    path::{Path, PathBuf},
};

use anyhow::{anyhow, bail};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;
use itertools::Itertools;
use zip::{
    System, ZipReadOptions,
    read::{Config, ZipFileEntry},
    result::ZipError,
    unstable::{format::flags::ZipFlags, read::ZipIterable},
};

use super::file::{Content, File, is_named_as_an_archive};
use crate::{
    program::{
        Guard,
        source::{LONGEST_MIB, language_of},
    },
    search::Interrupted,
    view::{Line, catalogue::say},
};

const MOST_OF_A_STUDENT_MIB: u64 = 64;
const MOST_OF_A_CLASS_MIB: u64 = 1024;
/// What even an empty file counts as.
const BLOCK: u64 = 4 << 10;

/// How much may yet be unpacked. A student's archive shares it with those inside it.
pub struct Allowance {
    most_mib: u64,
    /// In a class's archive only what is read counts, so that one student's film does not stop the rest.
    counts_everything: bool,
    used: u64,
}

impl Allowance {
    pub const OF_A_STUDENT: Self = Self { most_mib: MOST_OF_A_STUDENT_MIB, counts_everything: true, used: 0 };
    pub const OF_A_CLASS: Self = Self { most_mib: MOST_OF_A_CLASS_MIB, counts_everything: false, used: 0 };
}

pub struct Unpacked {
    /// Each has a path of its own. One that is damaged spoils no other.
    pub files: Vec<File>,
    pub notes: Vec<Line>,
}

pub fn unpack(archive: &File, allowance: &mut Allowance, guard: &Guard) -> anyhow::Result<Unpacked> {
    match &archive.content {
        Content::OnDisk(path) if path.is_file() => {
            let file =
                fs::File::open(path).map_err(|cause| anyhow!(say!("cannot-read", name = archive.name(), cause)))?;
            read(BufReader::new(file), archive, allowance, guard)
        }
        _ => read(Cursor::new(archive.bytes(allowance.most_mib)?), archive, allowance, guard),
    }
}

fn read(
    mut bytes: impl Read + Seek,
    archive: &File,
    allowance: &mut Allowance,
    guard: &Guard,
) -> anyhow::Result<Unpacked> {
    let name = archive.name();
    // The usual reader keeps only one of two entries with the same name.
    let entries: Vec<_> = ZipIterable::try_new(&mut bytes, Config::default())
        .and_then(|mut it| it.files()?.collect())
        .map_err(|error| anyhow!(trouble(&error, &name)))?;
    let names = names(&entries);
    for (entry, path) in entries.iter().zip(&names) {
        let is_counted = allowance.counts_everything || matches!(is_read(entry, path.as_ref(), ""), Ok(true));
        allowance.used = allowance.used.saturating_add(if is_counted { entry.size().max(BLOCK) } else { BLOCK });
        if allowance.used > allowance.most_mib << 20 {
            bail!(say!("archive-is-too-large", name, most = allowance.most_mib));
        }
    }
    let (mut files, mut notes, mut outside, mut taken) = (Vec::new(), Vec::new(), Vec::new(), HashSet::new());
    for (entry, own) in entries.into_iter().zip(names) {
        if guard.is_interrupted() {
            bail!(Interrupted);
        }
        let parts = own.split(['/', '\\']).filter(|it| !["", "."].contains(it)).collect_vec();
        let mut path = PathBuf::from(parts.join("/"));
        if parts.contains(&"..") {
            outside.push(own);
        } else if own.ends_with(['/', '\\']) {
            files.push(File { shown: archive.shown.join(&path), path, content: Content::Folder });
        } else {
            if !taken.insert(path.clone()) {
                path = (2..).map(|it| numbered(&path, it)).find(|it| taken.insert(it.clone())).unwrap_or_default();
                notes.push(say!("name-is-there-twice", archive = name, name = own, other = path.display().to_string()));
            }
            let shown = archive.shown.join(&path);
            let content = content(entry, &mut bytes, &path, &name).unwrap_or_else(Content::Unreadable);
            files.push(File { path, shown, content });
        }
    }
    notes.extend(outside.first().map(|name| say!("left-out-of-an-archive", name, count = outside.len())));
    Ok(Unpacked { files, notes })
}

/// Only sources and archives are, and none that is too long.
fn is_read(entry: &ZipFileEntry, path: &Path, name: &str) -> Result<bool, Line> {
    if is_named_as_an_archive(path) && entry.size() > MOST_OF_A_STUDENT_MIB << 20 {
        Err(say!("archive-is-too-large", name, most = MOST_OF_A_STUDENT_MIB))
    } else if language_of(path).is_some() && entry.size() > LONGEST_MIB << 20 {
        Err(say!("source-too-long", name, most = LONGEST_MIB))
    } else {
        Ok(is_named_as_an_archive(path) || language_of(path).is_some())
    }
}

fn content(entry: ZipFileEntry, archive: &mut (impl Read + Seek), path: &Path, name: &str) -> Result<Content, Line> {
    let (size, mut bytes) = (entry.size(), Vec::new());
    if entry.is_symlink() {
        return Ok(Content::Link);
    }
    if is_read(&entry, path, &path.display().to_string())? {
        let file = entry.with_reader(archive, ZipReadOptions::new()).map_err(|error| trouble(&error, name))?;
        if !file.take(size + 1).read_to_end(&mut bytes).is_ok_and(|length| length as u64 == size) {
            return Err(say!("archive-is-damaged", name));
        }
    }
    Ok(Content::Unpacked(bytes))
}

fn trouble(error: &ZipError, name: &str) -> Line {
    match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            say!("archive-is-unusual", name)
        }
        _ => say!("archive-is-damaged", name),
    }
}

/// Those that are not marked as UTF-8 share one encoding, which the archive does not name. A Mac writes UTF-8. Windows
/// writes its code page, even where those bytes could be UTF-8, and of those the Korean one is the likeliest.
fn names(entries: &[ZipFileEntry]) -> Vec<String> {
    let is_marked = |it: &ZipFileEntry| it.flags().matching(ZipFlags::LanguageEncoding);
    let (mut detector, mut utf8) = (EncodingDetector::new(Iso2022JpDetection::Deny), Utf8Detection::Allow);
    for entry in entries.iter().filter(|it| !is_marked(it) && !it.name_raw().is_ascii()) {
        detector.feed(&[entry.name_raw(), b"\n"].concat(), false);
        if entry.system() != System::Unix {
            utf8 = Utf8Detection::Deny;
        }
    }
    let unmarked = detector.guess(Some(b"kr"), utf8);
    let name = |it: &ZipFileEntry| if is_marked(it) { UTF_8 } else { unmarked }.decode(it.name_raw()).0.into();
    entries.iter().map(name).collect()
}

/// `a.py` as `a (2).py`.
fn numbered(path: &Path, number: usize) -> PathBuf {
    let ending = path.extension().map(|it| format!(".{}", it.display())).unwrap_or_default();
    path.with_file_name(format!("{} ({number}){ending}", path.file_stem().unwrap_or_default().display()))
}
