use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use npuzzle_core::hunt::{self, BoardOrder, Extent, Tracker, Tried};
use npuzzle_core::probes::Probes;
use npuzzle_core::{Assessment, Digest, View, Viewer, render};
use npuzzle_runner::cache::Checkpoint;
use npuzzle_runner::sandbox;
use npuzzle_runner::workers::{self, Pool, Sandboxed};

use super::help::{LANG, examples};
use super::target::Target;
use super::{Exit, Format, Shared};
use crate::output::terminal::{self, LongProgress, Screen};
use crate::output::{Checked, json};
use crate::{Error, FINGERPRINT};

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
            if error.is_interrupt() && self.depth().is_some() {
                terminal::resume_notice(&mut shared.stderr());
            }
            if shared.format == Format::Json {
                screen.write(&json::failure(screen.lang, &**error));
            }
        })
    }

    fn depth(&self) -> Option<usize> {
        self.max_depth.or(self.all.then_some(usize::MAX))
    }

    fn hunt(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let (problem, submission, toolchain) = &self.target.open(shared)?;
        let viewer = Viewer::in_full(problem, submission.language);
        let checked = Checked { subject: viewer.subject(), submission, toolchain };
        sandbox::catch_interrupts();
        let progress = LongProgress::for_a_hunt(screen.lang);
        let build =
            || toolchain.build(submission, problem, &self.target.run_options(shared, false));
        let (built, space) = rayon::join(build, || hunt::ground(problem, self.depth()));
        let space = &*space?;
        let program = match built? {
            Ok(program) => Arc::new(program),
            Err(error) => {
                drop(progress);
                let assessment = Assessment::not_built(&problem.cases, error);
                self.show(shared, screen, &checked, None, &viewer.view(&assessment));
                return Ok(Exit::NotAccepted);
            }
        };
        let pool = Pool::new(&program, shared.jobs());
        let tracker = Tracker::new(problem, space, &pool, &progress);
        let hunt = match self.depth() {
            Some(depth) => {
                let program = Digest::of(&(submission.digest(), &self.target.args));
                let checkpoint = Checkpoint::new(&workers::run_key(
                    FINGERPRINT,
                    &program,
                    problem,
                    toolchain,
                    shared.cold,
                ));
                let (right_already, save) = (checkpoint.read(), &|count| checkpoint.write(count));
                let hunt = hunt::hunt(tracker, Extent::Depth { depth, right_already, save });
                hunt.inspect(|_| checkpoint.remove())
            }
            None => {
                hunt::hunt(tracker, Extent::Seconds(self.seconds, &BoardOrder::new(problem, space)))
            }
        }?;
        let results: Vec<_> = hunt.evidence.iter().map(Tried::result).collect();
        let findings =
            Probes::new(problem, true).examine(&mut Sandboxed::new(&program), &results)?;
        drop(progress);
        self.show(
            shared,
            screen,
            &checked,
            Some(&hunt),
            &viewer.view(&Assessment::new(problem, results, findings)),
        );
        Ok(if hunt.evidence.is_empty() { Exit::Success } else { Exit::NotAccepted })
    }

    fn show(
        &self,
        shared: &Shared,
        screen: &mut Screen,
        checked: &Checked,
        hunt: Option<&hunt::Hunt>,
        view: &View,
    ) {
        match shared.format {
            Format::Json => screen.write(&render::json::hunt(screen.lang, hunt, view)),
            _ => {
                terminal::hunt(screen, checked, hunt, view, |board| {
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
