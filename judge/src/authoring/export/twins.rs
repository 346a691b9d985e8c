//! A twin for each secret case: other boards of the same depths, which break the same faulty
//! solvers as nearly as can be. So a score on the one set foretells the score on the other. A twin
//! bears its case's name, so that a student can run the twin of a case that their feedback names.
//!
//! A solvable board is known here by its index in the [`Space`].

use std::collections::{HashMap, HashSet};

use npuzzle_core::problem::similar_boards;
use npuzzle_core::puzzle::space::{Family, MAX_KILLER_DEPTH, Space};
use npuzzle_core::show::case_names;
use npuzzle_core::{Case, CaseSet, Puzzle, Question};
use npuzzle_solver::Board;

use crate::Error;
use crate::authoring::generate::{self, GOAL_INDEX};
use crate::authoring::{AuthoringError, AuthoringFlaw, Seed, bands, lightness, telling_boards};

/// Besides the boards that break something, the pool has this many of each depth.
const ORDINARY_BOARDS_A_DEPTH: usize = 4;
/// Only this many secret boards are matched by what they break. The rest are matched by depth.
const MOST_MATCHED: usize = 200;
const TRIES_FOR_A_LIGHT_TWIN: usize = 20;
const CELLS_OF_THE_SMALLEST_PUZZLE: usize = 4;

#[derive(Default)]
pub struct Twins {
    pub cases: Vec<Case>,
    /// This many could not have the depth of their secret case.
    pub of_another_depth: usize,
}

/// The solvable boards that can still become twins.
struct Supply<'a> {
    space: &'a Space,
    /// There is one list for each depth, and the board to be taken next is its last.
    layers: Vec<Vec<usize>>,
    /// These can stand in for a board that breaks something.
    pool: Vec<usize>,
    /// This says which members of the family each board of the pool, or matched board, breaks.
    broken_by: HashMap<usize, HashSet<usize>>,
    used: HashSet<usize>,
}

pub fn of(set: &CaseSet, seed: &Seed) -> Result<Twins, Error> {
    let secret: Vec<&Case> = set.cases.iter().filter(|case| case.is_secret()).collect();
    // A group cannot be renamed, since problem.toml gives its points.
    for case in &secret {
        if case_names::public(case.group(), set.oracle.goal()) != case.group() {
            let flaw = AuthoringFlaw::BoardInGroupName(case.group().into());
            return Err(AuthoringError::new(&set.problem_name, flaw).into());
        }
    }
    let space = &*set.oracle.space_or_sample(|| {
        let mut boards = similar_boards::boards_like(&set.cases, &set.oracle, seed.key("walks"));
        boards.extend(similar_boards::placed(
            secret.iter().copied(),
            set.oracle.goal(),
        ));
        boards
    });
    let avoided = set.usual_boards(&set.cases);
    let is_free = |index: usize| index != GOAL_INDEX && !avoided.contains(&space.boards[index]);
    let mut order = seed.shuffled("boards", 0..space.boards.len());
    order.retain(|&index| is_free(index));

    let family = Family::new(space, &set.strictest_rules);
    let originals = solvable_boards(space, secret.iter().copied());
    let mut supply = Supply::new(&family, &order, &originals);
    let mut unsolvable = generate::unsolvable(space, seed).filter(|board| !avoided.contains(board));

    let mut twins = Twins::default();
    for case in secret {
        let mut twin = twin_of_case(set, case, &mut supply, &mut unsolvable)?;
        if twin.depth() != case.depth() {
            twins.of_another_depth += 1;
        }
        if case_names::public(&case.name, set.oracle.goal()) == case.name {
            twin.name = case.name.clone();
            twins.cases.push(twin);
        } else {
            twins.add_under_a_new_name(set, case.group(), twin);
        }
    }

    // What no student could slip past in the grading must not slip past here.
    let deepest = similar_boards::reach(space, &set.cases, set.max_depth).min(set.strictest_depth);
    let is_within_reach = |index| space.depth(index) <= deepest;
    let survivors = family.survivors(&originals);
    if !survivors
        .iter()
        .any(|&(_, witness)| is_within_reach(witness))
    {
        let chosen = solvable_boards(space, &twins.cases);
        let is_usable = |index| is_free(index) && is_within_reach(index);
        for index in telling_boards::to_catch_survivors(&family, &chosen, is_usable) {
            twins.add_one(set, set.oracle.goals().ask(space.boards[index]));
        }
    }
    order.retain(|&index| is_within_reach(index));
    let lacking_in = |cases: &[Case]| {
        let asked: Vec<Question> = cases.iter().flat_map(Case::questions).collect();
        telling_boards::to_catch_faults_of_ucs(set, &family, &asked, &order, seed)
    };
    if lacking_in(&set.cases).is_empty() {
        for question in lacking_in(&twins.cases) {
            twins.add_one(set, question);
        }
    }
    Ok(twins)
}

/// Gives those that have the space's own goal.
fn solvable_boards<'c>(space: &Space, cases: impl IntoIterator<Item = &'c Case>) -> Vec<usize> {
    let boards = similar_boards::placed(cases, space.goal());
    boards.filter_map(|(board, _)| space.index(board)).collect()
}

fn twin_of_case(
    set: &CaseSet,
    case: &Case,
    supply: &mut Supply,
    unsolvable: &mut impl Iterator<Item = Board>,
) -> Result<Case, AuthoringError> {
    let goals = set.oracle.goals();
    let mut questions = Vec::new();
    for original in &case.puzzles {
        let twin = match original.depth() {
            Some(depth) => twin_as_light(set, original, depth, supply),
            None => unsolvable.next().map(|twin| goals.vary(twin)),
        };
        match twin {
            Some(twin) => questions.push(twin),
            None if may_be_its_own_twin(set, original.board) => questions.push(original.question()),
            None => {
                let flaw = AuthoringFlaw::NoBoardsFor(case.group().into());
                return Err(AuthoringError::new(&set.problem_name, flaw));
            }
        }
    }
    Ok(set.oracle.case_of_all(questions))
}

/// If `original` is light, a few twins are tried for one that is light too.
fn twin_as_light(
    set: &CaseSet,
    original: &Puzzle,
    depth: usize,
    supply: &mut Supply,
) -> Option<Question> {
    let goals = set.oracle.goals();
    let may_be_heavy = !lightness::suits(set, original.question());
    let mut question = None;
    for _ in 0..TRIES_FOR_A_LIGHT_TWIN {
        let Some(twin) = supply.take_twin(original, depth) else {
            break;
        };
        let next = if original.goal == goals.usual() {
            goals.ask(twin)
        } else {
            goals.vary(twin)
        };
        question = Some(next);
        if may_be_heavy || lightness::suits(set, next) {
            break;
        }
    }
    question
}

/// The 2x2 puzzle has twelve boards, and none is a secret. That matters less in one part of
/// several.
fn may_be_its_own_twin(set: &CaseSet, board: Board) -> bool {
    set.owner.is_some() && board.shape().cells() <= CELLS_OF_THE_SMALLEST_PUZZLE
}

impl Twins {
    /// The name is one that no secret case has, and that `judge add` will never give.
    fn add_under_a_new_name(&mut self, set: &CaseSet, group: &str, mut case: Case) {
        for number in 1.. {
            case.name = format!("{group}/practice-{number:02}");
            let mut others = set.cases.iter().chain(&self.cases);
            if !others.any(|other| other.name == case.name) {
                break;
            }
        }
        self.cases.push(case);
    }

    /// Adds a case that is the twin of none.
    fn add_one(&mut self, set: &CaseSet, question: Question) {
        let case = set.oracle.case_of_all([question]);
        self.add_under_a_new_name(set, &bands::group_for(set, case.depth()), case);
    }
}

impl<'a> Supply<'a> {
    fn new(family: &Family<'a>, order: &[usize], originals: &[usize]) -> Self {
        let space = family.space;
        let mut layers = vec![Vec::new(); space.deepest() + 1];
        for &index in order.iter().rev() {
            layers[space.depth(index)].push(index);
        }

        let mut matched = originals.to_vec();
        matched.retain(|&index| space.depth(index) <= MAX_KILLER_DEPTH);
        matched.truncate(MOST_MATCHED);
        let depths: HashSet<usize> = matched.iter().map(|&index| space.depth(index)).collect();

        let mut pool = Vec::new();
        for layer in &layers {
            pool.extend(layer.iter().rev().take(ORDINARY_BOARDS_A_DEPTH));
        }
        pool.extend(telling_boards::killers(family, order));
        pool.retain(|&index| depths.contains(&space.depth(index)));

        let mut compared = pool.clone();
        compared.extend(matched);
        Self {
            space,
            layers,
            pool,
            broken_by: members_broken_by(family, &compared),
            used: HashSet::new(),
        }
    }

    fn take_twin(&mut self, original: &Puzzle, depth: usize) -> Option<Board> {
        if depth == 0 {
            return Some(self.space.goal());
        }
        // What a board breaks is known only for the space's own goal.
        let mut index = None;
        if original.goal == self.space.goal() {
            index = self.space.index(original.board);
        }
        let twin = match index.and_then(|index| self.most_alike(index)) {
            Some(twin) => twin,
            None => self.next_near(depth)?,
        };
        self.used.insert(twin);
        Some(self.space.boards[twin])
    }

    /// Finds the board of the same depth that comes nearest to breaking the same members.
    fn most_alike(&self, original: usize) -> Option<usize> {
        let wanted = self.broken_by.get(&original)?;
        let depth = self.space.depth(original);
        self.pool
            .iter()
            .copied()
            .filter(|index| self.space.depth(*index) == depth && !self.used.contains(index))
            .min_by_key(|index| self.broken_by[index].symmetric_difference(wanted).count())
    }

    /// Takes the next unused board of `depth`, or of the nearest depth that has one left.
    fn next_near(&mut self, depth: usize) -> Option<usize> {
        let mut nearest_first: Vec<usize> = (0..self.layers.len()).collect();
        nearest_first.sort_by_key(|other| other.abs_diff(depth));
        for other in nearest_first {
            while let Some(index) = self.layers[other].pop() {
                if !self.used.contains(&index) {
                    return Some(index);
                }
            }
        }
        None
    }
}

/// Gives the members that each of `boards` breaks. A member is known by its number in the family.
fn members_broken_by(family: &Family, boards: &[usize]) -> HashMap<usize, HashSet<usize>> {
    let mut broken_by = HashMap::new();
    for &board in boards {
        broken_by.insert(board, HashSet::new());
    }
    for (member, fails_on) in family.victims_of_each(boards).into_iter().enumerate() {
        for board in fails_on {
            broken_by.entry(board).or_default().insert(member);
        }
    }
    broken_by
}
