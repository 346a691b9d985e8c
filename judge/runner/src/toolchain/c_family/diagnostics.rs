//! Reads what gcc and clang print.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

static ERROR_PLACE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^(.+:[0-9]+:[0-9]+): (?:fatal )?error: ").unwrap());

static TEMPORARY_OBJECT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^\S*ld: /.*\.o: ").unwrap());

pub fn error_places(output: &str) -> BTreeSet<&str> {
    ERROR_PLACE
        .captures_iter(output)
        .map(|found| found.extract::<1>().1[0])
        .collect()
}

pub fn failed_to_link(output: &str) -> bool {
    !ERROR_PLACE.is_match(output)
}

pub fn share_an_error(outputs: &[String]) -> bool {
    let places = outputs.iter().map(|output| error_places(output));
    places
        .reduce(|shared, next| &shared & &next)
        .is_some_and(|shared| !shared.is_empty())
}

pub fn without_temporary_names(output: &str) -> String {
    TEMPORARY_OBJECT.replace_all(output, "").into_owned()
}
