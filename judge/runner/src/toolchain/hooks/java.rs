//! The recorder's calls in Java. Each passes the variables that are sure to have a value there.

use std::ffi::OsString;

use npuzzle_core::Submission;
use npuzzle_core::language::code::{Code, Edit, Token, TokenKind};

use super::structure::{self, Statement, end_of_group};
use super::{Places, insertion};
use crate::toolchain::{BuildResult, Toolchain, Workspace};

/// It has a package of its own, so that every other package can name it.
const RECORDER_CLASS: &str = "judgewatch.JudgeRecorder";
/// A statement that starts with one of these may have an `=` in it, but is not sure to assign.
const CONDITIONAL_STARTS: [&str; 7] = ["if", "else", "do", "return", "throw", "assert", "yield"];

pub fn add_the_recorder(toolchain: &Toolchain, workspace: &Workspace) -> BuildResult<()> {
    // Nothing of the student's may be on the class path, since the result serves everyone.
    let products = OsString::from(workspace.products());
    let args = vec![
        "-nowarn".into(),
        "-cp".into(),
        products.clone(),
        "-d".into(),
        products,
    ];
    let source = include_str!("JudgeRecorder.java");
    super::add_the_recorder(toolchain, workspace, "JudgeRecorder.java", source, args)
}

pub fn with_hooks(submission: &Submission) -> Submission {
    super::with_hooks(submission, hooks_for)
}

fn hooks_for(code: &Code, places: &mut Places) -> Vec<Edit> {
    let mut hooks = Hooks {
        places,
        edits: Vec::new(),
    };
    hooks.in_a_type(&structure::statements(&code.tokens), &[]);
    hooks.edits
}

struct Hooks<'h, 'p> {
    places: &'h mut Places<'p>,
    edits: Vec<Edit>,
}

impl Hooks<'_, '_> {
    /// `classes` are the expressions for the classes around the members, whose static fields the
    /// recorder reads.
    fn in_a_type(&mut self, members: &[Statement], classes: &[String]) {
        for member in members {
            let Some(block) = &member.block else {
                continue;
            };
            if member.has("enum") || member.has("=") {
                continue;
            }
            let mut values = classes.to_vec();
            if member.declares_a_type() {
                values.extend(type_name(member).map(|name| format!("{name}.class")));
                self.in_a_type(block, &values);
            } else if let Some(parameters) = last_brackets(member.head) {
                if !member.has("static") {
                    values.push("this".into());
                }
                values.extend(parameter_names(parameters));
                self.in_code(block, member.first().line, &values);
            }
        }
    }

    /// `line` is the one that runs just before the block, and `known` have values at its start.
    fn in_code(&mut self, block: &[Statement], mut line: u32, known: &[String]) {
        let mut values = known.to_vec();
        for statement in block {
            let first = statement.first();
            let is_a_label = matches!(first.text, "case" | "default");
            if is_a_label {
                values.truncate(known.len());
            }
            if statement.takes_a_hook() && !calls_a_constructor(statement) {
                let hook = self.hook(line, &values);
                self.edits.push(insertion(first.start, hook));
            }
            line = first.line;
            match &statement.block {
                Some(inner) if is_plain_code(statement) => {
                    let with_the_loops = [values.clone(), loop_variables(statement.head)].concat();
                    self.in_code(inner, line, &with_the_loops);
                }
                None if !is_a_label => add_new(&mut values, assigned_by(statement.head)),
                _ => {}
            }
        }
    }

    fn hook(&mut self, line: u32, values: &[String]) -> String {
        let number = self.places.next_number();
        let place = self.places.literal(line);
        let values = values.join(", ");
        format!(
            "if ({RECORDER_CLASS}.isOpen({number})) \
            {RECORDER_CLASS}.look({number}, {place}, new Object[] {{{values}}}); "
        )
    }
}

fn add_new(values: &mut Vec<String>, names: Vec<String>) {
    for name in names {
        if !values.contains(&name) {
            values.push(name);
        }
    }
}

fn type_name<'s>(declaration: &Statement<'_, 's>) -> Option<&'s str> {
    let outer = declaration.outer_tokens();
    let is_its_keyword = |token: &Token| matches!(token.text, "class" | "interface" | "record");
    let keyword = outer.iter().position(is_its_keyword)?;
    Some(outer.get(keyword + 1)?.text)
}

fn calls_a_constructor(statement: &Statement) -> bool {
    let texts: Vec<&str> = statement.head.iter().map(|token| token.text).collect();
    matches!(texts[..], ["this" | "super", "(", ..])
}

/// The body of a lambda or of a class may not name a variable that changes.
fn is_plain_code(statement: &Statement) -> bool {
    !statement.declares_a_type() && !["new", ">", "enum"].iter().any(|text| statement.has(text))
}

/// What the last round brackets of `head` hold.
fn last_brackets<'t, 's>(head: &'t [Token<'s>]) -> Option<&'t [Token<'s>]> {
    let mut last = None;
    let mut at = 0;
    while at < head.len() {
        let end = end_of_group(head, at);
        if head[at].text == "(" {
            last = head.get(at + 1..end - 1);
        }
        at = end;
    }
    last
}

/// A parameter's name is the last before a comma that no angle brackets hold.
fn parameter_names(parameters: &[Token]) -> Vec<String> {
    let mut names = Vec::new();
    let mut last_name = None;
    let mut angles = 0;
    for token in parameters {
        match token.text {
            "<" => angles += 1,
            ">" => angles -= 1,
            "," if angles == 0 => names.extend(last_name.take()),
            name if token.kind == TokenKind::Name => last_name = Some(name.to_owned()),
            _ => {}
        }
    }
    names.extend(last_name);
    names
}

/// The variables of each `for` in `head`.
fn loop_variables(head: &[Token]) -> Vec<String> {
    let mut names = Vec::new();
    for (index, token) in head.iter().enumerate() {
        if token.text != "for" {
            continue;
        }
        let clauses = head.get(index + 2..).unwrap_or_default();
        let ends_the_first = |token: &Token| matches!(token.text, ";" | ":");
        let Some(end) = clauses.iter().position(ends_the_first) else {
            continue;
        };
        if clauses[end].text == ":" && clauses[..end].iter().all(|token| token.text != "?") {
            names.extend(parameter_names(&clauses[..end]));
        } else {
            names.extend(assigned_by(&clauses[..end]));
        }
    }
    names
}

/// The variables to which a statement such as `Node a = b, c = d` or `a = b` gives values.
fn assigned_by(head: &[Token]) -> Vec<String> {
    let Some(equals) = head.iter().position(|token| token.text == "=") else {
        return Vec::new();
    };
    let mut target = &head[..equals];
    while let [rest @ .., opening, closing] = target
        && (opening.text, closing.text) == ("[", "]")
    {
        target = rest;
    }
    let is_of_a_type = |token: &Token| {
        token.kind == TokenKind::Name || matches!(token.text, "." | "," | "<" | ">" | "[" | "]")
    };
    let Some((name, before)) = target.split_last() else {
        return Vec::new();
    };
    let is_a_field = before.last().is_some_and(|last| last.text == ".");
    if name.kind != TokenKind::Name
        || is_a_field
        || !before.iter().all(is_of_a_type)
        || CONDITIONAL_STARTS.contains(&head[0].text)
    {
        return Vec::new();
    }

    let mut names = vec![name.text.to_owned()];
    let mut at = equals;
    while at < head.len() {
        if let [comma, further, sign, ..] = &head[at..]
            && (comma.text, sign.text) == (",", "=")
        {
            names.push(further.text.to_owned());
        }
        at = end_of_group(head, at);
    }
    names
}

#[cfg(test)]
mod tests {
    use npuzzle_core::Language;
    use regex::Regex;

    use super::*;

    /// The source, with the values that it passes in place of each hook.
    fn hooked(source: &str) -> String {
        let submission = Submission::of_one_source(Language::Java, "A.java", source);
        let text = &with_hooks(&submission).sources["A.java"];
        let hook = Regex::new(r"if \(judgewatch.*?Object\[\] \{(.*?)\}\); ").unwrap();
        hook.replace_all(text, "@[$1] ").into_owned()
    }

    #[test]
    fn a_hook_passes_only_the_variables_that_are_sure_to_have_values() {
        assert_eq!(
            hooked(
                "class A { static void f(Map<K, V> m, int p[]) { N a; if (x) a = y; \
                int g = 0, h = 1; for (N n : m) { n.g = g; q[0] = n; a = n; go(); } end(); } }"
            ),
            "class A { static void f(Map<K, V> m, int p[]) { @[A.class, m, p] N a; \
            @[A.class, m, p] if (x) a = y; @[A.class, m, p] int g = 0, h = 1; \
            @[A.class, m, p, g, h] for (N n : m) { @[A.class, m, p, g, h, n] n.g = g; \
            @[A.class, m, p, g, h, n] q[0] = n; @[A.class, m, p, g, h, n] a = n; \
            @[A.class, m, p, g, h, n, a] go(); } @[A.class, m, p, g, h] end(); } }"
        );
    }

    #[test]
    fn no_hook_goes_before_a_constructors_call_or_into_a_lambda() {
        assert_eq!(
            hooked("class A { A() { this(1); R r = () -> { go(); }; } }"),
            "class A { A() { this(1); @[A.class, this] R r = () -> { go(); }; } }"
        );
    }
}
