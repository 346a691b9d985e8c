//! From a cell as IPython takes it to Python, line for line. A magic or a shell line becomes a call,
//! as in a script that Jupyter has exported, and `jupyter.py` answers it.

use std::sync::LazyLock;

use regex::Regex;

use crate::Language;
use crate::submission::code_only;

/// The cell magics whose body is the notebook's own Python.
const AROUND_CODE: [&str; 6] = ["capture", "prun", "python", "python3", "time", "timeit"];

/// A magic, a shell line or a request for help. Captures what comes before it, and itself.
static MAGIC: LazyLock<Regex> = LazyLock::new(|| {
    let line = r"[%!].*|\?.*|[\w.]+\?\??\s*|(?:pip|conda) +install\b.*";
    Regex::new(&format!(r"^(\s*(?:[\w, ]+= *)?)({line})$")).unwrap()
});
/// Captures the statement that is timed.
static TIMED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^%(?:time|timeit|prun)\s+(?:-[a-z] ?[0-9]*\s+)*(\S.*)").unwrap());

/// `cell` ends with a blank line.
pub fn python_of(cell: &str) -> String {
    let blank_lines = cell
        .lines()
        .take_while(|line| line.trim().is_empty())
        .count();
    let mut lines = cell.split_inclusive('\n').skip(blank_lines);
    let Some(magic) = lines
        .next()
        .and_then(|first| first.trim().strip_prefix("%%"))
    else {
        return with_lines_translated(cell);
    };
    let body: String = lines.collect();
    let (name, arguments) = magic.split_once(' ').unwrap_or((magic, ""));
    let lead = "\n".repeat(blank_lines);
    if name == "capture" {
        let code = with_lines_translated(&body);
        let code = code.strip_suffix('\n').unwrap_or(&code);
        return format!("{lead}get_ipython().silence()\n{code}get_ipython().speak()\n");
    }
    if AROUND_CODE.contains(&name) {
        return format!("{lead}# %%{magic}\n{}", with_lines_translated(&body));
    }
    let room = "\n".repeat(body.lines().count());
    let [name, arguments, body] =
        [name, arguments, body.strip_suffix('\n').unwrap_or(&body)].map(quoted);
    format!("{lead}get_ipython().run_cell_magic({name}, {arguments}, {body})\n{room}")
}

fn with_lines_translated(cell: &str) -> String {
    // IPython takes the margin of the first line for the cell's.
    let first = cell
        .lines()
        .find(|line| !line.trim().is_empty())
        .unwrap_or_default();
    let margin = &first[..first.len() - first.trim_start().len()];
    let margin = if first.trim_start().starts_with('#') {
        ""
    } else {
        margin
    };

    let code = code_only(Language::Python, cell);
    let mut lines = cell.lines().zip(code.lines());
    let mut python = String::new();
    let mut open_brackets = 0;
    let mut goes_on = false;
    while let Some((line, bare)) = lines.next() {
        let mut line = line.strip_prefix(margin).unwrap_or(line).to_owned();
        // Within a bracket or a string, `%` and `!` are Python's own.
        if open_brackets <= 0
            && !goes_on
            && let Some(found) = MAGIC.captures(&line)
            && bare.as_bytes()[bare.len() - found[2].len()] != b' '
        {
            let (_, [before, magic]) = found.extract();
            let Some(timed) = TIMED.captures(magic) else {
                let mut magic = magic.to_owned();
                let mut line_ends = String::from("\n");
                while magic.ends_with('\\') {
                    magic.pop();
                    magic += lines.next().map_or("", |(more, _)| more);
                    line_ends.push('\n');
                }
                python += &format!(
                    "{before}{}{line_ends}",
                    call_for(&magic, before.contains('='))
                );
                continue;
            };
            line = format!("{before}{}", &timed[1]);
        }
        python += &line;
        python.push('\n');
        open_brackets += bare.matches(['(', '[', '{']).count() as isize;
        open_brackets -= bare.matches([')', ']', '}']).count() as isize;
        goes_on = bare.ends_with('\\');
    }
    python
}

fn call_for(magic: &str, is_assigned: bool) -> String {
    if let Some(command) = magic.strip_prefix('!') {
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
