//! The limits and depths that `judge new` gives a draft, which is a problem with no secret cases.
//! What the draft says itself is never changed.

use npuzzle_core::problem::AskedAlgorithm;
use npuzzle_core::puzzle::space::Space;
use npuzzle_core::{Language, Part, Problem};
use toml_edit::{DocumentMut, TableLike};

use super::generate::BOARDS_A_CASE;
use super::{manifest, plain_solution};

/// Python is slow to run, and Java is slow to start.
const SECONDS: [(Language, i64); 2] = [(Language::Python, 10), (Language::Java, 4)];

/// Depth-first search wanders through much of the puzzle, however near the goal is. So it needs
/// more of everything, and deeper boards would only make grading longer.
const DEPTH_FIRST_LIMITS: [(&str, i64); 3] = [
    ("cpu_seconds", 60),
    ("memory_mib", 2048),
    ("output_kib", 8192),
];
const DEPTH_FIRST_DEPTH: usize = 5;

/// Any search gets through a puzzle that has no more boards than this.
const BOARDS_OF_A_SMALL_PUZZLE: usize = 1000;

/// How deep one part may go.
pub struct PartDepth {
    pub part: Option<String>,
    pub depth: usize,
}

/// Writes the limits that the draft lacks. It gives each as a line of TOML, to be shown.
pub fn add_limits(document: &mut DocumentMut, draft: &Problem) -> Vec<String> {
    let mut added = Vec::new();
    for part in draft.parts().iter().filter(|part| is_depth_first(part)) {
        for (key, value) in DEPTH_FIRST_LIMITS {
            if !has_limit(document, &[key]) && !part_has_limit(document, part, &[key]) {
                added.push(add_limit(document, part.name.as_deref(), &[key], value));
            }
        }
    }
    for (language, seconds) in SECONDS {
        added.extend(add_seconds(document, draft, language, seconds));
    }
    added
}

fn is_depth_first(part: &Part) -> bool {
    part.method
        .is_some_and(|method| method.algorithm == AskedAlgorithm::Dfs)
}

fn add_seconds(
    document: &mut DocumentMut,
    draft: &Problem,
    language: Language,
    seconds: i64,
) -> Vec<String> {
    let table = language.key();
    let keys = [table.as_str(), "cpu_seconds"];
    if has_limit(document, &["cpu_seconds"]) || has_limit(document, &keys) {
        return Vec::new();
    }
    let mut lacking = Vec::from_iter(draft.parts());
    lacking.retain(|part| {
        !part_has_limit(document, part, &["cpu_seconds"]) && !part_has_limit(document, part, &keys)
    });
    if lacking.len() == draft.parts().len() {
        return vec![add_limit(document, None, &keys, seconds)];
    }
    // A language's limit at the top would overrule a part's own limit for every language.
    lacking
        .iter()
        .map(|part| add_limit(document, part.name.as_deref(), &keys, seconds))
        .collect()
}

fn has_limit(document: &DocumentMut, keys: &[&str]) -> bool {
    limit_in(document.as_table(), keys).is_some()
}

fn part_has_limit(document: &mut DocumentMut, part: &Part, keys: &[&str]) -> bool {
    limit_in(manifest::table_of(document, part), keys).is_some()
}

fn limit_in<'t>(table: &'t dyn TableLike, keys: &[&str]) -> Option<&'t toml_edit::Item> {
    let mut item = table.get("limits")?;
    for &key in keys {
        item = item.get(key)?;
    }
    Some(item)
}

fn add_limit(document: &mut DocumentMut, part: Option<&str>, keys: &[&str], value: i64) -> String {
    let mut path = Vec::new();
    if let Some(name) = part {
        path.extend(["parts", name]);
    }
    path.push("limits");
    path.extend(keys);
    manifest::set(document, &path, value);
    format!("{} = {value}", path.join("."))
}

/// Gives the depth to which a plain solution gets full marks on the part, or `None` if there is no
/// such depth or no method to go by.
pub fn plain_reach(part: &Part, space: &Space) -> Option<usize> {
    if !part.terms.rules.answer.takes_a_search() {
        return None;
    }
    let mut limit = part.terms.limits.of(Language::Python).cpu;
    if part.terms.rules.many {
        limit /= BOARDS_A_CASE as u32;
    }
    plain_solution::reach(part.method?, part.terms.rules.measure(), space, limit)
}

/// Gives the depth that a part of a draft should have, or `None` if it should have every depth.
pub fn depth_for(part: &Part, space: &Space) -> Option<usize> {
    if part.max_depth.is_some() {
        return part.max_depth;
    }
    if is_depth_first(part) {
        return Some(DEPTH_FIRST_DEPTH);
    }
    plain_reach(part, space)
}

/// Whether the part has no depth only because it names no method to choose one by.
pub fn needs_a_method(part: &Part, space: &Space) -> bool {
    let is_a_search = part.terms.rules.answer.takes_a_search();
    let is_left_open = part.method.is_none() && part.max_depth.is_none();
    is_a_search && is_left_open && space.boards.len() > BOARDS_OF_A_SMALL_PUZZLE
}

/// Writes each part's depth, and gives those that the draft did not have. `depths` has what
/// [`depth_for`] gave for each part.
pub fn add_depths(
    document: &mut DocumentMut,
    draft: &Problem,
    depths: &[Option<usize>],
) -> Vec<PartDepth> {
    let deepest = deepest_search(draft, depths);
    let mut added = Vec::new();
    for (part, &depth) in draft.parts().iter().zip(depths) {
        let Some(depth) = depth else { continue };
        if part.max_depth.is_some() {
            continue;
        }
        // The key goes at the top where it can, since there it keeps the unsolvable boards.
        let mut path = vec!["max_depth"];
        if let Some(name) = &part.name
            && Some(depth) != deepest
        {
            path = vec!["parts", name, "max_depth"];
        }
        manifest::set(document, &path, depth as i64);
        let part = part.name.clone();
        added.push(PartDepth { part, depth });
    }
    added
}

/// Gives the greatest depth of the parts that search, or `None` if one of them has every depth.
fn deepest_search(draft: &Problem, depths: &[Option<usize>]) -> Option<usize> {
    let mut deepest = None;
    for (part, &depth) in draft.parts().iter().zip(depths) {
        if part.terms.rules.answer.takes_a_search() {
            deepest = deepest.max(Some(depth?));
        }
    }
    deepest
}
