//! The keys that a program's own prompts offer.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

const MAX_KEYS: usize = 7;
const MAX_BYTES: usize = 4000;

/// A range, a size, a row of a board or a score is none.
static NO_KEY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[0-9] ?[-~～到至xX×*] ?[0-9]+|[0-9]+(?:[ ,|]+[0-9]+){2,}|[0-9]+\.[0-9]+|[0-9]{2,}|= ?[0-9]|第 ?[0-9]").unwrap()
});
static KEY: LazyLock<Regex> = LazyLock::new(|| {
    let letter = r"(?-u:\b)([A-Za-z])(?:\s*[/)\]）、]|[.:：] )|/([A-Za-z])(?-u:\b)|(?:输入|按|(?i:press|enter|type) )\s*([A-Zb-z])(?-u:\b)";
    Regex::new(&format!(r"(?-u:\b)([0-9])(?-u:\b)|{letter}")).unwrap()
});
static WANTED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)a\*|a[-_ ]?star|manhattan|曼哈顿|manual|custom|\bown\b|手动|自定|自己|键盘")
        .unwrap()
});
static BLIND: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)[bd]fs|breadth|depth.first|uniform|广度|宽度|深度优先|盲目").unwrap()
});
static UNWANTED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)random|shuffle|default|demo|greedy|随机|默认|示例|演示|贪").unwrap()
});
static LEAVES: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?i)exit|quit|退出|结束").unwrap());

/// With what it costs to try each. Beside A*, a blind search is not the student's answer.
pub fn keys(printed: &str) -> Vec<(u32, String)> {
    let options = options(printed);
    let has_astar = options
        .iter()
        .any(|(_, label)| WANTED.is_match(label) && !BLIND.is_match(label));
    let mut costs = BTreeMap::new();
    for (key, label) in options {
        let cost = match () {
            () if BLIND.is_match(&label) && has_astar || LEAVES.is_match(&label) => continue,
            () if UNWANTED.is_match(&label) => 4,
            () if label.to_lowercase().contains("manhattan") || label.contains("曼哈顿") => 0,
            () if WANTED.is_match(&label) => 1,
            () => 2,
        };
        costs
            .entry(key)
            .and_modify(|least: &mut u32| *least = cost.min(*least))
            .or_insert(cost);
    }
    let mut keys: Vec<_> = costs.into_iter().map(|(key, cost)| (cost, key)).collect();
    keys.sort();
    keys.truncate(MAX_KEYS);
    keys
}

pub fn asks_for_enter(printed: &str) -> bool {
    let printed = printed.to_lowercase();
    ["press ", "回车", "任意键"]
        .iter()
        .any(|words| printed.contains(words))
}

/// Those that may end a program which has answered, and asks again.
pub fn ways_out(printed: &str) -> Vec<String> {
    let offered = options(printed)
        .into_iter()
        .filter(|(_, label)| LEAVES.is_match(label));
    let mut keys: Vec<String> = Vec::new();
    for key in offered
        .map(|(key, _)| key)
        .take(2)
        .chain(["n", "0", "q", "N", "2"].map(String::from))
    {
        keys.extend(Some(key).filter(|key| !keys.contains(key)));
    }
    keys
}

/// Each key, with the words that follow it.
fn options(printed: &str) -> Vec<(String, String)> {
    let printed = crate::base::text::shorten(printed, MAX_BYTES);
    let in_a_line = |line: &str| {
        let line = NO_KEY.replace_all(line, " ");
        let keys: Vec<_> = KEY
            .captures_iter(&line)
            .filter_map(|found| found.iter().skip(1).flatten().next())
            .collect();
        let ends = keys
            .iter()
            .skip(1)
            .map(|key| key.start())
            .chain([line.len()]);
        let options = keys
            .iter()
            .zip(ends)
            .map(|(key, end)| (key.as_str().to_owned(), line[key.end()..end].to_owned()));
        options
            .filter(|_| line.matches(char::is_alphabetic).nth(1).is_some() || line.contains("A*"))
            .collect::<Vec<_>>()
    };
    printed.lines().flat_map(in_a_line).collect()
}
