//! The options for finding copies, which `grade` and `merge` share.

use std::path::PathBuf;

use clap::Args;
use npuzzle_classroom::{ClassroomError, Comparison, Store};
use npuzzle_core::Problem;

use super::help::LANG;

#[derive(Args)]
#[command(next_help_heading = tr!(*LANG, help_similarity_heading))]
pub struct SimilarityOptions {
    #[arg(long, value_name = "PATH", help = tr!(*LANG, help_compare))]
    pub compare: Vec<PathBuf>,
    #[arg(long, conflicts_with = "compare", help = tr!(*LANG, help_no_similarity))]
    no_similarity: bool,
}

impl SimilarityOptions {
    /// Gives `None` if there is to be no comparison.
    pub fn prepare<'s>(
        &self,
        problem: &Problem,
        store: &'s Store,
    ) -> Result<Option<Comparison<'s>>, ClassroomError> {
        if self.no_similarity {
            return Ok(None);
        }
        Comparison::prepare(problem, &self.compare, store).map(Some)
    }
}
