//! `judge hunt`: one program on boards beyond the cases.

use std::time::Duration;

use clap::Args;
use npuzzle_core::assess::{Assessor, Checkpoints, HuntExtent, Hunted, MethodScope, Options};
use npuzzle_core::examine::hunt;
use npuzzle_core::show::render;
use npuzzle_core::{CompileError, Digest, Language, Part, Terms, Viewer};
use npuzzle_runner::cache::Checkpoint;
use npuzzle_runner::workers::Machine;

use super::help::{LANG, examples};
use super::target::{OpenedProblem, Target};
use super::{Exit, Format, Shared};
use crate::output::Checked;
use crate::output::terminal::{self, LongProgress, Screen};
use crate::{Error, FINGERPRINT};

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct HuntCommand {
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

const MIN_SECONDS: f64 = 0.1;
const MAX_SECONDS: f64 = 1e7;

/// The checkpoints of one program on one part, which lie in the cache.
struct CachedCheckpoints<'c> {
    part: &'c Part,
    language: Language,
    /// A digest of the judge, the machine and the program.
    context: Digest,
}

impl HuntCommand {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let result = self.hunt(shared, screen);
        if let Err(error) = &result {
            if error.is_interrupt() && self.depth().is_some() {
                terminal::resume_notice(&mut shared.stderr());
            }
            shared.report_failure(screen, error);
        }
        result
    }

    /// The depth to which every board is tried. It is `None` for a hunt against the clock.
    fn depth(&self) -> Option<usize> {
        if self.all {
            return Some(usize::MAX);
        }
        self.max_depth
    }

    fn options(&self) -> Options {
        Options {
            adapts: !self.target.no_adapt,
            method: MethodScope::Never,
            ..Options::default()
        }
    }

    fn hunt(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let OpenedProblem { problem, isolation } = self.target.open(shared)?;
        let trust = self.target.trust(shared.format);
        let (machine, checked) =
            self.target
                .choose(shared, &problem, isolation, trust, self.options())?;
        let selections = problem.select(&self.only)?;
        let time_for_each = self.seconds / selections.len() as u32;

        let mut objects = Vec::new();
        let mut exit = Exit::Success;
        for selection in &selections {
            let part = selection.part;
            let hunted = self.hunt_part(&machine, &checked, part, time_for_each)?;
            let assessment = hunted.assessment(part);
            let view = Viewer::in_full(part, checked.programs.language_of(part)).view(&assessment);
            if shared.format == Format::Json {
                let object =
                    render::json::hunt(screen.lang, hunted.hunt(), &view, hunted.changes());
                objects.push(object);
            } else {
                let command_for = |board: &str| {
                    self.target
                        .command_for(shared, &checked, part.name.as_deref(), board)
                };
                terminal::hunt(screen, &checked, &hunted, view, command_for);
            }
            let is_adapted = !hunted.changes().is_empty();
            if hunted.has_failed() || is_adapted {
                exit = Exit::NotAccepted;
            }
            if hunted.has_failed() {
                break;
            }
        }

        // The object is that of the last part that was hunted, and lists them all.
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
        machine: &Machine,
        checked: &Checked,
        part: &Part,
        time: Duration,
    ) -> Result<Hunted, Error> {
        let progress = LongProgress::for_a_hunt(*LANG);
        let part_depth = part.max_depth.unwrap_or(usize::MAX);
        let depth = self.depth().map(|depth| depth.min(part_depth));
        let space = hunt::ground(part, depth)?;
        let submission = match checked.programs.of(part) {
            Ok(submission) => submission,
            Err(why) => return Ok(Hunted::NotBuilt(CompileError::NoEntry(why.clone()))),
        };

        let language = submission.language;
        let context = Digest::of(&(
            FINGERPRINT,
            machine.fingerprint(language)?,
            submission.digest(),
        ));
        let checkpoints = CachedCheckpoints {
            part,
            language,
            context,
        };
        let extent = match depth {
            Some(depth) => HuntExtent::Depth(depth, &checkpoints),
            None => HuntExtent::Time(time),
        };
        let assessor = Assessor::new(part);
        let hunted = assessor.hunt(
            machine,
            submission,
            &space,
            extent,
            self.options(),
            &progress,
        )?;
        Ok(hunted)
    }
}

impl CachedCheckpoints<'_> {
    fn on(&self, terms: &Terms) -> Checkpoint {
        Checkpoint::new(&self.part.run_key(terms, self.language, &self.context))
    }
}

impl Checkpoints for CachedCheckpoints<'_> {
    fn read(&self, terms: &Terms) -> usize {
        self.on(terms).read()
    }

    fn write(&self, terms: &Terms, count: usize) {
        self.on(terms).write(count);
    }

    fn remove(&self, terms: &Terms) {
        self.on(terms).remove();
    }
}

/// Reads the value of an option that gives the time for a hunt.
pub fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds) if (MIN_SECONDS..=MAX_SECONDS).contains(&seconds) => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err(tr!(*LANG, help_not_seconds)),
    }
}
