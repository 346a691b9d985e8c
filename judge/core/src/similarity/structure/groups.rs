//! Splits words at the marks that are in no brackets. The brackets need not be balanced.

use super::words::Word;

/// The words between two cuts, with the word at which the first cut was made.
pub struct Piece<'w, 's> {
    pub cut: Option<&'w Word<'s>>,
    pub words: &'w [Word<'s>],
}

/// Gives each word that is in no brackets, with its index. The outermost brackets are among them.
pub fn outside_brackets<'w, 's>(
    words: &'w [Word<'s>],
) -> impl Iterator<Item = (usize, &'w Word<'s>)> {
    let mut open = 0_usize;
    words.iter().enumerate().filter(move |(_, word)| {
        if word.closes() {
            open = open.saturating_sub(1);
        }
        let is_outside = open == 0;
        if word.opens() {
            open += 1;
        }
        is_outside
    })
}

/// `words` start with a bracket. If it is never closed, all the rest is within it.
pub fn within_brackets<'w, 's>(words: &'w [Word<'s>]) -> &'w [Word<'s>] {
    match outside_brackets(words).nth(1) {
        Some((closing, _)) => &words[1..closing],
        None => &words[1..],
    }
}

/// There is one more piece than there are cuts.
pub fn split<'w, 's>(
    words: &'w [Word<'s>],
    is_a_cut: impl Fn(&Word) -> bool,
) -> Vec<Piece<'w, 's>> {
    let mut pieces = Vec::new();
    let mut cut = None;
    let mut start = 0;
    for (index, word) in outside_brackets(words) {
        if is_a_cut(word) {
            let words = &words[start..index];
            pieces.push(Piece { cut, words });
            cut = Some(word);
            start = index + 1;
        }
    }
    let words = &words[start..];
    pieces.push(Piece { cut, words });
    pieces
}

pub fn split_at_each<'w, 's>(words: &'w [Word<'s>], mark: &str) -> Vec<Piece<'w, 's>> {
    split(words, |word| word.is(mark))
}

/// If `words` are a call of the function `name`, this gives what is in its parentheses.
pub fn arguments_of<'w, 's>(name: &str, words: &'w [Word<'s>]) -> Option<&'w [Word<'s>]> {
    if let [called, opening, ..] = words
        && called.text == name
        && opening.is("(")
    {
        return Some(within_brackets(&words[1..]));
    }
    None
}

/// Takes off the parentheses that enclose all of `words`, if there are any.
pub fn without_parentheses<'w, 's>(words: &'w [Word<'s>]) -> &'w [Word<'s>] {
    if words.first().is_some_and(|first| first.is("(")) {
        let inside = within_brackets(words);
        if inside.len() + 2 == words.len() {
            return inside;
        }
    }
    words
}
