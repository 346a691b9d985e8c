//! A program that fails here may be valid in another version of its language. That is the machine's
//! lack, so it gets no score. These checks are made only after a failure. One that has a newer
//! feature and a fault of its own gets no score either, since this machine cannot tell.

pub mod c_family;
pub mod java;
pub mod python;

use regex::Regex;

use super::Toolchain;
use crate::RunnerError;
use crate::error::Needs;

impl Toolchain {
    /// The number that its language's releases go by: 11 for Python 3.11.7, and 8 for Java 1.8.0.
    fn release(&self) -> u32 {
        let numbers = self.version.split(|letter: char| !letter.is_ascii_digit());
        let numbers: Vec<u32> = numbers.flat_map(str::parse).collect();
        match numbers[..] {
            [1 | 3, release, ..] | [release, ..] => release,
            [] => u32::MAX,
        }
    }

    fn lacks(&self, file: &str, feature: &str, needs: Needs) -> RunnerError {
        RunnerError::OtherVersion {
            file: npuzzle_core::submission::notebook::sent_name(file).to_owned(),
            feature: feature.to_owned(),
            needs,
            found: self.version.clone(),
        }
    }
}

/// `pattern` is one of this module's own. It is compiled on the spot, since failures are few.
fn has(text: &str, pattern: &str) -> bool {
    Regex::new(pattern)
        .expect("the tables hold valid patterns")
        .is_match(text)
}
