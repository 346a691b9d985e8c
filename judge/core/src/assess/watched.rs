//! `judge watch`: only so much of an assessment as it takes to follow the search.

use super::built::Built;
use super::{Assessor, Look, MethodScope, Options};
use crate::examine::watch::Watched;
use crate::run::host::Host;
use crate::{CompileError, Puzzle, Submission};

/// So many of the first cases show whether the program must be adapted.
const CASES_TO_TRY: usize = 3;

impl Assessor<'_> {
    /// With a `board`, that is the one that is drawn. The inner error is the student's.
    pub fn watch<H: Host>(
        &self,
        host: &H,
        submission: &Submission,
        board: Option<&Puzzle>,
        options: Options,
    ) -> Result<Result<Watched, CompileError>, H::Error> {
        let part = self.part();
        let mut built = match Built::new(host, submission, &part.terms)? {
            Ok(built) => built,
            Err(error) => return Ok(Err(error)),
        };
        let only_adapting = Options {
            look: Look::OneBoard,
            method: MethodScope::Never,
            ..options
        };
        let cases = &part.cases[..part.cases.len().min(CASES_TO_TRY)];
        let assessment = self.assess(host, submission, cases, only_adapting, None, &())?;
        if let Some(adaptation) = assessment.discovery.adaptation()
            && let Some(adapted) = built.adapted(adaptation)?
        {
            built = adapted;
        }
        Ok(Ok(built.watch(&self.tools.watcher, submission, board)?))
    }
}
