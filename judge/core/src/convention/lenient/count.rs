//! A number among other text, known by the words beside it or by its position.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::picking::{label, nth};

static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?:(?-u:\B)-)?[0-9]+(?:\.[0-9]+)?").unwrap());
static OF_MOVES: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("step|move|depth|length|cost|步|深度|长度|代价|移动").unwrap());

/// A label has at most so many letters. More would take in a prompt that has no line end.
const LABEL_LENGTH: usize = 10;
/// A number further along the row under a table's headings is not known by them.
const MAX_COLUMN: usize = 6;
/// Only the last so many mentions of the wanted number give their labels.
const MAX_MENTIONS: usize = 40;
/// The positions at which the count is looked for, with the likeliest first.
const INDICES: [isize; 7] = [-1, 0, 1, 2, -2, -3, -4];

/// Where a program's count stands in its output.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CountPlace {
    label: NumberLabel,
    /// Its position among the numbers that have the label. A negative one counts from the end.
    index: isize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum NumberLabel {
    /// These words come first, and so many other numbers stand between, as in a table's row.
    Before(String, usize),
    After(String),
    Any,
}

/// A number in the output, with the text around it.
struct Number<'t> {
    /// It is `None` for a number that cannot be a count, such as a fraction.
    value: Option<i64>,
    /// The last text before it that has letters.
    before: &'t str,
    /// How many numbers have come since that text.
    column: usize,
    /// The text from here to the next number.
    after: &'t str,
}

impl CountPlace {
    /// The places at which `text` has `wanted`, with the labelled ones first.
    pub(super) fn holding(wanted: i64, text: &str) -> Vec<Self> {
        let mut numbers = numbers(text);
        forget_if_counted_past(&mut numbers, wanted);
        let mut labels = labels_beside(wanted, &numbers);
        labels.sort_by_key(NumberLabel::doubtfulness);
        labels.push(NumberLabel::Any);

        let mut places = Vec::new();
        for label in labels {
            let values = label.values(&numbers);
            for index in INDICES {
                if nth(&values, index) == Some(&Some(wanted)) {
                    let label = label.clone();
                    places.push(Self { label, index });
                }
            }
        }
        places
    }

    pub(super) fn number_in(&self, text: &str) -> Option<i64> {
        let values = self.label.values(&numbers(text));
        *nth(&values, self.index)?
    }

    pub(super) fn is_labelled(&self) -> bool {
        self.label != NumberLabel::Any
    }

    /// Whether its label speaks of moves, and is not that of each step in turn.
    pub(super) fn is_plainly_the_count(&self, text: &str) -> bool {
        OF_MOVES.is_match(self.label.words()) && self.label.values(&numbers(text)).len() == 1
    }

    /// Whether its label has had only one value, unlike a bound that rises as a search goes on.
    pub(super) fn is_settled_in(&self, text: &str) -> bool {
        let values = self.label.values(&numbers(text));
        let is_the_first = self.index == 0;
        self.is_labelled() && (is_the_first || values.iter().all(|value| *value == values[0]))
    }

    /// Whether it is simply the first or the last number of the output.
    pub fn is_at_an_end(&self) -> bool {
        !self.is_labelled() && matches!(self.index, 0 | -1)
    }
}

impl NumberLabel {
    fn words(&self) -> &str {
        match self {
            Self::Before(words, _) | Self::After(words) => words,
            Self::Any => "",
        }
    }

    /// The labels with the lowest are tried first.
    fn doubtfulness(&self) -> u8 {
        match self {
            // In `12 moves`, the word after the number is surer than whatever came before it.
            Self::After(words) if matches!(words.as_str(), "move" | "step" | "步") => 0,
            Self::Before(_, column) if *column > 0 => 2,
            _ => 1,
        }
    }

    fn is_on(&self, number: &Number) -> bool {
        match self {
            Self::Before(words, column) => {
                number.column == *column && number.label_before() == *words
            }
            Self::After(words) => has_letters(number.after) && number.label_after() == *words,
            Self::Any => true,
        }
    }

    /// The values of the numbers that have this label.
    fn values(&self, numbers: &[Number]) -> Vec<Option<i64>> {
        numbers
            .iter()
            .filter(|number| self.is_on(number))
            .map(|number| number.value)
            .collect()
    }
}

impl Number<'_> {
    /// The last letters before it, from its own line or else from one above.
    fn label_before(&self) -> String {
        for line in self.before.lines().rev() {
            let letters = label(line);
            if !letters.is_empty() {
                let excess = letters.chars().count().saturating_sub(LABEL_LENGTH);
                return letters.chars().skip(excess).collect();
            }
        }
        String::new()
    }

    /// The first letters after it on its own line.
    fn label_after(&self) -> String {
        let rest_of_the_line = self.after.lines().next().unwrap_or_default();
        label(rest_of_the_line).chars().take(LABEL_LENGTH).collect()
    }

    /// Whether it has this value, and is the first number after some words.
    fn opens_with(&self, value: i64) -> bool {
        self.value == Some(value) && self.column == 0
    }
}

/// The different labels that `wanted` has, from the end of the output backwards.
fn labels_beside(wanted: i64, numbers: &[Number]) -> Vec<NumberLabel> {
    let mut labels = Vec::new();
    let mut add = |label: NumberLabel| {
        if !label.words().is_empty() && !labels.contains(&label) {
            labels.push(label);
        }
    };
    let mentions = numbers.iter().filter(|number| number.value == Some(wanted));
    for number in mentions.rev().take(MAX_MENTIONS) {
        if number.column <= MAX_COLUMN {
            add(NumberLabel::Before(number.label_before(), number.column));
        }
        add(NumberLabel::After(number.label_after()));
    }
    labels
}

/// A program that numbers its lines passes every number on its way, and means none of them.
fn forget_if_counted_past(numbers: &mut [Number], wanted: i64) {
    let labels_of = |value: i64| -> HashSet<String> {
        let holding = numbers.iter().filter(|number| number.opens_with(value));
        holding.map(Number::label_before).collect()
    };
    let of_the_one_before = labels_of(wanted - 1);
    let of_the_one_after = labels_of(wanted + 1);
    for number in numbers {
        if !number.opens_with(wanted) {
            continue;
        }
        let label = number.label_before();
        if of_the_one_before.contains(&label) && of_the_one_after.contains(&label) {
            number.value = None;
        }
    }
}

fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

fn numbers(text: &str) -> Vec<Number<'_>> {
    let mut numbers: Vec<Number> = Vec::new();
    let mut before = "";
    let mut column = 0;
    let mut end_of_the_last = 0;
    for found in NUMBER.find_iter(text) {
        let gap = &text[end_of_the_last..found.start()];
        if let Some(last) = numbers.last_mut() {
            last.after = gap;
        }
        if has_letters(gap) {
            before = gap;
            column = 0;
        } else {
            column += 1;
        }
        numbers.push(Number {
            value: found.as_str().trim_end_matches(".0").parse().ok(),
            before,
            column,
            // The next number, if there is one, cuts this short.
            after: &text[found.end()..],
        });
        end_of_the_last = found.end();
    }
    numbers
}
