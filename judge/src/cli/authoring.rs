//! `judge new`, `judge add` and `judge answers`, which each write files and say what they wrote.

use std::path::PathBuf;

use clap::Args;

use super::Exit;
use super::help::{LANG, examples};
use crate::authoring::{self, Package, Seed};
use crate::output::terminal::{self, Screen};
use crate::{Error, problems};

#[derive(Args)]
#[command(after_help = examples("
  judge new lab2 --from forest-gems
  judge new lab2 --from luogu-p1379 --goal 123456780"))]
pub struct NewCommand {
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
pub struct AddCommand {
    #[arg(help = tr!(*LANG, help_add_problem))]
    problem: PathBuf,
    #[arg(required = true, value_name = "BOARD", help = tr!(*LANG, help_add_boards))]
    boards: Vec<String>,
    #[arg(long, help = tr!(*LANG, help_add_group))]
    group: Option<String>,
}

#[derive(Args)]
#[command(after_help = examples("
  judge answers lab2"))]
pub struct AnswersCommand {
    #[arg(help = tr!(*LANG, help_add_problem))]
    problem: PathBuf,
}

impl NewCommand {
    pub fn run(&self, screen: &mut Screen) -> Result<Exit, Error> {
        Package::check_is_a_folder_name(&self.dir)?;
        Package::check_is_free(&self.dir)?;
        let seed = match &self.seed {
            Some(text) => Seed(text.clone()),
            None => Seed::random(),
        };
        let source = problems::open(&self.from)?;
        let made = authoring::new(&source, self.goal.as_deref(), &seed)?;
        made.package.write(&self.dir)?;
        terminal::authoring::made(screen, &self.dir, &source, &made, self.seed.as_deref());
        Ok(Exit::Success)
    }
}

impl AddCommand {
    pub fn run(&self, screen: &mut Screen) -> Result<Exit, Error> {
        let problem = problems::open(&self.problem)?;
        let added = authoring::add(&problem, &self.boards, self.group.as_deref())?;
        terminal::authoring::added(screen, &added);
        Ok(Exit::Success)
    }
}

impl AnswersCommand {
    pub fn run(&self, screen: &mut Screen) -> Result<Exit, Error> {
        let count = authoring::rewrite_answers(&self.problem)?;
        screen.say(&tr!(screen.lang, authoring_rewrote_answers, count));
        Ok(Exit::Success)
    }
}
