//! A number among other text, known by the words beside it or by its position.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};

use super::{label, nth};

static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?:(?-u:\B)-)?[0-9]+(?:\.[0-9]+)?").unwrap());
static OF_MOVES: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("step|move|depth|length|cost|步|深度|长度|代价|移动").unwrap());

/// Letters. More would take in a prompt that has no line end.
const LABEL_LENGTH: usize = 10;
/// In the row under a table's headings.
const MAX_COLUMN: usize = 6;
const INDICES: [isize; 7] = [-1, 0, 1, 2, -2, -3, -4];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    label: Label,
    /// Among the numbers with that label.
    index: isize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Label {
    /// With how many other numbers stand between, as in a table's row.
    Before(String, usize),
    After(String),
    Any,
}

struct Number<'t> {
    value: Option<i64>,
    /// The last text with letters in it, and how many numbers have come since.
    before: &'t str,
    column: usize,
    after: &'t str,
}

impl Place {
    /// Those at which `text` has `wanted`, the labelled ones first.
    pub(super) fn holding(wanted: i64, text: &str) -> Vec<Self> {
        let mut numbers = numbers(text);
        forget_if_counted_past(&mut numbers, wanted);
        let mut labels = Vec::new();
        for number in numbers
            .iter()
            .rev()
            .filter(|number| number.value == Some(wanted))
            .take(40)
        {
            let before = Label::Before(number.label_before(), number.column);
            let before = (number.column <= MAX_COLUMN).then_some(before);
            for own in before
                .into_iter()
                .chain([Label::After(number.label_after())])
            {
                labels.extend(
                    Some(own).filter(|own| !own.words().is_empty() && !labels.contains(own)),
                );
            }
        }
        // In `12 moves`, the word after the number is surer than whatever came before it.
        labels.sort_by_key(|label| match label {
            Label::After(words) if ["move", "step", "步"].contains(&words.as_str()) => 0,
            Label::Before(_, 1..) => 2,
            _ => 1,
        });
        let places = |label: Label| {
            let values = label.values(&numbers);
            let holding = INDICES
                .into_iter()
                .filter(move |&index| nth(values.clone(), index).flatten() == Some(wanted));
            holding.map(move |index| Self {
                label: label.clone(),
                index,
            })
        };
        labels
            .into_iter()
            .chain([Label::Any])
            .flat_map(places)
            .collect()
    }

    pub(super) fn number_in(&self, text: &str) -> Option<i64> {
        nth(self.label.values(&numbers(text)), self.index)?
    }

    pub(super) fn is_labelled(&self) -> bool {
        self.label != Label::Any
    }

    /// Its label speaks of moves, and is not that of each step in turn.
    pub(super) fn is_plainly_the_count(&self, text: &str) -> bool {
        OF_MOVES.is_match(self.label.words()) && self.label.values(&numbers(text)).len() == 1
    }

    pub fn is_at_an_end(&self) -> bool {
        !self.is_labelled() && [0, -1].contains(&self.index)
    }
}

impl Label {
    fn words(&self) -> &str {
        match self {
            Self::Before(words, _) | Self::After(words) => words,
            Self::Any => "",
        }
    }

    fn values(&self, numbers: &[Number]) -> Vec<Option<i64>> {
        let fits = |number: &&Number| match self {
            Self::Before(words, column) => {
                number.column == *column && number.label_before() == *words
            }
            Self::After(words) => has_letters(number.after) && number.label_after() == *words,
            Self::Any => true,
        };
        numbers
            .iter()
            .filter(fits)
            .map(|number| number.value)
            .collect()
    }
}

impl Number<'_> {
    /// From its own line, or else from the one above.
    fn label_before(&self) -> String {
        let words = self
            .before
            .lines()
            .rev()
            .map(label)
            .find(|words| !words.is_empty());
        let words = words.unwrap_or_default();
        words
            .chars()
            .skip(words.chars().count().saturating_sub(LABEL_LENGTH))
            .collect()
    }

    fn label_after(&self) -> String {
        label(self.after.lines().next().unwrap_or_default())
            .chars()
            .take(LABEL_LENGTH)
            .collect()
    }
}

/// A program that numbers its lines passes every number on its way, and means none of them.
fn forget_if_counted_past(numbers: &mut [Number], wanted: i64) {
    let labels_of = |value: i64| -> HashSet<String> {
        let holding = numbers
            .iter()
            .filter(|number| number.value == Some(value) && number.column == 0);
        holding.map(Number::label_before).collect()
    };
    let counting = &labels_of(wanted - 1) & &labels_of(wanted + 1);
    for number in numbers {
        if number.value == Some(wanted)
            && number.column == 0
            && counting.contains(&number.label_before())
        {
            number.value = None;
        }
    }
}

fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

fn numbers(text: &str) -> Vec<Number<'_>> {
    let spans: Vec<Range<usize>> = NUMBER.find_iter(text).map(|found| found.range()).collect();
    let (mut before, mut column) = ("", 0);
    let number = |(index, span): (usize, &Range<usize>)| {
        let gap = &text[index.checked_sub(1).map_or(0, |earlier| spans[earlier].end)..span.start];
        (before, column) = if has_letters(gap) {
            (gap, 0)
        } else {
            (before, column + 1)
        };
        Number {
            value: text[span.clone()].trim_end_matches(".0").parse().ok(),
            before,
            column,
            after: &text[span.end..spans.get(index + 1).map_or(text.len(), |next| next.start)],
        }
    };
    spans.iter().enumerate().map(number).collect()
}
