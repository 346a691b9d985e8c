//! When each student's work came, where only a worksheet tells. A time belongs to the work that it was
//! given with: it outlasts a run without the worksheet, and does not pass to other work.

use std::collections::HashMap;

use crate::gradebook::Gradebook;
use crate::previous::Previous;
use crate::student::Timing;
use crate::{Origin, Student};

/// Each by id.
pub struct Timings {
    in_the_sheet: HashMap<String, Timing>,
    earlier: HashMap<String, Timing>,
}

impl Timings {
    pub fn new(
        students: &[&Student],
        sheet: Option<&Gradebook>,
        previous: Option<&Previous>,
    ) -> Self {
        let earlier = previous.iter().flat_map(|previous| &previous.students);
        Self {
            in_the_sheet: sheet.map(|sheet| sheet.timings(students)).unwrap_or_default(),
            earlier: earlier.map(|mark| (mark.id.clone(), mark.timing())).collect(),
        }
    }

    pub fn of(&self, student: &Student) -> Timing {
        let needs_one = [Origin::Moodle, Origin::Sakai].contains(&student.origin)
            && student.submitted_at.is_none();
        let found = self.in_the_sheet.get(&student.id).or(self.earlier.get(&student.id));
        found.filter(|_| needs_one).copied().unwrap_or(student.timing())
    }

    pub fn note_new_work(&mut self, id: &str) {
        self.earlier.remove(id);
    }

    /// For one who is not in this download. Gives whether the sheet has a time for other work of theirs.
    pub fn note_old_work(&mut self, id: &str) -> bool {
        let time = |all: &HashMap<String, Timing>| all.get(id)?.submitted_at;
        let times = time(&self.earlier).zip(time(&self.in_the_sheet));
        times.is_some_and(|(old, new)| old != new) && self.in_the_sheet.remove(id).is_some()
    }
}
