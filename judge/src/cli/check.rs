use std::sync::Arc;

use clap::Args;

use super::help::{LANG, examples};
use super::target::Target;
use super::{Exit, Format, Shared};
use crate::probes::Probes;
use crate::error::Error;
use crate::grading::{self, CaseResult, Job, Report, Sandboxed};
use crate::problem::Case;
use crate::report::terminal::{CheckView, Progress, Screen};
use crate::report::{Checked, Lang, Subject, gradescope, json, junit};
use crate::runner::{self, RunnerError, interrupt};
use crate::verdict::Verdict;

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
                Format::Json => json::failed_check(lang, problem, submission, error),
                Format::Junit => junit::failure(lang, &problem.to_string_lossy(), error),
                Format::Gradescope => gradescope::failure(lang, error),
            });
        })?;
        Ok(if verdict == Verdict::Accepted { Exit::Success } else { Exit::NotAccepted })
    }

    fn check(&self, shared: &Shared, screen: &mut Screen) -> Result<Verdict, Error> {
        let is_for_gradescope = shared.format == Format::Gradescope;
        if is_for_gradescope {
            runner::never_as_root();
        }
        let (problem, submission, toolchain) = &self.target.open(shared)?;
        let cases = match &self.board {
            Some(board) => vec![problem.case_for(board)?],
            None => problem.select(&self.only)?,
        };
        let subject = Subject {
            problem,
            language: submission.language,
            hide_secret: self.hide_secret || is_for_gradescope,
        };
        let checked = Checked { subject, submission, toolchain };

        interrupt::catch();
        let lang = screen.lang;
        let report = match shared.format {
            Format::Json => {
                let report = self.grade(shared, lang, &checked, &cases, |_, _| {})?;
                screen.write(&json::check(lang, &checked, &self.target.submission, &report));
                report
            }
            Format::Junit => {
                let report = self.grade(shared, lang, &checked, &cases, |_, _| {})?;
                screen.write(&junit::check(lang, &subject, &report));
                report
            }
            Format::Gradescope => {
                let mut runs = Vec::new();
                let keep =
                    |result: &CaseResult, _: &Progress| runs.push(result.evidence().cloned());
                let (report, was_cut_off) = match self.grade(shared, lang, &checked, &cases, keep) {
                    // The marks earned so far must not go with the rest.
                    Err(Error::Runner(RunnerError::Interrupted)) => {
                        (Report::cut_off(problem, &cases, runs), true)
                    }
                    report => (report?, false),
                };
                screen.write(&gradescope::check(lang, &subject, &report, was_cut_off));
                report
            }
            Format::Text => {
                let mut view = CheckView::start(screen, &checked);
                let show = |result: &CaseResult, progress: &Progress| view.result(result, progress);
                let report = self.grade(shared, lang, &checked, &cases, show)?;
                view.finish(&report, |board| self.target.command_for(shared, board));
                report
            }
        };
        Ok(report.verdict())
    }

    fn grade<'a>(
        &self,
        shared: &Shared,
        lang: Lang,
        checked: &Checked<'a>,
        cases: &'a [Case],
        mut on_result: impl FnMut(&CaseResult, &Progress) + Send,
    ) -> Result<Report<'a>, Error> {
        let (problem, keep_prints) = (checked.subject.problem, self.board.is_some());
        let progress = Progress::start(lang, cases.len());
        let options = self.target.run_options(shared, keep_prints);
        let program = match checked.toolchain.build(checked.submission, problem, &options)? {
            Ok(program) => Arc::new(program),
            Err(error) => return Ok(Report::not_built(cases, error)),
        };
        progress.built();
        let job = Job { keep_prints, ..Job::new(problem, &program, cases) };
        let results = grading::run_one(job, shared.jobs(), &|| false, |result| {
            progress.advance();
            on_result(result, &progress);
        })?;
        progress.examining();
        // One board is for a quick look while debugging.
        let probes = Probes::new(problem, self.board.is_none());
        let executor = &mut Sandboxed::new(&program);
        let findings = probes.examine(executor, &results)?;
        let search = self.method.then(|| probes.search(executor)).transpose()?;
        Ok(Report::new(problem, results, findings, search))
    }
}
