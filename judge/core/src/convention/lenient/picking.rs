//! How a reader tells one line or number from the others: by its label, or by its position.

/// The item at `index`, which counts from the end if it is negative. An index beyond either end
/// gives the item at that end.
pub fn nth<T>(all: &[T], index: isize) -> Option<&T> {
    if index < 0 {
        all.get(all.len().saturating_sub(index.unsigned_abs()))
    } else {
        all.get(index as usize).or(all.last())
    }
}

/// The letters of `text` alone, in lower case, and the same for `1 move` as for `2 moves`.
pub fn label(text: &str) -> String {
    let mut label = String::new();
    for word in text.split(|character: char| !character.is_alphabetic()) {
        label += word.to_lowercase().trim_end_matches('s');
    }
    label
}
