//! From a cell as IPython takes it to Python, line for line. A magic or a shell line becomes a
//! call, as in a script that Jupyter has exported, and `jupyter.py` answers it.

use std::sync::LazyLock;

use regex::Regex;

use crate::Language;
use crate::language::code_only;

/// The cell magics whose body is the notebook's own Python.
const AROUND_CODE: [&str; 6] = ["capture", "prun", "python", "python3", "time", "timeit"];

/// A magic, a shell line or a request for help. It captures what comes before it, and itself.
static MAGIC: LazyLock<Regex> = LazyLock::new(|| {
    let line = r"[%!].*|\?.*|[\w.]+\?\??\s*|(?:pip|conda) +install\b.*";
    Regex::new(&format!(r"^(\s*(?:[\w, ]+= *)?)({line})$")).unwrap()
});
/// A magic that times a statement. It captures that statement.
static TIMED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^%(?:time|timeit|prun)\s+(?:-[a-z] ?[0-9]*\s+)*(\S.*)").unwrap());

/// The Python that does what `cell` does. The cell must end with a blank line.
pub fn python_of(cell: &str) -> String {
    let is_blank = |line: &&str| line.trim().is_empty();
    let blank_lines = cell.lines().take_while(is_blank).count();
    let mut lines = cell.split_inclusive('\n').skip(blank_lines);
    let first_line = lines.next().unwrap_or_default();
    match first_line.trim().strip_prefix("%%") {
        Some(magic) => {
            let body: String = lines.collect();
            "\n".repeat(blank_lines) + &python_of_cell_magic(magic, &body)
        }
        None => with_lines_translated(cell),
    }
}

/// `magic` is the cell's first line, without its `%%`.
fn python_of_cell_magic(magic: &str, body: &str) -> String {
    let (name, arguments) = magic.split_once(' ').unwrap_or((magic, ""));
    if name == "capture" {
        let code = with_lines_translated(body);
        let code = code.strip_suffix('\n').unwrap_or(&code);
        return format!("get_ipython().silence()\n{code}get_ipython().speak()\n");
    }
    if AROUND_CODE.contains(&name) {
        return format!("# %%{magic}\n{}", with_lines_translated(body));
    }
    let lines_of_the_body = "\n".repeat(body.lines().count());
    format!(
        "get_ipython().run_cell_magic({}, {}, {})\n{lines_of_the_body}",
        quoted(name),
        quoted(arguments),
        quoted(body.strip_suffix('\n').unwrap_or(body))
    )
}

fn with_lines_translated(cell: &str) -> String {
    let margin = margin_of(cell);
    let code = code_only(Language::Python, cell);
    let mut lines = cell.lines().zip(code.lines());
    let mut python = String::new();
    let mut statement = StatementSoFar::default();
    while let Some((line, line_of_code)) = lines.next() {
        let line = line.strip_prefix(margin).unwrap_or(line);
        // Within a statement, `%` and `!` are Python's own.
        let found = if statement.goes_on() {
            None
        } else {
            magic_in(line, line_of_code)
        };
        let Some(LineMagic { before, magic }) = found else {
            python += &format!("{line}\n");
            statement.take_in(line_of_code);
            continue;
        };
        if let Some(timed) = TIMED.captures(magic) {
            python += &format!("{before}{}\n", &timed[1]);
            statement.take_in(line_of_code);
            continue;
        }

        let mut magic = magic.to_owned();
        let mut line_ends = String::from("\n");
        while magic.ends_with('\\') {
            magic.pop();
            if let Some((more, _)) = lines.next() {
                magic += more;
            }
            line_ends.push('\n');
        }
        python += &format!("{before}{}{line_ends}", call_for(before, &magic));
    }
    python
}

/// IPython takes the margin of the first line for the cell's.
fn margin_of(cell: &str) -> &str {
    let first = cell.lines().find(|line| !line.trim().is_empty());
    let first = first.unwrap_or_default();
    let text = first.trim_start();
    if text.starts_with('#') {
        return "";
    }
    &first[..first.len() - text.len()]
}

#[derive(Default)]
struct StatementSoFar {
    open_brackets: isize,
    ends_with_a_backslash: bool,
}

impl StatementSoFar {
    fn take_in(&mut self, line_of_code: &str) {
        self.open_brackets += line_of_code.matches(['(', '[', '{']).count() as isize;
        self.open_brackets -= line_of_code.matches([')', ']', '}']).count() as isize;
        self.ends_with_a_backslash = line_of_code.ends_with('\\');
    }

    fn goes_on(&self) -> bool {
        self.open_brackets > 0 || self.ends_with_a_backslash
    }
}

struct LineMagic<'l> {
    /// The indentation, and any assignment of the magic's result.
    before: &'l str,
    magic: &'l str,
}

/// `line_of_code` is the same line with its strings and comments blanked.
fn magic_in<'l>(line: &'l str, line_of_code: &str) -> Option<LineMagic<'l>> {
    let (_, [before, magic]) = MAGIC.captures(line)?.extract();
    let is_in_a_string = line_of_code.as_bytes()[line_of_code.len() - magic.len()] == b' ';
    if is_in_a_string {
        return None;
    }
    Some(LineMagic { before, magic })
}

/// The call that does what `magic` does. `before` is what stands before it on its line.
fn call_for(before: &str, magic: &str) -> String {
    if let Some(command) = magic.strip_prefix('!') {
        let is_assigned = before.contains('=');
        let method = if is_assigned { "getoutput" } else { "system" };
        return format!("get_ipython().{method}({})", quoted(command));
    }
    let Some(magic) = magic.strip_prefix('%') else {
        return "None".to_owned();
    };
    let (name, arguments) = magic.split_once(' ').unwrap_or((magic, ""));
    format!(
        "get_ipython().run_line_magic({}, {})",
        quoted(name),
        quoted(arguments)
    )
}

/// A string of JSON is one of Python too.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn magics_become_calls_and_every_line_keeps_its_number() {
        for (cell, python) in [
            ("%%time\nf()\n", "# %%time\nf()\n"),
            (
                "\n%%bash\nls\n\n",
                "\n@run_cell_magic(\"bash\", \"\", \"ls\\n\")\n\n\n",
            ),
            ("%%capture\nf()\n\n", "@silence()\nf()\n@speak()\n"),
            (
                "%time x = f(1,\n 2)\ny = %timeit -n 3 -o g()",
                "x = f(1,\n 2)\ny = g()\n",
            ),
            (
                "!echo :( \\\n a\n%cd b",
                "@system(\"echo :(  a\")\n\n@run_line_magic(\"cd\", \"b\")\n",
            ),
            (
                "if x:\n  a = !ls\nlen?",
                "if x:\n  a = @getoutput(\"ls\")\nNone\n",
            ),
            ("pip install numpy", "None\n"),
            ("  a\n  b", "a\nb\n"),
        ] {
            assert_eq!(python_of(cell), python.replace('@', "get_ipython()."));
        }
    }

    #[test]
    fn python_that_looks_like_a_magic_stays() {
        let cell = "a = (b\n  % c\n  != d)\ne = f \\\n  % g\ns = '''\n%time\n!上\nwhy?\n'''\nh %= 2\n# so?\n";
        assert_eq!(python_of(cell), cell);
    }
}
