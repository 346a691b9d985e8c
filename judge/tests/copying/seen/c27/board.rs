use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board([u8; 9]);

pub const SOLVED: Board = Board([1, 3, 5, 7, 0, 2, 6, 8, 4]);

impl FromStr for Board {
    type Err = String;

    fn from_str(s: &str) -> Result<Self, Self::Err> {
        let digits: Vec<u8> = s.chars().filter_map(|c| c.to_digit(9)).map(|d| d as u8).collect();
        if digits.len() != 9 {
            return Err(format!("need 9 digits, got {}", digits.len()));
        }
        let mut cells = [0; 9];
        cells.copy_from_slice(&digits);
        Ok(Board(cells))
    }
}

impl Board {
    fn find(&self, tile: u8) -> usize {
        self.0.iter().position(|t| *t == tile).expect("tile is missing")
    }

    /// Manhattan distance to `other`, ignoring the blank.
    pub fn distance_to(&self, other: &Board) -> u32 {
        (1..=8)
            .map(|tile| (self.find(tile) as i32, other.find(tile) as i32))
            .map(|(a, b)| ((a / 3 - b / 3).abs() + (a % 3 - b % 3).abs()) as u32)
            .sum()
    }

    pub fn slides(self) -> impl Iterator<Item = Board> {
        let gap = self.find(0);
        vec![
            gap.checked_sub(3),
            (gap < 6).then(|| gap + 3),
            (gap % 3 != 0).then(|| gap - 1),
            (gap % 3 != 2).then(|| gap + 1),
        ]
        .into_iter()
        .flatten()
        .map(move |from| {
            let mut cells = self.0;
            cells.swap(gap, from);
            Board(cells)
        })
    }
}
