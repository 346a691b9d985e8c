//! A student as a download shows them.

use std::collections::{BTreeMap, HashMap};

use npuzzle_core::submission::{archive, is_source};
use npuzzle_core::{Digest, Moment, Obstacle};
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
    /// Higher for a later upload to a course system.
    pub upload: u64,
    /// Whether several people seem to have sent work under this id. `None` as the first release stored it.
    #[serde(default)]
    pub is_shared: Option<bool>,
    /// The section's folder that their work lay in, if any.
    #[serde(default)]
    pub section: String,
    #[serde(default)]
    pub submitted_at: Option<Moment>,
    /// Other ids that the download gives them, by which a sheet may know them.
    #[serde(default)]
    pub aliases: Vec<String>,
    /// What they share with the others who were given the same work. Empty if it is theirs alone.
    #[serde(default)]
    pub team: String,
    /// The folder of the download that held what they sent.
    #[serde(default)]
    pub folder: String,
}

/// What a download or a worksheet says of when work was handed in.
#[derive(Clone, Copy, Default)]
pub struct Timing {
    pub submitted_at: Option<Moment>,
    pub late: bool,
    /// They have a deadline of their own.
    pub extension: bool,
}

/// The course system that a student's work came from. `Plain` is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Blackboard,
    Brightspace,
    Canvas,
    GitHub,
    Gradescope,
    Ilias,
    Moodle,
    Sakai,
    #[default]
    Plain,
}

/// A student whose files are in the store, or could not be read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredStudent {
    pub student: Student,
    pub files: Result<Digest, Obstacle>,
    /// Their reports and pictures, by name.
    #[serde(default)]
    pub documents: BTreeMap<String, Digest>,
    /// Of all that they sent. It is taken only while an override stands in for their work.
    #[serde(default)]
    pub fingerprint: Option<Digest>,
    /// The override, by its digest, that was in force when they last sent new work.
    #[serde(default)]
    pub resubmitted_after: Option<Digest>,
}

impl StoredStudent {
    pub fn new(student: Student, files: Result<Digest, Obstacle>) -> Self {
        let documents = BTreeMap::new();
        Self { student, files, documents, fingerprint: None, resubmitted_after: None }
    }
}

impl Student {
    pub fn timing(&self) -> Timing {
        Timing { submitted_at: self.submitted_at, late: self.late, extension: false }
    }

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

/// As [`match_ids`], by their ids or, where that finds more of them, by an alias.
pub fn match_students(students: &[&Student], typed: &[&str]) -> Vec<Option<usize>> {
    let kinds = students.iter().map(|student| student.aliases.len()).max().unwrap_or(0);
    let by_kind = |kind: usize| {
        let key = |student: &&'_ Student| match kind.checked_sub(1) {
            None => student.id.clone(),
            Some(alias) => student.aliases.get(alias).cloned().unwrap_or_default(),
        };
        let keys: Vec<_> = students.iter().map(key).collect();
        match_ids(&Vec::from_iter(keys.iter().map(String::as_str)), typed)
    };
    let best = (0..=kinds).rev().map(by_kind).max_by_key(|found| found.iter().flatten().count());
    best.unwrap_or_default()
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
