//! The pairs in `results.json`.

use npuzzle_core::Lang;
use serde_json::{Value, json};

use crate::Class;
use crate::facts::similar::{Pair, Similar};
use crate::words::similar::{percent, reason};

pub fn pairs(lang: Lang, class: &Class, similar: &Similar) -> Vec<Value> {
    let pairs = similar.pairs.iter();
    pairs.map(|each| pair(lang, class, similar, each)).collect()
}

fn pair(lang: Lang, class: &Class, similar: &Similar, pair: &Pair) -> Value {
    let [a, b] = similar.sides(pair);
    let mut students = Vec::new();
    for &index in a.students.iter().chain(&b.students) {
        students.push(&class.students[index].student.id);
    }
    let mut evidence = Vec::new();
    for each in &pair.evidence {
        evidence.push(json!({ "code": each.code(), "message": reason(lang, each) }));
    }
    json!({
        "a": a.name,
        "b": b.name,
        "students": students,
        "score": percent(pair.score) as f64 / 100.0,
        "evidence": evidence,
        "dismissed": class.is_dismissed(pair),
    })
}
