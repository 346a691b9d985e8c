//! Which lines of two texts answer to each other. This is for the reader, and decides nothing.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::{Description, Feature, Lines};

/// A feature that is in more pieces than this of one text says nothing of where they belong.
const MOST_PLACES: usize = 12;
/// Two pieces answer to each other if they have this share of the lighter one's weight in common.
const LEAST_SHARE: f32 = 0.4;
/// What is common weighs this much here, so that a plain line does not break a passage in two.
const WEIGHT_OF_THE_COMMON: f32 = 0.05;
/// A passage goes on past up to this many pieces that answer to nothing in it.
const LONGEST_GAP: usize = 2;
/// A passage whose features weigh less than this is left out.
const LEAST_WEIGHT: f32 = 3.0;
const MOST_PASSAGES: usize = 200;

/// Some lines that both sides have, in one form or another.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    pub a: Lines,
    pub b: Lines,
}

/// Some pieces of each side, by their indices, and the weight of what they have in common.
#[derive(Clone)]
struct Run {
    a: RangeInclusive<usize>,
    b: RangeInclusive<usize>,
    weight: f32,
}

/// They come in the order of the first text, and no two overlap on either side.
pub fn passages(
    a: &Description,
    b: &Description,
    weight_of: impl Fn(Feature) -> f32,
) -> Vec<Passage> {
    let links = links(a, b, |feature| weight_of(feature).max(WEIGHT_OF_THE_COMMON));
    let mut runs = joined(links, a, b);
    runs.retain(|run| run.weight >= LEAST_WEIGHT);
    runs.sort_by(|one, other| other.weight.total_cmp(&one.weight));

    let mut passages: Vec<Passage> = Vec::new();
    for run in runs.into_iter().take(MOST_PASSAGES) {
        let a = lines_of(a, run.a);
        let b = lines_of(b, run.b);
        let overlaps = |taken: &Passage| taken.a.overlaps(&a) || taken.b.overlaps(&b);
        if !passages.iter().any(overlaps) {
            passages.push(Passage { a, b });
        }
    }
    passages.sort_by_key(|passage| (passage.a.file.clone(), passage.a.first));
    passages
}

/// Gives a run for each two pieces of which one is the other's best answer, in the order of `a`.
fn links(a: &Description, b: &Description, weight_of: impl Fn(Feature) -> f32) -> Vec<Run> {
    let places_in_b = places(b);
    let mut in_common = BTreeMap::<(usize, usize), f32>::new();
    for (feature, pieces_of_a) in places(a) {
        let Some(pieces_of_b) = places_in_b.get(&feature) else {
            continue;
        };
        for &in_a in &pieces_of_a {
            for &in_b in pieces_of_b {
                *in_common.entry((in_a, in_b)).or_default() += weight_of(feature);
            }
        }
    }

    let mut best_of_a = vec![0.0_f32; a.pieces.len()];
    let mut best_of_b = vec![0.0_f32; b.pieces.len()];
    for (&(in_a, in_b), &weight) in &in_common {
        best_of_a[in_a] = best_of_a[in_a].max(weight);
        best_of_b[in_b] = best_of_b[in_b].max(weight);
    }
    let weights_of_a = weights_of_pieces(a, &weight_of);
    let weights_of_b = weights_of_pieces(b, &weight_of);
    let mut links = Vec::new();
    for ((in_a, in_b), weight) in in_common {
        let is_best = weight == best_of_a[in_a] || weight == best_of_b[in_b];
        if is_best && weight >= LEAST_SHARE * weights_of_a[in_a].min(weights_of_b[in_b]) {
            links.push(Run {
                a: in_a..=in_a,
                b: in_b..=in_b,
                weight,
            });
        }
    }
    links
}

/// The pieces that have each feature.
fn places(text: &Description) -> FxHashMap<Feature, Vec<usize>> {
    let mut places = FxHashMap::<Feature, Vec<usize>>::default();
    for &(feature, piece) in &text.features {
        places.entry(feature).or_default().push(piece);
    }
    places.retain(|_, pieces| {
        pieces.sort_unstable();
        pieces.dedup();
        pieces.len() <= MOST_PLACES
    });
    places
}

fn weights_of_pieces(text: &Description, weight_of: &impl Fn(Feature) -> f32) -> Vec<f32> {
    let mut weights = vec![0.0; text.pieces.len()];
    for (feature, pieces) in places(text) {
        for piece in pieces {
            weights[piece] += weight_of(feature);
        }
    }
    weights
}

/// Joins the links that lie close together on both sides.
fn joined(links: Vec<Run>, a: &Description, b: &Description) -> Vec<Run> {
    let mut ended = Vec::new();
    let mut open: Vec<Run> = Vec::new();
    for link in links {
        let in_a = *link.a.start();
        let in_b = *link.b.start();
        ended.extend(open.extract_if(.., |run| !is_near(a, &run.a, in_a)));
        let Some(run) = open.iter_mut().find(|run| is_near(b, &run.b, in_b)) else {
            open.push(link);
            continue;
        };
        run.a = *run.a.start()..=in_a;
        run.b = in_b.min(*run.b.start())..=in_b.max(*run.b.end());
        run.weight += link.weight;
    }
    ended.extend(open);
    ended
}

fn is_near(text: &Description, run: &RangeInclusive<usize>, piece: usize) -> bool {
    let reach = LONGEST_GAP + 1;
    let is_in_its_file = text.pieces[piece].file == text.pieces[*run.start()].file;
    is_in_its_file && piece + reach >= *run.start() && piece <= run.end() + reach
}

fn lines_of(text: &Description, run: RangeInclusive<usize>) -> Lines {
    let pieces = &text.pieces[run];
    let mut lines = pieces[0].clone();
    for piece in pieces {
        lines.first = lines.first.min(piece.first);
        lines.last = lines.last.max(piece.last);
    }
    lines
}
