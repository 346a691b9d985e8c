//! The modules that a Python source imports, and the files that it may mean.

use std::sync::LazyLock;

use regex::Regex;

use crate::language::code::{Code, Token};
use crate::language::outline::Import;

/// Captures the script or the notebook that a magic or a shell line runs. These lines are
/// IPython's, and not made of Python's tokens. An export even has them in comments and strings.
static RUN_FILE: LazyLock<Regex> = LazyLock::new(|| {
    let command = r#"%run|!python3?|run_line_magic\('run',"#;
    let pattern = format!(r#"(?:{command})\s+(?:-\w\s+)*["']?(?:/content/)?([^\s"']+)"#);
    Regex::new(&pattern).unwrap()
});

/// `from a import b` gives both `a` and `a.b`, since `b` may be a module.
pub fn imports(code: &Code) -> Vec<Import> {
    let mut imports = Vec::new();
    let mut line_start = 0;
    let mut index = 0;
    while index < code.tokens.len() {
        if code.is_first_on_its_line(index) {
            line_start = index;
        }
        if code.text(index) != "import" {
            index += 1;
            continue;
        }
        let first = code.tokens[line_start];
        let is_at_margin = first.is_at_margin && matches!(first.text, "import" | "from");
        let package = package_before(&code.tokens[line_start..index]);
        let list = list_after(code, index);
        for module in modules(package, list) {
            imports.push(Import {
                module,
                is_at_margin,
            });
        }
        index += 1 + list.len();
    }
    imports
}

/// The `a.b` of `from a.b`, if `tokens` end so.
fn package_before(tokens: &[Token]) -> Option<String> {
    let is_of_the_package =
        |token: &Token| token.text != "from" && (token.is_a_word() || token.text == ".");
    let from = tokens.iter().rposition(|token| !is_of_the_package(token))?;
    let package = &tokens[from + 1..];
    if tokens[from].text != "from" || package.is_empty() {
        return None;
    }
    Some(package.iter().map(|token| token.text).collect())
}

/// The tokens after the `import` at `keyword`, to the end of its statement.
fn list_after<'c, 's>(code: &'c Code<'s>, keyword: usize) -> &'c [Token<'s>] {
    let start = keyword + 1;
    let is_bracketed = code.text(start) == "(";
    let ends_the_list = |index: usize| {
        if is_bracketed {
            // A bracket that is never closed must not hide the later imports.
            return matches!(code.text(index), ")" | "import" | "from");
        }
        let is_a_new_line = code.is_first_on_its_line(index) && code.text_before(index) != "\\";
        is_a_new_line || code.text(index) == ";"
    };
    let end = (start..code.tokens.len()).find(|&index| ends_the_list(index));
    &code.tokens[start..end.unwrap_or(code.tokens.len())]
}

fn modules(package: Option<String>, list: &[Token]) -> Vec<String> {
    let items = list.split(|token| token.text == ",");
    let names = items.filter_map(dotted_name);
    let Some(package) = package else {
        return names.collect();
    };
    let dot = if package.ends_with('.') { "" } else { "." };
    let mut modules = vec![package.clone()];
    modules.extend(names.map(|name| format!("{package}{dot}{name}")));
    modules
}

/// The `a.b` of `a.b as c`.
fn dotted_name(item: &[Token]) -> Option<String> {
    let start = item
        .iter()
        .position(|token| !matches!(token.text, "(" | "\\"))?;
    let name = item[start..].chunk_by(Token::touches).next()?;
    let parts = name.iter().map(|token| token.text);
    Some(parts.take_while(|&text| text != "\\").collect())
}

/// The files that it runs or imports, if they are the student's own.
pub(super) fn references(code: &Code, imports: &[Import]) -> Vec<String> {
    let mut files = Vec::new();
    for found in RUN_FILE.captures_iter(code.source) {
        files.push(found[1].to_owned());
        files.push(format!("{}.py", &found[1]));
    }
    for Import { module, .. } in imports {
        let without_dots = module.trim_start_matches('.');
        let dots = module.len() - without_dots.len();
        // The first dot stands for the file's own folder, and each further one for a folder above.
        let mut path = "../".repeat(dots.saturating_sub(1)) + ".";
        for part in without_dots.split('.') {
            path = format!("{path}/{part}");
            files.push(format!("{path}.py"));
            files.push(format!("{path}/__init__.py"));
        }
    }
    files
}
