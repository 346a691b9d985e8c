//! Whose fault it is that a program does not compile.

use std::sync::LazyLock;

use npuzzle_core::submission::{names, references};
use npuzzle_core::{CompileError, Language, Submission};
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

static SYNTAX_ERROR: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^(.+):[0-9]+: error: (?:.* expected|illegal|unclosed|reached end).*").unwrap()
});
static ERROR: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^(.+\.java):[0-9]+: error: .*").unwrap());
static ABSENT_PACKAGE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^(.+):[0-9]+: error: package (\S+) does not exist").unwrap());

/// A library that this machine lacks is no fault of the program, and nor is the problem's own code.
pub fn check_is_the_students(
    submission: &Submission,
    error: &CompileError,
) -> Result<(), RunnerError> {
    let (Language::Java, CompileError::Refused(output)) = (submission.language, error) else {
        return Ok(());
    };
    let is_the_problems = |file: &str| {
        names::stem(file) == CALLER || submission.provided.iter().any(|name| name == file)
    };
    if let Some(found) = SYNTAX_ERROR
        .captures_iter(output)
        .find(|found| is_the_problems(&found[1]))
    {
        return Err(RunnerError::ProblemAtFault(found[0].into()));
    }
    let needs_the_student = |file: &str| {
        let mut named =
            references::guesses(Language::Java, file, file, &submission.sources[file]).into_iter();
        named.any(|name| {
            submission
                .sources
                .keys()
                .any(|own| own.ends_with(&name) && !submission.provided.contains(own))
        })
    };
    let is_of_its_own = |found: &regex::Captures| {
        let is_provided = submission.provided.iter().any(|name| *name == found[1]);
        is_provided
            && !found[0].contains("cannot find")
            && !found[0].contains("does not exist")
            && !needs_the_student(&found[1])
    };
    if let Some(found) = ERROR.captures_iter(output).find(is_of_its_own) {
        return Err(RunnerError::ProblemAtFault(found[0].into()));
    }
    let missing = ABSENT_PACKAGE.captures_iter(output).find_map(|found| {
        let (_, [file, package]) = found.extract();
        let &(_, library) = LIBRARIES
            .iter()
            .find(|(start, _)| package.starts_with(start))?;
        Some(RunnerError::MissingJavaLibrary {
            library,
            file: file.into(),
        })
    });
    missing.map_or(Ok(()), Err)
}
