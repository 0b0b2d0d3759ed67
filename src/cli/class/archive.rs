//! Unpacking a zip archive that anyone may have made.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
};

use anyhow::{anyhow, bail};
use encoding_rs::EUC_KR;
use itertools::Itertools;
use tempfile::TempDir;
use zip::{ZipArchive, result::ZipError};

use super::{is_an_archive, plain_name};
use crate::{
    cli::program::{Guard, source::language_of},
    search::Interrupted,
    view::catalogue::say,
};

/// What even an empty file takes on a disk.
const BLOCK: u64 = 4 << 10;

/// How much may yet be unpacked. An archive shares it with those inside it.
pub struct Allowance {
    most_mib: u64,
    used: u64,
}

impl Allowance {
    pub const OF_A_STUDENT: Self = Self { most_mib: 64, used: 0 };
    pub const OF_A_CLASS: Self = Self { most_mib: 1024, used: 0 };
}

pub struct Unpacked {
    pub folder: TempDir,
    /// Links, and paths that lead outside.
    pub left_out: Vec<String>,
}

/// `name` is what the user calls it. A file that nothing will read, such as a report, is left empty.
pub fn unpack(path: &Path, name: &str, allowance: &mut Allowance, guard: &Guard) -> anyhow::Result<Unpacked> {
    let damaged = |error: ZipError| match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            anyhow!(say!("archive-is-unusual", name))
        }
        _ => anyhow!(say!("archive-is-damaged", name)),
    };
    let failed = |cause: io::Error| anyhow!(say!("cannot-read", name, cause));
    let mut archive = ZipArchive::new(BufReader::new(File::open(path).map_err(failed)?)).map_err(damaged)?;
    for index in 0..archive.len() {
        allowance.used = allowance.used.saturating_add(archive.by_index_raw(index).map_err(damaged)?.size().max(BLOCK));
        if allowance.used > allowance.most_mib << 20 {
            bail!(say!("archive-is-too-large", name, most = allowance.most_mib));
        }
    }
    let mut unpacked = Unpacked { folder: tempfile::tempdir()?, left_out: Vec::new() };
    for index in 0..archive.len() {
        if guard.is_interrupted() {
            bail!(Interrupted);
        }
        let entry = archive.by_index(index).map_err(damaged)?;
        let (own, size) = (decoded(entry.name_raw()), entry.size());
        let Some(inside) = contained(&own).filter(|_| !entry.is_symlink()) else {
            unpacked.left_out.push(own);
            continue;
        };
        let target = unpacked.folder.path().join(inside);
        let is_a_folder = own.ends_with(['/', '\\']);
        fs::create_dir_all(target.ancestors().nth(usize::from(!is_a_folder)).unwrap_or(&target)).map_err(failed)?;
        let file = (!is_a_folder).then(|| File::create_new(&target)).transpose().map_err(failed)?;
        if let Some(mut file) = file.filter(|_| language_of(&target).is_some() || is_an_archive(&target))
            && !io::copy(&mut entry.take(size + 1), &mut file).is_ok_and(|written| written == size)
        {
            bail!(say!("archive-is-damaged", name));
        }
    }
    Ok(unpacked)
}

/// An archive does not always say how its names are written. A Mac writes UTF-8, and Korean Windows its code page.
fn decoded(name: &[u8]) -> String {
    str::from_utf8(name).map_or_else(|_| EUC_KR.decode(name).0.into(), String::from)
}

fn contained(path: &str) -> Option<PathBuf> {
    let names = path.split(['/', '\\']).filter(|it| !["", "."].contains(it)).collect_vec();
    (!names.contains(&"..")).then(|| names.into_iter().map(plain_name).collect())
}
