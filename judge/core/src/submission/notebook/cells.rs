//! The cells of a notebook's script. A comment stands before each, such as `# Cell In[3]`. Where
//! its number is not the one that Jupyter showed, the comment goes on: `, run as 7` or `, never run`.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::json::CodeCell;
use crate::Language;
use crate::submission::code_only;

pub const MARK: &str = "# Cell In[";
const RUN_AS: &str = ", run as ";
const NEVER_RUN: &str = ", never run";

/// Any cell may have one, but a script has them first.
static FUTURE_IMPORT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^from __future__ import [\w, ]+$").unwrap());
/// A whole line that is a name or a call, and so has a value that Jupyter would show.
static EXPRESSION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[^\W\d][\w.]*(?:[(\[].*[)\]])?(?:\s*[-+]\s*[0-9]+)?$").unwrap());

pub struct Cell<'s> {
    /// The whole line of its comment. It is empty for what comes before the first cell.
    pub mark: &'s str,
    pub text: &'s str,
}

pub(super) fn script_of(cells: &[CodeCell]) -> String {
    // The numbers that its author sees are used if they tell the cells apart.
    let counts: HashSet<_> = cells.iter().filter_map(|cell| cell.count).collect();
    let mut futures = String::new();
    let mut script = String::new();
    for CodeCell { place, count, text } in cells {
        script += &match count {
            Some(count) if counts.len() == cells.len() => format!("{MARK}{count}]\n"),
            Some(count) => format!("{MARK}{place}]{RUN_AS}{count}\n"),
            None if counts.is_empty() => format!("{MARK}{place}]\n"),
            None => format!("{MARK}{place}]{NEVER_RUN}\n"),
        };
        let text = text.strip_suffix('\n').unwrap_or(text);
        if text.trim_start().starts_with("%%writefile") {
            script += text;
        } else {
            futures.extend(
                FUTURE_IMPORT
                    .find_iter(text)
                    .map(|line| format!("{}\n", line.as_str())),
            );
            script += &FUTURE_IMPORT.replace_all(text, "# $0");
        }
        script += "\n\n";
    }
    futures + &script
}

/// Together they are the whole script.
pub fn cells_of(script: &str) -> Vec<Cell<'_>> {
    let mut cells = Vec::new();
    let mut mark = "";
    let mut text_start = 0;
    let mut at = 0;
    for line in script.split_inclusive('\n') {
        if line.starts_with(MARK) {
            cells.push(Cell {
                mark,
                text: &script[text_start..at],
            });
            mark = line;
            text_start = at + line.len();
        }
        at += line.len();
    }
    cells.push(Cell {
        mark,
        text: &script[text_start..],
    });
    cells
}

impl Cell<'_> {
    /// Such as `In[3]`.
    pub fn name(&self) -> Option<String> {
        let (number, _) = self.mark.strip_prefix(MARK)?.split_once(']')?;
        Some(format!("In[{number}]"))
    }

    /// Whether its author ran other cells, and not this one.
    pub fn was_never_run(&self) -> bool {
        self.mark.trim_end().ends_with(NEVER_RUN)
    }

    fn turn(&self) -> Option<usize> {
        let (number, rest) = self.mark.strip_prefix(MARK)?.split_once(']')?;
        rest.trim_end()
            .strip_prefix(RUN_AS)
            .unwrap_or(number)
            .parse()
            .ok()
    }
}

/// The cell that holds a line of a script, and the line within that cell.
pub fn cell_at(script: &str, line: usize) -> Option<(Cell<'_>, usize)> {
    let mut lines_before = 0;
    for cell in cells_of(script) {
        let within = line.checked_sub(lines_before + cell.mark.lines().count())?;
        let length = cell.text.lines().count();
        if within <= length {
            return (!cell.mark.is_empty()).then_some((cell, within));
        }
        lines_before += cell.mark.lines().count() + length;
    }
    None
}

/// The script with only the cells that its author ran, in the order in which they last ran.
pub fn as_last_run(script: &str) -> String {
    let mut cells = cells_of(script);
    cells.retain(|cell| !cell.was_never_run());
    cells.sort_by_key(Cell::turn);
    cells
        .iter()
        .flat_map(|cell| [cell.mark, cell.text])
        .collect()
}

/// The script with a print of the value that ends each cell, which Jupyter shows by itself.
pub fn with_values_printed(script: &str) -> String {
    let mut changed = String::new();
    for Cell { mark, text } in cells_of(script) {
        changed += mark;
        let code = code_only(Language::Python, text);
        let end = code.trim_end().len();
        let start = code[..end].rfind('\n').map_or(0, |at| at + 1);
        let last = &code[start..end];
        let is_silent = last.starts_with("print(") || ["pass", "break", "continue"].contains(&last);
        if text.starts_with("%%writefile") || is_silent || !EXPRESSION.is_match(last) {
            changed += text;
            continue;
        }
        changed += &format!(
            "{}get_ipython().show({}){}",
            &text[..start],
            &text[start..end],
            &text[end..]
        );
    }
    changed
}

#[cfg(test)]
mod tests {
    use super::*;

    fn script(cells: &[(&str, Option<usize>)]) -> String {
        let cell = |(place, &(text, count)): (usize, &(&str, _))| CodeCell {
            place,
            count,
            text: text.into(),
        };
        script_of(&(1..).zip(cells).map(cell).collect::<Vec<_>>())
    }

    fn place(script: &str, line: usize) -> (String, usize) {
        let (cell, line) = cell_at(script, line).unwrap();
        (cell.name().unwrap(), line)
    }

    #[test]
    fn cells_have_the_numbers_that_were_shown_if_those_tell_them_apart() {
        let run = script(&[("a", Some(7)), ("b\nc", Some(4))]);
        assert_eq!(place(&run, 6), ("In[4]".into(), 2));
        let partly_run = script(&[("a", Some(3)), ("b\nc", None)]);
        assert_eq!(place(&partly_run, 2), ("In[1]".into(), 1));
        assert_eq!(place(&partly_run, 6), ("In[2]".into(), 2));
    }

    #[test]
    fn an_import_from_the_future_comes_first() {
        let script = script(&[("a", None), ("from __future__ import annotations\nb", None)]);
        assert!(script.starts_with("from __future__ import annotations\n# Cell In[1]\na\n"));
        assert_eq!(place(&script, 7), ("In[2]".into(), 2));
    }

    #[test]
    fn the_order_of_the_last_run_leaves_out_what_was_never_run() {
        let script = script(&[("second", Some(9)), ("scratch", None), ("first", Some(2))]);
        let reordered = as_last_run(&script);
        let code: Vec<_> = cells_of(&reordered)
            .iter()
            .map(|cell| cell.text.trim())
            .collect();
        assert_eq!(code, ["", "first", "second"]);
    }
}
