//! A student's files, as newer pieces are laid over older ones.

use std::collections::HashMap;

use npuzzle_core::Digest;
use npuzzle_core::submission::names;

use super::pieces::{Age, NamedFile, Piece};
use crate::facts::hand_in::{HandIn, Received};
use crate::facts::manifest::{
    Role, StoredFile, {self},
};

#[derive(Default)]
pub struct Pile<'r> {
    all: Vec<Laid<'r>>,
    /// The indices of the files that count, by their base names in lower case.
    by_base_name: HashMap<String, Vec<usize>>,
}

pub struct Laid<'r> {
    pub name: String,
    pub came_as: String,
    pub file: StoredFile,
    pub from: &'r Received,
    pub age: Age,
    replaced_by: Option<usize>,
}

/// Where two versions of a program lie. Each folder ends in `/`, or is empty for the top.
struct Alignment {
    older: String,
    newer: String,
}

impl<'r> Pile<'r> {
    pub fn counted(&self) -> impl Iterator<Item = &Laid<'r>> {
        self.all.iter().filter(|laid| laid.replaced_by.is_none())
    }

    /// Each file that one with other contents has replaced, with that one.
    pub fn replaced(&self) -> impl Iterator<Item = (&Laid<'r>, &Laid<'r>)> {
        let pairs = self
            .all
            .iter()
            .filter_map(|older| Some((older, &self.all[older.replaced_by?])));
        pairs.filter(|(older, newer)| older.identity() != newer.identity())
    }

    /// No piece that is laid later may be older.
    pub fn add(&mut self, mut piece: Piece<'r>) {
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
    fn move_to_its_older_version(&self, piece: &mut Piece) {
        let own_name = piece.files[0].name.clone();
        let mut names = [&own_name].into_iter().chain(&piece.shorter_names);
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

    /// `v2.zip/main.py` replaces `v1.zip/lab/main.py`, and the two folders become one. The side that
    /// moves is one whose files can all keep their places beside each other.
    fn join_its_older_version(&mut self, piece: &mut Piece) {
        let Some(Alignment { older, newer }) = self.alignment(piece) else {
            return;
        };
        let is_needed = |file: &&NamedFile| matches!(file.file.role, Role::Source | Role::Data);
        if piece
            .files
            .iter()
            .filter(is_needed)
            .all(|file| file.name.starts_with(&newer))
        {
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

    fn alignment(&self, piece: &Piece) -> Option<Alignment> {
        let sources = piece.files.iter().filter(|file| file.file.is_source());
        let sources: Vec<&str> = sources.map(|file| &*file.name).collect();
        let root = common_folder(&sources)?;
        sources.iter().find_map(|name| {
            let older = self.older_version_of_path(name, &name[root.len()..], piece.age)?;
            let shared = name.rsplit('/').zip(older.name.rsplit('/'));
            let shared = shared
                .take_while(|(one, other)| one.eq_ignore_ascii_case(other))
                .count();
            Some(Alignment {
                older: without_steps(&older.name, shared),
                newer: without_steps(name, shared),
            })
        })
    }

    fn older_version(&self, name: &str, age: Age) -> Option<&Laid<'r>> {
        self.older_version_of_path(name, name, age)
    }

    /// The older file that is called `name`, or else the only one whose name ends in `tail`.
    fn older_version_of_path(&self, name: &str, tail: &str, age: Age) -> Option<&Laid<'r>> {
        let namesakes = self.named(name).into_iter().map(|index| &self.all[index]);
        let older: Vec<&Laid> = namesakes.filter(|laid| laid.age < age).collect();
        if let Some(same) = older
            .iter()
            .find(|laid| laid.name.eq_ignore_ascii_case(name))
        {
            return Some(same);
        }
        let tail = format!("/{tail}").to_lowercase();
        let ends_so = |laid: &Laid| format!("/{}", laid.name).to_lowercase().ends_with(&tail);
        let mut alike = older.into_iter().filter(|laid| ends_so(laid));
        let first = alike.next()?;
        if alike.next().is_some() {
            None
        } else {
            Some(first)
        }
    }

    fn lay(
        &mut self,
        NamedFile {
            mut name,
            came_as,
            file,
        }: NamedFile,
        piece: &Piece<'r>,
    ) {
        let index = self.all.len();
        for other in self.named(&name) {
            let laid = &self.all[other];
            let is_older = (laid.age, laid.from.first_entry) < (piece.age, piece.from.first_entry);
            let is_an_earlier_version = is_older && laid.name.eq_ignore_ascii_case(&name);
            let is_the_same_file = laid.name == name && laid.file == file;
            if is_an_earlier_version || is_the_same_file {
                self.replace(other, index);
            } else if laid.name == name {
                // Neither is the later, so both stay.
                name = format!("{index}/{name}");
            }
        }
        self.by_base_name.entry(key(&name)).or_default().push(index);
        let Piece { from, age, .. } = *piece;
        self.all.push(Laid {
            name,
            came_as,
            file,
            from,
            age,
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

/// What is the same when the same file is sent again. `None` for a folder.
pub fn identity(name: &str, file: &StoredFile, hand_in: &HandIn) -> Option<Digest> {
    if file.contents.is_some() || file.role == Role::EmptyFolder {
        return file.contents.clone();
    }
    let is_in_the_raw_digest = manifest::is_a_report(name) || file.role != Role::Unread;
    if is_in_the_raw_digest && hand_in.raw.is_some() {
        return hand_in.raw.clone();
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

/// The deepest folder that holds all the files, with its `/`. `None` if there are none.
fn common_folder<'n>(files: &[&'n str]) -> Option<&'n str> {
    let first = files.first()?;
    let mut folders = first.rmatch_indices('/').map(|(at, _)| &first[..=at]);
    folders.find(|folder| files.iter().all(|name| name.starts_with(folder)))
}

/// The folder that is left when the last `count` steps are taken off a name.
fn without_steps(name: &str, count: usize) -> String {
    let steps: Vec<&str> = name.split_inclusive('/').collect();
    steps[..steps.len() - count].concat()
}
