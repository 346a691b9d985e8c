//! Stores a board as its shape and its tiles. A field names this module in `#[serde(with)]`, since
//! the solver knows nothing of serde.

use npuzzle_solver::Board;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub fn serialize<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    (board.shape().to_string(), board.to_string()).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
    let (shape, tiles) = <(String, String)>::deserialize(deserializer)?;
    let shape = shape.parse().map_err(Error::custom)?;
    Board::parse_goal(&tiles, Some(shape)).map_err(Error::custom)
}
