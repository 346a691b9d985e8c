//! The work of several searches on the same boards, with a row for each depth.

use std::collections::BTreeMap;

use npuzzle_solver::Board;

use crate::choice::Choice;
use crate::failure::Failure;
use crate::method::Solver;
use crate::output::Totals;
use crate::table::Table;

pub type ByDepth = BTreeMap<usize, Vec<Board>>;
type Cell = fn(&Totals) -> String;

/// With a note if any board cannot reach the goal. `solver` must find shortest paths.
pub fn by_depth(
    solver: &mut Solver,
    boards: &[Board],
) -> Result<(ByDepth, Option<String>), Failure> {
    let (mut sorted, mut unsolvable) = (ByDepth::new(), 0);
    for &board in boards {
        match solver.solve(board)?.solution {
            Some(solution) => sorted.entry(solution.path.len()).or_default().push(board),
            None => unsolvable += 1,
        }
    }
    Ok((
        sorted,
        (unsolvable > 0).then(|| format!("Unsolvable boards, which are left out: {unsolvable}.")),
    ))
}

pub fn table(solver: &Solver, choices: &[Choice], boards: &ByDepth) -> Result<Table, Failure> {
    let mut headings = Vec::from(["depth", "boards"].map(|it| [String::new(), it.into()]));
    let mut rows = Vec::from_iter(
        boards
            .iter()
            .map(|(depth, all)| vec![depth.to_string(), all.len().to_string()]),
    );
    let work = choices
        .iter()
        .map(|&choice| work(solver.bounded(choice), boards))
        .collect::<Result<Vec<_>, _>>()?;
    let measures: [(_, Cell); 3] = [
        ("generated", |totals| {
            totals.mean(totals.generated).to_string()
        }),
        ("b*", Totals::branching_factor),
        ("moves", |totals| {
            format!("{:.1}", totals.moves as f64 / totals.boards as f64)
        }),
    ];
    for (measure, show) in measures {
        // Any other search makes as many moves as the depth.
        for (choice, work) in choices
            .iter()
            .zip(&work)
            .filter(|(it, _)| measure != "moves" || it.is_greedy())
        {
            headings.push([choice.to_string(), measure.into()]);
            (rows.iter_mut().enumerate())
                .for_each(|(index, row)| row.push(work.get(index).map_or("-".into(), show)));
        }
    }
    let gave_up = work.iter().any(|work| work.len() < rows.len());
    let note = gave_up.then(|| {
        "A search that passed --max-boards has a dash there, and was not tried deeper.".into()
    });
    Ok(Table {
        headings,
        rows,
        notes: note.into_iter().collect(),
    })
}

/// For each depth, until the search gives up.
fn work(mut solver: Solver, boards: &ByDepth) -> Result<Vec<Totals>, Failure> {
    let mut all = Vec::new();
    for of_one_depth in boards.values() {
        let mut totals = Totals::default();
        for &board in of_one_depth {
            match solver.solve(board) {
                Err(Failure::Budget(_)) => return Ok(all),
                answer => answer?
                    .solution
                    .iter()
                    .for_each(|solution| totals.add(solution)),
            }
        }
        all.push(totals);
    }
    Ok(all)
}
