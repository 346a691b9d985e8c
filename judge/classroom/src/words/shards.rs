//! What is said of shards.

use std::collections::BTreeMap;

use npuzzle_core::show::words::ranges;
use npuzzle_core::{Complaint, Explain, Lang, Verdict};

use crate::{Recorded, Unready};

impl Explain for Recorded {
    fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        vec![Complaint::bare(in_language(lang, &self.for_the_instructor))]
    }

    fn verdict(&self) -> Verdict {
        self.verdict
    }

    fn for_the_student(&self, lang: Lang) -> String {
        in_language(lang, &self.for_the_student)
    }
}

/// `texts` has one for each language, in the order of `Lang::all`.
fn in_language(wanted: Lang, texts: &[String]) -> String {
    for (lang, text) in Lang::all().zip(texts) {
        if lang == wanted {
            return text.clone();
        }
    }
    String::new()
}

pub(super) fn none(lang: Lang) -> Complaint {
    Complaint::from(with_advice!(lang, shard_no_shards_here))
}

/// `unready` has the number of each shard that a merge cannot use, in order, with the cause.
pub(super) fn not_ready(lang: Lang, count: usize, unready: &[(usize, Unready)]) -> Complaint {
    let mut by_cause = BTreeMap::<Unready, Vec<usize>>::new();
    let mut all = Vec::new();
    for &(index, cause) in unready {
        by_cause.entry(cause).or_default().push(index);
        all.push(index);
    }
    let mut advice = Vec::new();
    for (cause, indices) in by_cause {
        let cause = cause_in_words(lang, cause);
        let indices = ranges(&indices);
        advice.push(tr!(lang, shard_cause_indices, cause, indices));
    }
    advice.push(tr!(lang, shard_run_again, count, all = ranges(&all)));
    let cause = tr!(lang, shard_nothing_merged, bad = unready.len(), count);
    Complaint { cause, advice }
}

fn cause_in_words(lang: Lang, cause: Unready) -> String {
    match cause {
        Unready::Missing => tr!(lang, shard_missing),
        Unready::Unfinished => tr!(lang, shard_unfinished),
        Unready::OtherJudge => tr!(lang, shard_other_judge),
        Unready::OtherCases => tr!(lang, shard_other_cases),
        Unready::OtherLimits => tr!(lang, shard_other_limits),
        Unready::OtherSubmissions => tr!(lang, shard_other_submissions),
        Unready::OtherOptions => tr!(lang, shard_other_options),
        Unready::Damaged => tr!(lang, shard_damaged),
    }
}
