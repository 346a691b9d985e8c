//! The stored runs of one program. Skips and scores are not among them.

use std::collections::HashMap;
use std::time::Duration;

use npuzzle_core::Part;
use npuzzle_core::adapt::{Adaptation, Discovery};
use npuzzle_core::examine::diagnosis::Findings;
use npuzzle_core::examine::hunt::Summary;
use npuzzle_core::examine::method::Search;
use npuzzle_core::examine::stand_ins::StandInRuns;
use npuzzle_core::run::ordered_results;
use npuzzle_core::run::report::EarlierRuns;
use npuzzle_core::{Assessment, Case, CompileError, Digest, Evidence, Verdict};
use npuzzle_runner::journal::Journal;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::append;
use crate::ClassError;

const ADAPTED: &str = "adapted";
const BUILD: &str = "build";
const FINDINGS: &str = "findings";
const HUNT: &str = "hunt";
const SEARCH: &str = "search";
const STAND_INS: &str = "stand-ins";

pub struct Runs(pub(super) Journal);

#[derive(Default)]
pub struct Stored {
    pub compile_error: Option<CompileError>,
    pub cases: EarlierRuns,
    pub findings: Option<Findings>,
    pub discovery: Option<Discovery>,
    /// In the form that was found.
    pub adapted_cases: EarlierRuns,
    pub stand_ins: Option<StandInRuns>,
    pub search: Option<Search>,
    pub hunt: Option<Summary>,
}

/// What a program is put through after its cases.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Extras {
    #[serde(default)]
    pub adapts: bool,
    /// `None` leaves it to each part.
    pub method: Option<bool>,
    pub hunt: Option<Duration>,
}

impl Extras {
    pub fn examines_the_method(self, part: &Part) -> bool {
        self.method.unwrap_or(part.demands_astar) && part.terms.rules.answer.takes_a_search()
    }

    /// Only a program that passes the cases, in some form, is hunted.
    pub fn hunt_for(self, found: &Assessment) -> Option<Duration> {
        self.hunt
            .filter(|_| found.best_report().verdict() == Verdict::Accepted)
    }
}

impl Stored {
    /// Or else how many cases may have to run.
    pub fn into_assessment(self, part: &Part, extras: Extras) -> Result<Assessment<'_>, usize> {
        let cases = &part.cases;
        let limits = &part.terms.limits;
        if let Some(error) = self.compile_error {
            return Ok(Assessment::not_built(
                cases,
                error,
                self.findings.unwrap_or_default(),
            ));
        }
        let results = ordered_results::settle(cases, limits.stop_after_timeouts, self.cases)?;
        let search = extras
            .examines_the_method(part)
            .then(|| self.search.ok_or(0_usize))
            .transpose()?;
        let findings = self.findings.ok_or(0_usize)?;
        let mut found = Assessment {
            search,
            ..Assessment::new(&part.terms, results, findings)
        };
        if extras.adapts && found.is_worth_adapting() {
            let discovery = self.discovery.ok_or(0_usize)?;
            let adapted = discovery.form().map(|_| {
                ordered_results::settle(cases, limits.stop_after_timeouts, self.adapted_cases)
            });
            found.adapt(
                part,
                &discovery,
                adapted.transpose().or(Err(0_usize))?.unwrap_or_default(),
            );
        }
        if found.report.verdict() != Verdict::Accepted {
            let stored = self
                .stand_ins
                .filter(|stored| stored.suffice_for(&found.report, found.best_report()));
            found.stand_ins = stored.ok_or(0_usize)?;
        }
        if let Some(time) = extras.hunt_for(&found) {
            found.hunt = Some(self.hunt.filter(|hunt| hunt.covers(time)).ok_or(0_usize)?);
        }
        Ok(found)
    }
}

impl Runs {
    pub fn load(&self, part: &Part, extras: Extras) -> Stored {
        fn value<T: DeserializeOwned>(latest: &HashMap<String, String>, key: &str) -> Option<T> {
            serde_json::from_str(latest.get(key)?).ok()
        }
        let latest: HashMap<_, _> = self.0.entries().into_iter().collect();
        let runs = |form: Option<&Adaptation>| {
            let run = |(index, case)| Some((index, value(&latest, &case_key(part, case, form))?));
            part.cases.iter().enumerate().filter_map(run).collect()
        };
        let discovery: Option<Discovery> = value(&latest, ADAPTED).filter(|_| extras.adapts);
        let form = discovery.as_ref().and_then(Discovery::form);
        Stored {
            compile_error: value(&latest, BUILD),
            cases: runs(None),
            adapted_cases: form.map_or(EarlierRuns::new(), |_| runs(form)),
            findings: value(&latest, FINDINGS),
            stand_ins: value(&latest, &key(STAND_INS, form)),
            search: value(&latest, &key(SEARCH, form)),
            hunt: value(&latest, &key(HUNT, form)),
            discovery,
        }
    }

    pub fn add_build(&self, error: Option<&CompileError>) -> Result<(), ClassError> {
        append(&self.0, BUILD, &error)
    }

    pub fn add_case(
        &self,
        part: &Part,
        case: &Case,
        form: Option<&Adaptation>,
        run: &Evidence,
    ) -> Result<(), ClassError> {
        append(&self.0, &case_key(part, case, form), run)
    }

    pub fn add_discovery(&self, discovery: &Discovery) -> Result<(), ClassError> {
        append(&self.0, ADAPTED, discovery)
    }

    pub fn add_findings(&self, findings: &Findings) -> Result<(), ClassError> {
        append(&self.0, FINDINGS, findings)
    }

    pub fn add_hunt(&self, form: Option<&Adaptation>, hunt: &Summary) -> Result<(), ClassError> {
        append(&self.0, &key(HUNT, form), hunt)
    }

    pub fn add_stand_ins(
        &self,
        form: Option<&Adaptation>,
        runs: &StandInRuns,
    ) -> Result<(), ClassError> {
        append(&self.0, &key(STAND_INS, form), runs)
    }

    pub fn add_search(&self, form: Option<&Adaptation>, search: &Search) -> Result<(), ClassError> {
        append(&self.0, &key(SEARCH, form), search)
    }
}

/// By what the program is sent, so that a case may be renamed or moved to another group.
fn case_key(part: &Part, case: &Case, form: Option<&Adaptation>) -> String {
    key(
        &Digest::of(&part.terms.convention.lines(case.boards())).0,
        form,
    )
}

/// What a program did in one form says nothing of another.
fn key(name: &str, form: Option<&Adaptation>) -> String {
    form.map_or(name.into(), |form| Digest::of(&(name, form)).0)
}
