//! The conventions that problem.toml has a name for. Only this file knows what a course calls things.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Interface {
    #[default]
    Stdio,
    Educoder,
}

/// A Python class that the judge calls, and the methods that it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CalledClass {
    pub name: &'static str,
    /// Takes the board and the goal, and returns the answer.
    pub method: &'static str,
    /// Takes the board and the goal. It is audited, if it is there.
    pub heuristic: &'static str,
    /// Takes a board and two cells. It is audited too.
    pub swap: &'static str,
}

impl Interface {
    pub fn class(self) -> Option<CalledClass> {
        match self {
            Self::Stdio => None,
            Self::Educoder => Some(CalledClass {
                name: "Solution",
                method: "salvePuzzle",
                heuristic: "calcDistH",
                swap: "moveMap",
            }),
        }
    }

    pub(super) fn of(class: Option<CalledClass>) -> Self {
        if class.is_some() {
            Self::Educoder
        } else {
            Self::Stdio
        }
    }
}

impl CalledClass {
    /// As `[program]` would have it, for boards in the placeholder `form`.
    pub fn call(self, form: &str) -> String {
        format!(
            "{}().{}({{{form}}}, {{goal_{form}}})",
            self.name, self.method
        )
    }

    /// Of every interface. A file with one of these is someone's answer, whatever the problem.
    pub fn known() -> impl Iterator<Item = Self> {
        Interface::Educoder.class().into_iter()
    }
}
