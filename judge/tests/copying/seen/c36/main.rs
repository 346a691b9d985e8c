//! Forest gems solved by A*.
use std::collections::{BinaryHeap, HashMap};
use std::io;

const SIDE: usize = 3;
const HOLE: i32 = 0;
const ASCII_ZERO: i32 = 48;
const WANTED: Field = [[1, 3, 5], [7, 0, 2], [6, 8, 4]];
const ROW_STEP: [i32; 4] = [0, 0, 1, -1];
const COL_STEP: [i32; 4] = [1, -1, 0, 0];

type Field = [[i32; SIDE]; SIDE];

fn main() {
    let origin = load();
    let mut pending: BinaryHeap<(i32, Field)> = BinaryHeap::new();
    let mut depth_of: HashMap<Field, i32> = HashMap::new();
    let opening = bound(&WANTED, &origin);
    pending.push((-opening, origin));
    depth_of.insert(origin, 0);
    let mut _visits = 0u64;

    while !pending.is_empty() {
        let top = pending.pop().unwrap();
        let field = top.1;
        _visits += 1;
        let (row, col) = locate(HOLE, &field);
        let depth = *depth_of.get(&field).unwrap();
        if WANTED == field { println!("{}", depth); break; }

        let deeper = 1 + depth;
        let mut way = 0;
        while way < ROW_STEP.len() {
            let to_col = COL_STEP[way] + col;
            let to_row = ROW_STEP[way] + row;
            way += 1;
            if to_col < 0 || to_row < 0 || 2 < to_col || 2 < to_row { continue; }
            let after = shift(&field, (row as usize, col as usize), (to_row as usize, to_col as usize));
            let useless = match depth_of.get(&after) {
                None => false,
                Some(prior) => deeper >= *prior,
            };
            if useless { continue; }
            let rating = bound(&WANTED, &after) + deeper;
            pending.push((-rating, after));
            depth_of.insert(after, deeper);
        }
    }
}

fn shift(field: &Field, hole: (usize, usize), gem: (usize, usize)) -> Field {
    let mut after = field.clone();
    after[gem.0][gem.1] = HOLE;
    after[hole.0][hole.1] = field[gem.0][gem.1];
    after
}

#[allow(dead_code)]
fn checksum(field: &Field) -> i32 {
    field.iter().map(|line| line.iter().sum::<i32>()).sum()
}

/// Never more than the true number of moves.
fn bound(wanted: &Field, field: &Field) -> i32 {
    let mut gem = 1;
    let mut acc = 0;
    while gem <= 8 {
        let (want_row, want_col) = locate(gem, wanted);
        let (row, col) = locate(gem, field);
        acc += (want_col - col).abs() + (want_row - row).abs();
        gem += 1;
    }
    acc
}

fn load() -> Field {
    let mut origin: Field = [[HOLE; SIDE]; SIDE];
    let mut text = String::new();
    io::stdin().read_line(&mut text).expect("no input");
    let symbols: Vec<char> = text.trim().chars().collect();
    let mut n = 0;
    while n < SIDE * SIDE {
        let value = symbols[n] as i32 - ASCII_ZERO;
        origin[n / SIDE][n % SIDE] = value;
        n += 1;
    }
    origin
}

fn locate(gem: i32, field: &Field) -> (i32, i32) {
    for row in 0..SIDE {
        for col in 0..SIDE {
            if gem != field[row][col] { continue; }
            return (row as i32, col as i32);
        }
    }
    (-1, -1)
}
