//! A* has a quicker way with `Manhattan` on up to nine cells. A closure that gives the same guesses
//! gets the general search, and nothing that a caller sees may tell the two apart.

use npuzzle_solver::*;

type Outcome = (Result<Solution, SearchError>, Vec<Expansion>);

fn outcome(search: &mut AStar<impl Heuristic>, start: Board) -> Outcome {
    let mut trace = Vec::new();
    let result = search.solve_traced(start, |expansion| trace.push(expansion));
    (result, trace)
}

fn general_search(goal: Board, manhattan: Manhattan) -> AStar<impl Heuristic> {
    AStar::new(goal, move |board| manhattan.estimate(board))
}

fn random_board(shape: Shape, random: &mut fastrand::Rng) -> Board {
    let mut tiles: Vec<u8> = Board::ordered(shape).tiles().collect();
    random.shuffle(&mut tiles);
    Board::new(shape, &tiles).unwrap()
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

#[test]
fn paths_counts_and_traces_are_those_of_the_general_search_for_any_goal() {
    let mut random = fastrand::Rng::with_seed(8);
    for shape in [
        "1x2", "1x9", "9x1", "2x2", "2x3", "3x2", "2x4", "4x2", "3x3",
    ] {
        let shape: Shape = shape.parse().unwrap();
        for _ in 0..10 {
            let goal = random_board(shape, &mut random);
            let mut quicker = AStar::new(goal, Manhattan::new(goal));
            let mut general = general_search(goal, Manhattan::new(goal));
            let boards: Vec<_> = DistanceTable::new(goal).unwrap().boards().collect();
            for _ in 0..20 {
                let (start, _) = boards[random.usize(..boards.len())];
                let expected = outcome(&mut general, start);
                assert!(
                    outcome(&mut quicker, start) == expected,
                    "{start} to {goal}"
                );
            }
        }
    }
}

#[test]
fn a_budget_stops_both_searches_at_the_same_expansion() {
    let goal = board("012345678");
    let start = board("724506831");
    for budget in 0..200 {
        let mut quicker = AStar::new(goal, Manhattan::new(goal)).with_board_budget(budget);
        let mut general = general_search(goal, Manhattan::new(goal)).with_board_budget(budget);
        let expected = outcome(&mut general, start);
        assert_eq!(expected.0, Err(SearchError::OverBudget(budget)));
        assert_eq!(outcome(&mut quicker, start), expected);
    }
}

#[test]
fn another_cost_or_a_distance_to_another_goal_is_taken_as_it_is() {
    let goal = board("012345678");
    let start = board("724506831");
    let cases = [
        (Manhattan::new(goal), Cost::Tile),
        (Manhattan::with_cost(goal, Cost::Tile), Cost::Move),
        (Manhattan::new(board("120345678")), Cost::Move),
    ];
    for (manhattan, cost) in cases {
        let mut search = AStar::new(goal, manhattan.clone()).with_cost(cost);
        let mut general = general_search(goal, manhattan).with_cost(cost);
        assert!(outcome(&mut search, start) == outcome(&mut general, start));
    }
}
