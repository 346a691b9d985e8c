//! Writes a table for a terminal, a spreadsheet or a handout. No cell holds a user's text, so none
//! needs quoting.

use std::io::{self, Write};

use clap::ValueEnum;

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum TableFormat {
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
    pub headings: Vec<Heading>,
    pub rows: Vec<Vec<String>>,
    /// These sentences follow the table.
    pub notes: Vec<String>,
}

/// The heading of one column. As text it takes two lines, and in other formats one.
pub struct Heading {
    /// The first line, which may be empty.
    pub above: String,
    pub name: &'static str,
}

impl Heading {
    pub fn plain(name: &'static str) -> Self {
        Self {
            above: String::new(),
            name,
        }
    }

    fn on_one_line(&self) -> String {
        if self.above.is_empty() {
            return self.name.to_owned();
        }
        format!("{} {}", self.above, self.name)
    }
}

impl Table {
    pub fn write(&self, format: TableFormat, out: &mut impl Write) -> io::Result<()> {
        match format {
            TableFormat::Csv => {
                self.write_csv(out)?;
                // A spreadsheet would take the notes for rows.
                self.write_notes(&mut io::stderr())
            }
            TableFormat::Markdown => {
                self.write_markdown(out)?;
                self.write_notes(out)
            }
            TableFormat::Text | TableFormat::Dot => {
                self.write_columns(out)?;
                self.write_notes(out)
            }
        }
    }

    fn write_csv(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", self.headings_on_one_line().join(","))?;
        for row in &self.rows {
            writeln!(out, "{}", row.join(","))?;
        }
        Ok(())
    }

    fn write_markdown(&self, out: &mut impl Write) -> io::Result<()> {
        write_markdown_row(&self.headings_on_one_line(), out)?;
        let aligned_right = vec!["---:".to_owned(); self.headings.len()];
        write_markdown_row(&aligned_right, out)?;
        for row in &self.rows {
            write_markdown_row(row, out)?;
        }
        writeln!(out)
    }

    fn write_columns(&self, out: &mut impl Write) -> io::Result<()> {
        let above: Vec<String> = self
            .headings
            .iter()
            .map(|heading| heading.above.clone())
            .collect();
        let names: Vec<String> = self
            .headings
            .iter()
            .map(|heading| heading.name.to_owned())
            .collect();
        let mut lines = Vec::new();
        if above.iter().any(|text| !text.is_empty()) {
            lines.push(&above);
        }
        lines.push(&names);
        lines.extend(&self.rows);

        let mut widths = vec![0; self.headings.len()];
        for line in &lines {
            for (width, cell) in widths.iter_mut().zip(*line) {
                *width = cell.len().max(*width);
            }
        }
        for line in lines {
            let cells = line.iter().zip(&widths);
            let padded: Vec<String> = cells
                .map(|(cell, width)| format!("{cell:>width$}"))
                .collect();
            writeln!(out, "{}", padded.join("  ").trim_end())?;
        }
        Ok(())
    }

    fn write_notes(&self, out: &mut impl Write) -> io::Result<()> {
        for note in &self.notes {
            writeln!(out, "{note}")?;
        }
        Ok(())
    }

    fn headings_on_one_line(&self) -> Vec<String> {
        self.headings.iter().map(Heading::on_one_line).collect()
    }
}

fn write_markdown_row(cells: &[String], out: &mut impl Write) -> io::Result<()> {
    // The star of `b*` would otherwise begin an emphasis.
    let line = cells.join(" | ").replace('*', "\\*");
    writeln!(out, "| {line} |")
}
