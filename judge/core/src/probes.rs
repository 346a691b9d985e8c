//! The further runs that a program gets after its cases.

use std::sync::OnceLock;

use crate::audit::Auditor;
use crate::diagnosis::{Findings, input_style};
use crate::executor::Executor;
use crate::method::{MethodProbe, Search};
use crate::{CaseResult, Problem, Verdict};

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

    pub fn examine<E: Executor>(
        &self,
        program: &mut E,
        results: &[CaseResult],
    ) -> Result<Findings, E::Error> {
        let runs = || results.iter().filter_map(CaseResult::evidence);
        let mut findings = Findings::default();
        if let Some(class) = self.problem.convention.class_for(program.language()) {
            if !runs().all(|run| run.failed_at_import) {
                let auditor = self
                    .auditor
                    .get_or_init(|| Auditor::new(self.problem, self.audits_the_heuristic));
                findings.audit = auditor.audit(program, class)?;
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

    pub fn search<E: Executor>(&self, program: &mut E) -> Result<Search, E::Error> {
        self.method.examine(program)
    }
}
