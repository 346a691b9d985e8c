//! The groups whose work is alike.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use npuzzle_core::Lang;
use npuzzle_core::show::render::line::{Line, NOTE};
use npuzzle_core::show::words;

use super::sections::section;
use crate::Class;
use crate::facts::similar::{Pair, Party};
use crate::folder::out_folder::REPORT;
use crate::words::similar::percent;

/// The parties that a chain of pairs joins, with the score of the likest pair.
struct Group {
    score: f64,
    parties: BTreeSet<usize>,
}

pub fn lines(lang: Lang, class: &Class, out: &Path) -> Vec<Line> {
    let Some(similar) = &class.similar else {
        return Vec::new();
    };
    let pairs = similar.pairs.iter();
    let pairs: Vec<&Pair> = pairs.filter(|pair| !class.is_dismissed(pair)).collect();
    let mut rows = Vec::new();
    for Group { score, parties } in groups(&pairs) {
        let score = format!("{}%", percent(score));
        let names = parties
            .iter()
            .map(|&party| shown(class, &similar.parties[party]));
        let names: Vec<String> = names.collect();
        rows.push(vec![Line::new(&score), Line::new(&words::list(&names))]);
    }
    let mut lines = section(lang, &tr!(lang, similar_groups), rows);
    if !lines.is_empty() {
        let page = out.join(REPORT).display().to_string();
        lines.push(Line::styled(NOTE, &tr!(lang, similar_see_the_page, page)));
    }
    let dismissed = similar.pairs.len() - pairs.len();
    if dismissed > 0 {
        lines.push(Line::new(&tr!(lang, similar_dismissed, count = dismissed)));
    }
    if similar.from_elsewhere > 0 {
        let count = similar.from_elsewhere;
        lines.push(Line::new(&tr!(lang, similar_from_elsewhere, count)));
    }
    if !similar.own_work.is_empty() {
        let names = words::list(&similar.own_work);
        lines.push(Line::new(&tr!(lang, similar_own_work, names)));
    }
    if !similar.unread_reports.is_empty() {
        let names = words::list(&similar.unread_reports);
        lines.push(Line::new(&tr!(lang, similar_unread_reports, names)));
    }
    lines
}

/// `pairs` come most alike first, and so do the groups.
fn groups(pairs: &[&Pair]) -> Vec<Group> {
    let mut partners = HashMap::<usize, Vec<usize>>::new();
    for pair in pairs {
        partners.entry(pair.a).or_default().push(pair.b);
        partners.entry(pair.b).or_default().push(pair.a);
    }
    let mut groups = Vec::new();
    for pair in pairs {
        let mut parties = BTreeSet::new();
        let mut pending = vec![pair.a];
        while let Some(party) = pending.pop() {
            if let Some(others) = partners.remove(&party) {
                parties.insert(party);
                pending.extend(others);
            }
        }
        if !parties.is_empty() {
            let score = pair.score;
            groups.push(Group { score, parties });
        }
    }
    groups
}

fn shown(class: &Class, party: &Party) -> String {
    if party.students.is_empty() {
        return party.name.clone();
    }
    let mut members = Vec::new();
    for &index in &party.students {
        members.push(class.students[index].student.shown());
    }
    if let [only] = &members[..] {
        return only.clone();
    }
    format!("({})", members.join(" + "))
}
