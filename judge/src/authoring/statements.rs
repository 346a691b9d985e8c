//! A problem's statements, with the pictures and files that they link to.

use std::path::{Component, Path};
use std::sync::LazyLock;

use npuzzle_core::{Lang, Problem};
use regex::Regex;

use super::Package;
use crate::Error;

/// A link does not make these public.
const NEVER_LINKED: [&str; 3] = ["problem.toml", "secret", "submissions"];

static LINK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"\]\(\s*(?:<([^>]+)>|([^)\s#]+))|\bsrc\s*=\s*["']([^"']+)|(?m)^\[.+\]:\s*(\S+)"#)
        .unwrap()
});

pub fn copy(package: &mut Package, problem: &Problem) -> Result<(), Error> {
    for language in Lang::all().map(Lang::code) {
        package.copy(
            problem,
            &["statement.md", &format!("statement.{language}.md")],
            "",
        )?;
        let text = problem
            .statement(language)
            .map_err(|error| vec![error])?
            .unwrap_or_default();
        for link in LINK
            .captures_iter(&text)
            .filter_map(|found| found.iter().skip(1).flatten().next())
        {
            let name = link.as_str().trim_start_matches("./").replace("%20", " ");
            let is_inside = Path::new(&name)
                .components()
                .all(|part| matches!(part, Component::Normal(_)));
            let top = name
                .split(['/', '\\'])
                .next()
                .unwrap_or_default()
                .to_lowercase();
            if is_inside && !top.is_empty() && !NEVER_LINKED.contains(&&*top) {
                package.copy(problem, &[&name], "")?;
            }
        }
    }
    Ok(())
}
