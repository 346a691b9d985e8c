//! The further runs that a program gets after its cases.

use std::sync::OnceLock;

use crate::Terms;
use crate::examine::audit::Auditor;
use crate::examine::diagnosis::Findings;
use crate::examine::method::{MethodProbe, Search};
use crate::examine::stand_ins::StandIns;
use crate::run::executor::Executor;
use crate::{CaseResult, Evidence, Part, Submission, Verdict};

/// Serves every program of a class.
pub struct Probes<'a> {
    part: &'a Part,
    audits_the_heuristic: bool,
    auditor: OnceLock<Auditor<'a>>,
    method: MethodProbe<'a>,
    pub stand_ins: StandIns<'a>,
}

impl<'a> Probes<'a> {
    pub fn new(part: &'a Part, audits_the_heuristic: bool) -> Self {
        Self {
            part,
            audits_the_heuristic,
            auditor: OnceLock::new(),
            method: MethodProbe::new(part),
            stand_ins: StandIns::new(part),
        }
    }

    pub fn examine<E: Executor>(
        &self,
        program: &mut E,
        results: &[CaseResult],
    ) -> Result<Findings, E::Error> {
        let runs = || results.iter().filter_map(CaseResult::evidence);
        let mut findings = Findings::default();
        let Terms {
            convention, rules, ..
        } = &self.part.terms;
        let is_a_heuristic = rules.answer.is_a_heuristic()
            && convention.own_call().is_some()
            && self.audits_the_heuristic;
        if convention.class_for(program.language()).is_some() || is_a_heuristic {
            let gave_a_value = |run: &Evidence| run.fault.is_none() || run.wrong_answer().is_some();
            if runs().any(|run| {
                if is_a_heuristic {
                    gave_a_value(run)
                } else {
                    !run.failed_at_import
                }
            }) {
                let auditor = self
                    .auditor
                    .get_or_init(|| Auditor::new(self.part, self.audits_the_heuristic));
                findings.audit = auditor.audit(program)?;
            }
        }
        Ok(findings)
    }

    /// The same, with what the source shows once a run has failed.
    pub fn examine_with_source<E: Executor>(
        &self,
        program: &mut E,
        submission: &Submission,
        results: &[CaseResult],
    ) -> Result<Findings, E::Error> {
        let has_failed = results
            .iter()
            .any(|result| result.verdict() == Verdict::RuntimeError);
        let mut runs = results.iter().filter_map(CaseResult::evidence);
        Ok(Findings {
            is_python_2: has_failed && submission.is_python_2(),
            file_hiding_a_module: runs
                .find_map(|run| submission.file_hiding_a_module(&run.crash_report)),
            ..self.examine(program, results)?
        })
    }

    pub fn search<E: Executor>(&self, program: &mut E, terms: &Terms) -> Result<Search, E::Error> {
        self.method.examine(program, terms)
    }
}
