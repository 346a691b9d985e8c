//! `judge validate`: everything that is wrong or weak in a problem, in one run.

mod cases;
mod convention;
mod examples;
mod finding;
mod search;
mod weights;

use std::path::{Path, PathBuf};

pub use examples::ExampleRunner;
pub use finding::{Finding, FindingKind, InEachLang, Severity, Strictness};
pub use search::problems_under;

use crate::{Error, problems};

/// All that was found in one problem.
pub struct Validation {
    pub path: PathBuf,
    pub findings: Vec<Finding>,
}

impl Validation {
    pub fn is_valid(&self) -> bool {
        self.findings
            .iter()
            .all(|finding| finding.severity != Severity::Error)
    }
}

pub fn validate(
    path: &Path,
    strictness: Strictness,
    runner: &ExampleRunner,
) -> Result<Validation, Error> {
    let sound = problems::open_what_is_sound(path);
    let mut findings = Vec::new();
    for error in sound.errors {
        findings.push(Finding {
            severity: Severity::Error,
            file: error.file.clone(),
            line: error.line,
            kind: FindingKind::Flaw(error),
        });
    }

    if let Some(problem) = &sound.problem
        && !problem.main_set.cases.is_empty()
    {
        let root = problem.path().unwrap_or(path);
        let mut found = cases::examine(problem);
        found.extend(weights::examine(problem));
        found.extend(convention::examine(problem));
        found.extend(examples::examine(problem, root, runner)?);
        for raw in found {
            findings.push(Finding {
                severity: raw.kind.severity(strictness),
                file: root.join(raw.file).display().to_string(),
                line: None,
                kind: raw.kind,
            });
        }
    }
    Ok(Validation {
        path: path.to_owned(),
        findings,
    })
}
