//! Finds the pairs whose programs are alike.

use std::collections::BTreeMap;

use npuzzle_core::similarity::structure::Start;
use npuzzle_core::similarity::{Crowd, Match, Member, Standard, Strength, passages, structure};
use npuzzle_core::{Language, Problem};
use rayon::prelude::*;

use super::collection::Collection;
use super::given::Given;
use super::support::Support;
use crate::Class;
use crate::facts::similar::{Evidence, Pair};
use crate::grading::program::text_digest;

type Sources = BTreeMap<String, String>;

/// The pairs name collections, by their indices.
pub fn pairs(class: &Class, collections: &[Collection], given: &Given) -> Vec<Pair> {
    let support = Support::new(class, collections, given);
    let start = start_of(class.problem);
    let mut pairs = Vec::new();
    for language in Language::WITH_SOURCE {
        // What is rare in one language may be the only way in another, so each is a crowd of its own.
        if family_of(language) == language {
            pairs.extend(pairs_in(language, start, collections, given, &support));
        }
    }
    pairs
}

fn pairs_in(
    family: Language,
    start: Start,
    collections: &[Collection],
    given: &Given,
    support: &Support,
) -> Vec<Pair> {
    let sources_of = |owner: usize| sources_in(family, &collections[owner].sources);
    let member = |owner| {
        let features = structure::describe(&sources_of(owner), start).distinct_features();
        Member { owner, features }
    };
    let mut members: Vec<Member> = (0..collections.len()).into_par_iter().map(member).collect();
    members.retain(|member| !member.features.is_empty());
    let owners: Vec<usize> = members.iter().map(|member| member.owner).collect();

    let mut given_features = Vec::new();
    for sources in &given.sources {
        given_features.extend(
            structure::describe(&sources_in(family, sources), Start::FromOutside)
                .distinct_features(),
        );
    }
    let crowd = Crowd::new(members, &given_features, &Standard::FOR_PROGRAMS);

    let as_a_pair = |found: Match| {
        let a = owners[found.a];
        let b = owners[found.b];
        // Those of the class come first.
        if !collections[a].is_of_the_class() {
            return None;
        }
        let behaviour = support.behaviour(a, b);
        if found.strength == Strength::NeedsSupport && behaviour.is_empty() {
            return None;
        }
        let sources_of_a = sources_of(a);
        let sources_of_b = sources_of(b);
        let share = f64::from(found.share);
        let mut pair = Pair {
            a,
            b,
            score: share,
            evidence: vec![Evidence::Structure { share }],
            passages: passages(
                &structure::describe(&sources_of_a, start),
                &structure::describe(&sources_of_b, start),
                |feature| crowd.weight_of(feature),
            ),
        };
        if text_digest(sources_of_a.values()) == text_digest(sources_of_b.values()) {
            pair.score = 1.0;
            pair.evidence = vec![Evidence::SameText];
        } else {
            pair.evidence.extend(support.wording(a, b));
            pair.evidence.extend(behaviour);
        }
        Some(pair)
    };
    let matches = crowd.matches(|a, b| collections[a].shares_an_author_with(&collections[b]));
    matches.into_par_iter().filter_map(as_a_pair).collect()
}

fn start_of(problem: &Problem) -> Start {
    for part in problem.parts() {
        let convention = &part.terms.convention;
        if convention.call.is_some() || !convention.provided.is_empty() {
            return Start::FromOutside;
        }
    }
    Start::FromTheTop
}

/// C and C++ are one family, and the first language of a family stands for it.
fn family_of(language: Language) -> Language {
    let mut all = Language::all();
    all.find(|first| first.links_with(language))
        .unwrap_or(language)
}

fn sources_in(family: Language, sources: &Sources) -> Sources {
    let mut found = Sources::new();
    for (name, text) in sources {
        if Language::of_source(name).map(family_of) == Some(family) {
            found.insert(name.clone(), text.clone());
        }
    }
    found
}
