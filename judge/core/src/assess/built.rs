//! A program that is ready to run, and what further runs of it can find.

use std::borrow::Cow;

use super::Look;
use super::public::public_cases;
use super::tools::Tools;
use crate::adapt::Adaptation;
use crate::base::recorder::Recorder;
use crate::examine::CaseRun;
use crate::examine::audit;
use crate::examine::diagnosis::Findings;
use crate::examine::stand_ins::StandInRuns;
use crate::examine::watch::{Followed, Watchable, Watched, Watcher};
use crate::run::host::Host;
use crate::submission::SourcePlace;
use crate::{CaseResult, CompileError, Fault, Part, Puzzle, Report, Submission, Terms, Verdict};

/// A program, with its source and the terms on which it is run.
pub struct Built<'b, H: Host> {
    pub host: &'b H,
    pub submission: Cow<'b, Submission>,
    pub terms: Cow<'b, Terms>,
    pub program: H::Program,
}

impl<'b, H: Host> Built<'b, H> {
    /// The outer error is the host's fault, and the inner one is the student's.
    pub fn new(
        host: &'b H,
        submission: &'b Submission,
        terms: &'b Terms,
    ) -> Result<Result<Self, CompileError>, H::Error> {
        Self::of(host, Cow::Borrowed(submission), Cow::Borrowed(terms))
    }

    /// Builds the working copy that adapting has found. It is `None` if that does not build.
    pub fn adapted(&self, adaptation: &Adaptation) -> Result<Option<Self>, H::Error> {
        let submission = Cow::Owned(adaptation.submission(&self.submission));
        let terms = Cow::Owned(adaptation.terms(&self.terms));
        Ok(Self::of(self.host, submission, terms)?.ok())
    }

    fn of(
        host: &'b H,
        submission: Cow<'b, Submission>,
        terms: Cow<'b, Terms>,
    ) -> Result<Result<Self, CompileError>, H::Error> {
        let built = host.build(&submission, &terms)?;
        Ok(built.map(|program| Self {
            host,
            submission,
            terms,
            program,
        }))
    }

    pub fn executor(&self) -> H::Executor {
        self.host.executor(&self.program)
    }

    /// Looks in the source, and in further runs, for what explains these results.
    pub fn examine(
        &self,
        tools: &Tools,
        look: Look,
        results: &[CaseResult],
    ) -> Result<Findings, H::Error> {
        let has_crashed = results
            .iter()
            .any(|result| result.verdict() == Verdict::RuntimeError);
        let mut findings = Findings {
            crash_site: self.first_crash_site(results),
            is_python_2: has_crashed && self.submission.is_python_2(),
            file_hiding_a_module: self.file_hiding_a_module(results),
            ..Findings::default()
        };
        if audit::is_called_for(
            &self.terms,
            self.submission.language,
            look.audit_scope(),
            results,
        ) {
            findings.audit = tools.auditor(look).audit(&mut self.executor())?;
        }
        Ok(findings)
    }

    /// Builds the program again with its recorder, and follows its search. Without a recorder, only
    /// what it prints is seen. `as_sent` is the program before any adapting.
    pub fn watch(
        &self,
        watcher: &Watcher,
        as_sent: &Submission,
        another: Option<&Puzzle>,
    ) -> Result<Watched, H::Error> {
        let recorded = self.build_with(watcher.recorder(another))?;
        let mut watched = watcher.watch(self.watchable(&recorded, as_sent), another)?;
        watched.lacks_a_recorder = !self.submission.language.row().has_a_recorder;
        Ok(watched)
    }

    /// Watches it in the same way, and then on boards that `lot` decides.
    pub fn follow(
        &self,
        watcher: &Watcher,
        as_sent: &Submission,
        lot: u64,
    ) -> Result<Followed, H::Error> {
        let recorded = self.build_with(watcher.recorder(None))?;
        watcher.follow(self.watchable(&recorded, as_sent), lot)
    }

    /// It gives `None` if the language has no recorder, or the program does not build with it.
    fn build_with(&self, recorder: Recorder) -> Result<Option<H::Program>, H::Error> {
        if !self.submission.language.row().has_a_recorder {
            return Ok(None);
        }
        let submission = self.submission.watched_by(recorder);
        Ok(self.host.build(&submission, &self.terms)?.ok())
    }

    fn watchable<'w>(
        &'w self,
        recorded: &Option<H::Program>,
        as_sent: &'w Submission,
    ) -> Watchable<'w, H::Executor> {
        let program = recorded.as_ref().unwrap_or(&self.program);
        Watchable {
            executor: self.host.executor(program),
            terms: &self.terms,
            working_copy: &self.submission,
            as_sent,
        }
    }

    /// Looks again for the place of a failure, this time only in runs that a student may see.
    pub fn locate_public_failures(
        &self,
        part: &Part,
        report: &Report,
        stand_ins: &mut StandInRuns,
    ) {
        let mut tried = public_cases(report);
        tried.extend(stand_ins.tried(part));
        let results: Vec<_> = tried.iter().map(CaseRun::result).collect();
        stand_ins.crash_site = self.first_crash_site(&results);
        stand_ins.file_hiding_a_module = self.file_hiding_a_module(&results);
    }

    fn first_crash_site(&self, results: &[CaseResult]) -> Option<SourcePlace> {
        let has_crashed = |result: &&CaseResult| {
            result
                .evidence()
                .is_some_and(|run| matches!(run.fault, Some(Fault::Crashed(_))))
        };
        let case = results.iter().find(has_crashed)?.case;
        let invocation = self
            .terms
            .convention
            .encode(self.submission.language, &case.questions());
        self.host
            .locate_crash(&self.submission, &self.terms, &invocation)
    }

    fn file_hiding_a_module(&self, results: &[CaseResult]) -> Option<String> {
        let mut runs = results.iter().filter_map(CaseResult::evidence);
        runs.find_map(|run| self.submission.file_hiding_a_module(&run.crash_report))
    }
}
