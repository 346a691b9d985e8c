//! What the judge and a language's recorder say to each other.
//!
//! A recorder runs inside the program. Between two statements it looks at the variables there, and
//! reports each one that holds another board than it did at the last look. It knows nothing of
//! searches. It writes lines on standard error, and each starts with the character U+0001:
//!
//! ```text
//! v NUMBER NAME LINE FILE   a variable, as it is after that line
//! s NUMBER TILES VALUE...   it holds this board, with a hexadecimal digit for each tile
//! end                       the program has ended, and was watched all the way
//! stop                      the recorder has stopped it
//! ```
//!
//! A name is `PLACE/PATH`, and is the same in every run. The path tells the variable from others in
//! its function.
//!
//! The values are the numbers that lie beside the board. Each keeps its position from one sighting
//! to the next, and `_` stands for what is no number. Only a place's first sightings have them.
//!
//! A recorder looks at each place only so often, and gives a place up sooner if little changes
//! there. So an inner loop soon costs nothing, while the main loop is seen to its end. It also gives
//! up an *echo*: a variable that has held just the boards that it holds at an earlier place too.
//! It stops the program after a fixed number of statements.

use npuzzle_solver::{Board, Shape};

/// What starts each line of a recorder's.
pub const MARK: char = '\u{1}';

/// What a recorder is to look for.
#[derive(Clone, Copy, Debug)]
pub struct Recorder {
    pub shape: Shape,
    /// How often it may look at one place in the program.
    pub looks: usize,
}

impl Recorder {
    /// The variable from which a recorder learns this, and its value.
    pub fn environment(self) -> (&'static str, String) {
        let rows = self.shape.rows();
        let columns = self.shape.columns();
        let blanks = self.shape.blanks();
        (
            "JUDGE_WATCH",
            format!("{rows} {columns} {blanks} {}", self.looks),
        )
    }
}

/// Whether a recorder has `reported` this board in any variable.
pub fn has_seen(reported: &str, board: Board) -> bool {
    let tiles: String = board.tiles().map(|tile| format!("{tile:x}")).collect();
    let mut lines = reported.lines().filter_map(|line| line.strip_prefix(MARK));
    lines.any(|line| line.starts_with("s ") && line.split(' ').nth(2) == Some(&tiles))
}
