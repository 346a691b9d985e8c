//! Watching as a step of its own, for a caller that shows the verdict first.

use std::cell::OnceCell;

use super::built::Built;
use super::steps::{Halt, Steps};
use super::{Assessor, MethodScope, Options};
use crate::run::host::Host;
use crate::{Assessment, Submission};

impl Assessor<'_> {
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
        let steps = Steps {
            tools: &self.tools,
            options: Options::default(),
            cases: &[],
            memo: None,
            observer: &(),
            program: Some(built),
            adapted_program: OnceCell::new(),
        };
        match steps.examine_the_method(&assessment.discovery) {
            Ok(Some(finding)) => assessment.add_the_method(finding),
            Ok(None) => {}
            Err(Halt::Failed(error)) => return Err(error),
            Err(Halt::NotInTheMemo) => unreachable!("there is a program to run"),
        }
        Ok(())
    }
}
