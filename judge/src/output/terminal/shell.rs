//! Paths and commands, written so that they can be pasted into a shell.

use std::path::Path;

use npuzzle_core::show::words;

pub fn shell_words(command: &[String]) -> String {
    let quoted: Vec<String> = command.iter().map(|word| words::quoted(word)).collect();
    quoted.join(" ")
}

pub fn shell_path(path: &Path) -> String {
    words::quoted(&path.to_string_lossy())
}
