//! The boards that a program prints. Those that bear the same label count as one variable, so a
//! trace can be explained in any language.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

use super::{MOST_SIGHTINGS, Sighting, Variable};
use crate::convention::lenient::drawn;
use crate::examine::watch::boards::textbook::Task;

/// Only the start of a longer output is read.
const MOST_LINES: usize = 20_000;
const LONGEST_LINE: usize = 400;
const MOST_LABELS: usize = 20;
/// The name of the variable that has every printed board, whatever its label.
const ALL: &str = "printed";

/// A number with a name, such as `f=7`.
static SCORE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?-u:[A-Za-z)] ?[=:] ?(-?[0-9]+(?:\.[0-9]+)?))").unwrap());

pub fn variables(text: &str, task: Task, blank: &str) -> BTreeMap<String, Variable> {
    let mut variables: BTreeMap<String, Variable> = BTreeMap::new();
    let shape = task.goal.shape();
    // What is printed comes after all that the recorder saw.
    let mut moment = MOST_SIGHTINGS;
    let mut lines: Vec<&str> = Vec::new();
    for line in text.lines().take(MOST_LINES) {
        if line.len() > LONGEST_LINE {
            continue;
        }
        // A board may take a line for each row, under a line of its label and scores.
        lines.push(line);
        if lines.len() > shape.rows() + 1 {
            lines.remove(0);
        }
        let passage = lines.join("\n");
        let spellings = [Some(blank), Some("0"), None].into_iter();
        let mut found = spellings.filter_map(|blank| drawn(&passage, shape, blank).pop());
        let Some(found) = found.next() else {
            continue;
        };
        lines.clear();

        let label = format!("{ALL} {}", first_word(&passage));
        for name in [ALL.to_owned(), label] {
            if variables.len() == MOST_LABELS && !variables.contains_key(&name) {
                continue;
            }
            let variable = variables.entry(name).or_insert(Variable {
                place: None,
                sightings: Vec::new(),
            });
            variable.sightings.push(Sighting {
                board: found.board,
                moment,
                beside: scores(&passage).into(),
            });
        }
        moment += 1;
    }
    variables
}

/// The first word of the last line that has one.
fn first_word(passage: &str) -> &str {
    let is_a_word = |word: &&str| word.len() > 1;
    let mut lines = passage.lines().rev();
    let word = lines.find_map(|line| line.split(|c: char| !c.is_alphabetic()).find(is_a_word));
    word.unwrap_or_default()
}

fn scores(passage: &str) -> String {
    let scores = SCORE.captures_iter(passage).map(|score| score.extract());
    let numbers: Vec<&str> = scores.map(|(_, [number])| number).collect();
    numbers.join(" ")
}
