//! Runs whatever the store does not know, storing each result as it comes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::program::Chosen;
use super::store::{Runs, Store, Stored};
use crate::diagnosis::Examiner;
use crate::digest::Digest;
use crate::error::Error;
use crate::grading::{self, Batch, CaseResult, Evidence, Job, Known, Report, Watcher};
use crate::language::Language;
use crate::problem::{Case, Problem};
use crate::runner::{RunnerError, interrupt};
use crate::toolchain::{Program, RunOptions, Setting, Toolchain};

/// Shared by the students who sent the same files.
pub type Outcome<'a> = Result<Arc<Report<'a>>, Arc<Error>>;

pub struct Marker<'m, 'a> {
    pub problem: &'a Problem,
    pub store: &'m Store,
    pub setting: &'m Setting,
    pub watcher: &'m dyn Watcher,
    pub workers: usize,
    pub cold: bool,
    pub fresh: bool,
    pub examiner: Examiner<'a>,
    pub examines_the_method: bool,
    pub cases_run: AtomicUsize,
}

/// One distinct program.
struct Work<'m, 'a> {
    chosen: &'m Chosen,
    toolchain: &'m Toolchain,
    runs: Runs,
    cases_expected: usize,
    outcome: OnceLock<Outcome<'a>>,
}

struct Pending<'m, 'a> {
    marker: &'m Marker<'m, 'a>,
    works: Vec<&'m Work<'m, 'a>>,
    /// What no other student's program could get past either.
    fatal: OnceLock<Error>,
}

impl<'a> Marker<'_, 'a> {
    /// By the digest of each program.
    pub fn mark(&self, programs: &[&Chosen]) -> Result<BTreeMap<Digest, Outcome<'a>>, Error> {
        let languages: BTreeSet<Language> = programs.iter().map(|chosen| chosen.language).collect();
        let find =
            |language| Toolchain::find(language, self.setting).map_err(|e| Arc::new(e.into()));
        let toolchains: BTreeMap<_, Result<_, Arc<Error>>> =
            languages.into_par_iter().map(|language| (language, find(language))).collect();

        let (mut distinct, mut outcomes) = (BTreeMap::new(), BTreeMap::new());
        for &chosen in programs {
            match &toolchains[&chosen.language] {
                Ok(toolchain) => _ = distinct.insert(&chosen.digest, (chosen, toolchain)),
                Err(error) => _ = outcomes.insert(chosen.digest.clone(), Err(error.clone())),
            }
        }
        let works: Vec<Work> =
            distinct.into_par_iter().map(|(_, (c, t))| self.work(c, t)).collect();
        let unknown: Vec<_> = works.iter().filter(|work| work.outcome.get().is_none()).collect();
        self.watcher.expect(unknown.iter().map(|work| work.cases_expected).sum());
        let pending = Pending { marker: self, works: unknown, fatal: OnceLock::new() };
        grading::run(&pending, self.workers)?;
        if let Some(error) = pending.fatal.into_inner() {
            return Err(error);
        }
        for Work { chosen, outcome, .. } in works {
            outcomes.insert(chosen.digest.clone(), outcome.into_inner().expect("every job ended"));
        }
        Ok(outcomes)
    }

    fn work<'m>(&self, chosen: &'m Chosen, toolchain: &'m Toolchain) -> Work<'m, 'a> {
        let runs =
            self.store.runs(&grading::run_key(&chosen.digest, self.problem, toolchain, self.cold));
        let (outcome, cases_expected) = match self.report_from(self.stored(&runs)) {
            Ok(report) => (Ok(Arc::new(report)).into(), 0),
            Err(cases) => (OnceLock::new(), cases),
        };
        Work { chosen, toolchain, runs, cases_expected, outcome }
    }

    fn stored(&self, runs: &Runs) -> Stored {
        if self.fresh { Stored::default() } else { runs.load(self.problem) }
    }

    /// Or else how many cases may have to run.
    fn report_from(&self, stored: Stored) -> Result<Report<'a>, usize> {
        let Problem { cases, limits, .. } = self.problem;
        if let Some(error) = stored.compile_error {
            return Ok(Report::not_built(cases, error));
        }
        let results = grading::settle(cases, limits.stop_after_timeouts, stored.cases)?;
        let search = self.examines_the_method.then(|| stored.search.ok_or(0_usize)).transpose()?;
        Ok(Report::new(self.problem, results, stored.findings.ok_or(0_usize)?, search))
    }

    /// With the further runs, unless they are stored.
    fn report(
        &self,
        runs: &Runs,
        program: &Program,
        results: Vec<CaseResult<'a>>,
    ) -> Result<Report<'a>, Error> {
        let Stored { findings, search, .. } = self.stored(runs);
        let findings = findings.map_or_else(|| self.examiner.examine(program, &results), Ok)?;
        runs.add_findings(&findings)?;
        let search = self
            .examines_the_method
            .then(|| search.map_or_else(|| self.examiner.search(program), Ok));
        let search = search.transpose()?;
        search.iter().try_for_each(|search| runs.add_search(search))?;
        Ok(Report::new(self.problem, results, findings, search))
    }
}

impl<'a> Pending<'_, 'a> {
    /// `None` if that ends it.
    fn build(&self, work: &Work<'_, 'a>) -> Result<Option<Job<'a>>, Error> {
        let Marker { problem, store, cold, .. } = *self.marker;
        if interrupt::requested() {
            return Err(RunnerError::Interrupted.into());
        }
        let options = RunOptions { args: Vec::new(), unbuffered: false, cold };
        let built =
            work.toolchain.build(&work.chosen.submission(store, problem)?, problem, &options)?;
        let built = built.map_err(|error| error.shortened());
        work.runs.add_build(built.as_ref().err())?;
        let cases = &problem.cases;
        Ok(match built {
            Ok(program) => Some(Job {
                problem,
                limits: program.limits,
                program: program.into(),
                cases,
                keep_prints: false,
            }),
            Err(error) => {
                self.end(work, Ok(Report::not_built(cases, error)));
                None
            }
        })
    }

    fn end(&self, work: &Work<'_, 'a>, result: Result<Report<'a>, Error>) {
        match result {
            Err(error @ (Error::Class(_) | Error::Runner(RunnerError::Interrupted))) => {
                let _ = self.fatal.set(error);
            }
            result => _ = work.outcome.set(result.map(Arc::new).map_err(Arc::new)),
        }
    }
}

impl<'a> Batch<'a> for Pending<'_, 'a> {
    fn count(&self) -> usize {
        self.works.len()
    }

    fn start(&self, number: usize) -> Option<(Job<'a>, Known)> {
        let work = self.fatal.get().is_none().then(|| self.works[number])?;
        let job = self.build(work).unwrap_or_else(|error| {
            self.end(work, Err(error));
            None
        });
        if job.is_none() {
            self.marker.watcher.advance(work.cases_expected);
        }
        Some((job?, self.marker.stored(&work.runs).cases))
    }

    fn ran(&self, number: usize, case: &Case, evidence: &Evidence) -> Result<(), Error> {
        self.marker.cases_run.fetch_add(1, Ordering::Relaxed);
        Ok(self.works[number].runs.add_case(self.marker.problem, case, evidence)?)
    }

    fn settled(&self, _: &CaseResult<'a>) {
        self.marker.watcher.advance(1);
    }

    fn finish(&self, number: usize, job: &Job<'a>, results: Result<Vec<CaseResult<'a>>, Error>) {
        let work = self.works[number];
        let report =
            results.and_then(|results| self.marker.report(&work.runs, &job.program, results));
        self.end(work, report);
    }
}
