//! Easy cases that each carry a tenth of the mark or more. A slip on one, such as on the solved
//! board, would cost far more than it deserves.

use std::collections::{BTreeMap, HashSet};

use npuzzle_core::{Case, CaseSet, Part, Problem, Question};

use super::{Seed, generate, lightness};

/// A case is easy up to this depth.
const EASY_DEPTH: usize = 15;
/// A case is heavy if so many like it would make up the whole mark.
const FEWEST_CASES: f64 = 10.0;
/// A puzzle with fewer boards has too few to share its points among.
const FEWEST_BOARDS: usize = 100;
/// Points are shared by division, so a tenth may come out a little short.
const ROUNDING: f64 = 1e-9;

pub struct HeavyCase<'a> {
    pub set: &'a CaseSet,
    pub case: &'a Case,
    /// What it is worth in all the parts together.
    pub points: f64,
    /// It is worth most in this part.
    part: &'a Part,
}

/// Gives them with the heaviest first.
pub fn find(problem: &Problem) -> Vec<HeavyCase<'_>> {
    let mut found = Vec::new();
    for set in problem.case_sets() {
        let easy = set.cases.iter().filter(|case| is_easy(case));
        found.extend(easy.filter_map(|case| weighed(problem, set, case)));
    }
    let tenth = problem.max_mark() / FEWEST_CASES;
    found.retain(|heavy| heavy.points > 0.0 && heavy.points >= tenth - ROUNDING);
    found.retain(|heavy| has_boards_to_spare(heavy.set));
    found.sort_by(|one, other| other.points.total_cmp(&one.points));
    found
}

fn has_boards_to_spare(set: &CaseSet) -> bool {
    let space = set.oracle.space();
    space.is_none_or(|space| space.boards.len() >= FEWEST_BOARDS)
}

fn is_easy(case: &Case) -> bool {
    !case.has_an_unsolvable_board() && case.depth() <= Some(EASY_DEPTH)
}

/// This gives `None` if no part runs the case.
fn weighed<'a>(problem: &'a Problem, set: &'a CaseSet, case: &'a Case) -> Option<HeavyCase<'a>> {
    let mut shares = Vec::new();
    for part in problem.parts() {
        if problem.set_of(part).owner == set.owner
            && let Some(own) = part.case_named(&case.name)
        {
            shares.push((part, own.points));
        }
    }
    let &(part, _) = shares
        .iter()
        .max_by(|one, other| one.1.total_cmp(&other.1))?;
    Some(HeavyCase {
        set,
        case,
        points: shares.iter().map(|(_, points)| points).sum(),
        part,
    })
}

/// Makes further cases for each secret group that has a heavy one, so that its points are shared
/// among more. They come with the set to which they belong.
pub fn cases_to_add<'a>(problem: &'a Problem, seed: &Seed) -> Vec<(&'a CaseSet, Vec<Case>)> {
    let mut heaviest_of_group = BTreeMap::new();
    for heavy in find(problem) {
        if heavy.case.is_secret() {
            let group = (&heavy.set.owner, heavy.case.group());
            heaviest_of_group.entry(group).or_insert(heavy);
        }
    }
    let tenth = problem.max_mark() / FEWEST_CASES;
    let mut added = Vec::new();
    for heavy in heaviest_of_group.into_values() {
        let cases = heavy.companions(tenth, seed);
        if !cases.is_empty() {
            added.push((heavy.set, cases));
        }
    }
    added
}

impl HeavyCase<'_> {
    /// Gives enough new cases to bring this one under `tenth`, as far as there are boards for them.
    /// They have the depths that its group has in its part.
    fn companions(&self, tenth: f64, seed: &Seed) -> Vec<Case> {
        let set = self.set;
        let group = self.case.group();
        let mut members = Vec::from_iter(set.cases.iter().filter(|case| case.group() == group));
        let mut last_number = members.len();
        members.retain(|case| self.part.case_named(&case.name).is_some());

        let puzzles = members.iter().flat_map(|case| &case.puzzles);
        let depths: HashSet<usize> = puzzles.filter_map(|puzzle| puzzle.depth()).collect();
        let needed = (members.len() as f64 * self.points / tenth + ROUNDING) as usize + 1;
        let wanted = (needed - members.len()) * self.case.puzzles.len();
        let spare = spare_boards(set, &depths, wanted, seed);

        let mut cases = Vec::new();
        let shares = spare.chunks(self.case.puzzles.len());
        for questions in shares {
            for mut case in generate::numbered_cases(set, group, questions) {
                last_number += 1;
                case.name = format!("{group}/{last_number:02}");
                cases.push(case);
            }
        }
        cases
    }
}

/// Gives so many boards of these depths that `set` does not have, in an order that the seed chooses.
fn spare_boards(
    set: &CaseSet,
    depths: &HashSet<usize>,
    wanted: usize,
    seed: &Seed,
) -> Vec<Question> {
    let space = set.oracle.space_or_sample(Vec::new);
    let used = set.usual_boards(&set.cases);
    let deepest = depths.iter().copied().max().unwrap_or(0);
    let mut order = seed.shuffled("companions", 0..space.layer(deepest).end);
    order.retain(|&index| depths.contains(&space.depth(index)));
    let boards = order.into_iter().map(|index| space.boards[index]);
    let unused = boards.filter(|board| !used.contains(board));
    let questions = unused.map(|board| set.oracle.goals().vary(board));
    questions
        .filter(|&question| lightness::suits(set, question))
        .take(wanted)
        .collect()
}
