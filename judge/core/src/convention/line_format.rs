//! The key `line`: how a course wants each board or move of an answer written, with the numbers that
//! stand beside it, as in `{tiles} h={manhattan}` or `Move {tile} {move}`.

use npuzzle_solver::{Board, Heuristic, Manhattan, MisplacedTiles};
use regex::Regex;

use super::board_format::BoardFormat;
use super::notation::Moves;
use crate::puzzle::rules::{Fact, Mistake, TOLERANCE, excerpt};

/// Programs differ in their spaces, which count for nothing.
const SPACE: &str = r"[ \t]*";
const NUMBER: &str = r"-?[0-9]+(?:\.[0-9]+)?";

#[derive(Clone, Debug)]
pub struct LineFormat {
    pieces: Vec<Piece>,
    /// Its one group is the board or the move.
    find: Regex,
    /// It has a group for each fact.
    facts: Regex,
}

#[derive(Clone, Debug)]
enum Piece {
    Text(String),
    Board(BoardFormat),
    /// It is a word for a direction, or the number of a tile, as `moves` says.
    Move,
    Fact(Fact),
}

/// What one line of an answer is about.
pub struct Stop {
    pub board: Board,
    /// It is `None` for the start.
    pub previous: Option<Board>,
    /// How many moves lead to the board.
    pub number: usize,
}

impl LineFormat {
    /// It is `None` unless `text` is one line that has the board or the move once, and no unknown
    /// placeholder.
    pub fn parse(text: &str, moves: &Moves) -> Option<Self> {
        let mut pieces = Vec::new();
        let mut rest = text.trim();
        while let Some((before, after)) = rest.split_once('{') {
            let (name, after) = after.split_once('}')?;
            pieces.push(Piece::Text(before.into()));
            pieces.push(Piece::named(name, moves)?);
            rest = after;
        }
        pieces.push(Piece::Text(rest.into()));
        let answers = pieces.iter().filter(|piece| piece.is_the_answer());
        if answers.count() != 1 || text.trim().contains('\n') {
            return None;
        }
        Some(Self {
            find: pattern(&pieces, Piece::is_the_answer)?,
            facts: pattern(&pieces, |piece| matches!(piece, Piece::Fact(_)))?,
            pieces,
        })
    }

    pub fn find(&self) -> &Regex {
        &self.find
    }

    /// Writes the line for `stop`. `word` is the move that has led there.
    pub fn write(&self, stop: &Stop, goal: Board, word: &str, blank: &str) -> String {
        let mut line = String::new();
        for piece in &self.pieces {
            match piece {
                Piece::Text(text) => line += text,
                Piece::Board(style) => line += &style.write(stop.board, blank),
                Piece::Move => line += word,
                Piece::Fact(fact) => line += &stop.value(*fact, goal).to_string(),
            }
        }
        line
    }

    /// Holds the numbers on each line of `output` to the board or the move that is on it. The lines
    /// are of the last `stops`, since the start may have none.
    pub fn check(&self, output: &str, stops: &[Stop], goal: Board) -> Result<(), Mistake> {
        let lines: Vec<_> = self.facts.captures_iter(output).collect();
        let stops = &stops[stops.len().saturating_sub(lines.len())..];
        for (index, (line, stop)) in lines.iter().zip(stops).enumerate() {
            let facts = self.pieces.iter().filter_map(Piece::fact);
            for (fact, given) in facts.zip(line.iter().skip(1).flatten()) {
                let right = stop.value(fact, goal);
                let value = given.as_str().parse().unwrap_or(f64::INFINITY);
                if (value - right as f64).abs() > TOLERANCE {
                    return Err(Mistake::WrongFact {
                        index,
                        fact,
                        given: excerpt(given.as_str()),
                        right,
                    });
                }
            }
        }
        Ok(())
    }
}

impl Piece {
    fn named(name: &str, moves: &Moves) -> Option<Self> {
        match (name, moves) {
            ("manhattan", _) => Some(Self::Fact(Fact::Manhattan)),
            ("misplaced", _) => Some(Self::Fact(Fact::Misplaced)),
            ("number", _) => Some(Self::Fact(Fact::Number)),
            ("tile", Moves::Tiles) | ("move", Moves::Letters | Moves::Words(_)) => Some(Self::Move),
            ("tile", _) => Some(Self::Fact(Fact::Tile)),
            (_, Moves::Boards) => {
                let style = BoardFormat::named(name)?;
                let is_one_line = !style.is_a_size() && style != BoardFormat::Rows;
                is_one_line.then_some(Self::Board(style))
            }
            _ => None,
        }
    }

    fn is_the_answer(&self) -> bool {
        matches!(self, Self::Board(_) | Self::Move)
    }

    fn fact(&self) -> Option<Fact> {
        match self {
            Self::Fact(fact) => Some(*fact),
            _ => None,
        }
    }

    fn pattern(&self) -> String {
        match self {
            Self::Text(text) => {
                let characters = text.chars().filter(|character| !character.is_whitespace());
                let escaped = characters.map(|character| regex::escape(&character.to_string()));
                // Only these ignore case, since that makes a large class of characters slow to compile.
                format!("(?i:{})", Vec::from_iter(escaped).join(SPACE))
            }
            // A line with a word in it is some other line.
            Self::Board(_) => r"(?:[xX]|[^\pL\n])+?".into(),
            Self::Move => r"\S+?".into(),
            Self::Fact(_) => NUMBER.into(),
        }
    }
}

/// The pattern of a whole line, with a group for each piece that `is_wanted`.
fn pattern(pieces: &[Piece], is_wanted: impl Fn(&Piece) -> bool) -> Option<Regex> {
    let mut pattern = format!("(?m)^{SPACE}");
    for piece in pieces {
        let opening = if is_wanted(piece) { "(" } else { "(?:" };
        pattern += &format!("{opening}{}){SPACE}", piece.pattern());
    }
    Regex::new(&(pattern + "$")).ok()
}

impl Stop {
    /// One for each of the boards of a path, from its start on.
    pub fn along(boards: &[Board]) -> Vec<Self> {
        let mut stops = Vec::new();
        let mut previous = None;
        for (number, &board) in boards.iter().enumerate() {
            stops.push(Self {
                board,
                previous,
                number,
            });
            previous = Some(board);
        }
        stops
    }

    /// One for each of the `neighbours` of `start`.
    pub fn around(start: Board, neighbours: &[Board]) -> Vec<Self> {
        let stop = |&board: &Board| Self {
            board,
            previous: Some(start),
            number: 1,
        };
        neighbours.iter().map(stop).collect()
    }

    fn value(&self, fact: Fact, goal: Board) -> usize {
        match (fact, self.previous) {
            (Fact::Manhattan, _) => Manhattan::new(goal).estimate(self.board) as usize,
            (Fact::Misplaced, _) => MisplacedTiles::new(goal).estimate(self.board) as usize,
            (Fact::Number, _) => self.number,
            (Fact::Tile, Some(previous)) => previous.tile_moved_to_reach(self.board).into(),
            (Fact::Tile, None) => 0,
        }
    }
}
