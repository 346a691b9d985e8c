//! Finds the functions that nothing names. A copier adds such functions, and deletes the author's.

use rustc_hash::FxHashMap;

use super::statements::Statement;
use super::words::WordKind;

/// `files` has the statements of each file of a program. If most of it is unused, then its author
/// may have left out the call that starts it, and all is kept.
pub fn remove_unused_functions(files: &mut Vec<Vec<Statement>>) {
    let mut uses = FxHashMap::<&str, usize>::default();
    for statement in files.iter().flatten() {
        for word in statement.words.iter().filter(|word| word.is_a_name()) {
            *uses.entry(word.text).or_default() += 1;
        }
    }
    let mut used_parts = Vec::new();
    for statements in files.iter() {
        let mut used = Vec::new();
        for function in statements.chunk_by(|one, next| one.function == next.function) {
            if name_of(&function[0]).is_none_or(|name| uses[name] > 1) {
                used.extend_from_slice(function);
            }
        }
        used_parts.push(used);
    }
    if 2 * length(&used_parts) >= length(files) {
        *files = used_parts;
    }
}

fn length(files: &[Vec<Statement>]) -> usize {
    files.iter().map(Vec::len).sum()
}

/// It is `None` for a function that the language calls by itself, such as `main` or `compareTo`.
fn name_of<'s>(head: &Statement<'s>) -> Option<&'s str> {
    head.function?;
    let opening = head.words.iter().position(|word| word.is("("))?;
    let name = head.words[..opening].last()?;
    if name.kind != WordKind::Name {
        return None;
    }
    Some(name.text)
}
