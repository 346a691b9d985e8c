//! Guesses who sent the work that was named by hand. A name that has come before keeps its id.

use std::collections::{BTreeSet, HashMap, HashSet};

use npuzzle_core::language::extension;
use npuzzle_core::submission::{Files, archive, is_source, names, references};

use super::by_hand::{
    Name, Owner, {self},
};
use super::download::Peeker;
use super::level::{Level, Part};
use crate::facts::hand_in::{HandIn, Received, Sender, Shape};
use crate::facts::label::Label;
use crate::facts::name_words;
use crate::facts::origin::Origin;
use crate::folder::store::Store;
use crate::systems;

/// A bundle does not say which names were folders', and `john.doe` may be one.
const DOCUMENT_ENDINGS: [&str; 9] = [
    "doc", "docx", "html", "ipynb", "jpg", "md", "pdf", "png", "txt",
];

/// The senders of earlier downloads.
pub struct KnownSenders<'k> {
    store: &'k Store,
    /// The names that were given by hand, each once.
    names: Vec<Name<'k>>,
    /// For each of those, the name as it was sent, and its hand-in.
    hand_ins: Vec<(&'k str, &'k HandIn)>,
    pub systems: Vec<Origin>,
    count_from_systems: usize,
}

impl<'k> KnownSenders<'k> {
    pub fn new(store: &'k Store, earlier: &'k [Received]) -> Self {
        let hand_ins = earlier
            .iter()
            .rev()
            .filter(|received| !received.is_repeated);
        Self::of(store, hand_ins.map(|received| &*received.hand_in))
    }

    /// Of several hand-ins with one name, the first speaks for it.
    fn of(store: &'k Store, all: impl Iterator<Item = &'k HandIn>) -> Self {
        let mut known = Self {
            store,
            names: Vec::new(),
            hand_ins: Vec::new(),
            systems: Vec::new(),
            count_from_systems: 0,
        };
        let mut systems = BTreeSet::new();
        let mut seen = HashSet::new();
        for hand_in in all {
            let sender = &hand_in.sender;
            if sender.origin != Origin::Plain {
                systems.insert(sender.origin);
                known.count_from_systems += 1;
                continue;
            }
            let owner = Owner {
                id: &sender.id,
                is_one_person: !sender.is_several_people,
            };
            for name in hand_in.sent.iter().filter(|name| seen.insert(*name)) {
                known.names.push(Name::of_earlier_work(
                    name,
                    is_a_folder(hand_in, name),
                    owner,
                ));
                known.hand_ins.push((name, hand_in));
            }
        }
        known.systems = Vec::from_iter(systems);
        known
    }

    /// Whether a folder that has come alone is one student's: a known one's, or named as theirs are.
    pub fn is_a_latecomers(&self, folder: &Part, inside: &Level) -> bool {
        if self.names.is_empty() {
            return false;
        }
        if self.is_known(folder) {
            return true;
        }
        let folders = self.names.iter().filter(|name| name.is_folder).count();
        let programs = inside.parts.iter().filter(|part| part.may_hold_a_program());
        2 * folders > self.names.len()
            && name_words::has_a_name(&folder.name)
            && !inside.most_are(Label::has_a_number)
            && programs
                .take(10)
                .all(|part| !part.is_packed() && !self.is_known(part))
    }

    fn is_known(&self, part: &Part) -> bool {
        let mut names = self.names.clone();
        names.push(Name::new(&part.name, part.is_folder));
        let id = by_hand::labels(&names).pop().unwrap_or_default().id;
        self.names
            .iter()
            .any(|name| name.owner.is_some_and(|owner| owner.id == id))
    }

    /// Labels the parts that were named by hand.
    pub fn identify(self, parts: &mut [Part], peeker: &Peeker) {
        let mut parts: Vec<_> = parts
            .iter_mut()
            .filter(|part| self.is_by_hand(part))
            .collect();
        let mut absent: HashMap<&str, usize> = self
            .hand_ins
            .iter()
            .enumerate()
            .map(|(index, (name, _))| (*name, index))
            .collect();
        let mut names = Vec::new();
        for part in &parts {
            let mut name = Name::new(&part.name, part.is_folder);
            name.owner = absent
                .remove(&*part.name)
                .and_then(|index| self.names[index].owner);
            names.push(name);
        }
        let absent = Vec::from_iter(BTreeSet::from_iter(absent.into_values()));
        names.extend(absent.iter().map(|&index| self.names[index].clone()));

        by_hand::join_loose_files(&mut names, |index| match parts.get(index) {
            Some(part) => files_named_in(peeker.files(&part.name, &part.items[0].1)),
            None => self.files_named_by(absent[index - parts.len()]),
        });
        for (part, label) in parts.iter_mut().zip(by_hand::labels(&names)) {
            part.label = label;
        }
    }

    /// A class's own pattern may look like a system's, which one latecomer's name cannot disprove.
    fn is_by_hand(&self, part: &Part) -> bool {
        if part.label.origin == Origin::Plain {
            return true;
        }
        let system = systems::of(part.label.origin);
        if !system.could_be_by_chance(&part.name) {
            return false;
        }
        let sample = self.names.iter().take(20);
        let alike = sample
            .clone()
            .filter(|name| system.could_be_by_chance(&name.file))
            .count();
        2 * alike > sample.count() && self.names.len() > self.count_from_systems
    }

    fn files_named_by(&self, index: usize) -> HashSet<String> {
        let (_, hand_in) = self.hand_ins[index];
        files_named_in(
            hand_in
                .files
                .as_ref()
                .ok()
                .and_then(|files| self.store.outline(files)),
        )
    }
}

/// For each bundle, a sender for each of its names, as those names would be read today.
pub fn senders_of_bundles(store: &Store, bundles: &[HandIn]) -> Vec<Vec<Sender>> {
    let mut known = KnownSenders::of(store, bundles.iter());
    let mut names = std::mem::take(&mut known.names);
    by_hand::join_loose_files(&mut names, |index| known.files_named_by(index));
    let sent = known.hand_ins.iter().map(|(name, _)| *name);
    let labels: HashMap<&str, Label> = sent.zip(by_hand::labels(&names)).collect();
    let senders = |bundle: &HandIn| {
        if bundle.sender.origin != Origin::Plain {
            return systems::senders_of_names(&bundle.sender, &bundle.sent);
        }
        bundle
            .sent
            .iter()
            .map(|name| labels[&**name].sender())
            .collect()
    };
    bundles.iter().map(senders).collect()
}

fn is_a_folder(hand_in: &HandIn, name: &str) -> bool {
    if hand_in.shape != Shape::Bundle {
        return hand_in.shape == Shape::Folder;
    }
    !is_source(name) && !archive::is_archive(name) && !DOCUMENT_ENDINGS.contains(&&*extension(name))
}

/// The files that these sources import or open, without their folders and in lower case.
fn files_named_in(files: Option<Files>) -> HashSet<String> {
    let sources = files.unwrap_or_default().sources;
    let named = sources
        .iter()
        .flat_map(|(name, source)| references::all(name, source));
    named
        .map(|name| names::base(&name).to_lowercase())
        .collect()
}
