//! The one source of chance in making cases. It goes through a cryptographic hash, so that some
//! boards tell nothing of the seed or of the others.

use std::ops::Range;

/// A seed may be any text.
#[derive(Clone)]
pub struct Seed(pub String);

impl Seed {
    pub fn random() -> Self {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).expect("the system has a source of randomness");
        Self(format!("{:032x}", u128::from_le_bytes(bytes)))
    }

    /// Each purpose gets a key of its own, so that one use of the seed tells nothing of another.
    pub(super) fn key(&self, purpose: &str) -> [u8; 32] {
        *blake3::hash(format!("{purpose}:{}", self.0).as_bytes()).as_bytes()
    }

    pub(super) fn shuffled(&self, purpose: &str, indices: Range<usize>) -> Vec<usize> {
        let key = self.key(purpose);
        let mut indices: Vec<usize> = indices.collect();
        indices.sort_by_cached_key(|&index| {
            *blake3::keyed_hash(&key, &(index as u64).to_le_bytes()).as_bytes()
        });
        indices
    }
}
