//! What is wrong or weak in the boards themselves. Files are named from the problem's root.

use std::collections::{BTreeMap, HashMap};

use npuzzle_solver::{AStar, Board, Manhattan};
use rayon::prelude::*;

use super::Kind;
use crate::problem::{Case, Problem};
use crate::space::{Family, Space};

const MANIFEST: &str = "problem.toml";

pub fn examine(problem: &Problem) -> Vec<(String, Kind)> {
    let mut found = repeats(problem);
    if let Some(space) = problem.space() {
        found.extend(disagreements(problem));
        found
            .extend(weaknesses(problem, space).into_iter().map(|kind| (MANIFEST.to_owned(), kind)));
    }
    found
}

fn file(case: &Case) -> String {
    format!("{}.in", case.name)
}

fn repeats(problem: &Problem) -> Vec<(String, Kind)> {
    let (mut homes, mut found) = (HashMap::<Board, &Case>::new(), Vec::new());
    for case in &problem.cases {
        for board in case.boards() {
            match homes.get(&board) {
                None => _ = homes.insert(board, case),
                Some(first) if case.is_secret() && !first.is_secret() => {
                    found.push((
                        file(case),
                        Kind::SecretIsSample { board, sample: first.name.clone() },
                    ));
                }
                Some(first) => {
                    found.push((file(case), Kind::Duplicate { board, first: first.name.clone() }))
                }
            }
        }
    }
    found
}

/// The answers came from the table, with which A* shares no code.
fn disagreements(problem: &Problem) -> Vec<(String, Kind)> {
    let goal = problem.rules.goal;
    let disagreement = |search: &mut AStar<Manhattan>, case: &Case| {
        let mut puzzles = case.puzzles.iter();
        let odd = puzzles.find(|puzzle| {
            search.solve(puzzle.board).ok().map(|found| found.path.len()) != puzzle.depth()
        });
        odd.map(|puzzle| (file(case), Kind::SolversDisagree(puzzle.board)))
    };
    problem
        .cases
        .par_iter()
        .map_init(|| AStar::new(goal, Manhattan::new(goal)), disagreement)
        .flatten()
        .collect()
}

fn weaknesses(problem: &Problem, space: &Space) -> Vec<Kind> {
    let boards: Vec<usize> = problem
        .cases
        .iter()
        .flat_map(Case::boards)
        .filter_map(|board| space.index(board))
        .collect();
    let (deepest_case, deepest_board) =
        (boards.iter().map(|&index| space.depth(index)).max().unwrap_or(0), space.deepest());
    let shallow = (3 * deepest_case < 2 * deepest_board)
        .then_some(Kind::Shallow { deepest_case, deepest_board });

    let mut family = Family::new(space, problem.rules.answer);
    let mut counts = BTreeMap::<_, usize>::new();
    family.survivors(&boards).into_iter().for_each(|(bug, _)| *counts.entry(bug).or_default() += 1);
    let members = std::mem::take(&mut family.members);
    let survivors = counts.into_iter().map(|(bug, variants)| {
        family.members = members.iter().copied().filter(|member| member.bug == bug).collect();
        let mut more = boards.clone();
        while let Some(witness) = family.survivors(&more).into_iter().map(|(_, index)| index).min()
        {
            more.push(witness);
        }
        Kind::Survivor {
            bug,
            variants,
            boards: more[boards.len()..].iter().map(|&index| space.boards[index]).collect(),
        }
    });
    shallow.into_iter().chain(survivors).collect()
}
