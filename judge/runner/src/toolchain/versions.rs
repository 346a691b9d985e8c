//! A program that fails here may be valid in another version of its language. That is the machine's
//! lack, so it gets no score. These checks are made only after a failure. One that has a newer
//! feature and a fault of its own gets no score either, since this machine cannot tell.
//!
//! Each language has its own `versions.rs`, and this is what they share. Their tables are regular
//! expressions, which are matched against a complaint, or against code whose comments and strings
//! the lexer has blanked.

use regex::Regex;

use super::Toolchain;
use crate::RunnerError;
use crate::error::Needs;

impl Toolchain {
    /// The number that its language's releases go by: 11 for Python 3.11.7, and 8 for Java 1.8.0.
    pub(super) fn release(&self) -> u32 {
        let numbers = self.version.split(|letter: char| !letter.is_ascii_digit());
        let numbers: Vec<u32> = numbers.filter_map(|number| number.parse().ok()).collect();
        match numbers[..] {
            [1 | 3, release, ..] | [release, ..] => release,
            [] => u32::MAX,
        }
    }

    /// The error that says that `file` has a feature which this version lacks.
    pub(super) fn lacks(&self, file: &str, feature: &str, needs: Needs) -> RunnerError {
        RunnerError::OtherVersion {
            file: npuzzle_core::submission::notebook::sent_name(file).to_owned(),
            feature: feature.to_owned(),
            needs,
            found: self.version.clone(),
        }
    }
}

/// Whether `text` matches a pattern from one of the tables. It is compiled on the spot, since
/// failures are few.
pub fn has(text: &str, pattern: &str) -> bool {
    Regex::new(pattern)
        .expect("the tables hold valid patterns")
        .is_match(text)
}
