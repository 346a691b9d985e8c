//! Runs whatever the store does not know, storing each result as it comes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use npuzzle_core::Part;
use npuzzle_core::Terms;
use npuzzle_core::adapt::Adapter;
use npuzzle_core::assess::choice;
use npuzzle_core::base::progress::Watcher;
use npuzzle_core::examine::diagnosis::Findings;
use npuzzle_core::examine::hunt::{Hunter, Summary};
use npuzzle_core::examine::probes::Probes;
use npuzzle_core::run::ordered_results;
use npuzzle_core::run::report::EarlierRuns;
use npuzzle_core::{
    Assessment, Case, CaseResult, Digest, Evidence, Explain, Language, Problem, Verdict,
};
use npuzzle_runner::RunnerError;
use npuzzle_runner::sandbox::{Isolation, interrupt};
use npuzzle_runner::toolchain::{Program, RunOptions, Setting, Toolchain};
use npuzzle_runner::workers::{
    Batch, InForm, Job, Pool, Rebuilder, Sandboxed, {self},
};
use rayon::prelude::*;

use crate::ClassroomError;
use crate::folder::store::{Extras, Runs, Store, Stored};
use crate::grading::program::{Chosen, GradeResult};

pub struct Grader<'m, 'a> {
    pub problem: &'a Problem,
    pub store: &'m Store,
    pub setting: &'m Setting,
    pub watcher: &'m dyn Watcher,
    pub workers: usize,
    pub cold: bool,
    pub fresh: bool,
    /// For each part.
    pub probes: Vec<(Probes<'a>, Hunter<'a>, Adapter<'a>)>,
    pub extras: Extras,
}

/// The maps are by the digest of each program.
pub struct Marks<'a> {
    pub outcomes: BTreeMap<Digest, GradeResult<'a>>,
    /// Under which the store has its runs.
    pub run_keys: BTreeMap<Digest, Digest>,
    pub isolation: Isolation,
    pub cases_run: usize,
}

impl Marks<'_> {
    pub fn none(isolation: Isolation) -> Self {
        Self {
            outcomes: BTreeMap::new(),
            run_keys: BTreeMap::new(),
            isolation,
            cases_run: 0,
        }
    }
}

/// One distinct program.
struct Work<'m, 'a> {
    chosen: &'m Chosen,
    part: &'a Part,
    toolchain: &'m Toolchain,
    key: Digest,
    runs: Runs,
    cases_expected: usize,
    outcome: OnceLock<GradeResult<'a>>,
}

struct Pending<'m, 'a> {
    grader: &'m Grader<'m, 'a>,
    works: Vec<&'m Work<'m, 'a>>,
    cases_run: AtomicUsize,
    /// What no other student's program could get past either.
    fatal: OnceLock<ClassroomError>,
}

impl<'a> Grader<'_, 'a> {
    /// `programs` are distinct. Where one fails, the student's next is marked too.
    pub fn mark(&self, programs: &[&Chosen]) -> Result<Marks<'a>, ClassroomError> {
        let mut marks = self.mark_each(programs)?;
        let rounds = programs
            .iter()
            .map(|chosen| chosen.others.len())
            .max()
            .unwrap_or(0);
        for round in 0..rounds {
            let passes = |chosen: &Chosen| {
                marks
                    .outcomes
                    .get(&chosen.digest)
                    .is_some_and(|it| it.as_deref().is_ok_and(choice::is_settled_by))
            };
            let open = programs
                .iter()
                .filter(|first| !passes(first) && !first.others.iter().any(passes));
            let next = open.filter_map(|first| first.others.get(round));
            let next: BTreeMap<_, _> = next
                .filter(|it| !marks.outcomes.contains_key(&it.digest))
                .map(|it| (&it.digest, it))
                .collect();
            let more = self.mark_each(&Vec::from_iter(next.into_values()))?;
            // One that cannot be judged, for want of a module, say, is just not the one that is taken.
            marks.outcomes.extend(
                more.outcomes
                    .into_iter()
                    .filter(|(_, outcome)| outcome.is_ok()),
            );
            marks.run_keys.extend(more.run_keys);
            marks.cases_run += more.cases_run;
        }
        Ok(marks)
    }

    fn mark_each(&self, programs: &[&Chosen]) -> Result<Marks<'a>, ClassroomError> {
        let languages: BTreeSet<Language> = programs.iter().map(|chosen| chosen.language).collect();
        let find =
            |language| Toolchain::find(language, self.setting).map_err(|e| Arc::new(e.into()));
        let toolchains: BTreeMap<_, Result<_, Arc<ClassroomError>>> = languages
            .into_par_iter()
            .map(|language| (language, find(language)))
            .collect();

        let (mut runnable, mut marks) = (Vec::new(), Marks::none(self.setting.isolation));
        for &chosen in programs {
            match &toolchains[&chosen.language] {
                Ok(toolchain) => runnable.push((chosen, toolchain)),
                Err(error) => {
                    _ = marks
                        .outcomes
                        .insert(chosen.digest.clone(), Err(error.clone()))
                }
            }
        }
        // With the languages mixed, so that the pace so far foretells the rest.
        runnable.sort_by_key(|(chosen, _)| &chosen.digest);
        let works: Vec<Work> = runnable
            .into_par_iter()
            .map(|(chosen, toolchain)| self.work(chosen, toolchain))
            .collect();
        let unknown: Vec<_> = works
            .iter()
            .filter(|work| work.outcome.get().is_none())
            .collect();
        self.watcher
            .expect(unknown.iter().map(|work| work.cases_expected).sum());
        let pending = Pending {
            grader: self,
            works: unknown,
            cases_run: 0.into(),
            fatal: OnceLock::new(),
        };
        workers::run(&pending, self.workers)?;
        if let Some(error) = pending.fatal.into_inner() {
            return Err(error);
        }
        marks.cases_run = pending.cases_run.into_inner();
        for Work {
            chosen,
            key,
            outcome,
            ..
        } in works
        {
            marks.outcomes.insert(
                chosen.digest.clone(),
                outcome.into_inner().expect("every job ended"),
            );
            marks.run_keys.insert(chosen.digest.clone(), key);
        }
        Ok(marks)
    }

    fn work<'m>(&self, chosen: &'m Chosen, toolchain: &'m Toolchain) -> Work<'m, 'a> {
        let part = &self.problem.parts()[chosen.part];
        let key = workers::run_key(
            self.store.judge,
            &chosen.digest,
            part,
            &part.terms,
            toolchain,
            self.cold,
        );
        let runs = self.store.runs(&key);
        let (outcome, cases_expected) =
            match self.stored(&runs, part).into_assessment(part, self.extras) {
                Ok(found) => (Ok(Arc::new(found)).into(), 0),
                Err(cases) => (OnceLock::new(), cases),
            };
        Work {
            chosen,
            part,
            toolchain,
            key,
            runs,
            cases_expected,
            outcome,
        }
    }

    fn stored(&self, runs: &Runs, part: &Part) -> Stored {
        let stored = if self.fresh {
            Stored::default()
        } else {
            runs.load(part, self.extras)
        };
        Stored {
            hunt: stored.hunt.filter(Summary::has_run),
            ..stored
        }
    }

    fn options(&self) -> RunOptions {
        RunOptions {
            args: Vec::new(),
            unbuffered: false,
            cold: self.cold,
        }
    }

    /// With the further runs, unless they are stored.
    fn assess(
        &self,
        Work {
            runs,
            part,
            chosen,
            toolchain,
            ..
        }: &Work<'_, 'a>,
        program: &Arc<Program>,
        results: Vec<CaseResult<'a>>,
    ) -> Result<Assessment<'a>, ClassroomError> {
        let Stored {
            findings,
            discovery,
            adapted_cases,
            stand_ins,
            search,
            hunt,
            ..
        } = self.stored(runs, part);
        let (probes, hunter, adapter) = &self.probes[chosen.part];
        let (submission, options) = (
            &chosen.submission(self.store, self.problem)?,
            &self.options(),
        );
        let rebuilder = Rebuilder {
            part,
            submission,
            toolchain,
            options,
        };
        let findings = findings.map_or_else(|| rebuilder.examine(probes, program, &results), Ok)?;
        runs.add_findings(&findings)?;
        let (mut found, mut in_form, mut form) =
            (Assessment::new(&part.terms, results, findings), None, None);
        if self.extras.adapts && found.is_worth_adapting() {
            let discovery = discovery.map_or_else(|| adapter.search(submission, &rebuilder), Ok)?;
            runs.add_discovery(&discovery)?;
            in_form = rebuilder.in_form(&discovery)?;
            let stored = ordered_results::settle(
                &part.cases,
                part.terms.limits.stop_after_timeouts,
                adapted_cases,
            );
            let results = in_form
                .as_ref()
                .map(|it: &InForm| stored.or_else(|_| it.run(&part.cases, 1)));
            let results = results.transpose()?.unwrap_or_default();
            for (case, run) in results
                .iter()
                .filter_map(|result| Some((result.case, result.evidence()?)))
            {
                runs.add_case(part, case, discovery.form(), run)?;
            }
            found.adapt(part, &discovery, results);
            form = discovery.form().cloned();
        }
        if found.report.verdict() != Verdict::Accepted {
            found.stand_ins = match stand_ins
                .filter(|stored| stored.suffice_for(&found.report, found.best_report()))
            {
                Some(stored) => stored,
                None => rebuilder.stand_ins(probes, program, in_form.as_ref(), &found)?,
            };
            runs.add_stand_ins(form.as_ref(), &found.stand_ins)?;
        }
        let (problem, program) = in_form
            .as_ref()
            .map_or((&part.terms, program), |it| (&it.terms, &it.program));
        if self.extras.examines_the_method(part) {
            let search =
                search.map_or_else(|| probes.search(&mut Sandboxed::new(program), problem), Ok)?;
            runs.add_search(form.as_ref(), found.search.insert(search))?;
        }
        if let Some(time) = self.extras.hunt_for(&found) {
            let stored = hunt.filter(|hunt| hunt.covers(time));
            let hunt = stored.map_or_else(|| Self::hunt(hunter, problem, program, time), Ok)?;
            runs.add_hunt(form.as_ref(), found.hunt.insert(hunt))?;
        }
        Ok(found)
    }

    /// On one worker. It fails only if it is interrupted, since a hunt must never cost a score.
    fn hunt(
        hunter: &Hunter,
        terms: &Terms,
        program: &Arc<Program>,
        time: Duration,
    ) -> Result<Summary, ClassroomError> {
        hunter
            .hunt(&Pool::new(program, 1), terms, time)
            .or_else(|_| {
                interrupt::wait_in_case_it_follows()?;
                Ok(Summary::not_run(time))
            })
    }
}

impl<'a> Pending<'_, 'a> {
    /// `None` if that ends it.
    fn build(&self, work: &Work<'_, 'a>) -> Result<Option<Job<'a>>, ClassroomError> {
        let Grader { problem, store, .. } = *self.grader;
        interrupt::check()?;
        let submission = work.chosen.submission(store, problem)?;
        let built = work
            .toolchain
            .build(&submission, &work.part.terms, &self.grader.options())?;
        let cases = &work.part.cases;
        let error = match built {
            Ok(program) => {
                work.runs.add_build(None)?;
                return Ok(Some(Job::new(&work.part.terms, &program.into(), cases)));
            }
            Err(error) => error.shortened(),
        };
        let findings = Findings::of_a_failed_build(&submission, &error);
        work.runs.add_findings(&findings)?;
        work.runs.add_build(Some(&error))?;
        self.end(work, Ok(Assessment::not_built(cases, error, findings)));
        Ok(None)
    }

    fn end(&self, work: &Work<'_, 'a>, result: Result<Assessment<'a>, ClassroomError>) {
        match result {
            Err(error) if error.is_interrupt() || matches!(error, ClassroomError::Class(_)) => {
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

    fn start(&self, number: usize) -> Option<(Job<'a>, EarlierRuns)> {
        let work = self.fatal.get().is_none().then(|| self.works[number])?;
        let job = self.build(work).unwrap_or_else(|error| {
            self.end(work, Err(error));
            None
        });
        if job.is_none() {
            self.grader.watcher.advance(work.cases_expected);
        }
        Some((job?, self.grader.stored(&work.runs, work.part).cases))
    }

    fn is_cancelled(&self) -> bool {
        self.fatal.get().is_some()
    }

    fn ran(&self, number: usize, case: &Case, evidence: &Evidence) {
        self.cases_run.fetch_add(1, Ordering::Relaxed);
        if let Err(error) =
            self.works[number]
                .runs
                .add_case(self.works[number].part, case, None, evidence)
        {
            let _ = self.fatal.set(error.into());
        }
    }

    fn settled(&self, _: &CaseResult<'a>) {
        self.grader.watcher.advance(1);
    }

    fn finish(
        &self,
        number: usize,
        job: &Job<'a>,
        results: Result<Vec<CaseResult<'a>>, RunnerError>,
    ) {
        let work = self.works[number];
        let found = results
            .map_err(Into::into)
            .and_then(|results| self.grader.assess(work, &job.program, results));
        self.end(work, found);
    }
}
