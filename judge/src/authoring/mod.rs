//! Making, checking and shipping problems.

mod add;
mod bands;
mod error;
pub mod export;
mod generate;
mod new;
mod package;
pub mod validate;

pub use add::add;
pub use error::{AuthoringError, AuthoringFlaw};
pub use generate::Seed;
pub use new::new;
pub use package::Package;
