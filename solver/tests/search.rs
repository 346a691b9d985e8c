//! A* and the table on chosen and on random boards.

use npuzzle_solver::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

#[test]
fn a_better_heuristic_expands_fewer_boards_for_the_same_length() {
    let (start, goal) = (board("817345602"), board("135702684"));
    let solutions = [
        AStar::new(goal, Manhattan::new(goal)).solve(start).unwrap(),
        AStar::new(goal, MisplacedTiles::new(goal))
            .solve(start)
            .unwrap(),
        AStar::new(goal, |_| 0).solve(start).unwrap(),
    ];
    assert!(solutions.iter().all(|solution| solution.path.len() == 15));
    assert!(solutions.is_sorted_by(|a, b| a.stats.expanded < b.stats.expanded));
}

#[test]
fn statistics_count_the_work_of_one_search() {
    let goal = board("012345678");
    let mut search = AStar::new(goal, Manhattan::new(goal));
    search.solve(board("724506831")).unwrap();
    let stats = search.solve(board("102345678")).unwrap().stats;
    assert_eq!(
        (stats.expanded, stats.generated, stats.peak_open),
        (1, 3, 3)
    );
}

#[test]
fn an_admissible_but_inconsistent_heuristic_still_gives_shortest_paths() {
    let goal = board("012345678");
    let table = DistanceTable::new(goal).unwrap();
    let patchy = |board: Board| match board.tiles().next().unwrap() % 2 {
        0 => table.distance(board).unwrap(),
        _ => 0,
    };
    let mut search = AStar::new(goal, patchy);
    for (start, distance) in table.boards().step_by(1999) {
        assert_eq!(search.solve(start).unwrap().path.len(), distance as usize);
    }
}

#[test]
fn solvability_is_relative_to_the_goal() {
    let start = board("283104765");
    assert!(start.can_reach(board("123804765")));
    assert!(!start.can_reach(board("123456780")));
    assert!(!start.can_reach(board("1230")));
}

#[test]
fn a_fifteen_puzzle_is_solved_within_the_budget_and_refused_beyond_it() {
    let goal = Board::ordered(Shape::new(4, 4).unwrap());
    let start = goal
        .replay(&"rrrdddllluur".parse::<Path>().unwrap())
        .unwrap();
    let mut search = AStar::new(goal, Manhattan::new(goal)).with_board_budget(1000);
    assert_eq!(search.solve(start).unwrap().path.len(), 12);

    let deep = board("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3");
    assert_eq!(search.solve(deep), Err(SearchError::OverBudget(1000)));
    let swapped = board("0 2 1 3 4 5 6 7 8 9 10 11 12 13 14 15");
    assert_eq!(search.solve(swapped), Err(SearchError::Unsolvable));
    assert!(DistanceTable::new(goal).is_err());
}

#[test]
fn ida_stops_at_its_budget_of_expansions() {
    let (start, goal) = (board("724506831"), board("012345678"));
    let search = IdaStar::new(goal, Manhattan::new(goal));
    let needed = search.solve(start).unwrap().stats.expanded;
    assert!(
        search
            .clone()
            .with_expansion_budget(needed)
            .solve(start)
            .is_ok()
    );
    let short = search.with_expansion_budget(needed - 1);
    assert_eq!(
        short.solve(start),
        Err(SearchError::TooManyExpansions(needed - 1))
    );
}

#[test]
fn a_tree_with_the_effective_branching_factor_has_as_many_nodes_as_were_generated() {
    let goal = board("012345678");
    let solution = breadth_first(board("724506831"), goal, DEFAULT_BOARD_BUDGET).unwrap();
    let factor = solution.effective_branching_factor().unwrap();
    let nodes: f64 = (1..=26).map(|depth| factor.powi(depth)).sum();
    assert_eq!(nodes.round() as u64, solution.stats.generated);
}

fn two_boards_of_one_shape() -> impl Strategy<Value = (Board, Board)> {
    let shapes = vec!["1x4", "4x1", "2x2", "2x3", "3x2", "2x4", "4x2"];
    prop::sample::select(shapes).prop_flat_map(|shape| {
        let shape: Shape = shape.parse().unwrap();
        let any_board = Just(Board::ordered(shape).tiles().collect::<Vec<_>>())
            .prop_shuffle()
            .prop_map(move |tiles| Board::new(shape, &tiles).unwrap());
        (any_board.clone(), any_board)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), ..Default::default() })]

    #[test]
    fn parity_search_and_table_agree_for_any_goal((start, goal) in two_boards_of_one_shape()) {
        let table = DistanceTable::new(goal).unwrap();
        let found = AStar::new(goal, Manhattan::new(goal)).solve(start).ok();
        let distance = table.distance(start);
        prop_assert_eq!(start.can_reach(goal), distance.is_some());
        prop_assert_eq!(found.map(|solution| solution.path.len() as u32), distance);
        if let Some(distance) = distance {
            let path = table.shortest_path(start).unwrap();
            prop_assert_eq!((path.len() as u32, start.replay(&path)), (distance, Ok(goal)));
            prop_assert!(Manhattan::new(goal).estimate(start) <= distance);
            prop_assert!(MisplacedTiles::new(goal).estimate(start) <= distance);
        }
    }
}
