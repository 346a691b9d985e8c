//! The keys that a program's own prompts offer.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

const MAX_KEYS: usize = 7;
/// Only this much of what a program has printed is read.
const MAX_BYTES: usize = 4000;

/// Digits that are no key: a range, a size, a row of a board or a score.
static NO_KEY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[0-9] ?[-~～到至xX×*] ?[0-9]+|[0-9]+(?:[ ,|]+[0-9]+){2,}|[0-9]+\.[0-9]+|[0-9]{2,}|= ?[0-9]|第 ?[0-9]").unwrap()
});
/// A lone digit, or a letter that is set off as a choice. One of its groups captures the key.
static KEY: LazyLock<Regex> = LazyLock::new(|| {
    let letter = r"(?-u:\b)([A-Za-z])(?:\s*[/)\]）、]|[.:：] )|/([A-Za-z])(?-u:\b)|(?:输入|按|(?i:press|enter|type) )\s*([A-Zb-z])(?-u:\b)";
    Regex::new(&format!(r"(?-u:\b)([0-9])(?-u:\b)|{letter}")).unwrap()
});

// The rest tell what a key does, by the words that follow it.

/// It runs A*, or lets the user type a board.
static WANTED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)a\*|a[-_ ]?star|manhattan|曼哈顿|manual|custom|\bown\b|手动|自定|自己|键盘")
        .unwrap()
});
/// It runs a search that has no heuristic.
static BLIND: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)[bd]fs|breadth|depth.first|uniform|广度|宽度|深度优先|盲目").unwrap()
});
/// It makes up a board, or runs a search that need not find a shortest path.
static UNWANTED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)random|shuffle|default|demo|greedy|随机|默认|示例|演示|贪").unwrap()
});
static LEAVES: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?i)exit|quit|退出|结束").unwrap());

/// The keys that most often end a program, where its prompt does not say.
const USUAL_WAYS_OUT: [&str; 5] = ["n", "0", "q", "N", "2"];

/// One choice of a menu.
struct Offer {
    key: String,
    /// The words that follow the key.
    label: String,
}

/// The keys that are worth a try, each after what it costs to try. The cheapest comes first.
pub fn keys(printed: &str) -> Vec<(u32, String)> {
    let mut offers = offers(printed);
    let is_blind = |offer: &Offer| BLIND.is_match(&offer.label);
    let has_astar = offers
        .iter()
        .any(|offer| WANTED.is_match(&offer.label) && !is_blind(offer));
    // Beside A*, a blind search is not the student's answer.
    if has_astar {
        offers.retain(|offer| !is_blind(offer));
    }
    offers.retain(|offer| !LEAVES.is_match(&offer.label));

    let mut least_costs = BTreeMap::new();
    for Offer { key, label } in offers {
        let cost = cost_of(&label);
        let least = least_costs.entry(key).or_insert(cost);
        *least = cost.min(*least);
    }
    let mut keys: Vec<_> = least_costs
        .into_iter()
        .map(|(key, cost)| (cost, key))
        .collect();
    keys.sort();
    keys.truncate(MAX_KEYS);
    keys
}

fn cost_of(label: &str) -> u32 {
    if UNWANTED.is_match(label) {
        4
    } else if label.to_lowercase().contains("manhattan") || label.contains("曼哈顿") {
        0
    } else if WANTED.is_match(label) {
        1
    } else {
        2
    }
}

pub fn asks_for_enter(printed: &str) -> bool {
    let printed = printed.to_lowercase();
    ["press ", "回车", "任意键"]
        .iter()
        .any(|words| printed.contains(words))
}

/// The keys that may end a program which has answered, and asks again.
pub fn ways_out(printed: &str) -> Vec<String> {
    let offers = offers(printed);
    let leaving = offers.iter().filter(|offer| LEAVES.is_match(&offer.label));
    let offered = leaving.map(|offer| offer.key.as_str()).take(2);
    let mut keys: Vec<String> = Vec::new();
    for key in offered.chain(USUAL_WAYS_OUT) {
        if !keys.iter().any(|known| known == key) {
            keys.push(key.to_owned());
        }
    }
    keys
}

fn offers(printed: &str) -> Vec<Offer> {
    let printed = crate::base::text::shorten(printed, MAX_BYTES);
    printed.lines().flat_map(offers_in_line).collect()
}

fn offers_in_line(line: &str) -> Vec<Offer> {
    let line = NO_KEY.replace_all(line, " ");
    let has_words = line.matches(char::is_alphabetic).count() >= 2 || line.contains("A*");
    if !has_words {
        return Vec::new();
    }
    let mut keys = KEY
        .captures_iter(&line)
        .filter_map(|groups| groups.iter().skip(1).flatten().next())
        .peekable();
    let mut offers = Vec::new();
    while let Some(key) = keys.next() {
        let label_end = keys.peek().map_or(line.len(), |next| next.start());
        offers.push(Offer {
            key: key.as_str().to_owned(),
            label: line[key.end()..label_end].to_owned(),
        });
    }
    offers
}
