//! Reading a zip archive that anyone may have made.

use std::{
    collections::HashSet,
    fs,
    io::{BufReader, Cursor, Read, Seek},
    path::{Path, PathBuf},
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;
use itertools::Itertools;
use zip::{
    System, ZipReadOptions,
    read::{Config, ZipFileEntry},
    result::ZipError,
    unstable::{format::flags::ZipFlags, read::ZipIterable},
};

use super::file::{Content, File, cannot_read, has_an_extension_of, numbered};
use crate::{
    program::{
        signals::is_interrupted,
        source::{LONGEST_MIB, language_of},
    },
    view::{Line, catalogue::say},
};

const MOST_OF_A_STUDENT_MIB: u64 = 64;
const MOST_OF_A_CLASS_MIB: u64 = 1024;
/// What even an empty file counts as.
const BLOCK: u64 = 4 << 10;

/// How much may yet be unpacked. A student's archive shares it with those inside it.
pub struct UnpackLimit {
    most_mib: u64,
    /// In a class's archive only what is read counts, so that one student's film does not stop the rest.
    counts_everything: bool,
    used: u64,
}

impl UnpackLimit {
    pub const OF_A_STUDENT: Self = Self { most_mib: MOST_OF_A_STUDENT_MIB, counts_everything: true, used: 0 };
    pub const OF_A_CLASS: Self = Self { most_mib: MOST_OF_A_CLASS_MIB, counts_everything: false, used: 0 };
}

/// Each file has a path of its own, and one that is damaged spoils no other. Ctrl-C cuts the list short.
pub fn unpack(archive: &File, limit: &mut UnpackLimit, notes: &mut Vec<Line>) -> Result<Vec<File>, Line> {
    match &archive.content {
        Content::OnDisk(path) if path.is_file() => {
            let file = fs::File::open(path).map_err(|cause| cannot_read(&archive.shown, &cause))?;
            read(BufReader::new(file), archive, limit, notes)
        }
        _ => read(Cursor::new(archive.bytes(limit.most_mib)?), archive, limit, notes),
    }
}

fn read(
    mut bytes: impl Read + Seek,
    archive: &File,
    limit: &mut UnpackLimit,
    notes: &mut Vec<Line>,
) -> Result<Vec<File>, Line> {
    let name = archive.name();
    // The usual reader keeps only one of two entries with the same name.
    let entries: Vec<_> = ZipIterable::try_new(&mut bytes, Config::default())
        .and_then(|mut it| it.files()?.collect())
        .map_err(|error| trouble(&error, &name))?;
    let names = names(&entries);
    for (entry, path) in entries.iter().zip(&names) {
        let is_counted = limit.counts_everything || matches!(is_read(entry, path.as_ref(), ""), Ok(true));
        limit.used = limit.used.saturating_add(if is_counted { entry.size().max(BLOCK) } else { BLOCK });
        if limit.used > limit.most_mib << 20 {
            return Err(say!("archive-is-too-large", name, most = limit.most_mib));
        }
    }
    let (mut files, mut outside, mut taken) = (Vec::new(), Vec::new(), HashSet::new());
    for (entry, own) in entries.into_iter().zip(names).take_while(|_| !is_interrupted()) {
        let parts = own.split(['/', '\\']).filter(|it| !["", "."].contains(it)).collect_vec();
        let mut path = PathBuf::from(parts.join("/"));
        if parts.contains(&"..") {
            outside.push(own);
        } else if own.ends_with(['/', '\\']) {
            files.push(File { shown: archive.shown.join(&path), path, content: Content::Folder });
        } else {
            if !taken.insert(path.clone()) {
                path = first_free(&path, &mut taken);
                let other = path.display().to_string();
                notes.push(say!("name-is-there-twice", archive = name, name = own, other));
            }
            let shown = archive.shown.join(&path);
            let content = content(entry, &mut bytes, &path, &name).unwrap_or_else(Content::Unreadable);
            files.push(File { path, shown, content });
        }
    }
    notes.extend(outside.first().map(|name| say!("left-out-of-an-archive", name, count = outside.len())));
    Ok(files)
}

/// Only sources and archives are, and none that is too long.
fn is_read(entry: &ZipFileEntry, path: &Path, name: &str) -> Result<bool, Line> {
    if has_an_extension_of(path, "zip") && entry.size() > MOST_OF_A_STUDENT_MIB << 20 {
        Err(say!("archive-is-too-large", name, most = MOST_OF_A_STUDENT_MIB))
    } else if language_of(path).is_some() && entry.size() > LONGEST_MIB << 20 {
        Err(say!("source-too-long", name, most = LONGEST_MIB))
    } else {
        Ok(has_an_extension_of(path, "zip") || language_of(path).is_some())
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
fn first_free(path: &Path, taken: &mut HashSet<PathBuf>) -> PathBuf {
    let ending = path.extension().map(|it| format!(".{}", it.display())).unwrap_or_default();
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut paths = numbered(&stem, " (#)", &ending).map(|name| path.with_file_name(name));
    paths.find(|it| taken.insert(it.clone())).unwrap_or_default()
}
