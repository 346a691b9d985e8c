//! What a command gives, read and added to the record.

pub(crate) mod gradebook;
pub(crate) mod intake;
pub mod marking_rules;
pub(crate) mod migration;
pub(crate) mod notices;
pub mod overrides;
pub(crate) mod plan;
pub(crate) mod request;
