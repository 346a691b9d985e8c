//! A table, for a terminal, a spreadsheet or a handout. No cell holds a user's text.

use std::io::{
    Write, {self},
};

use clap::ValueEnum;

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Format {
    /// Columns that line up
    #[default]
    Text,
    /// For a spreadsheet
    Csv,
    /// For a handout
    Markdown,
    /// A search tree for Graphviz, with --trace
    Dot,
}

pub struct Table {
    /// Each in two lines, of which the first may be empty.
    pub headings: Vec<[String; 2]>,
    pub rows: Vec<Vec<String>>,
    pub notes: Vec<String>,
}

impl Table {
    pub fn write(&self, format: Format, out: &mut impl Write) -> io::Result<()> {
        let headings = Vec::from_iter(
            self.headings
                .iter()
                .map(|lines| lines.join(" ").trim().to_owned()),
        );
        let rows = || [&headings].into_iter().chain(&self.rows);
        match format {
            Format::Csv => {
                rows().try_for_each(|row| writeln!(out, "{}", row.join(",")))?;
                return self
                    .notes
                    .iter()
                    .try_for_each(|note| writeln!(io::stderr(), "{note}"));
            }
            Format::Markdown => {
                let mut lines: Vec<_> = rows()
                    .map(|row| row.join(" | ").replace('*', "\\*"))
                    .collect();
                lines.insert(1, vec!["---:"; headings.len()].join(" | "));
                lines
                    .iter()
                    .try_for_each(|line| writeln!(out, "| {line} |"))?;
                writeln!(out)?;
            }
            Format::Text | Format::Dot => self.write_columns(out)?,
        }
        self.notes
            .iter()
            .try_for_each(|note| writeln!(out, "{note}"))
    }

    fn write_columns(&self, out: &mut impl Write) -> io::Result<()> {
        let headings =
            [0, 1].map(|line| Vec::from_iter(self.headings.iter().map(|it| it[line].clone())));
        let rows = headings
            .iter()
            .filter(|row| !row.concat().is_empty())
            .chain(&self.rows);
        let width = |column: usize| rows.clone().map(|row| row[column].len()).max().unwrap_or(0);
        let widths = Vec::from_iter((0..self.headings.len()).map(width));
        for row in rows.clone() {
            let cells = row
                .iter()
                .zip(&widths)
                .map(|(cell, width)| format!("{cell:>width$}"));
            writeln!(out, "{}", Vec::from_iter(cells).join("  ").trim_end())?;
        }
        Ok(())
    }
}
