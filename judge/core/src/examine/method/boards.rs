//! Easy and hard boards of one depth, with the blank in one cell.

use std::cmp::Reverse;

use crate::puzzle::space::{Estimate, Searcher, TieBreak, Variant};
use crate::{Case, Part};

const BOARDS: usize = 5;
/// Of each kind. Each costs a search, which is slow for the deep ones.
const CANDIDATES: usize = 200;
const DEEP_CANDIDATES: usize = 12;
const DEEP: usize = 24;

pub struct BoardPairs {
    pub depth: usize,
    pub easy: Vec<Case>,
    pub hard: Vec<Case>,
    pub weakest_contrast: f64,
}

impl BoardPairs {
    /// `None` if there are too few boards at that depth.
    pub fn at(part: &Part, depth: usize) -> Option<Self> {
        let space = part.oracle.space()?;
        let with_blank_at = |cell| {
            space
                .layer(depth)
                .filter(move |&index| space.boards[index].blank() == cell)
        };
        let cell =
            (0..space.goal().shape().cells()).max_by_key(|&cell| with_blank_at(cell).count())?;
        let mut boards: Vec<usize> = with_blank_at(cell).collect();
        let share = Some(
            if depth < DEEP {
                CANDIDATES
            } else {
                DEEP_CANDIDATES
            }
            .min(boards.len() / 2),
        )
        .filter(|&share| share >= BOARDS)?;

        let [manhattan, misplaced] =
            [Estimate::Manhattan, Estimate::MisplacedTiles].map(|e| e.towards(space.goal()));
        let promise = |&index: &usize| {
            (manhattan(space.boards[index]) + 2.0 * misplaced(space.boards[index])) as u32
        };
        boards.sort_by_cached_key(|index| Reverse(promise(index)));
        // Misplaced tiles is the weakest heuristic in use, and so the one to choose the boards for.
        let h = space.estimates(Estimate::MisplacedTiles);
        let mut searcher = Searcher::new(space);
        let mut by_cost = |boards: &[usize]| {
            let ways = [TieBreak::Oldest, TieBreak::LargerGThenOldest];
            let ways = ways.map(|tie_break| Variant::of(Estimate::MisplacedTiles, tie_break));
            let mut cost = |index| {
                ways.iter()
                    .map(|way| searcher.solve(way, &h, index).expanded)
                    .sum()
            };
            let mut boards: Vec<(usize, usize)> =
                boards.iter().map(|&index| (cost(index), index)).collect();
            boards.sort_unstable();
            boards
        };
        let (easy, hard) = (
            by_cost(&boards[..share]),
            by_cost(&boards[boards.len() - share..]),
        );
        let (easy, hard) = (&easy[..BOARDS], &hard[share - BOARDS..]);
        let cases = |boards: &[(usize, usize)]| -> Option<Vec<Case>> {
            boards
                .iter()
                .map(|&(_, index)| part.oracle.case_of(space.boards[index]).ok())
                .collect()
        };
        let weakest_contrast = (100 * hard[BOARDS / 2].0 / easy[BOARDS / 2].0) as f64 / 100.0;
        Some(Self {
            depth,
            easy: cases(easy)?,
            hard: cases(hard)?,
            weakest_contrast,
        })
    }
}
