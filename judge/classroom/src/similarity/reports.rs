//! Finds the pairs whose reports are the same file, or have nearly the same text.

use std::collections::{BTreeMap, BTreeSet};

use npuzzle_core::Digest;
use npuzzle_core::similarity::{
    Crowd, Description, MOST_MATCHES, Match, Member, Standard, passages, prose, weight,
};
use npuzzle_core::submission::is_a_text_report;
use rayon::prelude::*;

use super::collection::Collection;
use super::given::Given;
use super::report_texts::Report;
use crate::facts::similar::{Evidence, Pair};

/// A report, with the index of its collection.
#[derive(Clone, Copy)]
struct Owned<'r> {
    owner: usize,
    report: &'r Report,
}

/// The pairs name collections, by their indices. Two have one pair, for their likest reports.
pub fn pairs(collections: &[Collection], given: &Given) -> Vec<Pair> {
    let mut all = Vec::new();
    for (owner, collection) in collections.iter().enumerate() {
        all.extend(
            collection
                .reports
                .iter()
                .map(|report| Owned { owner, report }),
        );
    }
    let mut pairs = with_the_same_file(&all, given);
    pairs.extend(with_the_same_text(&all, collections, given));
    pairs.retain(|pair| {
        let a = &collections[pair.a];
        a.is_of_the_class() && !a.shares_an_author_with(&collections[pair.b])
    });
    // Of two that are as alike, the one with passages to show is kept.
    pairs.sort_by(|one, other| {
        other
            .score
            .total_cmp(&one.score)
            .then(other.passages.len().cmp(&one.passages.len()))
    });
    let mut seen = BTreeSet::new();
    pairs.retain(|pair| seen.insert((pair.a, pair.b)));
    pairs
}

/// Gives each report that has no text, after the name of its collection.
pub fn unread(collections: &[Collection]) -> Vec<String> {
    let mut names = Vec::new();
    for collection in collections.iter().filter(|each| each.is_of_the_class()) {
        for report in collection.reports.iter().filter(|each| has_no_text(each)) {
            names.push(format!("{}: {}", collection.name, report.name));
        }
    }
    names
}

fn has_no_text(report: &Report) -> bool {
    !report.text.contains(char::is_alphabetic)
}

/// A scan has no text to compare, so its bytes must do. A file that most have sent is a handout,
/// and a short text file may be one that a tool has made.
fn with_the_same_file(all: &[Owned], given: &Given) -> Vec<Pair> {
    let mut by_bytes = BTreeMap::<&Digest, Vec<Owned>>::new();
    for owned in all
        .iter()
        .filter(|owned| !is_a_text_report(&owned.report.name))
    {
        let holders = by_bytes.entry(&owned.report.bytes).or_default();
        if holders.last().is_none_or(|last| last.owner != owned.owner) {
            holders.push(*owned);
        }
    }
    for report in &given.reports {
        by_bytes.remove(&report.bytes);
    }

    let crowd = all.chunk_by(|a, b| a.owner == b.owner).count();
    let mut pairs = Vec::new();
    for holders in by_bytes.values() {
        if weight(holders.len(), crowd) == 0.0 {
            continue;
        }
        for (index, &one) in holders.iter().enumerate() {
            for &other in holders[index + 1..].iter().take(MOST_MATCHES) {
                pairs.push(pair(one, other, 1.0));
            }
        }
    }
    pairs
}

fn with_the_same_text(all: &[Owned], collections: &[Collection], given: &Given) -> Vec<Pair> {
    let member = |owned: &Owned| Member {
        owner: owned.owner,
        features: describe(owned.report).distinct_features(),
    };
    let mut given_features = Vec::new();
    for report in &given.reports {
        given_features.extend(describe(report).distinct_features());
    }
    let crowd = Crowd::new(
        all.par_iter().map(member).collect(),
        &given_features,
        &Standard::FOR_REPORTS,
    );

    let as_a_pair = |found: Match| {
        let a = all[found.a];
        let b = all[found.b];
        let weight_of = |feature| crowd.weight_of(feature);
        Pair {
            passages: passages(&describe(a.report), &describe(b.report), weight_of),
            ..pair(a, b, f64::from(found.share))
        }
    };
    let matches = crowd.matches(|a, b| collections[a].shares_an_author_with(&collections[b]));
    matches.into_par_iter().map(as_a_pair).collect()
}

fn describe(report: &Report) -> Description {
    prose::describe(&report.name, &report.text)
}

/// It has no passages yet.
fn pair(one: Owned, other: Owned, share: f64) -> Pair {
    let a = one.report.name.clone();
    let b = other.report.name.clone();
    let mut pair = Pair {
        a: one.owner,
        b: other.owner,
        score: share,
        evidence: Vec::new(),
        passages: Vec::new(),
    };
    if one.report.bytes == other.report.bytes {
        pair.score = 1.0;
        pair.evidence.push(Evidence::SameReport { a, b });
    } else {
        pair.evidence.push(Evidence::ReportText { a, b, share });
    }
    pair
}
