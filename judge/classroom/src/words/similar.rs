//! Why a pair is listed. The words say what was seen, and accuse nobody.

use npuzzle_core::Lang;
use npuzzle_core::show::words::{list, shown};

use crate::facts::similar::Evidence;

pub fn reason(lang: Lang, evidence: &Evidence) -> String {
    match evidence {
        Evidence::SameText => tr!(lang, similar_same_text),
        Evidence::Structure { share } => tr!(lang, similar_structure, percent = percent(*share)),
        Evidence::RareNames(names) => tr!(lang, similar_names, names = list(names)),
        Evidence::RareComments(count) => tr!(lang, similar_comments, count = *count),
        Evidence::WrongAnswers(count) => tr!(lang, similar_wrong_answers, count = *count),
        Evidence::ExpansionOrder => tr!(lang, similar_expansion_order),
        Evidence::SameReport { a, b } => tr!(lang, similar_same_report, names = both(a, b)),
        Evidence::ReportText { a, b, share } => {
            let percent = percent(*share);
            tr!(lang, similar_report_text, names = both(a, b), percent)
        }
    }
}

fn both(a: &str, b: &str) -> String {
    if a == b {
        return shown(a);
    }
    list(&[a.to_owned(), b.to_owned()])
}

pub fn percent(share: f64) -> usize {
    (share * 100.0).round() as usize
}
