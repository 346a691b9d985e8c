//! Adds up the work that a search does on many boards.

use npuzzle_solver::Solution;

/// A mean may be asked for only once a solution has been added.
#[derive(Default)]
pub struct WorkTotals {
    pub boards: u64,
    moves: u64,
    expanded: u64,
    generated: u64,
    peak_open: u64,
    branching: f64,
}

impl WorkTotals {
    pub fn add(&mut self, solution: &Solution) {
        self.boards += 1;
        self.moves += solution.path.len() as u64;
        self.expanded += solution.stats.expanded;
        self.generated += solution.stats.generated;
        self.peak_open += solution.stats.peak_open as u64;
        self.branching += solution.effective_branching_factor().unwrap_or_default();
    }

    pub fn mean_moves(&self) -> f64 {
        self.moves as f64 / self.boards as f64
    }

    pub fn mean_expanded(&self) -> u64 {
        self.rounded_mean(self.expanded)
    }

    pub fn mean_generated(&self) -> u64 {
        self.rounded_mean(self.generated)
    }

    pub fn mean_peak_open(&self) -> u64 {
        self.rounded_mean(self.peak_open)
    }

    /// Gives the mean effective branching factor as text, or a dash if no board needed a move.
    pub fn branching_factor(&self) -> String {
        if self.moves == 0 {
            return "-".to_owned();
        }
        format!("{:.2}", self.branching / self.boards as f64)
    }

    fn rounded_mean(&self, total: u64) -> u64 {
        (total + self.boards / 2) / self.boards
    }
}
