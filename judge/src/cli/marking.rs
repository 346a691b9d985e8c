//! The options that say what results are worth, which `grade` and `merge` share.

use std::path::{Path, PathBuf};

use clap::Args;
use npuzzle_classroom::Request;
use npuzzle_classroom::input::{marking_rules, overrides};
use npuzzle_core::Problem;
use npuzzle_core::problem::ProblemError;
use npuzzle_core::show::words;

use super::help::LANG;
use crate::problems;

#[derive(Args)]
pub struct MarkingOptions {
    #[arg(long, value_name = "FILE", help = tr!(*LANG, help_grade_overrides))]
    pub overrides: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr!(*LANG, help_grade_marking))]
    pub marking: Option<PathBuf>,
}

/// With the rules of any marking file.
pub fn open_problem(name: &Path, request: &Request) -> Result<Problem, Vec<ProblemError>> {
    let problem = problems::open(name)?;
    match marking_rules::file(request.marking.as_deref(), &request.out) {
        Some(file) => problems::with_marking(problem, &file).map_err(|error| vec![error]),
        None => Ok(problem),
    }
}

/// This command again, with the sheet that the class page saves beside those that it had.
pub fn next_command(out: &Path) -> String {
    let sheet = out.join(overrides::DEFAULT_NAME).display().to_string();
    let flag = format!("--overrides={sheet}");
    let mut args = std::env::args_os()
        .map(|arg| arg.to_string_lossy().into_owned())
        .peekable();
    let mut kept = Vec::new();
    while let Some(arg) = args.next() {
        let names_the_sheet = arg == "--overrides" && args.peek() == Some(&sheet);
        if names_the_sheet || arg == "--withdraw" {
            args.next();
        } else if arg != flag && arg != "--fresh" && !arg.starts_with("--withdraw=") {
            kept.push(arg);
        }
    }
    kept.insert(
        kept.iter()
            .position(|arg| arg == "--")
            .unwrap_or(kept.len()),
        flag,
    );
    Vec::from_iter(kept.iter().map(|word| words::quoted(word))).join(" ")
}
