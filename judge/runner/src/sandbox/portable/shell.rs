//! The judge as a case's shell on Windows. There `system("pause")` would wait for a key and print a
//! prompt, where on a grading machine it does nothing. So the judge stands in for the shell, passes
//! over commands that only concern a console, and hands all others to the real shell.

use std::ffi::OsStr;
use std::os::windows::process::CommandExt;
use std::process::{Command, ExitCode};

/// This variable names the real shell. It is set only within a case.
const REAL_SHELL: &str = "JUDGE_REAL_SHELL";
const CONSOLE_COMMANDS: [&str; 6] = ["chcp", "cls", "color", "mode", "pause", "title"];

/// Makes the judge the shell of `case`.
pub fn stand_in_for(case: &mut Command) {
    let Ok(judge) = std::env::current_exe() else {
        return;
    };
    let real_shell = std::env::var_os("COMSPEC").unwrap_or("cmd.exe".into());
    case.env("COMSPEC", judge);
    case.env(REAL_SHELL, real_shell);
}

/// If a case has started this process as its shell, runs the command and gives the exit status.
pub fn run_if_asked() -> Option<ExitCode> {
    let real_shell = std::env::var_os(REAL_SHELL)?;
    let args: Vec<String> = std::env::args_os()
        .skip(1)
        .map(|arg| arg.to_string_lossy().into_owned())
        .collect();
    // The command is all that follows `/c`.
    let switch = args.iter().position(|arg| arg.eq_ignore_ascii_case("/c"))?;
    let words = &args[switch + 1..];
    let first_word = words.first()?.to_lowercase();
    let name = first_word.split([' ', '>', '&']).next()?;
    if CONSOLE_COMMANDS.contains(&name) {
        return Some(ExitCode::SUCCESS);
    }
    Some(run_in(&real_shell, &command_line(words)))
}

/// Joins `words` again, with the quotes that Windows took off when it split them.
fn command_line(words: &[String]) -> String {
    if let [whole_line] = words {
        return whole_line.clone();
    }
    let mut quoted = Vec::new();
    for word in words {
        if word.contains(' ') {
            quoted.push(format!("\"{word}\""));
        } else {
            quoted.push(word.clone());
        }
    }
    quoted.join(" ")
}

fn run_in(shell: &OsStr, line: &str) -> ExitCode {
    let status = Command::new(shell)
        .raw_arg(format!("/s /c \"{line}\""))
        .status();
    let code = status.ok().and_then(|status| status.code());
    ExitCode::from(code.unwrap_or(1) as u8)
}
