//! Some files as features, with the place of each.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;

/// One small thing that a text may have. It is a hash, so two features may by chance be taken for
/// one. A match rests on dozens, so that does no harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feature(u32);

#[derive(Default)]
pub struct Description {
    /// The statements of a program, or the lines of a report, in order.
    pub pieces: Vec<Lines>,
    /// Each feature, with the index of a piece that has it.
    pub features: Vec<(Feature, usize)>,
}

/// Lines of one file. They are counted from 1, and the last is among them.
#[derive(Clone, Debug, PartialEq)]
pub struct Lines {
    pub file: String,
    pub first: u32,
    pub last: u32,
}

impl Feature {
    pub fn of(value: impl Hash) -> Self {
        Self((hash(value) >> 32) as u32)
    }

    /// Whether it is in a sample of one feature in `so_many`. Every text makes the same choice.
    pub(super) fn is_one_in(self, so_many: u32) -> bool {
        self.0.is_multiple_of(so_many)
    }
}

impl Description {
    /// Each feature once, in order.
    pub fn distinct_features(&self) -> Vec<Feature> {
        let mut features: Vec<Feature> = self.features.iter().map(|placed| placed.0).collect();
        features.sort_unstable();
        features.dedup();
        features.shrink_to_fit();
        features
    }
}

impl Lines {
    pub fn overlaps(&self, other: &Self) -> bool {
        self.file == other.file && self.first <= other.last && other.first <= self.last
    }
}

/// A number that stands for `value`. Different values nearly always get different ones.
pub(super) fn hash(value: impl Hash) -> u64 {
    // The quick hash alone mixes too little for hashes that are made of hashes.
    let quick = FxBuildHasher.hash_one(value);
    (quick ^ (quick >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
