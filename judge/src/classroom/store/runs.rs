//! The stored runs of one program. Skips and scores are not among them.

use std::collections::HashMap;

use serde::de::DeserializeOwned;

use super::append;
use crate::classroom::ClassError;
use crate::diagnosis::Findings;
use crate::digest::Digest;
use crate::grading::{Evidence, Known};
use crate::journal::Journal;
use crate::method::Search;
use crate::problem::{Case, Problem};
use crate::toolchain::CompileError;

const BUILD: &str = "build";
const FINDINGS: &str = "findings";
const SEARCH: &str = "search";

pub struct Runs(pub(super) Journal);

#[derive(Default)]
pub struct Stored {
    pub compile_error: Option<CompileError>,
    pub cases: Known,
    pub findings: Option<Findings>,
    pub search: Option<Search>,
}

impl Runs {
    pub fn load(&self, problem: &Problem) -> Stored {
        fn value<T: DeserializeOwned>(latest: &HashMap<String, String>, key: &str) -> Option<T> {
            serde_json::from_str(latest.get(key)?).ok()
        }
        let latest: HashMap<_, _> = self.0.entries().into_iter().collect();
        let run = |(index, case)| Some((index, value(&latest, &case_key(problem, case).0)?));
        Stored {
            compile_error: value(&latest, BUILD),
            cases: problem.cases.iter().enumerate().filter_map(run).collect(),
            findings: value(&latest, FINDINGS),
            search: value(&latest, SEARCH),
        }
    }

    pub fn add_build(&self, error: Option<&CompileError>) -> Result<(), ClassError> {
        append(&self.0, BUILD, &error)
    }

    pub fn add_case(
        &self,
        problem: &Problem,
        case: &Case,
        run: &Evidence,
    ) -> Result<(), ClassError> {
        append(&self.0, &case_key(problem, case).0, run)
    }

    pub fn add_findings(&self, findings: &Findings) -> Result<(), ClassError> {
        append(&self.0, FINDINGS, findings)
    }

    pub fn add_search(&self, search: &Search) -> Result<(), ClassError> {
        append(&self.0, SEARCH, search)
    }
}

/// By what the program is sent, so that a case may be renamed or moved to another group.
fn case_key(problem: &Problem, case: &Case) -> Digest {
    Digest::of(&problem.input.case(case))
}
