//! A run that owns its case, for boards that are not among the problem's.

use crate::run::report::Status;
use crate::{Case, CaseResult, Evidence};

pub struct CaseRun {
    pub case: Case,
    pub run: Evidence,
}

impl CaseRun {
    /// It is `None` if the case was not run.
    pub fn of(result: &CaseResult) -> Option<Self> {
        let run = result.evidence()?;
        Some(Self {
            case: result.case.clone(),
            run: run.clone(),
        })
    }

    pub fn result(&self) -> CaseResult<'_> {
        CaseResult {
            case: &self.case,
            status: Status::Ran(Box::new(self.run.clone())),
        }
    }
}
