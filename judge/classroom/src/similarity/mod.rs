//! Which students may have copied from each other, or from work that the instructor supplies. It is
//! evidence for a person: no mark depends on it, and no student is shown it.
//!
//! `collection` and `elsewhere` gather what is compared, and `given` what everyone was given.
//! `programs` and `reports` each find their pairs, and `support` adds what else is known of those.

mod author;
mod collection;
mod elsewhere;
mod given;
mod programs;
mod report_texts;
mod reports;
mod support;

use std::collections::BTreeMap;
use std::path::PathBuf;

use npuzzle_core::Problem;

use crate::facts::similar::{Pair, Party, Similar};
use crate::{Class, ClassroomError, Store};
use collection::Collection;
use given::Given;
use report_texts::ReportTexts;

/// A comparison that lacks only the class.
pub struct Comparison<'c> {
    texts: ReportTexts<'c>,
    given: Given,
    elsewhere: Vec<Collection>,
}

impl<'c> Comparison<'c> {
    /// Reads what lies under `--compare`. This comes before any program runs, so that a wrong path
    /// costs no time.
    pub fn prepare(
        problem: &Problem,
        paths: &[PathBuf],
        store: &'c Store,
    ) -> Result<Self, ClassroomError> {
        let texts = ReportTexts { store };
        let given =
            Given::by(problem, &texts).map_err(|error| ClassroomError::Problem(vec![error]))?;
        let mut elsewhere = Vec::new();
        for path in paths {
            elsewhere.extend(elsewhere::read(path, &texts)?);
        }
        Ok(Self {
            texts,
            given,
            elsewhere,
        })
    }

    pub fn compare(self, class: &Class) -> Result<Similar, ClassroomError> {
        let mut collections = collection::of_the_class(class, &self.texts)?;
        let from_elsewhere = self.elsewhere.len();
        let own_work = collection::add_those_from_elsewhere(&mut collections, self.elsewhere);

        let mut pairs = programs::pairs(class, &collections, &self.given);
        pairs.extend(reports::pairs(&collections, &self.given));
        let mut pairs = one_for_each_two(pairs);
        pairs.sort_by(|one, other| other.score.total_cmp(&one.score));
        Ok(Similar {
            parties: parties_of(&mut pairs, &collections),
            pairs,
            from_elsewhere,
            own_work,
            unread_reports: reports::unread(&collections),
        })
    }
}

/// Two parties may be alike in their programs and in their reports.
fn one_for_each_two(pairs: Vec<Pair>) -> Vec<Pair> {
    let mut joined = BTreeMap::<(usize, usize), Pair>::new();
    for pair in pairs {
        let Some(earlier) = joined.get_mut(&(pair.a, pair.b)) else {
            joined.insert((pair.a, pair.b), pair);
            continue;
        };
        earlier.score = earlier.score.max(pair.score);
        earlier.evidence.extend(pair.evidence);
        earlier.passages.extend(pair.passages);
    }
    joined.into_values().collect()
}

/// Makes a party of each collection that is in a pair. The pairs then name those parties, and not
/// the collections.
fn parties_of(pairs: &mut [Pair], collections: &[Collection]) -> Vec<Party> {
    let mut parties = Vec::new();
    let mut places = BTreeMap::new();
    for pair in pairs {
        let files_of_a = pair
            .passages
            .iter()
            .map(|passage| &passage.a.file)
            .collect();
        let files_of_b = pair
            .passages
            .iter()
            .map(|passage| &passage.b.file)
            .collect();
        let sides: [(_, Vec<&String>); 2] = [(&mut pair.a, files_of_a), (&mut pair.b, files_of_b)];
        for (side, files) in sides {
            let collection = &collections[*side];
            *side = *places.entry(*side).or_insert_with(|| {
                parties.push(collection.as_a_party());
                parties.len() - 1
            });
            for file in files {
                let texts = &mut parties[*side].texts;
                let text = || collection.text_of(file).to_owned();
                texts.entry(file.clone()).or_insert_with(text);
            }
        }
    }
    parties
}
