//! How a board reaches a program, and how its answer comes back. The bytes do not depend on how the
//! case file was typed, because real solutions crash on a carriage return or a trailing space.

mod interface;
mod invocation;
mod output;

use npuzzle_solver::Board;
use serde::Deserialize;

pub use interface::{CalledClass, Interface};
pub use invocation::{Call, Invocation};
pub use output::{Answer, Crash, Ending, Output};

use crate::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Convention {
    pub style: InputStyle,
    pub blank: Blank,
    /// On a line after the boards.
    pub sends_goal: bool,
    /// For Python. Every other language uses standard input and output.
    pub class: Option<CalledClass>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum InputStyle {
    Digits,
    Spaced,
    /// A row to a line. It is tried for a hint, and no problem asks for it.
    #[serde(skip)]
    Rows,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blank {
    #[default]
    Zero,
    X,
}

impl Convention {
    pub fn encode(
        &self,
        language: Language,
        boards: impl Iterator<Item = Board>,
        goal: Board,
    ) -> Invocation {
        let Some(class) = self.class_for(language) else {
            let stdin = self.lines(boards.chain(self.sends_goal.then_some(goal)));
            return Invocation { stdin, call: None };
        };
        let arguments = boards.chain([goal]).map(|board| self.board(board)).collect();
        Invocation {
            stdin: String::new(),
            call: Some(Call { class: class.name, method: class.method, arguments }),
        }
    }

    pub fn decode(&self, language: Language, output: &Output) -> Answer {
        match self.class_for(language) {
            Some(_) => output.returned.clone().unwrap_or(Answer::NeverReturned),
            None => Answer::Text(output.stdout.clone()),
        }
    }

    pub fn class_for(&self, language: Language) -> Option<CalledClass> {
        self.class.filter(|_| language == Language::Python)
    }

    /// As problem.toml spells it.
    pub fn interface(&self) -> Interface {
        Interface::of(self.class)
    }

    pub fn board(&self, board: Board) -> String {
        let tiles = self.tiles(board);
        match self.style {
            InputStyle::Digits => tiles.concat(),
            InputStyle::Spaced => tiles.join(" "),
            InputStyle::Rows => {
                let rows = tiles.chunks(board.shape().columns());
                rows.map(|row| row.join(" ")).collect::<Vec<_>>().join("\n")
            }
        }
    }

    pub fn tiles(&self, board: Board) -> Vec<&'static str> {
        const NUMBERS: [&str; 16] =
            ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"];
        let written = |tile| match (tile, self.blank) {
            (0, Blank::X) => "x",
            _ => NUMBERS[usize::from(tile)],
        };
        board.tiles().map(written).collect()
    }

    /// Each board with a line end after it.
    pub fn lines(&self, boards: impl Iterator<Item = Board>) -> String {
        boards.map(|board| self.board(board) + "\n").collect()
    }
}
