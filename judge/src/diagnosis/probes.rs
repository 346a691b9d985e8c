//! The further runs that a program gets after its cases.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{OtherStyle, input_style};
use crate::audit::{Audit, Auditor};
use crate::error::Error;
use crate::grading::CaseResult;
use crate::method::{MethodProbe, Search};
use crate::problem::Problem;
use crate::toolchain::Program;
use crate::verdict::Verdict;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Findings {
    pub audit: Audit,
    /// One in which the program answers rightly, though it fails in the problem's own.
    pub input_style: Option<OtherStyle>,
}

/// Serves every program of a class.
pub struct Probes<'a> {
    problem: &'a Problem,
    audits_the_heuristic: bool,
    auditor: OnceLock<Auditor<'a>>,
    method: MethodProbe<'a>,
}

impl<'a> Probes<'a> {
    pub fn new(problem: &'a Problem, audits_the_heuristic: bool) -> Self {
        Self {
            problem,
            audits_the_heuristic,
            auditor: OnceLock::new(),
            method: MethodProbe::new(problem),
        }
    }

    pub fn examine(&self, program: &Program, results: &[CaseResult]) -> Result<Findings, Error> {
        let runs = || results.iter().filter_map(CaseResult::evidence);
        let mut findings = Findings::default();
        if program.is_educoder_class() {
            if !runs().all(|run| run.failed_at_import) {
                let auditor = self
                    .auditor
                    .get_or_init(|| Auditor::new(self.problem, self.audits_the_heuristic));
                findings.audit = auditor.audit(program)?;
            }
        } else {
            let telling = results.iter().filter(|result| result.case.depth() > Some(2));
            if results.iter().any(|result| result.verdict() != Verdict::Accepted)
                && telling.into_iter().all(|result| result.verdict() != Verdict::Accepted)
            {
                findings.input_style = input_style::find(self.problem, program)?;
            }
        }
        Ok(findings)
    }

    pub fn search(&self, program: &Program) -> Result<Search, Error> {
        self.method.examine(program)
    }
}
