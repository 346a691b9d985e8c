//! What the questions are made of: boards, and lines of source.

use maud::{Markup, html};
use npuzzle_core::Lang;
use npuzzle_core::base::visible;
use npuzzle_core::examine::oral::Excerpt;
use npuzzle_core::show::words;
use npuzzle_solver::Board;

/// A longer line of source is cut, since a whole program may be on one line.
const SOURCE_COLUMNS: usize = 240;

/// One question, for the student's sheet and for the key.
pub struct Written {
    pub title: String,
    pub question: Markup,
    pub answer: Markup,
}

/// A board with its name above it, and any `notes` below.
pub fn figure(name: &str, board: Board, notes: &[String]) -> Markup {
    let tiles: Vec<u8> = board.tiles().collect();
    html! {
        figure {
            figcaption { (name) }
            table.board aria-label=(board.to_string()) {
                @for row in tiles.chunks(board.shape().columns()) {
                    tr {
                        @for &tile in row {
                            @if tile == 0 { td.blank {} } @else { td { (tile) } }
                        }
                    }
                }
            }
            @for note in notes {
                small { (note) }
            }
        }
    }
}

pub fn board_and_goal(lang: Lang, board: Board, goal: Board) -> Markup {
    html! {
        (figure(&tr!(lang, oral_board), board, &[]))
        (figure(&tr!(lang, oral_goal), goal, &[]))
    }
}

/// The lines keep their numbers, and lose the indentation that they all share.
pub fn listing(lang: Lang, excerpt: &Excerpt) -> Markup {
    let lines: Vec<String> = excerpt
        .lines
        .iter()
        .map(|line| line.replace('\t', "    "))
        .collect();
    let with_text = lines.iter().filter(|line| !line.trim().is_empty());
    let indents = with_text.map(|line| line.len() - line.trim_start_matches(' ').len());
    let indent = indents.min().unwrap_or(0);
    html! {
        table.listing {
            caption { (words::place(lang, &excerpt.main_place())) }
            @for (index, line) in lines.iter().enumerate() {
                @let text = line.get(indent..).unwrap_or_default().trim_end();
                tr.marked[excerpt.marked == Some(index)] {
                    th { (excerpt.place.line + index) }
                    td { (visible::clipped(text, SOURCE_COLUMNS)) }
                }
            }
        }
    }
}
