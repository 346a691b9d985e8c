//! Cuts a source's words into statements, and says which function each lies in. The head of a loop
//! or a condition is a statement of its own. Nothing here needs the source to be valid.

use super::words::{Word, WordKind};
use crate::language::Blocks;

const HEADS: [&str; 11] = [
    "if", "elif", "else", "for", "while", "switch", "def", "class", "try", "except", "with",
];
/// These are never within brackets, so a bracket that is left open hides no more than a few lines.
const NEVER_IN_BRACKETS: [&str; 5] = ["def", "class", "return", "while", "elif"];
/// After one of these, a brace holds data and not statements.
const BEFORE_DATA: [&str; 5] = ["=", "(", ",", "]", "return"];

#[derive(Clone)]
pub struct Statement<'s> {
    /// There is at least one.
    pub words: Vec<Word<'s>>,
    /// The number of its function within the file. Statements outside any function have none.
    pub function: Option<usize>,
}

/// Collects the statements, and follows the way in and out of functions.
#[derive(Default)]
struct Cutter<'s> {
    statements: Vec<Statement<'s>>,
    functions: usize,
    /// The depth, or the indentation, of the head of the function that is being read.
    function_level: Option<usize>,
}

pub fn statements_of<'s>(words: &[Word<'s>], blocks: Blocks) -> Vec<Statement<'s>> {
    let mut cutter = Cutter::default();
    match blocks {
        Blocks::Indented => cutter.cut_by_lines(words),
        Blocks::Braced => cutter.cut_by_marks(words),
    }
    cutter.statements
}

impl<'s> Cutter<'s> {
    fn cut_by_lines(&mut self, words: &[Word<'s>]) {
        let mut start = 0;
        let mut brackets = 0_usize;
        for (index, word) in words.iter().enumerate() {
            if let Some(indent) = word.indent
                && (brackets == 0 || word.is_any(&NEVER_IN_BRACKETS))
            {
                self.add(&words[start..index]);
                start = index;
                brackets = 0;
                self.come_back_to(indent);
                if word.is("def") {
                    self.start_a_function(indent);
                }
            }
            let ends_a_head = word.is(":") && words[start].is_any(&HEADS);
            if word.opens() {
                brackets += 1;
            } else if word.closes() {
                brackets = brackets.saturating_sub(1);
            } else if brackets == 0 && (ends_a_head || word.is(";")) {
                self.add(&words[start..index]);
                start = index + 1;
            }
        }
        self.add(&words[start..]);
    }

    fn cut_by_marks(&mut self, words: &[Word<'s>]) {
        let mut start = 0;
        let mut depth = 0_usize;
        let mut braces_of_data = 0_usize;
        let mut index = 0;
        while let Some(word) = words.get(index) {
            let pending = &words[start..index];
            let follows_data = pending.last().is_some_and(|last| last.is_any(&BEFORE_DATA));
            index += 1;
            if pending.is_empty() && word.is_any(&HEADS) && !word.is("class") {
                if let Some(length) = self.add_a_head(&words[start..]) {
                    index = start + length;
                    start = index;
                }
            } else if word.is("{") && (follows_data || braces_of_data > 0) {
                braces_of_data += 1;
            } else if word.is("}") && braces_of_data > 0 {
                braces_of_data -= 1;
            } else if word.is_any(&["{", "}", ";"]) {
                if word.is("{") && is_the_head_of_a_function(pending) {
                    self.start_a_function(depth);
                }
                self.add(pending);
                start = index;
                braces_of_data = 0;
                if word.is("{") {
                    depth += 1;
                } else if word.is("}") {
                    depth = depth.saturating_sub(1);
                    self.come_back_to(depth);
                }
            }
        }
        self.add(&words[start..]);
    }

    /// Adds `else`, or a head such as `if (...)`, and gives its length. The three clauses of a
    /// `for` are added as the same loop would be written with `while`.
    fn add_a_head(&mut self, words: &[Word<'s>]) -> Option<usize> {
        let keyword = words[0];
        if keyword.is("else") {
            return Some(1);
        }
        let inside = within_parentheses(&words[1..])?;
        let clauses: Vec<&[Word]> = inside.split(|word| word.is(";")).collect();
        if let [first, condition, step] = clauses[..] {
            let keyword = Word {
                text: "while",
                ..keyword
            };
            self.add(first);
            self.add(&[&[keyword], condition].concat());
            self.add(step);
        } else {
            self.add(&[&[keyword], inside].concat());
        }
        Some(inside.len() + 3)
    }

    fn start_a_function(&mut self, level: usize) {
        if self.function_level.is_none() {
            self.function_level = Some(level);
            self.functions += 1;
        }
    }

    fn come_back_to(&mut self, level: usize) {
        if self.function_level.is_some_and(|head| level <= head) {
            self.function_level = None;
        }
    }

    fn add(&mut self, words: &[Word<'s>]) {
        // A string on its own is a comment in all but name.
        if words.iter().all(|word| word.kind == WordKind::Literal) {
            return;
        }
        self.statements.push(Statement {
            words: words.to_vec(),
            function: self.function_level.map(|_| self.functions),
        });
    }
}

fn is_the_head_of_a_function(words: &[Word]) -> bool {
    let has_parameters = words.iter().any(|word| word.is("("));
    has_parameters && !words[0].is_any(&HEADS)
}

/// What lies between the parenthesis that `words` start with and its closing. The search gives up
/// after the three clauses that a `for` can have.
fn within_parentheses<'w, 's>(words: &'w [Word<'s>]) -> Option<&'w [Word<'s>]> {
    if !words.first()?.is("(") {
        return None;
    }
    let mut open = 0;
    let mut semicolons = 0;
    for (index, word) in words.iter().enumerate() {
        if word.is("(") {
            open += 1;
        } else if word.is(")") {
            open -= 1;
        } else if word.is(";") {
            semicolons += 1;
        }
        if open == 0 {
            return Some(&words[1..index]);
        }
        if semicolons > 2 || word.is_any(&["if", "for", "while"]) {
            return None;
        }
    }
    None
}
