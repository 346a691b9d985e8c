//! Changes to the text of a source.

use std::cmp::Reverse;
use std::ops::Range;

/// Puts `text` in place of the bytes in `range`.
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

/// `source` with the edits made. They must not overlap.
pub fn edited(source: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| Reverse((edit.range.start, edit.range.end)));
    let mut source = source.to_owned();
    for edit in edits {
        source.replace_range(edit.range, &edit.text);
    }
    source
}
