//! A file that only grows, a checked line at a time. A line is written by one call, so writers
//! need no lock, and one that a crash or a full disk has torn is simply not there.
//!
//! Each line is `CHECKSUM KEY JSON`, where the checksum is of all that follows its space.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

const CHECKSUM_DIGITS: usize = 16;

/// The journal at this path. One that is missing or cannot be read is empty.
pub struct Journal(pub PathBuf);

impl Journal {
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Adds an entry. `key` must have no space in it.
    pub fn append(&self, key: &str, value: &impl Serialize) -> io::Result<()> {
        let line = line(key, value)?;
        let mut file = File::options()
            .create(true)
            .append(true)
            .open(self.path())?;
        file.write_all(line.as_bytes())
    }

    /// Says whether this very entry has been added.
    pub fn has(&self, key: &str, value: &impl Serialize) -> bool {
        let Ok(line) = line(key, value) else {
            return false;
        };
        String::from_utf8_lossy(&self.bytes()).contains(&line)
    }

    /// Gives each key with its JSON, oldest first.
    pub fn entries(&self) -> Vec<(String, String)> {
        let bytes = self.bytes();
        let lines = bytes.split(|&byte| byte == b'\n');
        lines.filter_map(parse_line).collect()
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(self.path()).unwrap_or_default()
    }
}

/// Gives the text that is written for one entry.
pub fn line(key: &str, value: &impl Serialize) -> serde_json::Result<String> {
    let entry = format!("{key} {}", serde_json::to_string(value)?);
    // The line end at the start closes any torn line that came before.
    Ok(format!("\n{} {entry}\n", checksum(&entry)))
}

/// Gives the key and the JSON of a line, unless it is empty or torn.
fn parse_line(line: &[u8]) -> Option<(String, String)> {
    let line = str::from_utf8(line).ok()?;
    let (stated_checksum, entry) = line.split_once(' ')?;
    if stated_checksum != checksum(entry) {
        return None;
    }
    let (key, json) = entry.split_once(' ')?;
    Some((key.to_owned(), json.to_owned()))
}

fn checksum(entry: &str) -> String {
    blake3::hash(entry.as_bytes()).to_hex()[..CHECKSUM_DIGITS].to_owned()
}
