//! Names that no course system wrote. They are read together, with those of earlier downloads,
//! since one name cannot show whether `2301` in it is a student or a class.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::ops::Range;

use npuzzle_core::submission::{is_source, names};
use unicode_normalization::UnicodeNormalization;

use super::numbers;
use crate::facts::label::{Label, SEPARATORS, without_copy_mark};
use crate::facts::name_words::{
    Kind, Person, Word, {self},
};
use crate::facts::timing::Timing;

/// More loose files than this under one start are a class's, and not a program's.
const MAX_LOOSE_FILES: usize = 50;

#[derive(Clone)]
pub struct Name<'k> {
    /// Without the mark of a copy.
    pub file: String,
    copy: u64,
    pub is_folder: bool,
    words: Vec<Word>,
    /// Whose it is, if an earlier download had it.
    pub owner: Option<Owner<'k>>,
    /// Whether the download that is being read has it.
    pub is_present: bool,
}

#[derive(Clone, Copy)]
pub struct Owner<'k> {
    pub id: &'k str,
    /// False if their names may be those of several people, who were taken for one.
    pub is_one_person: bool,
}

/// The same for all the names of one sender.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Key {
    Number(String),
    Words(Vec<String>),
}

struct Reading {
    key: Key,
    /// Where the id may lie in the name, from the shortest on.
    ids: Vec<Range<usize>>,
    person: Person,
}

impl<'k> Name<'k> {
    pub fn new(name: &str, is_folder: bool) -> Self {
        // macOS writes an accent apart from its letter.
        let (file, copy) = without_copy_mark(&name.nfc().collect::<String>());
        let mut name = Self {
            file,
            copy,
            is_folder,
            words: Vec::new(),
            owner: None,
            is_present: true,
        };
        name.words = name_words::split(name.stem());
        name
    }

    pub fn of_earlier_work(name: &str, is_folder: bool, owner: Owner<'k>) -> Self {
        Self {
            owner: Some(owner),
            is_present: false,
            ..Self::new(name, is_folder)
        }
    }

    fn stem(&self) -> &str {
        let stem = if self.is_folder {
            &self.file
        } else {
            names::stem(&self.file)
        };
        let stem = stem.strip_suffix(".tar").unwrap_or(stem).trim_end();
        if stem.is_empty() { &self.file } else { stem }
    }
}

/// Where `jdoe_tiles.py` is the `tiles.py` that `jdoe_game.py` uses, neither ending names a person.
/// `uses` gives the files that the source with that index names, in lower case.
pub fn join_loose_files(names: &mut [Name], mut uses: impl FnMut(usize) -> HashSet<String>) {
    let mut by_start = BTreeMap::<String, Vec<usize>>::new();
    for (index, name) in names.iter().enumerate().filter(|(_, name)| !name.is_folder) {
        for word in name
            .words
            .iter()
            .skip_while(|word| word.kind == Kind::Work)
            .skip(1)
        {
            by_start
                .entry(name.file[..word.span.start].into())
                .or_default()
                .push(index);
        }
    }
    by_start.retain(|_, group| (2..=MAX_LOOSE_FILES).contains(&group.len()));
    for (start, group) in by_start {
        let sources: Vec<_> = group
            .iter()
            .copied()
            .filter(|&i| is_source(&names[i].file))
            .collect();
        let used: HashSet<String> = sources.iter().flat_map(|&index| uses(index)).collect();
        let is_used =
            |index: &usize| used.contains(&names[*index].file[start.len()..].to_lowercase());
        let (helpers, others): (Vec<usize>, Vec<usize>) = group.into_iter().partition(is_used);
        let users: Vec<_> = others
            .into_iter()
            .filter(|index| sources.contains(index))
            .collect();
        if helpers.is_empty() || users.len() > 1 {
            continue;
        }
        for index in helpers.into_iter().chain(users) {
            let ending = names[index]
                .words
                .iter_mut()
                .filter(|word| word.span.start >= start.len());
            ending.for_each(|word| word.kind = Kind::Work);
        }
    }
}

/// One for each name. Those of one sender get one id, which is a known student's where they are one.
pub fn labels(names: &[Name]) -> Vec<Label> {
    let readings = read(names);
    let ids = choose_ids(names, &readings);
    let label = |(name, reading): (&Name, Reading)| {
        let (id, stem) = (ids[&reading.key].clone(), name.stem());
        let place = reading.ids.iter().find(|&place| stem[place.clone()] == id);
        let shown = shown_name(name, place.unwrap_or(&reading.ids[0]));
        let (late, shown): (Vec<_>, Vec<_>) = shown
            .split_inclusive(SEPARATORS)
            .partition(|w| w.trim_matches(SEPARATORS) == "LATE");
        Label {
            id,
            name: shown.concat().trim_matches(SEPARATORS).into(),
            timing: Timing::flagged(
                !late.is_empty() || name.words.iter().any(|word| word.text == "LATE"),
            ),
            file: name.file.clone(),
            copy: name.copy,
            person: reading.person,
            ..Label::default()
        }
    };
    names.iter().zip(readings).map(label).collect()
}

/// What follows the id, unless the person's name stands before it.
fn shown_name<'n>(name: &'n Name, id: &Range<usize>) -> &'n str {
    let (stem, is_a_name) = (name.stem(), |word: &Word| word.kind == Kind::Name);
    let before = name
        .words
        .iter()
        .any(|word| is_a_name(word) && word.span.end <= id.start);
    let after = name
        .words
        .iter()
        .any(|word| is_a_name(word) && word.span.start >= id.end);
    match name_words::is_number_like(&stem[id.clone()]) {
        true if before && !after => &stem[..id.start],
        // What every name shared may have been a surname.
        false if before && !after => stem,
        _ => &stem[id.end..],
    }
}

fn read(names: &[Name]) -> Vec<Reading> {
    let all: Vec<&[Word]> = names.iter().map(|name| &name.words[..]).collect();
    let known = names
        .iter()
        .filter_map(|name| Some(name.owner?.id))
        .collect();
    let numbered = numbers::find_ids(&all, &known);
    let mut unnumbered: Vec<Vec<&Word>> = (names.iter().zip(&numbered))
        .map(|(name, found)| {
            let tells_apart = |word: &&Word| word.kind != Kind::Work && !word.may_be_a_date();
            name.words
                .iter()
                .filter(|_| found.is_none())
                .filter(tells_apart)
                .collect()
        })
        .collect();
    drop_question_names(names, &mut unnumbered);
    let titles = titles(names, &unnumbered);
    let reading = |((name, found), words): ((&Name, _), Vec<&Word>)| {
        if let Some::<(usize, _)>((index, person)) = found {
            let Word { text, span, .. } = name.words[index].clone();
            return Reading {
                key: Key::Number(text),
                ids: vec![span],
                person,
            };
        }
        let title = (1..words.len()).rfind(|&end| titles.contains(&texts(&words[..end])));
        by_words(name.stem(), &words[title.unwrap_or(0)..])
    };
    names
        .iter()
        .zip(numbered)
        .zip(unnumbered)
        .map(reading)
        .collect()
}

fn by_words(stem: &str, words: &[&Word]) -> Reading {
    let (whole, person) = (0..stem.len(), Person::default());
    let (Some(first), Some(last)) = (words.first(), words.last()) else {
        return Reading {
            key: Key::Words(vec![stem.into()]),
            ids: vec![whole],
            person,
        };
    };
    // As in `jdoe-Jane`, `Jane Doe_2` and `2班_张三`.
    let start = words
        .iter()
        .position(|word| word.kind == Kind::Name)
        .unwrap_or(0);
    let goes_on = |pair: &&[&Word]| {
        let between = &stem[pair[0].span.end..pair[1].span.start];
        !between.contains(char::is_alphanumeric)
            && (pair[1].kind == Kind::Number || !between.contains(['-', '_']))
    };
    let end = words[start + words[start..].windows(2).take_while(goes_on).count()]
        .span
        .end;
    let closed = |end: usize| end + usize::from(stem[end..].starts_with(')'));
    let ids = vec![
        words[start].span.start..closed(end),
        first.span.start..closed(last.span.end),
        whole,
    ];
    Reading {
        key: Key::Words(texts(words)),
        ids,
        person,
    }
}

/// As `maze` is, where most logins have a `LOGIN_maze.py`.
fn drop_question_names(names: &[Name], all: &mut [Vec<&Word>]) {
    let loose = names
        .iter()
        .zip(&*all)
        .filter(|(name, _)| !name.is_folder && is_source(&name.file));
    let pairs = loose.filter_map(|(_, words)| words.split_first());
    let pairs = pairs.map(|(first, rest)| (&*first.text, rest.iter().map(|word| &*word.text)));
    let common = numbers::common_words(pairs, 3);
    for words in all {
        let mut is_first = true;
        words.retain(|word| {
            std::mem::take(&mut is_first)
                || word.text.starts_with(char::is_uppercase)
                || !common.contains(&*word.text)
        });
    }
}

/// The words that nearly every sender's names start with, or that came before known ids.
fn titles(names: &[Name], all: &[Vec<&Word>]) -> HashSet<Vec<String>> {
    let senders: HashSet<_> = all
        .iter()
        .filter(|w| !w.is_empty())
        .map(|w| texts(w))
        .collect();
    let mut followers = HashMap::<&[String], usize>::new();
    for start in senders
        .iter()
        .flat_map(|words| (1..words.len()).map(|end| &words[..end]))
    {
        *followers.entry(start).or_default() += 1;
    }
    followers.retain(|_, &mut count| count >= 2 && 5 * count >= 4 * senders.len());
    let remembered = names.iter().zip(all).filter_map(|(name, words)| {
        let id = name.owner?.id;
        let at = words
            .iter()
            .position(|word| name.stem()[word.span.start..].starts_with(id))?;
        Some(texts(&words[..at]))
    });
    followers
        .into_keys()
        .map(<[_]>::to_vec)
        .chain(remembered)
        .collect()
}

fn texts(words: &[&Word]) -> Vec<String> {
    words.iter().map(|word| word.text.clone()).collect()
}

fn choose_ids(names: &[Name], readings: &[Reading]) -> HashMap<Key, String> {
    let mut ids = known_ids(names, readings);
    let mut taken: HashSet<String> = names
        .iter()
        .filter_map(|n| Some(n.owner?.id.to_owned()))
        .collect();
    let mut choices = BTreeMap::<&Key, Vec<&str>>::new();
    for (name, reading) in names.iter().zip(readings) {
        let own = reading.ids.iter().map(|place| &name.stem()[place.clone()]);
        choices.entry(&reading.key).or_insert_with(|| own.collect());
    }
    let mut claims = HashMap::<&str, usize>::new();
    choices
        .values()
        .for_each(|own| *claims.entry(own[0]).or_default() += 1);
    // Then the first words are people's names, which will clash again, and not logins.
    let has_namesakes = claims.values().any(|&count| count > 1);
    for (key, own) in choices {
        if ids.contains_key(key) {
            continue;
        }
        let is_too_short =
            claims[own[0]] > 1 || has_namesakes && own[0].starts_with(char::is_uppercase);
        let longest = own[own.len() - 1];
        let id = match key {
            Key::Number(number) => Some(number.clone()),
            Key::Words(_) => (own
                .iter()
                .skip(is_too_short.into())
                .map(|&id| id.to_owned()))
            .chain([longest.to_owned()])
            .chain((2..).map(|number| format!("{longest} ({number})")))
            .find(|id| !taken.contains(id)),
        };
        let id = id.expect("there is no end of names");
        taken.insert(id.clone());
        ids.insert(key.clone(), id);
    }
    ids
}

/// A stored row whose names prove to be several people's passes its id on to none of them.
fn known_ids(names: &[Name], readings: &[Reading]) -> HashMap<Key, String> {
    let mut keys = BTreeMap::<&str, (bool, HashSet<&Key>)>::new();
    for (owner, reading) in names
        .iter()
        .zip(readings)
        .filter_map(|(n, r)| Some((n.owner?, r)))
    {
        let (_, own) = keys
            .entry(owner.id)
            .or_insert((owner.is_one_person, HashSet::new()));
        own.insert(&reading.key);
    }
    keys.retain(|_, (is_one_person, keys)| *is_one_person || keys.len() == 1);
    let own = keys
        .iter()
        .flat_map(|(&id, (_, keys))| keys.iter().map(|&key| (key.clone(), id.to_owned())));
    let mut ids: HashMap<Key, String> = own.collect();

    // Work that comes again in another letter case, unless both spellings have come now.
    let is_new = |(name, _): &(&Name, &Reading)| name.is_present;
    let new: HashSet<_> = names
        .iter()
        .zip(readings)
        .filter(is_new)
        .map(|(_, r)| &r.key)
        .collect();
    let present: HashSet<_> = new.iter().filter_map(|&key| ids.get(key)).collect();
    let absent = ids.iter().filter(|(_, id)| !present.contains(id));
    let mut absent: BTreeMap<_, _> = absent
        .collect::<BTreeMap<_, _>>()
        .into_iter()
        .map(|(key, id)| (key.folded(), id.clone()))
        .collect();
    for key in new.into_iter().collect::<BTreeSet<_>>() {
        if let Some(id) = absent.remove(&key.folded()) {
            ids.entry(key.clone()).or_insert(id);
        }
    }
    ids
}

impl Key {
    fn folded(&self) -> String {
        match self {
            Self::Number(number) => number.to_lowercase(),
            Self::Words(words) => words.join(" ").to_lowercase(),
        }
    }
}
