//! Weighs all that a program says on several boards, to tell which of it is about its answer.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use npuzzle_solver::Board;
use regex::Regex;
use serde::{Deserialize, Serialize};

use super::claim::{Bearing, Claim, Journey};
use super::stated::{Statement, Weight, statements};
use crate::base::stored_board;

/// No path's boards, or its moves, are miscounted by more.
const MOST_MISCOUNTED: u64 = 2;

/// A whole line that says there is no solution, and names no other search or board.
static PLAIN_DENIAL: LazyLock<Regex> = LazyLock::new(|| {
    let words = "no (?:solution|path)(?: found| exists)?|unsolvable|(?:该?问题|此题)?无解";
    Regex::new(&format!("(?i)^(?:{words})[.!。！]?$")).unwrap()
});

/// What a program said on a board, with the length of the answer that was read from it.
pub struct Said {
    pub journey: Journey,
    pub text: String,
}

/// Why a right answer that was read from a program's output is not that program's answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Objection {
    #[serde(with = "stored_board")]
    pub board: Board,
    pub depth: usize,
    pub ground: Ground,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Ground {
    /// It states this count, and is out by the same one on every board.
    OffByOne(i64),
    /// It states this count.
    WrongCount(i64),
    IllegalPath,
    /// After its answer it says, on every board, that there is none.
    EndsInADenial,
}

/// One label's counts on all the boards.
struct Stated<'s> {
    label: &'s str,
    weight: Weight,
    /// Each board on which it is wrong, with the count that is nearest to the right one.
    wrong: Vec<(Journey, i64)>,
}

/// The claim of a count that is to be held to on other boards too, if there is one.
pub fn weigh_counts(all: &[Said]) -> Result<Option<Claim>, Objection> {
    let on_each: Vec<_> = all.iter().map(|said| statements(&said.text)).collect();
    let labels: BTreeSet<&String> = on_each.iter().flat_map(BTreeMap::keys).collect();
    let on_all = labels
        .into_iter()
        .filter_map(|label| Stated::on_all(label, all, &on_each));
    let (right, wrong): (Vec<_>, Vec<_>) = on_all.partition(|stated| stated.wrong.is_empty());
    let best = right.iter().max_by_key(|stated| stated.weight);
    let objecting = wrong.iter().filter(|stated| stated.overrules(best));
    match objecting.max_by_key(|stated| stated.weight) {
        Some(stated) => Err(stated.objection(all.len())),
        None => Ok(best.map(|stated| Claim::Count(stated.label.into()))),
    }
}

/// The claims of a path that are to be held to on other boards too.
pub fn weigh_paths(all: &[Said]) -> Result<Vec<Claim>, Objection> {
    let mut upheld: Vec<Claim> = Vec::new();
    let mut broken = Vec::new();
    let is_like =
        |one: &Claim, other: &Claim| std::mem::discriminant(one) == std::mem::discriminant(other);
    for claim in Claim::of_paths() {
        if upheld.iter().any(|other| is_like(&claim, other)) {
            continue;
        }
        let bearings = all
            .iter()
            .map(|said| claim.bearing(&said.text, said.journey));
        let bearings: Vec<_> = bearings
            .take_while(|&bearing| bearing != Bearing::Absent)
            .collect();
        // What looks like a path on only some boards is rather a trace of the search.
        if bearings.len() < all.len() {
            continue;
        }
        match bearings
            .iter()
            .position(|&bearing| bearing == Bearing::ShowsAnIllegalPath)
        {
            Some(index) => broken.push((claim, all[index].journey)),
            None => upheld.push(claim),
        }
    }
    // A path that is legal when it is read in one way was only misread in another.
    broken.retain(|(claim, _)| !upheld.iter().any(|other| is_like(claim, other)));
    match broken.first() {
        Some((_, journey)) => Err(Objection::on(*journey, Ground::IllegalPath)),
        None => Ok(upheld),
    }
}

/// A program that searches a second board, or in a second way, may rightly end by giving up.
pub fn weigh_last_words(all: &[Said]) -> Result<(), Objection> {
    let ends_in_a_denial = |said: &Said| {
        let last = said.text.trim_end().lines().next_back().unwrap_or_default();
        PLAIN_DENIAL.is_match(last.trim())
    };
    match all.first() {
        Some(first) if all.iter().all(ends_in_a_denial) => {
            Err(Objection::on(first.journey, Ground::EndsInADenial))
        }
        _ => Ok(()),
    }
}

impl Objection {
    pub fn on(journey: Journey, ground: Ground) -> Self {
        Self {
            board: journey.start,
            depth: journey.length,
            ground,
        }
    }
}

impl<'s> Stated<'s> {
    /// `None` if the label is missing on some board.
    fn on_all(
        label: &'s str,
        all: &[Said],
        on_each: &[BTreeMap<String, Statement>],
    ) -> Option<Self> {
        let mut wrong = Vec::new();
        for (Said { journey, .. }, statements) in all.iter().zip(on_each) {
            let counts = &statements.get(label)?.counts;
            let nearest = *counts
                .iter()
                .min_by_key(|count| count.abs_diff(journey.count()))?;
            if nearest != journey.count() {
                wrong.push((*journey, nearest));
            }
        }
        Some(Self {
            label,
            weight: on_each[0][label].weight,
            wrong,
        })
    }

    /// Whether this wrong count is the program's answer, when `right` is the weightiest right one.
    fn overrules(&self, right: Option<&Self>) -> bool {
        if right.is_some_and(|right| right.weight >= self.weight) {
            return false;
        }
        let is_near = self
            .wrong
            .iter()
            .all(|(journey, count)| count.abs_diff(journey.count()) <= MOST_MISCOUNTED);
        match self.weight {
            Weight::Slight => is_near,
            // Beside a right depth, many steps that vary with the board are those of the search.
            Weight::Length | Weight::Steps => is_near || right.is_none() || self.is_constant(),
            Weight::Moves | Weight::TheAnswer => true,
        }
    }

    fn is_constant(&self) -> bool {
        self.wrong.len() > 1
            && self
                .wrong
                .iter()
                .all(|(_, count)| *count == self.wrong[0].1)
    }

    fn objection(&self, boards: usize) -> Objection {
        let (journey, count) = self.wrong[0];
        let is_over = self
            .wrong
            .iter()
            .all(|(journey, count)| *count == journey.count() + 1);
        let is_under = self
            .wrong
            .iter()
            .all(|(journey, count)| *count == journey.count() - 1);
        if self.wrong.len() == boards && (is_over || is_under) {
            return Objection::on(journey, Ground::OffByOne(count));
        }
        Objection::on(journey, Ground::WrongCount(count))
    }
}
