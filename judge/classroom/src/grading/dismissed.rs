//! Which of a class's similar pairs a marker has dismissed.

use super::class::Class;
use crate::facts::similar::{Pair, Party};
use crate::sheet::ids::as_listed;

impl Class<'_> {
    /// Whether any student of either side names the other side under `not_a_copy_of`. The page's
    /// `class/dismissals.js` has the same rule.
    pub fn is_dismissed(&self, pair: &Pair) -> bool {
        let Some(similar) = &self.similar else {
            return false;
        };
        let [a, b] = similar.sides(pair);
        self.has_dismissed(a, b) || self.has_dismissed(b, a)
    }

    fn has_dismissed(&self, party: &Party, other: &Party) -> bool {
        let names = self.listed_names(other);
        party
            .students
            .iter()
            .flat_map(|&index| self.students[index].student.dismissed.values())
            .any(|name| names.contains(name))
    }

    /// The names that stand for a party under `not_a_copy_of`: its students' ids, or its path.
    pub fn listed_names(&self, party: &Party) -> Vec<String> {
        if party.students.is_empty() {
            return vec![as_listed(&party.name)];
        }
        party
            .students
            .iter()
            .map(|&index| as_listed(&self.students[index].student.id))
            .collect()
    }
}
