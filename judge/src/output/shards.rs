//! What one shard prints, and the list of those still to run.

use std::collections::BTreeSet;
use std::path::Path;

use npuzzle_classroom::shards::{Shard, Tally};
use npuzzle_core::show::render::json::{FORMAT, render};
use npuzzle_core::show::words;
use npuzzle_core::{Explain, Lang};
use serde_json::json;

pub fn tally_as_json(lang: Lang, shard: Shard, tally: &Tally) -> String {
    render(&json!({
        "format": FORMAT,
        "shard": shard.index,
        "shards": shard.count,
        "programs": tally.programs,
        "cases_run": tally.cases_run,
        "judge_errors": reasons(lang, tally).collect::<Vec<_>>(),
    }))
}

pub fn tally_as_lines(lang: Lang, shard: Shard, tally: &Tally, out: &Path) -> Vec<String> {
    let shard = shard.to_string();
    let programs = tally.programs;
    let cases_run = tally.cases_run;
    let mut lines = vec![tr!(lang, shard_done, shard, programs, cases_run)];

    let failed = tally.failures.len();
    if failed > 0 {
        lines.push(tr!(lang, shard_some_not_graded, failed));
    }
    let distinct_reasons: BTreeSet<String> = reasons(lang, tally).collect();
    for reason in distinct_reasons {
        lines.push(format!("  {reason}"));
    }

    let out = words::quoted(&out.to_string_lossy());
    lines.push(tr!(lang, shard_how_to_merge, out));
    lines
}

pub fn missing_as_json(count: usize, missing: &[usize]) -> String {
    render(&json!({ "format": FORMAT, "shards": count, "missing": missing }))
}

fn reasons(lang: Lang, tally: &Tally) -> impl Iterator<Item = String> {
    tally
        .failures
        .iter()
        .map(move |error| Explain::for_the_instructor(error, lang))
}
