//! How alike two programs, or two reports, are. Each text becomes a set of small features, and a
//! feature counts for as much as it is rare in the class.

mod crowd;
mod description;
mod passages;
pub mod prose;
mod standard;
pub mod structure;
#[cfg(test)]
mod tests;
pub mod wording;

pub use crowd::{Crowd, MOST_MATCHES, Match, Member, Strength};
pub use description::{Description, Feature, Lines};
pub use passages::{Passage, passages};
pub use standard::{Standard, weight};
