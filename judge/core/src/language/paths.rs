//! The strings of a source that could be the names of files.

use super::code::{self, Code, Token, TokenKind};

const LONGEST_STEM: usize = 200;
const LONGEST_ENDING: usize = 8;

/// The paths as the program would have them, with any backslashes. Those that it puts together from
/// several strings come last.
pub fn in_strings(code: &Code) -> Vec<String> {
    let mut paths = Vec::new();
    for token in &code.tokens {
        if token.kind == TokenKind::String {
            add_paths(token.contents(), &mut paths);
        }
    }
    for line in code::lines(&code.tokens) {
        if joins_paths(line) {
            for joined in joined_strings(line) {
                add_paths(&joined, &mut paths);
            }
        }
    }
    paths
}

/// A string can have others within it, as `f"{open('a.txt').read()}"` does.
fn add_paths(contents: &str, paths: &mut Vec<String>) {
    for piece in contents.split(['"', '\'']) {
        if could_be_a_path(piece) {
            paths.push(piece.replace(r"\\", r"\"));
        }
    }
}

fn could_be_a_path(text: &str) -> bool {
    let Some((stem, ending)) = text.rsplit_once('.') else {
        return false;
    };
    (1..=LONGEST_ENDING).contains(&ending.len())
        && ending.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && (1..=LONGEST_STEM).contains(&stem.chars().count())
        && !stem.contains(['\n', '*', '?', '<', '>', '|', ':'])
}

fn joins_paths(line: &[Token]) -> bool {
    let has_a_string = line.iter().any(|token| token.kind == TokenKind::String);
    let mut names = line.iter().filter(|token| token.kind == TokenKind::Name);
    has_a_string && names.any(|name| name.text.ends_with("join") || name.text.contains("Path"))
}

/// Gives `data/a.txt` for `os.path.join("data", "a.txt")` and for `Path("data") / "a.txt"`.
fn joined_strings(line: &[Token]) -> Vec<String> {
    let mut all: Vec<String> = Vec::new();
    let mut between = Vec::new();
    for token in line {
        if token.kind != TokenKind::String {
            between.push(token.text);
            continue;
        }
        let is_a_further_step = matches!(between[..], [","] | ["/"] | [")", "/"]);
        match all.last_mut() {
            Some(path) if is_a_further_step => {
                path.push('/');
                path.push_str(token.contents());
            }
            _ => all.push(token.contents().to_owned()),
        }
        between.clear();
    }
    all
}
