//! Compares what a program is given with a handout's picture of that, which may have prompts too.

use std::sync::LazyLock;

use regex::Regex;

use super::Convention;
use crate::{Language, Question};

/// A token is a word, a number or one mark. Quotes are none, since shells and languages differ in
/// them.
static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"[A-Za-z0-9_]+|[^\s'"‘’“”]"#).unwrap());

impl Convention {
    /// Gives each text that reaches a program: its arguments, its input and its files. Of a call it
    /// gives only the boards, since a handout may reach the function in several steps.
    pub(crate) fn all_given(&self, language: Language, questions: &[Question]) -> Vec<String> {
        let invocation = self.encode(language, questions);
        let mut texts = vec![invocation.args.join(" "), invocation.stdin];
        texts.extend(invocation.files.into_iter().map(|(_, text)| text));
        if let Some(call) = self.call_for(language) {
            for placeholder in call.template().placeholders() {
                texts.push(placeholder.write(questions[0], &self.blank));
            }
        }
        texts
    }
}

/// Gives the first line of `given` that `shown` lacks. Each must lie within a line of its own
/// there, and in the same order.
pub(crate) fn first_line_missing<'g>(given: &'g str, shown: &str) -> Option<&'g str> {
    // A handout may write a list of rows over several lines, and Java writes it in braces.
    let is_a_list = given.starts_with('[') && given.lines().count() == 1;
    let mut shown = shown.to_owned();
    if is_a_list {
        shown = shown.replace('\n', " ").replace('{', "[").replace('}', "]");
    }

    let mut shown_lines = shown.lines().map(tokens);
    for line in given.lines() {
        let wanted = tokens(line);
        if wanted.is_empty() {
            continue;
        }
        let has_it = |other: Vec<&str>| other.windows(wanted.len()).any(|run| run == wanted);
        if !shown_lines.any(has_it) {
            return Some(line);
        }
    }
    None
}

fn tokens(line: &str) -> Vec<&str> {
    TOKEN.find_iter(line).map(|token| token.as_str()).collect()
}
