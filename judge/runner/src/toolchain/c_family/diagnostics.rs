//! Reads what gcc and clang print.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

static ERROR_PLACE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^(.+:[0-9]+:[0-9]+): (?:fatal )?error: ").unwrap());

static TEMPORARY_OBJECT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^\S*ld: /.*\.o: ").unwrap());

/// The file, line and column of each error.
fn error_places(output: &str) -> BTreeSet<&str> {
    let errors = ERROR_PLACE.captures_iter(output);
    errors
        .filter_map(|error| Some(error.get(1)?.as_str()))
        .collect()
}

pub fn count_errors(output: &str) -> usize {
    error_places(output).len()
}

/// A build that has failed, with no error at any place in a source, has failed in the linker.
pub fn failed_to_link(output: &str) -> bool {
    !ERROR_PLACE.is_match(output)
}

/// Whether there is a place at which all of the outputs have an error.
pub fn share_an_error(outputs: &[String]) -> bool {
    let all: Vec<_> = outputs.iter().map(|output| error_places(output)).collect();
    let Some(first) = all.first() else {
        return false;
    };
    first
        .iter()
        .any(|place| all.iter().all(|places| places.contains(place)))
}

pub fn without_temporary_names(output: &str) -> String {
    TEMPORARY_OBJECT.replace_all(output, "").into_owned()
}
