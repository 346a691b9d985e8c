//! `judge list`: the bundled problems, one problem in full, or its starter.

use std::path::{Path, PathBuf};

use clap::Args;
use npuzzle_core::problem::RequestError;

use super::help::{LANG, examples};
use super::{Exit, Format, Shared};
use crate::output::json;
use crate::output::terminal::{self, Screen};
use crate::{Error, problems};

#[derive(Args)]
#[command(after_help = examples("
  judge list
  judge list forest-gems --starter > my.py"))]
pub struct ListCommand {
    #[arg(help = tr!(*LANG, help_list_problem))]
    problem: Option<PathBuf>,
    #[arg(requires = "starter", help = tr!(*LANG, help_list_file))]
    file: Option<String>,
    #[arg(long, requires = "problem", conflicts_with = "format")]
    #[arg(help = tr!(*LANG, help_list_starter))]
    starter: bool,
}

impl ListCommand {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        match &self.problem {
            None => list_bundled(shared, screen)?,
            Some(name) if self.starter => show_starter(name, self.file.as_deref(), screen)?,
            Some(name) => show_problem(name, shared, screen)?,
        }
        Ok(Exit::Success)
    }
}

fn list_bundled(shared: &Shared, screen: &mut Screen) -> Result<(), Error> {
    let problems = problems::all_bundled()?;
    match shared.format {
        Format::Json => screen.write(&json::problem_list(&problems)),
        _ => terminal::problem_list(screen, &problems),
    }
    Ok(())
}

fn show_problem(name: &Path, shared: &Shared, screen: &mut Screen) -> Result<(), Error> {
    let problem = problems::open(name)?;
    let statement = problem
        .statement(screen.lang.code())
        .map_err(|error| vec![error])?;
    match shared.format {
        Format::Json => screen.write(&json::problem(&problem, statement.as_deref())),
        _ => terminal::problem(screen, &problem, statement.as_deref()),
    }
    Ok(())
}

/// Shows just one starter, so that it can be redirected into a new file.
fn show_starter(name: &Path, wanted: Option<&str>, screen: &mut Screen) -> Result<(), Error> {
    let problem = problems::open(name)?;
    let starters = problem.starters().map_err(|error| vec![error])?;
    if starters.is_empty() {
        let problem = problem.name;
        return Err(RequestError::NoStarter { problem }.into());
    }

    let mut matching = Vec::new();
    for (path, text) in &starters {
        if wanted.is_none_or(|wanted| starter_name(wanted) == starter_name(path)) {
            matching.push(text);
        }
    }
    if matching.len() != 1 {
        let problem = name.display().to_string();
        let names = starters
            .iter()
            .map(|(path, _)| starter_name(path))
            .collect();
        return Err(RequestError::WhichStarter { problem, names }.into());
    }
    terminal::print_text(screen, matching[0]);
    Ok(())
}

fn starter_name(path: &str) -> String {
    let path = path.replace('\\', "/");
    path.trim_start_matches("starter/").to_owned()
}
