//! What else two programs have in common that few others have. None of it lists a pair by itself.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;

use npuzzle_core::similarity::wording::Wording;
use npuzzle_core::{Digest, Verdict};
use rayon::prelude::*;

use super::collection::Collection;
use super::given::Given;
use crate::facts::similar::Evidence;
use crate::{Class, Graded};

/// Something is rare if no more have it than this many, and one for each [`CLASS_PER_HOLDER`].
const FEW: usize = 3;
const CLASS_PER_HOLDER: usize = 25;
/// Fewer rare names than this are shared by chance.
const LEAST_NAMES: usize = 4;
/// Searches that make fewer steps than this agree by chance.
const LEAST_STEPS: usize = 8;

pub struct Support {
    names: Holdings<String>,
    comments: Holdings<String>,
    wrong_answers: Holdings<Digest>,
    orders: Holdings<Digest>,
}

/// What each collection has of one kind, that few others have.
struct Holdings<T>(Vec<BTreeSet<T>>);

impl Support {
    pub fn new(class: &Class, collections: &[Collection], given: &Given) -> Self {
        let wording_of = |collection: &Collection| Wording::of(&collection.sources);
        let mut wordings: Vec<Wording> = collections.par_iter().map(wording_of).collect();
        for sources in &given.sources {
            let given = Wording::of(sources);
            for wording in &mut wordings {
                wording.names.retain(|name| !given.names.contains(name));
                wording
                    .comments
                    .retain(|text| !given.comments.contains(text));
            }
        }
        let wordings = wordings.into_iter();
        let (names, comments) = wordings.map(|each| (each.names, each.comments)).unzip();

        // Only the programs of the class have been run, and their collections come first.
        let firsts = collections.iter().filter_map(|each| each.students.first());
        let graded: Vec<&Graded> = firsts.map(|&index| &class.students[index]).collect();
        Self {
            names: Holdings::of(names),
            comments: Holdings::of(comments),
            wrong_answers: Holdings::of(graded.par_iter().copied().map(wrong_answers).collect()),
            orders: Holdings::of(graded.par_iter().copied().map(orders).collect()),
        }
    }

    /// What the programs of two collections do alike.
    pub fn behaviour(&self, a: usize, b: usize) -> Vec<Evidence> {
        let mut evidence = Vec::new();
        let wrong_answers = self.wrong_answers.shared_by(a, b).len();
        if wrong_answers > 0 {
            evidence.push(Evidence::WrongAnswers(wrong_answers));
        }
        if !self.orders.shared_by(a, b).is_empty() {
            evidence.push(Evidence::ExpansionOrder);
        }
        evidence
    }

    /// What the programs of two collections say alike.
    pub fn wording(&self, a: usize, b: usize) -> Vec<Evidence> {
        let mut evidence = Vec::new();
        let names = self.names.shared_by(a, b);
        if names.len() >= LEAST_NAMES {
            evidence.push(Evidence::RareNames(names));
        }
        let comments = self.comments.shared_by(a, b).len();
        if comments > 0 {
            evidence.push(Evidence::RareComments(comments));
        }
        evidence
    }
}

impl<T: Clone + Hash + Ord> Holdings<T> {
    /// What most of a tiny class has is not rare, however few they are.
    fn of(all: Vec<BTreeSet<T>>) -> Self {
        let few = (FEW + all.len() / CLASS_PER_HOLDER).min(all.len() / 2);
        let mut holders = HashMap::<&T, usize>::new();
        for thing in all.iter().flatten() {
            *holders.entry(thing).or_default() += 1;
        }
        let is_telling = |thing: &&T| (2..=few).contains(&holders[thing]);
        let telling = |things: &BTreeSet<T>| things.iter().filter(is_telling).cloned().collect();
        Self(all.iter().map(telling).collect())
    }

    fn shared_by(&self, a: usize, b: usize) -> Vec<T> {
        let (Some(a), Some(b)) = (self.0.get(a), self.0.get(b)) else {
            return Vec::new();
        };
        a.intersection(b).cloned().collect()
    }
}

/// Each stands for a case and the wrong answer that was given to it.
fn wrong_answers(graded: &Graded) -> BTreeSet<Digest> {
    let mut answers = BTreeSet::new();
    for part in graded.parts() {
        let report = part.assessment.best_report();
        for (index, result) in report.results.iter().enumerate() {
            if let Some(evidence) = result.evidence()
                && result.verdict() == Verdict::WrongAnswer
                && !evidence.actual.trim().is_empty()
            {
                answers.insert(Digest::of(&(&part.part.name, index, &evidence.actual)));
            }
        }
    }
    answers
}

/// Each stands for the boards that one search took in turn, and for how many it took on the other
/// boards on which it was watched.
fn orders(graded: &Graded) -> BTreeSet<Digest> {
    let mut orders = BTreeSet::new();
    for part in graded.parts() {
        if let Some(search) = &part.assessment.search
            && let Some(drawing) = &search.watched.drawing
            && drawing.steps.len() >= LEAST_STEPS
        {
            let taken = drawing.steps.iter().map(|&node| drawing.nodes[node].board);
            let taken: Vec<String> = taken.map(|board| board.to_string()).collect();
            orders.insert(Digest::of(&(
                &part.part.name,
                taken,
                search.watched.nodes(),
            )));
        }
    }
    orders
}
