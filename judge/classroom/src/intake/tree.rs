//! Finds the level of a download at which each file or folder is one student's.

use std::collections::BTreeMap;

use npuzzle_core::submission::MAX_DEPTH;

use super::by_hand::{self, Name};
use super::item::Item;
use super::level::{IsALatecomers, Level, Part};
use super::{containers, label};
use crate::Origin;

pub fn top_level(items: &[Item], is_a_latecomers: IsALatecomers) -> Level {
    let items = items.iter().map(|item| (item.name.clone(), item.clone()));
    descend(split(items.collect()), 0, is_a_latecomers)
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
