use std::sync::Arc;
use std::time::Duration;

use clap::Args;

use super::help::{LANG, examples};
use super::target::Target;
use super::{Exit, Format, Shared};
use crate::probes::Probes;
use crate::digest::Digest;
use crate::error::Error;
use crate::grading::{self, CaseResult, Report, Status, Pool, Sandboxed};
use crate::hunt::{self, BoardOrder, Extent, Tracker};
use crate::checkpoint::Checkpoint;
use crate::report::terminal::{self, LongProgress, Screen};
use crate::report::{Checked, Subject, json};
use crate::runner::{RunnerError, interrupt};

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct Hunt {
    #[command(flatten)]
    target: Target,
    #[arg(long, value_name = "N", default_value = "30", value_parser = seconds)]
    #[arg(help = tr!(*LANG, help_hunt_seconds))]
    seconds: Duration,
    #[arg(long, value_name = "D", conflicts_with = "seconds")]
    #[arg(help = tr!(*LANG, help_hunt_max_depth))]
    max_depth: Option<usize>,
    #[arg(long, conflicts_with_all = ["seconds", "max_depth"], help = tr!(*LANG, help_hunt_all))]
    all: bool,
}

const EXAMPLES: &str = "
  judge hunt forest-gems my.py
  judge hunt forest-gems my.py --max-depth 12
  judge hunt forest-gems my.cpp --all";

impl Hunt {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        self.hunt(shared, screen).inspect_err(|error| {
            if matches!(error, Error::Runner(RunnerError::Interrupted)) && self.depth().is_some() {
                terminal::resume_notice(&mut shared.stderr());
            }
            if shared.format == Format::Json {
                screen.write(&json::failure(screen.lang, error));
            }
        })
    }

    fn depth(&self) -> Option<usize> {
        self.max_depth.or(self.all.then_some(usize::MAX))
    }

    fn hunt(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let (problem, submission, toolchain) = &self.target.open(shared)?;
        let subject = Subject { problem, language: submission.language, hide_secret: false };
        let checked = Checked { subject, submission, toolchain };
        interrupt::catch();
        let progress = LongProgress::for_a_hunt(screen.lang);
        let build =
            || toolchain.build(submission, problem, &self.target.run_options(shared, false));
        let (built, space) = rayon::join(build, || hunt::ground(problem, self.depth()));
        let space = &*space?;
        let program = match built? {
            Ok(program) => Arc::new(program),
            Err(error) => {
                drop(progress);
                let report = Report::not_built(&problem.cases, error);
                self.show(shared, screen, &checked, None, &report);
                return Ok(Exit::NotAccepted);
            }
        };
        let pool = Pool::new(&program, shared.jobs());
        let tracker = Tracker::new(problem, space, &pool, &progress);
        let hunt = match self.depth() {
            Some(depth) => {
                let program = Digest::of(&(submission.digest(), &self.target.args));
                let checkpoint =
                    Checkpoint::new(&grading::run_key(&program, problem, toolchain, shared.cold));
                let (right_already, save) = (checkpoint.read(), &|count| checkpoint.write(count));
                let hunt = hunt::hunt(tracker, Extent::Depth { depth, right_already, save });
                hunt.inspect(|_| checkpoint.remove())
            }
            None => {
                hunt::hunt(tracker, Extent::Seconds(self.seconds, &BoardOrder::new(problem, space)))
            }
        }?;
        let results = hunt.evidence.iter().map(|tried| CaseResult {
            case: &tried.case,
            status: Status::Ran(Box::new(tried.run.clone())),
        });
        let results: Vec<_> = results.collect();
        let findings =
            Probes::new(problem, true).examine(&mut Sandboxed::new(&program), &results)?;
        drop(progress);
        self.show(
            shared,
            screen,
            &checked,
            Some(&hunt),
            &Report::new(problem, results, findings, None),
        );
        Ok(if hunt.evidence.is_empty() { Exit::Success } else { Exit::NotAccepted })
    }

    fn show(
        &self,
        shared: &Shared,
        screen: &mut Screen,
        checked: &Checked,
        hunt: Option<&hunt::Hunt>,
        report: &Report,
    ) {
        match shared.format {
            Format::Json => screen.write(&json::hunt(screen.lang, &checked.subject, hunt, report)),
            _ => {
                terminal::hunt(screen, checked, hunt, report, |board| {
                    self.target.command_for(shared, board)
                });
            }
        }
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.1..=1e7).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(tr!(*LANG, help_not_seconds))
}
