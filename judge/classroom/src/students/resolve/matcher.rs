//! Finds the row of the roster that a hand-in belongs to: by its id; else by a name that only one
//! row bears; else by that name with a slightly wrong id.

use std::collections::HashMap;
use std::ops::Range;

use npuzzle_core::submission::{archive, is_document, is_source, names};
use unicode_normalization::UnicodeNormalization;

use super::name_index::{NameIndex, longest_runs};
use crate::facts::hand_in::{HandIn, Sender, Shape};
use crate::facts::label::without_copy_mark;
use crate::facts::name_words::{
    Kind, Word, letters, {self},
};
use crate::facts::origin::Origin;
use crate::facts::roster::Roster;
use crate::sheet::ids::{IdIndex, add_once, loosely};
use crate::systems;

/// A shorter number in a name is as likely that of a question or a class.
const SHORTEST_TELLING_ID: usize = 4;
const LIKELIEST_SHOWN: usize = 3;
/// From 0 to 1. A row that has no program is offered however unlike it is.
const LEAST_LIKENESS: f64 = 0.6;

pub struct Matcher<'r> {
    pub roster: &'r Roster,
    ids: IdIndex,
    other_ids: IdIndex,
    names: NameIndex,
    teams: HashMap<String, Vec<usize>>,
    /// For each row, the first that is the same student's.
    first_rows: Vec<usize>,
}

/// Where a hand-in belongs. Each number is the index of a row.
#[derive(Clone, Debug, PartialEq)]
pub enum Placing {
    Id(usize),
    Name(usize),
    NearId(usize),
    /// It was taken for a course system's, but only the whole of its name has an id of the roster.
    IdInTheName(usize),
    Team(Vec<usize>),
    /// It bears the id of the first of these rows, and the name of another.
    Mismatch(Vec<usize>),
    /// With the rows that it could be, if any.
    Nowhere(Vec<usize>),
}

impl Placing {
    pub fn rows(&self) -> &[usize] {
        match self {
            Self::Id(row) | Self::Name(row) | Self::NearId(row) | Self::IdInTheName(row) => {
                std::slice::from_ref(row)
            }
            Self::Team(rows) => rows,
            Self::Mismatch(_) | Self::Nowhere(_) => &[],
        }
    }
}

impl<'r> Matcher<'r> {
    pub fn new(roster: &'r Roster) -> Self {
        let mut matcher = Self {
            roster,
            ids: IdIndex::default(),
            other_ids: IdIndex::default(),
            names: NameIndex::default(),
            teams: HashMap::new(),
            first_rows: Vec::new(),
        };
        let mut first_rows = HashMap::new();
        for (index, row) in roster.rows.iter().enumerate() {
            let mut first = index;
            if row.has_an_id_of_its_own() {
                first = *first_rows.entry(&row.id).or_insert(index);
                matcher.ids.add(&row.id, first);
            }
            matcher.first_rows.push(first);
            matcher.names.add(&row.name, first);
            for id in &row.other_ids {
                matcher.other_ids.add(id, first);
            }
            if !letters(&row.team).is_empty() {
                add_once(matcher.teams.entry(letters(&row.team)).or_default(), first);
            }
        }
        matcher
    }

    /// A student may have a row in each of two sections.
    pub fn first_row(&self, row: usize) -> usize {
        self.first_rows[row]
    }

    pub fn is_an_id(&self, id: &str) -> bool {
        !self.ids.find_all(id).is_empty()
    }

    pub fn rows_named(&self, name: &str) -> &[usize] {
        self.names.find(name)
    }

    pub fn place(&self, hand_in: &HandIn) -> Placing {
        if self.roster.rows.is_empty() {
            return Placing::Nowhere(Vec::new());
        }
        if hand_in.sender.origin != Origin::Plain {
            return self.place_by_its_system_or_its_name(hand_in);
        }
        if hand_in.sender.is_several_people {
            return Placing::Nowhere(Vec::new());
        }
        let placing = self.place_by_hand(&stem(hand_in));
        match self.teams.get(&letters(&hand_in.sender.id)) {
            Some(members) if placing == Placing::Nowhere(Vec::new()) => {
                Placing::Team(members.clone())
            }
            _ => placing,
        }
    }

    /// `Lab_2301_2024101_main.py` has the shape of Canvas's names, and is not one.
    fn place_by_its_system_or_its_name(&self, hand_in: &HandIn) -> Placing {
        let origin = hand_in.sender.origin;
        let placing = self.place_from_a_system(&hand_in.sender);
        let may_be_by_hand =
            self.roster.origin != origin && systems::of(origin).could_be_by_chance(hand_in.name());
        if placing.rows().is_empty()
            && may_be_by_hand
            && let Placing::Id(row) = self.place_by_hand(&stem(hand_in))
            && self.rows_borne_by(hand_in.name()).contains(&row)
        {
            return Placing::IdInTheName(row);
        }
        placing
    }

    fn place_from_a_system(&self, sender: &Sender) -> Placing {
        let system = systems::of(sender.origin);
        let by_id = self.row_with_the_id_of(sender);
        let team = self.teams.get(&letters(&sender.name));
        if let Some(row) = by_id
            && system.is_the_work_of(sender, &self.roster.rows[row])
            && (team.is_none() || self.names.find(&sender.name).contains(&row))
        {
            return Placing::Id(row);
        }
        if let Some(members) = team {
            return Placing::Team(members.clone());
        }
        match self.names.find(&sender.name) {
            [row] => Placing::Name(*row),
            namesakes => Placing::Nowhere(namesakes.to_vec()),
        }
    }

    fn row_with_the_id_of(&self, sender: &Sender) -> Option<usize> {
        if !systems::of(sender.origin).has_its_ids_in(self.roster) {
            return None;
        }
        let ids = || [&sender.id].into_iter().chain(&sender.aliases);
        // A number in another column may be anything, but an address is one person's.
        let mut addresses = ids().filter(|id| id.contains('@'));
        ids()
            .find_map(|id| self.ids.find(id))
            .or_else(|| addresses.find_map(|id| self.other_ids.find(id)))
    }

    fn place_by_hand(&self, stem: &str) -> Placing {
        let words = name_words::split(stem);
        let by_id = self.rows_by_id(stem, &words);
        let by_name = self.names.find_among(&words);
        let by_both: Vec<usize> = by_id
            .iter()
            .copied()
            .filter(|row| by_name.contains(row))
            .collect();
        let all = || {
            let others = by_name.iter().filter(|row| !by_id.contains(row));
            by_id.iter().chain(others).copied().collect()
        };
        match (&by_both[..], &by_id[..], &by_name[..]) {
            ([_, _, ..], ..) => Placing::Team(by_both),
            ([row], ..) | ([], [row], []) => Placing::Id(*row),
            ([], [_], _) => Placing::Mismatch(all()),
            ([], [], [row]) => self.place_by_name(*row, &words),
            _ => Placing::Nowhere(all()),
        }
    }

    /// A namesake from another class has an id that is nothing like this row's.
    fn place_by_name(&self, row: usize, words: &[Word]) -> Placing {
        let listed = &self.roster.rows[row];
        if !name_words::is_number_like(&listed.id) {
            return Placing::Name(row);
        }
        let id = listed.plain_id().to_lowercase();
        let is_as_long = |word: &&Word| word.text.len().abs_diff(id.len()) <= 2;
        let numbers = words
            .iter()
            .filter(|word| word.kind == Kind::Number)
            .filter(is_as_long);
        if numbers
            .clone()
            .any(|word| strsim::osa_distance(&word.text.to_lowercase(), &id) <= 1)
        {
            return Placing::NearId(row);
        }
        if numbers
            .into_iter()
            .all(|word| word.may_be_a_date() || word.text.len() == 1)
        {
            return Placing::Name(row);
        }
        Placing::Nowhere(vec![row])
    }

    /// A short id counts only if no telling one is there, and then only the first.
    fn rows_by_id(&self, stem: &str, words: &[Word]) -> Vec<usize> {
        let mut found = self.ids_among(stem, words);
        if found.iter().any(|(id, _)| is_telling(id)) {
            found.retain(|(id, _)| is_telling(id));
        } else {
            found.truncate(1);
        }
        let mut rows = Vec::new();
        for (_, row) in found {
            add_once(&mut rows, row);
        }
        rows
    }

    /// Each id that stands among the words, as it is written there, with its row.
    fn ids_among<'s>(&self, stem: &'s str, words: &[Word]) -> Vec<(&'s str, usize)> {
        let find = |run: Range<usize>| {
            let run = &words[run];
            if run
                .iter()
                .all(|word| matches!(word.kind, Kind::Work | Kind::Tag))
            {
                return None;
            }
            let text = &stem[run[0].span.start..run[run.len() - 1].span.end];
            if let Some(row) = self.row_with_id(text) {
                return Some((text, row));
            }
            // A name and a number may be run together, as in `Amy2023001`.
            let digits = text.trim_matches(char::is_alphabetic);
            if run.len() > 1 || digits.len() < SHORTEST_TELLING_ID {
                return None;
            }
            Some((digits, self.row_with_id(digits)?))
        };
        longest_runs(words.len(), find)
            .into_iter()
            .map(|(_, found)| found)
            .collect()
    }

    fn row_with_id(&self, id: &str) -> Option<usize> {
        if let Some(row) = self.ids.find(id) {
            return Some(row);
        }
        if is_telling(id) {
            self.other_ids.find(id)
        } else {
            None
        }
    }

    /// The rows whose names or telling ids stand in the name of a file or folder.
    pub fn rows_borne_by(&self, name: &str) -> Vec<usize> {
        let name: String = name.nfc().collect();
        let name = if is_a_files_name(&name) {
            names::stem(&name)
        } else {
            &name
        };
        let words = name_words::split(name);
        let mut rows = self.names.find_among(&words);
        for (id, row) in self.ids_among(name, &words) {
            if is_telling(id) {
                add_once(&mut rows, row);
            }
        }
        rows
    }

    /// The rows that unmatched work may belong to. Those with no program of their own come first.
    pub fn likeliest(&self, hand_in: &HandIn, lacks_a_program: &[bool]) -> Vec<usize> {
        if let Placing::Mismatch(rows) | Placing::Nowhere(rows) = self.place(hand_in)
            && !rows.is_empty()
        {
            return rows;
        }
        let id = loosely(&hand_in.sender.id);
        let name = letters(&hand_in.sender.name);
        let mut ranked = Vec::new();
        for (index, row) in self.roster.rows.iter().enumerate() {
            let listed = letters(&row.name);
            let pairs = [(&id, &row.id), (&id, &listed), (&name, &listed)];
            let pairs = pairs.into_iter().filter(|(own, _)| !own.is_empty());
            let likeness = pairs.map(|(own, other)| strsim::normalized_levenshtein(own, other));
            let bonus = if lacks_a_program[index] {
                LEAST_LIKENESS
            } else {
                0.0
            };
            let score = likeness.fold(0.0, f64::max) + bonus;
            if score >= LEAST_LIKENESS && self.first_row(index) == index {
                ranked.push((score, index));
            }
        }
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        ranked
            .into_iter()
            .take(LIKELIEST_SHOWN)
            .map(|(_, index)| index)
            .collect()
    }
}

fn is_telling(id: &str) -> bool {
    id.len() >= SHORTEST_TELLING_ID || id.contains(char::is_alphabetic)
}

/// The name of a hand-in without its ending, and without the mark of a copy.
pub fn stem(hand_in: &HandIn) -> String {
    let (name, _) = without_copy_mark(&hand_in.name().nfc().collect::<String>());
    if hand_in.shape == Shape::Folder || !is_a_files_name(&name) {
        return name;
    }
    let stem = names::stem(&name);
    stem.strip_suffix(".tar").unwrap_or(stem).to_owned()
}

/// `john.doe` is a folder's name.
fn is_a_files_name(name: &str) -> bool {
    let is_text = [".txt", ".md", ".html"]
        .iter()
        .any(|ending| name.ends_with(ending));
    is_source(name) || archive::is_archive(name) || is_document(name) || is_text
}
