//! What is wrong or weak in the boards themselves. Files are named from the problem's root.

use std::collections::{BTreeMap, HashMap};

use npuzzle_core::problem::{MANIFEST, groups, similar_boards, size_and_points};
use npuzzle_core::puzzle::space::{Bug, Family, MAX_UNMAPPED_DEPTH};
use npuzzle_core::{Case, CaseSet, Problem};
use npuzzle_solver::{AStar, Board, Manhattan, SearchError};
use rayon::prelude::*;

use super::FindingKind;

/// More than any puzzle with a table needs.
const BOARD_BUDGET: usize = 3_000_000;

pub fn examine(problem: &Problem) -> Vec<(String, FindingKind)> {
    let in_its_folder = |set: &CaseSet| {
        let folder = set.folder();
        let place = move |(file, kind): (String, _)| {
            (
                if file == MANIFEST {
                    file
                } else {
                    folder.clone() + &file
                },
                kind,
            )
        };
        examine_one_folder(set).into_iter().map(place)
    };
    problem.case_sets().flat_map(in_its_folder).collect()
}

fn examine_one_folder(set: &CaseSet) -> Vec<(String, FindingKind)> {
    let mut found = repeats(set);
    found.extend(disagreements(set));
    let is_worthless =
        |group: &&str| *group != "sample" && size_and_points(&set.cases, group).1 == 0.0;
    let worthless = groups(&set.cases).into_iter().filter(is_worthless);
    let worthless = worthless.map(|group| FindingKind::GroupWithoutPoints(group.into()));
    found.extend(
        worthless
            .chain(weaknesses(set))
            .map(|kind| (MANIFEST.to_owned(), kind)),
    );
    found
}

fn file(case: &Case) -> String {
    format!("{}.in", case.name)
}

fn repeats(set: &CaseSet) -> Vec<(String, FindingKind)> {
    let (mut homes, mut found) = (HashMap::<Board, &Case>::new(), Vec::new());
    for case in &set.cases {
        for board in case.boards() {
            match homes.get(&board) {
                None => _ = homes.insert(board, case),
                Some(first) if case.is_secret() && !first.is_secret() => {
                    found.push((
                        file(case),
                        FindingKind::SecretIsSample {
                            board,
                            sample: first.name.clone(),
                        },
                    ));
                }
                Some(first) => found.push((
                    file(case),
                    FindingKind::Duplicate {
                        board,
                        first: first.name.clone(),
                    },
                )),
            }
        }
    }
    found
}

/// The answers came from the table or from IDA*. A board that is too deep for A* is not checked.
fn disagreements(set: &CaseSet) -> Vec<(String, FindingKind)> {
    let goal = set.oracle.goal();
    let disagreement = |search: &mut AStar<Manhattan>, case: &Case| {
        let mut puzzles = case.puzzles.iter();
        let odd = puzzles.find(|puzzle| match search.solve(puzzle.board) {
            Err(SearchError::OverBudget(_)) => false,
            found => found.ok().map(|found| found.path.len()) != puzzle.depth(),
        });
        odd.map(|puzzle| (file(case), FindingKind::SolversDisagree(puzzle.board)))
    };
    set.cases
        .par_iter()
        .map_init(
            || AStar::new(goal, Manhattan::new(goal)).with_board_budget(BOARD_BUDGET),
            disagreement,
        )
        .flatten()
        .collect()
}

/// A case that is worth no points costs a faulty solver nothing.
fn weaknesses(set: &CaseSet) -> Vec<FindingKind> {
    let scoring = || similar_boards::placed(set.cases.iter().filter(|case| case.points > 0.0));
    let space = &*set.oracle.space_or_sample(|| scoring().collect());
    let boards: Vec<usize> = scoring()
        .filter_map(|(board, _)| space.index(board))
        .collect();
    let (deepest_case, deepest_board) = (
        boards
            .iter()
            .map(|&index| space.depth(index))
            .max()
            .unwrap_or(0),
        space.deepest(),
    );
    let shallow =
        (space.is_whole() && set.max_depth.is_none() && 3 * deepest_case < 2 * deepest_board)
            .then_some(FindingKind::Shallow {
                deepest_case,
                deepest_board,
            });

    let mut family = Family::new(space, set.strictest_answer);
    let mut counts = BTreeMap::<_, usize>::new();
    family
        .survivors(&boards)
        .into_iter()
        .for_each(|(bug, _)| *counts.entry(bug).or_default() += 1);
    let members = std::mem::take(&mut family.members);
    let survivors = counts.into_iter().map(|(bug, variants)| {
        family.members = members
            .iter()
            .filter(|member| member.bug == bug)
            .cloned()
            .collect();
        let mut more = boards.clone();
        while let Some(witness) = family
            .survivors(&more)
            .into_iter()
            .map(|(_, index)| index)
            .min()
        {
            more.push(witness);
        }
        FindingKind::Survivor {
            bug,
            variants,
            to_depth: Some(MAX_UNMAPPED_DEPTH).filter(|&most| {
                !space.is_whole() && deepest_case > most && !matches!(bug, Bug::DepthCap(_))
            }),
            boards: more[boards.len()..]
                .iter()
                .map(|&index| space.boards[index])
                .collect(),
        }
    });
    shallow.into_iter().chain(survivors).collect()
}
