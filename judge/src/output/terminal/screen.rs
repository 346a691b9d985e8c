//! The one owner of an output stream.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use npuzzle_core::show::render::line::{Line, notice};
use npuzzle_core::{Complaint, Explain, Lang};

pub struct Screen {
    pub lang: Lang,
    out: Box<dyn Write + Send>,
    /// Nothing more is written after the first error, which `finish` reports.
    failure: Option<io::Error>,
}

impl Screen {
    pub fn stdout(lang: Lang, colour: ColorChoice) -> Self {
        Self {
            lang,
            out: Box::new(AutoStream::new(io::stdout(), colour)),
            failure: None,
        }
    }

    pub fn stderr(lang: Lang, colour: ColorChoice) -> Self {
        Self {
            lang,
            out: Box::new(AutoStream::new(io::stderr(), colour)),
            failure: None,
        }
    }

    pub fn print(&mut self, line: Line) {
        self.write(&line.to_styled_text());
    }

    pub fn print_all(&mut self, lines: impl IntoIterator<Item = Line>) {
        for line in lines {
            self.print(line);
        }
    }

    /// Prints a line of plain text.
    pub fn say(&mut self, text: &str) {
        self.print(Line::new(text));
    }

    /// Prints a line that is marked as a notice.
    pub fn notice(&mut self, text: &str) {
        self.print(notice(self.lang, text));
    }

    /// Writes text as it is. This is for formats such as JSON, which are made safe in their own
    /// way.
    pub fn write(&mut self, text: &str) {
        if self.failure.is_none() {
            self.failure = self.out.write_all(text.as_bytes()).err();
        }
    }

    pub fn flush(&mut self) {
        if self.failure.is_none() {
            self.failure = self.out.flush().err();
        }
    }

    /// A reader that stops reading is no failure: the exit status still gives the verdict.
    pub fn finish(mut self) -> Result<(), Unwritten> {
        self.flush();
        match self.failure {
            Some(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Unwritten(error)),
            _ => Ok(()),
        }
    }
}

/// The output could not be written.
#[derive(Debug)]
pub struct Unwritten(io::Error);

impl Explain for Unwritten {
    fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        vec![Complaint::bare(tr!(lang, error_output, cause = self.0))]
    }
}
