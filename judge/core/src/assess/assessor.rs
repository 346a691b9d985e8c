//! The ways into grading: assess a program, or recall its assessment from a memo.

use std::cell::OnceCell;
use std::convert::Infallible;
use std::sync::Mutex;

use super::built::Built;
use super::memo::{self, Entry, Memo};
use super::no_host::NoHost;
use super::outline::outline;
use super::steps::{Halt, Steps};
use super::tools::Tools;
use super::{Observer, Options};
use crate::examine::diagnosis::Findings;
use crate::run::host::Host;
use crate::run::ordered_results::OrderedResults;
use crate::{Assessment, Case, CaseResult, CompileError, Evidence, Part, Submission};

/// Assesses programs on one part. One of these serves a whole class.
pub struct Assessor<'a> {
    pub(super) tools: Tools<'a>,
}

impl<'a> Assessor<'a> {
    pub fn new(part: &'a Part) -> Self {
        Self {
            tools: Tools::new(part),
        }
    }

    pub fn part(&self) -> &'a Part {
        self.tools.part
    }

    /// Builds `submission`, and takes it through the steps of `outline.rs` on these cases. With a
    /// memo, it does only what the memo lacks.
    pub fn assess<'c, H: Host>(
        &self,
        host: &H,
        submission: &Submission,
        cases: &'c [Case],
        options: Options,
        memo: Option<&dyn Memo>,
        observer: &dyn Observer,
    ) -> Result<Assessment<'c>, H::Error> {
        if !options.survives_an_interrupt {
            return self.build_and_run(host, submission, cases, options, memo, observer);
        }
        let recorder = Recorder {
            observer,
            runs: Mutex::default(),
        };
        match self.build_and_run(host, submission, cases, options, memo, &recorder) {
            Err(_) if host.is_interrupted() => Ok(Assessment::cut_off(
                self.part(),
                cases,
                recorder.runs.into_inner().unwrap(),
            )),
            finished => finished,
        }
    }

    fn build_and_run<'c, H: Host>(
        &self,
        host: &H,
        submission: &Submission,
        cases: &'c [Case],
        options: Options,
        memo: Option<&dyn Memo>,
        observer: &dyn Observer,
    ) -> Result<Assessment<'c>, H::Error> {
        let built = match Built::new(host, submission, &self.part().terms)? {
            Ok(built) => built,
            Err(error) => {
                let findings = Findings::of_a_failed_build(submission, &error);
                Entry::Build.keep(memo, &Some((error.clone().shortened(), &findings)));
                return Ok(Assessment::not_built(cases, error, findings));
            }
        };
        Entry::Build.keep(memo, &None::<FailedBuild>);
        observer.built();

        let steps = Steps {
            tools: &self.tools,
            options,
            cases,
            memo,
            observer,
            program: Some(built),
            adapted_program: OnceCell::new(),
        };
        match outline(&steps) {
            Ok(assessment) => Ok(assessment),
            Err(Halt::Failed(error)) => Err(error),
            Err(Halt::NotInTheMemo) => unreachable!("there is a program to run"),
        }
    }

    /// The assessment on all the part's cases, if the memo has all that it takes. It runs nothing.
    pub fn recall(&self, options: Options, memo: &dyn Memo) -> Option<Assessment<'a>> {
        let cases = &self.part().cases;
        let failed_build: Option<FailedBuild> = Entry::Build.recall(Some(memo)).flatten();
        if let Some((error, findings)) = failed_build {
            return Some(Assessment::not_built(cases, error, findings));
        }
        let steps = Steps::<NoHost> {
            tools: &self.tools,
            options,
            cases,
            memo: Some(memo),
            observer: &(),
            program: None,
            adapted_program: OnceCell::new(),
        };
        outline(&steps).ok()
    }

    /// How many of the part's cases may have to run, given this memo.
    pub fn cases_to_run(&self, memo: &dyn Memo) -> usize {
        let Part { terms, cases, .. } = self.part();
        let known = memo::known_runs(Some(memo), cases, None);
        OrderedResults::<Infallible>::resumed(cases, terms.limits.stop_after_timeouts, known)
            .unknown()
            .len()
    }
}

/// What a memo holds of a program that does not build.
type FailedBuild = (CompileError, Findings);

/// Notes each result as it passes, in case an interrupt follows.
struct Recorder<'r> {
    observer: &'r dyn Observer,
    runs: Mutex<Vec<Option<Evidence>>>,
}

impl Observer for Recorder<'_> {
    fn built(&self) {
        self.observer.built();
    }

    fn ran(&self) {
        self.observer.ran();
    }

    fn settled(&self, result: &CaseResult) {
        self.runs.lock().unwrap().push(result.evidence().cloned());
        self.observer.settled(result);
    }

    fn examining(&self) {
        self.observer.examining();
    }
}
