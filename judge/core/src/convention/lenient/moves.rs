//! A path given as words, letters or arrows among other text.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use npuzzle_solver::{Board, Heuristic, Manhattan, Move, Path};
use regex::Regex;
use serde::{Deserialize, Serialize};

use super::picking::{label, nth};
use crate::convention::notation::{Mover, orders, read_words, word_for};

/// Each alphabet has its words for up, down, left and right.
const UNMISTAKABLE_ALPHABETS: [[&str; 4]; 5] = [
    ["u", "d", "l", "r"],
    ["up", "down", "left", "right"],
    ["上", "下", "左", "右"],
    ["↑", "↓", "←", "→"],
    ["⬆", "⬇", "⬅", "➡"],
];
/// These have letters and signs that are common in other text.
const OTHER_ALPHABETS: [[&str; 4]; 5] = [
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
/// The positions at which a line that holds the path is looked for, with the likeliest first.
const LINE_POSITIONS: [isize; 5] = [-1, 0, -2, 1, -3];
/// So many different leads are tried, from among so many lines at the end of the output.
const MAX_LEADS: usize = 6;
const MAX_LINES_FOR_LEADS: usize = 200;
const COLONS: [char; 2] = [':', '：'];

/// A Chinese word that holds a direction and names no move, or else the next word or symbol.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    let prose = "[如以剩按一]下|以上|[上下][一面述列个]|->|=>";
    Regex::new(&format!(r"{prose}|[A-Z]?[a-z]+|[A-Z]+|[0-9]+|\S")).unwrap()
});

/// A rule that picks the moves of a path out of a program's output.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveWords {
    /// The words for up, down, left and right.
    pub words: [String; 4],
    pub mover: Mover,
    /// This and the next describe the output, and do not affect the reading.
    pub is_in_capitals: bool,
    pub is_among_text: bool,
    /// Whether only what follows a line's last colon is read, since a legend may stand before it.
    is_after_a_colon: bool,
    /// If this is set, only the lines with these words before their first move count.
    lead: Option<String>,
    /// If this is set, only the line at this position among them counts.
    line: Option<isize>,
}

/// A line of output that names at least one move.
struct LineOfMoves {
    /// The words before its first move.
    lead: String,
    /// The moves as they are named, whoever makes them.
    moves: Vec<Move>,
}

/// The part of each line in which moves are looked for.
#[derive(Clone, Copy, PartialEq)]
enum Stretch {
    WholeLine,
    AfterTheColon,
}

impl Stretch {
    const ALL: [Self; 2] = [Self::WholeLine, Self::AfterTheColon];

    fn start_in(self, line: &str) -> usize {
        match self {
            Self::WholeLine => 0,
            Self::AfterTheColon => line.rfind(COLONS).unwrap_or(0),
        }
    }
}

impl MoveWords {
    /// The rules that find a path to the goal in `text`. `own` are the problem's words for the
    /// moves.
    pub(super) fn leading(text: &str, own: [String; 4], start: Board, goal: Board) -> Vec<Self> {
        let mut found = Vec::new();
        // Each move takes a byte at least.
        if text.len() < Manhattan::new(goal).estimate(start) as usize {
            return found;
        }
        for words in alphabets_in(text, own) {
            for stretch in Stretch::ALL {
                let lines = lines_of_moves(text, &words, stretch);
                for rule in Self::worth_trying(&words, stretch, &lines) {
                    let path = rule.path_among(&lines);
                    if !path.is_empty() && start.replay(&path) == Ok(goal) {
                        found.push(rule.describing(text, &path));
                    }
                }
            }
        }
        // A line that is known by its label is not mistaken for another when the path is empty.
        found.sort_by_key(|rule| (rule.line.is_some(), rule.lead.is_none()));
        found
    }

    /// Every choice of a lead, a line and a mover that might pick the path out of `lines`.
    fn worth_trying(words: &[String; 4], stretch: Stretch, lines: &[LineOfMoves]) -> Vec<Self> {
        let mut positions = vec![None];
        positions.extend(LINE_POSITIONS.map(Some));

        let mut rules = Vec::new();
        for lead in leads_to_try(lines) {
            for &line in &positions {
                for mover in [Mover::Blank, Mover::Tile] {
                    rules.push(Self {
                        words: words.clone(),
                        mover,
                        is_in_capitals: false,
                        is_among_text: false,
                        is_after_a_colon: stretch == Stretch::AfterTheColon,
                        lead: lead.map(String::from),
                        line,
                    });
                }
            }
        }
        rules
    }

    pub(super) fn path_in(&self, text: &str) -> Path {
        let stretch = if self.is_after_a_colon {
            Stretch::AfterTheColon
        } else {
            Stretch::WholeLine
        };
        self.path_among(&lines_of_moves(text, &self.words, stretch))
    }

    /// Notes how `path` is written in `text`, for the advice.
    fn describing(mut self, text: &str, path: &Path) -> Self {
        let spelt: String = path
            .iter()
            .map(|&step| word_for(&self.words, self.mover.turn(step)))
            .collect();
        let without_punctuation: String = text
            .chars()
            .filter(|&character| character.is_alphanumeric() || spelt.contains(character))
            .collect();
        let in_capitals = spelt.to_uppercase();
        self.is_in_capitals = spelt != in_capitals && without_punctuation.contains(&in_capitals);
        self.is_among_text = without_punctuation.to_lowercase() != spelt;
        self
    }

    fn path_among(&self, lines: &[LineOfMoves]) -> Path {
        let mut chosen: Vec<&LineOfMoves> = lines.iter().collect();
        if let Some(lead) = &self.lead {
            chosen.retain(|line| line.lead == *lead);
        }
        if let Some(position) = self.line
            && let Some(&only) = nth(&chosen, position)
        {
            chosen = vec![only];
        }
        chosen
            .into_iter()
            .flat_map(|line| &line.moves)
            .map(|&step| self.mover.turn(step))
            .collect()
    }
}

/// `None`, which takes every line, and then the leads of the last lines.
fn leads_to_try(lines: &[LineOfMoves]) -> Vec<Option<&str>> {
    let mut leads = vec![None];
    for line in lines.iter().rev().take(MAX_LINES_FOR_LEADS) {
        let lead = Some(line.lead.as_str());
        if !leads.contains(&lead) {
            leads.push(lead);
        }
    }
    leads.truncate(1 + MAX_LEADS);
    leads
}

/// The alphabets whose words seldom mean anything but a move.
pub(super) fn unmistakable_alphabets() -> impl Iterator<Item = [String; 4]> {
    UNMISTAKABLE_ALPHABETS
        .into_iter()
        .map(|words| words.map(String::from))
}

/// The lists of moves that `text` may hold: each line, all the lines that begin alike, and all the
/// lines together.
pub(super) fn lists(text: &str, words: &[String; 4]) -> Vec<Vec<Move>> {
    let mut found = Vec::new();
    for stretch in Stretch::ALL {
        let mut by_lead: BTreeMap<String, Vec<Move>> = BTreeMap::new();
        let mut all = Vec::new();
        for LineOfMoves { lead, moves } in lines_of_moves(text, words, stretch) {
            by_lead.entry(lead).or_default().extend(&moves);
            all.extend(&moves);
            found.push(moves);
        }
        found.extend(by_lead.into_values());
        found.push(all);
    }
    found
}

/// The alphabets of which `text` has a word, with the problem's `own` first.
fn alphabets_in(text: &str, own: [String; 4]) -> Vec<[String; 4]> {
    let mut known = UNMISTAKABLE_ALPHABETS.to_vec();
    known.extend(OTHER_ALPHABETS);
    for code in codes_at_the_end_of(text) {
        known.extend(orders().map(|order| order.map(|place| code[place])));
    }

    let own = own.map(|word| word.to_lowercase());
    let mut alphabets = vec![own.clone()];
    for words in known {
        if own != words {
            alphabets.push(words.map(String::from));
        }
    }
    let text = text.to_lowercase();
    alphabets.retain(|words| words.iter().any(|word| text.contains(word)));
    alphabets
}

/// The codes that account for every letter and digit after the last line's last colon.
fn codes_at_the_end_of(text: &str) -> Vec<[&'static str; 4]> {
    let last_line = text.trim_end().lines().last().unwrap_or_default();
    let end = last_line.rsplit(COLONS).next().unwrap_or_default();
    if end.is_empty() {
        return Vec::new();
    }
    let end = end.to_lowercase();
    let mut codes = CODES.to_vec();
    for symbol in end.matches(char::is_alphanumeric) {
        codes.retain(|code| code.contains(&symbol));
    }
    codes
}

fn lines_of_moves(text: &str, words: &[String; 4], stretch: Stretch) -> Vec<LineOfMoves> {
    let meanings = Mover::Blank.meanings(words);
    // Most lines and most words can be passed over by their letters alone, which is far quicker.
    let mut initials = Vec::new();
    for initial in words.iter().filter_map(|word| word.chars().next()) {
        initials.push(initial);
        initials.push(initial.to_ascii_uppercase());
    }
    text.lines()
        .filter(|line| line.contains(initials.as_slice()))
        .filter_map(|line| read_line(line, stretch, &meanings, &initials))
        .collect()
}

fn read_line(
    line: &str,
    stretch: Stretch,
    meanings: &[(&str, Move)],
    initials: &[char],
) -> Option<LineOfMoves> {
    let from = stretch.start_in(line);
    let mut first_move_at = None;
    let mut moves = Vec::new();
    for word in WORD.find_iter(&line[from..]) {
        if !word.as_str().starts_with(initials) {
            continue;
        }
        let letters = read_words(word.as_str(), meanings);
        if letters.mistake.is_none() {
            first_move_at.get_or_insert(from + word.start());
            let path: Path = letters.value.parse().ok()?;
            moves.extend_from_slice(&path);
        }
    }
    let lead = label(&line[..first_move_at?]);
    Some(LineOfMoves { lead, moves })
}
