//! The groups whose work is alike.

use std::path::Path;

use npuzzle_core::Lang;
use npuzzle_core::show::render::line::{Line, NOTE};
use npuzzle_core::show::words;

use super::sections::section;
use crate::Class;
use crate::folder::out_folder::REPORT;
use crate::similarity::found::{Pair, Party, Similar};
use crate::similarity::groups;
use crate::words::similar::percent;

pub fn lines(lang: Lang, class: &Class, out: &Path) -> Vec<Line> {
    let Some(similar) = &class.similar else {
        return Vec::new();
    };
    let mut rows = Vec::new();
    for group in groups(similar) {
        let pairs = group.iter().map(|&index| &similar.pairs[index]);
        let pairs: Vec<&Pair> = pairs.filter(|pair| !class.is_dismissed(pair)).collect();
        if let Some(likest) = pairs.first() {
            let score = format!("{}%", percent(likest.score));
            let names = words::list(&names(class, similar, &pairs));
            rows.push(vec![Line::new(&score), Line::new(&names)]);
        }
    }
    let mut lines = section(lang, &tr!(lang, similar_groups), rows);
    if !lines.is_empty() {
        let page = out.join(REPORT).display().to_string();
        lines.push(Line::styled(NOTE, &tr!(lang, similar_see_the_page, page)));
    }
    if !similar.unread_reports.is_empty() {
        let names = words::list(&similar.unread_reports);
        lines.push(Line::new(&tr!(lang, similar_unread_reports, names)));
    }
    lines
}

fn names(class: &Class, similar: &Similar, pairs: &[&Pair]) -> Vec<String> {
    let mut names = Vec::new();
    for party in pairs.iter().flat_map(|pair| similar.sides(pair)) {
        let name = shown(class, party);
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

fn shown(class: &Class, party: &Party) -> String {
    if party.students.is_empty() {
        return party.name.clone();
    }
    let students = party.students.iter();
    let members = students.map(|&index| class.students[index].student.shown());
    members.collect::<Vec<_>>().join(" + ")
}
