//! What is wrong with a board as it was written.

use npuzzle_solver::BoardError;

use crate::Lang;

pub fn board_advice(lang: Lang) -> String {
    tr!(lang, problem_write_each_tile)
}

pub fn board_error(lang: Lang, error: &BoardError) -> String {
    match error {
        BoardError::BadCharacter(character) => {
            let character = format!("{character:?}");
            tr!(lang, board_bad_character, character)
        }
        BoardError::WrongCount { found, shape } => {
            tr!(lang, board_wrong_count, found, shape, cells = shape.cells())
        }
        BoardError::NotSquare(found) => tr!(lang, board_not_square, found),
        BoardError::TileTooHigh { tile, highest } => tr!(lang, board_tile_too_high, tile, highest),
        BoardError::RepeatedTile { tile, missing } => tr!(lang, board_repeated_tile, tile, missing),
        BoardError::NotAPair => tr!(lang, board_not_a_pair),
        _ => error.to_string(),
    }
}
