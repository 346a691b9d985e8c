//! The one owner of an output stream. Text reaches it only through [`Line`], which makes it safe.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use crate::report::{Lang, visible};

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTE: Style = AnsiColor::Yellow.on_default().bold();

const QUOTE_COLUMNS: usize = 140;

pub struct Screen {
    pub lang: Lang,
    out: Box<dyn Write + Send>,
    failure: Option<io::Error>,
}

impl Screen {
    pub fn stdout(lang: Lang, colour: ColorChoice) -> Self {
        Self { lang, out: Box::new(AutoStream::new(io::stdout(), colour)), failure: None }
    }

    pub fn stderr(lang: Lang, colour: ColorChoice) -> Self {
        Self { lang, out: Box::new(AutoStream::new(io::stderr(), colour)), failure: None }
    }

    pub fn print(&mut self, line: Line) {
        self.write(&format!("{}\n", line.rendered.trim_end_matches(' ')));
    }

    pub fn print_all(&mut self, lines: impl IntoIterator<Item = Line>) {
        lines.into_iter().for_each(|line| self.print(line));
    }

    /// For JSON, which has been made safe in its own way.
    pub fn write(&mut self, text: &str) {
        if self.failure.is_none() {
            self.failure = self.out.write_all(text.as_bytes()).err();
        }
    }

    /// A reader that stops reading is no failure: the exit status still gives the verdict.
    pub fn finish(mut self) -> io::Result<()> {
        let failure = self.failure.or_else(|| self.out.flush().err());
        failure.filter(|error| error.kind() != io::ErrorKind::BrokenPipe).map_or(Ok(()), Err)
    }
}

#[derive(Clone, Default)]
pub struct Line {
    rendered: String,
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
        self.join(&Self { width: text.width(), rendered: format!("{style}{text}{style:#}") })
    }

    pub fn join(self, other: &Line) -> Self {
        Self { rendered: self.rendered + &other.rendered, width: self.width + other.width }
    }

    /// For a file: without colour, and with its line end.
    pub fn to_plain_text(&self) -> String {
        format!("{}\n", anstream::adapter::strip_str(&self.rendered).to_string().trim_end())
    }

    pub fn padded_to(self, width: usize) -> Self {
        let padding = " ".repeat(width.saturating_sub(self.width));
        self.plain(&padding)
    }
}

/// Rows with their cells aligned in columns, indented.
pub fn table(rows: &[Vec<Line>]) -> Vec<Line> {
    let width =
        |column: usize| rows.iter().flat_map(|row| row.get(column)).map(|cell| cell.width).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |row: &Vec<Line>| {
        row.iter().zip(&widths).fold(Line::new("  "), |line, (cell, &width)| {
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
    head.iter().map(&draw).chain([gap]).chain(tail.iter().map(&draw)).collect()
}

/// Someone else's text, behind a bar so that it cannot pass for the judge's own.
pub fn quotation(lang: Lang, text: &str, head: usize, tail: usize) -> Vec<Line> {
    let lines: Vec<&str> = text.lines().collect();
    let draw =
        |line: &&str| Line::new(&visible::clipped(&line.replace('\t', "    "), QUOTE_COLUMNS));
    let lines = abridged(lang, &lines, head, tail, draw);
    lines.iter().map(|line| Line::styled(FAINT, "  | ").join(line)).collect()
}
