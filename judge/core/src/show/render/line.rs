//! Text reaches a terminal or a file only through [`Line`], which makes it safe.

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

const QUOTE_COLUMNS: usize = 140;

#[derive(Clone, Default)]
pub struct Line {
    styled: String,
    plain: String,
    width: usize,
}

impl Line {
    pub fn new(text: &str) -> Self {
        Self::styled(PLAIN, text)
    }

    pub fn styled(style: Style, text: &str) -> Self {
        Self::default().with(style, text)
    }

    pub fn plain(self, text: &str) -> Self {
        self.with(PLAIN, text)
    }

    pub fn with(self, style: Style, text: &str) -> Self {
        let text = visible::spelt_out(text);
        self.join(&Self {
            styled: format!("{style}{text}{style:#}"),
            width: text.width(),
            plain: text,
        })
    }

    pub fn join(self, other: &Line) -> Self {
        let (styled, plain) = (self.styled + &other.styled, self.plain + &other.plain);
        Self {
            styled,
            plain,
            width: self.width + other.width,
        }
    }

    /// For a file: without colour, and with its line end.
    pub fn to_plain_text(&self) -> String {
        format!("{}\n", self.plain.trim_end())
    }

    pub fn to_styled_text(&self) -> String {
        format!("{}\n", self.styled.trim_end_matches(' '))
    }

    pub fn padded_to(self, width: usize) -> Self {
        let padding = " ".repeat(width.saturating_sub(self.width));
        self.plain(&padding)
    }
}

pub fn plain_text(lines: &[Line]) -> String {
    lines.iter().map(Line::to_plain_text).collect()
}

pub fn notice(lang: Lang, text: &str) -> Line {
    Line::styled(NOTE, &tr!(lang, label_notice)).plain(text)
}

/// Rows with their cells aligned in columns, indented.
pub fn table(rows: &[Vec<Line>]) -> Vec<Line> {
    let width = |column: usize| {
        rows.iter()
            .flat_map(|row| row.get(column))
            .map(|cell| cell.width)
            .max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |row: &Vec<Line>| {
        row.iter()
            .zip(&widths)
            .fold(Line::new("  "), |line, (cell, &width)| {
                line.join(&cell.clone().padded_to(width + 3))
            })
    };
    rows.iter().map(line).collect()
}

/// The first `head` and the last `tail` of `lines`, with a mark between.
pub fn abridged<T>(
    lang: Lang,
    lines: &[T],
    head: usize,
    tail: usize,
    draw: impl Fn(&T) -> Line,
) -> Vec<Line> {
    if lines.len() <= head + tail + 1 {
        return lines.iter().map(draw).collect();
    }
    let gap = Line::styled(FAINT, &tr!(lang, text_more_lines));
    let (head, tail) = (&lines[..head], &lines[lines.len() - tail..]);
    head.iter()
        .map(&draw)
        .chain([gap])
        .chain(tail.iter().map(&draw))
        .collect()
}

/// Someone else's text, behind a bar so that it cannot pass for the judge's own.
pub fn quotation(lang: Lang, text: &str, head: usize, tail: usize) -> Vec<Line> {
    let lines: Vec<&str> = text.lines().collect();
    let draw = |line: &&str| {
        Line::new(&visible::clipped(
            &line.replace('\t', "    "),
            QUOTE_COLUMNS,
        ))
    };
    let lines = abridged(lang, &lines, head, tail, draw);
    lines
        .iter()
        .map(|line| Line::styled(FAINT, "  | ").join(line))
        .collect()
}
