//! The stored runs of one program. Skips and scores are not among them.

use std::collections::HashMap;
use std::time::Duration;

use npuzzle_core::diagnosis::Findings;
use npuzzle_core::hunt::Summary;
use npuzzle_core::method::Search;
use npuzzle_core::report::EarlierRuns;
use npuzzle_core::{
    Assessment, Case, CompileError, Digest, Evidence, Problem, Report, Verdict, ordered_results,
};
use npuzzle_runner::journal::Journal;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::append;
use crate::ClassError;

const BUILD: &str = "build";
const FINDINGS: &str = "findings";
const HUNT: &str = "hunt";
const SEARCH: &str = "search";

pub struct Runs(pub(super) Journal);

#[derive(Default)]
pub struct Stored {
    pub compile_error: Option<CompileError>,
    pub cases: EarlierRuns,
    pub findings: Option<Findings>,
    pub search: Option<Search>,
    pub hunt: Option<Summary>,
}

/// What a program is put through after its cases. Neither changes a score.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Extras {
    /// `None` leaves it to each part.
    pub method: Option<bool>,
    pub hunt: Option<Duration>,
}

impl Extras {
    pub fn examines_the_method(self, part: &Problem) -> bool {
        self.method.unwrap_or(part.demands_astar) && part.rules.answer.takes_a_search()
    }

    /// Only a program that passes the cases is hunted.
    pub fn hunt_for(self, report: &Report) -> Option<Duration> {
        self.hunt.filter(|_| report.verdict() == Verdict::Accepted)
    }
}

impl Stored {
    /// Or else how many cases may have to run.
    pub fn into_assessment(
        self,
        problem: &Problem,
        extras: Extras,
    ) -> Result<Assessment<'_>, usize> {
        let Problem { cases, limits, .. } = problem;
        if let Some(error) = self.compile_error {
            return Ok(Assessment::not_built(cases, error));
        }
        let results = ordered_results::settle(cases, limits.stop_after_timeouts, self.cases)?;
        let search =
            extras.examines_the_method(problem).then(|| self.search.ok_or(0_usize)).transpose()?;
        let findings = self.findings.ok_or(0_usize)?;
        let mut found = Assessment { search, ..Assessment::new(problem, results, findings) };
        if let Some(time) = extras.hunt_for(&found.report) {
            found.hunt = Some(self.hunt.filter(|hunt| hunt.covers(time)).ok_or(0_usize)?);
        }
        Ok(found)
    }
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
            hunt: value(&latest, HUNT),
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

    pub fn add_hunt(&self, hunt: &Summary) -> Result<(), ClassError> {
        append(&self.0, HUNT, hunt)
    }

    pub fn add_search(&self, search: &Search) -> Result<(), ClassError> {
        append(&self.0, SEARCH, search)
    }
}

/// By what the program is sent, so that a case may be renamed or moved to another group.
fn case_key(problem: &Problem, case: &Case) -> Digest {
    Digest::of(&problem.convention.lines(case.boards()))
}
