//! A path given as words, letters or arrows among other text.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use npuzzle_solver::{Board, Heuristic, Manhattan, Move, Path};
use regex::Regex;
use serde::{Deserialize, Serialize};

use super::{label, nth};
use crate::convention::notation::{Mover, orders, read_words};

/// For up, down, left and right.
const ALPHABETS: [[&str; 4]; 10] = [
    ["u", "d", "l", "r"],
    ["up", "down", "left", "right"],
    ["上", "下", "左", "右"],
    ["↑", "↓", "←", "→"],
    ["⬆", "⬇", "⬅", "➡"],
    ["^", "v", "<", ">"],
    ["north", "south", "west", "east"],
    ["n", "s", "w", "e"],
    ["w", "s", "a", "d"],
    ["top", "bottom", "left", "right"],
];
/// Programs give these to the moves in any order.
const CODES: [[&str; 4]; 3] = [
    ["0", "1", "2", "3"],
    ["1", "2", "3", "4"],
    ["a", "b", "c", "d"],
];
const LINES: [isize; 5] = [-1, 0, -2, 1, -3];
const MAX_LEADS: usize = 6;

/// A Chinese word that holds a direction and names no move, or else the next word or symbol.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    let prose = "[如以剩按一]下|以上|[上下][一面述列个]|->|=>";
    Regex::new(&format!(r"{prose}|[A-Z]?[a-z]+|[A-Z]+|[0-9]+|\S")).unwrap()
});

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveWords {
    pub words: [String; 4],
    pub mover: Mover,
    /// These two describe the output, and do not affect the reading.
    pub is_in_capitals: bool,
    pub is_among_text: bool,
    /// A legend may stand before the colon.
    is_after_a_colon: bool,
    /// The words before the first move, on the lines that count.
    lead: Option<String>,
    /// Which one of those lines, if not all.
    line: Option<isize>,
}

/// The words before its moves, and the moves as they are named.
type Line = (String, Vec<Move>);

impl MoveWords {
    /// Those that find a path to the goal in `text`.
    pub(super) fn leading(text: &str, own: [String; 4], start: Board, goal: Board) -> Vec<Self> {
        let mut found = Vec::new();
        // Each move takes a byte at least.
        if text.len() < Manhattan::new(goal).estimate(start) as usize {
            return found;
        }
        for words in alphabets(text, own) {
            for is_after_a_colon in [false, true] {
                let lines = lines(text, &words, is_after_a_colon);
                let mut leads = vec![None];
                for (lead, _) in lines.iter().rev().take(200) {
                    leads.extend(Some(Some(lead.clone())).filter(|lead| !leads.contains(lead)));
                }
                let scopes = leads.iter().take(MAX_LEADS + 1).flat_map(|lead| {
                    [None]
                        .into_iter()
                        .chain(LINES.map(Some))
                        .map(move |line| (lead, line))
                });
                for ((lead, line), mover) in
                    scopes.flat_map(|scope| [(scope, Mover::Blank), (scope, Mover::Tile)])
                {
                    let (is_in_capitals, is_among_text) = (false, false);
                    let each = Self {
                        words: words.clone(),
                        mover,
                        is_in_capitals,
                        is_among_text,
                        is_after_a_colon,
                        lead: lead.clone(),
                        line,
                    };
                    let path = each.path_among(&lines);
                    if !path.is_empty() && start.replay(&path) == Ok(goal) {
                        found.push(each.describing(text, &path));
                    }
                }
            }
        }
        // A line that is known by its label is not mistaken for another when the path is empty.
        found.sort_by_key(|each| (each.line.is_some(), each.lead.is_none()));
        found
    }

    pub(super) fn path_in(&self, text: &str) -> Path {
        self.path_among(&lines(text, &self.words, self.is_after_a_colon))
    }

    fn describing(self, text: &str, path: &Path) -> Self {
        let word = |&step: &Move| {
            &*self.words[Move::ALL
                .iter()
                .position(|&each| each == self.mover.turn(step))
                .unwrap_or(0)]
        };
        let spelt: String = path.iter().map(word).collect();
        let bare: String = text
            .matches(|c: char| c.is_alphanumeric() || spelt.contains(c))
            .collect();
        Self {
            is_in_capitals: spelt != spelt.to_uppercase() && bare.contains(&spelt.to_uppercase()),
            is_among_text: bare.to_lowercase() != spelt,
            ..self
        }
    }

    fn path_among(&self, lines: &[Line]) -> Path {
        let mut lines: Vec<_> = lines
            .iter()
            .filter(|(lead, _)| self.lead.as_ref().is_none_or(|own| own == lead))
            .collect();
        if let Some(index) = self.line {
            lines = Vec::from_iter(nth(lines, index));
        }
        lines
            .into_iter()
            .flat_map(|(_, moves)| moves)
            .map(|&step| self.mover.turn(step))
            .collect()
    }
}

/// The rest have letters and signs that are common in other text.
pub(super) fn unmistakable_alphabets() -> impl Iterator<Item = [String; 4]> {
    ALPHABETS
        .into_iter()
        .take(5)
        .map(|words| words.map(String::from))
}

/// The lists of moves that `text` may hold: each line, and all the lines that begin alike.
pub(super) fn lists(text: &str, words: &[String; 4]) -> Vec<Vec<Move>> {
    let mut found = Vec::new();
    for is_after_a_colon in [false, true] {
        let mut by_lead: BTreeMap<String, Vec<Move>> = BTreeMap::new();
        let mut all = Vec::new();
        for (lead, moves) in lines(text, words, is_after_a_colon) {
            by_lead.entry(lead).or_default().extend(&moves);
            all.extend(&moves);
            found.push(moves);
        }
        found.extend(by_lead.into_values());
        found.push(all);
    }
    found
}

fn alphabets(text: &str, own: [String; 4]) -> Vec<[String; 4]> {
    let last_line = text.trim_end().lines().last().unwrap_or_default();
    let last_line = last_line
        .rsplit([':', '：'])
        .next()
        .unwrap_or_default()
        .to_lowercase();
    let is_in_code = |code: &[&str; 4]| {
        last_line
            .matches(char::is_alphanumeric)
            .all(|symbol| code.contains(&symbol))
            && !last_line.is_empty()
    };
    let codes = CODES
        .into_iter()
        .filter(is_in_code)
        .flat_map(|code| orders().map(move |order| order.map(|place| code[place])));
    let known = ALPHABETS
        .into_iter()
        .chain(codes)
        .map(|words| words.map(String::from));
    let own = own.map(|word| word.to_lowercase());
    let lower = text.to_lowercase();
    let all = [own.clone()]
        .into_iter()
        .chain(known.filter(|words| *words != own));
    all.filter(|words| words.iter().any(|word| lower.contains(word)))
        .collect()
}

/// Those that name a move.
fn lines(text: &str, words: &[String; 4], is_after_a_colon: bool) -> Vec<Line> {
    let named: Vec<_> = words.iter().map(String::as_str).zip(Move::ALL).collect();
    let initials: Vec<char> = words
        .iter()
        .flat_map(|word| word.chars().next())
        .flat_map(|c| [c, c.to_ascii_uppercase()])
        .collect();
    let line = |line: &str| {
        let from = line
            .rfind([':', '：'])
            .filter(|_| is_after_a_colon)
            .unwrap_or(0);
        let (mut first, mut moves) = (None, Vec::new());
        for word in WORD
            .find_iter(&line[from..])
            .filter(|word| word.as_str().starts_with(&initials[..]))
        {
            if let (letters, None) = read_words(word.as_str(), &named) {
                first.get_or_insert(from + word.start());
                moves.extend_from_slice(&letters.parse::<Path>().ok()?);
            }
        }
        Some((label(&line[..first?]), moves))
    };
    text.lines()
        .filter(|line| line.contains(&initials[..]))
        .filter_map(line)
        .collect()
}
