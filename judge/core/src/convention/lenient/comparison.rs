//! Many programs run a blind search beside A*, for comparison. What the blind one finds is not the
//! student's answer, however right it is.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::phrases::{says_no_solution, says_nothing_to_do};
use super::reader::Reader;
use super::stated::statements;
use crate::{Convention, Puzzle, Rules};

static BLIND: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)[bd]fs|breadth|depth.first|uniform|\bucs\b|广度|宽度|深度优先|盲目").unwrap()
});
static INFORMED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)a\*|a[-_ ]?star|A星|heuristic|manhattan|misplaced|启发|曼哈顿").unwrap()
});

/// The lines of an output in which its answer is looked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum LinesRead {
    #[default]
    All,
    NotOfABlindSearch,
}

/// A line is about the search that was last named, in it or above it.
#[derive(Clone, Copy, PartialEq)]
enum SearchKind {
    Unnamed,
    Blind,
    Informed,
}

pub fn names_a_blind_search(text: &str) -> bool {
    BLIND.is_match(text)
}

pub fn names_an_informed_search(text: &str) -> bool {
    INFORMED.is_match(text)
}

impl LinesRead {
    /// A menu names both searches too, so lines are left out only if each search has given an answer.
    /// `text` is the output for `puzzle`, and `own` is the problem's convention.
    pub fn suited_to(own: &Convention, rules: &Rules, puzzle: &Puzzle, text: &str) -> Self {
        if !names_a_blind_search(text) {
            return Self::All;
        }
        for wanted in [SearchKind::Blind, SearchKind::Informed] {
            let lines = lines_where(text, |search, _| search == wanted);
            let has_no_count = statements(&lines).is_empty();
            if has_no_count && Reader::suggested_by(own, rules, puzzle, &lines).is_empty() {
                return Self::All;
            }
        }
        Self::NotOfABlindSearch
    }

    pub fn of(self, text: &str) -> Cow<'_, str> {
        if self == Self::All {
            return Cow::Borrowed(text);
        }
        // These words may come in place of both searches, straight after a menu.
        let is_about_the_board =
            |line| says_no_solution(line).is_some() || says_nothing_to_do(line);
        let is_read = |search, line| search != SearchKind::Blind || is_about_the_board(line);
        Cow::Owned(lines_where(text, is_read))
    }
}

fn lines_where<'t>(text: &'t str, is_kept: impl Fn(SearchKind, &'t str) -> bool) -> String {
    let mut kept = String::new();
    let mut search = SearchKind::Unnamed;
    for line in text.split_inclusive('\n') {
        if names_a_blind_search(line) {
            search = SearchKind::Blind;
        } else if names_an_informed_search(line) {
            search = SearchKind::Informed;
        }
        if is_kept(search, line) {
            kept.push_str(line);
        }
    }
    kept
}
