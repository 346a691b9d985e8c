use std::sync::Arc;

use clap::Args;
use npuzzle_core::probes::Probes;
use npuzzle_core::{Assessment, Case, CaseResult, Explain, Problem, Verdict, Viewer};
use npuzzle_runner::workers::{self, Job, Sandboxed};
use npuzzle_runner::{RunnerError, sandbox};

use super::help::{LANG, examples};
use super::target::Target;
use super::{Exit, Format, Shared};
use crate::Error;
use crate::output::terminal::{CheckScreen, Progress, Screen};
use crate::output::{Checked, gradescope, json, junit};

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct Check {
    #[command(flatten)]
    target: Target,
    #[arg(long, value_name = "GROUP|CASE", help = tr!(*LANG, help_check_only))]
    only: Vec<String>,
    #[arg(long, conflicts_with = "only", help = tr!(*LANG, help_check_board))]
    board: Option<String>,
    #[arg(long, help = tr!(*LANG, help_check_hide_secret))]
    hide_secret: bool,
    #[arg(long, help = tr!(*LANG, help_check_method))]
    method: bool,
}

const EXAMPLES: &str = "
  judge check forest-gems my.py
  judge check forest-gems my.cpp --only sample
  judge check educoder-8puzzle my.py --board 724506831";

impl Check {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let verdict = self.check(shared, screen).inspect_err(|error| {
            let (lang, Target { problem, submission, .. }) = (screen.lang, &self.target);
            screen.write(&match shared.format {
                Format::Text => return,
                Format::Json => json::failed_check(lang, problem, submission, &**error),
                Format::Junit => junit::failure(lang, &problem.to_string_lossy(), &**error),
                Format::Gradescope => gradescope::failure(lang, &**error),
            });
        })?;
        Ok(if verdict == Verdict::Accepted { Exit::Success } else { Exit::NotAccepted })
    }

    fn check(&self, shared: &Shared, screen: &mut Screen) -> Result<Verdict, Error> {
        let is_for_gradescope = shared.format == Format::Gradescope;
        if is_for_gradescope {
            sandbox::never_as_root();
        }
        let (problem, submission, toolchain) = &self.target.open(shared)?;
        let cases = match &self.board {
            Some(board) => vec![problem.case_for(board)?],
            None => problem.select(&self.only)?,
        };
        let viewer = match self.hide_secret || is_for_gradescope {
            true => Viewer::student(problem, submission.language),
            false => Viewer::in_full(problem, submission.language),
        };
        let checked = Checked { subject: viewer.subject(), submission, toolchain };

        sandbox::catch_interrupts();
        let (lang, mut runs) = (screen.lang, Vec::new());
        if shared.format == Format::Text {
            let (mut shown, mut number) = (CheckScreen::start(screen, &checked), 0);
            let assessment =
                self.assess(shared, problem, &checked, &cases, |result, progress| {
                    number += 1;
                    shown.case(&viewer.case(number, result), progress);
                })?;
            shown.finish(&viewer.view(&assessment), |board| self.target.command_for(shared, board));
            return Ok(assessment.report.verdict());
        }
        let keep = |result: &CaseResult, _: &Progress| {
            runs.extend(is_for_gradescope.then(|| result.evidence().cloned()))
        };
        let (assessment, was_cut_off) = match self.assess(shared, problem, &checked, &cases, keep) {
            // The marks earned so far must not go with the rest.
            Err(error) if error.is_interrupt() && is_for_gradescope => {
                (Assessment::cut_off(problem, &cases, runs), true)
            }
            assessment => (assessment?, false),
        };
        let view = &viewer.view(&assessment);
        screen.write(&match shared.format {
            Format::Gradescope => gradescope::check(lang, view, was_cut_off),
            Format::Junit => junit::check(lang, view),
            _ => json::check(lang, &checked, &self.target.submission, view),
        });
        Ok(view.verdict())
    }

    fn assess<'a>(
        &self,
        shared: &Shared,
        problem: &'a Problem,
        checked: &Checked,
        cases: &'a [Case],
        mut on_result: impl FnMut(&CaseResult, &Progress) + Send,
    ) -> Result<Assessment<'a>, RunnerError> {
        let keep_prints = self.board.is_some();
        let progress = Progress::start(*LANG, cases.len());
        let options = self.target.run_options(shared, keep_prints);
        let program = match checked.toolchain.build(checked.submission, problem, &options)? {
            Ok(program) => Arc::new(program),
            Err(error) => return Ok(Assessment::not_built(cases, error)),
        };
        progress.built();
        let job = Job { keep_prints, ..Job::new(problem, &program, cases) };
        let results = workers::run_one(job, shared.jobs(), &|| false, |result| {
            progress.advance();
            on_result(result, &progress);
        })?;
        progress.examining();
        // One board is for a quick look while debugging.
        let probes = Probes::new(problem, self.board.is_none());
        let executor = &mut Sandboxed::new(&program);
        let findings = probes.examine(executor, &results)?;
        let search = self.method.then(|| probes.search(executor)).transpose()?;
        Ok(Assessment { search, ..Assessment::new(problem, results, findings) })
    }
}
