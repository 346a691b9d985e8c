//! An expression that calls into a Python or Java program. Its values travel apart from it, so that
//! it is compiled once.

use std::sync::LazyLock;

use npuzzle_solver::Board;
use regex::Regex;

use super::board_format::BoardFormat;
use super::template::{Placeholder, Template};
use crate::{Language, Question};

/// The array from which the expression takes its values.
const VALUES: &str = "judgeValues";

static STRING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"#).unwrap());
/// Captures the dot before a name, the name, and the bracket that makes it a call.
static NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(\.\s*)?\b([^\W\d]\w*)(\s*\()?").unwrap());
/// What neither language allows outside a string.
static BROKEN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"^\s*$|["']|[(\[,]\s*,|\.\s*[()]|[-+*/=.,;]\s*$|^\s*[.,=]|[^\x00-\x7f\w]"#)
        .unwrap()
});

#[derive(Clone, Debug)]
pub struct Call(Template);

#[derive(Clone, Copy, Debug)]
pub enum BadCall {
    QuotedPlaceholder,
    Broken,
}

impl Call {
    /// Refuses what can be seen to be wrong without a compiler. `template` must be one line.
    pub fn new(template: Template) -> Result<Self, BadCall> {
        let call = Self(template);
        let code = call.without_strings();
        if code.matches(VALUES).count() < call.0.placeholders().count() {
            return Err(BadCall::QuotedPlaceholder);
        }
        if !has_paired_brackets(&code) || BROKEN.is_match(&code) {
            return Err(BadCall::Broken);
        }
        Ok(call)
    }

    pub fn template(&self) -> &Template {
        &self.0
    }

    /// Whether a program in `language` can be called with it.
    pub fn suits(&self, language: Language) -> bool {
        match language {
            Language::Java => true,
            Language::Python => !self.without_strings().contains("new "),
            _ => false,
        }
    }

    /// The names that the program may have to define, in the order in which they are written.
    pub fn names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for found in NAME.captures_iter(&self.without_strings()) {
            let follows_a_dot = found.get(1).is_some();
            let name = &found[2];
            if !follows_a_dot && name != VALUES && name != "new" {
                names.push(name.to_owned());
            }
        }
        names
    }

    /// The name of the last function that is called outside any brackets, or else of the first.
    pub fn function(&self) -> String {
        let code = self.without_strings();
        let mut first = None;
        let mut last_outside = None;
        for found in NAME.captures_iter(&code) {
            let is_called = found.get(3).is_some();
            if is_called && let Some(name) = found.get(2) {
                first.get_or_insert(name.as_str());
                let before = &code[..name.start()];
                if before.matches(['(', '[']).count() == before.matches([')', ']']).count() {
                    last_outside = Some(name.as_str());
                }
            }
        }
        last_outside.or(first).unwrap_or("call").to_owned()
    }

    /// The expression to compile, which takes its values from the array `judgeValues`.
    pub fn source(&self, language: Language) -> String {
        self.0.fill(|number, placeholder| {
            let value = format!("{VALUES}[{number}]");
            if language != Language::Java {
                return value;
            }
            let cast = match placeholder.style {
                BoardFormat::Tiles => "(int[])",
                BoardFormat::Grid => "(int[][])",
                BoardFormat::Height | BoardFormat::Width => "(int) (Integer)",
                _ => "(String)",
            };
            format!("({cast} {value})")
        })
    }

    /// The values as one line, with tabs between them. Each is as Python writes it, with its line
    /// ends as `\n`.
    pub fn values(&self, board: Board, goal: Board, blank: &str) -> String {
        let values: Vec<String> = self
            .0
            .placeholders()
            .map(|placeholder| literal(placeholder, Question { board, goal }, blank))
            .collect();
        values.join("\t")
    }

    /// The call with its values in place, as a student could type it.
    pub fn shown(&self, language: Language, board: Board, goal: Board, blank: &str) -> String {
        self.0.fill(|_, placeholder| {
            let value = literal(placeholder, Question { board, goal }, blank);
            match (language, placeholder.style) {
                (Language::Java, BoardFormat::Tiles) => java_array("int[]", &value),
                (Language::Java, BoardFormat::Grid) => java_array("int[][]", &value),
                _ => value,
            }
        })
    }

    /// The expression with `judgeValues` for each placeholder, and then 0 for each string.
    fn without_strings(&self) -> String {
        let code = self.0.fill(|_, _| format!(" {VALUES} "));
        STRING.replace_all(&code, "0").into_owned()
    }
}

fn has_paired_brackets(code: &str) -> bool {
    let mut awaited = Vec::new();
    for character in code.chars() {
        match character {
            '(' => awaited.push(')'),
            '[' => awaited.push(']'),
            '{' => awaited.push('}'),
            ')' | ']' | '}' => {
                let innermost = awaited.pop();
                if innermost != Some(character) {
                    return false;
                }
            }
            _ => {}
        }
    }
    awaited.is_empty()
}

/// The value of a placeholder, as Python writes it.
fn literal(placeholder: Placeholder, question: Question, blank: &str) -> String {
    let text = placeholder.write(question, blank);
    if placeholder.style.is_a_size() || placeholder.style.is_a_list() {
        text
    } else {
        format!("\"{}\"", text.replace('\n', r"\n"))
    }
}

fn java_array(kind: &str, python_list: &str) -> String {
    let elements = python_list.replace('[', "{").replace(']', "}");
    format!("new {kind} {elements}")
}
