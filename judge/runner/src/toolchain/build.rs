//! The steps of a build that every language shares.

use npuzzle_core::run::executor::call::Caller;
use npuzzle_core::{CompileError, Delivery, Submission, Terms};

use super::backend::{FinishedBuild, Runnable};
use super::build_cache::CachedBuild;
use super::{BuildResult, Program, RunOptions, Toolchain, Workspace};
use crate::RunnerError;
use crate::sandbox::AnswerStream;

impl Toolchain {
    pub fn build(
        &self,
        submission: &Submission,
        terms: &Terms,
        options: &RunOptions,
    ) -> BuildResult<Program> {
        let workspace = Workspace::new(submission)?;
        if let Err(error) = self.compile_or_restore(submission, &workspace)? {
            // The machine is ruled out before the student is blamed.
            self.self_test()?;
            if let CompileError::Refused(complaint) = &error {
                self.backend()
                    .rule_out_the_machine(self, submission, complaint)?;
            }
            return Ok(Err(error));
        }
        self.program_in(workspace, submission, terms, options)
    }

    /// Builds a program of one file, only to see whether it builds.
    pub(super) fn try_out(&self, name: &str, source: &str) -> BuildResult<()> {
        let trial = Submission::of_one_source(self.language, name, source);
        self.backend()
            .compile(self, &trial, &Workspace::new(&trial)?)
    }

    /// The program that the compiler has made in `workspace`.
    pub(super) fn program_in(
        &self,
        workspace: Workspace,
        submission: &Submission,
        terms: &Terms,
        options: &RunOptions,
    ) -> BuildResult<Program> {
        let build = FinishedBuild {
            toolchain: self,
            submission,
            workspace: &workspace,
            limits: terms.limits.of(self.language),
            options,
            is_typed_at: terms.convention.delivery != Delivery::AtOnce,
        };
        let Runnable {
            mut launch,
            limits,
            runtime,
        } = match self.backend().prepare_runs(&build)? {
            Ok(runnable) => runnable,
            Err(error) => return Ok(Err(error)),
        };
        launch.args.extend(options.args.iter().cloned());
        if terms.convention.output.file.is_some() && !runtime.must_answer_on_stdout() {
            launch.answer_stream = AnswerStream::File;
        }
        if let Some(recorder) = submission.recorder {
            let (name, value) = recorder.environment();
            launch.env.push((name.into(), value.into()));
            launch.answer_stream = AnswerStream::All;
        }
        if build.is_typed_at {
            launch.is_typed_at = true;
            launch.env.push(("JUDGE_TYPED".into(), "1".into()));
        }
        launch.files = Some(workspace.sources().into());
        launch.working_dir = (&submission.layout.working_folder).into();
        Ok(Ok(Program {
            language: self.language,
            launch,
            limits,
            runtime,
            caller: Caller::of(submission, &terms.convention),
            may_signal_itself: may_signal_itself(submission),
            workspace,
        }))
    }

    /// Builds a trivial program, to tell a broken installation from a broken submission.
    pub fn self_test(&self) -> Result<(), RunnerError> {
        let Some(trivial) = self.backend().trivial_program() else {
            return Ok(());
        };
        let output = match self.try_out(trivial.file_name, trivial.source)? {
            Ok(()) => return Ok(()),
            Err(CompileError::Refused(output)) => output,
            Err(other) => format!("{other:?}"),
        };
        Err(RunnerError::Broken {
            language: self.language,
            path: self.path.clone(),
            output,
        })
    }

    fn compile_or_restore(
        &self,
        submission: &Submission,
        workspace: &Workspace,
    ) -> BuildResult<()> {
        let backend = self.backend();
        if !backend.is_worth_caching() {
            return backend.compile(self, submission, workspace);
        }
        let cached = CachedBuild::of(self, submission);
        if cached.restore(workspace) {
            return Ok(Ok(()));
        }
        let result = backend.compile(self, submission, workspace)?;
        if result.is_ok() {
            workspace.take_in_products();
            cached.store(workspace);
        }
        Ok(result)
    }
}

/// Whether it names any way to send a signal. A program that has no source may do anything.
fn may_signal_itself(submission: &Submission) -> bool {
    let mut used = submission.used.iter();
    used.any(|name| {
        submission
            .facts(name)
            .is_none_or(|facts| facts.sends_signals)
    })
}
