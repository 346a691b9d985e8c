//! The recorder's calls in C and C++. It finds the local variables for itself, in the function's
//! frame, so a call names only the global ones.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::PathBuf;

use npuzzle_core::Submission;
use npuzzle_core::language::code::{Code, Edit, Token, TokenKind};

use super::structure::{self, Statement};
use super::{Places, insertion};
use crate::toolchain::{BuildResult, Toolchain, Workspace};

/// The label gives the function one name in both languages.
const DECLARATION: &str = r#"extern void judge_look(unsigned, const char *, void *, unsigned, ...) __asm__("judge_look"); "#;
/// A statement with one of these declares no variable whose size is known.
const NOT_OF_A_VARIABLE: [&str; 5] = ["typedef", "using", "template", "operator", "namespace"];
const BEFORE_A_TYPE: [&str; 5] = ["struct", "class", "union", "enum", ":"];

/// Gives the path of the compiled recorder, which is to be linked with the program.
pub fn add_the_recorder(toolchain: &Toolchain, workspace: &Workspace) -> BuildResult<PathBuf> {
    let object = workspace.products().join("recorder.o");
    let options = ["-xc", "-O2", "-fno-strict-aliasing", "-w", "-c", "-o"];
    let mut args = options.map(OsString::from).to_vec();
    args.push(object.clone().into());
    let source = include_str!("recorder.c");
    let result = super::add_the_recorder(toolchain, workspace, "recorder.c", source, args)?;
    Ok(result.map(|()| object))
}

pub fn with_hooks(submission: &Submission) -> Submission {
    super::with_hooks(submission, hooks_for)
}

fn hooks_for(code: &Code, places: &mut Places) -> Vec<Edit> {
    let tokens = structure::without_directives(code);
    let Some(first) = tokens.first() else {
        return Vec::new();
    };
    let mut hooks = Hooks {
        places,
        tokens: &tokens,
        edits: vec![insertion(first.start, DECLARATION.into())],
        globals: Vec::new(),
    };
    hooks.in_a_file(&structure::statements(&tokens));
    hooks.edits
}

struct Hooks<'h, 'p, 's> {
    places: &'h mut Places<'p>,
    tokens: &'h [Token<'s>],
    edits: Vec<Edit>,
    /// The global variables that have been declared so far.
    globals: Vec<Global<'s>>,
}

#[derive(Clone, Copy)]
struct Global<'s> {
    name: &'s str,
    is_an_array: bool,
}

impl<'s> Hooks<'_, '_, 's> {
    fn in_a_file(&mut self, statements: &[Statement<'_, 's>]) {
        let mut is_in_a_typedef = false;
        for statement in statements {
            if statement.block.is_some() {
                self.in_a_definition(statement);
            } else if !is_in_a_typedef {
                self.note_the_globals(statement);
            }
            // The names after the block of `typedef struct {...}` are those of types.
            is_in_a_typedef = statement.block.is_some() && statement.has("typedef");
        }
    }

    /// The size of an array's element is taken here, since a local variable may hide the array.
    fn note_the_globals(&mut self, declaration: &Statement<'_, 's>) {
        let last = declaration.head[declaration.head.len() - 1];
        let semicolon = self
            .tokens
            .partition_point(|token| token.start <= last.start);
        for global in declared_by(declaration) {
            if self.globals.iter().any(|known| known.name == global.name) {
                continue;
            }
            if global.is_an_array {
                let name = global.name;
                let size = format!(" enum {{ judge_element_{name} = sizeof {name}[0] }};");
                self.edits
                    .push(insertion(self.tokens[semicolon].end(), size));
            }
            self.globals.push(global);
        }
    }

    fn in_a_definition(&mut self, definition: &Statement<'_, 's>) {
        let Some(block) = &definition.block else {
            return;
        };
        if definition.declares_a_type() {
            for member in block {
                self.in_a_definition(member);
            }
        } else if definition.has("(") && !definition.has("constexpr") {
            let mut names = BTreeSet::new();
            add_names(block, &mut names);
            let mut used = self.globals.clone();
            used.retain(|global| names.contains(global.name));
            self.in_code(block, definition.first().line, &used);
        }
    }

    /// `line` is the one that runs just before the block.
    fn in_code(&mut self, block: &[Statement<'_, 's>], mut line: u32, globals: &[Global]) {
        let mut follows_a_type = false;
        for statement in block {
            if statement.takes_a_hook() && !follows_a_type {
                let hook = self.hook(line, globals);
                self.edits.push(insertion(statement.first().start, hook));
            }
            line = statement.first().line;
            follows_a_type = statement.block.is_some() && statement.declares_a_type();
            if let Some(inner) = &statement.block
                && !follows_a_type
            {
                // A lambda cannot name a local variable that hides a global one.
                let is_a_lambda = statement.has("=") && statement.has("[");
                let reachable = if is_a_lambda { &[] } else { globals };
                self.in_code(inner, line, reachable);
            }
        }
    }

    fn hook(&mut self, line: u32, globals: &[Global]) -> String {
        let number = self.places.next_number();
        let place = self.places.literal(line);
        let count = globals.len();
        let mut hook = format!("judge_look({number}, {place}, __builtin_dwarf_cfa(), {count}");
        for Global { name, is_an_array } in globals {
            hook += &format!(", &{name}, sizeof {name}, ");
            hook += &if *is_an_array {
                format!("judge_element_{name}")
            } else {
                "0".into()
            };
        }
        hook + "); "
    }
}

/// Adds each name that the block uses by itself, and not as a member of something.
fn add_names<'s>(block: &[Statement<'_, 's>], names: &mut BTreeSet<&'s str>) {
    for statement in block {
        let mut before = ["", ""];
        for token in statement.head {
            if !matches!(before, [_, "."] | ["-", ">"]) {
                names.insert(token.text);
            }
            before = [before[1], token.text];
        }
        add_names(statement.block.as_deref().unwrap_or_default(), names);
    }
}

/// The variables that a statement at the top of a file declares.
fn declared_by<'s>(statement: &Statement<'_, 's>) -> Vec<Global<'s>> {
    let is_of_no_variable = NOT_OF_A_VARIABLE.iter().any(|word| statement.has(word));
    if is_of_no_variable || statement.has("extern") && statement.has("[") {
        return Vec::new();
    }
    let outer = statement.outer_tokens();
    let mut names = Vec::new();
    let mut angles = 0;
    let mut is_in_a_value = false;
    for (index, token) in outer.iter().enumerate() {
        match token.text {
            "<" if !is_in_a_value => angles += 1,
            ">" if !is_in_a_value => angles -= 1,
            "=" => is_in_a_value = true,
            "," => is_in_a_value = false,
            _ if angles == 0 && !is_in_a_value && is_declared(&outer, index) => {
                let is_an_array = outer.get(index + 1).is_some_and(|next| next.text == "[");
                names.push(Global {
                    name: token.text,
                    is_an_array,
                });
            }
            _ => {}
        }
    }
    names
}

fn is_declared(outer: &[Token], index: usize) -> bool {
    let before = index.checked_sub(1).map_or("", |before| outer[before].text);
    let after = outer.get(index + 1).map_or(";", |after| after.text);
    outer[index].kind == TokenKind::Name
        && matches!(after, "[" | "{" | "=" | "," | ";")
        && before != "("
        && !BEFORE_A_TYPE.contains(&before)
}

#[cfg(test)]
mod tests {
    use npuzzle_core::Language;
    use regex::Regex;

    use super::*;

    /// The source, with `@` and the globals that it names in place of each hook.
    fn hooked(source: &str) -> String {
        let submission = Submission::of_one_source(Language::Cpp, "a.cpp", source);
        let text = with_hooks(&submission).sources["a.cpp"].replace(DECLARATION, "");
        let hook = Regex::new(r"judge_look\(.*?cfa\(\), \d+(.*?)\); ").unwrap();
        let size = Regex::new(r", &(\w+), sizeof \w+, \w+").unwrap();
        size.replace_all(&hook.replace_all(&text, "@$1 "), "[$1]")
            .into_owned()
    }

    #[test]
    fn a_hook_goes_only_where_a_statement_may() {
        assert_eq!(
            hooked("void f() { if (a) b(); else c(); do { d(); } while (e); p = (P){1, 2}; }"),
            "void f() { @ if (a) b(); else c(); @ do { @ d(); } while (e); @ p = (P){1, 2}; }"
        );
        assert_eq!(
            hooked("struct N { int g; N() {} int f() const { return g; } };"),
            "struct N { int g; N() {} int f() const { @ return g; } };"
        );
        let untouched = "#define F(i) { a; \\\n b; }\nconstexpr int f() { return 1; }";
        assert_eq!(hooked(untouched), untouched);
    }

    #[test]
    fn a_table_of_many_statements_gets_no_hooks() {
        let table = format!("void f() {{ {} }}", "m[1] = 2; ".repeat(100_000));
        assert!(hooked(&table) == table);
    }

    #[test]
    fn a_hook_names_the_globals_that_its_function_uses() {
        let globals = "typedef struct { int g; } T; struct N { int g; } q[9], now; \
            map<string, int> seen; int a[3][3] = {{1}}, g, h(int);";
        let function = "int f() { return a[0][0] + now.g + seen[T()] + h(1); }";
        let text = hooked(&format!("{globals} {function}"));
        assert!(text.contains("{ @[now][seen][a] return"), "{text}");
    }
}
