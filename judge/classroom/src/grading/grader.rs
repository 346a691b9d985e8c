//! Assesses the programs of a class side by side, with the store as their memo.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use npuzzle_core::assess::choice::{Shortlist, choose};
use npuzzle_core::assess::{Assessor, Observer};
use npuzzle_core::base::progress::Listener;
use npuzzle_core::run::host::Host;
use npuzzle_core::{Assessment, CaseResult, CompileError, Digest, Explain, Language, Problem};
use npuzzle_runner::RunnerError;
use npuzzle_runner::sandbox::Isolation;
use npuzzle_runner::workers::{Machine, Pool};
use rayon::prelude::*;

use super::extras::Extras;
use super::program::StoredProgram;
use crate::ClassroomError;
use crate::folder::store::{Runs, Store};

/// What grading a class needs of a host, beyond what one check does.
pub trait ClassHost: Host<Error = RunnerError> {
    /// A digest of everything about the host that can change what a program in `language` does.
    fn fingerprint(&self, language: Language) -> Result<Digest, RunnerError>;
    fn isolation(&self) -> Isolation;
    fn pool(&self) -> &Pool;
}

impl ClassHost for Machine {
    fn fingerprint(&self, language: Language) -> Result<Digest, RunnerError> {
        Machine::fingerprint(self, language)
    }

    fn isolation(&self) -> Isolation {
        self.setting.isolation
    }

    fn pool(&self) -> &Pool {
        &self.pool
    }
}

/// Whether the runs in the store are used.
#[derive(Clone, Copy, PartialEq)]
pub enum StoredRuns {
    Used,
    /// Everything is run again, as `--fresh` asks.
    Ignored,
    /// They are used, and no new one is stored.
    OnlyRead,
}

pub struct Grader<'g, 'a, H> {
    host: &'g H,
    store: &'g Store,
    listener: &'g dyn Listener,
    pub(crate) extras: Extras,
    stored_runs: StoredRuns,
    assessors: Vec<Assessor<'a>>,
}

/// A program's assessment, or why it could not be judged. The students who sent it share it.
pub type Outcome<'a> = Result<Arc<Assessment<'a>>, Arc<ClassroomError>>;

/// What has come of the programs of a class. The maps are by the digest of each program.
pub struct Outcomes<'a> {
    pub by_program: BTreeMap<Digest, Outcome<'a>>,
    /// The store has each program's runs under one of these.
    pub run_keys: BTreeMap<Digest, Digest>,
    pub isolation: Isolation,
    pub cases_run: usize,
}

impl<'a> Outcomes<'a> {
    pub fn none(isolation: Isolation) -> Self {
        Self {
            by_program: BTreeMap::new(),
            run_keys: BTreeMap::new(),
            isolation,
            cases_run: 0,
        }
    }

    /// It is `None` if the program has not been run, or could not be judged.
    pub fn assessment_of(&self, program: &StoredProgram) -> Option<Arc<Assessment<'a>>> {
        self.by_program.get(&program.digest)?.clone().ok()
    }
}

/// One distinct program on its way to an outcome.
struct Task<'t, 'a> {
    program: &'t StoredProgram<'a>,
    run_key: Digest,
    cases_expected: usize,
    outcome: OnceLock<Outcome<'a>>,
}

/// Moves the progress bar for one task, and counts the cases that it runs.
struct TaskProgress<'p> {
    listener: &'p dyn Listener,
    cases_run: &'p AtomicUsize,
    cases_settled: AtomicUsize,
}

impl<'g, 'a, H: ClassHost> Grader<'g, 'a, H> {
    pub fn new(
        problem: &'a Problem,
        host: &'g H,
        store: &'g Store,
        listener: &'g dyn Listener,
        extras: Extras,
        stored_runs: StoredRuns,
    ) -> Self {
        let assessors = problem.parts().iter().map(Assessor::new).collect();
        Self {
            host,
            store,
            listener,
            extras,
            stored_runs,
            assessors,
        }
    }

    pub fn no_outcomes_yet(&self) -> Outcomes<'a> {
        Outcomes::none(self.host.isolation())
    }

    /// Adds to `outcomes` all that the choice among each of `shortlists` asks for. It goes in
    /// rounds: every first candidate, then the second of those whose first has failed, and so on.
    pub fn assess(
        &self,
        shortlists: &[&Shortlist<StoredProgram<'a>>],
        outcomes: &mut Outcomes<'a>,
    ) -> Result<(), ClassroomError> {
        loop {
            // In the order of the digests the languages are mixed, so the pace so far foretells the
            // rest.
            let mut round = BTreeMap::new();
            for shortlist in shortlists {
                if let Some(program) = next_to_run(shortlist, outcomes) {
                    round.insert(&program.digest, program);
                }
            }
            if round.is_empty() {
                break;
            }
            self.assess_each(round.into_values().collect(), outcomes)?;
        }
        // A later candidate that cannot be judged, for want of a module, say, is just not the one
        // that is taken. It is no failure of the grading.
        let firsts: BTreeSet<&Digest> = shortlists
            .iter()
            .map(|shortlist| &shortlist.first().digest)
            .collect();
        outcomes
            .by_program
            .retain(|digest, outcome| outcome.is_ok() || firsts.contains(digest));
        Ok(())
    }

    fn assess_each(
        &self,
        programs: Vec<&StoredProgram<'a>>,
        outcomes: &mut Outcomes<'a>,
    ) -> Result<(), ClassroomError> {
        let fingerprints = self.fingerprints(&programs);
        let mut runnable = Vec::new();
        for program in programs {
            match &fingerprints[&program.language] {
                Ok(fingerprint) => runnable.push((program, fingerprint)),
                Err(error) => {
                    outcomes
                        .by_program
                        .insert(program.digest.clone(), Err(error.clone()));
                }
            }
        }
        let tasks: Vec<Task> = runnable
            .into_par_iter()
            .map(|(program, fingerprint)| self.task(program, fingerprint))
            .collect();
        outcomes.cases_run += self.run_those_not_stored(&tasks)?;

        for task in tasks {
            let digest = &task.program.digest;
            let outcome = task.outcome.into_inner().expect("every task has ended");
            outcomes.by_program.insert(digest.clone(), outcome);
            outcomes.run_keys.insert(digest.clone(), task.run_key);
        }
        Ok(())
    }

    /// Looks for the toolchain of each language once.
    fn fingerprints(
        &self,
        programs: &[&StoredProgram],
    ) -> BTreeMap<Language, Result<Digest, Arc<ClassroomError>>> {
        let languages: BTreeSet<Language> =
            programs.iter().map(|program| program.language).collect();
        let find = |language| {
            let fingerprint = self.host.fingerprint(language);
            (
                language,
                fingerprint.map_err(|error| Arc::new(error.into())),
            )
        };
        languages.into_par_iter().map(find).collect()
    }

    /// The task has its outcome already if the store has all that it takes.
    fn task<'t>(&self, program: &'t StoredProgram<'a>, host_fingerprint: &Digest) -> Task<'t, 'a> {
        let part = program.part;
        let context = (self.store.judge, host_fingerprint, &program.digest);
        let run_key = part.run_key(&part.terms, program.language, &context);
        let runs = self.open_runs(&run_key);
        let assessor = self.assessor_of(program);
        let mut task = Task {
            program,
            run_key,
            cases_expected: 0,
            outcome: OnceLock::new(),
        };
        match assessor.recall(self.extras.options(), &runs) {
            // A hunt that the judge could not run is worth another try.
            Some(stored) if stored.hunt.as_ref().is_none_or(|hunt| hunt.has_run()) => {
                task.outcome = OnceLock::from(Ok(Arc::new(stored)));
            }
            _ => task.cases_expected = assessor.cases_to_run(&runs),
        }
        task
    }

    /// Gives the number of cases that were run.
    fn run_those_not_stored(&self, tasks: &[Task<'_, 'a>]) -> Result<usize, ClassroomError> {
        let pending: Vec<&Task> = tasks
            .iter()
            .filter(|task| task.outcome.get().is_none())
            .collect();
        self.listener
            .expect(pending.iter().map(|task| task.cases_expected).sum());
        let cases_run = AtomicUsize::new(0);
        let fatal = OnceLock::new();
        self.host.pool().for_each(&pending, |task| {
            if fatal.get().is_some() {
                return;
            }
            match self.run(task, &cases_run) {
                Err(error) if stops_the_class(&error) => {
                    fatal.get_or_init(|| error);
                }
                result => {
                    task.outcome
                        .get_or_init(|| result.map(Arc::new).map_err(Arc::new));
                }
            }
        });
        match fatal.into_inner() {
            Some(error) => Err(error),
            None => Ok(cases_run.into_inner()),
        }
    }

    fn run(
        &self,
        task: &Task<'_, 'a>,
        cases_run: &AtomicUsize,
    ) -> Result<Assessment<'a>, ClassroomError> {
        let part = task.program.part;
        let submission = task.program.submission(self.store)?;
        let runs = self.open_runs(&task.run_key);
        let options = self.extras.options();
        let progress = TaskProgress {
            listener: self.listener,
            cases_run,
            cases_settled: AtomicUsize::new(0),
        };
        let result = self.assessor_of(task.program).assess(
            self.host,
            &submission,
            &part.cases,
            options,
            Some(&runs),
            &progress,
        );
        // A program that does not build, or cannot be judged, leaves cases that the bar has counted
        // on.
        self.listener.advance(
            task.cases_expected
                .saturating_sub(progress.cases_settled.into_inner()),
        );
        runs.close()?;

        let mut assessment = result?;
        // The whole class's reports are held at once.
        assessment.report.compile_error =
            assessment.report.compile_error.map(CompileError::shortened);
        Ok(assessment)
    }

    fn open_runs(&self, run_key: &Digest) -> Runs {
        let mut runs = self.store.runs(run_key);
        match self.stored_runs {
            StoredRuns::Used => {}
            StoredRuns::Ignored => runs.forget(),
            StoredRuns::OnlyRead => runs.keep_nothing(),
        }
        runs
    }

    fn assessor_of(&self, program: &StoredProgram) -> &Assessor<'a> {
        let assessor = self
            .assessors
            .iter()
            .find(|assessor| assessor.part() == program.part);
        assessor.expect("the program is for a part of this problem")
    }
}

/// The first candidate that the choice asks about, and that has no outcome yet.
fn next_to_run<'s, 'a>(
    shortlist: &'s Shortlist<StoredProgram<'a>>,
    outcomes: &Outcomes<'a>,
) -> Option<&'s StoredProgram<'a>> {
    let mut next = None;
    choose(shortlist.first().part, shortlist, |candidate, _| {
        if next.is_none() && !outcomes.by_program.contains_key(&candidate.digest) {
            next = Some(candidate);
        }
        outcomes.assessment_of(candidate)
    });
    next
}

/// Whether no other student's program could get past this either.
fn stops_the_class(error: &ClassroomError) -> bool {
    error.is_interrupt() || matches!(error, ClassroomError::Class(_))
}

impl Observer for TaskProgress<'_> {
    fn ran(&self) {
        self.cases_run.fetch_add(1, Ordering::Relaxed);
    }

    fn settled(&self, _: &CaseResult) {
        self.cases_settled.fetch_add(1, Ordering::Relaxed);
        self.listener.advance(1);
    }
}
