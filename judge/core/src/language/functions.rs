//! The lines on which each function of a source lies, so that one can be quoted whole.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::code::{Code, TokenKind};
use super::{Language, heuristic};

/// These come before brackets and a block, as a function's name does.
const KEYWORDS: [&str; 7] = [
    "if",
    "for",
    "while",
    "switch",
    "catch",
    "try",
    "synchronized",
];
/// No more tokens than this lie between a function's parameters and its body.
const LONGEST_TRAILER: usize = 12;

pub struct FunctionLines {
    pub name: String,
    /// Lines are counted from 1.
    pub lines: RangeInclusive<usize>,
    /// The names that it calls, in order.
    pub calls: Vec<String>,
    pub has_a_loop: bool,
    pub is_named_as_a_heuristic: bool,
    /// This is what the Manhattan distance does, under any name.
    pub adds_up_distances: bool,
    /// This is what the count of misplaced tiles does.
    pub counts_differences: bool,
}

/// Every function and method, in the order in which they start.
pub fn functions_of(language: Language, source: &str) -> Vec<FunctionLines> {
    let code = language.code(source);
    let closings = closing_brackets(&code);
    let mut functions = Vec::new();
    for opening in code.find_all("<name> (") {
        let name = opening.start;
        let last = if language == Language::Python {
            end_of_a_def(&code, name, &closings)
        } else {
            end_of_a_body(&code, name, &closings)
        };
        if let Some(last) = last {
            functions.push(function_of(&code, name..=last));
        }
    }
    functions
}

/// `indices` are those of its tokens, from its name on.
fn function_of(code: &Code, indices: RangeInclusive<usize>) -> FunctionLines {
    let tokens = &code.tokens[indices];
    let name = tokens[0];
    let last = tokens[tokens.len() - 1];
    let last_line = last.line as usize + last.text.matches('\n').count();
    let mut calls = Vec::new();
    for pair in tokens[1..].windows(2) {
        if pair[0].kind == TokenKind::Name && pair[1].text == "(" {
            calls.push(pair[0].text.to_owned());
        }
    }
    let own_code = Code::new(code.source, tokens.iter().copied());
    FunctionLines {
        name: name.text.to_owned(),
        lines: name.line as usize..=last_line,
        calls,
        has_a_loop: own_code.has("for|while|sum"),
        is_named_as_a_heuristic: heuristic::is_its_name(name.text),
        adds_up_distances: heuristic::adds_up_distances(&own_code),
        counts_differences: heuristic::counts_differences(&own_code),
    }
}

/// For the index of each opening bracket, this has the index of the one that closes it.
fn closing_brackets(code: &Code) -> HashMap<usize, usize> {
    let mut closings = HashMap::new();
    let mut open = Vec::new();
    for (index, token) in code.tokens.iter().enumerate() {
        if matches!(token.text, "(" | "[" | "{") {
            open.push(index);
        } else if matches!(token.text, ")" | "]" | "}")
            && let Some(opening) = open.pop()
        {
            closings.insert(opening, index);
        }
    }
    closings
}

/// A Python function ends before the next statement that is indented no further than its `def`.
fn end_of_a_def(code: &Code, name: usize, closings: &HashMap<usize, usize>) -> Option<usize> {
    if code.text_before(name) != "def" {
        return None;
    }
    let indent = indent_at(code, name);
    let mut index = name;
    while index < code.tokens.len() {
        if code.is_first_on_its_line(index) && indent_at(code, index) <= indent {
            break;
        }
        // Within brackets, indentation means nothing.
        index = closings.get(&index).unwrap_or(&index) + 1;
    }
    Some(index.max(name + 1) - 1)
}

/// How far the line of a token is indented.
fn indent_at(code: &Code, index: usize) -> usize {
    let before = &code.source[..code.tokens[index].start];
    let line = before.rsplit('\n').next().unwrap_or(before);
    line.len() - line.trim_start().len()
}

/// In the other languages, a function is a name and its parameters, with a block after them.
fn end_of_a_body(code: &Code, name: usize, closings: &HashMap<usize, usize>) -> Option<usize> {
    if KEYWORDS.contains(&code.text(name)) || matches!(code.text_before(name), "new" | ".") {
        return None;
    }
    let after_the_parameters = closings.get(&(name + 1))? + 1;
    for index in after_the_parameters..after_the_parameters + LONGEST_TRAILER {
        match code.text(index) {
            "{" => return closings.get(&index).copied(),
            ";" | "(" | ")" | "}" | "=" => return None,
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(language: Language, source: &str) -> Vec<String> {
        let functions = functions_of(language, source).into_iter();
        functions
            .map(|function| format!("{} {:?}", function.name, function.lines))
            .collect()
    }

    #[test]
    fn a_python_function_ends_where_its_indentation_does() {
        let source = "class A:\n  def f(self,\nb):\n    x = [\n1]\n# no\n    return g(x)\n\n  \
                      def g(self): return 1\nf(2)\n";
        assert_eq!(outline(Language::Python, source), ["f 2..=7", "g 9..=9"]);
    }

    #[test]
    fn a_declaration_a_call_and_a_loop_are_no_functions() {
        let source = "int h(int);\nint h(int b) const\n{\n  while (b) { g(b); }\n  \
                      if (g(b)) { return '}'; }\n}\n";
        assert_eq!(outline(Language::Cpp, source), ["h 2..=6"]);
    }
}
