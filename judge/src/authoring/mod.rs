//! Making, checking and shipping problems.

mod add;
mod answers;
mod bands;
mod error;
pub mod export;
mod generate;
mod heavy_cases;
mod lightness;
mod limits;
mod manifest;
mod new;
mod package;
mod plain_solution;
mod seed;
mod statements;
mod telling_boards;
pub mod validate;

pub use add::{Added, add};
pub use answers::rewrite_answers;
pub use error::{AuthoringError, AuthoringFlaw};
pub use limits::PartDepth;
pub use manifest::table_in;
pub use new::{Made, new};
pub use package::{Package, ZipLayout};
pub use seed::Seed;
