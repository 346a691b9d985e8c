//! How much one submission may hold.

pub const MAX_FILES: usize = 20_000;
/// Sources have lower limits than data, since they cost much more to look through.
pub const MAX_SOURCES: usize = 2000;
pub const MAX_ALL_SOURCE_BYTES: u64 = 32 << 20;
pub const MAX_TOTAL_BYTES: u64 = 128 << 20;
pub const MAX_SOURCE_BYTES: u64 = 8 << 20;
pub const MAX_DEPTH: usize = 16;
