//! `judge export`: a problem, packed for use elsewhere.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use npuzzle_core::Problem;
use npuzzle_core::submission::archive;

use super::Exit;
use super::help::{LANG, examples};
use crate::authoring::export::practice::Practice;
use crate::authoring::export::web::CheckPage;
use crate::authoring::export::{class, gradescope, kattis};
use crate::authoring::{AuthoringError, AuthoringFlaw, Package};
use crate::output::terminal::{self, Screen};
use crate::{Error, problems};

#[derive(Args)]
#[command(after_help = examples("
  judge export lab2 --to student --out lab2-practice.zip
  judge export lab2 --to web --out check.html
  judge export lab2 --to class --out sample
  judge export lab2 --to gradescope --out autograder.zip
  judge export lab2 --to kattis --out puzzle"))]
pub struct ExportCommand {
    #[arg(help = tr!(*LANG, help_export_problem))]
    problem: PathBuf,
    #[arg(long, value_enum, help = tr!(*LANG, help_export_to))]
    to: Destination,
    #[arg(long, value_name = "PATH", help = tr!(*LANG, help_export_out))]
    out: PathBuf,
    #[arg(long, value_name = "PATH", help = tr!(*LANG, help_export_judge))]
    judge: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr!(*LANG, help_export_page))]
    page: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Destination {
    #[value(help = tr!(*LANG, help_export_to_student))]
    Student,
    #[value(help = tr!(*LANG, help_export_to_gradescope))]
    Gradescope,
    #[value(help = tr!(*LANG, help_export_to_kattis))]
    Kattis,
    #[value(help = tr!(*LANG, help_export_to_web))]
    Web,
    #[value(help = tr!(*LANG, help_export_to_class))]
    Class,
}

impl ExportCommand {
    pub fn run(&self, screen: &mut Screen) -> Result<Exit, Error> {
        Package::check_is_free(&self.out)?;
        let problem = problems::open(&self.problem)?;
        match self.to {
            Destination::Student => self.for_students(&problem, screen)?,
            Destination::Web => self.for_the_web(&problem, screen)?,
            Destination::Class => self.for_a_rehearsal(&problem, screen)?,
            Destination::Gradescope => self.for_gradescope(&problem, screen)?,
            Destination::Kattis => self.for_kattis(&problem, screen)?,
        }
        Ok(Exit::Success)
    }

    fn for_students(&self, problem: &Problem, screen: &mut Screen) -> Result<(), Error> {
        let page = CheckPage::open(self.page.as_deref())?;
        let mut practice = Practice::of(screen.lang, problem)?;
        practice.add_guides(screen.lang, problem, page.as_ref(), &self.unzipped_name());
        practice.package.write(&self.out)?;
        terminal::authoring::for_students(screen, &self.out, &practice);
        if page.is_none() {
            terminal::authoring::no_page(screen);
        }
        Ok(())
    }

    /// Names the folder in which a student will find the package.
    fn unzipped_name(&self) -> String {
        let name = if archive::is_zip(&self.out.to_string_lossy()) {
            self.out.file_stem()
        } else {
            self.out.file_name()
        };
        name.unwrap_or_default().to_string_lossy().into_owned()
    }

    fn for_the_web(&self, problem: &Problem, screen: &mut Screen) -> Result<(), Error> {
        let Some(page) = CheckPage::open(self.page.as_deref())? else {
            return Err(AuthoringError::new(CheckPage::NAME, AuthoringFlaw::NoCheckPage).into());
        };
        let practice = Practice::of(screen.lang, problem)?;
        let html = page.with(&problem.name, &practice.package);
        Package::put_in_place(&self.out, |draft| std::fs::write(draft, &html))?;
        terminal::authoring::for_the_web(screen, &self.out, &practice);
        Ok(())
    }

    fn for_a_rehearsal(&self, problem: &Problem, screen: &mut Screen) -> Result<(), Error> {
        Package::check_is_a_folder_name(&self.out)?;
        class::package(screen.lang, problem)?.write(&self.out)?;
        terminal::authoring::for_a_rehearsal(screen, &self.problem, &self.out);
        Ok(())
    }

    fn for_gradescope(&self, problem: &Problem, screen: &mut Screen) -> Result<(), Error> {
        let judge = match &self.judge {
            Some(path) => path.clone(),
            None => std::env::current_exe().map_err(AuthoringError::io("judge".as_ref()))?,
        };
        gradescope::package(screen.lang, problem, &judge)?.write(&self.out)?;
        terminal::authoring::for_gradescope(screen, problem, &self.out);
        Ok(())
    }

    fn for_kattis(&self, problem: &Problem, screen: &mut Screen) -> Result<(), Error> {
        let package = kattis::package(problem, &self.out)?;
        package.write(&self.out)?;
        terminal::authoring::for_kattis(screen, problem, &self.out, &package);
        Ok(())
    }
}
