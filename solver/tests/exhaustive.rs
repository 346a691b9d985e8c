//! The table against published counts, and A* against the table.

use npuzzle_solver::{AStar, Board, DistanceTable, Manhattan};
use rayon::prelude::*;

#[test]
fn the_table_reproduces_the_published_depth_histograms() {
    let rows = include_str!("data/depth-histograms.tsv").lines();
    let rows: Vec<_> = rows.filter(|row| !row.starts_with('#')).collect();
    assert_eq!(rows.len(), 9);
    for row in rows {
        let fields: Vec<_> = row.split('\t').collect();
        let goal = Board::parse(fields[1], fields[0].parse().unwrap()).unwrap();
        let published: Vec<u32> = fields[3].split(' ').map(|n| n.parse().unwrap()).collect();

        let mut counts = vec![0; published.len()];
        for (_, distance) in DistanceTable::new(goal).unwrap().boards() {
            counts[distance as usize] += 1;
        }
        assert_eq!(counts, published, "{goal:?}");
    }
}

fn assert_astar_agrees_on_every_board(goal: &str) {
    let goal: Board = goal.parse().unwrap();
    let boards: Vec<_> = DistanceTable::new(goal).unwrap().boards().collect();
    assert_eq!(boards.len(), 181_440);
    boards.par_iter().for_each_init(
        || AStar::new(goal, Manhattan::new(goal)),
        |search, &(board, distance)| {
            let path = search.solve(board).unwrap().path;
            assert_eq!(path.len(), distance as usize, "{board}");
            assert_eq!(board.replay(&path), Ok(goal), "{board}");
        },
    );
}

#[test]
fn astar_agrees_with_the_table_on_every_forest_gems_board() {
    assert_astar_agrees_on_every_board("135702684");
}

#[test]
fn astar_agrees_with_the_table_on_every_educoder_board() {
    assert_astar_agrees_on_every_board("012345678");
}
