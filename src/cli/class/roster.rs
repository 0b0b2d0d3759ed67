//! Who is in a class.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
};

use anyhow::ensure;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::{
    archive::{UnpackLimit, unpack},
    exports::{self, Label, Platform},
    file::{File, has_an_extension_of, is_an_archive, numbered, paths_in},
};
use crate::{
    program::{signals::is_interrupted, source::language_of},
    search::Interrupted,
    view::{Line, catalogue::say, words},
};

/// What systems leave in any folder. No student is called so.
const LITTER: [&str; 5] = ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", "__pycache__"];

/// A file or a folder at the top of the class.
struct Entry {
    name: String,
    shown: PathBuf,
    is_a_folder: bool,
    /// With paths from the entry, so a lone file's is empty.
    files: Vec<File>,
}

impl Entry {
    fn of(file: File) -> Self {
        let (name, shown) = (file.path.display().to_string(), file.shown.clone());
        Self { name, shown, is_a_folder: file.is_a_folder(), files: vec![File { path: PathBuf::new(), ..file }] }
    }

    /// Those that the files of an archive lie in. `top` is what the user calls the folder that their paths start from.
    fn all_in(top: &Path, files: Vec<File>) -> Vec<Self> {
        let of_each = files.into_iter().filter_map(|file| {
            let mut parts = file.path.iter();
            let (name, path) = (parts.next()?.display().to_string(), parts.as_path().to_owned());
            Some(((name, path != *"" || file.is_a_folder()), File { path, ..file }))
        });
        let entries = of_each.into_group_map().into_iter().sorted_by(|(one, _), (other, _)| one.cmp(other));
        let entry = |((name, is_a_folder), files)| Self { shown: top.join(&name), name, is_a_folder, files };
        entries.map(entry).filter(|it| !it.is_litter()).collect()
    }

    fn is_litter(&self) -> bool {
        LITTER.contains(&&*self.name) || self.name.starts_with("._")
    }

    /// Such as `.git`, but not `.kim.py`.
    fn is_hidden(&self) -> bool {
        let path = Path::new(&self.name);
        let may_hold_code = language_of(path).is_some() || has_an_extension_of(path, "zip");
        self.name.starts_with('.') && path.file_name().is_some() && !may_hold_code
    }
}

pub struct Student {
    /// No classmate has it.
    pub name: String,
    /// The platform's, or empty.
    pub id: String,
    /// What to call them if one has, the best first.
    longer_names: Vec<String>,
    /// Their first entry, as the user knows it.
    pub shown: PathBuf,
    /// The folder that the paths of their files start from, without a platform's numbers.
    pub origin: PathBuf,
    pub files: Vec<File>,
}

impl Student {
    /// Whoever handed in the one path that was named.
    pub fn at(path: &Path) -> Self {
        let entry = Entry::of(File::named(path));
        let label = if entry.is_a_folder { exports::moodle(&entry.name) } else { exports::label(&entry.name) };
        Self::of(entry, label.as_ref())
    }

    fn of(Entry { name, shown, is_a_folder, files }: Entry, label: Option<&Label>) -> Self {
        let (beside, whole) = (shown.with_file_name(""), shown.display().to_string());
        let stem = Path::new(&name).file_stem().unwrap_or_default().display().to_string();
        let (name, longer_names, origin, top) = match label {
            Some(Label { student, id, path, .. }) => {
                (student.clone(), vec![format!("{student} ({id})")], beside, path.clone())
            }
            None if is_a_folder => (name.clone(), vec![name, whole], shown.clone(), Some(PathBuf::new())),
            None => (stem, vec![name.clone(), whole], beside, Some(name.into())),
        };
        let placed = |file: File| Some(File { path: top.as_ref()?.iter().chain(&file.path).collect(), ..file });
        let (files, id) =
            (files.into_iter().filter_map(placed).collect(), label.map(|it| it.id.clone()).unwrap_or_default());
        // A Mac stores each Korean syllable as its letters, which other systems then show apart.
        let joined = |name: &String| name.nfc().collect();
        Self { name: joined(&name), id, longer_names: longer_names.iter().map(joined).collect(), shown, origin, files }
    }
}

pub struct Roster {
    pub students: Vec<Student>,
    /// How the class was read, where a teacher might have meant it otherwise.
    pub notes: Vec<Line>,
}

impl Roster {
    /// One folder or archive is a class. Of several paths, each is one of its entries.
    pub fn of(paths: &[PathBuf]) -> anyhow::Result<Self> {
        let mut notes = Vec::new();
        let entries = entries(paths, &mut notes)?;
        ensure!(!is_interrupted(), Interrupted);
        let (hidden, entries): (Vec<_>, Vec<_>) =
            entries.into_iter().filter(|it| !it.is_litter()).partition(Entry::is_hidden);
        let names = words::all_of(hidden.iter().map(|it| say!("file-name", name = it.name)));
        notes.extend((!hidden.is_empty()).then(|| say!("hidden-entries", names)));
        let labels = labels(&entries);
        notes.extend(platforms(&labels));

        let (mut students, mut known) = (Vec::<Student>::new(), HashMap::new());
        for (entry, label) in entries.into_iter().zip(&labels) {
            let student = Student::of(entry, label.as_ref());
            let at = label.as_ref().map_or(students.len(), |it| *known.entry(who(it)).or_insert(students.len()));
            match students.get_mut(at) {
                Some(same) => same.files.extend(student.files),
                None => students.push(student),
            }
        }
        ensure!(!students.is_empty(), say!("no-sources", name = paths[0].display().to_string()));
        notes.extend(tell_apart(&mut students));
        Ok(Self { students, notes })
    }
}

fn entries(paths: &[PathBuf], notes: &mut Vec<Line>) -> Result<Vec<Entry>, Line> {
    let on_disk = |path: &PathBuf| Entry::of(File::at(path));
    Ok(match paths {
        [class] if class.is_dir() => paths_in(class)?.iter().map(on_disk).collect(),
        [class] if is_an_archive(class) => {
            let files = unpack(&File::named(class), &mut { UnpackLimit::OF_A_CLASS }, notes)?;
            let mut entries = Entry::all_in(class, files);
            let is_lone = entries.len() == 1;
            let wrapper = entries.pop_if(|it| is_lone && it.is_a_folder && exports::moodle(&it.name).is_none());
            wrapper.map_or(entries, |it| Entry::all_in(&it.shown, it.files))
        }
        _ => paths.iter().map(on_disk).collect(),
    })
}

fn labels(entries: &[Entry]) -> Vec<Option<Label>> {
    let files = entries.iter().filter(|it| !it.is_a_folder).map(|it| &*it.name).collect_vec();
    let of_a_file = exports::labels_among(&files);
    entries.iter().map(|it| if it.is_a_folder { exports::moodle(&it.name) } else { of_a_file(&it.name) }).collect()
}

fn who(label: &Label) -> (Platform, &str, &str) {
    (label.platform, &label.student, &label.id)
}

/// Only a platform's names make one student of several entries, and that is always said.
fn platforms(labels: &[Option<Label>]) -> impl Iterator<Item = Line> {
    let labels = labels.iter().flatten();
    labels.clone().map(|it| it.platform).unique().map(move |platform| {
        let own = labels.clone().filter(|it| it.platform == platform);
        let (entries, students) = (own.clone().count(), own.unique_by(|it| who(it)).count());
        say!("read-as-an-export", platform = format!("{platform:?}"), entries, students)
    })
}

/// Gives namesakes longer names, and at last numbers. Says who they were.
fn tell_apart(students: &mut [Student]) -> Vec<Line> {
    let namesakes = (0..students.len()).into_group_map_by(|&at| students[at].name.clone());
    for length in 0..2 {
        let shared: HashSet<_> = students.iter().map(|it| it.name.clone()).duplicates().collect();
        for student in students.iter_mut().filter(|it| shared.contains(&it.name)) {
            student.longer_names.get(length).inspect(|&it| student.name.clone_from(it));
        }
    }
    let mut taken = HashSet::new();
    for Student { name, .. } in students.iter_mut() {
        *name = numbered(&name.clone(), " (#)", "").find(|it| taken.insert(it.clone())).unwrap_or_default();
    }
    let groups = namesakes.into_values().filter(|it| it.len() > 1).sorted();
    let names =
        |group: Vec<usize>| words::all_of(group.into_iter().map(|at| say!("file-name", name = students[at].name)));
    groups.map(|it| say!("namesakes", names = names(it))).collect()
}
