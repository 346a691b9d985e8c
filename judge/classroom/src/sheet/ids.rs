//! Finds an id as people type it.

use std::collections::HashMap;

use crate::sheet::folded;

/// What people put between several ids in one cell.
pub const ID_SEPARATORS: [char; 5] = [';', '；', '、', '，', ','];

/// Finds places in a list by their ids. Letter case, Brightspace's `#` and the leading zeros that
/// Excel drops matter only where they tell two ids apart.
#[derive(Default)]
pub struct IdIndex {
    exact: HashMap<String, Vec<usize>>,
    loose: HashMap<String, Vec<usize>>,
}

impl IdIndex {
    pub fn add(&mut self, id: &str, place: usize) {
        if id.is_empty() {
            return;
        }
        add_once(self.exact.entry(id.to_owned()).or_default(), place);
        add_once(self.loose.entry(loosely(id)).or_default(), place);
    }

    /// The one place that has this id. It is `None` if there is none, or if there are several.
    pub fn find(&self, typed: &str) -> Option<usize> {
        match self.find_all(typed) {
            [only] => Some(*only),
            _ => None,
        }
    }

    /// The places that have exactly this id, or else those that have it [`loosely`].
    pub fn find_all(&self, typed: &str) -> &[usize] {
        if let Some(places) = self.exact.get(typed) {
            return places;
        }
        self.loose.get(&loosely(typed)).map_or(&[], Vec::as_slice)
    }
}

/// Adds a value to the end of a list, unless the list has it already.
pub fn add_once<T: PartialEq>(all: &mut Vec<T>, new: T) {
    if !all.contains(&new) {
        all.push(new);
    }
}

/// An id without what people and spreadsheets change in it: its case, a leading `#`, leading zeros
/// and a final `.0`.
pub fn loosely(id: &str) -> String {
    let id = folded(id);
    let id = id.strip_suffix(".0").unwrap_or(&id);
    match id.trim_start_matches(['#', '0']) {
        "" => id.to_owned(),
        rest => rest.to_owned(),
    }
}

/// An id or a path as it is written in a list, where a separator would cut it in two.
pub fn as_listed(name: &str) -> String {
    name.trim().replace(ID_SEPARATORS, "_")
}

/// A key for sorting ids. Numbers come first, and 9 comes before 10.
pub fn order(id: &str) -> (usize, String) {
    let is_a_number = id.bytes().all(|byte| byte.is_ascii_digit());
    let length = if is_a_number { id.len() } else { usize::MAX };
    (length, id.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_match_loosely_only_where_that_cannot_confuse_two_students() {
        let mut index = IdIndex::default();
        for (place, id) in ["007", "s1", "01", "001"].into_iter().enumerate() {
            index.add(id, place);
        }
        let found = ["7", "Ｓ1", "01", "1", "", "0"].map(|typed| index.find(typed));
        assert_eq!(found, [Some(0), Some(1), Some(2), None, None, None]);
    }
}
