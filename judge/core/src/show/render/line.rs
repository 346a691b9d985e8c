//! Text reaches a terminal, a file or a page's results only through [`Line`], which makes it safe.

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::Lang;
use crate::base::visible;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTE: Style = AnsiColor::Yellow.on_default().bold();
/// In a diff, this is for a line that was expected and is absent.
pub const WANTED: Style = AnsiColor::Green.on_default();
/// In a diff, this is for a line that was not expected.
pub const UNWANTED: Style = AnsiColor::Red.on_default();

/// A quoted line is cut to this width.
const QUOTE_COLUMNS: usize = 140;
const COLUMNS_BETWEEN_CELLS: usize = 3;

/// A stretch of text in one style. Its control characters have been spelt out.
#[derive(Clone)]
pub struct Span {
    pub style: Style,
    pub text: String,
}

/// One line of styled text, without its line end.
#[derive(Clone, Default)]
pub struct Line {
    spans: Vec<Span>,
}

impl Line {
    pub fn new(text: &str) -> Self {
        Self::styled(PLAIN, text)
    }

    pub fn styled(style: Style, text: &str) -> Self {
        Self::default().with(style, text)
    }

    /// Adds text that has no style.
    pub fn plain(self, text: &str) -> Self {
        self.with(PLAIN, text)
    }

    /// Adds text in a style.
    pub fn with(mut self, style: Style, text: &str) -> Self {
        let text = visible::spelt_out(text);
        self.spans.push(Span { style, text });
        self
    }

    pub fn join(mut self, other: &Line) -> Self {
        self.spans.extend_from_slice(&other.spans);
        self
    }

    pub fn padded_to(self, width: usize) -> Self {
        let padding = " ".repeat(width.saturating_sub(self.width()));
        self.plain(&padding)
    }

    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    /// The line for a file: without colour, and with its line end.
    pub fn to_plain_text(&self) -> String {
        let text: String = self.spans.iter().map(|span| span.text.as_str()).collect();
        format!("{}\n", text.trim_end())
    }

    /// The line for a terminal: with the escapes for its colours, and with its line end.
    pub fn to_styled_text(&self) -> String {
        let mut styled = String::new();
        for Span { style, text } in &self.spans {
            styled += &format!("{style}{text}{style:#}");
        }
        format!("{}\n", styled.trim_end_matches(' '))
    }

    /// How many columns of a terminal it takes.
    fn width(&self) -> usize {
        self.spans.iter().map(|span| span.text.width()).sum()
    }
}

pub fn plain_text(lines: &[Line]) -> String {
    lines.iter().map(Line::to_plain_text).collect()
}

/// A line that begins with the label for a notice.
pub fn notice(lang: Lang, text: &str) -> Line {
    Line::styled(NOTE, &tr!(lang, label_notice)).plain(text)
}

/// Indents the rows, and aligns their cells in columns.
pub fn table(rows: &[Vec<Line>]) -> Vec<Line> {
    let widths = column_widths(rows);
    let mut lines = Vec::new();
    for row in rows {
        let mut line = Line::new("  ");
        for (cell, width) in row.iter().zip(&widths) {
            let padded = cell.clone().padded_to(width + COLUMNS_BETWEEN_CELLS);
            line = line.join(&padded);
        }
        lines.push(line);
    }
    lines
}

fn column_widths(rows: &[Vec<Line>]) -> Vec<usize> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut widths = vec![0; columns];
    for row in rows {
        for (cell, widest) in row.iter().zip(&mut widths) {
            *widest = cell.width().max(*widest);
        }
    }
    widths
}

/// Draws the first `head` and the last `tail` of `lines`, with a mark for those between.
pub fn abridged<T>(
    lang: Lang,
    lines: &[T],
    head: usize,
    tail: usize,
    draw: impl Fn(&T) -> Line,
) -> Vec<Line> {
    // The mark takes a line itself, so it never stands for just one.
    if lines.len() <= head + tail + 1 {
        return lines.iter().map(draw).collect();
    }
    let mut drawn: Vec<Line> = lines[..head].iter().map(&draw).collect();
    drawn.push(Line::styled(FAINT, &tr!(lang, text_more_lines)));
    drawn.extend(lines[lines.len() - tail..].iter().map(&draw));
    drawn
}

/// Puts someone else's text behind a bar, so that it cannot pass for the judge's own.
pub fn quotation(lang: Lang, text: &str, head: usize, tail: usize) -> Vec<Line> {
    let lines: Vec<&str> = text.lines().collect();
    let shown = abridged(lang, &lines, head, tail, |line| {
        let without_tabs = line.replace('\t', "    ");
        Line::new(&visible::clipped(&without_tabs, QUOTE_COLUMNS))
    });
    shown
        .iter()
        .map(|line| Line::styled(FAINT, "  | ").join(line))
        .collect()
}
