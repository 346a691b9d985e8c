use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use globset::Glob;

use super::{Exit, Format, IsolationChoice, Shared};
use crate::diagnosis;
use crate::error::Error;
use crate::grading::{self, CaseResult, Job, Report};
use crate::problem::{Case, Problem};
use crate::report::terminal::{self, CheckView, Progress, Screen};
use crate::report::{Checked, Lang, Subject, json};
use crate::runner::{Isolation, interrupt};
use crate::submission::Submission;
use crate::toolchain::{RunOptions, Setting, Toolchain};
use crate::verdict::Verdict;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// A problem folder, or a name from `judge list`
    problem: PathBuf,
    /// A source file, a folder, a zip or an executable
    submission: PathBuf,
    /// Run only this group or case; may be repeated
    #[arg(long, value_name = "GROUP|CASE")]
    only: Vec<String>,
    /// Run this one board, and show the program's own prints
    #[arg(long, conflicts_with = "only")]
    board: Option<String>,
    /// Show nothing of a secret case but its verdict
    #[arg(long)]
    hide_secret: bool,
    /// The file to run, where a folder or zip holds several programs
    #[arg(long, value_name = "GLOB")]
    entry: Vec<Glob>,
    /// Arguments for the program
    #[arg(last = true)]
    args: Vec<OsString>,
}

const EXAMPLES: &str = "Examples:
  judge check forest-gems my.py
  judge check forest-gems my.cpp --only sample
  judge check educoder-8puzzle my.py --board 724506831";

impl Check {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let verdict = self.check(shared, screen).inspect_err(|error| {
            if shared.format == Format::Json {
                screen.write(&json::failed_check(
                    screen.lang,
                    &self.problem,
                    &self.submission,
                    error,
                ));
            }
        })?;
        Ok(if verdict == Verdict::Accepted { Exit::Success } else { Exit::NotAccepted })
    }

    fn check(&self, shared: &Shared, screen: &mut Screen) -> Result<Verdict, Error> {
        let (problem, isolation) =
            rayon::join(|| Problem::open(&self.problem), || shared.isolation());
        let problem = &problem?;
        let cases = match &self.board {
            Some(board) => vec![problem.case_for(board)?],
            None => problem.select(&self.only)?,
        };
        let submission = &Submission::open(&self.submission, problem.interface, &self.entry)?;
        let isolation = isolation?;
        if isolation == Isolation::None && shared.isolation == IsolationChoice::Auto {
            terminal::no_isolation_notice(&mut shared.stderr());
        }
        let secret = Vec::from_iter(problem.path());
        let setting =
            Setting::new(isolation, shared.python.clone(), &secret, Some(&self.submission))?;
        let toolchain = &Toolchain::find(submission.language, &setting)?;
        let subject =
            Subject { problem, language: submission.language, hide_secret: self.hide_secret };
        let checked = Checked { subject, submission, toolchain };

        interrupt::catch();
        let lang = screen.lang;
        let report = match shared.format {
            Format::Json => {
                let report = self.grade(shared, lang, &checked, &cases, |_, _| {})?;
                screen.write(&json::check(lang, &checked, &self.submission, &report));
                report
            }
            Format::Text => {
                let mut view = CheckView::start(screen, &checked);
                let show = |result: &CaseResult, progress: &Progress| view.result(result, progress);
                let report = self.grade(shared, lang, &checked, &cases, show)?;
                view.finish(&report, |board| self.command_for(shared, board));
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
        let options =
            RunOptions { args: self.args.clone(), unbuffered: keep_prints, cold: shared.cold };
        let program = match checked.toolchain.build(checked.submission, problem, &options)? {
            Ok(program) => Arc::new(program),
            Err(error) => return Ok(Report::not_built(cases, error)),
        };
        progress.built();
        let job = Job { problem, program: program.clone(), cases, keep_prints };
        let results = grading::run_one(job, shared.jobs(), |result| {
            progress.advance();
            on_result(result, &progress);
        })?;
        let diagnoses = diagnosis::diagnose(problem, &program)?;
        Ok(Report { results, compile_error: None, diagnoses })
    }

    /// The words of the command that runs the same program on `board`.
    fn command_for(&self, shared: &Shared, board: &str) -> Vec<String> {
        let judge = std::env::args_os().next().unwrap_or("judge".into());
        let (problem, submission) = (self.problem.clone().into(), self.submission.clone().into());
        let mut words =
            vec![judge, "check".into(), problem, submission, "--board".into(), board.into()];
        words.extend(self.entry.iter().flat_map(|glob| ["--entry".into(), glob.glob().into()]));
        words.extend(shared.python.iter().flat_map(|path| ["--python".into(), path.into()]));
        words.extend(shared.lang.iter().flat_map(|lang| ["--lang".into(), lang.code().into()]));
        words.extend((!self.args.is_empty()).then(|| "--".into()));
        words.extend(self.args.iter().cloned());
        words.iter().map(|word| word.to_string_lossy().into_owned()).collect()
    }
}
