use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use npuzzle_core::adapt::Adapter;
use npuzzle_core::examine::diagnosis::{Change, Diagnosis, Findings};
use npuzzle_core::examine::hunt::{
    BoardOrder, Extent, Tracker, Tried, {self},
};
use npuzzle_core::examine::probes::Probes;
use npuzzle_core::show::render;
use npuzzle_core::{Assessment, CompileError, Digest, Terms, Viewer};
use npuzzle_runner::cache::Checkpoint;
use npuzzle_runner::toolchain;
use npuzzle_runner::toolchain::Program;
use npuzzle_runner::workers::{
    InForm, Pool, Rebuilder, {self},
};

use super::help::{LANG, examples};
use super::target::Target;
use super::{Exit, Format, Shared};
use crate::output::Checked;
use crate::output::terminal::{
    LongProgress, Screen, {self},
};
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

struct Hunted {
    hunt: hunt::Hunt,
    findings: Findings,
    /// The problem in the form in which the program was hunted, if that is another.
    adapted: Option<(Terms, Vec<Change>)>,
}

impl Hunt {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        self.hunt(shared, screen).inspect_err(|error| {
            if error.is_interrupt() && self.depth().is_some() {
                terminal::resume_notice(&mut shared.stderr());
            }
            shared.report_failure(screen, error);
        })
    }

    fn depth(&self) -> Option<usize> {
        self.max_depth.or(self.all.then_some(usize::MAX))
    }

    fn hunt(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let (problem, isolation) = self.target.problem(shared)?;
        let (checked, _) = self.target.open(
            shared,
            &self.target.assessor(shared, &problem),
            isolation,
            false,
        )?;
        let selected = problem.by_part(problem.select(&self.only)?);
        let parts: Vec<_> = (0..selected.len())
            .filter(|&part| !selected[part].is_empty())
            .collect();
        let (mut objects, mut exit) = (Vec::new(), Exit::Success);
        for &index in &parts {
            let part = &problem.parts()[index];
            let hunted =
                self.hunt_part(shared, &checked, index, self.seconds / parts.len() as u32)?;
            let language = checked.language_of(index);
            let (in_form, changes) = hunted
                .iter()
                .find_map(|it| it.adapted.as_ref())
                .map_or((&part.terms, &[][..]), |(problem, changes)| {
                    (problem, changes)
                });
            let mut assessment = match &hunted {
                Ok(Hunted { hunt, findings, .. }) => Assessment::new(
                    in_form,
                    hunt.evidence.iter().map(Tried::result).collect(),
                    findings.clone(),
                ),
                Err(error) => {
                    Assessment::not_built(&part.cases, error.clone(), Findings::default())
                }
            };
            let hints = changes.iter().cloned().map(Diagnosis::of_form);
            assessment.advice.diagnoses.splice(..0, hints);
            let view = Viewer::in_full(part, language).view(&assessment);
            let hunt = hunted.as_ref().ok().map(|it| &it.hunt);
            match shared.format {
                Format::Json => objects.push(render::json::hunt(screen.lang, hunt, &view, changes)),
                _ => terminal::hunt(screen, &checked, hunt, view, !changes.is_empty(), |board| {
                    self.target
                        .command_for(shared, &checked, view.subject.part, board)
                }),
            }
            let has_failed = hunt.is_none_or(|hunt| !hunt.evidence.is_empty());
            if has_failed || !changes.is_empty() {
                exit = Exit::NotAccepted;
            }
            if has_failed {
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
    ) -> Result<Result<Hunted, CompileError>, Error> {
        let (part, found) = (&checked.problem.parts()[index], &checked.programs[index]);
        let depth = self
            .depth()
            .map(|depth| depth.min(part.max_depth.unwrap_or(depth)));
        let progress = LongProgress::for_a_hunt(*LANG);
        let options = &self.target.run_options(shared, false);
        let (built, space) = rayon::join(
            || toolchain::build_part(found, &part.terms, options),
            || hunt::ground(part, depth),
        );
        let space = &*space?;
        let (program, (submission, toolchain)) = match (built?, found) {
            (Ok(program), Ok(found)) => (Arc::new(program), found),
            (built, _) => {
                return Ok(Err(built
                    .err()
                    .expect("a part without a program does not build")));
            }
        };
        let hunt_in = |problem: &Terms, program: &Arc<Program>| {
            let pool = Pool::new(program, shared.jobs());
            let tracker = Tracker::new(part, problem, space, &pool, &progress);
            let Some(depth) = depth else {
                return hunt::hunt(
                    tracker,
                    Extent::Seconds(time, &BoardOrder::new(part, space)),
                );
            };
            let program = Digest::of(&(submission.digest(), &self.target.args));
            let checkpoint = Checkpoint::new(&workers::run_key(
                FINGERPRINT,
                &program,
                part,
                problem,
                toolchain,
                shared.cold,
            ));
            let (right_already, save) = (checkpoint.read(), &|count| checkpoint.write(count));
            hunt::hunt(
                tracker,
                Extent::Depth {
                    depth,
                    right_already,
                    save,
                },
            )
            .inspect(|_| checkpoint.remove())
        };
        let hunt = hunt_in(&part.terms, &program)?;
        let results: Vec<_> = hunt.evidence.iter().map(Tried::result).collect();
        let rebuilder = Rebuilder {
            part,
            submission,
            toolchain,
            options,
        };
        let findings = rebuilder.examine(&Probes::new(part, true), &program, &results)?;
        if !self.target.no_adapt && hunt.is_worth_adapting() {
            let discovery = Adapter::new(part).search(submission, &rebuilder)?;
            let changes = discovery
                .form()
                .map_or(Vec::new(), |form| form.changes.clone());
            if !changes.is_empty()
                && let Some(InForm {
                    terms: problem,
                    program,
                }) = rebuilder.in_form(&discovery)?
            {
                let (hunt, findings) = (
                    hunt_in(&problem, &program)?,
                    Findings {
                        crash_site: None,
                        ..findings
                    },
                );
                return Ok(Ok(Hunted {
                    hunt,
                    findings,
                    adapted: Some((problem, changes)),
                }));
            }
        }
        Ok(Ok(Hunted {
            hunt,
            findings,
            adapted: None,
        }))
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.1..=1e7).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or(tr!(*LANG, help_not_seconds))
}
