//! A cell's Python, without what only IPython understands.

use std::sync::LazyLock;

use regex::Regex;

use crate::Language;
use crate::submission::code_only;

/// The cell magics whose body is Python.
const AROUND_CODE: [&str; 6] = ["capture", "prun", "python", "python3", "time", "timeit"];

/// A magic, a shell line or a request for help. Captures the margin, any assignment, and itself.
static MAGIC: LazyLock<Regex> = LazyLock::new(|| {
    let line = r"[%!].*|\?.*|[\w.]+\?\??\s*|(?:pip|conda) +install\b.*";
    Regex::new(&format!(r"^(\s*)([\w, ]+= *)?({line})$")).unwrap()
});

/// Captures the statement that is timed.
static TIMED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^%(?:time|timeit|prun)\s+(?:-[a-z] ?[0-9]*\s+)*(\S.*)").unwrap());

/// It has a line for each of the cell's, or none at all.
pub fn python_of(cell: &str) -> String {
    let first = cell.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
    let cell_magic =
        first.trim().strip_prefix("%%").and_then(|rest| rest.split_whitespace().next());
    if cell_magic.is_some_and(|name| !AROUND_CODE.contains(&name)) {
        return String::new();
    }
    // IPython takes the margin of the first line for the cell's.
    let margin = &first[..first.len() - first.trim_start().len()];
    let margin = if first.trim_start().starts_with('#') { "" } else { margin };
    let code = code_only(Language::Python, cell);
    let (mut python, mut depth, mut goes_on, mut is_dropping) = (String::new(), 0, false, false);
    for (line, bare) in cell.lines().zip(code.lines()) {
        let line = line.strip_prefix(margin).unwrap_or(line);
        // Within a bracket or a string, `%` and `!` are Python's own.
        let magic = MAGIC.captures(line).filter(|magic| {
            depth <= 0 && !goes_on && bare.as_bytes()[bare.len() - magic[3].len()] != b' '
        });
        let timed = magic.as_ref().and_then(|magic| TIMED.captures(magic.get(3)?.as_str()));
        is_dropping = is_dropping && goes_on || magic.is_some() && timed.is_none();
        python += &match (&magic, timed) {
            (Some(magic), Some(timed)) => line.replace(&magic[3], &timed[1]),
            (Some(magic), None) if magic.get(2).is_some() => line.replace(&magic[3], "None"),
            (Some(magic), None) if !magic[1].is_empty() => format!("{}pass", &magic[1]),
            _ if is_dropping => format!("# {line}"),
            _ => line.to_owned(),
        };
        python.push('\n');
        if !is_dropping {
            depth += bare.matches(['(', '[', '{']).count() as isize;
            depth -= bare.matches([')', ']', '}']).count() as isize;
        }
        goes_on = bare.ends_with('\\');
    }
    python
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn magics_go_and_the_code_that_they_time_stays() {
        for (cell, python) in [
            ("%%time\nf()", "# %%time\nf()\n"),
            ("\n%%bash\nls", ""),
            ("%time x = f(1,\n 2)\ny = %timeit -n 3 -o g()", "x = f(1,\n 2)\ny = g()\n"),
            ("!echo :( \\\n a\n%matplotlib inline", "# !echo :( \\\n#  a\n# %matplotlib inline\n"),
            ("if x:\n  !ls\nfiles = !ls\nlen?", "if x:\n  pass\nfiles = None\n# len?\n"),
            ("pip install numpy", "# pip install numpy\n"),
            ("  a\n  b", "a\nb\n"),
        ] {
            assert_eq!(python_of(cell), python);
        }
    }

    #[test]
    fn python_that_looks_like_a_magic_stays() {
        let cell = "a = (b\n  % c\n  != d)\ne = f \\\n  % g\ns = '''\n%time\n!上\nwhy?\n'''\nh %= 2\n# so?\n";
        assert_eq!(python_of(cell), cell);
    }
}
