//! Which number in each name is the student's, and not a class's, a course's or a date.

use std::collections::{HashMap, HashSet};

use crate::facts::name_words::{
    Kind, Person, Word, {self},
};

/// The same for the numbers that play one part in many names: whether they are long, and how many of
/// that length come before.
type Slot = (bool, usize);

/// What the whole download shows of a slot.
struct Evidence {
    /// Most names have it.
    is_usual: bool,
    /// Some number in it is borne by several people.
    has_clashes: bool,
    /// Most are, so it holds no ids.
    is_shared: bool,
    holds_only_dates: bool,
    /// Words that come with most of its numbers, and so name the work.
    common: HashSet<String>,
}

/// For each name that has one, the index of its id, and what the other words say.
pub fn find_ids(names: &[&[Word]], known: &HashSet<&str>) -> Vec<Option<(usize, Person)>> {
    let mut members = HashMap::<Slot, Vec<(&[Word], usize)>>::new();
    for &words in names {
        slots(words)
            .for_each(|(index, slot)| members.entry(slot).or_default().push((words, index)));
    }
    let weigh =
        |(slot, members): (Slot, Vec<_>)| (slot, Evidence::of(&members, names.len(), known));
    let evidence: HashMap<Slot, Evidence> = members.into_iter().map(weigh).collect();
    let usual_length = usual_length(names, &evidence);
    let find = |words: &&[Word]| {
        let open = slots(words)
            .filter(|(_, slot)| !evidence[slot].is_shared)
            .enumerate();
        let candidates = open.filter_map(|(earlier, (index, slot @ (is_long, _)))| {
            let (found, word) = (&evidence[&slot], &words[index]);
            let is_a_year = word.text.len() == 4 && word.text.starts_with("20");
            let leads = earlier == 0 && words[..index].iter().all(|word| word.kind != Kind::Name);
            let may_be_a_class = found.has_clashes && (!is_long || found.holds_only_dates);
            let flaws = [
                usual_length.is_some_and(|length| word.text.len() != length),
                !found.is_usual,
                may_be_a_class,
                found.holds_only_dates,
                found.has_clashes,
                is_a_year,
            ];
            (leads || is_long || found.is_usual && word.digits() >= 3 && !is_a_year)
                .then_some((flaws, index, slot))
        });
        let (_, index, slot) = candidates.min()?;
        Some((index, person(words, index, &evidence[&slot].common)))
    };
    names.iter().map(find).collect()
}

/// The words that come with more than half of the senders, and with at least `least` of them.
pub fn common_words<'w>(
    names: impl Iterator<Item = (&'w str, impl Iterator<Item = &'w str>)>,
    least: usize,
) -> HashSet<String> {
    let (mut all, mut senders) = (HashSet::new(), HashMap::<&str, HashSet<&str>>::new());
    for (sender, words) in names {
        all.insert(sender);
        words.for_each(|word| _ = senders.entry(word).or_default().insert(sender));
    }
    senders.retain(|word, senders| {
        let (count, all) = (senders.len(), all.len());
        // Several people may well share a surname.
        let may_be_a_surname =
            word.starts_with(char::is_uppercase) && (count < 3 || 5 * count < 4 * all);
        count >= least && 2 * count > all && !may_be_a_surname
    });
    senders.into_keys().map(String::from).collect()
}

/// Of the long numbers that most names have, which a phone number or a date does not share.
fn usual_length(names: &[&[Word]], evidence: &HashMap<Slot, Evidence>) -> Option<usize> {
    let mut counts = HashMap::<usize, usize>::new();
    for words in names {
        let may_be_ids = slots(words).filter(|&(index, slot @ (is_long, _))| {
            is_long && !evidence[&slot].is_shared && !words[index].may_be_a_date()
        });
        let lengths: HashSet<_> = may_be_ids
            .map(|(index, _)| words[index].text.len())
            .collect();
        lengths
            .into_iter()
            .for_each(|length| *counts.entry(length).or_default() += 1);
    }
    counts.retain(|_, count| *count >= 2 && 2 * *count > names.len());
    counts.keys().copied().next().filter(|_| counts.len() == 1)
}

fn slots(words: &[Word]) -> impl Iterator<Item = (usize, Slot)> {
    let numbers = words
        .iter()
        .enumerate()
        .filter(|(_, word)| word.kind == Kind::Number);
    numbers.scan([0, 0], |seen, (index, word)| {
        let is_long = name_words::is_long_number(&word.text);
        seen[usize::from(is_long)] += 1;
        Some((index, (is_long, seen[usize::from(is_long)])))
    })
}

fn person(words: &[Word], id: usize, common: &HashSet<String>) -> Person {
    let others = words[..id].iter().chain(&words[id + 1..]);
    Person::of(others.filter(|word| !common.contains(&word.text)))
}

impl Evidence {
    fn of<'w>(members: &[(&'w [Word], usize)], names: usize, known: &HashSet<&str>) -> Self {
        let with_its_names = members.iter().map(|&(words, index)| {
            let names = words.iter().filter(|word| word.kind == Kind::Name);
            (&*words[index].text, names.map(|word| &*word.text))
        });
        let common = common_words(with_its_names, 2);
        // No more than three of each are needed.
        let mut bearers = HashMap::<&str, (&Word, Vec<Person>)>::new();
        let read =
            |&(words, index): &(&'w [Word], usize)| (&words[index], person(words, index, &common));
        let mut all: Vec<_> = members.iter().map(read).collect();
        // A name that says little differs from none, and so must not stand for the others.
        all.sort_by_cached_key(|(_, person)| std::cmp::Reverse(person.fullness()));
        for (number, mut person) in all {
            if known.contains(&*number.text) {
                person.dates.clear();
            }
            let (_, people) = bearers.entry(&number.text).or_insert((number, Vec::new()));
            if people.len() < 3 && people.iter().all(|other| other.differs_from(&person)) {
                people.push(person);
            }
        }
        // Two names on what looks like a student's number are more likely a slip.
        let is_shared = |(number, people): &&(&Word, Vec<Person>)| match &people[..] {
            [_] => false,
            [one, other] => {
                let is_a_students = known.contains(&*number.text)
                    || name_words::is_long_number(&number.text) && !number.may_be_a_date();
                !is_a_students || one.has_other_numbers_than(other)
            }
            _ => true,
        };
        let shared: Vec<_> = bearers
            .values()
            .filter(is_shared)
            .map(|(_, all)| all.len() - 1)
            .collect();
        Self {
            is_usual: 2 * members.len() > names,
            has_clashes: bearers.values().any(|(_, people)| people.len() > 1),
            is_shared: shared.iter().sum::<usize>() > bearers.len() - shared.len(),
            holds_only_dates: bearers.values().all(|(number, _)| number.may_be_a_date()),
            common,
        }
    }
}
