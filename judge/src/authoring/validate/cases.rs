//! What is wrong or weak in the boards themselves.

use std::collections::{BTreeMap, HashMap};

use npuzzle_core::problem::{MANIFEST, groups, similar_boards, size_and_points};
use npuzzle_core::puzzle::space::{Bug, Family, MAX_UNMAPPED_DEPTH, Space};
use npuzzle_core::{Case, CaseSet, Problem, Puzzle, Question};
use npuzzle_solver::{AStar, Cost, IdaStar, Manhattan, SearchError};
use rayon::prelude::*;

use super::finding::{FindingKind, RawFinding};

/// This is more than any puzzle with a table needs.
const BOARD_BUDGET: usize = 3_000_000;
const EXPANSION_BUDGET: u64 = 100_000_000;

pub fn examine(problem: &Problem) -> Vec<RawFinding> {
    let mut found = Vec::new();
    for set in problem.case_sets() {
        found.extend(repeats(set));
        found.extend(disagreements(set));
        found.extend(worthless_groups(set));
        for kind in weaknesses(set) {
            found.push(RawFinding::new(MANIFEST, kind));
        }
    }
    found
}

fn input_file(set: &CaseSet, case: &Case) -> String {
    format!("{}{}.in", set.folder(), case.name)
}

fn repeats(set: &CaseSet) -> Vec<RawFinding> {
    let mut first_case_with: HashMap<Question, &Case> = HashMap::new();
    let mut found = Vec::new();
    for case in &set.cases {
        for question in case.questions() {
            let Some(earlier) = first_case_with.get(&question) else {
                first_case_with.insert(question, case);
                continue;
            };
            let board = question.board;
            let kind = if case.is_secret() && !earlier.is_secret() {
                let sample = earlier.name.clone();
                FindingKind::SecretIsSample { board, sample }
            } else {
                let first = earlier.name.clone();
                FindingKind::Duplicate { board, first }
            };
            found.push(RawFinding::new(input_file(set, case), kind));
        }
    }
    found
}

/// Solves each board again by another search than the one that gave its answers.
fn disagreements(set: &CaseSet) -> Vec<RawFinding> {
    let disagreement = |case: &Case| {
        let puzzle = case
            .puzzles
            .iter()
            .find(|puzzle| !has_its_depth(puzzle) || !has_its_cost(puzzle))?;
        let kind = FindingKind::SolversDisagree(puzzle.board);
        Some(RawFinding::new(input_file(set, case), kind))
    };
    set.cases.par_iter().filter_map(disagreement).collect()
}

/// The depth came from the table or from IDA*.
fn has_its_depth(puzzle: &Puzzle) -> bool {
    let mut search =
        AStar::new(puzzle.goal, Manhattan::new(puzzle.goal)).with_board_budget(BOARD_BUDGET);
    match search.solve(puzzle.board) {
        Ok(solution) => puzzle.depth() == Some(solution.path.len()),
        Err(SearchError::Unsolvable) => puzzle.depth().is_none(),
        // A board that is too deep for A* is not checked.
        Err(_) => true,
    }
}

/// The least cost came from A*.
fn has_its_cost(puzzle: &Puzzle) -> bool {
    let Puzzle {
        board, goal, cost, ..
    } = *puzzle;
    if cost == Cost::Move {
        return true;
    }
    let search = IdaStar::new(goal, Manhattan::with_cost(goal, cost)).with_cost(cost);
    match search.with_expansion_budget(EXPANSION_BUDGET).solve(board) {
        Ok(solution) => puzzle.least_cost() == Some(cost.of_path(board, &solution.path) as usize),
        Err(_) => true,
    }
}

fn worthless_groups(set: &CaseSet) -> Vec<RawFinding> {
    let mut found = Vec::new();
    for group in groups(&set.cases) {
        let (_, points) = size_and_points(&set.cases, group);
        if group != "sample" && points == 0.0 {
            let kind = FindingKind::GroupWithoutPoints(group.into());
            found.push(RawFinding::new(MANIFEST, kind));
        }
    }
    found
}

/// Only the cases that are worth points count, since the others cost a faulty solver nothing.
fn weaknesses(set: &CaseSet) -> Vec<FindingKind> {
    let scoring_cases = set.cases_in_reach().filter(|case| case.points > 0.0);
    let scoring_cases: Vec<&Case> = scoring_cases.collect();
    let goal = set.oracle.goal();
    let placed: Vec<_> = similar_boards::placed(scoring_cases.iter().copied(), goal).collect();
    let space = &*set.oracle.space_or_sample(|| placed.clone());
    let boards: Vec<usize> = placed
        .iter()
        .filter(|&&(_, depth)| depth <= set.strictest_depth)
        .filter_map(|&(board, _)| space.index(board))
        .collect();
    let depths = scoring_cases.iter().filter_map(|case| case.depth());
    let deepest_case = depths.max().unwrap_or(0);
    let mut puzzles: Vec<&Puzzle> = scoring_cases
        .iter()
        .flat_map(|case| &case.puzzles)
        .collect();

    let mut weaknesses = Vec::new();
    if set.oracle.goals().is_any() && puzzles.windows(2).all(|pair| pair[0].goal == pair[1].goal) {
        weaknesses.push(FindingKind::OneGoal);
    }
    let deepest_board = space.deepest();
    let reaches_two_thirds = 3 * deepest_case >= 2 * deepest_board;
    if space.is_whole() && set.max_depth.is_none() && !reaches_two_thirds {
        weaknesses.push(FindingKind::Shallow {
            deepest_case,
            deepest_board,
        });
    }
    let mut family = Family::new(space, &set.strictest_rules);
    puzzles.retain(|puzzle| puzzle.goal != goal && puzzle.depth() <= Some(set.strictest_depth));
    family.drop_those_caught_by(&puzzles);
    weaknesses.extend(survivors(set, family, &boards, deepest_case));
    weaknesses
}

/// Gives each member that passes all of `boards`, with a board that catches it. A board that is
/// deeper than the problem goes is no help.
fn catchable(set: &CaseSet, family: &Family, boards: &[usize]) -> Vec<(Bug, usize)> {
    let mut survivors = family.survivors(boards);
    survivors.retain(|&(_, witness)| {
        let depth = family.space.depth(witness);
        set.reaches(Some(depth)) && depth <= set.strictest_depth
    });
    survivors
}

/// Gives a finding for each bug of which some variant passes all of `boards`.
fn survivors(
    set: &CaseSet,
    mut family: Family,
    boards: &[usize],
    deepest_case: usize,
) -> Vec<FindingKind> {
    let mut variants_of: BTreeMap<Bug, usize> = BTreeMap::new();
    for (bug, _) in catchable(set, &family, boards) {
        *variants_of.entry(bug).or_default() += 1;
    }

    let all_members = std::mem::take(&mut family.members);
    let mut findings = Vec::new();
    for (bug, variants) in variants_of {
        family.members = all_members.clone();
        family.members.retain(|member| member.bug == bug);
        findings.push(FindingKind::Survivor {
            bug,
            variants,
            boards: boards_that_catch(set, &family, boards),
            to_depth: depth_tried(family.space, bug, deepest_case),
        });
    }
    findings
}

/// Gives boards that catch the members which pass all of `passed`, taking the shallowest each time.
fn boards_that_catch(set: &CaseSet, family: &Family, passed: &[usize]) -> Vec<String> {
    let mut tried = passed.to_vec();
    let mut added = Vec::new();
    loop {
        let survivors = catchable(set, family, &tried);
        let Some(witness) = survivors.into_iter().map(|(_, witness)| witness).min() else {
            return added;
        };
        tried.push(witness);
        let goals = set.oracle.goals();
        added.push(goals.write(goals.ask(family.space.boards[witness])));
    }
}

/// Gives the depth to which the bug was tried, if that leaves some cases out.
fn depth_tried(space: &Space, bug: Bug, deepest_case: usize) -> Option<usize> {
    let needs_no_search = matches!(bug, Bug::DepthCap(_));
    if space.is_whole() || needs_no_search || deepest_case <= MAX_UNMAPPED_DEPTH {
        return None;
    }
    Some(MAX_UNMAPPED_DEPTH)
}
