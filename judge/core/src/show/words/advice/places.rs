//! A line of a source, in words.

use crate::Lang;
use crate::show::words::shown;
use crate::submission::SourcePlace;

pub fn in_words(lang: Lang, SourcePlace { file, cell, line }: &SourcePlace) -> String {
    let file = shown(file);
    match cell {
        Some(cell) => tr!(lang, place_in_a_cell, file, cell, line),
        None => tr!(lang, place_in_a_file, file, line),
    }
}
