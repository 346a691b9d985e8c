//! The words of a name that a person gave to a file or folder, and what each can stand for.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Words for the work itself. None may be a common personal name, as Ida is.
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

/// Anchored. Its groups, in order, are of the kinds in [`KINDS`].
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    let date = r"20\d\d[-_.年]\d\d?[-_.月]\d\d?日?(?:[-_ T]\d\d[-.:]\d\d(?:[-.:]\d\d)?)?";
    let spelt_date = r"\d\d?月\d\d?[日号]|[A-Z][a-z]{2} \d\d?, 20\d\d \d+ [AP]M";
    let letters = r"[\p{L}\p{M}--\p{Han}]+";
    let forms = [
        format!(r"({date}|{spelt_date})(?:\D|$)"),
        format!(r"({WORK_IN_CHINESE}|[Aa][*星]|\d+数码)"),
        r"((?i)a[-_ ]star|8[-_ ]puzzle)(?:[^[:alpha:]]|$)".into(),
        r"(\d+[级届班组])".into(),
        r"((?i:student|stu|user|group|team)[-_ ]\d{1,4})(?:\D|$)".into(),
        r"(\d+-\d{3,4})(?:_|$)".into(),
        format!(r"([[:alpha:]]*\d[[:alnum:]]*|{letters}(?:[.'@]{letters}\d*)*)"),
        r"(\p{Han})".into(),
    ];
    Regex::new(&format!("^(?:{})", forms.join("|")).replace(r"\d", "[0-9]")).unwrap()
});
/// `None` where the word's own letters decide.
const KINDS: [Option<Kind>; 8] = {
    use Kind::*;
    [
        Some(Work),
        Some(Work),
        Some(Work),
        Some(Tag),
        Some(Number),
        Some(Number),
        None,
        Some(Name),
    ]
};

static ALL_WORK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!(
        "(?i)^(?:8|15)?(?:(?:{WORK})[0-9]{{0,4}}|[qv][0-9]{{1,2}})+$"
    ))
    .unwrap()
});

/// 20261001, 261001, or 202610011230.
static DATE: LazyLock<Regex> = LazyLock::new(|| {
    let day = "(0[1-9]|1[0-2])(0[1-9]|[12][0-9]|3[01])";
    Regex::new(&format!(
        "^(2[0-9]{day}|20[0-9]{{2}}{day}(([0-2][0-9])([0-5][0-9]){{1,2}})?)$"
    ))
    .unwrap()
});

static SECTION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)^(sec(tion)?|class)[-_ ]?[[:alnum:]]{1,3}$|班$").unwrap());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A person's name or login, or a word that we do not know.
    Name,
    /// It may be an id.
    Number,
    /// A number that is no id, as in `2班` and `lab_2`.
    Tag,
    /// It says nothing of who sent the work.
    Work,
}

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub kind: Kind,
    pub span: Range<usize>,
}

/// What a name says of its sender, apart from the id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// In lower case.
    pub names: Vec<String>,
    pub numbers: BTreeSet<String>,
    /// Numbers that may be dates.
    pub dates: BTreeSet<String>,
}

pub fn split(text: &str) -> Vec<Word> {
    let (mut words, mut at) = (Vec::<Word>::new(), 0);
    while let Some(character) = text[at..].chars().next() {
        let groups = WORD.captures(&text[at..]);
        let mut groups = groups
            .iter()
            .flat_map(|found| found.iter().skip(1).zip(KINDS));
        let Some((found, kind)) = groups.find_map(|(group, kind)| Some((group?.as_str(), kind)))
        else {
            at += character.len_utf8();
            continue;
        };
        let (kind, span) = (kind.unwrap_or_else(|| kind_of(found)), at..at + found.len());
        at = span.end;
        match words.last_mut() {
            // Chinese has no spaces, so a name is what lies between other words.
            Some(last)
                if last.span.end == span.start
                    && [last.kind, kind] == [Kind::Name; 2]
                    && is_chinese(&last.text)
                    && is_chinese(found) =>
            {
                (last.text, last.span.end) = (format!("{}{found}", last.text), span.end);
            }
            _ => words.push(Word {
                text: found.into(),
                kind,
                span,
            }),
        }
    }
    for at in 1..words.len() {
        let ends_a_title = words[at - 1].kind == Kind::Work && words[at - 1].digits() == 0;
        let has_company = words.iter().filter(|word| word.kind != Kind::Work).count() > 1;
        if ends_a_title && has_company && words[at].text.len() == 1 && words[at].digits() == 1 {
            words[at].kind = Kind::Tag;
        }
    }
    words
}

fn kind_of(word: &str) -> Kind {
    if ALL_WORK.is_match(word) {
        Kind::Work
    } else if is_number_like(word) {
        Kind::Number
    } else {
        Kind::Name
    }
}

/// `hw1` is not, and `s01` is.
pub fn is_number_like(word: &str) -> bool {
    digits(word) >= word.len().clamp(1, 2)
}

/// As only a student's number, or a date, is.
pub fn is_long_number(word: &str) -> bool {
    word.split(|c: char| !c.is_ascii_digit())
        .any(|run| run.len() >= 5)
}

/// Whether a folder is named as a section of the class is, such as `SecA` or `1班`.
pub fn is_a_section(folder: &str) -> bool {
    SECTION.is_match(folder)
}

pub fn has_a_name(text: &str) -> bool {
    split(text).iter().any(|word| word.kind == Kind::Name)
}

/// Whether one of its words is a common surname with a given name.
pub fn has_a_chinese_name(text: &str) -> bool {
    let is_one = |word: &Word| {
        word.kind == Kind::Name
            && (2..=3).contains(&word.text.chars().count())
            && word.text.starts_with(|c| SURNAMES.contains(c))
    };
    split(text).iter().any(is_one)
}

pub fn is_chinese(text: &str) -> bool {
    text.chars().any(|c| ('\u{3400}'..='\u{9fff}').contains(&c))
}

fn digits(word: &str) -> usize {
    word.bytes().filter(u8::is_ascii_digit).count()
}

/// For comparing names. A course system takes some punctuation out of a folder's name, and a zip may lose its accents.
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

    /// A student's number can look like one too.
    pub fn may_be_a_date(&self) -> bool {
        DATE.is_match(&self.text)
    }
}

impl Person {
    pub fn of<'w>(words: impl IntoIterator<Item = &'w Word>) -> Self {
        let mut person = Self::default();
        for word in words {
            match word.kind {
                Kind::Name => person.names.push(word.text.to_lowercase()),
                Kind::Number if word.may_be_a_date() => _ = person.dates.insert(word.text.clone()),
                // A single digit is the number of a question or of an attempt.
                Kind::Number | Kind::Tag if word.text.len() > 1 => {
                    person.numbers.insert(word.text.clone());
                }
                _ => {}
            }
        }
        person
    }

    pub fn full_name(&self) -> Option<String> {
        (!self.names.is_empty()).then(|| self.names.concat())
    }

    /// Orders people by how much is said of them, whichever came first in the download.
    pub fn fullness(&self) -> (usize, Vec<String>) {
        (
            self.names.len() + self.numbers.len() + self.dates.len(),
            self.names.clone(),
        )
    }

    /// One may say less than the other, but not something else.
    pub fn differs_from(&self, other: &Self) -> bool {
        let (own, others): (BTreeSet<_>, _) =
            (self.names.iter().collect(), other.names.iter().collect());
        let names_clash = clash(&own, &others) && self.names.concat() != other.names.concat();
        names_clash || self.has_other_numbers_than(other)
    }

    pub fn has_other_numbers_than(&self, other: &Self) -> bool {
        let has_no_name = self.names.is_empty() || other.names.is_empty();
        clash(&self.numbers, &other.numbers) || has_no_name && clash(&self.dates, &other.dates)
    }

    /// Even if one is written in another script, or is run together as Canvas does.
    pub fn surely_differs_from(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|person| person.names.concat());
        let is_within = |person: &Self, all: &str| {
            person.names.iter().any(|name| name.len() > 2)
                && person.names.iter().all(|name| all.contains(name))
        };
        clash(&self.numbers, &other.numbers)
            || self.differs_from(other)
                && !(own.is_empty() || others.is_empty())
                && is_chinese(&own) == is_chinese(&others)
                && !(is_within(self, &others) || is_within(other, &own))
    }
}

fn clash<T: Ord>(one: &BTreeSet<T>, other: &BTreeSet<T>) -> bool {
    !one.is_subset(other) && !other.is_subset(one)
}
