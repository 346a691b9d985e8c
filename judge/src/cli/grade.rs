use std::path::{Path, PathBuf};

use clap::Args;
use globset::Glob;

use super::{Exit, Format, IsolationChoice, Shared};
use crate::classroom::out_folder::OutFolder;
use crate::classroom::{self, Choices, ClassError, ClassFlaw, Marker, Plan, Request, Store};
use crate::diagnosis::Examiner;
use crate::error::Error;
use crate::problem::Problem;
use crate::report::terminal::{self, LongProgress, Screen};
use crate::report::{class, json};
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
    /// Run everything again, whatever is stored
    #[arg(long)]
    fresh: bool,
    /// Forget the students of earlier runs who are not in CLASS
    #[arg(long)]
    drop_absent: bool,
    /// Write a filled copy of this Canvas or Moodle export, or CSV or xlsx roster
    #[arg(long, value_name = "FILE", help_heading = "Gradebook")]
    gradebook: Option<PathBuf>,
    /// The column for the scores: its header, or its letters as in E:E
    #[arg(long, value_name = "HEADER", requires = "gradebook", help_heading = "Gradebook")]
    column: Option<String>,
    /// The column of students' ids, or of their names
    #[arg(long, value_name = "HEADER", requires = "gradebook", help_heading = "Gradebook")]
    id_column: Option<String>,
    /// The sheet of an xlsx workbook
    #[arg(long, value_name = "NAME", requires = "gradebook", help_heading = "Gradebook")]
    sheet: Option<String>,
    /// Scale the scores to this maximum [default: the sheet's, or else the problem's]
    #[arg(long, value_name = "POINTS", value_parser = positive)]
    #[arg(requires = "gradebook", help_heading = "Gradebook")]
    out_of: Option<f64>,
}

const EXAMPLES: &str = "Examples:
  judge grade my-problem download.zip --out results
  judge grade my-problem download.zip --out results --gradebook export.csv --column 'Lab 2'
  judge grade my-problem submissions/ --out results --entry Q2.py --lang zh";

impl Grade {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        self.grade(shared, screen).inspect_err(|error| {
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
            examines_the_method: self.method || problem.demands_astar && !self.no_method,
            cases_run: 0.into(),
        };
        let out = OutFolder::open(&self.out, store);
        let graded = classroom::grade(&marker, &request, plan)?;
        progress.writing();
        let written = class::write_all(screen.lang, &graded, out)?;
        drop(progress);

        match shared.format {
            Format::Json => class::print_results(screen, &graded),
            _ => terminal::class_summary(screen, &graded, &self.out, &written),
        }
        let mut ungraded = graded.students.iter().filter(|student| student.score().is_none());
        let has_failed = ungraded.any(|student| student.verdict() == Verdict::JudgeError);
        Ok(if has_failed { Exit::CouldNotJudge } else { Exit::Success })
    }

    fn request(&self) -> Request {
        let choices = Choices {
            column: self.column.clone(),
            id_column: self.id_column.clone(),
            sheet: self.sheet.clone(),
            out_of: self.out_of,
        };
        Request {
            download: self.class.clone(),
            out: self.out.clone(),
            entry_globs: self.entry.clone(),
            overrides: self.overrides.clone(),
            gradebook: self.gradebook.clone().map(|path| (path, choices)),
            drop_absent: self.drop_absent,
        }
    }
}

fn positive(text: &str) -> Result<f64, &'static str> {
    crate::sheet::number(text).filter(|number| *number > 0.0).ok_or("it must be a number above 0")
}
