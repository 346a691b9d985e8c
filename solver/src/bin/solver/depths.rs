//! Reads the value of `--depth`.

use std::ops::RangeInclusive;

const ADVICE: &str = "give a number of moves, such as 12, or a range, such as 4-12";

pub fn parse(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    // A single number is a range from itself to itself.
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let first: usize = first.trim().parse().map_err(|_| ADVICE)?;
    let last: usize = last.trim().parse().map_err(|_| ADVICE)?;
    if first > last {
        return Err(ADVICE);
    }
    Ok(first..=last)
}
