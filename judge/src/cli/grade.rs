//! `judge grade`: a whole class, or one shard of it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, value_parser};
use globset::Glob;
use npuzzle_classroom::shards::{self, CommandLine, MAX_SHARDS, Shard, Tally};
use npuzzle_classroom::{Class, Enrolment, Extras, Plan, Request, StoredRuns, outputs};
use npuzzle_core::Verdict;
use npuzzle_core::show::render::line::Line;

use super::gradebook::GradebookOptions;
use super::help::{LANG, examples};
use super::marking::{self, MarkingOptions};
use super::similarity::SimilarityOptions;
use super::{Exit, Format, Shared, hunt};
use crate::class_job::{self, ClassJob, Unpublished};
use crate::output;
use crate::output::terminal::{self, LongProgress, Screen};
use crate::{Error, problems};

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct GradeCommand {
    #[arg(help = tr!(*LANG, help_grade_problem))]
    problem: PathBuf,
    #[arg(help = tr!(*LANG, help_grade_class))]
    class: PathBuf,
    #[arg(long, value_name = "DIR", help = tr!(*LANG, help_grade_out))]
    out: PathBuf,
    #[arg(long, value_name = "GLOB", help = tr!(*LANG, help_grade_entry))]
    entry: Vec<Glob>,
    #[command(flatten)]
    marking: MarkingOptions,
    #[arg(long, overrides_with = "no_method", help = tr!(*LANG, help_grade_method))]
    method: bool,
    #[arg(long, help = tr!(*LANG, help_grade_no_method))]
    no_method: bool,
    #[arg(long, value_name = "SECONDS", value_parser = hunt::seconds)]
    #[arg(help = tr!(*LANG, help_grade_hunt))]
    hunt: Option<Duration>,
    #[arg(long, help = tr!(*LANG, help_no_adapt))]
    no_adapt: bool,
    #[arg(long, help = tr!(*LANG, help_grade_fresh))]
    fresh: bool,
    #[arg(long, conflicts_with_all = ["shard", "missing_shards"])]
    #[arg(help = tr!(*LANG, help_grade_dry_run))]
    dry_run: bool,
    #[arg(long, help = tr!(*LANG, help_grade_drop_absent))]
    drop_absent: bool,
    #[arg(long, value_name = "FILE", help = tr!(*LANG, help_grade_withdraw))]
    withdraw: Vec<PathBuf>,
    #[arg(long, value_name = "I/N", value_parser = shard, help_heading = tr!(*LANG, help_shards_heading))]
    #[arg(conflicts_with_all = ["compare", "no_similarity"], help = tr!(*LANG, help_grade_shard))]
    shard: Option<Shard>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_SHARDS as u64))]
    #[arg(conflicts_with_all = ["shard", "fresh"], help_heading = tr!(*LANG, help_shards_heading))]
    #[arg(help = tr!(*LANG, help_grade_missing_shards))]
    missing_shards: Option<u64>,
    #[command(flatten)]
    gradebook: GradebookOptions,
    #[command(flatten)]
    similarity: SimilarityOptions,
}

const EXAMPLES: &str = "
  judge grade my-problem download.zip --out results
  judge grade my-problem download.zip --out results --gradebook export.csv --column 'Lab 2'
  judge grade my-problem download.zip --out results --marking rules.toml --overrides ta1.csv --overrides ta2.csv
  judge grade my-problem submissions/ --out results --entry Q2.py --lang zh
  judge grade my-problem download.zip --out results --compare last-year/results
  judge grade my-problem download.zip --out results --withdraw wrong.zip
  judge grade my-problem download.zip --out results --hunt 30 --shard 0/16";

impl GradeCommand {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let result = match self.missing_shards {
            Some(count) => self.list_missing(shared, screen, count as usize),
            None => self.grade(shared, screen),
        };
        if let Err(error) = &result {
            if error.is_interrupt() {
                terminal::resume_notice(&mut shared.stderr());
            }
            shared.report_failure(screen, error);
        }
        result
    }

    fn grade(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let request = self.request();
        // Both take a moment, and a rerun of a class does little else.
        let (problem, machine_options) = rayon::join(
            || problems::open_for(&self.problem, &request),
            || shared.for_a_class(&self.class),
        );
        let problem = problem?;
        let machine_options = machine_options?;
        if problem.path().is_none() {
            terminal::public_cases_notice(&mut shared.stderr(), &problem.name);
        }

        let progress = LongProgress::for_a_class(screen.lang);
        let job = ClassJob {
            problem: &problem,
            request: &request,
            store: &class_job::store_within(&self.out),
            extras: self.extras(),
            stored_runs: self.stored_runs(),
            machine_options: &machine_options,
            listener: &progress,
        };
        if let Some(shard) = self.shard {
            let (machine, mut enrolment) = job.enrol()?;
            let command_line = self.command_line(shared, &enrolment);
            let tally = shards::grade(&job.grader(&machine), &mut enrolment, shard, command_line)?;
            progress.clear();
            return Ok(self.report_on_a_shard(shared, screen, shard, &tally));
        }
        if self.dry_run {
            let class = job.try_out()?;
            progress.clear();
            let summary = || outputs::summary_of_a_trial(*LANG, &class);
            return Ok(report(shared, screen, &class, summary));
        }
        publish(shared, screen, job.grade()?, &progress)
    }

    fn report_on_a_shard(
        &self,
        shared: &Shared,
        screen: &mut Screen,
        shard: Shard,
        tally: &Tally,
    ) -> Exit {
        if shared.format == Format::Json {
            screen.write(&output::shards::tally_as_json(screen.lang, shard, tally));
        } else {
            let lines = output::shards::tally_as_lines(screen.lang, shard, tally, &self.out);
            terminal::lines(screen, &lines);
        }
        if tally.failures.is_empty() {
            Exit::Success
        } else {
            Exit::CouldNotJudge
        }
    }

    fn list_missing(
        &self,
        shared: &Shared,
        screen: &mut Screen,
        count: usize,
    ) -> Result<Exit, Error> {
        let request = self.request();
        let problem = problems::open_for(&self.problem, &request)?;
        let store = class_job::store_within(&self.out);
        let plan = Plan::make(&problem, &request, &store)?;
        store.create()?;
        let enrolment = Enrolment::new(&problem, &store, &request, plan)?;
        let command_line = self.command_line(shared, &enrolment);
        let missing = shards::missing(&enrolment, &command_line, count);
        if shared.format == Format::Json {
            screen.write(&output::shards::missing_as_json(count, &missing));
        } else {
            for index in missing {
                screen.write(&format!("{index}\n"));
            }
        }
        Ok(Exit::Success)
    }

    fn request(&self) -> Request {
        Request {
            download: Some(self.class.clone()),
            out: self.out.clone(),
            entry_globs: self.entry.clone(),
            overrides: self.marking.overrides.clone(),
            marking: self.marking.marking.clone(),
            lang: *LANG,
            gradebook: self.gradebook.request(),
            drop_absent: self.drop_absent,
            withdraw: self.withdraw.clone(),
            compare: self.similarity.compare(),
        }
    }

    fn extras(&self) -> Extras {
        let method = if self.method {
            Some(true)
        } else if self.no_method {
            Some(false)
        } else {
            None
        };
        Extras {
            adapts: !self.no_adapt,
            method,
            hunt: self.hunt,
        }
    }

    fn stored_runs(&self) -> StoredRuns {
        if self.fresh {
            StoredRuns::Ignored
        } else {
            StoredRuns::Used
        }
    }

    /// What every shard of one class must agree on.
    fn command_line(&self, shared: &Shared, enrolment: &Enrolment) -> CommandLine {
        let options = (
            shared.cold,
            shared.isolation as u8,
            shared.python.as_deref().map(Path::as_os_str),
        );
        CommandLine::new(enrolment, &self.problem, self.extras(), &options)
    }
}

/// Writes the class's files and prints its summary. `merge` ends with this too.
pub fn publish(
    shared: &Shared,
    screen: &mut Screen,
    unpublished: Unpublished,
    progress: &LongProgress,
) -> Result<Exit, Error> {
    progress.writing();
    let root = unpublished.out.root;
    unpublished.publish(&marking::next_command(root), |class, written| {
        progress.clear();
        let summary = || outputs::summary(*LANG, class, root, written);
        report(shared, screen, class, summary)
    })
}

fn report(
    shared: &Shared,
    screen: &mut Screen,
    class: &Class,
    summary: impl FnOnce() -> Vec<Line>,
) -> Exit {
    if shared.format == Format::Json {
        for piece in outputs::results_json(*LANG, class) {
            screen.write(&piece);
        }
    } else {
        screen.print_all(summary());
    }

    for student in &class.students {
        if student.score().is_none() && student.verdict() == Verdict::JudgeError {
            return Exit::CouldNotJudge;
        }
    }
    Exit::Success
}

/// Reads the `I/N` of `--shard`.
fn shard(text: &str) -> Result<Shard, String> {
    if let Some((index, count)) = text.split_once('/')
        && let Ok(index) = index.trim().parse()
        && let Ok(count) = count.trim().parse()
        && index < count
        && count <= MAX_SHARDS
    {
        return Ok(Shard { index, count });
    }
    Err(tr!(*LANG, help_not_a_shard, most = MAX_SHARDS))
}
