//! A whole output that is right, made by writing each pattern out around the answer.

use npuzzle_solver::{Board, Path};
use regex::Regex;
use regex_syntax::hir::{Class, ClassUnicode, Hir, HirKind};

use super::{AnswerFormat, Convention};
use crate::puzzle::rules::WrongAnswer;
use crate::{Puzzle, Rules};

/// A pattern may ask for a great many of something, which no example should spell out.
const MAX_REPEATS: u32 = 100;

impl Convention {
    /// An output that would be accepted, or `None` if no plain way to write the answer suits the
    /// patterns.
    pub fn example_output(&self, rules: &Rules, puzzle: &Puzzle) -> Option<String> {
        let format = &self.output;
        let answer = format.write(rules, &self.blank, puzzle);
        let Some(path) = rules.best_path(puzzle) else {
            return Some(answer);
        };
        let mut bodies = Vec::from_iter(format.write_lines(rules, &self.blank, puzzle));
        for layout in layouts(format, &answer, puzzle.goal.shape().columns()) {
            bodies.extend(within_the_pattern(
                format.answer_pattern(rules.answer),
                &layout,
            ));
        }
        let figures = figures(format, rules, puzzle.board, path);
        let puzzles = std::slice::from_ref(puzzle);
        let mut outputs = bodies.iter().flat_map(|body| with_figures(body, &figures));
        outputs.find(|output| self.check_output(rules, puzzles, output).is_ok())
    }

    /// Judges a whole output, whether that was printed, returned or written to a file.
    pub(crate) fn check_output(
        &self,
        rules: &Rules,
        puzzles: &[Puzzle],
        output: &str,
    ) -> Result<(), WrongAnswer> {
        if self.output.is_plain(rules) {
            return rules.check(puzzles, output);
        }
        let question = puzzles[0].question();
        let read = self.output.read(rules, &self.blank, question, output);
        read.check(rules, puzzles)
    }
}

/// Gives the whole lines of `output` in which `pattern` first matches.
pub(crate) fn lines_matched<'o>(pattern: &Regex, output: &'o str) -> Option<&'o str> {
    let found = pattern.find(output)?;
    // A pattern may take in the line ends around what it is after.
    let from = found.end() - found.as_str().trim_start().len();
    let to = from + found.as_str().trim().len();
    let start = output[..from].rfind('\n').map_or(0, |at| at + 1);
    let end = output[to..].find('\n').map_or(output.len(), |at| to + at);
    Some(output[start..end].trim())
}

/// Gives a line for each number that the course wants beside the answer.
fn figures(format: &AnswerFormat, rules: &Rules, start: Board, path: &Path) -> Vec<String> {
    let depth = path.len();
    let mut lines = Vec::new();
    if let Some(count) = &format.count
        && rules.answer.is_a_path()
    {
        lines.push(around(count, &depth.to_string()));
    }
    if let Some(cost) = &format.cost
        && rules.answer.is_a_path()
    {
        lines.push(around(cost, &rules.cost.of_path(start, path).to_string()));
    }
    // A search that never strays expands one board for each move.
    if let Some(expanded) = &format.expanded {
        lines.push(around(expanded, &depth.to_string()));
    }
    lines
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

/// The pattern may stand around the whole answer, or around each line.
fn within_the_pattern(pattern: Option<&Regex>, answer: &str) -> Vec<String> {
    let Some(pattern) = pattern else {
        return vec![answer.to_owned()];
    };
    let lines: Vec<String> = answer.lines().map(|line| around(pattern, line)).collect();
    vec![around(pattern, answer), lines.join("\n")]
}

/// The figures may stand after the answer, or before it.
fn with_figures(body: &str, figures: &[String]) -> Vec<String> {
    if figures.is_empty() {
        return vec![body.to_owned()];
    }
    let figures = figures.join("\n");
    vec![format!("{body}\n{figures}"), format!("{figures}\n{body}")]
}

/// A text that `pattern` is likely to match, with `answer` as its first group.
fn around(pattern: &Regex, answer: &str) -> String {
    let Ok(parsed) = regex_syntax::parse(pattern.as_str()) else {
        return answer.into();
    };
    // People put a space after a colon, where the pattern lets them.
    let with_a_space = written_out(&parsed, &format!(" {answer}"));
    let group = pattern
        .captures(&with_a_space)
        .and_then(|found| found.get(1));
    if pattern.as_str().contains(":(") && group.is_some_and(|group| group.as_str().trim() == answer)
    {
        return with_a_space;
    }
    written_out(&parsed, answer)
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
