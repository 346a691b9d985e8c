//! Text with placeholders for a board, such as `{height}\n{rows}\n`.

use serde::{Deserialize, Serialize};

use super::board_format::BoardFormat;
use crate::Question;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Template(Vec<Segment>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Segment {
    Text(String),
    Placeholder(Placeholder),
}

/// The place in a template where the board or the goal is written.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placeholder {
    #[serde(rename = "form")]
    pub style: BoardFormat,
    pub is_goal: bool,
}

/// Which of a question's two boards a placeholder stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WhichBoard {
    Start,
    Goal,
}

impl Template {
    /// A doubled brace stands for itself. The error is what stands in braces and is no placeholder,
    /// or the brace that has no partner.
    pub fn parse(mut text: &str) -> Result<Self, String> {
        let mut segments = Vec::new();
        while let Some(at) = text.find(['{', '}']) {
            let (brace, after_brace) = text[at..].split_at(1);
            if let Some(rest) = after_brace.strip_prefix(brace) {
                segments.push(Segment::Text(text[..=at].into()));
                text = rest;
                continue;
            }
            if brace == "}" {
                return Err(brace.into());
            }
            let Some((name, rest)) = after_brace.split_once('}') else {
                return Err(brace.into());
            };
            let Some(placeholder) = Placeholder::named(name) else {
                return Err(format!("{{{name}}}"));
            };
            segments.push(Segment::Text(text[..at].into()));
            segments.push(Segment::Placeholder(placeholder));
            text = rest;
        }
        segments.push(Segment::Text(text.into()));
        Ok(Self(segments))
    }

    /// The start and then the goal, each on a line.
    pub fn start_and_goal(style: BoardFormat) -> Self {
        let start = Self::default().then(style, WhichBoard::Start).text("\n");
        start.then(style, WhichBoard::Goal).text("\n")
    }

    /// Adds plain text at the end.
    pub fn text(mut self, text: &str) -> Self {
        self.0.push(Segment::Text(text.into()));
        self
    }

    /// Adds another template at the end.
    pub fn and(mut self, other: &Self) -> Self {
        self.0.extend(other.0.iter().cloned());
        self
    }

    /// Adds a placeholder at the end.
    pub fn then(mut self, style: BoardFormat, which: WhichBoard) -> Self {
        let is_goal = which == WhichBoard::Goal;
        let placeholder = Placeholder { style, is_goal };
        self.0.push(Segment::Placeholder(placeholder));
        self
    }

    /// Puts what `value` gives in place of each placeholder. It is told the placeholder's number,
    /// which counts from 0.
    pub fn fill(&self, value: impl Fn(usize, Placeholder) -> String) -> String {
        let mut filled = String::new();
        let mut number = 0;
        for segment in &self.0 {
            match segment {
                Segment::Text(text) => filled += text,
                Segment::Placeholder(placeholder) => {
                    filled += &value(number, *placeholder);
                    number += 1;
                }
            }
        }
        filled
    }

    pub fn placeholders(&self) -> impl Iterator<Item = Placeholder> {
        self.0.iter().filter_map(|segment| match segment {
            Segment::Text(_) => None,
            Segment::Placeholder(placeholder) => Some(*placeholder),
        })
    }

    /// Puts the goal where the board was, and the board where the goal was.
    pub fn swap_the_boards(&mut self) {
        for segment in &mut self.0 {
            if let Segment::Placeholder(placeholder) = segment {
                placeholder.is_goal = !placeholder.is_goal;
            }
        }
    }

    pub fn holds_the_goal(&self) -> bool {
        self.placeholders()
            .any(|placeholder| placeholder.is_goal && !placeholder.style.is_a_size())
    }

    pub fn holds_the_board(&self) -> bool {
        self.placeholders()
            .any(|placeholder| !placeholder.is_goal && !placeholder.style.is_a_size())
    }
}

impl Placeholder {
    /// Reads what stands between the braces, such as `rows` or `goal_rows`.
    fn named(name: &str) -> Option<Self> {
        let of_the_goal = name.strip_prefix("goal_");
        Some(Self {
            style: BoardFormat::named(of_the_goal.unwrap_or(name))?,
            is_goal: of_the_goal.is_some(),
        })
    }

    pub(super) fn write(self, question: Question, blank: &str) -> String {
        if self.is_goal {
            self.style.write(question.goal, blank)
        } else {
            self.style.write(question.board, blank)
        }
    }
}
