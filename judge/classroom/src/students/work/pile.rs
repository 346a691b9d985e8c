//! A student's files, as newer pieces are laid over older ones.

use std::collections::HashMap;

use npuzzle_core::Digest;
use npuzzle_core::submission::names;

use super::pieces::{Age, NamedFile, WorkPiece};
use crate::facts::file_list::{self, SentFileRole, StoredFile};
use crate::facts::hand_in::{HandIn, Received};

#[derive(Default)]
pub struct Pile<'r> {
    /// Every file that has been laid, in that order. Replaced ones stay.
    all: Vec<Laid<'r>>,
    /// The indices of the files that count, by their base names in lower case.
    by_base_name: HashMap<String, Vec<usize>>,
}

/// A file in the pile.
pub struct Laid<'r> {
    /// Its name in the submission, which may change as later pieces are laid.
    pub name: String,
    /// The name that it came under.
    pub came_as: String,
    pub file: StoredFile,
    pub from: &'r Received,
    pub age: Age,
    /// The index in the pile of the file that took its place.
    replaced_by: Option<usize>,
}

/// Where two versions of a program lie. Each folder ends in `/`, or is empty for the top.
struct Alignment {
    older: String,
    newer: String,
}

impl<'r> Pile<'r> {
    /// The files that nothing has replaced.
    pub fn counted(&self) -> impl Iterator<Item = &Laid<'r>> {
        self.all.iter().filter(|laid| laid.replaced_by.is_none())
    }

    pub fn counted_sources(&self) -> impl Iterator<Item = &Laid<'r>> {
        self.counted().filter(|laid| laid.file.is_source())
    }

    /// Each file that one with other contents has replaced, and the file that replaced it.
    pub fn replaced(&self) -> Vec<(&Laid<'r>, &Laid<'r>)> {
        let mut pairs = Vec::new();
        for older in &self.all {
            let Some(index) = older.replaced_by else {
                continue;
            };
            let newer = &self.all[index];
            if older.identity() != newer.identity() {
                pairs.push((older, newer));
            }
        }
        pairs
    }

    /// Lays a piece on top. Pieces must be added oldest first.
    pub fn add(&mut self, mut piece: WorkPiece<'r>) {
        if piece.container.is_empty() {
            self.move_to_its_older_version(&mut piece);
        } else {
            self.join_its_older_version(&mut piece);
        }
        let first = self.all.len();
        for file in std::mem::take(&mut piece.files) {
            self.lay(file, &piece);
        }
        // An archive that could not be read gives way to a later one of its name that can.
        let archive = piece.container.trim_end_matches('/');
        for index in self.named(archive) {
            let older = &self.all[index];
            if older.name == archive && older.age < piece.age {
                self.replace(index, first);
            }
        }
    }

    /// A corrected `util.py` that comes alone takes the place of `lab.zip/src/util.py`.
    fn move_to_its_older_version(&self, piece: &mut WorkPiece) {
        let own_name = piece.files[0].name.clone();
        let mut names = std::iter::once(&own_name).chain(&piece.shorter_names);
        let Some(older) = names.find_map(|name| self.older_version(name, piece.age)) else {
            return;
        };
        if older.name.eq_ignore_ascii_case(&own_name) {
            return;
        }
        // A notebook's script has the notebook's name, and then an ending.
        for file in &mut piece.files {
            file.name = file.name.replacen(&own_name, &older.name, 1);
        }
    }

    /// `v2.zip/main.py` replaces `v1.zip/lab/main.py`, and the two folders become one. The side
    /// that moves is one whose files can all keep their places beside each other.
    fn join_its_older_version(&mut self, piece: &mut WorkPiece) {
        let Some(Alignment { older, newer }) = self.alignment(piece) else {
            return;
        };
        let can_the_piece_move = piece
            .files
            .iter()
            .filter(|named| matches!(named.file.role, SentFileRole::Source | SentFileRole::Data))
            .all(|named| named.name.starts_with(&newer));
        if can_the_piece_move {
            for file in &mut piece.files {
                move_file(&mut file.name, &newer, &older);
            }
            return;
        }
        for laid in &mut self.all {
            if laid.age < piece.age && !laid.name.starts_with(&newer) {
                move_file(&mut laid.name, &older, &newer);
            }
        }
    }

    /// The first of the piece's sources that has an older version shows which folders correspond.
    fn alignment(&self, piece: &WorkPiece) -> Option<Alignment> {
        let sources: Vec<&str> = piece
            .files
            .iter()
            .filter(|named| named.file.is_source())
            .map(|named| named.name.as_str())
            .collect();
        let root = common_folder(&sources)?;
        for name in sources {
            let within_the_root = &name[root.len()..];
            if let Some(older) = self.older_version_of_path(name, within_the_root, piece.age) {
                let shared = count_shared_last_steps(name, &older.name);
                return Some(Alignment {
                    older: without_steps(&older.name, shared),
                    newer: without_steps(name, shared),
                });
            }
        }
        None
    }

    fn older_version(&self, name: &str, age: Age) -> Option<&Laid<'r>> {
        self.older_version_of_path(name, name, age)
    }

    /// The older file that is called `name`, or else the only one whose name ends in `tail`.
    fn older_version_of_path(&self, name: &str, tail: &str, age: Age) -> Option<&Laid<'r>> {
        let tail = format!("/{tail}").to_lowercase();
        let mut ending_so = Vec::new();
        for index in self.named(name) {
            let laid = &self.all[index];
            if laid.age >= age {
                continue;
            }
            if laid.name.eq_ignore_ascii_case(name) {
                return Some(laid);
            }
            if format!("/{}", laid.name).to_lowercase().ends_with(&tail) {
                ending_so.push(laid);
            }
        }
        match ending_so[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// Adds one of the piece's files, in the place of any earlier version of it.
    fn lay(&mut self, named: NamedFile, piece: &WorkPiece<'r>) {
        let mut name = named.name;
        let index = self.all.len();
        for other in self.named(&name) {
            let laid = &self.all[other];
            let is_older = (laid.age, laid.from.first_entry) < (piece.age, piece.from.first_entry);
            let is_an_earlier_version = is_older && laid.name.eq_ignore_ascii_case(&name);
            let is_the_same_file = laid.name == name && laid.file == named.file;
            if is_an_earlier_version || is_the_same_file {
                self.replace(other, index);
            } else if laid.name == name {
                // Neither is the later, so both stay.
                name = format!("{index}/{name}");
            }
        }
        self.by_base_name.entry(key(&name)).or_default().push(index);
        self.all.push(Laid {
            name,
            came_as: named.came_as,
            file: named.file,
            from: piece.from,
            age: piece.age,
            replaced_by: None,
        });
    }

    fn replace(&mut self, older: usize, newer: usize) {
        self.all[older].replaced_by = Some(newer);
        if let Some(indices) = self.by_base_name.get_mut(&key(&self.all[older].name)) {
            indices.retain(|&index| index != older);
        }
    }

    /// The indices of the files that count and have the same base name.
    fn named(&self, name: &str) -> Vec<usize> {
        self.by_base_name
            .get(&key(name))
            .cloned()
            .unwrap_or_default()
    }
}

impl Laid<'_> {
    pub fn identity(&self) -> Option<Digest> {
        identity(&self.name, &self.file, &self.from.hand_in)
    }
}

/// A digest that is the same when the same file is sent again. It is `None` for a folder.
pub fn identity(name: &str, file: &StoredFile, hand_in: &HandIn) -> Option<Digest> {
    if let Some(contents) = &file.contents {
        return Some(contents.clone());
    }
    if file.role == SentFileRole::EmptyFolder {
        return None;
    }
    // The contents were not kept. The digest of the whole hand-in covers some such files, and of
    // the others only the name is known.
    let is_in_the_raw_digest = file_list::is_a_report(name) || file.role != SentFileRole::Unread;
    if is_in_the_raw_digest && let Some(raw) = &hand_in.raw {
        return Some(raw.clone());
    }
    Some(Digest::of(&names::base(name)))
}

fn key(name: &str) -> String {
    names::base(name).to_ascii_lowercase()
}

fn move_file(name: &mut String, from: &str, to: &str) {
    if let Some(rest) = name.strip_prefix(from) {
        *name = format!("{to}{rest}");
    }
}

/// The deepest folder that holds all the files, with its `/`. It is `None` if there is no such
/// folder, or no file.
fn common_folder<'n>(files: &[&'n str]) -> Option<&'n str> {
    let first = files.first()?;
    let mut folders = first.rmatch_indices('/').map(|(at, _)| &first[..=at]);
    folders.find(|folder| files.iter().all(|name| name.starts_with(folder)))
}

/// How many steps two paths have in common at their ends, whatever the case of their letters.
fn count_shared_last_steps(one: &str, other: &str) -> usize {
    one.rsplit('/')
        .zip(other.rsplit('/'))
        .take_while(|(one, other)| one.eq_ignore_ascii_case(other))
        .count()
}

/// The folder that is left when the last `count` steps are taken off a name.
fn without_steps(name: &str, count: usize) -> String {
    let steps: Vec<&str> = name.split_inclusive('/').collect();
    steps[..steps.len() - count].concat()
}
