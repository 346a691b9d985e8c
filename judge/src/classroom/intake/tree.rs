//! Finds the level of a download at which each file or folder is one student's.

use std::collections::{BTreeMap, HashSet};

use super::by_hand::{self, Name};
use super::containers;
use super::download::Item;
use super::label::{self, Label};
use crate::classroom::Origin;
use crate::language::extension;
use crate::submission::{MAX_DEPTH, archive, is_source};

/// What an instructor keeps beside the submissions.
const SHEET_ENDINGS: [&str; 5] = ["csv", "ods", "tsv", "xls", "xlsx"];
const NOTE_ENDINGS: [&str; 9] = ["db", "htm", "html", "ini", "json", "log", "md", "toml", "txt"];

#[derive(Default)]
pub struct Level {
    pub parts: Vec<Part>,
    pub passed_over: Vec<String>,
}

/// A file or a folder that one student sent.
pub struct Part {
    pub name: String,
    pub label: Label,
    pub is_folder: bool,
    /// The sections or wrappers that it lies in.
    pub home: String,
    /// With their names from within the folder. For a file, itself under an empty name.
    pub items: Vec<(String, Item)>,
}

/// Whether a folder that has come alone, with what lies inside it, is surely one student's.
pub type IsALatecomers<'a> = &'a dyn Fn(&Part, &Level) -> bool;

pub fn top_level(items: &[Item], is_a_latecomers: IsALatecomers) -> Level {
    let items = items.iter().map(|item| (item.name.clone(), item.clone()));
    descend(split(items.collect()), 0, is_a_latecomers)
}

impl Level {
    /// The zips, if they are all that there is and bear no student's number.
    pub fn wrapping_zips(&self) -> Option<Vec<&Item>> {
        let is_a_wrapper = |part: &&Part| {
            !part.is_folder && archive::is_zip(&part.name) && !part.label.is_certain()
        };
        self.parts
            .iter()
            .map(|part| Some(&Some(part).filter(is_a_wrapper)?.items.first()?.1))
            .collect()
    }

    pub fn holds_students(&self) -> bool {
        self.most_are(Label::is_plainly_a_students)
    }

    pub fn most_are(&self, test: fn(&Label) -> bool) -> bool {
        let parts = self.parts.iter().filter(|part| part.may_hold_a_program());
        2 * parts.clone().filter(|part| test(&part.label)).count() > parts.count()
    }

    pub fn ids(&self) -> HashSet<&str> {
        let parts = self.parts.iter().filter(|part| part.may_hold_a_program());
        parts.map(|part| part.label.id.as_str()).collect()
    }
}

impl Part {
    pub fn may_hold_a_program(&self) -> bool {
        self.is_packed() || is_source(&self.name)
    }

    pub fn is_packed(&self) -> bool {
        self.is_folder || archive::is_archive(&self.name)
    }

    fn is_no_students(&self) -> bool {
        let ending = extension(&self.name);
        let is_paperwork = SHEET_ENDINGS.contains(&&*ending)
            || NOTE_ENDINGS.contains(&&*ending) && !self.label.has_a_number();
        ["", ".."].contains(&&*self.name)
            || !self.is_folder && is_paperwork && !self.label.is_certain()
    }
}

fn descend(level: Level, depth: usize, is_a_latecomers: IsALatecomers) -> Level {
    let look_inside = |part: Part| {
        let inside = (part.is_folder && depth < MAX_DEPTH).then(|| split(part.items.clone()));
        (part, inside)
    };
    let parts: Vec<_> = level.parts.into_iter().map(look_inside).collect();
    let are_containers = containers::find(&parts, is_a_latecomers);
    let mut top = Level { parts: Vec::new(), passed_over: level.passed_over };
    for ((part, inside), is_a_container) in parts.into_iter().zip(are_containers) {
        match inside.filter(|_| is_a_container) {
            Some(inside) => {
                let inside = descend(inside, depth + 1, is_a_latecomers);
                let within = |p: Part| Part { home: format!("{}/{}", part.name, p.home), ..p };
                top.parts.extend(inside.parts.into_iter().map(within));
                top.passed_over.extend(inside.passed_over);
            }
            None => top.parts.push(part),
        }
    }
    top
}

/// By the first step of their names.
fn split(items: Vec<(String, Item)>) -> Level {
    let mut groups = BTreeMap::<(String, bool), Vec<_>>::new();
    for (name, item) in items.into_iter().filter(|(name, _)| !name.is_empty()) {
        let (first, rest) = name.split_once('/').unwrap_or((&name, ""));
        groups.entry((first.into(), name.contains('/'))).or_default().push((rest.into(), item));
    }
    let names: Vec<&str> = groups.keys().map(|(name, _)| &**name).collect();
    let labels = label::of_course_systems(&names);
    let mut top = Level::default();
    for (((name, is_folder), items), label) in groups.into_iter().zip(labels) {
        let alone = || by_hand::labels(&[Name::new(&name, is_folder, None)]).remove(0);
        let part = Part {
            label: label.unwrap_or_else(alone),
            name,
            is_folder,
            home: String::new(),
            items,
        };
        match part.is_no_students() {
            true => top.passed_over.extend(part.items.into_iter().map(|(_, item)| item.name)),
            false => top.parts.push(part),
        }
    }
    let mut parts: Vec<_> =
        top.parts.iter_mut().filter(|p| p.label.origin == Origin::Plain).collect();
    let names: Vec<_> = parts.iter().map(|p| Name::new(&p.name, p.is_folder, None)).collect();
    parts.iter_mut().zip(by_hand::labels(&names)).for_each(|(part, label)| part.label = label);
    top
}
