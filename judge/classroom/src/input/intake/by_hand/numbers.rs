//! Which number in each name is the student's, and not a class's, a course's or a date.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::name::TypedName;
use crate::facts::name_words::{self, Person, Word, WordKind};

/// Three people who bear one number show that it is no id, so no more are looked for.
const MAX_BEARERS: usize = 3;

/// Knows what all the names show together, and so can pick the id in each.
pub struct IdFinder {
    evidence: HashMap<Slot, SlotEvidence>,
    /// The length of the class's ids, if it is clear.
    usual_length: Option<usize>,
}

pub struct FoundId<'w> {
    pub word: &'w Word,
    /// What the other words of the name say of its sender.
    pub person: Person,
}

/// The numbers that play one role in many names have one slot, such as "the second short number".
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Slot {
    is_long: bool,
    /// How many numbers come before it in the name that are long, or short, as it is.
    position: usize,
}

/// One number in one name.
#[derive(Clone, Copy)]
struct NumberInName<'w> {
    /// All the words of the name.
    words: &'w [Word],
    index: usize,
    slot: Slot,
}

/// What the whole download shows of a slot.
struct SlotEvidence {
    /// Most names have this slot.
    is_usual: bool,
    /// Some number in it is borne by several people.
    has_clashes: bool,
    /// Most of its numbers are borne by several people, so it holds no ids.
    is_shared: bool,
    holds_only_dates: bool,
    /// Words that come with most of its numbers, and so name the work.
    common_words: HashSet<String>,
}

/// The reasons to doubt that a number is an id. They are compared in this order, so each outweighs
/// all that follow it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Drawbacks {
    has_an_unusual_length: bool,
    is_in_an_unusual_slot: bool,
    may_be_a_class: bool,
    is_among_dates: bool,
    is_among_clashes: bool,
    may_be_a_year: bool,
}

/// A number, with the different people whose names have it.
struct Bearers<'w> {
    number: &'w Word,
    people: Vec<Person>,
}

/// Counts the senders with whom each word comes.
#[derive(Default)]
pub struct WordTally<'w> {
    senders: HashSet<&'w str>,
    senders_by_word: HashMap<&'w str, HashSet<&'w str>>,
}

impl IdFinder {
    pub fn new(names: &[TypedName]) -> Self {
        let known_ids: HashSet<&str> = names.iter().filter_map(TypedName::owner_id).collect();
        let mut numbers_by_slot = HashMap::<Slot, Vec<NumberInName>>::new();
        for name in names {
            for number in numbers_in(&name.words) {
                numbers_by_slot.entry(number.slot).or_default().push(number);
            }
        }
        let mut evidence = HashMap::new();
        for (slot, numbers) in numbers_by_slot {
            evidence.insert(slot, SlotEvidence::of(&numbers, names.len(), &known_ids));
        }
        Self {
            usual_length: usual_length(names, &evidence),
            evidence,
        }
    }

    /// `words` must be those of one of the names that the finder was made from.
    pub fn find<'w>(&self, words: &'w [Word]) -> Option<FoundId<'w>> {
        let mut numbers = numbers_in(words);
        numbers.retain(|number| !self.evidence[&number.slot].is_shared);
        let first_index = numbers.first()?.index;
        numbers.retain(|number| {
            let leads = number.index == first_index && !number.follows_a_name();
            leads || self.looks_like_an_id(number)
        });
        // Of those that are equally good, the first wins.
        let best = numbers.iter().min_by_key(|number| self.drawbacks(number))?;
        Some(FoundId {
            word: best.word(),
            person: best.person(&self.evidence[&best.slot].common_words),
        })
    }

    /// Whether a number may be an id wherever in the name it stands.
    fn looks_like_an_id(&self, number: &NumberInName) -> bool {
        if number.slot.is_long {
            return true;
        }
        let is_usual = self.evidence[&number.slot].is_usual;
        is_usual && number.word().digits() >= 3 && !number.may_be_a_year()
    }

    fn drawbacks(&self, number: &NumberInName) -> Drawbacks {
        let evidence = &self.evidence[&number.slot];
        let length = number.word().text.len();
        let is_short_or_a_date = !number.slot.is_long || evidence.holds_only_dates;
        Drawbacks {
            has_an_unusual_length: self.usual_length.is_some_and(|usual| length != usual),
            is_in_an_unusual_slot: !evidence.is_usual,
            may_be_a_class: evidence.has_clashes && is_short_or_a_date,
            is_among_dates: evidence.holds_only_dates,
            is_among_clashes: evidence.has_clashes,
            may_be_a_year: number.may_be_a_year(),
        }
    }
}

/// The length of the long numbers that most names have, if there is just one such length. A phone
/// number or a date is unlikely to share it.
fn usual_length(names: &[TypedName], evidence: &HashMap<Slot, SlotEvidence>) -> Option<usize> {
    let mut names_by_length = HashMap::<usize, usize>::new();
    for name in names {
        let mut lengths = HashSet::new();
        for number in numbers_in(&name.words) {
            let is_shared = evidence[&number.slot].is_shared;
            if number.slot.is_long && !is_shared && !number.word().may_be_a_date() {
                lengths.insert(number.word().text.len());
            }
        }
        for length in lengths {
            *names_by_length.entry(length).or_default() += 1;
        }
    }
    names_by_length.retain(|_, count| *count >= 2 && 2 * *count > names.len());
    if names_by_length.len() != 1 {
        return None;
    }
    names_by_length.into_keys().next()
}

fn numbers_in(words: &[Word]) -> Vec<NumberInName<'_>> {
    let mut numbers = Vec::<NumberInName>::new();
    for (index, word) in words.iter().enumerate() {
        if word.kind != WordKind::Number {
            continue;
        }
        let is_long = name_words::is_long_number(&word.text);
        let alike = numbers
            .iter()
            .filter(|earlier| earlier.slot.is_long == is_long);
        let slot = Slot {
            is_long,
            position: alike.count(),
        };
        numbers.push(NumberInName { words, index, slot });
    }
    numbers
}

impl<'w> NumberInName<'w> {
    fn word(&self) -> &'w Word {
        &self.words[self.index]
    }

    fn follows_a_name(&self) -> bool {
        self.words[..self.index]
            .iter()
            .any(|word| word.kind == WordKind::Name)
    }

    fn may_be_a_year(&self) -> bool {
        let text = &self.word().text;
        text.len() == 4 && text.starts_with("20")
    }

    /// What the rest of the name says of its sender, if this number is their id.
    fn person(&self, common_words: &HashSet<String>) -> Person {
        let before = &self.words[..self.index];
        let after = &self.words[self.index + 1..];
        let others = before.iter().chain(after);
        Person::of(others.filter(|word| !common_words.contains(&word.text)))
    }
}

impl SlotEvidence {
    /// `numbers` are all those in one slot.
    fn of(numbers: &[NumberInName], name_count: usize, known_ids: &HashSet<&str>) -> Self {
        let mut tally = WordTally::default();
        for number in numbers {
            let names = number
                .words
                .iter()
                .filter(|word| word.kind == WordKind::Name);
            tally.add(&number.word().text, names);
        }
        let common_words = tally.common_words(2);

        let all_bearers = bearers_of(numbers, &common_words, known_ids);
        let mut unshared_numbers = 0;
        let mut extra_bearers = 0;
        for bearers in &all_bearers {
            if bearers.share_the_number(known_ids) {
                extra_bearers += bearers.people.len() - 1;
            } else {
                unshared_numbers += 1;
            }
        }
        Self {
            is_usual: 2 * numbers.len() > name_count,
            has_clashes: all_bearers.iter().any(|bearers| bearers.people.len() > 1),
            is_shared: extra_bearers > unshared_numbers,
            holds_only_dates: all_bearers
                .iter()
                .all(|bearers| bearers.number.may_be_a_date()),
            common_words,
        }
    }
}

/// For each distinct number, the different people who bear it.
fn bearers_of<'w>(
    numbers: &[NumberInName<'w>],
    common_words: &HashSet<String>,
    known_ids: &HashSet<&str>,
) -> Vec<Bearers<'w>> {
    let mut uses: Vec<(&Word, Person)> = numbers
        .iter()
        .map(|number| (number.word(), number.person(common_words)))
        .collect();
    // A name that says little differs from none, and so must not stand for the others.
    uses.sort_by_cached_key(|(_, person)| Reverse(person.fullness()));

    let mut by_number = HashMap::<&str, Bearers>::new();
    for (number, mut person) in uses {
        // A known student may well send work on several dates.
        if known_ids.contains(number.text.as_str()) {
            person.dates.clear();
        }
        let bearers = by_number.entry(&number.text).or_insert(Bearers {
            number,
            people: Vec::new(),
        });
        let people = &mut bearers.people;
        if people.len() < MAX_BEARERS && people.iter().all(|other| other.differs_from(&person)) {
            people.push(person);
        }
    }
    by_number.into_values().collect()
}

impl Bearers<'_> {
    /// Whether the number is truly several people's, as that of a class is.
    fn share_the_number(&self, known_ids: &HashSet<&str>) -> bool {
        match &self.people[..] {
            [_] => false,
            // Two names on what looks like a student's number are more likely a slip.
            [one, other] if self.looks_like_a_students(known_ids) => {
                one.has_other_numbers_than(other)
            }
            _ => true,
        }
    }

    fn looks_like_a_students(&self, known_ids: &HashSet<&str>) -> bool {
        let text = self.number.text.as_str();
        known_ids.contains(text)
            || (name_words::is_long_number(text) && !self.number.may_be_a_date())
    }
}

impl<'w> WordTally<'w> {
    pub fn add(&mut self, sender: &'w str, words: impl Iterator<Item = &'w Word>) {
        self.senders.insert(sender);
        for word in words {
            self.senders_by_word
                .entry(&word.text)
                .or_default()
                .insert(sender);
        }
    }

    /// The words that come with more than half of the senders, and with at least `least` of them.
    pub fn common_words(self, least: usize) -> HashSet<String> {
        let total = self.senders.len();
        let mut common = HashSet::new();
        for (word, senders) in self.senders_by_word {
            let count = senders.len();
            // Several people may well share a surname, but hardly four in five.
            let is_nearly_everyones = count >= 3 && 5 * count >= 4 * total;
            let may_be_a_surname = word.starts_with(char::is_uppercase) && !is_nearly_everyones;
            if count >= least && 2 * count > total && !may_be_a_surname {
                common.insert(word.to_owned());
            }
        }
        common
    }
}
