//! The cells of a notebook's script. A comment stands before each, such as `# Cell In[3]`. Where
//! its number is not the one that Jupyter showed, the comment goes on: `, run as 7` or
//! `, never run`.

use std::collections::HashSet;
use std::ops::Range;

use super::json::CodeCell;
use crate::Language;
use crate::language::code::{self, Token, TokenKind};

pub const MARK: &str = "# Cell In[";
const RUN_AS: &str = ", run as ";
const NEVER_RUN: &str = ", never run";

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
        let mut copied_to = 0;
        // Any cell may have one, but a script must have them first.
        for import in imports_from_the_future(text) {
            futures += &text[import.clone()];
            futures.push('\n');
            script += &text[copied_to..import.start];
            script += "# ";
            copied_to = import.start;
        }
        script += &text[copied_to..];
        script += "\n\n";
    }
    futures + &script
}

/// Where the cell has a line that is nothing but `from __future__ import a, b`.
fn imports_from_the_future(cell: &str) -> Vec<Range<usize>> {
    if !cell.contains("__future__") || cell.trim_start().starts_with("%%writefile") {
        return Vec::new();
    }
    let tokens: Vec<Token> = Language::Python.tokens(cell).collect();
    let mut imports = Vec::new();
    for line in code::lines(&tokens) {
        let texts = line.iter().map(|token| token.text);
        if line[0].is_at_margin
            && texts.take(3).eq(["from", "__future__", "import"])
            && line
                .iter()
                .all(|token| token.is_a_word() || token.text == ",")
        {
            let rest = &cell[line[0].start..];
            let length = rest.find('\n').unwrap_or(rest.len());
            imports.push(line[0].start..line[0].start + length);
        }
    }
    imports
}

/// The cells of a script. Together they are the whole of it.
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
    /// Its name is one such as `In[3]`. What comes before the first cell has none.
    pub fn name(&self) -> Option<String> {
        let (number, _) = self.mark.strip_prefix(MARK)?.split_once(']')?;
        Some(format!("In[{number}]"))
    }

    /// Whether its author ran other cells, and not this one.
    pub fn was_never_run(&self) -> bool {
        self.mark.trim_end().ends_with(NEVER_RUN)
    }

    /// Its place in the order in which the cells were last run.
    fn turn(&self) -> Option<usize> {
        let (number, rest) = self.mark.strip_prefix(MARK)?.split_once(']')?;
        let turn = rest.trim_end().strip_prefix(RUN_AS).unwrap_or(number);
        turn.parse().ok()
    }
}

/// The cell that holds a line of a script, and the line within that cell.
pub fn cell_at(script: &str, line: usize) -> Option<(Cell<'_>, usize)> {
    let mut lines_before = 0;
    for cell in cells_of(script) {
        let within = line.checked_sub(lines_before + cell.mark.lines().count())?;
        let length = cell.text.lines().count();
        if within <= length {
            if cell.mark.is_empty() {
                return None;
            }
            return Some((cell, within));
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
        match shown_value(text) {
            Some(value) => {
                changed += &text[..value.start];
                changed += &format!("get_ipython().show({})", &text[value.clone()]);
                changed += &text[value.end..];
            }
            None => changed += text,
        }
    }
    changed
}

/// Where the last line of a cell's code is, if it has a value that Jupyter would show.
fn shown_value(cell: &str) -> Option<Range<usize>> {
    if cell.starts_with("%%writefile") {
        return None;
    }
    let mut tokens = Language::Python.code(cell).tokens;
    tokens.retain(|token| token.kind != TokenKind::String);
    let line = code::lines(&tokens).last()?;
    let range = line.first()?.start..line.last()?.end();
    let text = &cell[range.clone()];
    let is_silent = text.starts_with("print(") || matches!(text, "pass" | "break" | "continue");
    if is_silent || !line[0].is_at_margin || !is_a_name_or_a_call(without_added_number(line)) {
        return None;
    }
    Some(range)
}

/// Takes the `- 1` off `len(path) - 1`.
fn without_added_number<'t, 's>(tokens: &'t [Token<'s>]) -> &'t [Token<'s>] {
    match tokens {
        [rest @ .., sign, number]
            if matches!(sign.text, "+" | "-") && number.kind == TokenKind::Number =>
        {
            rest
        }
        _ => tokens,
    }
}

/// Whether it is a dotted name, and then at most something in brackets.
fn is_a_name_or_a_call(tokens: &[Token]) -> bool {
    let is_of_the_name = |token: &&Token| token.is_a_word() || token.text == ".";
    let name_length = tokens.iter().take_while(is_of_the_name).count();
    let (name, brackets) = tokens.split_at(name_length);
    let is_one_name = name.chunk_by(Token::touches).count() == 1 && name[0].kind == TokenKind::Name;
    match brackets {
        [] => is_one_name,
        [opening, .., closing] => {
            is_one_name
                && name[name_length - 1].touches(opening)
                && matches!(opening.text, "(" | "[")
                && matches!(closing.text, ")" | "]")
        }
        [_] => false,
    }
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
