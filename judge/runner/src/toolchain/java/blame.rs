//! Whose fault it is that a program does not compile.

use std::sync::LazyLock;

use npuzzle_core::submission::{names, references};
use npuzzle_core::{Language, Submission};
use regex::Regex;

use super::CALLER;
use crate::RunnerError;

/// What an IDE or an older kit supplies, by the start of its packages' names.
const LIBRARIES: [(&str, &str); 6] = [
    ("javafx", "JavaFX"),
    ("edu.princeton", "algs4"),
    ("org.apache", "Apache Commons"),
    ("com.google", "Guava or Gson"),
    ("org.jetbrains", "JetBrains Annotations"),
    ("lombok", "Lombok"),
];

// Each of these matches a line of javac's complaint, and first captures the file that it names.
static SYNTAX_ERROR: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^(.+):[0-9]+: error: (?:.* expected|illegal|unclosed|reached end).*").unwrap()
});
static ERROR: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^(.+\.java):[0-9]+: error: .*").unwrap());
static ABSENT_PACKAGE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^(.+):[0-9]+: error: package (\S+) does not exist").unwrap());

/// Fails if javac's complaint is of a library that this machine lacks, or of the problem's own
/// code.
pub fn check_is_the_students(submission: &Submission, complaint: &str) -> Result<(), RunnerError> {
    if let Some(error) = error_of_the_problems(submission, complaint) {
        return Err(RunnerError::ProblemAtFault(error.into()));
    }
    for found in ABSENT_PACKAGE.captures_iter(complaint) {
        let (_, [file, package]) = found.extract();
        for (start, library) in LIBRARIES {
            if package.starts_with(start) {
                let file = file.into();
                return Err(RunnerError::MissingJavaLibrary { library, file });
            }
        }
    }
    Ok(())
}

/// The line of an error in the problem's own code that no student's file can have caused.
fn error_of_the_problems<'c>(submission: &Submission, complaint: &'c str) -> Option<&'c str> {
    let is_provided = |file: &str| submission.provided.iter().any(|name| name == file);
    for found in SYNTAX_ERROR.captures_iter(complaint) {
        let (error, [file]) = found.extract();
        if names::stem(file) == CALLER || is_provided(file) {
            return Some(error);
        }
    }
    for found in ERROR.captures_iter(complaint) {
        let (error, [file]) = found.extract();
        let misses_something = error.contains("cannot find") || error.contains("does not exist");
        if is_provided(file) && !misses_something && !needs_the_student(submission, file) {
            return Some(error);
        }
    }
    None
}

/// Whether the provided `file` names a type that is in one of the student's files.
fn needs_the_student(submission: &Submission, file: &str) -> bool {
    let Some(facts) = submission.facts(file) else {
        return false;
    };
    let named = references::from_the_root(Language::Java, file, file, &facts);
    let sources = submission.sources.keys();
    let mut own = sources.filter(|name| !submission.provided.contains(name));
    own.any(|own| named.iter().any(|name| own.ends_with(name)))
}
