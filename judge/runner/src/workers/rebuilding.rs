//! The further builds of a program that has failed: the working copies that adapting tries, and the
//! one that finds the line of a crash.

use std::sync::Arc;

use npuzzle_core::adapt::{Builder, Discovery};
use npuzzle_core::diagnosis::Findings;
use npuzzle_core::probes::Probes;
use npuzzle_core::{Case, CaseResult, Fault, Problem, Submission};

use super::{Job, Sandboxed, run_one, turns};
use crate::RunnerError;
use crate::toolchain::{Program, RunOptions, Toolchain};

pub struct Rebuilder<'a> {
    pub part: &'a Problem,
    pub submission: &'a Submission,
    pub toolchain: &'a Toolchain,
    pub options: &'a RunOptions,
}

/// A program, with the problem as it is put to that program.
pub struct InForm {
    pub problem: Problem,
    pub program: Arc<Program>,
}

impl Rebuilder<'_> {
    /// What the probes find, and the line of the first crash, on a public case if one has it.
    pub fn examine(
        &self,
        probes: &Probes,
        program: &Arc<Program>,
        results: &[CaseResult],
    ) -> Result<Findings, RunnerError> {
        let Self { part, submission, toolchain, .. } = self;
        let has_crashed = |result: &&CaseResult| {
            result.evidence().is_some_and(|run| matches!(run.fault, Some(Fault::Crashed(_))))
        };
        let crash_site = results.iter().find(has_crashed).and_then(|result| {
            let boards: Vec<_> = result.case.boards().collect();
            let invocation = part.convention.encode(submission.language, &boards, part.rules.goal);
            turns::beside_others(|| toolchain.locate_crash(submission, part, &invocation))
        });
        let found =
            probes.examine_with_source(&mut Sandboxed::new(program), submission, results)?;
        Ok(Findings { crash_site, ..found })
    }

    /// `None` if no form was found.
    pub fn in_form(&self, discovery: &Discovery) -> Result<Option<InForm>, RunnerError> {
        let Some(form) = discovery.form() else { return Ok(None) };
        let problem = form.problem(self.part);
        let program = self.program(&form.submission(self.submission), &problem)?;
        Ok(program.map(|program| InForm { problem, program }))
    }

    fn program(
        &self,
        submission: &Submission,
        problem: &Problem,
    ) -> Result<Option<Arc<Program>>, RunnerError> {
        let built =
            turns::beside_others(|| self.toolchain.build(submission, problem, self.options))?;
        Ok(built.ok().map(Arc::new))
    }
}

impl Builder for Rebuilder<'_> {
    type Program = Sandboxed<'static>;

    fn build(
        &self,
        submission: &Submission,
        problem: &Problem,
    ) -> Result<Option<Self::Program>, RunnerError> {
        Ok(self.program(submission, problem)?.as_ref().map(Sandboxed::new))
    }
}

impl InForm {
    pub fn run<'c>(
        &self,
        cases: &'c [Case],
        workers: usize,
    ) -> Result<Vec<CaseResult<'c>>, RunnerError> {
        let results =
            run_one(Job::new(&self.problem, &self.program, cases), workers, &|| false, |_| {})?;
        Ok(cases
            .iter()
            .zip(results)
            .map(|(case, result)| CaseResult { case, status: result.status })
            .collect())
    }
}
