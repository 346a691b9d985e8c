//! The conventions that problem.toml has a name for. Only this file knows what a course calls its
//! class and methods.

use serde::{Deserialize, Serialize};

/// The value of the key `interface` in problem.toml.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NamedConvention {
    #[default]
    Stdio,
    Educoder,
}

/// A Python class that the judge calls, and the methods that it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CalledClass {
    pub name: &'static str,
    /// This method takes the board and the goal, and returns the answer.
    pub method: &'static str,
    /// This method takes the board and the goal. It is audited, if it is there.
    pub heuristic: &'static str,
    /// This method takes a board and two cells. It is audited too.
    pub swap: &'static str,
}

impl NamedConvention {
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
    /// The call as `[program]` would spell it, with the boards in the placeholder of this name.
    pub fn call(self, placeholder: &str) -> String {
        let Self { name, method, .. } = self;
        format!("{name}().{method}({{{placeholder}}}, {{goal_{placeholder}}})")
    }

    /// The classes of all the named conventions. A file that has one is someone's answer, whatever
    /// the problem.
    pub fn known() -> impl Iterator<Item = Self> {
        NamedConvention::Educoder.class().into_iter()
    }
}
