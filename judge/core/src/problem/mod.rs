//! A problem folder, read and checked. A [`Problem`] has only sound cases.

mod case;
mod case_file;
mod convention_tables;
mod error;
mod folder;
mod layout;
mod limits;
mod load;
mod manifest;
mod marking;
mod oracle;
mod parts;
mod searched;
pub mod similar_boards;
mod text_value;

use std::borrow::Cow;
use std::collections::HashSet;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use npuzzle_solver::Board;

pub use case::{Case, groups, total_points};
pub use error::{Flaw, ManifestFlaw, ProblemError, RequestError};
pub use folder::{Folder, InMemory, MANIFEST};
pub use limits::{DEFAULT as DEFAULT_LIMITS, ProblemLimits};
pub use marking::{Item, Marking};
pub use searched::PathCache;

use crate::puzzle::space::Space;
use crate::{Convention, Digest, Rules};
use oracle::Oracle;

#[derive(Clone)]
pub struct Problem {
    pub name: String,
    pub title: String,
    pub rules: Rules,
    pub convention: Convention,
    pub demands_astar: bool,
    /// What its cases were made from, unless that is a bundled problem's seed, which everyone has.
    pub private_seed: Option<String>,
    pub limits: ProblemLimits,
    pub marking: Marking,
    /// Samples first, then from shallow to deep.
    pub cases: Vec<Case>,
    /// Its name, if this is a part.
    pub part: Option<String>,
    pub max_depth: Option<usize>,
    parts: Vec<Problem>,
    /// Of each part that has another goal, as they lie in its folder.
    own_cases: Vec<Problem>,
    /// Of the whole problem.
    secret_boards: Arc<HashSet<Board>>,
    folder: Arc<dyn Folder>,
    cache: &'static dyn PathCache,
    oracle: Arc<OnceLock<Oracle>>,
}

impl Problem {
    /// The same rules for another goal of the same shape, with no cases.
    pub fn with_goal(&self, goal: Board) -> Self {
        let mut other = Self {
            cases: Vec::new(),
            oracle: Arc::default(),
            private_seed: None,
            ..self.clone()
        };
        other
            .parts
            .retain(|part| part.rules.goal == self.rules.goal);
        other
            .parts
            .iter_mut()
            .for_each(|part| part.rules.goal = goal);
        other.rules.goal = goal;
        other
    }

    /// Made when the problem is loaded.
    fn oracle(&self) -> &Oracle {
        self.oracle
            .get_or_init(|| Oracle::new(self.rules.goal, self.cache))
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
        (
            cases.clone().count(),
            total_points(cases.map(|case| case.points)),
        )
    }

    /// For each part, the cases that any of `wanted` names, or all if it is empty.
    pub fn select(&self, wanted: &[String]) -> Result<Vec<Vec<Case>>, RequestError> {
        let named = |part: &Problem, names: &[String]| -> Vec<Case> {
            let is_named = |case: &&Case| {
                names.is_empty()
                    || names
                        .iter()
                        .any(|name| case.answers_to(name, part.part.as_deref()))
            };
            part.cases.iter().filter(is_named).cloned().collect()
        };
        let names_none = |name: &&String| {
            self.parts()
                .iter()
                .all(|part| named(part, std::slice::from_ref(name)).is_empty())
        };
        if let Some(name) = wanted.iter().find(names_none) {
            let parts = self.parts.iter().filter_map(|part| part.part.clone());
            let groups = parts
                .chain(self.groups().into_iter().map(String::from))
                .collect();
            return Err(RequestError::NoSuchCase {
                name: name.clone(),
                groups,
            });
        }
        Ok(self
            .parts()
            .iter()
            .map(|part| named(part, wanted))
            .collect())
    }

    /// The same for a board typed on the command line, in each of those parts that can take it.
    pub fn select_for(
        &self,
        board: &str,
        wanted: &[String],
    ) -> Result<Vec<Vec<Case>>, RequestError> {
        let (mut selected, mut refusal) = (self.select(wanted)?, None);
        for (part, cases) in self
            .parts()
            .iter()
            .zip(&mut selected)
            .filter(|(_, cases)| !cases.is_empty())
        {
            let found = part
                .case_for(board)
                .map_err(|error| _ = refusal.get_or_insert(error));
            let lead = part
                .part
                .as_ref()
                .map(|part| format!("{part}/"))
                .unwrap_or_default();
            *cases = Vec::from_iter(found.map(|case| Case {
                name: lead + &case.name,
                ..case
            }));
        }
        refusal
            .filter(|_| selected.iter().all(Vec::is_empty))
            .map_or(Ok(selected), Err)
    }

    /// A case, worth no points, for a board typed on the command line.
    pub fn case_for(&self, board: &str) -> Result<Case, RequestError> {
        Board::parse(board, self.rules.goal.shape())
            .map_err(Flaw::BadBoard)
            .and_then(|board| self.case_of(board))
            .map_err(|flaw| RequestError::BadBoard {
                board: board.to_owned(),
                flaw,
            })
    }

    pub fn case_of(&self, board: Board) -> Result<Case, Flaw> {
        if !self.rules.answer.takes_a_search() && !board.can_reach(self.rules.goal) {
            return Err(Flaw::Unsolvable {
                board,
                goal: self.rules.goal,
            });
        }
        self.oracle()
            .puzzle(board, &self.rules)
            .map(|puzzle| Case::on_its_own(vec![puzzle]))
    }

    /// Each of `boards` must have an answer in this problem.
    pub fn case_of_all(&self, boards: &[Board]) -> Case {
        let puzzle = |&board: &Board| {
            self.oracle()
                .puzzle(board, &self.rules)
                .expect("it has an answer")
        };
        Case::on_its_own(boards.iter().map(puzzle).collect())
    }

    /// Whether only a secret case has this board.
    pub fn is_secret(&self, board: Board) -> bool {
        board != self.rules.goal && self.secret_boards.contains(&board)
    }

    /// Whether a case that is not the problem's own, such as a hunt's, has a board that is secret.
    pub fn has_a_secret_in(&self, case: &Case) -> bool {
        case.boards().any(|board| self.is_secret(board))
    }

    /// Of how a program is called, and of what counts as right.
    pub fn rules_digest(&self) -> Digest {
        let Rules {
            goal,
            answer,
            unsolvable,
            many,
        } = &self.rules;
        let goal = (goal.shape().to_string(), self.convention.board(*goal));
        Digest::of(&(goal, answer, unsolvable, many, self.convention.digest()))
    }

    pub fn has_table(&self) -> bool {
        self.oracle().has_table()
    }

    /// Made when it is first asked for. `None` if the puzzle has too many boards.
    pub fn space(&self) -> Option<&Space> {
        self.oracle().space()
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
        let names = [
            format!("statement.{language_code}.md"),
            "statement.md".to_owned(),
        ];
        let name = names.iter().find(|name| self.folder.has(name));
        name.map(|name| self.folder.read(name)).transpose()
    }

    pub fn manifest_text(&self) -> Result<String, ProblemError> {
        manifest::Manifest::text(&*self.folder)
    }

    /// The file of this name, or every file under the folder of this name, as it is.
    pub fn files(&self, name: &str) -> Result<Vec<(String, Vec<u8>)>, ProblemError> {
        let read = |name: String| Ok((name.clone(), self.folder.read_bytes(&name)?));
        self.folder
            .files_under(name)?
            .into_iter()
            .map(read)
            .collect()
    }

    /// The names and the texts of the files under `starter/`.
    pub fn starters(&self) -> Result<Vec<(String, String)>, ProblemError> {
        let read = |name: String| Ok((name.clone(), self.folder.read(&name)?));
        self.folder
            .files_under("starter")?
            .into_iter()
            .map(read)
            .collect()
    }
}
