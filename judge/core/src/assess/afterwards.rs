//! Grading in stages, for a caller that shows each as soon as it is known: the verdict, then the
//! advice, and then the search.

use std::cell::OnceCell;

use super::built::Built;
use super::outline::after_the_cases;
use super::steps::{Halt, Steps};
use super::{Assessor, MethodScope, Observer, Options};
use crate::examine::diagnosis::Findings;
use crate::run::host::Host;
use crate::{Assessment, Case, Submission};

impl<'p> Assessor<'p> {
    /// Gives the verdict and the strict score, and makes no further run.
    pub(super) fn run_only_the_cases<'c, H: Host>(
        &self,
        host: &H,
        submission: &Submission,
        cases: &'c [Case],
        options: Options,
        observer: &dyn Observer,
    ) -> Result<Assessment<'c>, H::Error> {
        let terms = &self.part().terms;
        let built = match Built::new(host, submission, terms)? {
            Ok(built) => built,
            Err(error) => {
                let findings = Findings::of_a_failed_build(submission, &error);
                return Ok(Assessment::not_built(cases, error, findings));
            }
        };
        let steps = self.steps(built, cases, options, observer);
        let results = steps.run_the_cases().map_err(fault_of_the_host)?;
        Ok(Assessment::new(terms, results, Findings::default()))
    }

    /// Takes an assessment from [`Self::run_only_the_cases`] through the other steps.
    pub(super) fn advise_afterwards<'c, H: Host>(
        &self,
        host: &H,
        submission: &Submission,
        cases: &'c [Case],
        options: Options,
        assessment: &mut Assessment<'c>,
    ) -> Result<(), H::Error> {
        let Ok(built) = Built::new(host, submission, &self.part().terms)? else {
            return Ok(());
        };
        let steps = self.steps(built, cases, options, &());
        let results = assessment.report.results.clone();
        *assessment = after_the_cases(&steps, results).map_err(fault_of_the_host)?;
        Ok(())
    }

    /// Whether a plain check watches the program that has this assessment.
    pub fn is_watching_called_for(&self, assessment: &Assessment) -> bool {
        assessment.report.compile_error.is_none()
            && MethodScope::WatchIfCalledFor.covers(self.part(), assessment)
    }

    /// Adds what watching finds to an assessment that was made with [`MethodScope::Never`].
    pub fn watch_afterwards<H: Host>(
        &self,
        host: &H,
        submission: &Submission,
        assessment: &mut Assessment,
    ) -> Result<(), H::Error> {
        let Ok(built) = Built::new(host, submission, &self.part().terms)? else {
            return Ok(());
        };
        let steps = self.steps(built, &[], Options::default(), &());
        let found = steps.examine_the_method(&assessment.discovery);
        if let Some(finding) = found.map_err(fault_of_the_host)? {
            assessment.add_the_method(finding);
        }
        Ok(())
    }

    fn steps<'s, 'c, H: Host>(
        &'s self,
        built: Built<'s, H>,
        cases: &'c [Case],
        options: Options,
        observer: &'s dyn Observer,
    ) -> Steps<'s, 'p, 'c, H> {
        Steps {
            tools: &self.tools,
            options,
            cases,
            memo: None,
            observer,
            program: Some(built),
            adapted_program: OnceCell::new(),
        }
    }
}

fn fault_of_the_host<E>(halt: Halt<E>) -> E {
    match halt {
        Halt::Failed(error) => error,
        Halt::NotInTheMemo => unreachable!("there is a program to run"),
    }
}
