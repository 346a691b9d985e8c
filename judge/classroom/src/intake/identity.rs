//! Says whose each part of a download is, in the light of the students of earlier ones.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use npuzzle_core::language::extension;
use npuzzle_core::submission::{Files, archive, is_source, names, references};

use super::by_hand::{self, Name};
use super::download::{Download, Peeker};
use super::level::{Level, Part};
use crate::label::Label;
use crate::name_words::{self, Person};
use crate::store::Store;
use crate::student::StoredStudent;
use crate::systems::{self, Entry, Folder, Reading};
use crate::{Origin, Student};

/// The store does not say which names were folders', and `john.doe` may be one.
const DOCUMENT_ENDINGS: [&str; 9] =
    ["doc", "docx", "html", "ipynb", "jpg", "md", "pdf", "png", "txt"];

/// The students of earlier downloads.
pub struct KnownStudents<'k> {
    /// Those that were given by hand, each with its owner.
    names: Vec<Name<'k>>,
    from_systems: Vec<&'k Student>,
}

impl<'k> KnownStudents<'k> {
    pub fn new(
        store: &Store,
        stored: &'k BTreeMap<String, StoredStudent>,
        download: &Download,
    ) -> Self {
        let files: HashSet<&str> =
            download.items.iter().map(|item| names::base(&item.name)).collect();
        let (mut names, mut from_systems) = (Vec::new(), Vec::new());
        for StoredStudent { student, files: digest, .. } in stored.values() {
            if student.origin != Origin::Plain {
                from_systems.push(student);
                continue;
            }
            let name = |name: &String| {
                Name::new(name, !files.contains(&**name) && !is_a_files_name(name), Some(student))
            };
            let mut own: Vec<_> = student.sent.iter().map(name).collect();
            by_hand::join_loose_files(&mut own, |_| {
                files_named_in(digest.as_ref().ok().and_then(|d| store.outline(d)))
            });
            names.extend(own);
        }
        Self { names, from_systems }
    }

    pub fn systems(&self) -> Vec<Origin> {
        Vec::from_iter(BTreeSet::from_iter(self.from_systems.iter().map(|student| student.origin)))
    }

    /// Whether a folder that has come alone is one student's: a known one's, or named as theirs are.
    pub fn is_a_latecomers(&self, folder: &Part, inside: &Level) -> bool {
        let with_the_class = |part: &Part| {
            let names = [&self.names[..], &[Name::new(&part.name, part.is_folder, None)]].concat();
            by_hand::labels(&names).pop().unwrap_or_default().id
        };
        let is_known =
            |id: &String| self.names.iter().any(|name| name.owner.is_some_and(|s| s.id == *id));
        let programs = || inside.parts.iter().filter(|part| part.may_hold_a_program());
        let is_like_the_others = || {
            2 * self.names.iter().filter(|name| name.is_folder).count() > self.names.len()
                && name_words::has_a_name(&folder.name)
                && !inside.most_are(Label::has_a_number)
                && programs()
                    .take(10)
                    .all(|part| !part.is_packed() && !is_known(&with_the_class(part)))
        };
        !self.names.is_empty() && (is_known(&with_the_class(folder)) || is_like_the_others())
    }

    /// Labels the parts that were named by hand. Gives the labels of each known student's names, by id.
    pub fn identify(self, parts: &mut [Part], peeker: &Peeker) -> HashMap<String, Vec<Label>> {
        // A class's own pattern may look like Canvas's, which one latecomer's name cannot disprove.
        let alike =
            self.names.iter().filter(|name| systems::canvas_label(&name.file).is_some()).count();
        let is_by_hand = |origin| {
            origin == Origin::Plain
                || origin == Origin::Canvas
                    && 2 * alike > self.names.len() + self.from_systems.len()
        };
        let mut parts: Vec<_> = parts.iter_mut().filter(|p| is_by_hand(p.label.origin)).collect();
        let mut names: Vec<_> =
            parts.iter().map(|p| Name::new(&p.name, p.is_folder, None)).collect();
        by_hand::join_loose_files(&mut names, |index| {
            files_named_in(peeker.files(&parts[index].name, &parts[index].items[0].1))
        });
        names.extend(self.names);

        let mut known: HashMap<_, _> =
            self.from_systems.iter().map(|s| (s.id.clone(), of_system(s))).collect();
        for (index, (name, label)) in names.iter().zip(by_hand::labels(&names)).enumerate() {
            match name.owner {
                Some(student) => known.entry(student.id.clone()).or_default().push(label),
                None => parts[index].label = label,
            }
        }
        known
    }
}

/// Whether these names of one row are not all one person's.
pub fn are_several_people(labels: &[&Label]) -> bool {
    let differ =
        |one: &Label, other: &Label| one.id != other.id || one.is_someone_other_than(other);
    (1..labels.len()).any(|end| labels[..end].iter().any(|one| differ(one, labels[end])))
}

/// From their files' names where those tell all, since the first release could join two people.
fn of_system(student: &Student) -> Vec<Label> {
    let Student { origin, id, name, sent, .. } = student;
    let entry = |name: &String| Entry { name: name.clone(), is_folder: false, inside: Vec::new() };
    let entries =
        sent.iter().filter(|_| [Origin::Canvas, Origin::Moodle].contains(origin)).map(entry);
    let folder = Folder {
        name: "",
        entries: entries.collect(),
        expected: &[*origin],
        known_ids: &HashSet::from([id.to_lowercase()]),
        text: &|_, _| None,
    };
    let labels = systems::read(folder).into_iter().flatten().flat_map(|reading| match reading {
        Reading::Work(labels) => labels,
        _ => Vec::new(),
    });
    let mut labels = Vec::from_iter(labels);
    if labels.is_empty() {
        let person = Person::of(&name_words::split(name));
        labels.push(Label {
            origin: *origin,
            id: id.clone(),
            name: name.clone(),
            person,
            ..Label::default()
        });
    }
    labels
}

fn is_a_files_name(name: &str) -> bool {
    is_source(name) || archive::is_archive(name) || DOCUMENT_ENDINGS.contains(&&*extension(name))
}

/// Without their folders, and in lower case.
pub fn files_named_in(files: Option<Files>) -> HashSet<String> {
    let sources = files.unwrap_or_default().sources;
    let named = sources.iter().flat_map(|(name, source)| references::all(name, source));
    named.map(|name| names::base(&name).to_lowercase()).collect()
}
