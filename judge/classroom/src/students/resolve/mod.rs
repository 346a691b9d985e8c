//! Who is who. From the record alone come the students, each with their hand-ins and their ruling.

mod directory;
mod dismissals;
mod doubts;
mod matcher;
mod name_index;
mod rulings;
mod senders;
mod teams;
mod worksheets;

use npuzzle_core::problem::Marking;

pub use directory::{Directory, RowSubject};
pub use matcher::{Matcher, Placing};
pub use worksheets::OutOfStep;

use crate::facts::decision::Decided;
use crate::folder::record::Record;
use crate::sheet::ids;
use crate::students::student::Student;

pub struct Resolved {
    /// The students, in the order of their ids.
    pub students: Vec<Student>,
    /// Decisions that still stand, about people who are no longer in the class.
    pub strays: Vec<Decided>,
    pub out_of_step: OutOfStep,
}

/// Everyone of whom a sheet may speak: each sender, and each row of the roster.
pub fn people(record: &Record) -> Vec<Student> {
    senders::gather(record.hand_ins(), record.roster())
}

/// The class: everyone who has sent work, or about whom something has been decided.
pub fn students(record: &Record, rules: &Marking) -> Resolved {
    let mut students = people(record);
    let strays = rulings::assign(&mut students, record.decisions(), &rules.items);
    let out_of_step = worksheets::add_times(&mut students, &record.rosters());
    teams::join(&mut students);
    dismissals::find(&mut students);
    rulings::dispute_unknown_lines(&mut students, rules);

    students.retain(|student| {
        student.has_sent_work() || !student.ruling.is_empty() || rulings::is_added(student)
    });
    students.sort_by_cached_key(|student| ids::order(&student.id));
    Resolved {
        students,
        strays,
        out_of_step,
    }
}
