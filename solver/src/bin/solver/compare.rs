//! Compares the work of several searches on the same boards, in a table with a row for each depth.

use std::collections::BTreeMap;

use crate::choice::SearchChoice;
use crate::failure::SolverError;
use crate::goals::Task;
use crate::method::Solver;
use crate::table::{Heading, Table};
use crate::totals::WorkTotals;

/// Boards, by the fewest moves that solve them.
pub type ByDepth = BTreeMap<usize, Vec<Task>>;

/// The boards on which searches are compared.
pub struct ComparedBoards {
    pub by_depth: ByDepth,
    /// How many were left out because they cannot reach the goal.
    pub unsolvable: usize,
}

/// The work of one search. It has no totals for the depth at which it gave up, or for any deeper.
struct SearchWork {
    choice: SearchChoice,
    by_depth: BTreeMap<usize, WorkTotals>,
}

/// What one column shows of a search's work.
#[derive(Clone, Copy, PartialEq)]
enum Column {
    Generated,
    BranchingFactor,
    Moves,
}

/// Finds the depth of each board.
pub fn sort_by_depth(solver: &Solver, boards: &[Task]) -> Result<ComparedBoards, SolverError> {
    let mut solver = solver.counting_moves();
    let mut by_depth = ByDepth::new();
    let mut unsolvable = 0;
    for &board in boards {
        match solver.solve(board)?.solution {
            Some(solution) => by_depth.entry(solution.path.len()).or_default().push(board),
            None => unsolvable += 1,
        }
    }
    Ok(ComparedBoards {
        by_depth,
        unsolvable,
    })
}

/// Runs each of `choices` on the boards, and makes the table of their work.
pub fn table(
    solver: &Solver,
    choices: &[SearchChoice],
    boards: &ComparedBoards,
) -> Result<Table, SolverError> {
    let mut searches = Vec::new();
    for &choice in choices {
        let by_depth = measure(solver.bounded(choice), &boards.by_depth)?;
        searches.push(SearchWork { choice, by_depth });
    }
    let columns = columns(&searches);

    let mut headings = vec![Heading::plain("depth"), Heading::plain("boards")];
    for (search, column) in &columns {
        headings.push(Heading {
            above: search.choice.to_string(),
            name: column.name(),
        });
    }
    let mut rows = Vec::new();
    for (depth, of_this_depth) in &boards.by_depth {
        let mut row = vec![depth.to_string(), of_this_depth.len().to_string()];
        for (search, column) in &columns {
            match search.by_depth.get(depth) {
                Some(totals) => row.push(column.show(totals)),
                None => row.push("-".to_owned()),
            }
        }
        rows.push(row);
    }
    let notes = notes(&searches, boards);
    Ok(Table {
        headings,
        rows,
        notes,
    })
}

/// Adds up the work at each depth, until the search gives up.
fn measure(
    mut solver: Solver,
    boards: &ByDepth,
) -> Result<BTreeMap<usize, WorkTotals>, SolverError> {
    let mut work = BTreeMap::new();
    for (&depth, of_this_depth) in boards {
        let mut totals = WorkTotals::default();
        for &board in of_this_depth {
            let answer = match solver.solve(board) {
                Ok(answer) => answer,
                Err(SolverError::Budget(_)) => return Ok(work),
                Err(error) => return Err(error),
            };
            if let Some(solution) = &answer.solution {
                totals.add(solution);
            }
        }
        work.insert(depth, totals);
    }
    Ok(work)
}

/// Lists the columns that follow the depth and the number of boards.
fn columns(searches: &[SearchWork]) -> Vec<(&SearchWork, Column)> {
    let mut columns = Vec::new();
    for column in [Column::Generated, Column::BranchingFactor, Column::Moves] {
        for search in searches {
            // Any search but a greedy one makes as many moves as the depth.
            if column != Column::Moves || search.choice.is_greedy() {
                columns.push((search, column));
            }
        }
    }
    columns
}

fn notes(searches: &[SearchWork], boards: &ComparedBoards) -> Vec<String> {
    let mut notes = Vec::new();
    let depths = boards.by_depth.len();
    if searches.iter().any(|search| search.by_depth.len() < depths) {
        let note = "A search that passed --max-boards has a dash there, and was not tried deeper.";
        notes.push(note.to_owned());
    }
    let unsolvable = boards.unsolvable;
    if unsolvable > 0 {
        notes.push(format!(
            "Unsolvable boards, which are left out: {unsolvable}."
        ));
    }
    notes
}

impl Column {
    fn name(self) -> &'static str {
        match self {
            Self::Generated => "generated",
            Self::BranchingFactor => "b*",
            Self::Moves => "moves",
        }
    }

    fn show(self, totals: &WorkTotals) -> String {
        match self {
            Self::Generated => totals.mean_generated().to_string(),
            Self::BranchingFactor => totals.branching_factor(),
            Self::Moves => format!("{:.1}", totals.mean_moves()),
        }
    }
}
