//! The further builds of a program that has failed: the working copies that adapting tries, and the
//! one that finds the line of a crash.

use std::sync::Arc;

use npuzzle_core::adapt::{Builder, Discovery};
use npuzzle_core::assess::public;
use npuzzle_core::examine::diagnosis::Findings;
use npuzzle_core::examine::hunt::Tried;
use npuzzle_core::examine::probes::Probes;
use npuzzle_core::examine::stand_ins::{
    StandInRuns, {self},
};
use npuzzle_core::submission::SourcePlace;
use npuzzle_core::{Assessment, Case, CaseResult, Fault, Part, Submission, Terms};

use super::{Job, Sandboxed, run_one, turns};
use crate::RunnerError;
use crate::toolchain::{Program, RunOptions, Toolchain};

pub struct Rebuilder<'a> {
    pub part: &'a Part,
    pub submission: &'a Submission,
    pub toolchain: &'a Toolchain,
    pub options: &'a RunOptions,
}

/// A program, with the problem as it is put to that program.
pub struct InForm {
    pub terms: Terms,
    pub program: Arc<Program>,
}

impl Rebuilder<'_> {
    /// What the probes find, and the line of the first crash.
    pub fn examine(
        &self,
        probes: &Probes,
        program: &Arc<Program>,
        results: &[CaseResult],
    ) -> Result<Findings, RunnerError> {
        let crash_site = self.first_crash(results);
        let found =
            probes.examine_with_source(&mut Sandboxed::new(program), self.submission, results)?;
        Ok(Findings {
            crash_site,
            ..found
        })
    }

    /// The runs from which a student gets their hints. `in_form` is the program as it was adapted.
    pub fn stand_ins(
        &self,
        probes: &Probes,
        program: &Arc<Program>,
        in_form: Option<&InForm>,
        assessment: &Assessment,
    ) -> Result<StandInRuns, RunnerError> {
        let kinds = stand_ins::kinds_for(&assessment.report, assessment.best_report());
        if let Some(InForm { terms, program }) = in_form.filter(|_| assessment.adapted.is_some()) {
            return probes
                .stand_ins
                .run(&mut Sandboxed::new(program), terms, kinds);
        }
        let mut runs =
            probes
                .stand_ins
                .run(&mut Sandboxed::new(program), &self.part.terms, kinds)?;
        let mut tried = public::public_cases(&assessment.report);
        tried.extend(runs.tried(self.part));
        let results: Vec<_> = tried.iter().map(Tried::result).collect();
        runs.crash_site = self.first_crash(&results);
        runs.file_hiding_a_module = tried
            .iter()
            .find_map(|it| self.submission.file_hiding_a_module(&it.run.crash_report));
        Ok(runs)
    }

    fn first_crash(&self, results: &[CaseResult]) -> Option<SourcePlace> {
        let Self {
            part,
            submission,
            toolchain,
            ..
        } = self;
        let has_crashed = |result: &&CaseResult| {
            result
                .evidence()
                .is_some_and(|run| matches!(run.fault, Some(Fault::Crashed(_))))
        };
        let questions = results.iter().find(has_crashed)?.case.questions();
        let invocation = part
            .terms
            .convention
            .encode(submission.language, &questions);
        turns::beside_others(|| toolchain.locate_crash(submission, &part.terms, &invocation))
    }

    /// `None` if no form was found.
    pub fn in_form(&self, discovery: &Discovery) -> Result<Option<InForm>, RunnerError> {
        let Some(form) = discovery.form() else {
            return Ok(None);
        };
        let terms = form.terms(&self.part.terms);
        let program = self.program(&form.submission(self.submission), &terms)?;
        Ok(program.map(|program| InForm { terms, program }))
    }

    fn program(
        &self,
        submission: &Submission,
        terms: &Terms,
    ) -> Result<Option<Arc<Program>>, RunnerError> {
        let built = turns::beside_others(|| self.toolchain.build(submission, terms, self.options))?;
        Ok(built.ok().map(Arc::new))
    }
}

impl Builder for Rebuilder<'_> {
    type Program = Sandboxed<'static>;

    fn build(
        &self,
        submission: &Submission,
        terms: &Terms,
    ) -> Result<Option<Self::Program>, RunnerError> {
        Ok(self
            .program(submission, terms)?
            .as_ref()
            .map(Sandboxed::new))
    }
}

impl InForm {
    pub fn run<'c>(
        &self,
        cases: &'c [Case],
        workers: usize,
    ) -> Result<Vec<CaseResult<'c>>, RunnerError> {
        let results = run_one(
            Job::new(&self.terms, &self.program, cases),
            workers,
            &|| false,
            |_| {},
        )?;
        Ok(cases
            .iter()
            .zip(results)
            .map(|(case, result)| CaseResult {
                case,
                status: result.status,
            })
            .collect())
    }
}
