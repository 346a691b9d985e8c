//! The one owner of an output stream.

use std::io::{
    Write, {self},
};

use anstream::{AutoStream, ColorChoice};
use npuzzle_core::show::render::line::Line;
use npuzzle_core::{Complaint, Explain, Lang};

pub struct Screen {
    pub lang: Lang,
    out: Box<dyn Write + Send>,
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
        lines.into_iter().for_each(|line| self.print(line));
    }

    /// For JSON, which has been made safe in its own way.
    pub fn write(&mut self, text: &str) {
        if self.failure.is_none() {
            self.failure = self.out.write_all(text.as_bytes()).err();
        }
    }

    /// A reader that stops reading is no failure: the exit status still gives the verdict.
    pub fn finish(mut self) -> Result<(), Unwritten> {
        let failure = self.failure.or_else(|| self.out.flush().err());
        failure
            .filter(|error| error.kind() != io::ErrorKind::BrokenPipe)
            .map_or(Ok(()), |error| Err(Unwritten(error)))
    }
}

#[derive(Debug)]
pub struct Unwritten(io::Error);

impl Explain for Unwritten {
    fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        vec![Complaint::bare(tr!(lang, error_output, cause = self.0))]
    }
}
