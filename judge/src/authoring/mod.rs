//! Making, checking and shipping problems.

mod add;
mod answers;
mod bands;
mod error;
pub mod export;
mod generate;
mod manifest;
mod new;
mod package;
mod seed;
mod statements;
mod telling_boards;
pub mod validate;

pub use add::{Added, add};
pub use answers::rewrite_answers;
pub use error::{AuthoringError, AuthoringFlaw};
pub use new::{Made, new};
pub use package::{Package, ZipLayout};
pub use seed::Seed;
