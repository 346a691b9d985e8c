//! `new`, `add`, `answers` and `export`, which each write files and say what they wrote.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use npuzzle_core::submission::archive;

use super::Exit;
use super::help::{LANG, examples};
use crate::authoring::export::CheckPage;
use crate::authoring::{
    AuthoringError, AuthoringFlaw, Package, Seed, export, {self},
};
use crate::output::terminal::{
    Screen, authoring as view, {self},
};
use crate::{Error, problems};

#[derive(Args)]
#[command(after_help = examples("
  judge new lab2 --from forest-gems
  judge new lab2 --from luogu-p1379 --goal 123456780"))]
pub struct New {
    #[arg(help = tr!(*LANG, help_new_dir))]
    dir: PathBuf,
    #[arg(long, value_name = "PROBLEM", help = tr!(*LANG, help_new_from))]
    from: PathBuf,
    #[arg(long, value_name = "N", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    #[arg(help = tr!(*LANG, help_new_seed))]
    seed: Option<String>,
    #[arg(long, value_name = "BOARD", help = tr!(*LANG, help_new_goal))]
    goal: Option<String>,
}

#[derive(Args)]
#[command(after_help = examples("
  judge add lab2 817345602
  judge add lab2 '1 3 5 7 2 x 6 8 4' --group sample"))]
pub struct Add {
    #[arg(help = tr!(*LANG, help_add_problem))]
    problem: PathBuf,
    #[arg(required = true, value_name = "BOARD", help = tr!(*LANG, help_add_boards))]
    boards: Vec<String>,
    #[arg(long, help = tr!(*LANG, help_add_group))]
    group: Option<String>,
}

#[derive(Args)]
#[command(after_help = examples("
  judge export lab2 --to student --out lab2-practice.zip
  judge export lab2 --to web --out check.html
  judge export lab2 --to class --out sample
  judge export lab2 --to gradescope --out autograder.zip
  judge export lab2 --to kattis --out puzzle"))]
pub struct Export {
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

#[derive(Args)]
#[command(after_help = examples("
  judge answers lab2"))]
pub struct Answers {
    #[arg(help = tr!(*LANG, help_add_problem))]
    problem: PathBuf,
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

impl New {
    pub fn run(&self, screen: &mut Screen) -> Result<Exit, Error> {
        if archive::is_zip(&self.dir.to_string_lossy()) {
            return Err(AuthoringError::new(&self.dir, AuthoringFlaw::NotAFolderName).into());
        }
        Package::check_is_free(&self.dir)?;
        let seed = self.seed.clone().map_or_else(Seed::random, Seed);
        let source = &problems::open(&self.from)?;
        let made = authoring::new(source, self.goal.as_deref(), &seed)?;
        made.package.write(&self.dir)?;
        view::made(screen, &self.dir, source, &made, self.seed.as_deref());
        Ok(Exit::Success)
    }
}

impl Add {
    pub fn run(&self, screen: &mut Screen) -> Result<Exit, Error> {
        let problem = problems::open(&self.problem)?;
        view::added(
            screen,
            &authoring::add(&problem, &self.boards, self.group.as_deref())?,
        );
        Ok(Exit::Success)
    }
}

impl Answers {
    pub fn run(&self, screen: &mut Screen) -> Result<Exit, Error> {
        let count = authoring::rewrite_answers(&self.problem)?;
        terminal::lines(
            screen,
            &[tr!(screen.lang, authoring_rewrote_answers, count)],
        );
        Ok(Exit::Success)
    }
}

impl Export {
    pub fn run(&self, screen: &mut Screen) -> Result<Exit, Error> {
        Package::check_is_free(&self.out)?;
        let problem = &problems::open(&self.problem)?;
        let out = &self.out;
        match self.to {
            Destination::Student => {
                let page = CheckPage::open(self.page.as_deref())?;
                let (mut package, of_another_depth) = export::practice(screen.lang, problem)?;
                let left_out = package.left_out_of(problem);
                if let Some(page) = &page {
                    package.add(CheckPage::NAME, page.with(&problem.name, &package));
                }
                let is_zip = archive::is_zip(&out.to_string_lossy());
                let folder = if is_zip {
                    out.file_stem()
                } else {
                    out.file_name()
                }
                .unwrap_or_default();
                let readme = export::readme(
                    screen.lang,
                    problem,
                    &folder.to_string_lossy(),
                    page.is_some(),
                );
                package.add("README.txt", readme);
                package.write(out)?;
                let wrote = tr!(
                    screen.lang,
                    authoring_wrote_practice_cases,
                    out = out.display()
                );
                view::for_students(screen, &wrote, &left_out, of_another_depth);
                if page.is_none() {
                    let how = tr!(screen.lang, authoring_how_to_get_the_page);
                    terminal::lines(screen, &[tr!(screen.lang, authoring_wrote_no_page, how)]);
                }
            }
            Destination::Web => {
                let page = CheckPage::open(self.page.as_deref())?;
                let page = page.ok_or(AuthoringError::new(
                    CheckPage::NAME,
                    AuthoringFlaw::NoCheckPage,
                ))?;
                let (package, of_another_depth) = export::practice(screen.lang, problem)?;
                Package::put_in_place(out, |draft| {
                    std::fs::write(draft, page.with(&problem.name, &package))
                })?;
                let wrote = tr!(screen.lang, authoring_wrote_the_page, out = out.display());
                view::for_students(
                    screen,
                    &wrote,
                    &package.left_out_of(problem),
                    of_another_depth,
                );
            }
            Destination::Class => {
                if archive::is_zip(&out.to_string_lossy()) {
                    return Err(AuthoringError::new(out, AuthoringFlaw::NotAFolderName).into());
                }
                export::class::sample_class(screen.lang, problem)?.write(out)?;
                view::for_a_rehearsal(screen, &self.problem, out);
            }
            Destination::Gradescope => {
                let judge = self.judge.clone().map_or_else(std::env::current_exe, Ok);
                let judge = judge.map_err(AuthoringError::io("judge".as_ref()))?;
                export::gradescope(problem, &judge, screen.lang.code())?.write(out)?;
                view::for_gradescope(screen, problem, out);
            }
            Destination::Kattis => {
                let package = export::kattis(problem, out)?;
                package.write(out)?;
                view::for_kattis(
                    screen,
                    problem,
                    out,
                    package.has_files_under("submissions/accepted/"),
                );
            }
        }
        Ok(Exit::Success)
    }
}
