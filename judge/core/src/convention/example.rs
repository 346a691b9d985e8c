//! A whole output that is right, made by writing each pattern out around the answer.

use regex::Regex;
use regex_syntax::hir::{Class, ClassUnicode, Hir, HirKind};

use super::{AnswerFormat, Convention};
use crate::{Puzzle, Rules};

/// A pattern may ask for a great many of something, which no example should spell out.
const MAX_REPEATS: u32 = 100;

impl Convention {
    /// An output that would be accepted, or `None` if no plain way to write the answer suits the
    /// patterns.
    pub fn example_output(&self, rules: &Rules, puzzle: &Puzzle) -> Option<String> {
        let format = &self.output;
        let answer = format.write(rules, &self.blank, puzzle);
        let Some(depth) = puzzle.depth() else {
            return Some(answer);
        };
        let count = match &format.count {
            Some(pattern) if rules.answer.is_a_path() => Some(around(pattern, &depth.to_string())),
            _ => None,
        };
        for layout in layouts(format, &answer, puzzle.goal.shape().columns()) {
            for output in outputs(format, &layout, count.as_deref()) {
                let read = format.read(rules, &self.blank, puzzle.question(), &output);
                if read.check(rules, std::slice::from_ref(puzzle)).is_ok() {
                    return Some(output);
                }
            }
        }
        None
    }
}

/// The ways to lay out the words of `answer`, with the likeliest first.
fn layouts(format: &AnswerFormat, answer: &str, columns: usize) -> Vec<String> {
    let words: Vec<&str> = answer.split_whitespace().collect();
    let rows: Vec<String> = words.chunks(columns).map(|row| row.join(" ")).collect();

    let mut layouts = Vec::new();
    // A pattern with brackets is most likely for a list, as Python prints one.
    if let Some(find) = &format.find
        && find.as_str().contains(r"\[")
    {
        let list = format!("{words:?}");
        layouts.push(list.trim_matches(['[', ']']).replace('"', "'"));
    }
    layouts.push(answer.to_owned());
    layouts.push(words.join("\n"));
    layouts.push(words.join(", "));
    layouts.push(answer.replace(' ', ""));
    layouts.push(rows.join("\n"));
    layouts
}

/// The pattern may stand around the whole answer or around each line, and the count after or
/// before.
fn outputs(format: &AnswerFormat, answer: &str, count: Option<&str>) -> Vec<String> {
    let within_the_pattern = |text: &str| match &format.find {
        Some(find) => around(find, text),
        None => text.to_owned(),
    };
    let lines: Vec<String> = answer.lines().map(within_the_pattern).collect();

    let mut outputs = Vec::new();
    for body in [within_the_pattern(answer), lines.join("\n")] {
        if let Some(count) = count {
            outputs.push(format!("{body}\n{count}"));
            outputs.push(format!("{count}\n{body}"));
        } else {
            outputs.push(body);
        }
    }
    outputs
}

/// A text that `pattern` is likely to match, with `answer` as its first group.
fn around(pattern: &Regex, answer: &str) -> String {
    match regex_syntax::parse(pattern.as_str()) {
        Ok(parsed) => written_out(&parsed, answer),
        Err(_) => answer.into(),
    }
}

fn written_out(pattern: &Hir, answer: &str) -> String {
    match pattern.kind() {
        HirKind::Literal(text) => String::from_utf8_lossy(&text.0).into_owned(),
        HirKind::Class(Class::Unicode(class)) => plainest_of(class).into_iter().collect(),
        HirKind::Capture(group) if group.index == 1 => answer.into(),
        HirKind::Capture(group) => written_out(&group.sub, answer),
        HirKind::Repetition(repeated) => {
            let once = written_out(&repeated.sub, answer);
            let mut times = repeated.min.min(MAX_REPEATS);
            // What is optional is left out, unless it is a space or may hold the answer.
            if once == " " || repeated.sub.properties().explicit_captures_len() > 0 {
                times = times.max(1);
            }
            once.repeat(times as usize)
        }
        HirKind::Concat(parts) => parts.iter().map(|part| written_out(part, answer)).collect(),
        HirKind::Alternation(choices) => written_out(&choices[0], answer),
        _ => String::new(),
    }
}

/// A space or a zero if `class` has one, and otherwise its first character.
fn plainest_of(class: &ClassUnicode) -> Option<char> {
    for plain in [' ', '0'] {
        if class
            .iter()
            .any(|range| range.start() <= plain && plain <= range.end())
        {
            return Some(plain);
        }
    }
    class.iter().next().map(|range| range.start())
}
