//! What is wrong or weak in the boards themselves.

use std::collections::{BTreeMap, HashMap};

use npuzzle_core::problem::{MANIFEST, groups, similar_boards, size_and_points};
use npuzzle_core::puzzle::space::{Bug, Family, MAX_UNMAPPED_DEPTH, Space};
use npuzzle_core::{Case, CaseSet, Problem};
use npuzzle_solver::{AStar, Board, Manhattan, SearchError};
use rayon::prelude::*;

use super::finding::{FindingKind, RawFinding};

/// This is more than any puzzle with a table needs.
const BOARD_BUDGET: usize = 3_000_000;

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
    let mut first_case_with: HashMap<Board, &Case> = HashMap::new();
    let mut found = Vec::new();
    for case in &set.cases {
        for board in case.boards() {
            let Some(earlier) = first_case_with.get(&board) else {
                first_case_with.insert(board, case);
                continue;
            };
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

/// Solves each board again with A*, since the answers came from the table or from IDA*.
fn disagreements(set: &CaseSet) -> Vec<RawFinding> {
    let goal = set.oracle.goal();
    let new_search = || AStar::new(goal, Manhattan::new(goal)).with_board_budget(BOARD_BUDGET);
    set.cases
        .par_iter()
        .map_init(new_search, |search, case| disagreement(search, set, case))
        .flatten()
        .collect()
}

fn disagreement(search: &mut AStar<Manhattan>, set: &CaseSet, case: &Case) -> Option<RawFinding> {
    for puzzle in &case.puzzles {
        let depth = match search.solve(puzzle.board) {
            Ok(solution) => Some(solution.path.len()),
            // A board that is too deep for A* is not checked.
            Err(SearchError::OverBudget(_)) => continue,
            Err(_) => None,
        };
        if depth != puzzle.depth() {
            let kind = FindingKind::SolversDisagree(puzzle.board);
            return Some(RawFinding::new(input_file(set, case), kind));
        }
    }
    None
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
    let placed: Vec<_> = similar_boards::placed(scoring_cases).collect();
    let space = &*set.oracle.space_or_sample(|| placed.clone());
    let boards: Vec<usize> = placed
        .iter()
        .filter_map(|&(board, _)| space.index(board))
        .collect();
    let depths = boards.iter().map(|&index| space.depth(index));
    let deepest_case = depths.max().unwrap_or(0);

    let mut weaknesses = Vec::new();
    let deepest_board = space.deepest();
    let reaches_two_thirds = 3 * deepest_case >= 2 * deepest_board;
    if space.is_whole() && set.max_depth.is_none() && !reaches_two_thirds {
        weaknesses.push(FindingKind::Shallow {
            deepest_case,
            deepest_board,
        });
    }
    let family = Family::new(space, set.strictest_answer);
    weaknesses.extend(survivors(set, family, &boards, deepest_case));
    weaknesses
}

/// Gives each member that passes all of `boards`, with a board that catches it. A board that is
/// deeper than the problem goes is no help.
fn catchable(set: &CaseSet, family: &Family, boards: &[usize]) -> Vec<(Bug, usize)> {
    let mut survivors = family.survivors(boards);
    survivors.retain(|&(_, witness)| set.reaches(Some(family.space.depth(witness))));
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
fn boards_that_catch(set: &CaseSet, family: &Family, passed: &[usize]) -> Vec<Board> {
    let mut tried = passed.to_vec();
    let mut added = Vec::new();
    loop {
        let survivors = catchable(set, family, &tried);
        let Some(witness) = survivors.into_iter().map(|(_, witness)| witness).min() else {
            return added;
        };
        tried.push(witness);
        added.push(family.space.boards[witness]);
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
