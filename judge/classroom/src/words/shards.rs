//! What is said of shards.

use std::collections::BTreeMap;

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

fn in_language(lang: Lang, texts: &[String]) -> String {
    Lang::all()
        .zip(texts)
        .find(|(its, _)| *its == lang)
        .map(|(_, text)| text.clone())
        .unwrap_or_default()
}

pub(super) fn none(lang: Lang) -> Complaint {
    Complaint::from(with_advice!(lang, shard_no_shards_here))
}

pub(super) fn not_ready(lang: Lang, count: usize, unready: &[(usize, Unready)]) -> Complaint {
    let mut by_cause = BTreeMap::<Unready, Vec<usize>>::new();
    unready
        .iter()
        .for_each(|&(index, cause)| by_cause.entry(cause).or_default().push(index));
    let line = |(cause, indices): (Unready, Vec<usize>)| {
        let (cause, indices) = (self::cause(lang, cause), ranges(&indices));
        tr!(lang, shard_cause_indices, cause, indices)
    };
    let mut advice: Vec<String> = by_cause.into_iter().map(line).collect();
    let (bad, all) = (
        unready.len(),
        ranges(&unready.iter().map(|&(index, _)| index).collect::<Vec<_>>()),
    );
    advice.push(tr!(lang, shard_run_again, count, all));
    let cause = tr!(lang, shard_nothing_merged, bad, count);
    Complaint { cause, advice }
}

fn cause(lang: Lang, cause: Unready) -> String {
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

/// `0, 1, 4-9`.
fn ranges(ascending: &[usize]) -> String {
    let range = |run: &[usize]| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        _ => run
            .iter()
            .map(usize::to_string)
            .collect::<Vec<_>>()
            .join(", "),
    };
    ascending
        .chunk_by(|a, b| a + 1 == *b)
        .map(range)
        .collect::<Vec<_>>()
        .join(", ")
}
