//! The options that say what results are worth, which `grade` and `merge` share.

use std::path::{Path, PathBuf};

use clap::Args;
use npuzzle_classroom::{Request, marking_rules, overrides};
use npuzzle_core::problem::ProblemError;
use npuzzle_core::{Problem, words};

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

/// This command again, with the sheet that the class page saves in place of those that it had.
pub fn next_command(out: &Path) -> String {
    let mut args = std::env::args_os().map(|arg| arg.to_string_lossy().into_owned());
    let mut kept = Vec::new();
    while let Some(arg) = args.next() {
        match &*arg {
            "--overrides" => _ = args.next(),
            "--fresh" => {}
            _ if arg.starts_with("--overrides=") => {}
            _ => kept.push(arg),
        }
    }
    let sheet = format!("--overrides={}", out.join(overrides::DEFAULT_NAME).display());
    kept.insert(kept.iter().position(|arg| arg == "--").unwrap_or(kept.len()), sheet);
    Vec::from_iter(kept.iter().map(|word| words::quoted(word))).join(" ")
}
