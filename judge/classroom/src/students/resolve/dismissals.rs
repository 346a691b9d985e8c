//! Finds whom each name under `not_a_copy_of` stands for.

use super::directory::Directory;
use crate::sheet::ids::as_listed;
use crate::students::student::Student;

/// A name that finds nobody is no error. It may be a path under `--compare`, and those come and go.
pub fn find(students: &mut [Student]) {
    let directory = Directory::of(students);
    for student in students {
        for name in student.ruling.not_a_copy_of() {
            let meant = match directory.find_id(name) {
                Some(index) => as_listed(&directory.person(index).id),
                None => name.to_owned(),
            };
            student.dismissed.insert(name.to_owned(), meant);
        }
    }
}
