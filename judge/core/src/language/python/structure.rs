//! What a Python source defines, and what it does when it is run.

use std::ops::Range;

use crate::language::code::{self, Code, Token, TokenKind};
use crate::language::reach::{Reach, Statements};
use crate::language::signs::Signs;

/// Whether a statement at the left margin does something.
pub(super) fn does_more_than_define(code: &Code) -> bool {
    for line in code::lines(&code.tokens) {
        if !line[0].is_at_margin {
            continue;
        }
        if is_an_action(line) {
            return true;
        }
        let starts_with_an_import = matches!(line[0].text, "import" | "from");
        if starts_with_an_import && line.split(|token| token.text == ";").any(is_an_action) {
            return true;
        }
    }
    false
}

/// Whether it is a block such as `if`, a magic that runs code, or a call whose result is not
/// assigned.
fn is_an_action(statement: &[Token]) -> bool {
    match statement {
        [first, ..] if matches!(first.text, "if" | "for" | "while" | "try" | "with") => true,
        [first, magic, ..]
            if first.text == "%" && matches!(magic.text, "run" | "prun" | "time" | "timeit") =>
        {
            true
        }
        _ => starts_with_a_call(statement),
    }
}

/// What is called is written without a space, as in `Solver.run(`. So `def run(` is no call.
fn starts_with_a_call(statement: &[Token]) -> bool {
    let Some(bracket) = statement.iter().position(|token| token.text == "(") else {
        return false;
    };
    let called = &statement[..bracket];
    let can_be_of_a_name =
        |token: &Token| token.kind != TokenKind::String && !matches!(token.text, "=" | "@" | ")");
    called.chunk_by(Token::touches).count() == 1 && called.iter().all(can_be_of_a_name)
}

/// Its classes, and the functions and variables at the left margin.
pub(super) fn defined_names(code: &Code) -> Vec<String> {
    let mut names = Vec::new();
    for (index, token) in code.tokens.iter().enumerate() {
        let next = code.text(index + 1);
        if token.text == "class" || token.is_at_margin && token.text == "def" {
            names.push(next.to_owned());
        } else if token.is_at_margin && token.kind == TokenKind::Name && next == "=" {
            names.push(token.text.to_owned());
        }
    }
    names
}

pub(super) fn top_level_classes(code: &Code) -> Vec<String> {
    let declarations = code.find_all("class <name>").into_iter();
    declarations
        .filter(|declaration| code.tokens[declaration.start].is_at_margin)
        .map(|declaration| code.text(declaration.start + 1).to_owned())
        .collect()
}

/// A function at the left margin, or anything that is defined within a class at the left margin.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Function<'s> {
    pub class: Option<&'s str>,
    pub name: &'s str,
}

pub fn functions<'s>(code: &Code<'s>) -> Vec<Function<'s>> {
    let mut functions = Vec::new();
    let mut class = None;
    for definition in code.find_all("class|def <name>") {
        if !code.is_first_on_its_line(definition.start) {
            continue;
        }
        let keyword = code.tokens[definition.start];
        let name = code.text(definition.start + 1);
        if keyword.is_at_margin && keyword.text == "class" {
            class = Some(name);
        } else if keyword.is_at_margin {
            class = None;
            functions.push(Function { class, name });
        } else if class.is_some() {
            functions.push(Function { class, name });
        }
    }
    functions
}

/// Sorts the blocks of a source by when they run. `signs` are Python's own.
pub(super) fn reach(code: &Code, signs: &Signs) -> Reach {
    let patterns = Signs::COMMON.reads_input.iter().chain(signs.reads_input);
    let reads = patterns.flat_map(|pattern| code.find_all(pattern));
    let mut reads: Vec<usize> = reads.map(|found| found.start).collect();
    reads.sort_unstable();

    let mut reach = Reach::default();
    for block in blocks(code) {
        let tokens = &code.tokens[block.clone()];
        let Some(statements) = place_of(tokens, &mut reach) else {
            continue;
        };
        let next_read = reads.get(reads.partition_point(|&index| index < block.start));
        statements.read_input |= next_read.is_some_and(|index| block.contains(index));
        for name in tokens.iter().filter(|token| token.kind == TokenKind::Name) {
            if !statements.names.contains(name.text) {
                statements.names.insert(name.text.to_owned());
            }
        }
    }
    reach
}

/// The indices of the tokens of each statement that starts at the left margin, with all that is
/// indented under it.
fn blocks(code: &Code) -> Vec<Range<usize>> {
    let mut blocks = Vec::new();
    let mut start = 0;
    for (index, token) in code.tokens.iter().enumerate() {
        let goes_on = token.kind == TokenKind::String || matches!(token.text, ")" | "]" | "}");
        if token.is_at_margin && !goes_on {
            blocks.push(start..index);
            start = index;
        }
    }
    blocks.push(start..code.tokens.len());
    blocks
}

/// The part of `reach` to which a block belongs. `None` if it uses nothing.
fn place_of<'r>(block: &[Token], reach: &'r mut Reach) -> Option<&'r mut Statements> {
    let words = block.iter().filter(|token| token.is_a_word());
    let mut words = words
        .map(|word| word.text)
        .skip_while(|&word| word == "async");
    let does_more_than_import = || block.iter().any(|token| matches!(token.text, ";" | "as"));
    match (words.next(), words.next()) {
        (Some("def" | "class"), Some(name)) => {
            Some(reach.definitions.entry(name.to_owned()).or_default())
        }
        (Some("if"), Some("__name__")) => Some(&mut reach.as_entry_point),
        // To import a name is not to use it, unless it gets another.
        (Some("import" | "from"), _) if !does_more_than_import() => None,
        _ => Some(&mut reach.on_loading),
    }
}
