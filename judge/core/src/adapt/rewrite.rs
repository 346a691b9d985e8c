//! Replaces a board that is written in a source with code that reads it from a file. Each tile is
//! replaced where it stands, so the list, array or string around it keeps its type. What differs
//! from language to language is in the row's [`BoardReader`].

use std::collections::BTreeMap;
use std::ops::Range;

use super::written::WrittenBoard;
use crate::Language;
use crate::language::board_reader::{BoardReader, Declaration, Replacement};
use crate::language::code::{Edit, edited};

/// The sources that change or are new, when the board `written` in the file `name` is replaced.
/// `None` for a language in which this is not done.
pub fn reading(
    language: Language,
    name: &str,
    source: &str,
    written: &WrittenBoard,
) -> Option<BTreeMap<String, String>> {
    let reader = language.row().board_reader.as_ref()?;
    let code = language.code(source);
    let declaration = Declaration::of_board(&code, written.tokens[0].start);
    let writer = ExpressionWriter {
        reader,
        source,
        written,
        needs_single_letters: declaration
            .as_ref()
            .is_some_and(reader.needs_single_letters),
    };
    let edits = written.tokens.iter().map(|token| Edit {
        range: token.clone(),
        text: writer.in_place_of(token),
    });
    (reader.install)(Replacement {
        file: name,
        code: &code,
        declaration,
        edits: edits.collect(),
    })
}

/// Writes the expressions that take the place of one board's numbers and strings.
struct ExpressionWriter<'a> {
    reader: &'a BoardReader,
    source: &'a str,
    written: &'a WrittenBoard,
    needs_single_letters: bool,
}

impl ExpressionWriter<'_> {
    fn in_place_of(&self, token: &Range<usize>) -> String {
        let all = &self.written.cells;
        let cells: Vec<usize> = (0..all.len())
            .filter(|&cell| is_within(token, &all[cell]))
            .collect();
        match cells[..] {
            [only] => self.for_one_cell(only),
            _ => self.for_several_cells(token, &cells),
        }
    }

    /// For a token such as `"1 2 3"` or `123456780`.
    fn for_several_cells(&self, token: &Range<usize>, cells: &[usize]) -> String {
        let marks = cells.iter().map(|&cell| {
            let place = &self.written.cells[cell];
            Edit {
                range: place.start - token.start..place.end - token.start,
                text: "@".to_owned(),
            }
        });
        let marked = edited(&self.source[token.clone()], marks.collect());
        if self.needs_single_letters {
            let string = self.filled(&marked, cells[0]);
            let length_without_quotes = marked.len() - 2;
            let letters: Vec<String> = (0..length_without_quotes)
                .map(|at| format!("{string}[{at}]"))
                .collect();
            return format!("{{{}}}", letters.join(", "));
        }
        if is_quoted(&marked) {
            return self.filled(&marked, cells[0]);
        }
        let digits = self.filled(&format!("\"{marked}\""), cells[0]);
        format!("{}number({digits})", self.reader.library)
    }

    /// The blank may be of another kind than the tiles, as in `[1, 2, None]`. So the expression has
    /// the student's own token for it, and takes its kind from some other cell.
    fn for_one_cell(&self, cell: usize) -> String {
        let cell_of_the_blank = self.written.board.blank();
        let cell_of_a_tile = if cell_of_the_blank == 0 { 1 } else { 0 };
        let blank = self.token_of(cell_of_the_blank);
        let some_tile = self.token_of(cell_of_a_tile);

        let number = format!("{}tile({cell})", self.reader.library);
        let or_blank = |tile: &str| (self.reader.tile_or_blank)(&number, tile, blank);
        if self.reader.has_character_type && some_tile.ends_with('\'') {
            format!("(char) {}", or_blank(&format!("'0' + {number}")))
        } else if is_quoted(some_tile) {
            or_blank(&self.filled("\"@\"", cell))
        } else {
            or_blank(&number)
        }
    }

    /// A call that gives the string `marked` with a tile for each `@`, from `first_cell` on.
    fn filled(&self, marked: &str, first_cell: usize) -> String {
        let library = self.reader.library;
        let blank = self.written.blank(self.source);
        format!("{library}fill({marked}, {first_cell}, \"{blank}\")")
    }

    /// The text of the number or string that holds a cell.
    fn token_of(&self, cell: usize) -> &str {
        let place = &self.written.cells[cell];
        let mut tokens = self.written.tokens.iter();
        let token = tokens.find(|token| is_within(token, place));
        &self.source[token.unwrap_or(place).clone()]
    }
}

fn is_within(token: &Range<usize>, cell: &Range<usize>) -> bool {
    token.start <= cell.start && cell.end <= token.end
}

fn is_quoted(token: &str) -> bool {
    token.ends_with(['"', '\''])
}
