//! Guesses who sent the work that was named by hand. A name that has come before keeps its id.

use std::collections::{BTreeSet, HashMap, HashSet};

use npuzzle_core::language::extension;
use npuzzle_core::submission::{Files, archive, is_source, names, references};

use super::by_hand::{self, Owner, TypedName};
use super::level::{Level, Parcel};
use super::reader::Peeker;
use crate::facts::hand_in::{HandIn, Received, Sender, Shape};
use crate::facts::label::NameLabel;
use crate::facts::name_words;
use crate::facts::origin::Origin;
use crate::folder::store::Store;
use crate::systems;

/// A bundle does not say which of its names were folders', and `john.doe` may be one. A name with
/// one of these endings was a file's.
const DOCUMENT_ENDINGS: [&str; 9] = [
    "doc", "docx", "html", "ipynb", "jpg", "md", "pdf", "png", "txt",
];
/// How many of the programs in a lone folder are looked at, to see that none is a known student's.
const PROGRAMS_SAMPLED: usize = 10;
/// How many earlier names are looked at, to see whether the class's own pattern is like a system's.
const NAMES_SAMPLED: usize = 20;

/// The senders of earlier downloads.
pub struct KnownSenders<'k> {
    store: &'k Store,
    /// The names that were given by hand, each once.
    earlier_names: Vec<EarlierName<'k>>,
    /// The course systems that named the other hand-ins.
    pub systems: Vec<Origin>,
    hand_ins_from_systems: usize,
}

/// A name that was given by hand in an earlier download.
struct EarlierName<'k> {
    as_sent: &'k str,
    name: TypedName<'k>,
    hand_in: &'k HandIn,
}

impl<'k> KnownSenders<'k> {
    pub fn new(store: &'k Store, earlier: &'k [Received]) -> Self {
        let newest_first = earlier
            .iter()
            .rev()
            .filter(|received| !received.is_repeated)
            .map(|received| &*received.hand_in);
        Self::of(store, newest_first)
    }

    /// Of several hand-ins with one name, the first speaks for it.
    fn of(store: &'k Store, hand_ins: impl Iterator<Item = &'k HandIn>) -> Self {
        let mut earlier_names = Vec::new();
        let mut systems = BTreeSet::new();
        let mut hand_ins_from_systems = 0;
        let mut seen = HashSet::new();
        for hand_in in hand_ins {
            if hand_in.sender.origin != Origin::Plain {
                systems.insert(hand_in.sender.origin);
                hand_ins_from_systems += 1;
                continue;
            }
            for as_sent in &hand_in.sent {
                if seen.insert(as_sent) {
                    earlier_names.push(EarlierName::new(as_sent, hand_in));
                }
            }
        }
        Self {
            store,
            earlier_names,
            systems: systems.into_iter().collect(),
            hand_ins_from_systems,
        }
    }

    fn names(&self) -> impl Iterator<Item = &TypedName<'k>> {
        self.earlier_names.iter().map(|earlier| &earlier.name)
    }

    /// Whether a folder that has come alone is one student's: a known one's, or named as theirs
    /// are.
    pub fn is_a_latecomers(&self, folder: &Parcel, inside: &Level) -> bool {
        if self.earlier_names.is_empty() {
            return false;
        }
        if self.is_known(folder) {
            return true;
        }
        let folders = self.names().filter(|name| name.is_folder).count();
        let most_sent_folders = 2 * folders > self.earlier_names.len();
        if !most_sent_folders || !name_words::has_a_name(&folder.name) {
            return false;
        }
        if inside.most_are(NameLabel::has_a_number) {
            return false;
        }
        let mut sample = inside.programs().take(PROGRAMS_SAMPLED);
        sample.all(|parcel| !parcel.is_packed() && !self.is_known(parcel))
    }

    /// Whether the parcel's name, read with the earlier ones, gets the id of an earlier sender.
    fn is_known(&self, parcel: &Parcel) -> bool {
        let mut names: Vec<TypedName> = self.names().cloned().collect();
        names.push(TypedName::new(&parcel.name, parcel.is_folder));
        let label = by_hand::labels(&names).pop().unwrap_or_default();
        self.names().any(|name| name.owner_id() == Some(&label.id))
    }

    /// Labels the parcels that were named by hand. Their names are read with the earlier ones.
    pub fn identify(self, parcels: &mut [Parcel], peeker: &Peeker) {
        let parcels: Vec<&mut Parcel> = parcels
            .iter_mut()
            .filter(|parcel| self.is_by_hand(parcel))
            .collect();

        let mut unclaimed = HashMap::new();
        for earlier in &self.earlier_names {
            unclaimed.insert(earlier.as_sent, earlier);
        }
        let mut names = Vec::new();
        for parcel in &parcels {
            let mut name = TypedName::new(&parcel.name, parcel.is_folder);
            if let Some(earlier) = unclaimed.remove(parcel.name.as_str()) {
                name.owner = earlier.name.owner;
            }
            names.push(name);
        }
        // The earlier names that this download lacks come after those of the parcels.
        let absent: Vec<&EarlierName> = self
            .earlier_names
            .iter()
            .filter(|earlier| unclaimed.contains_key(earlier.as_sent))
            .collect();
        names.extend(absent.iter().map(|earlier| earlier.name.clone()));

        by_hand::join_loose_files(&mut names, |index| match parcels.get(index) {
            Some(parcel) => files_named_in(peeker.files(&parcel.name, &parcel.items[0].item)),
            None => absent[index - parcels.len()].files_named(self.store),
        });
        for (parcel, label) in parcels.into_iter().zip(by_hand::labels(&names)) {
            parcel.label = label;
        }
    }

    /// A class's own pattern may look like a system's, which one latecomer's name cannot disprove.
    fn is_by_hand(&self, parcel: &Parcel) -> bool {
        if parcel.is_named_by_hand() {
            return true;
        }
        let system = systems::of(parcel.label.origin);
        if !system.could_be_by_chance(&parcel.name) {
            return false;
        }
        let sampled = self.earlier_names.len().min(NAMES_SAMPLED);
        let sample = self.names().take(sampled);
        let alike = sample
            .filter(|name| system.could_be_by_chance(&name.file))
            .count();
        2 * alike > sampled && self.earlier_names.len() > self.hand_ins_from_systems
    }
}

impl<'k> EarlierName<'k> {
    fn new(as_sent: &'k str, hand_in: &'k HandIn) -> Self {
        let owner = Owner {
            id: &hand_in.sender.id,
            is_one_person: !hand_in.sender.is_several_people,
        };
        let is_folder = is_a_folder(hand_in, as_sent);
        Self {
            as_sent,
            name: TypedName::of_earlier_work(as_sent, is_folder, owner),
            hand_in,
        }
    }

    /// The files that the hand-in's stored sources import or open.
    fn files_named(&self, store: &Store) -> HashSet<String> {
        match &self.hand_in.files {
            Ok(file_list) => files_named_in(store.outline(file_list)),
            Err(_) => HashSet::new(),
        }
    }
}

/// For each bundle, a sender for each of its names, as this release would read those names.
pub fn senders_of_bundles(store: &Store, bundles: &[HandIn]) -> Vec<Vec<Sender>> {
    let known = KnownSenders::of(store, bundles.iter());
    let mut names: Vec<TypedName> = known.names().cloned().collect();
    by_hand::join_loose_files(&mut names, |index| {
        known.earlier_names[index].files_named(store)
    });
    let mut labels = HashMap::new();
    for (earlier, label) in known.earlier_names.iter().zip(by_hand::labels(&names)) {
        labels.insert(earlier.as_sent, label);
    }
    bundles
        .iter()
        .map(|bundle| senders_of(bundle, &labels))
        .collect()
}

/// `labels` has a label for every name that was given by hand.
fn senders_of(bundle: &HandIn, labels: &HashMap<&str, NameLabel>) -> Vec<Sender> {
    if bundle.sender.origin != Origin::Plain {
        return systems::senders_of_names(&bundle.sender, &bundle.sent);
    }
    let names = bundle.sent.iter();
    names.map(|name| labels[name.as_str()].sender()).collect()
}

fn is_a_folder(hand_in: &HandIn, name: &str) -> bool {
    match hand_in.shape {
        Shape::File => false,
        Shape::Folder => true,
        Shape::Bundle => {
            let is_a_document = DOCUMENT_ENDINGS.contains(&&*extension(name));
            !is_source(name) && !archive::is_archive(name) && !is_a_document
        }
    }
}

/// The files that these sources import or open, without their folders and in lower case.
fn files_named_in(files: Option<Files>) -> HashSet<String> {
    let mut named = HashSet::new();
    for (name, source) in &files.unwrap_or_default().sources {
        for reference in references::all(name, source) {
            named.insert(names::base(&reference).to_lowercase());
        }
    }
    named
}
