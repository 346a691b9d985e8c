//! The real host.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use npuzzle_core::run::host::{Host, Job};
use npuzzle_core::submission::SourcePlace;
use npuzzle_core::{CaseResult, CompileError, Digest, Invocation, Language, Submission, Terms};

use super::sandboxed::Sandboxed;
use super::{Pool, parallel_job, turns};
use crate::RunnerError;
use crate::sandbox::interrupt;
use crate::toolchain::{Program, RunOptions, Setting, Toolchain};

/// This machine, with its toolchains and its workers.
pub struct Machine {
    pub setting: Setting,
    pub pool: Pool,
    options: RunOptions,
    /// Each is looked for when it is first needed.
    toolchains: Mutex<BTreeMap<Language, Arc<Toolchain>>>,
    started: Instant,
}

impl Machine {
    pub fn new(setting: Setting, options: RunOptions, workers: usize) -> Self {
        Self {
            setting,
            pool: Pool::new(workers),
            options,
            toolchains: Mutex::default(),
            started: Instant::now(),
        }
    }

    pub fn toolchain(&self, language: Language) -> Result<Arc<Toolchain>, RunnerError> {
        if let Some(known) = self.toolchains.lock().unwrap().get(&language) {
            return Ok(known.clone());
        }
        // The lock is not held meanwhile, so that several languages can be looked for at once.
        let found = Arc::new(Toolchain::find(language, &self.setting)?);
        self.toolchains
            .lock()
            .unwrap()
            .insert(language, found.clone());
        Ok(found)
    }

    /// A digest of everything about the machine that can change what a program in `language` does.
    pub fn fingerprint(&self, language: Language) -> Result<Digest, RunnerError> {
        let toolchain = self.toolchain(language)?;
        Ok(Digest::of(&(
            toolchain.description(),
            &self.options.args,
            self.options.cold,
        )))
    }
}

impl Host for Machine {
    type Error = RunnerError;
    type Program = Arc<Program>;
    type Executor = Sandboxed<'static>;

    fn build(
        &self,
        submission: &Submission,
        terms: &Terms,
    ) -> Result<Result<Self::Program, CompileError>, RunnerError> {
        interrupt::check()?;
        let toolchain = self.toolchain(submission.language)?;
        let built = turns::beside_others(|| toolchain.build(submission, terms, &self.options))?;
        Ok(built.map(Arc::new))
    }

    fn executor(&self, program: &Self::Program) -> Self::Executor {
        Sandboxed::new(program)
    }

    fn run_cases<'c>(
        &self,
        program: &Self::Program,
        job: Job<'_, 'c>,
    ) -> Result<Vec<CaseResult<'c>>, RunnerError> {
        parallel_job::run(&self.pool, program, job)
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn locate_crash(
        &self,
        submission: &Submission,
        terms: &Terms,
        invocation: &Invocation,
    ) -> Option<SourcePlace> {
        let toolchain = self.toolchain(submission.language).ok()?;
        turns::beside_others(|| toolchain.locate_crash(submission, terms, invocation))
    }

    fn is_interrupted(&self) -> bool {
        interrupt::requested()
    }

    fn rule_out_an_interrupt(&self) -> Result<(), RunnerError> {
        Ok(interrupt::wait_in_case_it_follows()?)
    }
}
