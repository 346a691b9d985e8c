//! Finds the line of the student's that Python complains of, for the editor to mark.

use npuzzle_core::base::visible::spelt_out;
use npuzzle_core::submission::{SourcePlace, notebook};

use super::news::FailingLine;
use crate::files::File;

/// `complaint` is a traceback or a syntax error. Its last place in one of `files` is the one.
pub fn find(files: &[File], complaint: &str) -> Option<FailingLine> {
    let message = spelt_out(complaint.trim_end().lines().last()?);
    for frame in complaint.lines().rev() {
        let Some(place) = place_in(frame) else {
            continue;
        };
        for file in files {
            if let Some(line) = line_in(file, &place) {
                let file = file.name.clone();
                return Some(FailingLine {
                    file,
                    line,
                    message,
                });
            }
        }
    }
    None
}

/// Reads `File "a.py", line 3, in f`, or `File "a.ipynb", Cell In[2], line 3`.
fn place_in(frame: &str) -> Option<SourcePlace> {
    let (file, rest) = frame.strip_prefix("  File \"")?.split_once("\", ")?;
    let (before, after) = rest.split_once("line ")?;
    let cell = before.strip_prefix("Cell ");
    Some(SourcePlace {
        file: file.to_owned(),
        cell: cell.map(|name| name.trim_end_matches(", ").to_owned()),
        line: after.split(',').next()?.parse().ok()?,
    })
}

/// The editor shows a notebook as one script, so its lines are not those of the cells.
fn line_in(file: &File, place: &SourcePlace) -> Option<usize> {
    let text = file.text.as_ref()?;
    if notebook::sent_name(&file.name) != notebook::sent_name(&place.file) {
        return None;
    }
    if place.cell.is_none() {
        return Some(place.line);
    }
    let mut lines = 1..=text.lines().count();
    lines.find(|&line| SourcePlace::of_line(&file.name, text, line) == *place)
}
