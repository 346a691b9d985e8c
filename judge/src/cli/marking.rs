//! The options that say what results are worth, which `grade` and `merge` share.

use std::path::{Path, PathBuf};

use clap::Args;
use npuzzle_classroom::input::overrides;

use super::help::LANG;
use crate::output::terminal;

#[derive(Args)]
pub struct MarkingOptions {
    #[arg(long, value_name = "FILE", help = tr!(*LANG, help_grade_overrides))]
    pub overrides: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", help = tr!(*LANG, help_grade_marking))]
    pub marking: Option<PathBuf>,
}

/// Gives this command again, with the sheet that the class page saves beside those that it had.
/// `--fresh` and `--withdraw` are left out, as they are meant for one run.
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
            // The option's value is left out with it.
            args.next();
        } else if arg != flag && arg != "--fresh" && !arg.starts_with("--withdraw=") {
            kept.push(arg);
        }
    }
    let end_of_options = kept.iter().position(|arg| arg == "--");
    kept.insert(end_of_options.unwrap_or(kept.len()), flag);
    terminal::shell_words(&kept)
}
