//! The keys that a program's own prompts offer.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::{Match, Regex};

use crate::convention::lenient::{names_a_blind_search, names_an_informed_search};

const MAX_KEYS: usize = 7;
const COST_OF_A_PLAIN_KEY: u32 = 2;

/// Digits that are no key: a range, a size, a row of a board or a score.
static NO_KEY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[0-9] ?[-~～到至xX×*] ?[0-9]+|[0-9]+(?:[ ,|]+[0-9]+){2,}|[0-9]+\.[0-9]+|[0-9]{2,}|= ?[0-9]|第 ?[0-9]").unwrap()
});
/// A lone digit, or a letter that is set off as a choice. One of its groups captures the key.
static KEY: LazyLock<Regex> = LazyLock::new(|| {
    let letter = r"(?-u:\b)([A-Za-z])(?:\s*[/)\]）、]|[.:：] | - )|/([A-Za-z])(?-u:\b)|(?:输入|按|(?i:press|enter|type) )\s*([A-Zb-z])(?-u:\b)";
    Regex::new(&format!(r"(?-u:\b)([0-9])(?-u:\b)|{letter}")).unwrap()
});

static STARTS_WITH_A_KEY: LazyLock<Regex> = LazyLock::new(|| {
    let key = r"[0-9][-.:)\]>=、．：）】\s]+|[A-Za-z] ?[-.:)\]、：）】]+\s*";
    Regex::new(&format!(r"^\W*(?:{key})\pL[\pL0-9*-]")).unwrap()
});
/// Words that are offered as alternatives, as in `bfs/astar` or `bfs, dfs or astar`.
static ALTERNATIVES: LazyLock<Regex> = LazyLock::new(|| {
    let word = r#"['"]?[A-Za-z][A-Za-z0-9_*-]*['"]?"#;
    let listed = format!(r"[(\[（:：] ?{word}(?:(?:,? or |, ?|、| ?或 ?){word})+");
    Regex::new(&format!(r"{word}(?: ?[/|] ?{word})+|{listed}")).unwrap()
});
static WORD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[A-Za-z][A-Za-z0-9_*-]*").unwrap());
/// A command, and then what it does.
static LINE_OF_HELP: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^\s*([a-z][a-z*]+)(?:\s+- |\s{2,})\s*\pL").unwrap());
static QUOTED_WORD: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"['"]([A-Za-z][A-Za-z0-9_*]*)['"]"#).unwrap());

// The rest tell what a key does, by the words that follow it.

/// It runs A*, or lets the user type a board.
static WANTED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?i)a\*|a[-_ ]?star|manhattan|曼哈顿|manual|by hand|custom|\bown\b|手动|自定|自己|键盘",
    )
    .unwrap()
});
/// It makes up a board, or runs a search that need not find a shortest path.
static UNWANTED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)random|shuffle|default|demo|greedy|随机|默认|示例|演示|贪").unwrap()
});
static LEAVES: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?i)exit|quit|退出|结束").unwrap());

/// It chooses a heuristic that is too weak for deep boards, or every search in turn.
static SLOW: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?i)misplace|hamming|\bh1\b|\ball\b|compar|不在位|错位|放错|全部|所有|[对比]较|对比",
    )
    .unwrap()
});
/// A question to which the better answer is no, beside those that are `UNWANTED`.
static BETTER_DECLINED: LazyLock<Regex> = LazyLock::new(|| {
    let words = "again|another|verbose|trace|debug|expan|animat|save|再|重新|过程|详细|保存";
    Regex::new(&format!("(?i){words}")).unwrap()
});

/// One choice of a menu.
struct Offer {
    key: String,
    /// The key, and the words that say what it does.
    label: String,
}

impl Offer {
    fn is_blind(&self) -> bool {
        names_a_blind_search(&self.label)
    }

    fn is_wanted(&self) -> bool {
        WANTED.is_match(&self.label) && !self.is_blind()
    }
}

/// The keys that are worth a try, each after what it costs to try. The cheapest comes first.
pub fn keys(printed: &str) -> Vec<(u32, String)> {
    let offers = offers(printed);
    let has_astar = offers.iter().any(Offer::is_wanted);

    // A key may be named again, as in `Choose (1/2)`, with nothing more said of it.
    let mut costs: BTreeMap<&str, u32> = BTreeMap::new();
    for offer in &offers {
        let cost = costs.entry(&offer.key).or_insert(COST_OF_A_PLAIN_KEY);
        if *cost == COST_OF_A_PLAIN_KEY {
            *cost = cost_of(&offer.label);
        }
    }
    for offer in &offers {
        // Beside A*, a blind search is not the student's answer.
        if (has_astar && offer.is_blind()) || LEAVES.is_match(&offer.label) {
            costs.remove(offer.key.as_str());
        }
    }
    let mut keys = Vec::new();
    for (key, cost) in costs {
        keys.push((cost, key.to_owned()));
    }
    keys.sort();
    keys.truncate(MAX_KEYS);
    keys
}

fn cost_of(label: &str) -> u32 {
    if UNWANTED.is_match(label) && !WANTED.is_match(label) {
        4
    } else if label.to_lowercase().contains("manhattan") || label.contains("曼哈顿") {
        0
    } else if SLOW.is_match(label) {
        3
    } else if WANTED.is_match(label) {
        1
    } else {
        COST_OF_A_PLAIN_KEY
    }
}

/// The answers to a question, each after what it costs to try.
pub fn yes_and_no(question: &str) -> Vec<(u32, String)> {
    let has_word = |word: &str| WORD.find_iter(question).any(|found| found.as_str() == word);
    let [yes, no] =
        if question.contains('1') && question.contains('0') && !question.contains(['y', 'Y']) {
            ["1", "0"]
        } else if has_word("yes") {
            ["yes", "no"]
        } else if has_word("Y") && has_word("N") {
            ["Y", "N"]
        } else {
            ["y", "n"]
        };
    let is_better_declined = [&UNWANTED, &SLOW, &BETTER_DECLINED]
        .iter()
        .any(|words| words.is_match(question));
    // The other answer could put a blind search in place of the student's A*.
    if names_a_blind_search(question) {
        return vec![(1, no.into())];
    }
    if is_better_declined {
        return vec![(1, no.into()), (2, yes.into())];
    }
    if names_an_informed_search(question) {
        return vec![(1, yes.into())];
    }
    vec![(1, yes.into()), (2, no.into())]
}

/// Whether a blind search is offered beside A*, so that [`keys`] leaves it out.
pub fn rules_out_a_blind_search(printed: &str) -> bool {
    let offers = offers(printed);
    offers.iter().any(Offer::is_wanted) && offers.iter().any(Offer::is_blind)
}

pub fn key_to_leave(printed: &str) -> Option<String> {
    let mut offers = offers(printed).into_iter();
    let leaving = offers.find(|offer| LEAVES.is_match(&offer.label))?;
    Some(leaving.key)
}

/// It is `None` unless `key` is offered.
pub fn label_of(printed: &str, key: &str) -> Option<String> {
    let mut offers = offers(printed).into_iter();
    Some(offers.find(|offer| offer.key == key)?.label)
}

/// What follows the last item of a menu whose lines start with their keys. It is `None` if there is
/// no such menu.
pub fn after_its_items(printed: &str) -> Option<&str> {
    let mut items = 0;
    let mut end_of_the_line = 0;
    let mut end_of_the_items = 0;
    for line in printed.split_inclusive('\n') {
        end_of_the_line += line.len();
        if starts_with_a_key(line) {
            items += keys_in_line(line).len().max(1);
            end_of_the_items = end_of_the_line;
        }
    }
    if items < 2 {
        return None;
    }
    Some(&printed[end_of_the_items..])
}

/// Whether `line` looks like one item of a menu.
pub fn starts_with_a_key(line: &str) -> bool {
    STARTS_WITH_A_KEY.is_match(line) || LINE_OF_HELP.is_match(line)
}

/// Whether `line` offers several choices, and says what they do.
pub fn is_in_one_line(line: &str) -> bool {
    let offers = offers(line);
    let is_explained = |offer: &&Offer| offer.label.matches(char::is_alphabetic).count() >= 2;
    offers.iter().filter(is_explained).count() >= 2
}

fn offers(printed: &str) -> Vec<Offer> {
    let mut offers = Vec::new();
    for line in printed.lines() {
        let keys = keys_in_line(line);
        if keys.len() < 2 && !STARTS_WITH_A_KEY.is_match(line) {
            offers.extend(words_in_line(line));
        }
        offers.extend(keys);
    }
    offers
}

/// The words that may be typed. An alternative is its own label, and a command has the words that
/// follow it.
fn words_in_line(line: &str) -> Vec<Offer> {
    let mut offers = Vec::new();
    for list in ALTERNATIVES.find_iter(line) {
        for word in WORD.find_iter(list.as_str()) {
            if word.as_str() != "or" {
                offers.push(Offer {
                    key: word.as_str().to_owned(),
                    label: word.as_str().to_owned(),
                });
            }
        }
    }
    offers.extend(offers_by(&LINE_OF_HELP, line));
    offers.extend(offers_by(&QUOTED_WORD, line));
    offers
}

fn keys_in_line(line: &str) -> Vec<Offer> {
    let line = NO_KEY.replace_all(line, " ");
    let has_words = line.matches(char::is_alphabetic).count() >= 2 || line.contains("A*");
    if !has_words && !starts_with_a_key(&line) {
        return Vec::new();
    }
    offers_by(&KEY, &line)
}

/// One of the groups of `pattern` captures each key. Its label reaches to the next key, or back to
/// the last one if the line ends with a key, as `For BFS press 1, for A* press 2` does.
fn offers_by(pattern: &Regex, line: &str) -> Vec<Offer> {
    let keys: Vec<Match> = pattern
        .captures_iter(line)
        .filter_map(|groups| groups.iter().skip(1).flatten().next())
        .collect();
    let is_at_the_end = |key: &Match| !line[key.end()..].contains(char::is_alphabetic);
    let ends_with_a_key = keys.last().is_some_and(is_at_the_end) && !starts_with_a_key(line);

    let mut offers = Vec::new();
    let mut end_of_the_last = 0;
    for (index, key) in keys.iter().enumerate() {
        let start_of_the_next = keys.get(index + 1).map_or(line.len(), Match::start);
        let label = if ends_with_a_key {
            &line[end_of_the_last..key.end()]
        } else {
            &line[key.start()..start_of_the_next]
        };
        offers.push(Offer {
            key: key.as_str().to_owned(),
            label: label.to_owned(),
        });
        end_of_the_last = key.end();
    }
    offers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_key_of_the_best_search_comes_first_and_that_of_a_blind_one_not_at_all() {
        for (menu, wanted) in [
            (
                "1. BFS\n2. A* (misplaced)\n3. A* (Manhattan)\n4. Exit",
                "3 2",
            ),
            ("1) BFS\n2) A*\nChoose (1/2): ", "2"),
            ("For BFS press 1, for A* press 2: ", "2"),
            ("Algorithm [bfs, dfs, astar]: ", "astar"),
            ("Heuristic (misplaced/manhattan): ", "manhattan misplaced"),
            ("请选择 1.随机生成 2.手动输入", "2 1"),
            ("  set    type a board\n  quit   leave", "set"),
        ] {
            let found: Vec<String> = keys(menu).into_iter().map(|(_, key)| key).collect();
            assert_eq!(found.join(" "), wanted, "{menu}");
        }
    }
}
