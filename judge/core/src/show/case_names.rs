//! What students are told of a secret case's name.
//!
//! A case has one name, which is its path, such as `secret/deep/07`. Feedback gives it, its twin
//! among the practice cases bears it, and `--only` takes it.

use npuzzle_solver::Board;

/// Gives the name of a case or a group, without any end of it that could spell a board with the
/// tiles of `goal`. What is left then names a folder above it, which `--only` takes too.
pub fn public(name: &str, goal: Board) -> &str {
    let mut shown = name;
    while could_spell_a_board(shown, goal)
        && let Some((folder, _)) = shown.rsplit_once('/')
    {
        shown = folder;
    }
    shown
}

/// In whatever order and with whatever blank a board is written, it has the digits of every tile.
fn could_spell_a_board(name: &str, goal: Board) -> bool {
    let Some((_, below_secret)) = name.split_once("secret/") else {
        return false;
    };
    let tiles = goal.to_string();
    let mut digits = tiles.chars().filter(|digit| matches!(digit, '1'..='9'));
    digits.all(|digit| below_secret.contains(digit))
}
