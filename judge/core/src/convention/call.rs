//! An expression that calls into a Python or Java program. Its values travel apart from it, so that
//! it is compiled once.

use std::sync::LazyLock;

use npuzzle_solver::Board;
use regex::Regex;

use super::template::{Form, Placeholder, Template};
use crate::Language;

const VALUES: &str = "judgeValues";

static STRING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"#).unwrap());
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
    /// It finds what can be found without a compiler. `template` is of one line.
    pub fn new(template: Template) -> Result<Self, BadCall> {
        let call = Self(template);
        let code = call.code();
        if code.matches(VALUES).count() < call.0.placeholders().count() {
            return Err(BadCall::QuotedPlaceholder);
        }
        let mut open = Vec::new();
        let is_paired = |character| match "([{".find(character).or(")]}".find(character)) {
            Some(kind) if "([{".contains(character) => (open.push(kind), true).1,
            Some(kind) => open.pop() == Some(kind),
            None => true,
        };
        let is_whole = code.chars().all(is_paired) && open.is_empty() && !BROKEN.is_match(&code);
        if is_whole {
            Ok(call)
        } else {
            Err(BadCall::Broken)
        }
    }

    pub fn template(&self) -> &Template {
        &self.0
    }

    pub fn suits(&self, language: Language) -> bool {
        language == Language::Java || language == Language::Python && !self.code().contains("new ")
    }

    /// Those that the program may have to define, in order.
    pub fn names(&self) -> Vec<String> {
        let code = self.code();
        let free = NAME
            .captures_iter(&code)
            .filter(|found| found.get(1).is_none());
        free.map(|found| found[2].to_owned())
            .filter(|name| ![VALUES, "new"].contains(&&**name))
            .collect()
    }

    /// The last that is called outside any brackets, or else the first.
    pub fn function(&self) -> String {
        let code = self.code();
        let depth = |at: usize| {
            code[..at].matches(['(', '[']).count() - code[..at].matches([')', ']']).count()
        };
        let called = NAME
            .captures_iter(&code)
            .filter(|found| found.get(3).is_some());
        let called: Vec<_> = called.filter_map(|found| found.get(2)).collect();
        let outermost = called.iter().rfind(|name| depth(name.start()) == 0);
        outermost
            .or(called.first())
            .map_or("call", |name| name.as_str())
            .to_owned()
    }

    /// It takes its values from the array `judgeValues`.
    pub fn source(&self, language: Language) -> String {
        self.0
            .fill(|number, Placeholder { form, .. }| match (language, form) {
                (Language::Java, Form::Tiles) => format!("((int[]) {VALUES}[{number}])"),
                (Language::Java, Form::Grid) => format!("((int[][]) {VALUES}[{number}])"),
                (Language::Java, _) if form.is_a_size() => {
                    format!("((int) (Integer) {VALUES}[{number}])")
                }
                (Language::Java, _) => format!("((String) {VALUES}[{number}])"),
                _ => format!("{VALUES}[{number}]"),
            })
    }

    /// A line, with tabs between the values. Each is as Python writes it, with its line ends as `\n`.
    pub fn values(&self, board: Board, goal: Board, blank: &str) -> String {
        let values = self
            .0
            .placeholders()
            .map(|found| literal(found, board, goal, blank));
        values.collect::<Vec<_>>().join("\t")
    }

    /// As a student could type it.
    pub fn shown(&self, language: Language, board: Board, goal: Board, blank: &str) -> String {
        self.0.fill(|_, found| {
            let value = literal(found, board, goal, blank);
            let array = |kind| format!("new {kind} {}", value.replace('[', "{").replace(']', "}"));
            match (language, found.form) {
                (Language::Java, Form::Tiles) => array("int[]"),
                (Language::Java, Form::Grid) => array("int[][]"),
                _ => value,
            }
        })
    }

    /// Without its strings.
    fn code(&self) -> String {
        STRING
            .replace_all(&self.0.fill(|_, _| format!(" {VALUES} ")), "0")
            .into_owned()
    }
}

fn literal(found: Placeholder, board: Board, goal: Board, blank: &str) -> String {
    let text = found
        .form
        .write(if found.is_goal { goal } else { board }, blank);
    match found.form.is_a_size() || found.form.is_a_list() {
        true => text,
        false => format!("\"{}\"", text.replace('\n', r"\n")),
    }
}
