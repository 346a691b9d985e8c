//! The words of a name that a person gave to a file or folder, and what each can stand for.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A pattern for the words that name the work itself. None may be a common personal name, as Ida
/// is.
const WORK: &str = "lab|hw|homework|ex|exp|exercise|experiment|assignment|project|task|part|question|\
    problem|week|cs|(?-i:AI|ai)|main|src|source|code|program|solution|solver|solve|search|astar|idastar|\
    bfs|dfs|ucs|greedy|heuristics?|puzzle|npuzzle|eight|board|node|state|utils?|helpers?|tests?|data|\
    input|output|results?|report|writeup|readme|notes|docs?|final|fixed|fix|new|old|copy|updated?|\
    revised|version|late|attempt|submissions?|resubmission|export|python|java|cpp|screenshots?|analysis|\
    summary|demo|video|(?:mon|tues|wednes|thurs|fri)day";
const WORK_IN_CHINESE: &str = "的?(?:(?:实验|作业)[一二三四五六七八九十]?|第[一二三四五六七八九十0-9]+[次题周章]|\
    报告|源?代码|源码|源?程序|(?:八|十五)?数码|问题|算法|搜索|人工智能|导论|最?终版|最终|修改版?|修订版?|\
    补交|重交|副本|说明|文档|截图|结果|测试用例|附件|提交|课程|项目|求解|启发式|\
    运行|心得|体会|总结|分析|演示|视频|迟交|(?:方法|方案|任务)[一二三四]?)";

/// The commonest Chinese surnames.
const SURNAMES: &str = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢\
    姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫雷龙黎史陶贺毛段郝顾龚邵万覃武钱戴严欧莫孔向常汤";

/// Matches the word at the start of a text. It has one group for each of [`word_forms`], in order.
static WORD: LazyLock<WordPattern> = LazyLock::new(|| {
    let (patterns, kinds): (Vec<String>, Vec<Option<WordKind>>) = word_forms().into_iter().unzip();
    let pattern = format!("^(?:{})", patterns.join("|")).replace(r"\d", "[0-9]");
    WordPattern {
        regex: Regex::new(&pattern).unwrap(),
        kinds,
    }
});

struct WordPattern {
    regex: Regex,
    /// The kind of word that each group finds.
    kinds: Vec<Option<WordKind>>,
}

/// The forms that a word can have, in the order in which they are tried. Each is a pattern with one
/// group, and the kind of word that it finds. Where that is `None`, the word's own letters decide.
fn word_forms() -> [(String, Option<WordKind>); 8] {
    let date = r"20\d\d[-_.年]\d\d?[-_.月]\d\d?日?(?:[-_ T]\d\d[-.:]\d\d(?:[-.:]\d\d)?)?";
    let spelt_date = r"\d\d?月\d\d?[日号]|[A-Z][a-z]{2} \d\d?, 20\d\d \d+ [AP]M";
    let letters = r"[\p{L}\p{M}--\p{Han}]+";

    let any_date = format!(r"({date}|{spelt_date})(?:\D|$)");
    let chinese_title = format!(r"({WORK_IN_CHINESE}|[Aa][*星]|\d+数码)");
    let title_of_two_words = r"((?i)a[-_ ]star|8[-_ ]puzzle)(?:[^[:alpha:]]|$)";
    let year_or_class = r"(\d+[级届班组])";
    let numbered_sender = r"((?i:student|stu|user|group|team)[-_ ]\d{1,4})(?:\D|$)";
    let number_with_a_dash = r"(\d+-\d{3,4})(?:_|$)";
    let ordinary_word = format!(r"([[:alpha:]]*\d[[:alnum:]]*|{letters}(?:[.'@]{letters}\d*)*)");
    let chinese_character = r"(\p{Han})";
    [
        (any_date, Some(WordKind::Work)),
        (chinese_title, Some(WordKind::Work)),
        (title_of_two_words.into(), Some(WordKind::Work)),
        (year_or_class.into(), Some(WordKind::Tag)),
        (numbered_sender.into(), Some(WordKind::Number)),
        (number_with_a_dash.into(), Some(WordKind::Number)),
        (ordinary_word, None),
        (chinese_character.into(), Some(WordKind::Name)),
    ]
}

/// Matches a word that is made only of words for the work and their numbers, such as `lab2astar`.
static ALL_WORK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!(
        "(?i)^(?:8|15)?(?:(?:{WORK})[0-9]{{0,4}}|[qv][0-9]{{1,2}})+$"
    ))
    .unwrap()
});

/// Matches a date that is written as one number: 20261001, 261001 or 202610011230.
static DATE: LazyLock<Regex> = LazyLock::new(|| {
    let day = "(0[1-9]|1[0-2])(0[1-9]|[12][0-9]|3[01])";
    Regex::new(&format!(
        "^(2[0-9]{day}|20[0-9]{{2}}{day}(([0-2][0-9])([0-5][0-9]){{1,2}})?)$"
    ))
    .unwrap()
});

static SECTION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)^(sec(tion)?|class)[-_ ]?[[:alnum:]]{1,3}$|班$").unwrap());

/// What a word of a file's name can stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordKind {
    /// A person's name or login, or a word that we do not know.
    Name,
    /// A number that may be an id.
    Number,
    /// A number that is no id, as in `2班` and `lab_2`.
    Tag,
    /// A word that says nothing of who sent the work, such as its title or a date.
    Work,
}

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub kind: WordKind,
    /// Where the word lies in the text, in bytes.
    pub span: Range<usize>,
}

/// What a name says of its sender, apart from the id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// The words that may be their name, in lower case.
    pub names: Vec<String>,
    pub numbers: BTreeSet<String>,
    /// Numbers that may be dates.
    pub dates: BTreeSet<String>,
}

/// Cuts a name into its words. Separators and punctuation are left out.
pub fn split(text: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut at = 0;
    while let Some(character) = text[at..].chars().next() {
        let Some(word) = word_at(text, at) else {
            at += character.len_utf8();
            continue;
        };
        at = word.span.end;
        match words.last_mut() {
            Some(last) if are_one_chinese_name(last, &word) => {
                last.text.push_str(&word.text);
                last.span.end = word.span.end;
            }
            _ => words.push(word),
        }
    }
    tag_the_numbers_of_titles(&mut words);
    words
}

/// The word that starts at this byte of the text, if one does.
fn word_at(text: &str, start: usize) -> Option<Word> {
    let groups = WORD.regex.captures(&text[start..])?;
    for (group, kind) in groups.iter().skip(1).zip(&WORD.kinds) {
        if let Some(found) = group {
            return Some(Word {
                text: found.as_str().to_owned(),
                kind: kind.unwrap_or_else(|| kind_of(found.as_str())),
                span: start..start + found.len(),
            });
        }
    }
    None
}

/// Chinese has no spaces, so a name is all that lies between other words.
fn are_one_chinese_name(first: &Word, second: &Word) -> bool {
    let is_a_chinese_name = |word: &Word| word.kind == WordKind::Name && is_chinese(&word.text);
    first.span.end == second.span.start && is_a_chinese_name(first) && is_a_chinese_name(second)
}

/// The 2 of `lab_2_amy` is the lab's number. It is taken for an id only if no other word could say
/// who sent the work.
fn tag_the_numbers_of_titles(words: &mut [Word]) {
    let telling_words = words
        .iter()
        .filter(|word| word.kind != WordKind::Work)
        .count();
    if telling_words < 2 {
        return;
    }
    for at in 1..words.len() {
        let follows_a_title = words[at - 1].kind == WordKind::Work && words[at - 1].digits() == 0;
        let is_one_digit = words[at].text.len() == 1 && words[at].digits() == 1;
        if follows_a_title && is_one_digit {
            words[at].kind = WordKind::Tag;
        }
    }
}

fn kind_of(word: &str) -> WordKind {
    if ALL_WORK.is_match(word) {
        WordKind::Work
    } else if is_number_like(word) {
        WordKind::Number
    } else {
        WordKind::Name
    }
}

/// Whether a word has two digits, or is a single digit. So `s01` is like a number, and `hw1` is
/// not.
pub fn is_number_like(word: &str) -> bool {
    let digits_needed = if word.len() < 2 { 1 } else { 2 };
    digits(word) >= digits_needed
}

/// Whether a word has five digits in a row, as only a student's number or a date has.
pub fn is_long_number(word: &str) -> bool {
    word.split(|c: char| !c.is_ascii_digit())
        .any(|run| run.len() >= 5)
}

/// Whether a folder is named as a section of the class is, such as `SecA` or `1班`.
pub fn is_a_section(folder: &str) -> bool {
    SECTION.is_match(folder)
}

pub fn has_a_name(text: &str) -> bool {
    split(text).iter().any(|word| word.kind == WordKind::Name)
}

/// Whether one of its words is a common surname with a given name.
pub fn has_a_chinese_name(text: &str) -> bool {
    let is_a_full_name = |word: &Word| {
        word.kind == WordKind::Name
            && (2..=3).contains(&word.text.chars().count())
            && word.text.starts_with(|c| SURNAMES.contains(c))
    };
    split(text).iter().any(is_a_full_name)
}

pub fn is_chinese(text: &str) -> bool {
    text.chars().any(|c| ('\u{3400}'..='\u{9fff}').contains(&c))
}

fn digits(word: &str) -> usize {
    word.bytes().filter(u8::is_ascii_digit).count()
}

/// The words of a name in lower case and without accents, for comparing names. A course system
/// takes some punctuation out of a folder's name, and a zip may lose its accents.
pub fn plain_words(name: &str) -> Vec<String> {
    let plain: String = name
        .nfkd()
        .filter(|&c| !is_combining_mark(c) && c != '\'')
        .collect();
    let words = plain
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// A name without its spaces, punctuation, accents and capitals.
pub fn letters(name: &str) -> String {
    plain_words(name).concat()
}

impl Word {
    pub fn digits(&self) -> usize {
        digits(&self.text)
    }

    /// Whether the word has the form of a date. A student's number can have that form too.
    pub fn may_be_a_date(&self) -> bool {
        DATE.is_match(&self.text)
    }
}

impl Person {
    pub fn of<'w>(words: impl IntoIterator<Item = &'w Word>) -> Self {
        let mut person = Self::default();
        for word in words {
            match word.kind {
                WordKind::Name => person.names.push(word.text.to_lowercase()),
                WordKind::Number if word.may_be_a_date() => {
                    person.dates.insert(word.text.clone());
                }
                // A single digit is the number of a question or of an attempt.
                WordKind::Number | WordKind::Tag if word.text.len() > 1 => {
                    person.numbers.insert(word.text.clone());
                }
                _ => {}
            }
        }
        person
    }

    pub fn full_name(&self) -> Option<String> {
        if self.names.is_empty() {
            return None;
        }
        Some(self.names.concat())
    }

    /// A key that orders people by how much is said of them. The names break a tie, so that the
    /// order of the download does not matter.
    pub fn fullness(&self) -> (usize, Vec<String>) {
        let words = self.names.len() + self.numbers.len() + self.dates.len();
        (words, self.names.clone())
    }

    /// Whether the two contradict each other. One may say less than the other, but not something
    /// else.
    pub fn differs_from(&self, other: &Self) -> bool {
        let own_names: BTreeSet<&String> = self.names.iter().collect();
        let other_names: BTreeSet<&String> = other.names.iter().collect();
        let names_clash =
            clash(&own_names, &other_names) && self.names.concat() != other.names.concat();
        names_clash || self.has_other_numbers_than(other)
    }

    /// Whether their numbers contradict each other. Where a name is missing, a number that looks
    /// like a date counts too.
    pub fn has_other_numbers_than(&self, other: &Self) -> bool {
        let has_no_name = self.names.is_empty() || other.names.is_empty();
        clash(&self.numbers, &other.numbers) || (has_no_name && clash(&self.dates, &other.dates))
    }

    /// Whether the two differ even if one name may be written in another script, or be run together
    /// as Canvas does it.
    pub fn surely_differs_from(&self, other: &Self) -> bool {
        if clash(&self.numbers, &other.numbers) {
            return true;
        }
        let own_name = self.names.concat();
        let other_name = other.names.concat();
        if own_name.is_empty() || other_name.is_empty() {
            return false;
        }
        if is_chinese(&own_name) != is_chinese(&other_name) {
            return false;
        }
        if self.is_named_within(&other_name) || other.is_named_within(&own_name) {
            return false;
        }
        self.differs_from(other)
    }

    /// Whether the text holds each of their names. Mere initials would be found anywhere.
    fn is_named_within(&self, text: &str) -> bool {
        self.names.iter().any(|name| name.len() > 2)
            && self.names.iter().all(|name| text.contains(name))
    }
}

/// Whether each set has something that the other lacks.
fn clash<T: Ord>(one: &BTreeSet<T>, other: &BTreeSet<T>) -> bool {
    !one.is_subset(other) && !other.is_subset(one)
}
