//! Finds a person's name as it is written in a file's name or by a course system.

use std::collections::HashMap;
use std::ops::Range;

use crate::facts::name_words::{Word, is_chinese, letters, plain_words};
use crate::sheet::ids::add_once;

/// A name or an id is looked for in at most this many words. Few names have more.
const MAX_WORDS: usize = 6;

/// Finds places in a list by their names.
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
        for bearers in longest_runs(plain.len(), |run| self.0.get(&plain[run].concat())) {
            for &place in bearers {
                add_once(&mut places, place);
            }
        }
        places
    }
}

/// What `find` gives for each run of neighbouring words, unless that run lies within another for
/// which it gives something. A run is a range of the words' indices.
pub fn longest_runs<T>(word_count: usize, find: impl Fn(Range<usize>) -> Option<T>) -> Vec<T> {
    let mut all_found = Vec::new();
    let mut covered_to = 0;
    for start in 0..word_count {
        let nearest_end = start.max(covered_to) + 1;
        let farthest_end = word_count.min(start + MAX_WORDS);
        for end in (nearest_end..=farthest_end).rev() {
            if let Some(found) = find(start..end) {
                all_found.push(found);
                covered_to = end;
                break;
            }
        }
    }
    all_found
}
