//! Boards too large for a table: against Korf's lengths, and against a heuristic that needs none.

mod korf;

use npuzzle_solver::*;
use rayon::prelude::*;

#[test]
fn every_tenth_of_korfs_boards_has_its_published_length() {
    let (instances, goal) = (korf::instances(), Board::ordered(Shape::new(4, 4).unwrap()));
    assert_eq!(
        instances.iter().map(|(_, length)| length).sum::<usize>(),
        5305
    );
    let search = IdaStar::new(goal, PatternTables::new(goal).unwrap());
    instances
        .into_par_iter()
        .step_by(10)
        .for_each(|(board, length)| {
            let path = search.solve(board).unwrap().path;
            assert_eq!(
                (path.len(), board.replay(&path)),
                (length, Ok(goal)),
                "{board}"
            );
        });
}

#[test]
fn the_tables_give_shortest_paths_wherever_the_goal_has_its_blank() {
    // For 4x4: each layout of the groups, turned and flipped, with each mirror and with none.
    let blanks = [
        ("4x4", vec![3, 6, 10, 11, 13]),
        ("3x4", vec![0, 6, 9]),
        ("4x3", vec![4, 11]),
    ];
    let goals = blanks
        .iter()
        .flat_map(|(shape, cells)| cells.iter().map(move |&cell| (shape, cell)));
    goals
        .collect::<Vec<_>>()
        .into_par_iter()
        .for_each(|(shape, blank)| {
            let (shape, mut random) = (
                shape.parse::<Shape>().unwrap(),
                fastrand::Rng::with_seed(blank),
            );
            let mut tiles: Vec<u8> = (1..shape.cells() as u8).collect();
            random.shuffle(&mut tiles);
            tiles.insert(blank as usize, 0);
            let goal = Board::new(shape, &tiles).unwrap();
            let (tables, plain) = (
                PatternTables::new(goal).unwrap(),
                IdaStar::new(goal, LinearConflict::new(goal)),
            );
            let search = IdaStar::new(goal, tables.clone());
            for _ in 0..40 {
                let step =
                    |board: Board, _| board.slide(Move::ALL[random.usize(..4)]).unwrap_or(board);
                let board = (0..150).fold(goal, step);
                let path = plain.solve(board).unwrap().path;
                for made in 0..=path.len() {
                    let guess = tables.estimate(board.replay(&path[..made]).unwrap());
                    assert!(guess as usize <= path.len() - made, "{board} to {goal}");
                }
                assert_eq!(search.solve(board).unwrap().path, path, "{board} to {goal}");
            }
        });
}

#[test]
fn any_other_large_shape_is_refused() {
    for shape in ["2x6", "6x2", "2x7", "2x8", "3x5", "5x3", "1x11", "16x1"] {
        let refusal = PatternTables::new(Board::ordered(shape.parse().unwrap())).unwrap_err();
        assert!(
            refusal
                .to_string()
                .starts_with(&format!("a {shape} board cannot be solved"))
        );
    }
}
