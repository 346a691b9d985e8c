//! A problem folder, read and checked. A [`Problem`] has only sound cases.

mod case;
mod case_file;
mod error;
mod folder;
mod layout;
mod limits;
mod load;
mod manifest;
mod oracle;
mod searched;
pub mod similar_boards;

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use npuzzle_solver::Board;

pub use case::{Case, groups, total_points};
pub use error::{Flaw, ManifestFlaw, ProblemError, RequestError};
pub use folder::{Folder, InMemory, MANIFEST};
pub use limits::{DEFAULT as DEFAULT_LIMITS, ProblemLimits};
pub use searched::PathCache;

use crate::space::Space;
use crate::{Convention, Digest, Rules};
use oracle::Oracle;

pub struct Problem {
    pub name: String,
    pub title: String,
    pub rules: Rules,
    pub convention: Convention,
    pub demands_astar: bool,
    /// What its cases were made from, unless that is a bundled problem's seed, which everyone has.
    pub private_seed: Option<String>,
    pub limits: ProblemLimits,
    /// Samples first, then from shallow to deep.
    pub cases: Vec<Case>,
    folder: Arc<dyn Folder>,
    cache: &'static dyn PathCache,
    oracle: Oracle,
}

impl Problem {
    /// The same rules for another goal of the same shape, with no cases.
    pub fn with_goal(&self, goal: Board) -> Self {
        Self {
            name: self.name.clone(),
            title: self.title.clone(),
            private_seed: None,
            rules: Rules { goal, ..self.rules.clone() },
            limits: self.limits.clone(),
            cases: Vec::new(),
            folder: self.folder.clone(),
            oracle: Oracle::new(goal, self.cache),
            ..*self
        }
    }

    /// `None` for a bundled problem.
    pub fn path(&self) -> Option<&Path> {
        self.folder.path()
    }

    /// The groups, in the order of their first cases.
    pub fn groups(&self) -> Vec<&str> {
        case::groups(&self.cases)
    }

    /// How many cases `group` has, and what they are worth together.
    pub fn size_and_points(&self, group: &str) -> (usize, f64) {
        let cases = self.cases.iter().filter(|case| case.group() == group);
        (cases.clone().count(), total_points(cases.map(|case| case.points)))
    }

    /// The cases that any of `wanted` names, or all if it is empty.
    pub fn select(&self, wanted: &[String]) -> Result<Vec<Case>, RequestError> {
        let names_none = |name: &&String| !self.cases.iter().any(|case| case.answers_to(name));
        if let Some(name) = wanted.iter().find(names_none) {
            let groups = self.groups().into_iter().map(String::from).collect();
            return Err(RequestError::NoSuchCase { name: name.clone(), groups });
        }
        let chosen =
            |case: &&Case| wanted.is_empty() || wanted.iter().any(|name| case.answers_to(name));
        Ok(self.cases.iter().filter(chosen).cloned().collect())
    }

    /// A case, worth no points, for a board typed on the command line.
    pub fn case_for(&self, board: &str) -> Result<Case, RequestError> {
        Board::parse(board, self.rules.goal.shape())
            .map_err(Flaw::BadBoard)
            .and_then(|board| self.case_of(board))
            .map_err(|flaw| RequestError::BadBoard { board: board.to_owned(), flaw })
    }

    pub fn case_of(&self, board: Board) -> Result<Case, Flaw> {
        self.oracle.puzzle(board, &self.rules).map(|puzzle| Case::on_its_own(vec![puzzle]))
    }

    /// Each of `boards` must have an answer in this problem.
    pub fn case_of_all(&self, boards: &[Board]) -> Case {
        let puzzle =
            |&board: &Board| self.oracle.puzzle(board, &self.rules).expect("it has an answer");
        Case::on_its_own(boards.iter().map(puzzle).collect())
    }

    /// Whether only a secret case has this board.
    pub fn is_secret(&self, board: Board) -> bool {
        let has_it = |case: &&Case| case.puzzles.iter().any(|puzzle| puzzle.board == board);
        // Samples come first.
        board != self.rules.goal && self.cases.iter().find(has_it).is_some_and(Case::is_secret)
    }

    /// Of how a program is called, and of what counts as right.
    pub fn rules_digest(&self) -> Digest {
        let Rules { goal, answer, unsolvable, many } = &self.rules;
        let goal = (goal.shape().to_string(), self.convention.board(*goal));
        Digest::of(&(goal, answer, unsolvable, many, self.convention.interface()))
    }

    pub fn has_table(&self) -> bool {
        self.oracle.has_table()
    }

    /// Made when it is first asked for. `None` if the puzzle has too many boards.
    pub fn space(&self) -> Option<&Space> {
        self.oracle.space()
    }

    /// The whole space if there is one, or else a sample that has these boards and their depths.
    pub fn space_or_sample(&self, boards: impl FnOnce() -> Vec<(Board, usize)>) -> Cow<'_, Space> {
        let sample = || Cow::Owned(Space::sample(self.rules.goal, boards()));
        self.space().map_or_else(sample, Cow::Borrowed)
    }

    /// The files and folders in its own.
    pub fn top_level(&self) -> Vec<String> {
        self.folder.top_level()
    }

    /// The statement in the language with this code, or else the default one.
    pub fn statement(&self, language_code: &str) -> Result<Option<String>, ProblemError> {
        let names = [format!("statement.{language_code}.md"), "statement.md".to_owned()];
        let name = names.iter().find(|name| self.folder.has(name));
        name.map(|name| self.folder.read(name)).transpose()
    }

    pub fn manifest_text(&self) -> Result<String, ProblemError> {
        manifest::Manifest::text(&*self.folder)
    }

    /// The file of this name, or every file under the folder of this name, as it is.
    pub fn files(&self, name: &str) -> Result<Vec<(String, Vec<u8>)>, ProblemError> {
        let read = |name: String| Ok((name.clone(), self.folder.read_bytes(&name)?));
        self.folder.files_under(name)?.into_iter().map(read).collect()
    }

    /// The names and the texts of the files under `starter/`.
    pub fn starters(&self) -> Result<Vec<(String, String)>, ProblemError> {
        let read = |name: String| Ok((name.clone(), self.folder.read(&name)?));
        self.folder.files_under("starter")?.into_iter().map(read).collect()
    }
}
