//! A student as a download shows them.

use std::collections::HashMap;

use npuzzle_core::submission::{archive, is_source};
use npuzzle_core::{Digest, Obstacle};
use serde::{Deserialize, Serialize};

use crate::sheet::folded;

/// A results folder stores these, so a field may be added only with a default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Student {
    pub id: String,
    pub name: String,
    pub late: bool,
    pub origin: Origin,
    /// The files and folders that count, as the download names them.
    pub sent: Vec<String>,
    pub earlier_attempts: Vec<String>,
    /// Higher for a later upload to Canvas.
    pub upload: u64,
    /// Whether several people seem to have sent work under this id. `None` as the first release stored it.
    #[serde(default)]
    pub is_shared: Option<bool>,
    /// The section's folder that their work lay in, if any.
    #[serde(default)]
    pub section: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Canvas,
    /// The id is a participant number, which means nothing outside the one assignment.
    Moodle,
    #[default]
    Plain,
}

/// A student whose files are in the store, or could not be read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredStudent {
    pub student: Student,
    pub files: Result<Digest, Obstacle>,
    /// Of all that they sent. It is taken only while an override stands in for their work.
    #[serde(default)]
    pub fingerprint: Option<Digest>,
    /// The override, by its digest, that was in force when they last sent new work.
    #[serde(default)]
    pub resubmitted_after: Option<Digest>,
}

impl Student {
    /// A student who names their own file can mistype the id. Names in Latin letters are written
    /// in too many ways to compare.
    pub fn is_someone_other_than(&self, name: &str) -> bool {
        let (own, name) = (folded(&format!("{}{}", self.id, self.name)), folded(name));
        let has_ideographs =
            |name: &str| name.chars().any(|c| ('\u{3400}'..='\u{9fff}').contains(&c));
        self.origin == Origin::Plain
            && has_ideographs(&own)
            && has_ideographs(&name)
            && !own.contains(&name)
    }

    /// Canvas gives only the current attempt, so what passed for an earlier one may be another file.
    pub fn ambiguity(&self) -> Option<Obstacle> {
        let may_be_a_program = |name: &&String| is_source(name) || archive::is_archive(name);
        let mut earlier = self.earlier_attempts.iter().filter(may_be_a_program).peekable();
        (self.origin == Origin::Canvas && earlier.peek().is_some()).then(|| {
            let all = self.sent.iter().filter(may_be_a_program).chain(earlier);
            Obstacle::SeveralPrograms(all.cloned().collect())
        })
    }

    /// So that 9 comes before 10.
    pub fn order(&self) -> (usize, String) {
        let is_number = self.id.bytes().all(|byte| byte.is_ascii_digit());
        (if is_number { self.id.len() } else { usize::MAX }, self.id.clone())
    }
}

/// For each of `typed`, the index of the one among `ids` that it means. Letter case, Brightspace's
/// `#` and the leading zeros that Excel drops matter only where they tell two apart.
pub fn match_ids(ids: &[&str], typed: &[&str]) -> Vec<Option<usize>> {
    let exact = unique_keys(ids, str::to_owned);
    let mut is_taken = vec![false; ids.len()];
    typed.iter().flat_map(|&text| *exact.get(text)?).for_each(|index| is_taken[index] = true);
    let loose = unique_keys(ids, loosely);
    let find = |&text: &&str| match exact.get(text) {
        Some(found) => *found,
        None => loose.get(&loosely(text)).copied()?.filter(|&index| !is_taken[index]),
    };
    typed.iter().map(find).collect()
}

/// `None` for a key that several have.
fn unique_keys(ids: &[&str], key: fn(&str) -> String) -> HashMap<String, Option<usize>> {
    let mut keys = HashMap::new();
    for (index, id) in ids.iter().enumerate() {
        keys.entry(key(id)).and_modify(|found| *found = None).or_insert(Some(index));
    }
    keys.remove("");
    keys
}

fn loosely(id: &str) -> String {
    let id = folded(id);
    id.strip_suffix(".0").unwrap_or(&id).trim_start_matches(['#', '0']).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_match_loosely_only_where_that_cannot_confuse_two_students() {
        let found = match_ids(&["007", "s1", "12"], &["7", "Ｓ1", "012", "12", ""]);
        assert_eq!(found, [Some(0), Some(1), None, Some(2), None]);
        assert_eq!(match_ids(&["01", "001"], &["1"]), [None]);
    }
}
