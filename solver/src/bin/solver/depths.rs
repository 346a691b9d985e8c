//! The value of `--depth`.

use std::ops::RangeInclusive;

pub fn parse(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let depths = first
        .trim()
        .parse()
        .and_then(|first| Ok(first..=last.trim().parse()?));
    depths
        .ok()
        .filter(|depths| !depths.is_empty())
        .ok_or("give a number of moves, such as 12, or a range, such as 4-12")
}
