//! Small types that every later step uses.

pub mod digest;
pub mod limits;
pub(crate) mod moment;
pub mod progress;
pub mod recorder;
pub(crate) mod stored_board;
pub mod text;
pub mod visible;
