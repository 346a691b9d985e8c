//! From a student's stored files to the one program that is graded.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use globset::Glob;
use npuzzle_core::Part;
use npuzzle_core::assess::choice::{
    Decision, Doubts, Tried, {self},
};
use npuzzle_core::submission::{
    Candidates, SubmissionError, {self},
};
use npuzzle_core::{Assessment, Digest, Language, Obstacle, Problem, Submission};

use crate::facts::manifest::Manifest;
use crate::folder::store::Store;
use crate::students::work::Age;
use crate::{ClassError, ClassFlaw, ClassroomError};

/// Shared by the students who sent the same files.
pub type GradeResult<'a> = Result<Arc<Assessment<'a>>, Arc<ClassroomError>>;

/// What is kept in memory of a submission. Its files are read again when they are needed.
#[derive(Clone)]
pub struct Chosen {
    /// Its place among the problem's parts.
    pub part: usize,
    pub language: Language,
    /// The entry point first.
    pub used: Vec<String>,
    /// Of everything that can affect a run.
    pub digest: Digest,
    /// Of the text of the sources that it uses, whatever their names.
    pub text_digest: Digest,
    /// What else may be the student's answer.
    pub doubts: Doubts,
    /// The student's other programs, which are run in turn until one passes.
    pub others: Vec<Chosen>,
    /// Where running them has made the choice, the entry points of all, this one's first.
    pub chosen_from: Vec<String>,
    window: Option<&'static str>,
    pub mentions_a_heuristic: bool,
    files: Arc<Manifest>,
    entry: String,
}

impl Chosen {
    /// For each part of the problem, its program or why it has none. `path` is what messages call the
    /// files, and `ages` has the age of each source by its contents.
    pub fn for_each_part(
        store: &Store,
        problem: &Problem,
        path: &str,
        files: &Arc<Manifest>,
        entry_globs: &[Glob],
        ages: &HashMap<Digest, Age>,
    ) -> Result<Vec<Result<Self, Obstacle>>, ClassroomError> {
        let is_utf8 = |name: &str| {
            store
                .files(files)
                .is_none_or(|whole| str::from_utf8(&whole.data[name]).is_ok())
        };
        let outline = store.outline(files).ok_or_else(|| damaged(store))?;
        let mut found = Vec::new();
        for (part, Part { terms, name, .. }) in problem.parts().iter().enumerate() {
            let convention = &terms.convention;
            let candidates =
                Candidates::of_files(outline.clone(), convention, entry_globs, is_utf8);
            found.push(candidates.map(|mut candidates| {
                if entry_globs.is_empty() {
                    put_the_newest_first(&mut candidates, ages);
                }
                let mut all = candidates
                    .programs
                    .iter()
                    .map(|program| Self::of(program, part, name, files));
                let first = all.next().expect("there is one at least");
                Self {
                    others: all.collect(),
                    doubts: Doubts::of(&candidates),
                    ..first
                }
            }));
        }
        submission::for_each_part(found).map_err(|obstacle| needs_attention(path, obstacle))
    }

    fn of(
        submission: &Submission,
        part: usize,
        name: &Option<String>,
        files: &Arc<Manifest>,
    ) -> Self {
        let Submission {
            language,
            entry,
            companions,
            sources,
            provided,
            ..
        } = submission;
        let used = submission.own_files();
        let own: BTreeSet<_> = used
            .iter()
            .chain(companions)
            .filter(|name| !provided.contains(name))
            .collect();
        Self {
            part,
            language: *language,
            digest: Digest::of(&(name, submission.digest())),
            text_digest: text_digest(own.into_iter().filter_map(|name| sources.get(name))),
            used,
            doubts: Doubts::NONE,
            others: Vec::new(),
            chosen_from: Vec::new(),
            window: submission.window(),
            mentions_a_heuristic: submission.mentions_a_heuristic(),
            files: files.clone(),
            entry: entry.clone(),
        }
    }

    /// For work of theirs that is not among its files.
    pub fn doubt(&mut self, rival: Option<Obstacle>) {
        self.doubts.has_untried_rivals |= rival.is_some();
        self.doubts.obstacle = self.doubts.obstacle.take().or(rival);
    }

    /// The instructor has named it.
    pub fn confirm(&mut self) {
        if self.doubts.has_a_favourite {
            self.doubts = Doubts::NONE;
            self.others.clear();
        }
    }

    /// One that stands for the programs of all a student's parts, in what is said of them.
    pub fn joined<'c>(mut parts: impl Iterator<Item = &'c Self>) -> Option<Self> {
        let mut whole = parts.next()?.clone();
        let mut texts = BTreeSet::from([whole.text_digest.clone()]);
        for part in parts {
            let more: Vec<_> = part
                .used
                .iter()
                .filter(|name| !whole.used.contains(name))
                .cloned()
                .collect();
            whole.used.extend(more);
            whole.doubts.obstacle = whole.doubts.obstacle.or(part.doubts.obstacle.clone());
            whole.chosen_from.extend(
                part.chosen_from
                    .iter()
                    .filter(|name| !whole.chosen_from.contains(name))
                    .cloned()
                    .collect::<Vec<_>>(),
            );
            whole.mentions_a_heuristic |= part.mentions_a_heuristic;
            texts.insert(part.text_digest.clone());
        }
        Some(if texts.len() > 1 {
            Self {
                text_digest: Digest::of(&texts),
                ..whole
            }
        } else {
            whole
        })
    }

    pub fn submission(
        &self,
        store: &Store,
        problem: &Problem,
    ) -> Result<Submission, ClassroomError> {
        let files = store.files(&self.files).ok_or_else(|| damaged(store))?;
        let submission = Submission::of_entry(
            files,
            &self.entry,
            &problem.parts()[self.part].terms.convention,
        );
        submission.map_err(|_| damaged(store).into())
    }

    /// The program that is graded, if one can be named, and its result. `outcomes` has this one's.
    pub fn settle<'a>(
        &self,
        path: &str,
        part: &Part,
        outcomes: &BTreeMap<Digest, GradeResult<'a>>,
    ) -> (Option<Self>, GradeResult<'a>) {
        let all: Vec<_> = [self].into_iter().chain(&self.others).collect();
        let assessment = |chosen: &Self| {
            outcomes
                .get(&chosen.digest)
                .and_then(|it| it.as_deref().ok())
        };
        let tried = all.iter().map(|&chosen| Tried {
            entry: &chosen.entry,
            assessment: assessment(chosen),
            mentions_a_heuristic: chosen.mentions_a_heuristic,
            window: chosen.window,
        });
        let favourite = self.doubts.has_a_favourite.then(|| self.clone());
        let chosen = match choice::decide(part, &tried.collect::<Vec<_>>(), &self.doubts) {
            Decision::Proven(index) => all[index],
            Decision::TheFirst => return (favourite, outcomes[&self.digest].clone()),
            Decision::Withheld(obstacle) => {
                return (favourite, Err(needs_attention(path, obstacle).into()));
            }
        };
        let mut graded = Self {
            others: Vec::new(),
            ..chosen.clone()
        };
        let is_strict = assessment(chosen).is_some_and(choice::is_settled_by);
        if chosen.digest != self.digest || favourite.is_none() || !is_strict {
            if all.len() > 1 {
                let rest = all.iter().filter(|other| other.digest != chosen.digest);
                graded.chosen_from = [&chosen]
                    .into_iter()
                    .chain(rest)
                    .map(|it| it.entry.clone())
                    .collect();
            }
            graded.doubts.obstacle = None;
        }
        (Some(graded), outcomes[&chosen.digest].clone())
    }
}

/// Of the programs that may be the answer, a newer one is the likelier. A script that was passed over
/// for reading no input stays behind them, however new it is.
fn put_the_newest_first(candidates: &mut Candidates, ages: &HashMap<Digest, Age>) {
    let Some(Obstacle::SeveralPrograms(rivals)) = &candidates.doubt else {
        return;
    };
    candidates.programs.sort_by_cached_key(|program| {
        let source = program
            .sources
            .get(&program.entry)
            .filter(|_| rivals.contains(&program.entry));
        Reverse(
            source
                .and_then(|text| ages.get(&Digest::of_bytes(text.as_bytes())))
                .copied(),
        )
    });
}

pub fn needs_attention(path: &str, obstacle: Obstacle) -> ClassroomError {
    SubmissionError {
        path: path.into(),
        obstacle,
    }
    .into()
}

pub fn text_digest<'a>(sources: impl Iterator<Item = &'a String>) -> Digest {
    let mut texts: Vec<&str> = sources.map(|text| text.trim()).collect();
    texts.sort_unstable();
    Digest::of(&texts)
}

fn damaged(store: &Store) -> ClassError {
    ClassError::new(&store.record_folder(), ClassFlaw::StoredCopyDamaged)
}
