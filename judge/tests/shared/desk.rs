//! The files on a desk, and what a command has printed.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::support::Desk;

pub const STEPS: &str = "format = 1\ngoal = \"012345678\"\nanswer = \"steps\"\n";
pub const PATH: &str = "format = 1\ngoal = \"012345678\"\nanswer = \"path\"\n";
/// Its answers are `2` and `ll`.
pub const TWO_AWAY: &str = "120345678";

pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Desk {
    pub fn absolute(&self, name: &str) -> String {
        self.path(name).to_str().unwrap().to_owned()
    }

    pub fn new() -> Self {
        Self::with(STEPS)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }
}

impl Output {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{}", self.all()))
    }

    #[track_caller]
    pub fn assert_accepted(&self) -> &Self {
        assert_eq!(
            (self.status, self.stdout.lines().last()),
            (0, Some("Accepted")),
            "{}",
            self.all()
        );
        self
    }

    /// Exit status 1, with each of `parts` in the report.
    #[track_caller]
    pub fn assert_rejected(&self, parts: &[&str]) -> &Self {
        self.assert_says(1, &self.stdout, parts)
    }

    /// Exit status 2, with each of `parts` in the error.
    #[track_caller]
    pub fn assert_refused(&self, parts: &[&str]) -> &Self {
        self.assert_says(2, &self.stderr, parts)
    }

    #[track_caller]
    pub fn assert_prints(&self, parts: &[&str]) -> &Self {
        self.assert_says(0, &self.stdout, parts)
    }

    #[track_caller]
    fn assert_says(&self, status: i32, text: &str, parts: &[&str]) -> &Self {
        assert_eq!(self.status, status, "{}", self.all());
        for part in parts {
            assert!(text.contains(part), "{part:?} is not in:\n{}", self.all());
        }
        self
    }

    fn all(&self) -> String {
        format!("{}\n{}", self.stdout, self.stderr)
    }
}
