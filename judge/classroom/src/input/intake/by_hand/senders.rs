//! Finds the words of each name that stand for its sender: a student's number if there is one, and
//! otherwise the words that tell the name from the others.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use npuzzle_core::submission::is_source;

use super::name::TypedName;
use super::numbers::{self, FoundId, IdFinder};
use crate::facts::name_words::{Person, Word, WordKind};

/// A key that is the same for all the names of one sender.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SenderKey {
    Number(String),
    Words(Vec<String>),
}

/// A name, with what it says of its sender.
pub struct ReadName<'n> {
    pub name: &'n TypedName<'n>,
    pub sender: SenderKey,
    /// Where the id may lie in the name's stem, from the shortest choice on. There is at least one.
    pub id_spans: Vec<Range<usize>>,
    pub person: Person,
}

/// A name that is being read.
struct Draft<'n> {
    name: &'n TypedName<'n>,
    number: Option<FoundId<'n>>,
    /// The words that may tell its sender from others. A name with a number needs none.
    words: Vec<&'n Word>,
}

impl SenderKey {
    /// The key as one text in lower case.
    pub fn folded(&self) -> String {
        match self {
            Self::Number(number) => number.to_lowercase(),
            Self::Words(words) => words.join(" ").to_lowercase(),
        }
    }
}

/// Reads each of the names, in order.
pub fn read<'n>(names: &'n [TypedName<'n>]) -> Vec<ReadName<'n>> {
    let id_finder = IdFinder::new(names);
    let mut drafts: Vec<Draft> = names
        .iter()
        .map(|name| Draft::new(name, &id_finder))
        .collect();
    drop_question_names(&mut drafts);
    let titles = titles(&drafts);
    drafts
        .into_iter()
        .map(|draft| draft.finish(&titles))
        .collect()
}

impl<'n> Draft<'n> {
    fn new(name: &'n TypedName<'n>, id_finder: &IdFinder) -> Self {
        let number = id_finder.find(&name.words);
        let mut words = Vec::new();
        if number.is_none() {
            let tells_apart = |word: &&Word| word.kind != WordKind::Work && !word.may_be_a_date();
            words = name.words.iter().filter(tells_apart).collect();
        }
        Self {
            name,
            number,
            words,
        }
    }

    fn finish(self, titles: &HashSet<Vec<String>>) -> ReadName<'n> {
        if let Some(FoundId { word, person }) = self.number {
            return ReadName {
                name: self.name,
                sender: SenderKey::Number(word.text.clone()),
                id_spans: vec![word.span.clone()],
                person,
            };
        }
        // The longest title goes, as long as it leaves a word.
        let title_length = (1..self.words.len())
            .rfind(|&length| titles.contains(&texts(&self.words[..length])))
            .unwrap_or(0);
        read_by_words(self.name, &self.words[title_length..])
    }

    /// The words that come before the id that an earlier download gave to this name.
    fn words_before_the_known_id(&self) -> Option<Vec<String>> {
        let id = self.name.owner_id()?;
        let stem = self.name.stem();
        let starts_the_id = |word: &&Word| stem[word.span.start..].starts_with(id);
        let position = self.words.iter().position(starts_the_id)?;
        Some(texts(&self.words[..position]))
    }
}

/// Reads a name that has no student's number. `words` are those that stand for its sender.
fn read_by_words<'n>(name: &'n TypedName<'n>, words: &[&Word]) -> ReadName<'n> {
    let stem = name.stem();
    let whole_stem = 0..stem.len();
    let (Some(first), Some(last)) = (words.first(), words.last()) else {
        return ReadName {
            name,
            sender: SenderKey::Words(vec![stem.into()]),
            id_spans: vec![whole_stem],
            person: Person::default(),
        };
    };
    let all_words = span_of(stem, first, last);
    ReadName {
        name,
        sender: SenderKey::Words(texts(words)),
        id_spans: vec![shortest_id(stem, words), all_words, whole_stem],
        person: Person::default(),
    }
}

/// The first personal name, with the words that carry it on. That is `jdoe` in `jdoe-Jane`, all of
/// `Jane Doe_2`, and `张三` in `2班_张三`. `words` must not be empty.
fn shortest_id(stem: &str, words: &[&Word]) -> Range<usize> {
    let first_name = words.iter().position(|word| word.kind == WordKind::Name);
    let start = first_name.unwrap_or(0);
    let mut last = words[start];
    for &next in &words[start + 1..] {
        let between = &stem[last.span.end..next.span.start];
        let skips_a_word = between.contains(char::is_alphanumeric);
        let is_set_apart = next.kind != WordKind::Number && between.contains(['-', '_']);
        if skips_a_word || is_set_apart {
            break;
        }
        last = next;
    }
    span_of(stem, words[start], last)
}

/// The span from one word to another, with any bracket that closes right after it.
fn span_of(stem: &str, first: &Word, last: &Word) -> Range<usize> {
    let mut end = last.span.end;
    if stem[end..].starts_with(')') {
        end += 1;
    }
    first.span.start..end
}

/// Drops the words that name a question, as `maze` does where most logins have a `LOGIN_maze.py`.
fn drop_question_names(drafts: &mut [Draft]) {
    let mut tally = numbers::WordTally::default();
    for draft in drafts.iter() {
        let is_a_loose_source = !draft.name.is_folder && is_source(&draft.name.file);
        if is_a_loose_source && let Some((login, rest)) = draft.words.split_first() {
            tally.add(&login.text, rest.iter().copied());
        }
    }
    let common = tally.common_words(3);

    for draft in drafts {
        if draft.words.is_empty() {
            continue;
        }
        // The first word stays, since it stands for the sender.
        for word in draft.words.split_off(1) {
            if word.text.starts_with(char::is_uppercase) || !common.contains(&word.text) {
                draft.words.push(word);
            }
        }
    }
}

/// The words that nearly every sender's names start with, or that came before known ids.
fn titles(drafts: &[Draft]) -> HashSet<Vec<String>> {
    let senders: HashSet<Vec<String>> = drafts
        .iter()
        .filter(|draft| !draft.words.is_empty())
        .map(|draft| texts(&draft.words))
        .collect();
    let mut senders_by_start = HashMap::<&[String], usize>::new();
    for words in &senders {
        for length in 1..words.len() {
            *senders_by_start.entry(&words[..length]).or_default() += 1;
        }
    }

    let mut titles = HashSet::new();
    for (start, count) in senders_by_start {
        if count >= 2 && 5 * count >= 4 * senders.len() {
            titles.insert(start.to_vec());
        }
    }
    titles.extend(drafts.iter().filter_map(Draft::words_before_the_known_id));
    titles
}

fn texts(words: &[&Word]) -> Vec<String> {
    words.iter().map(|word| word.text.clone()).collect()
}
