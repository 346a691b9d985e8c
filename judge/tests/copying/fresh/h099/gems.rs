use std::cmp::Ordering;
use std::collections::{BinaryHeap, HashSet};
use std::io::{self, Read};
use std::str::FromStr;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
struct Grid {
    cells: [[u8; 3]; 3],
    hole: (i32, i32),
}

impl FromStr for Grid {
    type Err = String;

    fn from_str(s: &str) -> Result<Self, Self::Err> {
        let mut grid = Grid { cells: [[0; 3]; 3], hole: (0, 0) };
        for (i, ch) in s.trim().chars().enumerate() {
            let d = ch.to_digit(9).ok_or(format!("bad digit {ch}"))?;
            grid.cells[i / 3][i % 3] = d as u8;
            if d == 0 {
                grid.hole = (i as i32 / 3, i as i32 % 3);
            }
        }
        Ok(grid)
    }
}

impl Grid {
    fn step(mut self, (dr, dc): (i32, i32)) -> Option<Grid> {
        let (r, c) = self.hole;
        let tile = self.cells.get_mut((r + dr) as usize)?.get_mut((c + dc) as usize)?;
        let value = std::mem::take(tile);
        self.cells[r as usize][c as usize] = value;
        self.hole = (r + dr, c + dc);
        Some(self)
    }

    fn lower_bound(&self) -> i32 {
        let mut total = 0;
        for (r, row) in (0i32..).zip(&self.cells) {
            for (c, tile) in (0i32..).zip(row) {
                let (gr, gc) = match tile {
                    1 => (0, 0),
                    3 => (0, 1),
                    5 => (0, 2),
                    7 => (1, 0),
                    2 => (1, 2),
                    6 => (2, 0),
                    8 => (2, 1),
                    4 => (2, 2),
                    _ => (r, c),
                };
                total += (r - gr).abs() + (c - gc).abs();
            }
        }
        total
    }
}

#[derive(PartialEq, Eq)]
struct Visit {
    grid: Grid,
    spent: i32,
    left: i32,
}

// BinaryHeap is a max-heap, so the order is flipped
impl Ord for Visit {
    fn cmp(&self, other: &Self) -> Ordering {
        (other.spent + other.left).cmp(&(self.spent + self.left)).then(self.spent.cmp(&other.spent))
    }
}

impl PartialOrd for Visit {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

fn solve(grid: Grid) -> Option<i32> {
    let mut open = BinaryHeap::new();
    let mut closed = HashSet::new();
    open.push(Visit { grid, spent: 0, left: grid.lower_bound() });
    loop {
        match open.pop()? {
            Visit { left: 0, spent, .. } => return Some(spent),
            Visit { grid, spent, .. } if closed.insert(grid) => open.extend(
                [(0, 1), (1, 0), (0, -1), (-1, 0)]
                    .iter()
                    .filter_map(|&d| grid.step(d))
                    .map(|grid| Visit { grid, spent: spent + 1, left: grid.lower_bound() }),
            ),
            _ => {}
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    println!("{}", solve(text.parse()?).ok_or("unsolvable")?);
    Ok(())
}
