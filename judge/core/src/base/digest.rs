//! Names for things, made from their contents.

use std::io;

use serde::{Deserialize, Serialize};

/// A hash, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Digest(pub String);

impl Digest {
    pub fn of(value: &impl Serialize) -> Self {
        let hasher = postcard::to_io(value, blake3::Hasher::new());
        Self::from(hasher.expect("keys are plain data").finalize())
    }

    pub fn of_bytes(bytes: &[u8]) -> Self {
        blake3::hash(bytes).into()
    }

    pub fn of_stream(stream: impl io::Read) -> io::Result<Self> {
        Ok(blake3::Hasher::new()
            .update_reader(stream)?
            .finalize()
            .into())
    }
}

impl From<blake3::Hash> for Digest {
    fn from(hash: blake3::Hash) -> Self {
        Self(hash.to_hex()[..32].to_owned())
    }
}
