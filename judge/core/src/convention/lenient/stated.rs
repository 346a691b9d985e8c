//! The counts of moves that a program states in words, such as `Steps: 12` or `共 12 步`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

/// More numbers under one label are a trace of the search.
const MAX_REPEATS: usize = 6;
const MAX_LINE_BYTES: usize = 300;
/// A longer number that stands alone on its line is no count of moves.
const MAX_BARE_NUMBER_BYTES: usize = 3;

/// Captures words, a whole number, what makes it a fraction, and the word for moves that may follow
/// it.
static STATEMENT: LazyLock<Regex> = LazyLock::new(|| {
    let unit = r"\s*(?:moves?\b|steps?\b|步骤?|次移动|次)";
    Regex::new(&format!(
        r"(?i)([^0-9,，;；|。\t]*?)((?:\B-)?[0-9]+)(\.[0-9]+|%)?({unit})?"
    ))
    .unwrap()
});
/// Such words make it a limit, a guess or a count of work, or the answer of another search.
static OF_SOMETHING_ELSE: LazyLock<Regex> = LazyLock::new(|| {
    let english = "expan|explor|visit|generat|searched|tried|iterat|loop|max|limit|bound|estimat|current|possible|available|shuffl|scrambl|random|dfs|depth.first|greedy";
    let chinese = "第|扩展|拓展|生成|访问|遍历|迭代|循环|最[大多]|限|估|当前|打乱|随机|深度优先|贪";
    Regex::new(&format!("{english}|{chinese}")).unwrap()
});
/// These are what is counted, unless the words name moves or steps too.
static OTHER_THINGS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("node|state|board|time|heuristic|initial|open|close|queue|frontier|search|[节结]点|状态|时|启发|搜索").unwrap()
});
static MOVES_OR_STEPS: LazyLock<Regex> = LazyLock::new(|| Regex::new("move|step|移动|步").unwrap());
/// Such steps may be those of the search, or those of its path.
static STEPS_OF_A_SEARCH: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("(?:search|搜索).*(?:step|步)").unwrap());
/// After a number, these show that it is a tile or counts something else.
static ANOTHER_UNIT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)^[ ,]*[0-9]|^ *(?:(?:nodes?|states?|boards?|m?s)\b[^:=]?$|个)").unwrap()
});
static INTRODUCES_A_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?:[:：=为是]|\b(?:is|was|of))\s*$").unwrap());
/// These words may follow a sentence about the search, which says nothing against them.
static SENTENCE_END: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^.*(?:[.!！] |[:：]\s*\pL)").unwrap());
/// The first of these that matches a label gives its weight.
static LABELS: LazyLock<[(Weight, Regex); 5]> = LazyLock::new(|| {
    let best = r"(?:\bmin|fewest|least|shortest|optimal|最[少短小优]).*(?:move|step|length|path|cost|步|长度|路径|次数)|\banswer|答案";
    [
        (Weight::TheAnswer, best),
        (Weight::Moves, r"move|移动"),
        (Weight::Steps, r"step|步"),
        (
            Weight::Length,
            r"(?:path|solution).*len|len.*(?:path|solution)|(?:路径|解).*长",
        ),
        (
            Weight::Slight,
            r"depth|cost|length|result|深度|代价|长度|结果",
        ),
    ]
    .map(|(weight, words)| (weight, Regex::new(words).unwrap()))
});

/// How surely a label means the answer. The least sure comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// A depth, a cost, or a number alone on its line.
    Slight,
    /// Some programs count a path's boards as its length.
    Length,
    /// Some programs count the steps of the search.
    Steps,
    Moves,
    TheAnswer,
}

/// What stands under one label. A program with several searches states a count for each.
pub struct Statement {
    pub weight: Weight,
    pub counts: Vec<i64>,
}

/// One count in a line.
struct LabelledCount {
    label: String,
    weight: Weight,
    count: i64,
}

impl Statement {
    /// Whether it goes up or down by one, as `Step 1`, `Step 2` and `Step 3` do.
    fn is_numbering(&self) -> bool {
        let differ_by_one = |pair: &[i64]| pair[0].abs_diff(pair[1]) == 1;
        self.counts.len() > 2 && self.counts.windows(2).all(differ_by_one)
    }
}

/// Whether `text` has a count in words that is this one.
pub fn states(text: &str, count: usize) -> bool {
    statements(text)
        .values()
        .any(|stated| stated.counts.contains(&(count as i64)))
}

/// The counts in `text`, by their labels. Numbering states nothing.
pub fn statements(text: &str) -> BTreeMap<String, Statement> {
    let mut found: BTreeMap<String, Statement> = BTreeMap::new();
    for line in text.lines().filter(|line| line.len() <= MAX_LINE_BYTES) {
        for labelled in counts_in(line.trim()) {
            let statement = found.entry(labelled.label).or_insert(Statement {
                weight: labelled.weight,
                counts: Vec::new(),
            });
            statement.counts.push(labelled.count);
        }
    }
    found.retain(|_, stated| stated.counts.len() <= MAX_REPEATS && !stated.is_numbering());
    found
}

fn counts_in(line: &str) -> Vec<LabelledCount> {
    if line.len() <= MAX_BARE_NUMBER_BYTES
        && let Ok(count) = line.parse()
    {
        return vec![LabelledCount {
            label: String::new(),
            weight: Weight::Slight,
            count,
        }];
    }
    let mut found = Vec::new();
    for parts in STATEMENT.captures_iter(line) {
        let before = &parts[1];
        let Ok(count) = parts[2].parse() else {
            continue;
        };
        let is_a_fraction = parts.get(3).is_some_and(|rest| rest.as_str() != ".0");
        let unit = parts.get(4).map(|unit| unit.as_str().trim());
        let after = &line[parts.get_match().end()..];
        if is_a_fraction || (unit.is_none() && !may_be_a_count_without_a_unit(before, after)) {
            continue;
        }
        if let Some((label, weight)) = label_of(before, unit) {
            found.push(LabelledCount {
                label,
                weight,
                count,
            });
        }
    }
    found
}

/// Judges a number by the text `before` and `after` it.
fn may_be_a_count_without_a_unit(before: &str, after: &str) -> bool {
    let ends_its_clause = !after.trim_start().starts_with(char::is_alphabetic);
    let stands_out = ends_its_clause || INTRODUCES_A_NUMBER.is_match(before);
    stands_out && !ANOTHER_UNIT.is_match(after)
}

fn last_sentence(text: &str) -> &str {
    let Some(earlier) = SENTENCE_END.find(text) else {
        return text;
    };
    // The match may end with the first letter of the label, so its last character is kept.
    &text[text.floor_char_boundary(earlier.end() - 1)..]
}

/// The label that a number has, with its weight. It is `None` if the number counts no moves.
fn label_of(before: &str, unit: Option<&str>) -> Option<(String, Weight)> {
    let words = last_sentence(before).trim().to_lowercase();
    if words.ends_with(['[', '(', '#']) || OF_SOMETHING_ELSE.is_match(&words) {
        return None;
    }
    let label = format!("{words} {}", unit.unwrap_or_default().to_lowercase());
    if OTHER_THINGS.is_match(&label) && !MOVES_OR_STEPS.is_match(&label) {
        return None;
    }
    if STEPS_OF_A_SEARCH.is_match(&label) {
        return Some((label, Weight::Slight));
    }
    let (weight, _) = LABELS.iter().find(|(_, words)| words.is_match(&label))?;
    Some((label, *weight))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stated(text: &str) -> Vec<(Weight, Vec<i64>)> {
        statements(text)
            .into_values()
            .map(|found| (found.weight, found.counts))
            .collect()
    }

    #[test]
    fn a_count_is_known_by_the_words_beside_it() {
        for (text, weight) in [
            ("Minimum number of moves: 12", Weight::TheAnswer),
            ("最少需要12步", Weight::TheAnswer),
            ("Search finished. Solved in 12 moves.", Weight::Moves),
            (
                "Enter the board: Steps = 12, nodes expanded: 80",
                Weight::Steps,
            ),
            ("搜索完成，共 12 步", Weight::Steps),
            ("Goal state reached in 12 moves", Weight::Moves),
            ("A* search found a solution in 12 moves", Weight::Moves),
            ("搜索成功！共移动12次", Weight::Moves),
            ("Path length 12", Weight::Length),
            ("Search steps: 12", Weight::Slight),
            ("12", Weight::Slight),
        ] {
            assert_eq!(stated(text), [(weight, vec![12])], "{text}");
        }
    }

    #[test]
    fn numbering_and_counts_of_work_state_nothing() {
        for text in [
            "Step 1\nStep 2\nStep 3",
            "第 4 步",
            "Steps searched: 90",
            "The blank moves 4 ways",
            "Shortest path: 13 states",
            "Max depth: 31",
            "cost: 0.25",
            "Move: 1 2 3 4 5 6 7 8 0",
        ] {
            assert_eq!(stated(text), [], "{text}");
        }
    }
}
