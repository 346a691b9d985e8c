//! One convention in which a program may be run, with any rewriting that it needs, as it is stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::convention::Template;
use crate::convention::lenient::{Lenient, Reader};
use crate::examine::diagnosis::Change;
use crate::{Convention, Delivery, Digest, Rules, Submission, Terms};

/// A trace of the search is no fault in a program that was never told to leave it out.
const OUTPUT_BYTES: u64 = 64 << 20;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Adaptation {
    /// The ways in which it differs from the problem's convention.
    pub changes: Vec<Change>,
    /// The sources that are replaced or added in the working copy, by name.
    pub(super) sources: BTreeMap<String, String>,
    /// Whether the problem's call is made. If not, the program is run as a script.
    pub(super) is_called: bool,
    /// Whether a search that was found within the program is called, as `args` say.
    #[serde(default)]
    pub(super) calls_the_search: bool,
    pub(super) blank: String,
    pub(super) stdin: Template,
    #[serde(default)]
    pub(super) delivery: Delivery,
    pub(super) args: Vec<Template>,
    pub(super) files: BTreeMap<String, Template>,
    pub(super) output_file: Option<String>,
    /// How the answer is found in the output. It is `None` until the trials have settled that.
    pub(super) lenient: Option<Lenient>,
    /// The same with the board and the goal swapped, where nothing tells which it reads first.
    pub(super) other_order: Option<Box<Adaptation>>,
}

impl Adaptation {
    /// The terms on which the program works, given the part's own.
    pub fn terms(&self, own: &Terms) -> Terms {
        let mut limits = own.limits.clone();
        limits.default.output_bytes = limits.default.output_bytes.max(OUTPUT_BYTES);
        for of_a_language in limits.by_language.values_mut() {
            of_a_language.output_bytes = of_a_language.output_bytes.max(OUTPUT_BYTES);
        }
        Terms {
            rules: own.rules.clone(),
            convention: self.convention(&own.convention),
            limits,
        }
    }

    /// The working copy of the student's own submission.
    pub fn submission(&self, own: &Submission) -> Submission {
        let mut submission = own.clone();
        submission.sources.extend(self.sources.clone());
        if !self.is_called {
            submission.call = None;
        }
        submission.has_its_search_called = self.calls_the_search;
        submission
    }

    /// A path proves which way round the boards were taken, and a count does not.
    pub(super) fn reads_a_count(&self, rules: &Rules) -> bool {
        match self.lenient.as_ref().map(|lenient| &lenient.reader) {
            Some(Reader::Count(_)) => true,
            Some(Reader::Boards(_) | Reader::Moves(_)) => false,
            Some(Reader::Exact) | None => !rules.answer.is_a_path(),
        }
    }

    /// The digest of what a build depends on.
    pub(super) fn program_digest(&self) -> Digest {
        Digest::of(&(&self.sources, self.is_called, self.calls_the_search))
    }

    pub(super) fn convention(&self, own: &Convention) -> Convention {
        let mut convention = Convention {
            blank: self.blank.clone(),
            stdin: Some(self.stdin.clone()),
            delivery: self.delivery,
            args: self.args.clone(),
            files: self.files.clone(),
            // Without a class, the call may return anything.
            class: None,
            lenient: self.lenient.clone(),
            other_order: None,
            ..own.clone()
        };
        convention.output.file = self.output_file.clone();
        if !self.is_called {
            convention.call = None;
        }
        if let Some(other) = &self.other_order {
            convention.other_order = Some(other.convention(own).into());
        }
        convention
    }
}
