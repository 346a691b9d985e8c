//! A file that only grows, a checked line at a time. A line is written by one call, so writers
//! need no lock, and one that a crash or a full disk has torn is simply not there.

use std::fs::{
    File, {self},
};
use std::io::{
    Write, {self},
};
use std::path::PathBuf;

use serde::Serialize;

pub struct Journal(pub PathBuf);

impl Journal {
    /// `key` has no space in it.
    pub fn append(&self, key: &str, value: &impl Serialize) -> io::Result<()> {
        let line = line(key, value)?;
        File::options()
            .create(true)
            .append(true)
            .open(&self.0)?
            .write_all(line.as_bytes())
    }

    pub fn has(&self, key: &str, value: &impl Serialize) -> bool {
        let bytes = fs::read(&self.0).unwrap_or_default();
        line(key, value).is_ok_and(|line| String::from_utf8_lossy(&bytes).contains(&line))
    }

    /// Each key with its JSON, oldest first.
    pub fn entries(&self) -> Vec<(String, String)> {
        let bytes = fs::read(&self.0).unwrap_or_default();
        let entry = |line| {
            let (sum, entry) = str::from_utf8(line).ok()?.split_once(' ')?;
            let (key, json) = entry.split_once(' ').filter(|_| sum == checksum(entry))?;
            Some((key.to_owned(), json.to_owned()))
        };
        bytes
            .split(|&byte| byte == b'\n')
            .filter_map(entry)
            .collect()
    }
}

pub fn line(key: &str, value: &impl Serialize) -> serde_json::Result<String> {
    let entry = format!("{key} {}", serde_json::to_string(value)?);
    // The first line end closes a torn line.
    Ok(format!("\n{} {entry}\n", checksum(&entry)))
}

fn checksum(entry: &str) -> String {
    blake3::hash(entry.as_bytes()).to_hex()[..16].to_owned()
}
