//! Finds the row of the roster that a hand-in belongs to: by its id; else by a name that only one
//! row bears; else by that name with a slightly wrong id.

use std::collections::{HashMap, HashSet};

use npuzzle_core::submission::{archive, is_document, is_source, names};
use unicode_normalization::UnicodeNormalization;

use super::name_index::{NameIndex, longest_runs};
use crate::facts::hand_in::{HandIn, Sender, Shape};
use crate::facts::label::without_copy_mark;
use crate::facts::name_words::{self, Word, WordKind, letters};
use crate::facts::origin::Origin;
use crate::facts::roster::{Roster, RosterRow};
use crate::sheet::ids::{IdIndex, add_once, loosely};
use crate::systems;

/// A shorter number in a name is as likely that of a question or a class.
const SHORTEST_TELLING_ID: usize = 4;
/// At most this many rows are offered for work that is on none.
const LIKELIEST_SHOWN: usize = 3;
/// How alike, from 0 to 1, a row must be to be offered. A row that has no program is offered
/// however unlike it is.
const LEAST_LIKENESS: f64 = 0.6;

/// A roster, with indexes of its rows. Where a student has several rows, each index has the first.
pub struct Matcher<'r> {
    pub roster: &'r Roster,
    ids: IdIndex,
    other_ids: IdIndex,
    names: NameIndex,
    /// The members of each team, by the letters of its name.
    teams: HashMap<String, Vec<usize>>,
    /// For each row, the first that is the same student's.
    first_rows: Vec<usize>,
}

/// Where a hand-in belongs. Each number is the index of a row.
#[derive(Clone, Debug, PartialEq)]
pub enum Placing {
    /// It bears the row's id.
    Id(usize),
    /// It bears the row's name, and no other id.
    Name(usize),
    /// It bears the row's name, and an id that is one slip from the row's.
    NearId(usize),
    /// It was taken for a course system's, but only the whole of its name has an id of the roster.
    IdInTheName(usize),
    /// It is the work of all these rows together.
    Team(Vec<usize>),
    /// It bears the id of the first of these rows, and the name of another.
    Mismatch(Vec<usize>),
    /// It is on no row. These are the rows that it could belong to, if any.
    Nowhere(Vec<usize>),
}

/// An id of the roster that stands in a file's name.
struct WrittenId<'n> {
    /// The id as it is written there.
    text: &'n str,
    row: usize,
}

impl Placing {
    /// The rows whose work it is.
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
        let mut first_rows_by_id = HashMap::new();
        for (index, row) in roster.rows.iter().enumerate() {
            let mut first = index;
            if row.has_an_id_of_its_own() {
                first = *first_rows_by_id.entry(&row.id).or_insert(index);
                matcher.ids.add(&row.id, first);
            }
            matcher.first_rows.push(first);
            matcher.names.add(&row.name, first);
            for id in &row.other_ids {
                matcher.other_ids.add(id, first);
            }
            let team = letters(&row.team);
            if !team.is_empty() {
                add_once(matcher.teams.entry(team).or_default(), first);
            }
        }
        matcher
    }

    /// The row that stands for this row's student, who may have one in each of two sections.
    pub fn first_row(&self, row: usize) -> usize {
        self.first_rows[row]
    }

    pub fn is_a_first_row(&self, row: usize) -> bool {
        self.first_row(row) == row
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
        // Work that points to no student at all may bear the name of a team.
        if placing == Placing::Nowhere(Vec::new())
            && let Some(members) = self.teams.get(&letters(&hand_in.sender.id))
        {
            return Placing::Team(members.clone());
        }
        placing
    }

    /// Trusts the course system first. If that finds no row, the name may have been given by hand
    /// after all: `Lab_2301_2024101_main.py` has the shape of Canvas's names, and is not one.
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
        // A team's work may bear one member's id, so a team's name outweighs an id.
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
        if let Some(row) = sender.ids().find_map(|id| self.ids.find(id)) {
            return Some(row);
        }
        // A number in another column may be anything, but an address is one person's.
        let mut addresses = sender.ids().filter(|id| id.contains('@'));
        addresses.find_map(|address| self.other_ids.find(address))
    }

    /// Places work that a person has named, by the ids and the names among its words.
    fn place_by_hand(&self, stem: &str) -> Placing {
        let words = name_words::split(stem);
        let by_id = self.rows_by_id(stem, &words);
        let by_name = self.names.find_among(&words);

        let mut by_both = by_id.clone();
        by_both.retain(|row| by_name.contains(row));
        if by_both.len() > 1 {
            return Placing::Team(by_both);
        }
        if let [row] = by_both[..] {
            return Placing::Id(row);
        }
        let by_either = [&by_id[..], &by_name[..]].concat();
        match (by_id.as_slice(), by_name.as_slice()) {
            ([row], []) => Placing::Id(*row),
            ([_], _) => Placing::Mismatch(by_either),
            ([], [row]) => self.place_by_name(*row, &words),
            _ => Placing::Nowhere(by_either),
        }
    }

    /// Places work that bears this row's name and no row's id. It is the row's unless it has an id
    /// that is nothing like the row's, as a namesake from another class would.
    fn place_by_name(&self, row: usize, words: &[Word]) -> Placing {
        let listed = &self.roster.rows[row];
        if !name_words::is_number_like(&listed.id) {
            return Placing::Name(row);
        }
        let id = listed.plain_id().to_lowercase();
        let mut has_another_id = false;
        for word in words {
            let is_about_as_long = word.text.len().abs_diff(id.len()) <= 2;
            if word.kind != WordKind::Number || !is_about_as_long {
                continue;
            }
            if strsim::osa_distance(&word.text.to_lowercase(), &id) <= 1 {
                return Placing::NearId(row);
            }
            if word.text.len() > 1 && !word.may_be_a_date() {
                has_another_id = true;
            }
        }
        if has_another_id {
            return Placing::Nowhere(vec![row]);
        }
        Placing::Name(row)
    }

    /// The rows whose ids stand among the words. A short id counts only if no telling one is there,
    /// and then only the first.
    fn rows_by_id(&self, stem: &str, words: &[Word]) -> Vec<usize> {
        let mut found = self.ids_among(stem, words);
        if found.iter().any(|id| is_telling(id.text)) {
            found.retain(|id| is_telling(id.text));
        } else {
            found.truncate(1);
        }
        let mut rows = Vec::new();
        for id in found {
            add_once(&mut rows, id.row);
        }
        rows
    }

    /// Each id that stands among the words of `stem`. An id may be made of several words.
    fn ids_among<'n>(&self, stem: &'n str, words: &[Word]) -> Vec<WrittenId<'n>> {
        longest_runs(words.len(), |run| self.id_made_of(stem, &words[run]))
    }

    fn id_made_of<'n>(&self, stem: &'n str, words: &[Word]) -> Option<WrittenId<'n>> {
        let cannot_be_an_id = |word: &Word| matches!(word.kind, WordKind::Work | WordKind::Tag);
        if words.iter().all(cannot_be_an_id) {
            return None;
        }
        let text = &stem[words.first()?.span.start..words.last()?.span.end];
        if let Some(row) = self.row_with_id(text) {
            return Some(WrittenId { text, row });
        }
        // A name and a number may be run together, as in `Amy2023001`.
        let digits = text.trim_matches(char::is_alphabetic);
        if words.len() > 1 || digits.len() < SHORTEST_TELLING_ID {
            return None;
        }
        let row = self.row_with_id(digits)?;
        Some(WrittenId { text: digits, row })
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
        for id in self.ids_among(name, &words) {
            if is_telling(id.text) {
                add_once(&mut rows, id.row);
            }
        }
        rows
    }

    /// The rows that unmatched work may belong to, the likeliest first. A row that is not among
    /// `rows_with_a_program` is the likelier for that.
    pub fn likeliest(&self, hand_in: &HandIn, rows_with_a_program: &HashSet<usize>) -> Vec<usize> {
        if let Placing::Mismatch(rows) | Placing::Nowhere(rows) = self.place(hand_in)
            && !rows.is_empty()
        {
            return rows;
        }
        let id = loosely(&hand_in.sender.id);
        let name = letters(&hand_in.sender.name);
        let mut ranked = Vec::new();
        for (index, row) in self.roster.rows.iter().enumerate() {
            let mut score = likeness(&id, &name, row);
            if !rows_with_a_program.contains(&index) {
                score += LEAST_LIKENESS;
            }
            if score >= LEAST_LIKENESS && self.is_a_first_row(index) {
                ranked.push((score, index));
            }
        }
        ranked.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        ranked.truncate(LIKELIEST_SHOWN);
        ranked.into_iter().map(|(_, index)| index).collect()
    }
}

/// How like a row a sender is, from 0 to 1. What was taken for their id may be their name.
fn likeness(id: &str, name: &str, row: &RosterRow) -> f64 {
    let listed_name = letters(&row.name);
    let mut best: f64 = 0.0;
    for (own, listed) in [(id, &row.id), (id, &listed_name), (name, &listed_name)] {
        if !own.is_empty() {
            best = best.max(strsim::normalized_levenshtein(own, listed));
        }
    }
    best
}

/// Whether an id is unlikely to stand in a name by chance.
fn is_telling(id: &str) -> bool {
    id.len() >= SHORTEST_TELLING_ID || id.contains(char::is_alphabetic)
}

/// The name of a hand-in without its ending, and without the mark of a copy.
pub fn stem(hand_in: &HandIn) -> String {
    let name: String = hand_in.name().nfc().collect();
    let (name, _) = without_copy_mark(&name);
    if hand_in.shape == Shape::Folder || !is_a_files_name(&name) {
        return name;
    }
    let stem = names::stem(&name);
    stem.strip_suffix(".tar").unwrap_or(stem).to_owned()
}

/// Whether what follows the last dot is a file's ending. In `john.doe` it is not.
fn is_a_files_name(name: &str) -> bool {
    let is_text = [".txt", ".md", ".html"]
        .iter()
        .any(|ending| name.ends_with(ending));
    is_source(name) || archive::is_archive(name) || is_document(name) || is_text
}
