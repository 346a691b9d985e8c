//! Gives each sender one id: the one that they had before, or else the shortest that is free.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::senders::{ReadName, SenderKey};

/// The senders that the names of one id in the record are found to have.
struct Heirs<'r> {
    is_one_person: bool,
    senders: HashSet<&'r SenderKey>,
}

/// Gives an id for the sender of every name.
pub fn choose(names: &[ReadName]) -> HashMap<SenderKey, String> {
    let mut ids = inherited_ids(names);
    inherit_across_letter_case(&mut ids, names);

    let mut taken: HashSet<String> = names
        .iter()
        .filter_map(|read| read.name.owner_id())
        .map(String::from)
        .collect();
    let choices_by_sender = choices_by_sender(names);
    let mut claims = HashMap::<&str, usize>::new();
    for choices in choices_by_sender.values() {
        *claims.entry(choices[0]).or_default() += 1;
    }
    // If two senders share their first words, then those are people's names and not logins. Other
    // names will clash in later downloads, so none of them is enough for an id.
    let has_namesakes = claims.values().any(|&count| count > 1);

    for (sender, choices) in choices_by_sender {
        if ids.contains_key(sender) {
            continue;
        }
        let shortest = choices[0];
        let is_too_short =
            claims[shortest] > 1 || (has_namesakes && shortest.starts_with(char::is_uppercase));
        let id = match sender {
            SenderKey::Number(number) => number.clone(),
            SenderKey::Words(_) if is_too_short && choices.len() > 1 => {
                first_free_id(&choices[1..], &taken)
            }
            SenderKey::Words(_) => first_free_id(&choices, &taken),
        };
        taken.insert(id.clone());
        ids.insert(sender.clone(), id);
    }
    ids
}

/// The ids that the first name of each sender offers, from the shortest on.
fn choices_by_sender<'r>(names: &'r [ReadName]) -> BTreeMap<&'r SenderKey, Vec<&'r str>> {
    let mut choices = BTreeMap::new();
    for read in names {
        let stem = read.name.stem();
        let offered = read.id_spans.iter().map(|span| &stem[span.clone()]);
        choices
            .entry(&read.sender)
            .or_insert_with(|| offered.collect());
    }
    choices
}

/// If every choice is taken, the last and longest gets a number, as in `jdoe (2)`.
fn first_free_id(choices: &[&str], taken: &HashSet<String>) -> String {
    if let Some(&free) = choices.iter().find(|&&id| !taken.contains(id)) {
        return free.to_owned();
    }
    let longest = choices[choices.len() - 1];
    (2..)
        .map(|number| format!("{longest} ({number})"))
        .find(|id| !taken.contains(id))
        .expect("there is no end of numbers")
}

/// The ids that the record has for these senders. An id whose names prove to be several people's
/// is passed on to none of them.
fn inherited_ids(names: &[ReadName]) -> HashMap<SenderKey, String> {
    let mut heirs_by_id = BTreeMap::<&str, Heirs>::new();
    for read in names {
        let Some(owner) = read.name.owner else {
            continue;
        };
        let heirs = heirs_by_id.entry(owner.id).or_insert_with(|| Heirs {
            is_one_person: owner.is_one_person,
            senders: HashSet::new(),
        });
        heirs.senders.insert(&read.sender);
    }

    let mut ids = HashMap::new();
    for (id, heirs) in heirs_by_id {
        if heirs.is_one_person || heirs.senders.len() == 1 {
            for sender in heirs.senders {
                ids.insert(sender.clone(), id.to_owned());
            }
        }
    }
    ids
}

/// Work that comes again in another letter case keeps its id, unless the download that is being
/// read has both spellings.
fn inherit_across_letter_case(ids: &mut HashMap<SenderKey, String>, names: &[ReadName]) {
    let present_senders: BTreeSet<&SenderKey> = names
        .iter()
        .filter(|read| read.name.is_present)
        .map(|read| &read.sender)
        .collect();
    let present_ids: HashSet<&String> = present_senders
        .iter()
        .filter_map(|&sender| ids.get(sender))
        .collect();
    // These are sorted so that the same one always wins, if several differ only in letter case.
    let absent: BTreeMap<&SenderKey, &String> = ids
        .iter()
        .filter(|(_, id)| !present_ids.contains(id))
        .collect();
    let mut absent_ids = HashMap::new();
    for (sender, id) in absent {
        absent_ids.insert(sender.folded(), id.clone());
    }

    for sender in present_senders {
        if let Some(id) = absent_ids.remove(&sender.folded()) {
            ids.entry(sender.clone()).or_insert(id);
        }
    }
}
