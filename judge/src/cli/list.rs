use std::path::{Path, PathBuf};

use clap::Args;
use npuzzle_core::problem::RequestError;

use super::help::{LANG, examples};
use super::{Exit, Format, Shared};
use crate::output::json;
use crate::output::terminal::{
    Screen, {self},
};
use crate::{Error, problems};

#[derive(Args)]
#[command(after_help = examples("
  judge list
  judge list forest-gems --starter > my.py"))]
pub struct List {
    #[arg(help = tr!(*LANG, help_list_problem))]
    problem: Option<PathBuf>,
    #[arg(requires = "starter", help = tr!(*LANG, help_list_file))]
    file: Option<String>,
    #[arg(long, requires = "problem", conflicts_with = "format")]
    #[arg(help = tr!(*LANG, help_list_starter))]
    starter: bool,
}

impl List {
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

/// One at a time, so that it can be redirected into a new file.
fn show_starter(name: &Path, wanted: Option<&str>, screen: &mut Screen) -> Result<(), Error> {
    let problem = problems::open(name)?;
    let files = problem.starters().map_err(|error| vec![error])?;
    let own_name = |path: &str| {
        path.replace('\\', "/")
            .trim_start_matches("starter/")
            .to_owned()
    };
    let is_wanted = |path: &str| wanted.is_none_or(|wanted| own_name(wanted) == own_name(path));
    match files
        .iter()
        .filter(|(path, _)| is_wanted(path))
        .collect::<Vec<_>>()[..]
    {
        [(_, text)] => terminal::print_text(screen, text),
        _ if files.is_empty() => {
            return Err(RequestError::NoStarter {
                problem: problem.name,
            }
            .into());
        }
        _ => {
            let names = files.iter().map(|(path, _)| own_name(path)).collect();
            return Err(RequestError::WhichStarter {
                problem: name.display().to_string(),
                names,
            }
            .into());
        }
    }
    Ok(())
}
