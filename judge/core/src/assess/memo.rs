//! What the steps of grading have found before, so that a class is never run twice.
//!
//! Skips and scores are not kept. They are worked out afresh from the runs, so a change of points
//! or of the order of the cases reruns nothing.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::adapt::Adaptation;
use crate::problem::Method;
use crate::run::report::EarlierRuns;
use crate::{Case, Digest};

/// Holds the findings about one program on one part. Whoever makes it sees to it that the program,
/// the terms, the toolchain and the judge are the same as they were.
pub trait Memo: Sync {
    /// The JSON that was last kept under `key`.
    fn recall(&self, key: &str) -> Option<&str>;

    /// A memo that cannot write reports that to its owner, and the assessment goes on.
    fn keep(&self, key: &str, value: &Value);
}

/// One thing that a memo holds. What a program did in one convention says nothing of another, so
/// an entry names the adaptation in which it was found.
#[derive(Clone, Copy)]
pub(super) enum Entry<'e> {
    Build,
    Findings,
    Discovery,
    Case(&'e Case, Option<&'e Adaptation>),
    StandIns(Option<&'e Adaptation>),
    Watched(Option<Method>, Option<&'e Adaptation>),
    Timing(Option<&'e Adaptation>),
    Hunt(Option<&'e Adaptation>),
}

impl Entry<'_> {
    fn key(self) -> String {
        match self {
            Self::Build => "build".into(),
            Self::Findings => "findings".into(),
            Self::Discovery => "adapted".into(),
            Self::Case(case, adaptation) => {
                // The key is of the boards, so that a case may be renamed or moved to another
                // group.
                key_in(&case.digest().0, adaptation)
            }
            Self::StandIns(adaptation) => key_in("stand-ins", adaptation),
            Self::Watched(method, adaptation) => {
                key_in(&Digest::of(&("watched", method)).0, adaptation)
            }
            Self::Timing(adaptation) => key_in("timing", adaptation),
            Self::Hunt(adaptation) => key_in("hunt", adaptation),
        }
    }

    /// An entry that is damaged counts as absent.
    pub fn recall<T: DeserializeOwned>(self, memo: Option<&dyn Memo>) -> Option<T> {
        let json = memo?.recall(&self.key())?;
        serde_json::from_str(json).ok()
    }

    pub fn keep(self, memo: Option<&dyn Memo>, value: &impl Serialize) {
        if let Some(memo) = memo {
            let json = serde_json::to_value(value).expect("findings are plain data");
            memo.keep(&self.key(), &json);
        }
    }
}

fn key_in(name: &str, adaptation: Option<&Adaptation>) -> String {
    match adaptation {
        Some(adaptation) => Digest::of(&(name, adaptation)).0,
        None => name.into(),
    }
}

/// The runs of `cases` that the memo holds.
pub(super) fn known_runs(
    memo: Option<&dyn Memo>,
    cases: &[Case],
    adaptation: Option<&Adaptation>,
) -> EarlierRuns {
    let mut known = EarlierRuns::new();
    for (index, case) in cases.iter().enumerate() {
        if let Some(run) = Entry::Case(case, adaptation).recall(memo) {
            known.insert(index, run);
        }
    }
    known
}
