//! Weighs all that a program says on several boards, to tell which of it is about its answer.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use npuzzle_solver::{Board, Cost};
use regex::Regex;
use serde::{Deserialize, Serialize};

use super::claim::{Bearing, Claim, Journey};
use super::stated::{Statement, Weight, statements};
use crate::base::stored_board;
use crate::{AnswerKind, Convention, Rules};

/// A program that miscounts the boards or the moves of its path is out by no more than this.
const MOST_MISCOUNTED: u64 = 2;

/// A whole line that says there is no solution, and names no other search or board.
static PLAIN_DENIAL: LazyLock<Regex> = LazyLock::new(|| {
    let words = "no (?:solution|path)(?: found| exists)?|unsolvable|(?:该?问题|此题)?无解";
    Regex::new(&format!("(?i)^(?:{words})[.!。！]?$")).unwrap()
});

static A_COST: LazyLock<Regex> = LazyLock::new(|| Regex::new("(?i)cost|代价").unwrap());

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
    /// It states a cost that is not its answer's.
    WrongCost,
}

/// The counts that a program states on one board, by their labels.
struct CountsOnABoard {
    journey: Journey,
    by_label: BTreeMap<String, Statement>,
}

/// How the counts under one label do on all the boards.
struct Stated<'s> {
    label: &'s str,
    weight: Weight,
    /// There is one for each board on which the label has no right count.
    miscounts: Vec<Miscount>,
}

#[derive(Clone, Copy)]
struct Miscount {
    journey: Journey,
    /// Of the counts that are stated, this is the nearest to the right one.
    count: i64,
}

/// What else a program says of the right answers that were read from it, or why they are not its
/// answers. It is held to these claims on other boards too.
pub fn claims_in(own: &Convention, rules: &Rules, all: &[Said]) -> Result<Vec<Claim>, Objection> {
    let mut claims = Vec::new();
    if !rules.answer.takes_a_search() {
        return Ok(claims);
    }
    // Where only the path is asked for, a count or a cost beside it is no answer.
    let asks_for_a_cost = rules.answer == AnswerKind::Cost || own.output.cost.is_some();
    let asks_for_a_count = rules.answer.is_a_total() || own.output.count.is_some();
    if asks_for_a_cost && rules.cost != Cost::Move {
        claims.extend(weigh_costs(all)?);
    } else if rules.measure() == Cost::Move && (asks_for_a_count || asks_for_a_cost) {
        claims.extend(weigh_counts(all)?);
    }
    // A path is known by its length, which a cost does not give.
    if rules.answer.is_a_total() && rules.wants_the_cheapest() {
        return Ok(claims);
    }
    claims.extend(weigh_paths(Claim::of_boards(), all)?);
    claims.extend(weigh_paths(Claim::of_moves(), all)?);
    Ok(claims)
}

/// The claim of the weightiest count that is right on every board, if there is one.
fn weigh_counts(all: &[Said]) -> Result<Option<Claim>, Objection> {
    let mut boards = Vec::new();
    for said in all {
        boards.push(CountsOnABoard {
            journey: said.journey,
            by_label: statements(&said.text),
        });
    }
    let Some(first) = boards.first() else {
        return Ok(None);
    };

    let mut right = Vec::new();
    let mut wrong = Vec::new();
    for (label, statement) in &first.by_label {
        let Some(stated) = Stated::on_all(label, statement.weight, &boards) else {
            continue;
        };
        if stated.miscounts.is_empty() {
            right.push(stated);
        } else {
            wrong.push(stated);
        }
    }

    let best = right.iter().max_by_key(|stated| stated.weight);
    wrong.retain(|stated| stated.overrules(best));
    if let Some(stated) = wrong.iter().max_by_key(|stated| stated.weight) {
        return Err(stated.objection(boards.len()));
    }
    Ok(best.map(|stated| Claim::Count(stated.label.into())))
}

/// The claim of a cost that is right on every board. There is an objection if each board has a cost
/// under the same label, and no such label is always right.
fn weigh_costs(all: &[Said]) -> Result<Option<Claim>, Objection> {
    let Some(first) = all.first() else {
        return Ok(None);
    };
    let mut objection = None;
    for label in statements(&first.text)
        .into_keys()
        .filter(|label| A_COST.is_match(label))
    {
        let claim = Claim::Cost(label);
        let bearing = |said: &Said| claim.bearing(&said.text, said.journey);
        if all.iter().any(|said| bearing(said) == Bearing::Absent) {
            continue;
        }
        match all.iter().find(|said| bearing(said) != Bearing::Agrees) {
            Some(wrong) => objection = Some(Objection::on(wrong.journey, Ground::WrongCost)),
            None => return Ok(Some(claim)),
        }
    }
    objection.map_or(Ok(None), Err)
}

/// The first of `ways` to show a path that gives a legal one on every board. A path that is legal
/// when it is read in one way was only misread in another, so there is an objection only if no way
/// is upheld.
fn weigh_paths(ways: Vec<Claim>, all: &[Said]) -> Result<Option<Claim>, Objection> {
    let mut first_illegal = None;
    for claim in ways {
        match shown_paths(&claim, all) {
            ShownPaths::AllLegal => return Ok(Some(claim)),
            ShownPaths::IllegalOn(journey) => {
                first_illegal.get_or_insert(journey);
            }
            ShownPaths::NotOnEveryBoard => {}
        }
    }
    match first_illegal {
        Some(journey) => Err(Objection::on(journey, Ground::IllegalPath)),
        None => Ok(None),
    }
}

enum ShownPaths {
    AllLegal,
    /// This is the first board whose path is illegal.
    IllegalOn(Journey),
    /// What looks like a path on only some boards is rather a trace of the search.
    NotOnEveryBoard,
}

fn shown_paths(claim: &Claim, all: &[Said]) -> ShownPaths {
    let mut first_illegal = None;
    for said in all {
        match claim.bearing(&said.text, said.journey) {
            Bearing::Absent => return ShownPaths::NotOnEveryBoard,
            Bearing::ShowsAnIllegalPath => {
                first_illegal.get_or_insert(said.journey);
            }
            Bearing::Agrees | Bearing::StatesAnother(_) => {}
        }
    }
    match first_illegal {
        Some(journey) => ShownPaths::IllegalOn(journey),
        None => ShownPaths::AllLegal,
    }
}

/// Objects to a program that ends by denying its answer on every board. One that searches a second
/// board, or in a second way, may rightly end by giving up.
pub fn weigh_last_words(all: &[Said]) -> Result<(), Objection> {
    let ends_in_a_denial = |said: &Said| {
        let last = said.text.trim_end().lines().next_back().unwrap_or_default();
        PLAIN_DENIAL.is_match(last.trim())
    };
    if let Some(first) = all.first()
        && all.iter().all(ends_in_a_denial)
    {
        return Err(Objection::on(first.journey, Ground::EndsInADenial));
    }
    Ok(())
}

impl Objection {
    fn on(journey: Journey, ground: Ground) -> Self {
        Self {
            board: journey.start,
            depth: journey.length,
            ground,
        }
    }
}

impl Miscount {
    fn is_near(&self) -> bool {
        self.count.abs_diff(self.journey.count()) <= MOST_MISCOUNTED
    }
}

impl<'s> Stated<'s> {
    /// It is `None` if the label is missing on some board.
    fn on_all(label: &'s str, weight: Weight, boards: &[CountsOnABoard]) -> Option<Self> {
        let mut miscounts = Vec::new();
        for board in boards {
            let journey = board.journey;
            let counts = &board.by_label.get(label)?.counts;
            let &count = counts
                .iter()
                .min_by_key(|count| count.abs_diff(journey.count()))?;
            if count != journey.count() {
                miscounts.push(Miscount { journey, count });
            }
        }
        Some(Self {
            label,
            weight,
            miscounts,
        })
    }

    /// Whether this wrong count is the program's answer, when `right` is the weightiest right one.
    fn overrules(&self, right: Option<&Self>) -> bool {
        if right.is_some_and(|right| right.weight >= self.weight) {
            return false;
        }
        let is_near = self.miscounts.iter().all(Miscount::is_near);
        match self.weight {
            Weight::Slight => is_near,
            // Beside a right depth, many steps that vary with the board are those of the search.
            Weight::Length | Weight::Steps => is_near || right.is_none() || self.is_constant(),
            Weight::Moves | Weight::TheAnswer => true,
        }
    }

    /// Whether it gives one and the same wrong count on several boards.
    fn is_constant(&self) -> bool {
        let is_like_the_first = |other: &Miscount| other.count == self.miscounts[0].count;
        self.miscounts.len() > 1 && self.miscounts.iter().all(is_like_the_first)
    }

    fn is_always_out_by(&self, difference: i64) -> bool {
        self.miscounts
            .iter()
            .all(|miscount| miscount.count == miscount.journey.count() + difference)
    }

    fn objection(&self, boards: usize) -> Objection {
        let Miscount { journey, count } = self.miscounts[0];
        let is_always_wrong = self.miscounts.len() == boards;
        if is_always_wrong && (self.is_always_out_by(1) || self.is_always_out_by(-1)) {
            return Objection::on(journey, Ground::OffByOne(count));
        }
        Objection::on(journey, Ground::WrongCount(count))
    }
}
