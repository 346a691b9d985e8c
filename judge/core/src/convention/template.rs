//! Text with placeholders for a board, such as `{height}\n{rows}\n`.

use npuzzle_solver::Board;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Template(Vec<Piece>);

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Piece {
    Text(String),
    Placeholder(Placeholder),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Placeholder {
    pub form: Form,
    pub is_goal: bool,
}

/// A way to write a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    Digits,
    Spaced,
    Commas,
    Rows,
    Tiles,
    Grid,
    Height,
    Width,
    /// The tile in one cell. Only adapting writes it.
    Cell(usize),
}

const FORMS: [(&str, Form); 8] = [
    ("digits", Form::Digits),
    ("spaced", Form::Spaced),
    ("commas", Form::Commas),
    ("rows", Form::Rows),
    ("tiles", Form::Tiles),
    ("grid", Form::Grid),
    ("height", Form::Height),
    ("width", Form::Width),
];

impl Template {
    /// Or else what stands in braces and is no placeholder, or the brace that has no partner.
    pub fn parse(mut text: &str) -> Result<Self, String> {
        let mut pieces = Vec::new();
        while let Some(at) = text.find(['{', '}']) {
            let (brace, rest) = text[at..].split_at(1);
            if let Some(rest) = rest.strip_prefix(brace) {
                pieces.push(Piece::Text(text[..=at].into()));
                text = rest;
                continue;
            }
            let (name, rest) = rest.split_once('}').filter(|_| brace == "{").ok_or(brace)?;
            let bare = name.strip_prefix("goal_").unwrap_or(name);
            let known = FORMS.iter().find(|(known, _)| *known == bare);
            let &(_, form) = known.ok_or_else(|| format!("{{{name}}}"))?;
            let placeholder = Placeholder {
                form,
                is_goal: bare != name,
            };
            pieces.extend([
                Piece::Text(text[..at].into()),
                Piece::Placeholder(placeholder),
            ]);
            text = rest;
        }
        pieces.push(Piece::Text(text.into()));
        Ok(Self(pieces))
    }

    pub fn text(mut self, text: &str) -> Self {
        self.0.push(Piece::Text(text.into()));
        self
    }

    pub fn and(mut self, other: &Self) -> Self {
        self.0.extend(other.0.iter().cloned());
        self
    }

    pub fn then(mut self, form: Form, is_goal: bool) -> Self {
        self.0
            .push(Piece::Placeholder(Placeholder { form, is_goal }));
        self
    }

    /// `value` is told the number of each placeholder too.
    pub fn fill(&self, value: impl Fn(usize, Placeholder) -> String) -> String {
        let mut numbers = 0..;
        let text = |piece: &Piece| match piece {
            Piece::Text(text) => text.clone(),
            Piece::Placeholder(found) => value(numbers.next().unwrap_or_default(), *found),
        };
        self.0.iter().map(text).collect()
    }

    pub fn placeholders(&self) -> impl Iterator<Item = Placeholder> {
        self.0.iter().filter_map(|piece| match piece {
            Piece::Text(_) => None,
            Piece::Placeholder(found) => Some(*found),
        })
    }

    /// Puts the goal where the board was, and the board where the goal was.
    pub fn swap_the_boards(&mut self) {
        for piece in &mut self.0 {
            if let Piece::Placeholder(found) = piece {
                found.is_goal = !found.is_goal;
            }
        }
    }

    pub fn holds_the_board(&self) -> bool {
        self.placeholders()
            .any(|found| !found.is_goal && !found.form.is_a_size())
    }
}

impl Form {
    pub fn is_a_size(self) -> bool {
        matches!(self, Self::Height | Self::Width)
    }

    pub fn is_a_list(self) -> bool {
        matches!(self, Self::Tiles | Self::Grid)
    }

    pub fn write(self, board: Board, blank: &str) -> String {
        const NUMBERS: [&str; 16] = [
            "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15",
        ];
        let in_a_list = self
            .is_a_list()
            .then(|| blank.parse::<i32>().unwrap_or(0).to_string());
        let blank = in_a_list.as_deref().unwrap_or(blank);
        let tile = |tile| {
            if tile == 0 {
                blank
            } else {
                NUMBERS[usize::from(tile)]
            }
        };
        let (tiles, shape) = (board.tiles().map(tile).collect::<Vec<_>>(), board.shape());
        let rows = |within, between| {
            tiles
                .chunks(shape.columns())
                .map(|row| row.join(within))
                .collect::<Vec<_>>()
                .join(between)
        };
        match self {
            Self::Digits => tiles.concat(),
            Self::Spaced => tiles.join(" "),
            Self::Commas => tiles.join(","),
            Self::Rows => rows(" ", "\n"),
            Self::Tiles => format!("[{}]", tiles.join(", ")),
            Self::Grid => format!("[[{}]]", rows(", ", "], [")),
            Self::Height => shape.rows().to_string(),
            Self::Width => shape.columns().to_string(),
            Self::Cell(cell) => tiles[cell].into(),
        }
    }
}
