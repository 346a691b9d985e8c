//! Matches students to rows by their names, and never picks between two of one name.

use std::collections::HashMap;

use crate::headers;
use crate::name_words::{is_chinese, plain_words};
use crate::sheet::Row;

/// That of the whole name, or else those of its parts.
pub fn columns(header: &Row) -> Vec<usize> {
    let those =
        |test: fn(&str) -> bool| (0..header.cells.len()).filter(move |&at| test(header.cell(at)));
    let whole = those(headers::is_name).next();
    whole.map_or_else(|| those(headers::is_part_of_name).collect(), |column| vec![column])
}

pub fn name(row: &Row, columns: &[usize]) -> String {
    Vec::from_iter(columns.iter().map(|&column| row.cell(column))).join(" ").trim().into()
}

/// For each of `listed`, the index of its one among `names`; and the indices of those that several
/// people have, in either. `None` if no name is listed at all.
pub fn identify<'n>(
    names: impl Iterator<Item = &'n str>,
    listed: impl Iterator<Item = &'n str>,
) -> Option<(Vec<Option<usize>>, Vec<usize>)> {
    let listed: Vec<_> = listed.map(key).collect();
    let mut people = HashMap::<Vec<String>, (Vec<usize>, usize)>::new();
    for (index, key) in names.map(key).enumerate().filter(|(_, key)| !key.is_empty()) {
        people.entry(key).or_default().0.push(index);
    }
    listed.iter().for_each(|key| people.get_mut(key).into_iter().for_each(|(_, rows)| *rows += 1));
    people.values().find(|(_, rows)| *rows > 0)?;
    let only = |key: &Vec<String>| match people.get(key)? {
        (students, 1) if students.len() == 1 => Some(students[0]),
        _ => None,
    };
    let shared = people.values().filter(|(students, rows)| *rows > 0 && students.len() + rows > 2);
    let mut namesakes: Vec<_> = shared.flat_map(|(students, _)| students).copied().collect();
    namesakes.sort_unstable();
    Some((listed.iter().map(only).collect(), namesakes))
}

pub fn are_alike(one: &str, other: &str) -> bool {
    key(one) == key(other)
}

/// A system may put the family name first in one place and last in another. A Chinese name may also be
/// written as one word, so it is known by the least of its rotations.
fn key(name: &str) -> Vec<String> {
    let mut words = plain_words(name);
    let joined = words.concat();
    if is_chinese(&joined) && joined.len() < 30 {
        let rotations =
            joined.char_indices().map(|(at, _)| [&joined[at..], &joined[..at]].concat());
        return Vec::from_iter(rotations.min());
    }
    words.sort();
    words
}
