//! A download and a gradebook on which to rehearse grading, made of a problem's own examples.

use std::collections::BTreeMap;

use npuzzle_core::{Lang, Problem};

use crate::Error;
use crate::authoring::{AuthoringError, AuthoringFlaw, Package};

pub const DOWNLOAD: &str = "download";
pub const GRADEBOOK: &str = "gradebook.csv";

const FIRST_ID: usize = 2026001;
/// Two more students follow the examples, and the catalogues have ten letters to name them by.
const MOST_EXAMPLES: usize = 8;
/// A student hands in this long before the deadline, or this long after it.
const HOURS_FROM_THE_DEADLINE: i64 = 9;

#[derive(Default)]
struct SampleStudent {
    /// Each file has its path and its contents.
    files: Vec<(String, Vec<u8>)>,
    is_late: bool,
}

pub fn package(lang: Lang, problem: &Problem) -> Result<Package, Error> {
    let students = students(lang, problem)?;
    let letters = tr!(lang, sample_class_letters);

    let mut package = Package::default();
    // Excel needs the byte order mark to know UTF-8.
    let mut gradebook = format!("\u{feff}{}\n", tr!(lang, sample_class_header));
    for (number, (student, letter)) in students.into_iter().zip(letters.chars()).enumerate() {
        let id = (FIRST_ID + number).to_string();
        let name = tr!(lang, sample_class_name, letter);
        let time = student.time_of_hand_in(problem);
        gradebook += &tr!(lang, sample_class_row, id, name, time);
        gradebook += "\n";

        let folder = tr!(lang, sample_class_folder, id, name);
        for (file, bytes) in student.files {
            package.add(format!("{DOWNLOAD}/{folder}/{file}"), bytes);
        }
    }
    package.add(GRADEBOOK, gradebook);
    Ok(package)
}

/// There is a student for each example, and the last of those is late. Then comes one whose zip is
/// damaged, and one who sent nothing.
fn students(lang: Lang, problem: &Problem) -> Result<Vec<SampleStudent>, Error> {
    let mut students = one_for_each_example(problem)?;
    students.truncate(MOST_EXAMPLES);
    let Some(last) = students.last_mut() else {
        return Err(AuthoringError::new(&problem.name, AuthoringFlaw::NoExamples).into());
    };
    last.is_late = true;
    for student in &mut students {
        let report = tr!(lang, sample_class_report).into_bytes();
        student.files.push(("report.txt".into(), report));
    }

    students.push(SampleStudent {
        files: vec![("homework.zip".into(), b"PK\x03\x04 cut short".into())],
        is_late: false,
    });
    students.push(SampleStudent::default());
    Ok(students)
}

/// An example is a file or a folder under `submissions/VERDICT/`.
fn one_for_each_example(problem: &Problem) -> Result<Vec<SampleStudent>, Error> {
    let mut by_example: BTreeMap<String, SampleStudent> = BTreeMap::new();
    for (path, bytes) in problem.files("submissions").map_err(|error| vec![error])? {
        if let Some(within) = path.strip_prefix("submissions/")
            && let Some((verdict, file)) = within.split_once('/')
            && !file.ends_with(".md")
        {
            let example = file.split('/').next().unwrap_or(file);
            let student = by_example
                .entry(format!("{verdict}/{example}"))
                .or_default();
            student.files.push((file.into(), bytes));
        }
    }
    Ok(by_example.into_values().collect())
}

impl SampleStudent {
    /// It is empty if the problem has no deadline, or the student sent nothing.
    fn time_of_hand_in(&self, problem: &Problem) -> String {
        let Some(due) = problem.marking.due else {
            return String::new();
        };
        if self.files.is_empty() {
            String::new()
        } else if self.is_late {
            due.hours_later(HOURS_FROM_THE_DEADLINE).to_string()
        } else {
            due.hours_later(-HOURS_FROM_THE_DEADLINE).to_string()
        }
    }
}
