use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, value_parser};
use globset::Glob;

use super::gradebook::GradebookOptions;
use super::{Exit, Format, IsolationChoice, Shared, hunt};
use crate::classroom::out_folder::OutFolder;
use crate::classroom::shards::{self, Invocation, MAX_SHARDS, Shard};
use crate::classroom::{
    self, Class, ClassError, ClassFlaw, Extras, Marker, Plan, Request, Roll, Store,
};
use crate::diagnosis::Examiner;
use crate::error::Error;
use crate::hunt::Hunter;
use crate::problem::Problem;
use crate::report::terminal::{self, LongProgress, Screen};
use crate::report::{self, class, json};
use crate::runner::{Isolation, RunnerError, interrupt};
use crate::toolchain::Setting;
use crate::verdict::Verdict;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    /// A problem folder, or a name from `judge list`
    problem: PathBuf,
    /// A download from Canvas, Moodle or 学习通, or a folder with a file, folder or zip a student
    class: PathBuf,
    /// The folder for the results. A rerun into it runs only what has changed
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The file to run, where students hand in several programs; may be repeated
    #[arg(long, value_name = "GLOB")]
    entry: Vec<Glob>,
    /// A sheet with the columns id, and any of score, adjustment, entry, files, reason and name
    /// [default: DIR/overrides.csv, if it exists]
    #[arg(long, value_name = "FILE")]
    overrides: Option<PathBuf>,
    /// Examine whether each search uses a heuristic [default: if the problem has method = "astar"]
    #[arg(long, overrides_with = "no_method")]
    method: bool,
    /// Do not examine the searches
    #[arg(long)]
    no_method: bool,
    /// Look this long beyond the cases, for each program that passes them. It changes no score
    #[arg(long, value_name = "SECONDS", value_parser = hunt::seconds)]
    hunt: Option<Duration>,
    /// Run everything again, whatever is stored
    #[arg(long)]
    fresh: bool,
    /// Forget the students of earlier runs who are not in CLASS
    #[arg(long)]
    drop_absent: bool,
    /// Do only share I of N, with I from 0, and leave the reports to `judge merge`
    #[arg(long, value_name = "I/N", conflicts_with = "gradebook", help_heading = "Shards")]
    shard: Option<Shard>,
    /// Run nothing, and print which of N shards are still to be run, one a line
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_SHARDS as u64))]
    #[arg(conflicts_with_all = ["shard", "fresh"], help_heading = "Shards")]
    missing_shards: Option<u64>,
    #[command(flatten)]
    gradebook: GradebookOptions,
}

const EXAMPLES: &str = "Examples:
  judge grade my-problem download.zip --out results
  judge grade my-problem download.zip --out results --gradebook export.csv --column 'Lab 2'
  judge grade my-problem submissions/ --out results --entry Q2.py --lang zh
  judge grade my-problem download.zip --out results --hunt 30 --shard 0/16";

impl Grade {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let result = match self.missing_shards {
            Some(count) => self.list_missing(shared, screen, count as usize),
            None => self.grade(shared, screen),
        };
        result.inspect_err(|error| {
            if matches!(error, Error::Runner(RunnerError::Interrupted)) {
                terminal::resume_notice(&mut shared.stderr());
            }
            if shared.format == Format::Json {
                screen.write(&json::failure(screen.lang, error));
            }
        })
    }

    fn grade(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let (problem, isolation) =
            rayon::join(|| Problem::open(&self.problem), || shared.isolation());
        let (problem, isolation) = (&problem?, isolation?);
        if isolation == Isolation::None && shared.isolation == IsolationChoice::Auto {
            return Err(ClassError::new(&self.class, ClassFlaw::NotIsolated).into());
        }
        let (request, store) = (self.request(), &Store::within(&self.out));
        let plan = Plan::make(problem, &request, store)?;
        store.create()?;
        let secret: Vec<&Path> =
            problem.path().into_iter().chain([&*self.class, &self.out]).collect();
        let setting = &Setting::new(isolation, shared.python.clone(), &secret, None)?;
        if problem.path().is_none() {
            terminal::public_cases_notice(&mut shared.stderr(), &problem.name);
        }

        interrupt::catch();
        let progress = LongProgress::for_a_class(screen.lang);
        let marker = Marker {
            problem,
            store,
            setting,
            watcher: &progress,
            workers: shared.jobs(),
            cold: shared.cold,
            fresh: self.fresh,
            examiner: Examiner::new(problem, true),
            hunter: Hunter::new(problem),
            extras: self.extras(problem),
        };
        let out = OutFolder::open(&self.out, store);
        let roll = Roll::call(problem, store, &request, plan)?;
        let Some(shard) = self.shard else {
            let class = classroom::grade(&marker, roll)?;
            return publish(shared, screen, &class, out, progress);
        };
        let invocation = self.invocation(shared, &roll);
        let tally = shards::grade(&marker, &roll, shard, invocation, report::shards::record)?;
        drop(progress);
        match shared.format {
            Format::Json => {
                screen.write(&report::shards::tally_as_json(screen.lang, shard, &tally))
            }
            _ => terminal::lines(
                screen,
                &report::shards::tally_as_lines(screen.lang, shard, &tally, &self.out),
            ),
        }
        Ok(if tally.failures.is_empty() { Exit::Success } else { Exit::CouldNotJudge })
    }

    fn list_missing(
        &self,
        shared: &Shared,
        screen: &mut Screen,
        count: usize,
    ) -> Result<Exit, Error> {
        let (problem, request) = (&Problem::open(&self.problem)?, &self.request());
        let store = &Store::within(&self.out);
        let plan = Plan::make(problem, request, store)?;
        store.create()?;
        let roll = Roll::call(problem, store, request, plan)?;
        let missing = shards::missing(&roll, &self.invocation(shared, &roll), count);
        match shared.format {
            Format::Json => screen.write(&report::shards::missing_as_json(count, &missing)),
            _ => missing.iter().for_each(|index| screen.write(&format!("{index}\n"))),
        }
        Ok(Exit::Success)
    }

    fn request(&self) -> Request {
        Request {
            download: self.class.clone(),
            out: self.out.clone(),
            entry_globs: self.entry.clone(),
            overrides: self.overrides.clone(),
            gradebook: self.gradebook.request(),
            drop_absent: self.drop_absent,
        }
    }

    fn extras(&self, problem: &Problem) -> Extras {
        let examines_the_method = self.method || problem.demands_astar && !self.no_method;
        Extras { examines_the_method, hunt: self.hunt }
    }

    fn invocation(&self, shared: &Shared, roll: &Roll) -> Invocation {
        let options =
            (shared.cold, shared.isolation as u8, shared.python.as_deref().map(Path::as_os_str));
        Invocation::new(roll, &self.problem, self.extras(roll.problem), &options)
    }
}

/// Writes the files and prints the summary, for `merge` too.
pub fn publish(
    shared: &Shared,
    screen: &mut Screen,
    class: &Class,
    out: OutFolder,
    progress: LongProgress,
) -> Result<Exit, Error> {
    progress.writing();
    let (root, written) = (out.root, class::write_all(screen.lang, class, out)?);
    drop(progress);
    match shared.format {
        Format::Json => class::print_results(screen, class),
        _ => terminal::class_summary(screen, class, root, &written),
    }
    let mut ungraded = class.students.iter().filter(|student| student.score().is_none());
    let has_failed = ungraded.any(|student| student.verdict() == Verdict::JudgeError);
    Ok(if has_failed { Exit::CouldNotJudge } else { Exit::Success })
}
