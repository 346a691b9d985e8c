//! What is typed to a program, or put in its file, as a person would do it: a line at a time.

use npuzzle_solver::Shape;

use super::clues::Clues;
use crate::convention::{Form, Template};
use crate::examine::diagnosis::{Change, Layout};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    Start(Style),
    Goal(Style),
    Size(String),
    Key(String),
    /// A key that ends the program, once it has answered.
    Leave(String),
    /// Enter, as often as it is asked for.
    Pauses,
}

/// How the tiles of a board are set out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub layout: Layout,
    open: &'static str,
    within_a_row: &'static str,
    between_rows: &'static str,
    close: &'static str,
}

/// A board with or without the goal, and what it costs to try.
pub struct Boards {
    pub cost: u32,
    pub blank: String,
    pub typed: Vec<Typed>,
}

impl Style {
    const fn new(layout: Layout, within_a_row: &'static str, between_rows: &'static str) -> Self {
        Self {
            layout,
            open: "",
            within_a_row,
            between_rows,
            close: "",
        }
    }

    pub const DIGITS: Self = Self::new(Layout::Digits, "", "");
    pub const SPACED: Self = Self::new(Layout::Spaced, " ", " ");

    pub fn is_one_line(self) -> bool {
        self.between_rows != "\n"
    }

    pub fn write(self, template: Template, shape: Shape, is_goal: bool) -> Template {
        let cell = |template: Template, cell: usize| {
            let before = match cell {
                0 => self.open,
                _ if cell.is_multiple_of(shape.columns()) => self.between_rows,
                _ => self.within_a_row,
            };
            template.text(before).then(Form::Cell(cell), is_goal)
        };
        (0..shape.cells()).fold(template, cell).text(self.close)
    }
}

/// Every way to give the boards that is worth a try.
pub fn boards(clues: &Clues, shape: Shape, may_give_the_goal: bool) -> Vec<Boards> {
    let (commas, lists) = (
        if clues.splits_at_commas { 1 } else { 6 },
        if clues.evaluates_input { 1 } else { 99 },
    );
    let list = |open, between_rows, close| Style {
        open,
        close,
        ..Style::new(Layout::List, ", ", between_rows)
    };
    let styles = [
        (0, Style::SPACED),
        (0, Style::new(Layout::Rows, " ", "\n")),
        (0, Style::DIGITS),
        (2, Style::new(Layout::Lines, "\n", "\n")),
        (2, Style::new(Layout::Rows, "", "\n")),
        (5, Style::new(Layout::Spaced, "", " ")),
        (commas, Style::new(Layout::Commas, ",", ",")),
        (commas + 1, Style::new(Layout::Rows, ",", "\n")),
        (lists, list("[", ", ", "]")),
        (lists, list("[[", "], [", "]]")),
    ];
    let (alone, with_goal) = if clues.asks_for_the_goal {
        (3, 0)
    } else {
        (0, 2)
    };
    let (after, before) = if clues.asks_for_the_goal_first {
        (3, 0)
    } else {
        (0, 3)
    };
    let mut all = Vec::new();
    for ((cost, style), (blank, more)) in styles
        .into_iter()
        .flat_map(|style| clues.blanks.iter().map(move |blank| (style, blank)))
    {
        if style.within_a_row.is_empty() && (shape.cells() > 10 || blank.len() > 1) {
            continue;
        }
        let (start, goal) = (Typed::Start(style), Typed::Goal(style));
        let orders = [
            (alone, vec![start.clone()]),
            (with_goal + after, vec![start.clone(), goal.clone()]),
            (with_goal + before, vec![goal, start]),
        ];
        let orders = orders
            .into_iter()
            .take(if may_give_the_goal { 3 } else { 1 });
        all.extend(orders.map(|(order, typed)| Boards {
            cost: cost + more + order,
            blank: blank.clone(),
            typed,
        }));
    }
    all
}

/// With what it costs to try each.
pub fn sizes(clues: &Clues, shape: Shape) -> Vec<(u32, Typed)> {
    let (rows, columns, cost) = (
        shape.rows(),
        shape.columns(),
        if clues.asks_for_a_size { 0 } else { 4 },
    );
    let sizes = [
        (1, format!("{rows}")),
        (3, format!("{rows} {columns}")),
        (4, format!("{rows}\n{columns}")),
        (4, format!("{}", shape.cells() - 1)),
    ];
    sizes
        .into_iter()
        .map(|(more, size)| (cost + more, Typed::Size(size)))
        .collect()
}

pub fn write(template: Template, script: &[Typed], shape: Shape) -> Template {
    let line = |template: Template, typed: &Typed| match typed {
        Typed::Start(style) => style.write(template, shape, false),
        Typed::Goal(style) => style.write(template, shape, true),
        Typed::Size(text) | Typed::Key(text) | Typed::Leave(text) => template.text(text),
        Typed::Pauses => template.text(&"\n".repeat(500)),
    };
    script
        .iter()
        .fold(template, |template, typed| line(template, typed).text("\n"))
}

/// `own` is the layout in which the problem itself gives a board, if it has one.
pub fn changes(script: &[Typed], own: Option<Style>) -> Vec<Change> {
    let (mut changes, mut keys) = (Vec::new(), Vec::new());
    for (at, typed) in script.iter().enumerate() {
        match typed {
            Typed::Start(style) => {
                changes.extend((Some(*style) != own).then_some(Change::Layout(style.layout)))
            }
            Typed::Goal(_) => changes.push(Change::Goal {
                is_first: matches!(script.get(at + 1), Some(Typed::Start(_))),
            }),
            Typed::Size(_) => changes.push(Change::Size),
            Typed::Key(key) if !key.is_empty() => keys.push(key.clone()),
            Typed::Key(_) | Typed::Leave(_) | Typed::Pauses => changes.push(Change::Pause),
        }
    }
    changes.extend((!keys.is_empty()).then_some(Change::Keys(keys)));
    changes
}
