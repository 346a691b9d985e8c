//! One form in which a program may be run, as it is stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::convention::Template;
use crate::convention::lenient::{Lenient, Reader};
use crate::examine::diagnosis::Change;
use crate::{Convention, Digest, Submission, Terms};

/// A trace of the search is no fault in a program that was never told to leave it out.
const OUTPUT_BYTES: u64 = 64 << 20;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Adaptation {
    pub changes: Vec<Change>,
    /// Those that are replaced or added in the working copy.
    pub(super) sources: BTreeMap<String, String>,
    pub(super) is_called: bool,
    pub(super) blank: String,
    pub(super) stdin: Template,
    pub(super) args: Vec<Template>,
    pub(super) files: BTreeMap<String, Template>,
    pub(super) output_file: Option<String>,
    pub(super) lenient: Option<Lenient>,
    /// The same with the board and the goal swapped, where nothing tells which it reads first.
    pub(super) other_order: Option<Box<Adaptation>>,
}

impl Adaptation {
    /// The terms on which the program works, given the part's own.
    pub fn terms(&self, own: &Terms) -> Terms {
        let mut limits = own.limits.clone();
        for each in limits.by_language.values_mut().chain([&mut limits.default]) {
            each.output_bytes = each.output_bytes.max(OUTPUT_BYTES);
        }
        Terms {
            rules: own.rules.clone(),
            convention: self.convention(&own.convention),
            limits,
        }
    }

    pub fn submission(&self, own: &Submission) -> Submission {
        let mut submission = own.clone();
        submission.sources.extend(self.sources.clone());
        submission.call = submission.call.filter(|_| self.is_called);
        submission
    }

    /// A path proves which way round the boards were taken, and a count does not.
    pub(super) fn reads_a_count(&self) -> bool {
        self.lenient
            .as_ref()
            .is_some_and(|it| matches!(it.reader, Reader::Count(_)))
    }

    /// The digest of what a build depends on.
    pub(super) fn program_digest(&self) -> Digest {
        Digest::of(&(&self.sources, self.is_called))
    }

    pub(super) fn convention(&self, own: &Convention) -> Convention {
        let mut convention = Convention {
            blank: self.blank.clone(),
            stdin: Some(self.stdin.clone()),
            args: self.args.clone(),
            files: self.files.clone(),
            call: own.call.clone().filter(|_| self.is_called),
            // So that the call may return anything.
            class: None,
            lenient: self.lenient.clone(),
            other_order: self
                .other_order
                .as_ref()
                .map(|other| other.convention(own).into()),
            ..own.clone()
        };
        convention.output.file = self.output_file.clone();
        convention
    }
}
