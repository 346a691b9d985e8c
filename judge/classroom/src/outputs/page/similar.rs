//! What the page knows of the pairs whose work is alike.
//! The page's `class/pairs.js` has the same types, and says what each field is.

use std::collections::BTreeSet;

use npuzzle_core::Lang;
use npuzzle_core::base::visible::{self, lines_spelt_out};
use npuzzle_core::similarity::Lines;
use npuzzle_core::submission::{is_a_text_report, is_document};
use serde::Serialize;

use crate::facts::similar::{Pair, Party, Similar};
use crate::{Class, words};

const NAME_COLUMNS: usize = 120;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SimilarData<'c> {
    parties: Vec<PartyData<'c>>,
    pairs: Vec<PairData>,
    ids: BTreeSet<(&'c String, &'c String)>,
    unread_reports: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PartyData<'c> {
    index: usize,
    name: String,
    listed_as: Vec<String>,
    students: &'c [usize],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PairData {
    index: usize,
    a: usize,
    b: usize,
    score: f64,
    reasons: Vec<String>,
    was_dismissed: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TextData {
    name: String,
    text: String,
    is_prose: bool,
}

#[derive(Serialize)]
pub struct PassageData {
    a: LinesData,
    b: LinesData,
}

#[derive(Serialize)]
struct LinesData {
    text: usize,
    first: u32,
    last: u32,
}

/// Gives what the lists of pairs need. The texts and the passages are read only when a pair is
/// opened.
pub fn data<'c>(lang: Lang, class: &'c Class, similar: &'c Similar) -> SimilarData<'c> {
    let mut parties = Vec::new();
    for (index, party) in similar.parties.iter().enumerate() {
        parties.push(PartyData {
            index,
            name: visible::clipped(&party.name, NAME_COLUMNS),
            listed_as: class.listed_names(party),
            students: &party.students,
        });
    }
    let mut pairs = Vec::new();
    for (index, pair) in similar.pairs.iter().enumerate() {
        pairs.push(PairData {
            index,
            a: pair.a,
            b: pair.b,
            score: pair.score,
            reasons: reasons(lang, pair),
            was_dismissed: class.is_dismissed(pair),
        });
    }
    let unread_reports = similar.unread_reports.iter();
    SimilarData {
        parties,
        pairs,
        ids: ids_by_typed_name(class),
        unread_reports: unread_reports
            .map(|name| visible::clipped(name, NAME_COLUMNS))
            .collect(),
    }
}

fn reasons(lang: Lang, pair: &Pair) -> Vec<String> {
    pair.evidence
        .iter()
        .map(|evidence| visible::spelt_out(&words::similar::reason(lang, evidence)))
        .collect()
}

/// With these, the page needs no rules of its own for ids that were typed loosely.
fn ids_by_typed_name<'c>(class: &'c Class) -> BTreeSet<(&'c String, &'c String)> {
    class
        .students
        .iter()
        .flat_map(|graded| &graded.student.dismissed)
        .filter(|(typed, meant)| typed != meant)
        .collect()
}

pub fn texts(party: &Party) -> Vec<TextData> {
    let mut texts = Vec::new();
    for (name, text) in &party.texts {
        let is_prose = is_document(name) || is_a_text_report(name);
        let text = if is_prose {
            lines_spelt_out(&with_plain_spaces(text))
        } else {
            lines_spelt_out(text)
        };
        texts.push(TextData {
            name: visible::clipped(name, NAME_COLUMNS),
            text,
            is_prose,
        });
    }
    texts
}

/// Wide and unbreakable spaces are usual in prose, where spelling them out would only hinder.
fn with_plain_spaces(prose: &str) -> String {
    prose.replace(|it: char| it.is_whitespace() && it != '\n', " ")
}

/// The page numbers the passages in this order, which is that of the first side's lines.
pub fn passages(similar: &Similar, pair: &Pair) -> Vec<PassageData> {
    let mut passages = Vec::new();
    for passage in &pair.passages {
        if let Some(a) = lines(&similar.parties[pair.a], &passage.a)
            && let Some(b) = lines(&similar.parties[pair.b], &passage.b)
        {
            passages.push(PassageData { a, b });
        }
    }
    passages.sort_by_key(|passage| (passage.a.text, passage.a.first));
    passages
}

fn lines(party: &Party, lines: &Lines) -> Option<LinesData> {
    Some(LinesData {
        text: party.texts.keys().position(|name| *name == lines.file)?,
        first: lines.first,
        last: lines.last,
    })
}
