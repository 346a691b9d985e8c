//! The table against published counts, and A* against the table.

use std::collections::HashMap;

use npuzzle_solver::{AStar, Board, Cost, DistanceTable, IdaStar, Manhattan, Path};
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

fn assert_astar_agrees_on_every_board(goal: Board, cost: Cost) {
    let boards: Vec<_> = DistanceTable::with_cost(goal, cost)
        .unwrap()
        .boards()
        .collect();
    assert_eq!(boards.len(), 181_440);
    boards.par_iter().for_each_init(
        || AStar::new(goal, Manhattan::with_cost(goal, cost)).with_cost(cost),
        |search, &(board, distance)| {
            let path = search.solve(board).unwrap().path;
            assert_eq!(cost.of_path(board, &path), distance, "{board}");
            assert_eq!(board.replay(&path), Ok(goal), "{board}");
        },
    );
}

#[test]
fn astar_agrees_with_the_table_on_every_forest_gems_board() {
    assert_astar_agrees_on_every_board("135702684".parse().unwrap(), Cost::Move);
}

#[test]
fn astar_agrees_with_the_table_on_every_educoder_board() {
    assert_astar_agrees_on_every_board("012345678".parse().unwrap(), Cost::Move);
}

#[test]
fn astar_agrees_with_the_table_on_every_board_with_two_blanks() {
    let goal = Board::parse_goal("123456700", None).unwrap();
    assert_astar_agrees_on_every_board(goal, Cost::Move);
}

#[test]
fn two_blanks_reach_every_board_of_a_small_shape_at_either_cost() {
    for (shape, tiles, boards) in [
        ("2x2", "1200", 12),
        ("2x3", "012340", 360),
        ("1x4", "1020", 6),
    ] {
        let goal = Board::parse_goal(tiles, shape.parse().ok()).unwrap();
        for cost in [Cost::Move, Cost::Tile] {
            let table = DistanceTable::with_cost(goal, cost).unwrap();
            assert_eq!(table.boards().count(), boards);
            let deepening = IdaStar::new(goal, Manhattan::with_cost(goal, cost)).with_cost(cost);
            for (board, distance) in table.boards() {
                let by_the_table = table.shortest_path(board).unwrap();
                for path in [deepening.solve(board).unwrap().path, by_the_table] {
                    assert_eq!(cost.of_path(board, &path), distance, "{board}");
                    let read_back = Path::parse(&path.to_string(), goal.shape()).unwrap();
                    assert_eq!(board.replay(&read_back), Ok(goal), "{board}");
                }
            }
        }
    }
}

#[test]
fn on_33732_boards_no_shortest_path_is_the_cheapest() {
    let goal: Board = "123456780".parse().unwrap();
    let costs = DistanceTable::with_cost(goal, Cost::Tile).unwrap();
    assert_eq!(costs.distance("236107485".parse().unwrap()), Some(63));

    let mut boards: Vec<_> = DistanceTable::new(goal).unwrap().boards().collect();
    boards.sort_by_key(|&(_, depth)| depth);
    // This has each board's depth, and the least that one of its shortest paths costs.
    let mut known = HashMap::from([(goal, (0, 0))]);
    let mut dearer = 0;
    for &(board, depth) in &boards[1..] {
        let by_way_of = |(_, next)| {
            let &(next_depth, rest) = known.get(&next)?;
            (next_depth < depth).then(|| Cost::Tile.between(board, next) + rest)
        };
        let least = board.successors().filter_map(by_way_of).min().unwrap();
        known.insert(board, (depth, least));
        dearer += usize::from(Some(least) > costs.distance(board));
    }
    assert_eq!(dearer, 33_732);
}

#[test]
fn a_relabelled_board_is_as_far_from_the_standard_goal_as_it_was_from_its_own() {
    let goal: Board = "851703246".parse().unwrap();
    let standard = goal.standard_goal();
    assert_eq!(standard.to_string(), "123405678");
    let table = DistanceTable::new(standard).unwrap();
    for (board, distance) in DistanceTable::new(goal).unwrap().boards() {
        let relabelled = board.relabelled(goal, standard).unwrap();
        assert_eq!(table.distance(relabelled), Some(distance), "{board}");
    }
    assert_eq!(goal.relabelled(goal, "123456780".parse().unwrap()), None);
}

mod long {
    use super::*;

    #[test]
    fn astar_agrees_with_the_table_on_every_board_where_a_move_costs_its_tile() {
        assert_astar_agrees_on_every_board("123456780".parse().unwrap(), Cost::Tile);
    }
}
