//! The places where a run may have left its answer.

use serde::{Deserialize, Serialize};

use crate::base::text;
use crate::{Answer, Output};

/// Of a longer output, only the two ends are read.
pub const MAX_BYTES: usize = 8 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AnswerSource {
    File,
    Returned,
    Printed,
}

impl AnswerSource {
    pub const ALL: [Self; 3] = [Self::File, Self::Returned, Self::Printed];

    pub fn text(self, output: &Output) -> Option<&str> {
        match self {
            Self::File => match &output.file {
                Some(Ok(text)) => Some(text::without_byte_order_mark(text)),
                _ => None,
            },
            Self::Returned => match &output.returned {
                Some(Answer::Text(text)) => Some(text),
                _ => None,
            },
            Self::Printed => Some(&output.stdout),
        }
    }
}

/// All that a run has said, wherever it went.
pub fn all_said(output: &Output) -> String {
    let mut texts: Vec<String> = AnswerSource::ALL
        .into_iter()
        .filter_map(|source| source.text(output))
        .map(|said| text::shorten(said, MAX_BYTES))
        .collect();
    // A call may return what it has printed.
    texts.dedup();
    texts.join("\n")
}
