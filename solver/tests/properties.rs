//! Every heuristic and every search against the table, on every shape that has one.

use npuzzle_solver::*;
use rayon::prelude::*;

/// The tables of ten cells take a second each, so those shapes get one goal and the others three.
fn tables() -> impl ParallelIterator<Item = (Board, DistanceTable)> {
    let mut random = fastrand::Rng::with_seed(7);
    let shapes = (1..=10)
        .flat_map(|rows| (1..=10 / rows).flat_map(move |columns| Shape::new(rows, columns)));
    let shapes: Vec<Shape> = shapes.collect();
    assert_eq!(shapes.len(), 26);
    let mut goals = Vec::new();
    for shape in shapes {
        let mut tiles: Vec<u8> = Board::ordered(shape).tiles().collect();
        for _ in 0..if shape.cells() == 10 { 1 } else { 3 } {
            random.shuffle(&mut tiles);
            goals.push(Board::new(shape, &tiles).unwrap());
        }
    }
    // The blank on either diagonal, on both and on neither: each has its own mirror image.
    goals.extend(
        ["012345678", "120345678", "123804765", "102345678"]
            .map(|goal| goal.parse::<Board>().unwrap()),
    );
    goals
        .into_par_iter()
        .map(|goal| (goal, DistanceTable::new(goal).unwrap()))
}

fn sample(table: &DistanceTable, size: usize) -> Vec<(Board, u32)> {
    fastrand::Rng::with_seed(7).choose_multiple(table.boards(), size)
}

#[test]
fn no_heuristic_exceeds_the_table_and_each_is_at_least_the_one_before() {
    tables().for_each(|(goal, table)| {
        let (misplaced, manhattan) = (MisplacedTiles::new(goal), Manhattan::new(goal));
        let (conflict, patterns) = (LinearConflict::new(goal), PatternTables::new(goal).unwrap());
        for (board, distance) in table.boards() {
            for best in [conflict.estimate(board), patterns.estimate(board)] {
                let guesses = [
                    misplaced.estimate(board),
                    manhattan.estimate(board),
                    best,
                    distance,
                ];
                assert!(guesses.is_sorted(), "{board:?} to {goal:?}: {guesses:?}");
            }
        }
    });
}

/// Checks each step that a search takes with it.
struct Checked<H>(H);

impl<H: Heuristic> Heuristic for Checked<H> {
    fn estimate(&self, board: Board) -> u32 {
        self.0.estimate(board)
    }

    fn estimate_after(&self, slide: Slide, before: u32) -> u32 {
        assert_eq!(slide.before.slide(slide.direction), Some(slide.after));
        let guess = self.0.estimate_after(slide, before);
        assert_eq!(guess, self.0.estimate(slide.after), "{slide:?}");
        guess
    }
}

/// IDA* with a weak heuristic takes too long on boards deeper than `ida_depth`.
fn assert_is_optimal(
    goal: Board,
    table: &DistanceTable,
    heuristic: impl Heuristic + Clone,
    ida_depth: u32,
) {
    let mut astar = AStar::new(goal, Checked(heuristic.clone()));
    let ida = IdaStar::new(goal, Checked(heuristic));
    let shallow = table
        .boards()
        .filter(|&(_, distance)| distance <= ida_depth);
    for (board, _) in fastrand::Rng::with_seed(7).choose_multiple(shallow, 10) {
        assert_eq!(
            Some(ida.solve(board).unwrap().path),
            table.shortest_path(board),
            "{board:?}"
        );
    }
    for (board, distance) in sample(table, if ida_depth < 20 { 1 } else { 10 }) {
        let path = astar.solve(board).unwrap().path;
        assert_eq!(
            (path.len() as u32, board.replay(&path)),
            (distance, Ok(goal)),
            "{board:?}"
        );
    }
}

mod long {
    use super::*;

    #[test]
    fn every_optimal_search_agrees_with_the_table_and_greedy_arrives() {
        tables().for_each(|(goal, table)| {
            assert_is_optimal(goal, &table, |_| 0, 14);
            assert_is_optimal(goal, &table, MisplacedTiles::new(goal), 18);
            assert_is_optimal(goal, &table, Manhattan::new(goal), 30);
            assert_is_optimal(goal, &table, LinearConflict::new(goal), 30);
            assert_is_optimal(goal, &table, PatternTables::new(goal).unwrap(), u32::MAX);
            for (board, distance) in sample(&table, 2) {
                let path = breadth_first(board, goal, DEFAULT_BOARD_BUDGET)
                    .unwrap()
                    .path;
                assert_eq!(
                    (path.len() as u32, board.replay(&path)),
                    (distance, Ok(goal))
                );
                let path = greedy(board, goal, &Manhattan::new(goal), DEFAULT_BOARD_BUDGET)
                    .unwrap()
                    .path;
                assert_eq!(board.replay(&path), Ok(goal));
            }
        });
    }
}
