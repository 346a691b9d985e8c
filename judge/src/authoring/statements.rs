//! A problem's statements, with the pictures and files that they link to.

use std::path::{Component, Path};
use std::sync::LazyLock;

use npuzzle_core::{Lang, Problem};
use regex::Regex;

use super::Package;
use crate::Error;

/// A link does not make these public.
const NEVER_LINKED: [&str; 3] = ["problem.toml", "secret", "submissions"];

/// This matches `](<target>)`, `](target)`, `src="target"` and a line like `[label]: target`. Each
/// has a group of its own for the target.
static LINK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"\]\(\s*(?:<([^>]+)>|([^)\s#]+))|\bsrc\s*=\s*["']([^"']+)|(?m)^\[.+\]:\s*(\S+)"#)
        .unwrap()
});

pub fn copy(package: &mut Package, problem: &Problem) -> Result<(), Error> {
    for code in Lang::all().map(Lang::code) {
        package.copy(problem, &["statement.md", &format!("statement.{code}.md")])?;
        let text = problem.statement(code).map_err(|error| vec![error])?;
        for name in linked_files(&text.unwrap_or_default()) {
            if may_be_public(&name) {
                package.copy(problem, &[&name])?;
            }
        }
    }
    Ok(())
}

fn linked_files(markdown: &str) -> Vec<String> {
    let mut names = Vec::new();
    for link in LINK.captures_iter(markdown) {
        // The first group is the whole match.
        if let Some(target) = link.iter().skip(1).flatten().next() {
            names.push(target.as_str().trim_start_matches("./").replace("%20", " "));
        }
    }
    names
}

fn may_be_public(name: &str) -> bool {
    let is_inside_the_problem = Path::new(name)
        .components()
        .all(|component| matches!(component, Component::Normal(_)));
    let top = name.split(['/', '\\']).next().unwrap_or_default();
    let top = top.to_lowercase();
    is_inside_the_problem && !top.is_empty() && !NEVER_LINKED.contains(&top.as_str())
}
