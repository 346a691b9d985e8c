//! For `#[serde(with)]` on a board, since the solver knows nothing of serde.

use npuzzle_solver::Board;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub fn serialize<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    (board.shape().to_string(), board.to_string()).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
    let (shape, tiles) = <(String, String)>::deserialize(deserializer)?;
    Board::parse(&tiles, shape.parse().map_err(Error::custom)?).map_err(Error::custom)
}
