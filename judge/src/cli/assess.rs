//! One program on the cases of one part, with the further runs that follow them.

use std::sync::Arc;

use npuzzle_core::Part;
use npuzzle_core::adapt::Adapter;
use npuzzle_core::examine::diagnosis::Findings;
use npuzzle_core::examine::probes::Probes;
use npuzzle_core::{Assessment, Case, CaseResult, Explain, Problem};
use npuzzle_runner::RunnerError;
use npuzzle_runner::toolchain::{
    PartProgram, RunOptions, {self},
};
use npuzzle_runner::workers::{
    Job, Rebuilder, Sandboxed, {self},
};

use crate::output::terminal::Progress;

#[derive(Clone)]
pub struct Assessor<'a> {
    pub whole: &'a Problem,
    pub options: RunOptions,
    pub workers: usize,
    /// For a quick look while debugging: what it prints is kept, and its heuristic is not audited.
    pub is_one_board: bool,
    pub adapts: bool,
    pub examines_the_method: bool,
    /// Then hints need runs of their own, on boards that are no secret.
    pub hides_secrets: bool,
    /// After an interrupt, the marks earned so far must not go with the rest.
    pub survives_an_interrupt: bool,
}

impl Assessor<'_> {
    pub fn assess<'a>(
        &self,
        part: &'a Part,
        found: &PartProgram,
        cases: &'a [Case],
        progress: Option<&Progress>,
        mut on_result: impl FnMut(&CaseResult<'a>) + Send,
    ) -> Result<Assessment<'a>, RunnerError> {
        let mut runs = Vec::new();
        let on_result = |result: &CaseResult<'a>| {
            runs.extend(
                self.survives_an_interrupt
                    .then(|| result.evidence().cloned()),
            );
            on_result(result);
        };
        match self.to_the_end(part, found, cases, progress, on_result) {
            Err(error) if error.is_interrupt() && self.survives_an_interrupt => {
                Ok(Assessment::cut_off(part, cases, runs))
            }
            assessment => assessment,
        }
    }

    fn to_the_end<'a>(
        &self,
        part: &'a Part,
        found: &PartProgram,
        cases: &'a [Case],
        progress: Option<&Progress>,
        on_result: impl FnMut(&CaseResult<'a>) + Send,
    ) -> Result<Assessment<'a>, RunnerError> {
        let Self {
            ref options,
            workers,
            ..
        } = *self;
        let (program, (submission, toolchain)) =
            match (toolchain::build_part(found, &part.terms, options)?, found) {
                (Ok(program), Ok(found)) => (Arc::new(program), found),
                (built, _) => {
                    let error = built
                        .err()
                        .expect("a part without a program does not build");
                    let findings = match found {
                        Ok((submission, _)) => Findings::of_a_failed_build(submission, &error),
                        Err(_) => Findings::default(),
                    };
                    return Ok(Assessment::not_built(cases, error, findings));
                }
            };
        progress.inspect(|progress| progress.built());
        let job = Job {
            keep_prints: self.is_one_board,
            ..Job::new(&part.terms, &program, cases)
        };
        let results = workers::run_one(job, workers, &|| false, on_result)?;
        progress.inspect(|progress| progress.examining());

        let (probes, rebuilder) = (
            Probes::new(part, !self.is_one_board),
            Rebuilder {
                part,
                submission,
                toolchain,
                options,
            },
        );
        let findings = rebuilder.examine(&probes, &program, &results)?;
        let (mut assessment, mut in_form) = (Assessment::new(&part.terms, results, findings), None);
        if self.adapts && assessment.is_worth_adapting() {
            let discovery = Adapter::new(part).search(submission, &rebuilder)?;
            in_form = rebuilder.in_form(&discovery)?;
            let results = in_form
                .as_ref()
                .map(|it| it.run(cases, workers))
                .transpose()?;
            assessment.adapt(part, &discovery, results.unwrap_or_default());
        }
        if self.hides_secrets {
            assessment.stand_ins =
                rebuilder.stand_ins(&probes, &program, in_form.as_ref(), &assessment)?;
        }
        if self.examines_the_method && part.terms.rules.answer.takes_a_search() {
            let (problem, program) = in_form
                .as_ref()
                .map_or((&part.terms, &program), |it| (&it.terms, &it.program));
            assessment.search = Some(probes.search(&mut Sandboxed::new(program), problem)?);
        }
        Ok(assessment)
    }
}
