//! A results folder as its last grading left it, and who in it is to be asked.

use std::collections::HashSet;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use npuzzle_core::{Digest, Problem};
use serde::Deserialize;

use super::error::OralError;
use crate::folder::assignment;
use crate::folder::out_folder::RESULTS;
use crate::folder::record::Record;
use crate::folder::store;
use crate::students::resolve;
use crate::{ClassError, LastGrading, Store, Student};

pub struct GradedFolder<'f, 'a> {
    pub(super) root: &'f Path,
    pub(super) store: &'f Store,
    pub(super) grading: &'f LastGrading,
    pub(super) problem: &'a Problem,
    pub(super) record: Record,
}

/// Who is to be asked.
pub struct Wanted {
    pub named: Vec<String>,
    pub takes_the_flagged: bool,
    /// So many more are drawn from the rest.
    pub at_random: usize,
}

/// As much of `results.json` as says who is flagged.
#[derive(Deserialize)]
struct ListedPairs {
    #[serde(default)]
    similar: Option<Vec<ListedPair>>,
}

#[derive(Deserialize)]
struct ListedPair {
    students: Vec<String>,
    dismissed: bool,
}

impl<'f, 'a> GradedFolder<'f, 'a> {
    pub fn open(
        root: &'f Path,
        store: &'f Store,
        grading: &'f LastGrading,
        problem: &'a Problem,
    ) -> Result<Self, ClassError> {
        assignment::check_is_the_same(problem, root, store)?;
        Ok(Self {
            root,
            store,
            grading,
            problem,
            record: Record::read(store),
        })
    }

    /// The page may lie in the results folder, but not in the place of a file of the judge's.
    pub fn check_is_not_its_own(&self, page: &Path) -> Result<(), OralError> {
        let (Ok(root), Ok(real)) = (self.root.canonicalize(), page.canonicalize()) else {
            return Ok(());
        };
        let is_the_page = |(_, json): &(String, String)| {
            serde_json::from_str::<String>(json).is_ok_and(|name| root.join(name) == real)
        };
        let is_an_output = self.store.outputs().entries().iter().any(is_the_page);
        if is_an_output || real.starts_with(root.join(store::FOLDER)) {
            return Err(OralError::InTheWay(page.into()));
        }
        Ok(())
    }

    /// They come in the order of the class, which says nothing of why each was chosen.
    pub fn choose(&self, wanted: &Wanted, seed: &str) -> Result<Vec<Student>, OralError> {
        let mut class = resolve::students(&self.record, &self.problem.marking).students;
        check_all_are_known(&wanted.named, &class)?;
        let mut chosen: HashSet<String> = wanted.named.iter().cloned().collect();
        if wanted.takes_the_flagged {
            chosen.extend(self.flagged()?);
        }

        let mut rest: Vec<&Student> = class.iter().collect();
        rest.retain(|student| student.has_sent_work() && !chosen.contains(&student.id));
        rest.sort_by_cached_key(|student| self.lot("who", seed, student));
        let drawn = rest.into_iter().take(wanted.at_random);
        chosen.extend(drawn.map(|student| student.id.clone()));

        class.retain(|student| chosen.contains(&student.id));
        if class.is_empty() {
            return Err(OralError::NobodyFlagged);
        }
        Ok(class)
    }

    fn flagged(&self) -> Result<Vec<String>, OralError> {
        let not_graded = || OralError::NotGraded(self.root.into());
        let file = File::open(self.root.join(RESULTS)).map_err(|_| not_graded())?;
        let listed: ListedPairs =
            serde_json::from_reader(BufReader::new(file)).map_err(|_| not_graded())?;
        let mut flagged = Vec::new();
        for pair in listed.similar.unwrap_or_default() {
            if !pair.dismissed {
                flagged.extend(pair.students);
            }
        }
        Ok(flagged)
    }

    /// A number that decides one `matter` for one student, whoever else is asked. The problem's
    /// private seed is in it, so that students cannot work it out beforehand.
    pub(super) fn lot(&self, matter: &str, seed: &str, student: &Student) -> u64 {
        let digest = Digest::of(&(matter, seed, &self.problem.private_seed, &student.id));
        u64::from_str_radix(&digest.0[..16], 16).expect("a digest is hexadecimal")
    }
}

fn check_all_are_known(named: &[String], class: &[Student]) -> Result<(), OralError> {
    let class: Vec<String> = class.iter().map(|student| student.id.clone()).collect();
    let mut ids = named.to_vec();
    ids.retain(|id| !class.contains(id));
    if ids.is_empty() {
        return Ok(());
    }
    Err(OralError::UnknownStudents { ids, class })
}
