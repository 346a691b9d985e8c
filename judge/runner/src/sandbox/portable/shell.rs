//! `system("pause")` would wait for a key and print a prompt, where on a grading machine it does
//! nothing. So a case's shell is the judge, which passes over what only concerns a console.

use std::os::windows::process::CommandExt;
use std::process::{Command, ExitCode};

const REAL_SHELL: &str = "JUDGE_REAL_SHELL";
const OF_THE_CONSOLE: [&str; 6] = ["chcp", "cls", "color", "mode", "pause", "title"];

pub fn stand_in_for(case: &mut Command) {
    if let Ok(judge) = std::env::current_exe() {
        case.env("COMSPEC", judge).env(
            REAL_SHELL,
            std::env::var_os("COMSPEC").unwrap_or("cmd.exe".into()),
        );
    }
}

/// `None` unless a case has started this process as its shell.
pub fn run_if_asked() -> Option<ExitCode> {
    let shell = std::env::var_os(REAL_SHELL)?;
    let args = std::env::args_os()
        .skip(1)
        .map(|arg| arg.to_string_lossy().into_owned());
    let words: Vec<_> = args
        .skip_while(|arg| !arg.eq_ignore_ascii_case("/c"))
        .collect();
    let words = words.get(1..)?;
    let first = words.first()?.to_lowercase();
    if OF_THE_CONSOLE.contains(&first.split([' ', '>', '&']).next()?) {
        return Some(ExitCode::SUCCESS);
    }
    let quoted = |word: &String| {
        if word.contains(' ') && words.len() > 1 {
            format!("\"{word}\"")
        } else {
            word.clone()
        }
    };
    let line = Vec::from_iter(words.iter().map(quoted)).join(" ");
    let status = Command::new(shell)
        .raw_arg(format!("/s /c \"{line}\""))
        .status();
    Some(ExitCode::from(
        status.ok().and_then(|status| status.code()).unwrap_or(1) as u8,
    ))
}
