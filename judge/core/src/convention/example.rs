//! A whole output that is right, made by writing each pattern out around the answer.

use regex::Regex;
use regex_syntax::hir::{Class, Hir, HirKind};

use super::Convention;
use crate::{Puzzle, Rules};

impl Convention {
    /// `None` if no plain way to write the answer suits the patterns.
    pub fn example_output(&self, rules: &Rules, puzzle: &Puzzle) -> Option<String> {
        let (format, answer) = (
            &self.output,
            self.expected(rules, std::slice::from_ref(puzzle)),
        );
        let is_right = |output: &String| {
            let reading = format.read(rules, &self.blank, puzzle.question(), output);
            reading.check(rules, std::slice::from_ref(puzzle)).is_ok()
        };
        let Some(depth) = puzzle.depth() else {
            return Some(answer);
        };
        let items: Vec<&str> = answer.split_whitespace().collect();
        let rows = items
            .chunks(puzzle.goal.shape().columns())
            .map(|row| row.join(" "));
        let in_rows = rows.collect::<Vec<_>>().join("\n");
        // A pattern with brackets is most likely for a list, as Python prints one.
        let is_a_list = format
            .find
            .as_ref()
            .is_some_and(|find| find.as_str().contains(r"\["));
        let usual = if is_a_list {
            format!("{items:?}")
                .trim_matches(['[', ']'])
                .replace('"', "'")
        } else {
            answer.clone()
        };
        let ways = [
            &usual,
            &answer,
            &items.join("\n"),
            &items.join(", "),
            &answer.replace(' ', ""),
            &in_rows,
        ];
        let count = format.count.as_ref().filter(|_| rules.answer.is_a_path());
        let count = count.map(|pattern| around(pattern, &depth.to_string()));
        let find = |text: &str| {
            format
                .find
                .as_ref()
                .map_or(text.to_owned(), |find| around(find, text))
        };
        let found = ways.into_iter().flat_map(|way| {
            [
                find(way),
                way.lines().map(find).collect::<Vec<_>>().join("\n"),
            ]
        });
        let mut outputs = found.flat_map(|found| match &count {
            Some(count) => vec![format!("{found}\n{count}"), format!("{count}\n{found}")],
            None => vec![found],
        });
        outputs.find(is_right)
    }
}

fn around(pattern: &Regex, answer: &str) -> String {
    regex_syntax::parse(pattern.as_str()).map_or(answer.into(), |parsed| written(&parsed, answer))
}

fn written(pattern: &Hir, answer: &str) -> String {
    match pattern.kind() {
        HirKind::Literal(text) => String::from_utf8_lossy(&text.0).into_owned(),
        HirKind::Class(Class::Unicode(class)) => {
            let has = |c: &char| {
                class
                    .iter()
                    .any(|range| (range.start()..=range.end()).contains(c))
            };
            let first = class.iter().next().map(|range| range.start());
            [' ', '0']
                .into_iter()
                .find(has)
                .or(first)
                .into_iter()
                .collect()
        }
        HirKind::Capture(group) if group.index == 1 => answer.into(),
        HirKind::Capture(group) => written(&group.sub, answer),
        HirKind::Repetition(repeated) => {
            let once = written(&repeated.sub, answer);
            let is_wanted = once == " " || repeated.sub.properties().explicit_captures_len() > 0;
            once.repeat(repeated.min.clamp(is_wanted.into(), 100) as usize)
        }
        HirKind::Concat(parts) => parts.iter().map(|part| written(part, answer)).collect(),
        HirKind::Alternation(choices) => written(&choices[0], answer),
        _ => String::new(),
    }
}
