//! What comes of reading a report, and what reads one.

use npuzzle_core::Digest;
use serde::{Deserialize, Serialize};

use super::tree::Node;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Document {
    pub nodes: Vec<Node>,
    pub pictures: Vec<Picture>,
}

/// A picture within a document, of a kind that a browser shows and cannot run.
#[derive(Debug, Serialize, Deserialize)]
pub struct Picture {
    /// The name is made from the contents, so no part of it is the student's.
    pub file_name: String,
    pub digest: Digest,
    pub bytes: usize,
}

/// A document, with the contents of its pictures one after another.
#[derive(Debug, Default)]
pub struct Extract {
    pub document: Document,
    pub picture_bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Unreadable {
    /// It is damaged, or needs a password.
    Damaged,
    TooLarge,
    OtherKind,
    /// The machine may be at fault, so the next run tries again.
    NotThisTime,
}

/// A student's file may be made to exhaust whatever reads it, so the command does that in another
/// process.
pub trait ReportReader: Sync {
    /// Does what [`read`](super::read) does.
    fn read(&self, extension: &str, bytes: &[u8]) -> Result<Extract, Unreadable>;
}
