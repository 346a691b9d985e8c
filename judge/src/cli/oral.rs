//! `judge oral`: questions for some students of a graded class, with their key.

use std::num::NonZero;
use std::path::{Path, PathBuf};

use clap::Args;
use npuzzle_classroom::oral::{self, GradedFolder, OralError, Sheet, Wanted};
use npuzzle_classroom::{LastGrading, ProblemPlace};
use npuzzle_core::Problem;
use npuzzle_runner::sandbox;

use super::help::{LANG, examples};
use super::{Exit, Shared};
use crate::class_job;
use crate::output::terminal::{LongProgress, Screen};
use crate::{Error, problems};

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct OralCommand {
    #[arg(help = tr!(*LANG, help_oral_results))]
    results: PathBuf,
    #[arg(long, value_name = "FILE", help = tr!(*LANG, help_oral_out))]
    out: PathBuf,
    #[arg(long, value_name = "ID", help = tr!(*LANG, help_oral_student))]
    student: Vec<String>,
    #[arg(long, value_name = "N", help = tr!(*LANG, help_oral_random))]
    random: Option<NonZero<usize>>,
    #[arg(long, help = tr!(*LANG, help_oral_flagged))]
    flagged: bool,
    #[arg(long, default_value = "0", help = tr!(*LANG, help_oral_seed))]
    seed: String,
    #[arg(long, value_name = "DIR", help = tr!(*LANG, help_oral_problem))]
    problem: Option<PathBuf>,
}

const EXAMPLES: &str = "
  judge oral results --out oral.html
  judge oral results --student 2024001 --student 2024017 --out oral.html
  judge oral results --flagged --random 10 --seed week-6 --out oral.html --lang zh";

impl OralCommand {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let store = class_job::store_within(&self.results);
        let Some(grading) = LastGrading::read(&store) else {
            return Err(OralError::NotGraded(self.results.clone()).into());
        };
        let problem = self.open_problem(&grading)?;
        let folder = GradedFolder::open(&self.results, &store, &grading, &problem)?;
        folder.check_is_not_its_own(&self.out)?;
        let students = folder.choose(&self.wanted(), &self.seed)?;

        let machine_options = shared.for_a_class(&self.results)?;
        let download = grading.download(&self.results);
        let mut hidden: Vec<&Path> = vec![&self.results];
        hidden.extend(problem.path());
        hidden.extend(download.as_deref());
        let machine = machine_options.machine_hiding(&hidden)?;

        sandbox::catch_interrupts();
        let progress = LongProgress::for_an_oral_check(screen.lang);
        let sheets = oral::sheets(&folder, students, &self.seed, &machine, &progress)?;
        drop(progress);
        oral::write_page(screen.lang, &problem, &sheets, &self.seed, &self.out)?;
        self.report(screen, &sheets);
        Ok(Exit::Success)
    }

    fn open_problem(&self, grading: &LastGrading) -> Result<Problem, Error> {
        if let Some(given) = &self.problem {
            return Ok(problems::open(given)?);
        }
        match grading.problem(&self.results) {
            ProblemPlace::Bundled(name) => Ok(problems::open_bundled(Path::new(&name))?),
            ProblemPlace::Folder(folder) => Ok(problems::open(&folder)?),
            ProblemPlace::Gone(folder) => Err(OralError::ProblemGone(folder).into()),
        }
    }

    fn wanted(&self) -> Wanted {
        let has_asked_for_others = !self.student.is_empty() || self.random.is_some();
        Wanted {
            named: self.student.clone(),
            takes_the_flagged: self.flagged || !has_asked_for_others,
            at_random: self.random.map_or(0, NonZero::get),
        }
    }

    fn report(&self, screen: &mut Screen, sheets: &[Sheet]) {
        let lang = screen.lang;
        let students = tr!(lang, students, count = sheets.len());
        screen.say(&tr!(
            lang,
            oral_written,
            file = self.out.display(),
            students
        ));
        for sheet in sheets {
            screen.say(&format!("  {}", oral::in_a_line(lang, sheet)));
        }
    }
}
