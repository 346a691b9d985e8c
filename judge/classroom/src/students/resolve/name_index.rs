//! Finds a person's name as it is written in a file's name or by a course system.

use std::collections::HashMap;
use std::ops::Range;

use crate::facts::name_words::{Word, is_chinese, letters, plain_words};
use crate::sheet::ids::add_once;

/// Few names have more words.
const MAX_WORDS: usize = 6;

#[derive(Default)]
pub struct NameIndex(HashMap<String, Vec<usize>>);

impl NameIndex {
    /// The family name may come first in one place and last in another, and the words may be run
    /// together. So a name is known by each rotation of its words.
    pub fn add(&mut self, name: &str, place: usize) {
        let mut words = plain_words(name);
        for _ in 0..words.len().min(MAX_WORDS) {
            add_once(self.0.entry(words.concat()).or_default(), place);
            words.rotate_left(1);
        }
    }

    /// The places of those who bear exactly this name.
    pub fn find(&self, name: &str) -> &[usize] {
        let mut words = plain_words(name);
        if let Some(places) = self.0.get(&words.concat()) {
            return places;
        }
        // A system may write a Chinese name as two words, with the given name first.
        if words.len() == 2 && is_chinese(name) {
            words.reverse();
        }
        self.0.get(&words.concat()).map_or(&[], Vec::as_slice)
    }

    /// The places of all whose names stand among these words. `Wang Li Na` is not also `Li Na`.
    pub fn find_among(&self, words: &[Word]) -> Vec<usize> {
        let plain: Vec<String> = words.iter().map(|word| letters(&word.text)).collect();
        let mut places = Vec::new();
        for (_, found) in longest_runs(plain.len(), |run| self.0.get(&plain[run].concat())) {
            for &place in found {
                add_once(&mut places, place);
            }
        }
        places
    }
}

/// What `find` gives for each run of words, unless that run lies within another for which it gives
/// something.
pub fn longest_runs<T>(
    words: usize,
    find: impl Fn(Range<usize>) -> Option<T>,
) -> Vec<(Range<usize>, T)> {
    let mut runs = Vec::new();
    let mut covered = 0;
    for start in 0..words {
        let mut ends = (covered.max(start) + 1..=words.min(start + MAX_WORDS)).rev();
        if let Some((end, found)) = ends.find_map(|end| Some((end, find(start..end)?))) {
            runs.push((start..end, found));
            covered = end;
        }
    }
    runs
}
