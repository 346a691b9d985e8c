//! A problem folder, read and checked.
//!
//! A [`Problem`] is the whole assignment. A [`Part`] of it is what one program is graded on. A
//! [`CaseSet`] is a folder of cases as its author keeps it, from which the parts take theirs.

mod case;
mod case_file;
mod case_set;
mod convention_tables;
mod document;
mod error;
mod folder;
mod handout;
mod inheritance;
mod layout;
mod limits;
mod load;
mod load_cases;
mod manifest;
mod marking;
mod method;
mod names;
mod oracle;
mod output_table;
mod part;
mod per_part;
mod points;
mod rubric;
mod sample_table;
mod searched;
mod selection;
pub mod similar_boards;
mod terms;
mod text_value;

use std::path::Path;
use std::sync::Arc;

pub use case::{Case, groups};
pub use case_set::CaseSet;
pub use error::{
    Flaw, ManifestFlaw, ProblemError, RequestError, RubricFlaw, SampleFlaw, WrongSample,
};
pub use folder::{InMemory, MANIFEST, ProblemFolder};
pub use handout::HandoutSample;
pub use limits::{DEFAULT as DEFAULT_LIMITS, ProblemLimits};
pub use manifest::BUNDLED_SEED;
pub use marking::{Item, Marking};
pub use method::{AskedAlgorithm, AskedHeuristic, Method};
pub use oracle::Oracle;
pub use part::Part;
pub use per_part::{ForPart, require_some_program};
pub use points::{size_and_points, total_points};
pub use rubric::{HINT_CODES, LineCost, LineTable, RubricLine};
pub use searched::PathCache;
pub use selection::Selection;
pub use terms::Terms;

/// The whole assignment. It has only sound cases.
pub struct Problem {
    pub name: String,
    pub title: String,
    /// The seed of its cases. It is `None` for a bundled problem's seed, which everyone has.
    pub private_seed: Option<String>,
    pub marking: Marking,
    /// The cases in the problem's own `sample` and `secret` folders.
    pub main_set: CaseSet,
    /// A part with a goal of its own cannot use the main set, so it has one of these.
    part_sets: Vec<CaseSet>,
    parts: Vec<Part>,
    folder: Arc<dyn ProblemFolder>,
}

impl Problem {
    /// The parts, in the order in which they are written. A problem without `[parts]` has one,
    /// which has no name.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// Whether problem.toml has `[parts]`.
    pub fn has_parts(&self) -> bool {
        self.parts.iter().any(|part| part.name.is_some())
    }

    /// Every folder of cases, with the main one first.
    pub fn case_sets(&self) -> impl Iterator<Item = &CaseSet> {
        std::iter::once(&self.main_set).chain(&self.part_sets)
    }

    /// The set from which a part takes its cases.
    pub fn set_of(&self, part: &Part) -> &CaseSet {
        let own_set = self.part_sets.iter().find(|set| set.owner == part.name);
        own_set.unwrap_or(&self.main_set)
    }

    /// Whether it asks more of a program than to read a case and print the answer.
    pub fn has_its_own_convention(&self) -> bool {
        let Terms {
            rules, convention, ..
        } = &self.main_set.terms;
        let is_plain =
            convention.gives_what_a_case_file_holds() && convention.output.is_plain(rules);
        self.has_parts() || !is_plain || !convention.provided.is_empty()
    }

    /// The cases of every part. One that two parts share comes twice.
    pub fn cases_to_run(&self) -> impl Iterator<Item = &Case> {
        self.parts.iter().flat_map(|part| &part.cases)
    }

    /// What all the cases are worth.
    pub fn max_score(&self) -> f64 {
        total_points(self.cases_to_run().map(|case| case.points))
    }

    /// What the cases are worth together with the items that a person marks.
    pub fn max_mark(&self) -> f64 {
        let items = self.marking.items.iter().map(|item| item.points);
        total_points(items.chain([self.max_score()]))
    }

    /// Where it lies on disk. A bundled problem has no path.
    pub fn path(&self) -> Option<&Path> {
        self.folder.path()
    }

    /// The names of the files and folders at the top of the problem's folder.
    pub fn top_level(&self) -> Vec<String> {
        self.folder.top_level()
    }

    /// The statement in the language with this code, or else the default one.
    pub fn statement(&self, language_code: &str) -> Result<Option<String>, ProblemError> {
        for name in [&format!("statement.{language_code}.md"), "statement.md"] {
            if self.folder.has(name) {
                return Ok(Some(self.folder.read(name)?));
            }
        }
        Ok(None)
    }

    pub fn manifest_text(&self) -> Result<String, ProblemError> {
        manifest::ProblemManifest::text(&*self.folder)
    }

    /// The name and the bytes of the file `name`, or of every file under the folder `name`.
    pub fn files(&self, name: &str) -> Result<Vec<(String, Vec<u8>)>, ProblemError> {
        let mut files = Vec::new();
        for file in self.folder.files_under(name)? {
            let bytes = self.folder.read_bytes(&file)?;
            files.push((file, bytes));
        }
        Ok(files)
    }

    /// The names and the texts of the files under `starter/`.
    pub fn starters(&self) -> Result<Vec<(String, String)>, ProblemError> {
        let mut starters = Vec::new();
        for file in self.folder.files_under("starter")? {
            let text = self.folder.read(&file)?;
            starters.push((file, text));
        }
        Ok(starters)
    }
}
