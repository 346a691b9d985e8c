//! A report as features: short runs of its letters.
//!
//! Spaces, marks and digits are left out. A PDF breaks its lines anywhere, Chinese has no spaces,
//! and a copier changes the figures first.

use super::{Description, Feature, Lines};

/// A run has this many bytes: about five words of English, or eight Chinese characters.
const RUN_BYTES: usize = 24;
/// One run in this many is kept.
const SAMPLING: u32 = 8;
/// Only this much of a report is compared. It is about sixty pages.
const MOST_BYTES: usize = 200_000;

pub fn describe(name: &str, text: &str) -> Description {
    let mut description = Description::default();
    let mut letters = String::new();
    let mut piece_of_each_byte = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let its_letters = line.chars().filter(|character| character.is_alphabetic());
        letters.extend(its_letters.flat_map(char::to_lowercase));
        if letters.len() == piece_of_each_byte.len() {
            continue;
        }
        piece_of_each_byte.resize(letters.len().min(MOST_BYTES), description.pieces.len());
        description.pieces.push(Lines {
            file: name.to_owned(),
            first: number,
            last: number,
        });
        if letters.len() >= MOST_BYTES {
            break;
        }
    }

    let runs = letters.as_bytes().windows(RUN_BYTES);
    for (run, &piece) in runs.zip(piece_of_each_byte.iter().skip(RUN_BYTES / 2)) {
        let feature = Feature::of(run);
        if feature.is_one_in(SAMPLING) {
            description.features.push((feature, piece));
        }
    }
    description
}
