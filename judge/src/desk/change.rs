//! What the page may ask a job to do. `pages/desk/judge.js` has the same types.

use std::collections::BTreeMap;

use npuzzle_classroom::Choices;
use serde::Deserialize;

use super::problem_choice::ProblemChoice;
use super::rules_file::RuleChange;
use super::uploads::Role;

#[derive(Default, Deserialize)]
pub struct Order {
    pub change: Change,
    /// It is given where the results folder does not say, or no longer says, which problem it is.
    pub problem: Option<ProblemChoice>,
    /// These answer the gradebook's questions, and come before any earlier answers.
    #[serde(default)]
    pub choices: Choices,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Change {
    /// Brings the files up to date with the record and the rules.
    #[default]
    Refresh,
    /// Adds the files of one upload. Each file or folder at its top has a role, by its name.
    Give {
        upload: u32,
        roles: BTreeMap<String, Role>,
    },
    /// Takes back what was given under this path.
    Withdraw(String),
    Rules(RuleChange),
}
