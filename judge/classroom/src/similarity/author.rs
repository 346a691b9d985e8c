//! Whether work from elsewhere is a student's own.

use crate::Origin;

/// A number below this is a place in a list, and no student's id.
const LEAST_ID: u32 = 100;

pub struct Author {
    pub ids: Vec<String>,
    /// It is empty if it is not known.
    pub name: String,
    pub origin: Origin,
}

impl Author {
    /// Some schools number each class from 1, so an id is not enough where the names differ.
    pub fn is(&self, other: &Self) -> bool {
        let mut shared_ids = self.ids.iter().filter(|id| other.has_the_id(id));
        if self.name.is_empty() || other.name.is_empty() {
            return shared_ids.any(|id| !id.parse().is_ok_and(|number: u32| number < LEAST_ID));
        }
        // Moodle gives a student a new number in each assignment.
        if self.origin == Origin::Moodle && other.origin == Origin::Moodle {
            return self.name == other.name;
        }
        shared_ids.next().is_some() && letters(&self.name) == letters(&other.name)
    }

    fn has_the_id(&self, id: &str) -> bool {
        self.ids.iter().any(|own| own.eq_ignore_ascii_case(id))
    }
}

/// One name is written as `Lee, Ann` by one course system, and as `annlee` by another.
fn letters(name: &str) -> Vec<char> {
    let letters = name.chars().filter(|letter| letter.is_alphabetic());
    let mut letters: Vec<char> = letters.flat_map(char::to_lowercase).collect();
    letters.sort_unstable();
    letters
}
