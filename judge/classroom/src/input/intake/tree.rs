//! Finds the level of a download at which each file or folder is one student's.

use std::collections::{BTreeMap, HashSet};

use npuzzle_core::submission::MAX_DEPTH;

use super::by_hand::{
    Name, {self},
};
use super::containers;
use super::item::Item;
use super::level::{IsALatecomers, Level, Part};
use crate::Origin;
use crate::facts::label::Label;
use crate::systems::{
    Entry, Folder, Reading, Unreadable, {self},
};

/// What it takes to tell whose each file or folder is.
pub struct Tree<'t> {
    pub is_a_latecomers: IsALatecomers<'t>,
    pub rows_borne_by: &'t dyn Fn(&str) -> Vec<usize>,
    /// The course systems of earlier downloads.
    pub expected: &'t [Origin],
    pub known_ids: &'t HashSet<String>,
    pub text: &'t dyn Fn(&Item) -> Option<String>,
}

impl Tree<'_> {
    /// `name` is that of the folder or archive that holds `items`.
    pub fn top_level(&self, name: &str, items: &[Item]) -> Result<Level, Unreadable> {
        let items = items.iter().map(|item| (item.name.clone(), item.clone()));
        self.descend(self.split(name, items.collect())?, 0)
    }

    fn descend(&self, level: Level, depth: usize) -> Result<Level, Unreadable> {
        let is_alone = level
            .parts
            .iter()
            .filter(|part| part.may_hold_a_program())
            .count()
            == 1;
        let look_inside = |part: Part| {
            let may_hold_students =
                part.is_folder && part.label.origin == Origin::Plain && depth < MAX_DEPTH;
            let inside = may_hold_students.then(|| self.split(&part.name, part.items.clone()));
            // What lies in one student's folder must not stop the class.
            let inside = inside.filter(|inside| is_alone || inside.is_ok());
            Ok((part, inside.transpose()?))
        };
        let parts: Vec<_> = level
            .parts
            .into_iter()
            .map(look_inside)
            .collect::<Result<_, _>>()?;
        let guesses = containers::find(&parts, self.is_a_latecomers);
        let mut top = Level {
            parts: Vec::new(),
            passed_over: level.passed_over,
        };
        for ((part, inside), guess) in parts.into_iter().zip(guesses) {
            let holds_students = |inside: &Level| {
                inside.is_surely_a_systems() || self.holds_listed(&part, inside).unwrap_or(guess)
            };
            match inside.filter(holds_students) {
                Some(inside) => {
                    let inside = self.descend(inside, depth + 1)?;
                    let within = |p: Part| Part {
                        home: format!("{}/{}", part.name, p.home),
                        ..p
                    };
                    top.parts.extend(inside.parts.into_iter().map(within));
                    top.passed_over.extend(inside.passed_over);
                }
                None => top.parts.push(part),
            }
        }
        Ok(top)
    }

    /// Whether the roster shows a folder to hold other people's work. `None` if it does not tell.
    fn holds_listed(&self, folder: &Part, inside: &Level) -> Option<bool> {
        let own = (self.rows_borne_by)(&folder.name);
        let borne: Vec<_> = inside
            .parts
            .iter()
            .map(|it| (self.rows_borne_by)(&it.name))
            .collect();
        let others: HashSet<_> = borne
            .iter()
            .flatten()
            .filter(|row| !own.contains(row))
            .collect();
        if others.len() > 1 {
            return Some(true);
        }
        if !own.is_empty() {
            return Some(false);
        }
        let is_all_one_students = !others.is_empty() && borne.iter().all(|rows| !rows.is_empty());
        is_all_one_students.then_some(true)
    }

    /// By the first step of their names.
    fn split(&self, parent: &str, items: Vec<(String, Item)>) -> Result<Level, Unreadable> {
        let mut groups = BTreeMap::<(String, bool), Vec<(String, Item)>>::new();
        for (name, item) in items.into_iter().filter(|(name, _)| !name.is_empty()) {
            let (first, rest) = name.split_once('/').unwrap_or((&name, ""));
            groups
                .entry((first.into(), name.contains('/')))
                .or_default()
                .push((rest.into(), item));
        }
        let groups = Vec::from_iter(groups);
        let entries = groups.iter().map(|((name, is_folder), items)| Entry {
            name: name.clone(),
            is_folder: *is_folder,
            inside: items.iter().map(|(within, _)| &**within).collect(),
        });
        let text = &|entry: usize, wanted: &str| {
            (self.text)(
                &groups[entry]
                    .1
                    .iter()
                    .find(|(within, _)| within == wanted)?
                    .1,
            )
        };
        let folder = Folder {
            name: parent,
            entries: entries.collect(),
            expected: self.expected,
            known_ids: self.known_ids,
            text,
        };
        let readings = systems::read(folder)?;

        let mut top = Level::default();
        for (((name, is_folder), items), reading) in groups.into_iter().zip(readings) {
            let labels = match reading {
                Reading::Work(labels) => labels,
                Reading::Paperwork => Vec::new(),
                Reading::Unknown => by_hand::labels(&[Name::new(&name, is_folder)]),
            };
            for label in labels {
                let (name, items, parent) =
                    (name.clone(), own_items(&label, &items), parent.into());
                let part = Part {
                    label,
                    name,
                    is_folder,
                    home: String::new(),
                    parent,
                    items,
                };
                match part.is_no_students() {
                    true => top
                        .passed_over
                        .extend(part.items.into_iter().map(|(_, it)| it.name)),
                    false => top.parts.push(part),
                }
            }
        }
        let mut parts: Vec<_> = top
            .parts
            .iter_mut()
            .filter(|p| p.label.origin == Origin::Plain)
            .collect();
        let names: Vec<_> = parts
            .iter()
            .map(|p| Name::new(&p.name, p.is_folder))
            .collect();
        parts
            .iter_mut()
            .zip(by_hand::labels(&names))
            .for_each(|(part, label)| part.label = label);
        Ok(top)
    }
}

/// Without what a course system has put among them.
fn own_items(label: &Label, items: &[(String, Item)]) -> Vec<(String, Item)> {
    let system = systems::of(label.origin);
    let own =
        |(within, item): &(String, Item)| Some((system.own_name(label, within)?, item.clone()));
    items.iter().filter_map(own).collect()
}
