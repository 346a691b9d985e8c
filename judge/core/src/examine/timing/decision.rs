//! From costs to a kind of search. To call a heuristic search blind is the worse mistake, so that
//! takes more evidence.

use super::baseline::{Baseline, CLEAR_OF_NOISE, Contrast};
use super::{Measurement, SearchKind};

// Each ratio is the cost of the hard boards over that of the easy. A blind search gives 1.

const INFORMED_RATIO: f64 = 1.45;
const DOUBTFUL_RATIO: f64 = 1.3;
const BLIND_RATIO: f64 = 1.15;
/// A small but steady difference is a very weak heuristic.
const BLIND_RATIO_IF_APART: f64 = 1.05;
/// Deeper down, misplaced tiles comes too near to blind to be told from it.
const LEAST_WEAKEST_CONTRAST: f64 = 1.6;

/// A blind search costs this many times more at one depth than at the one before. A cost that is
/// level but does not grow is no search.
const BLIND_GROWTH: f64 = 1.35;

/// Tells an informed search from a blind one, if it can. `earlier` are of shallower boards.
pub fn by_contrast(
    earlier: &[Measurement],
    now: &Measurement,
    base: Baseline,
) -> Option<SearchKind> {
    if base.contrasts(now).either_reaches(INFORMED_RATIO) {
        return Some(SearchKind::Informed);
    }
    if is_blind(earlier.last()?, now, base) {
        return Some(SearchKind::Uninformed);
    }
    None
}

/// The cost must be level at both depths, and must grow from one to the other.
fn is_blind(before: &Measurement, now: &Measurement, base: Baseline) -> bool {
    if before.weakest_contrast.min(now.weakest_contrast) < LEAST_WEAKEST_CONTRAST {
        return false;
    }
    let before = base.contrasts(before);
    let now = base.contrasts(now);
    if before.either_reaches(DOUBTFUL_RATIO) || now.either_reaches(DOUBTFUL_RATIO) {
        return false;
    }
    // Memory is the steadier, where the search uses any.
    if before.pages.is_clear() {
        is_level_and_grows(&before.pages, &now.pages)
    } else {
        is_level_and_grows(&before.ms, &now.ms)
    }
}

fn is_level_and_grows(before: &Contrast, now: &Contrast) -> bool {
    is_level(before) && is_level(now) && now.easy >= BLIND_GROWTH * before.easy
}

fn is_level(contrast: &Contrast) -> bool {
    let most = if contrast.is_apart {
        BLIND_RATIO_IF_APART
    } else {
        BLIND_RATIO
    };
    contrast.is_clear() && contrast.hard <= most * contrast.easy
}

/// Finds a program for which even the deepest boards cost no more than one move does.
pub fn by_flatness(deepest: &Measurement, base: Baseline) -> Option<SearchKind> {
    let contrasts = base.contrasts(deepest);
    let is_flat = !contrasts.either_reaches(1.0)
        && contrasts.pages.hard <= CLEAR_OF_NOISE * contrasts.pages.noise
        && contrasts.ms.hard <= 0.5 * base.ms.least;
    if is_flat && base.could_build_a_table() {
        return Some(SearchKind::Precomputed);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;
    use crate::examine::timing::baseline::Cost;

    /// Each pair is the cost of the easy boards and of the hard, above a baseline of 2 ms and 500
    /// pages.
    fn measured(depth: usize, ms: [f64; 2], pages: [f64; 2]) -> Measurement {
        let five = |base: f64, cost: f64| {
            (0..5)
                .map(|board| base + cost * (1.0 + 0.01 * f64::from(board)))
                .collect()
        };
        Measurement {
            depth,
            rounds: 1,
            easy_ms: five(2.0, ms[0]),
            hard_ms: five(2.0, ms[1]),
            easy_pages: five(500.0, pages[0]),
            hard_pages: five(500.0, pages[1]),
            weakest_contrast: 2.0,
        }
    }

    #[test]
    fn a_search_is_blind_only_if_its_cost_is_level_at_two_depths_and_grows() {
        let base = Baseline::of(
            &[Cost {
                ms: 2.0,
                pages: 500.0,
            }],
            0,
            Language::Rust,
        )
        .unwrap();
        let earlier = [measured(12, [4.0, 4.0], [50.0, 50.0])];
        let kind = |ms, pages| by_contrast(&earlier, &measured(14, ms, pages), base);
        assert_eq!(
            kind([10.0, 10.0], [130.0, 130.0]),
            Some(SearchKind::Uninformed)
        );
        assert_eq!(
            kind([10.0, 10.0], [130.0, 260.0]),
            Some(SearchKind::Informed)
        );
        assert_eq!(
            kind([10.0, 20.0], [130.0, 130.0]),
            Some(SearchKind::Informed)
        );
        assert_eq!(kind([10.0, 13.5], [130.0, 130.0]), None);
        assert_eq!(kind([4.0, 4.0], [50.0, 50.0]), None);
        assert_eq!(by_contrast(&[], &earlier[0], base), None);
    }
}
