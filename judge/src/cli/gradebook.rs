//! The gradebook options, which `grade` and `merge` share.

use std::path::PathBuf;

use clap::Args;

use crate::classroom::Choices;

#[derive(Args)]
#[command(next_help_heading = "Gradebook")]
pub struct GradebookOptions {
    /// Write a filled copy of this Canvas or Moodle export, or CSV or xlsx roster
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The column for the scores: its header, or its letters as in E:E
    #[arg(long, value_name = "HEADER", requires = "gradebook")]
    column: Option<String>,
    /// The column of students' ids, or of their names
    #[arg(long, value_name = "HEADER", requires = "gradebook")]
    id_column: Option<String>,
    /// The sheet of an xlsx workbook
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    sheet: Option<String>,
    /// Scale the scores to this maximum [default: the sheet's, or else the problem's]
    #[arg(long, value_name = "POINTS", value_parser = positive, requires = "gradebook")]
    out_of: Option<f64>,
}

impl GradebookOptions {
    pub fn request(&self) -> Option<(PathBuf, Choices)> {
        let choices = Choices {
            column: self.column.clone(),
            id_column: self.id_column.clone(),
            sheet: self.sheet.clone(),
            out_of: self.out_of,
        };
        self.gradebook.clone().map(|path| (path, choices))
    }
}

fn positive(text: &str) -> Result<f64, &'static str> {
    crate::sheet::number(text).filter(|number| *number > 0.0).ok_or("it must be a number above 0")
}
