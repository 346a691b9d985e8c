//! A program as features that names, comments, layout and the order of its parts do not change.
//!
//! `words` sorts the tokens, `statements` cuts them up, and `parser` adds each statement to one
//! `graph` of operations. The features are the small shapes in that graph.

mod graph;
mod groups;
mod operators;
mod parser;
mod shapes;
mod statements;
mod unused;
mod words;

use std::collections::BTreeMap;

use super::{Description, Lines};
use crate::Language;
use crate::language::code::Code;
use graph::{Graph, Scope};
use parser::Parser;
use statements::Statement;
use words::Word;

/// Only this much of a program is compared. It is some ten thousand lines.
const MOST_WORDS: usize = 100_000;

/// How a problem starts its programs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// A function that the program does not name never runs, and is left out.
    FromTheTop,
    /// A call or a driver may use any function.
    FromOutside,
}

/// `sources` has the text of each file, by its name. They need not be valid.
pub fn describe(sources: &BTreeMap<String, String>, start: Start) -> Description {
    let mut files = statements_of_each(sources);
    if start == Start::FromTheTop {
        unused::remove_unused_functions(&mut files);
    }

    let mut graph = Graph::default();
    let mut pieces = Vec::new();
    for (file, (name, statements)) in sources.keys().zip(files).enumerate() {
        let mut last_function = None;
        for statement in statements {
            let scope = match statement.function {
                Some(number) => Scope::Function { file, number },
                None => Scope::Global,
            };
            let mut parser = Parser::new(&mut graph, scope, pieces.len());
            if statement.function.is_some() && statement.function != last_function {
                parser.add_the_head_of_a_function(&statement.words);
            } else {
                parser.add_statement(&statement.words);
            }
            last_function = statement.function;
            pieces.push(lines_of(name, &statement.words));
        }
    }
    let features = shapes::features(&graph.into_nodes());
    Description { pieces, features }
}

fn statements_of_each(sources: &BTreeMap<String, String>) -> Vec<Vec<Statement<'_>>> {
    let mut files = Vec::new();
    let mut words_left = MOST_WORDS;
    for (name, source) in sources {
        let Some(language) = Language::of_source(name) else {
            files.push(Vec::new());
            continue;
        };
        let mut words = words_of(language, source);
        words.truncate(words_left);
        words_left -= words.len();
        let blocks = language.row().vocabulary.blocks;
        files.push(statements::statements_of(&words, blocks));
    }
    files
}

/// Each use of a name that is no word of the language.
pub(super) fn own_names(language: Language, source: &str) -> impl Iterator<Item = &str> {
    let words = words_of(language, source).into_iter();
    words.filter(Word::is_a_name).map(|word| word.text)
}

fn words_of(language: Language, source: &str) -> Vec<Word<'_>> {
    let code = Code::without_tables(source, &language.row().syntax);
    words::words_of(language, &code)
}

fn lines_of(file: &str, words: &[Word]) -> Lines {
    Lines {
        file: file.to_owned(),
        first: words[0].line,
        last: words[words.len() - 1].line,
    }
}
