//! The gradebook options, which `grade` and `merge` share.

use std::path::PathBuf;

use clap::Args;
use npuzzle_classroom::Choices;

use super::help::LANG;

#[derive(Args)]
#[command(next_help_heading = tr!(*LANG, help_gradebook_heading))]
pub struct GradebookOptions {
    #[arg(long, value_name = "FILE", help = tr!(*LANG, help_gradebook_gradebook))]
    gradebook: Option<PathBuf>,
    #[arg(long, value_name = "HEADER", requires = "gradebook")]
    #[arg(help = tr!(*LANG, help_gradebook_column))]
    column: Option<String>,
    #[arg(long, value_name = "HEADER", requires = "gradebook")]
    #[arg(help = tr!(*LANG, help_gradebook_id_column))]
    id_column: Option<String>,
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    #[arg(help = tr!(*LANG, help_gradebook_sheet))]
    sheet: Option<String>,
    #[arg(long, value_name = "POINTS", value_parser = positive, requires = "gradebook")]
    #[arg(help = tr!(*LANG, help_gradebook_out_of))]
    out_of: Option<f64>,
}

impl GradebookOptions {
    pub fn request(&self) -> Option<(PathBuf, Choices)> {
        let path = self.gradebook.clone()?;
        let choices = Choices {
            column: self.column.clone(),
            id_column: self.id_column.clone(),
            sheet: self.sheet.clone(),
            out_of: self.out_of,
        };
        Some((path, choices))
    }
}

fn positive(text: &str) -> Result<f64, String> {
    match npuzzle_classroom::sheet::number(text) {
        Some(number) if number > 0.0 => Ok(number),
        _ => Err(tr!(*LANG, help_not_positive)),
    }
}
