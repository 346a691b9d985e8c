//! What is typed to a program, or put in its file, as a person would do it: a line at a time.

use npuzzle_solver::Shape;

use super::blank_place::BlankPlace;
use super::clues::SourceClues;
use crate::convention::{BoardFormat, Template, WhichBoard};
use crate::examine::diagnosis::{Change, Layout};

/// This is more presses of Enter than a program needs to show every step of a path.
const PAUSES: usize = 500;
/// The cost of a try for which there is no clue at all, and that the search should hardly reach.
const PROHIBITIVE_COST: u32 = 99;

/// One thing that is typed, with a line end after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypedLine {
    Start(BoardStyle),
    Goal(BoardStyle),
    Size(String),
    /// The row and the column of the blank, with this between them.
    BlankPlace(BlankPlace, &'static str),
    Key(String),
    /// The name of the file that holds the board.
    FileName(String),
    /// Enter, as often as it is asked for.
    Pauses,
}

/// How the tiles of a board are set out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardStyle {
    pub layout: Layout,
    open: &'static str,
    within_a_row: &'static str,
    between_rows: &'static str,
    close: &'static str,
}

/// One way to write a board, and what it costs to try.
pub struct Spelling {
    pub cost: u32,
    pub style: BoardStyle,
    pub blank: String,
}

/// One way to write the start, with or without the goal, and what it costs to try.
pub struct Boards {
    pub cost: u32,
    pub blank: String,
    pub typed: Vec<TypedLine>,
}

impl BoardStyle {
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

    /// Adds the start or the goal to `template`.
    pub fn write(self, mut template: Template, shape: Shape, which: WhichBoard) -> Template {
        for cell in 0..shape.cells() {
            let before = if cell == 0 {
                self.open
            } else if cell.is_multiple_of(shape.columns()) {
                self.between_rows
            } else {
                self.within_a_row
            };
            template = template.text(before).then(BoardFormat::Cell(cell), which);
        }
        template.text(self.close)
    }

    /// Tiles with nothing between them must be one character each.
    fn can_write(self, shape: Shape, blank: &str) -> bool {
        !self.within_a_row.is_empty() || shape.cells() <= 10 && blank.len() <= 1
    }
}

/// Every way to write a board that is worth a try.
pub fn spellings(clues: &SourceClues, shape: Shape) -> Vec<Spelling> {
    let mut all = Vec::new();
    for (cost_of_style, style) in styles(clues) {
        for blank in &clues.blanks {
            if style.can_write(shape, &blank.text) {
                all.push(Spelling {
                    cost: cost_of_style + blank.cost,
                    style,
                    blank: blank.text.clone(),
                });
            }
        }
    }
    all
}

/// Every way to give the boards in a file or as arguments, where no prompt says what is wanted.
pub fn boards(clues: &SourceClues, shape: Shape, may_give_the_goal: bool) -> Vec<Boards> {
    let mut all = Vec::new();
    for Spelling { cost, style, blank } in spellings(clues, shape) {
        let mut orders = vec![start_alone(clues, style)];
        if may_give_the_goal {
            orders.extend(start_and_goal(clues, style));
        }
        for (cost_of_order, typed) in orders {
            all.push(Boards {
                cost: cost + cost_of_order,
                blank: blank.clone(),
                typed,
            });
        }
    }
    all
}

/// Every style, each after what it costs to try.
fn styles(clues: &SourceClues) -> [(u32, BoardStyle); 10] {
    let cost_of_commas = if clues.splits_at_commas { 1 } else { 6 };
    let cost_of_lists = if clues.evaluates_input {
        1
    } else {
        PROHIBITIVE_COST
    };
    let list = |open, between_rows, close| BoardStyle {
        open,
        close,
        ..BoardStyle::new(Layout::List, ", ", between_rows)
    };
    [
        (0, BoardStyle::SPACED),
        (0, BoardStyle::new(Layout::Rows, " ", "\n")),
        (0, BoardStyle::DIGITS),
        (2, BoardStyle::new(Layout::Lines, "\n", "\n")),
        (2, BoardStyle::new(Layout::Rows, "", "\n")),
        (5, BoardStyle::new(Layout::Spaced, "", " ")),
        (cost_of_commas, BoardStyle::new(Layout::Commas, ",", ",")),
        (cost_of_commas + 1, BoardStyle::new(Layout::Rows, ",", "\n")),
        (cost_of_lists, list("[", ", ", "]")),
        (cost_of_lists, list("[[", "], [", "]]")),
    ]
}

/// The start without the goal, after what it costs to try.
fn start_alone(clues: &SourceClues, style: BoardStyle) -> (u32, Vec<TypedLine>) {
    let cost = if clues.asks_for_the_goal { 3 } else { 0 };
    (cost, vec![TypedLine::Start(style)])
}

/// The start and the goal in both orders, each after what it costs to try.
fn start_and_goal(clues: &SourceClues, style: BoardStyle) -> [(u32, Vec<TypedLine>); 2] {
    let likelier = if clues.asks_for_the_goal { 0 } else { 2 };
    let other = likelier + 3;
    let start_first = vec![TypedLine::Start(style), TypedLine::Goal(style)];
    let goal_first = vec![TypedLine::Goal(style), TypedLine::Start(style)];
    if clues.asks_for_the_goal_first {
        [(other, start_first), (likelier, goal_first)]
    } else {
        [(likelier, start_first), (other, goal_first)]
    }
}

/// The ways to type the size of the board, each after what it costs to try.
pub fn sizes(shape: Shape) -> [(u32, TypedLine); 4] {
    let rows = shape.rows();
    let columns = shape.columns();
    let tiles = shape.cells() - 1;
    [
        (0, TypedLine::Size(format!("{rows}"))),
        (2, TypedLine::Size(format!("{rows} {columns}"))),
        (3, TypedLine::Size(format!("{rows}\n{columns}"))),
        (3, TypedLine::Size(format!("{tiles}"))),
    ]
}

/// Adds everything in `script` to `template`.
pub fn write(mut template: Template, script: &[TypedLine], shape: Shape) -> Template {
    for typed in script {
        let with_the_line = match typed {
            TypedLine::Start(style) => style.write(template, shape, WhichBoard::Start),
            TypedLine::Goal(style) => style.write(template, shape, WhichBoard::Goal),
            TypedLine::Size(text) | TypedLine::Key(text) | TypedLine::FileName(text) => {
                template.text(text)
            }
            TypedLine::BlankPlace(place, between) => place.write(template, between),
            TypedLine::Pauses => template.text(&"\n".repeat(PAUSES)),
        };
        template = with_the_line.text("\n");
    }
    template
}

/// How `script` differs from the problem's input. `own` is the style in which the problem itself
/// gives a board, if it has one.
pub fn changes(script: &[TypedLine], own: Option<BoardStyle>) -> Vec<Change> {
    let mut changes = Vec::new();
    let mut keys = Vec::new();
    for (at, typed) in script.iter().enumerate() {
        match typed {
            TypedLine::Start(style) if Some(*style) == own => {}
            TypedLine::Start(style) => changes.push(Change::Layout(style.layout)),
            TypedLine::Goal(_) => changes.push(Change::Goal {
                is_first: script[at..]
                    .iter()
                    .any(|later| matches!(later, TypedLine::Start(_))),
            }),
            TypedLine::Size(_) => changes.push(Change::Size),
            TypedLine::BlankPlace(..) => changes.push(Change::BlankPlace),
            TypedLine::Key(key) if !key.is_empty() => keys.push(key.clone()),
            TypedLine::Key(_) | TypedLine::Pauses => changes.push(Change::Pause),
            TypedLine::FileName(_) => {}
        }
    }
    if !keys.is_empty() {
        changes.push(Change::Keys(keys));
    }
    changes
}
