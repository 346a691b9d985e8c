use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use npuzzle_core::diagnosis::Findings;
use npuzzle_core::hunt::{self, BoardOrder, Extent, Tracker, Tried};
use npuzzle_core::probes::Probes;
use npuzzle_core::{Assessment, CompileError, Digest, Viewer, render};
use npuzzle_runner::cache::Checkpoint;
use npuzzle_runner::workers::{self, Pool, Sandboxed};
use npuzzle_runner::{sandbox, toolchain};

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
    #[arg(long, value_name = "PART", help = tr!(*LANG, help_hunt_only))]
    only: Vec<String>,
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
        let (problem, isolation) = self.target.problem(shared)?;
        let checked = self.target.open(shared, &problem, isolation)?;
        let selected = problem.select(&self.only)?;
        let parts: Vec<_> =
            (0..selected.len()).filter(|&part| !selected[part].is_empty()).collect();
        sandbox::catch_interrupts();
        let (mut objects, mut exit) = (Vec::new(), Exit::Success);
        for &index in &parts {
            let part = &problem.parts()[index];
            let hunted =
                self.hunt_part(shared, &checked, index, self.seconds / parts.len() as u32)?;
            let assessment = match &hunted {
                Ok((hunt, findings)) => Assessment::new(
                    part,
                    hunt.evidence.iter().map(Tried::result).collect(),
                    findings.clone(),
                ),
                Err(error) => Assessment::not_built(&part.cases, error.clone()),
            };
            let view = Viewer::in_full(part, checked.language_of(index)).view(&assessment);
            let hunt = hunted.as_ref().ok().map(|(hunt, _)| hunt);
            match shared.format {
                Format::Json => objects.push(render::json::hunt(screen.lang, hunt, &view)),
                _ => terminal::hunt(screen, &checked, hunt, view, |board| {
                    self.target.command_for(shared, view.subject.part, board)
                }),
            }
            if hunt.is_none_or(|hunt| !hunt.evidence.is_empty()) {
                exit = Exit::NotAccepted;
                break;
            }
        }
        if let Some(mut last) = objects.last().cloned() {
            if problem.has_parts() {
                last["parts"] = objects.into();
            }
            screen.write(&render::json::render(&last));
        }
        Ok(exit)
    }

    fn hunt_part(
        &self,
        shared: &Shared,
        checked: &Checked,
        index: usize,
        time: Duration,
    ) -> Result<Result<(hunt::Hunt, Findings), CompileError>, Error> {
        let (part, found) = (&checked.problem.parts()[index], &checked.programs[index]);
        let depth = self.depth().map(|depth| depth.min(part.max_depth.unwrap_or(depth)));
        let progress = LongProgress::for_a_hunt(*LANG);
        let build = || toolchain::build_part(found, part, &self.target.run_options(shared, false));
        let (built, space) = rayon::join(build, || hunt::ground(part, depth));
        let space = &*space?;
        let program = match built? {
            Ok(program) => Arc::new(program),
            Err(error) => return Ok(Err(error)),
        };
        let pool = Pool::new(&program, shared.jobs());
        let tracker = Tracker::new(part, space, &pool, &progress);
        let hunt = match (depth, found) {
            (Some(depth), Ok((submission, toolchain))) => {
                let program = Digest::of(&(submission.digest(), &self.target.args));
                let checkpoint = Checkpoint::new(&workers::run_key(
                    FINGERPRINT,
                    &program,
                    part,
                    toolchain,
                    shared.cold,
                ));
                let (right_already, save) = (checkpoint.read(), &|count| checkpoint.write(count));
                let hunt = hunt::hunt(tracker, Extent::Depth { depth, right_already, save });
                hunt.inspect(|_| checkpoint.remove())
            }
            _ => hunt::hunt(tracker, Extent::Seconds(time, &BoardOrder::new(part, space))),
        }?;
        let results: Vec<_> = hunt.evidence.iter().map(Tried::result).collect();
        let findings = Probes::new(part, true).examine(&mut Sandboxed::new(&program), &results)?;
        Ok(Ok((hunt, findings)))
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.1..=1e7).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(tr!(*LANG, help_not_seconds))
}
