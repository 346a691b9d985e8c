//! Turns the rows of a sheet into decisions. A sheet adds only what has changed: since the judge
//! wrote it, and since it was last given.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use npuzzle_core::problem::Item;

use super::reading::{GivenRow, GivenSheet};
use crate::facts::decision::{
    Column, Decided, Decision, Who, {self},
};
use crate::folder::record::{Author, Event, Record, RecordedSheet, Typed};
use crate::sheet::ids::add_once;
use crate::students::resolve::{
    Directory, Found, {self},
};
use crate::students::ruling;
use crate::students::student::Student;
use crate::{ClassError, OverridesFlaw, sheet};

/// A row without a name, whose id is both a student's and a team's.
#[derive(Clone, PartialEq)]
pub struct SharedNumber {
    pub taken_for: Who,
    pub other_name: String,
}

/// The decisions that were typed into one edition of a sheet, by row and column.
type Edition = BTreeMap<String, BTreeMap<Column, Arc<Decision>>>;

struct Recorder<'r> {
    items: &'r [Item],
    /// Those who are in a download or on the roster.
    class: Directory,
    /// The same, and then those whom a sheet adds.
    everyone: Directory,
    /// The decisions of an earlier release, which a sheet's rows take over.
    inherited: Vec<Decided>,
    shared_numbers: Vec<SharedNumber>,
}

/// `came_with` is the entry of a download that the same command has added.
pub fn record_all(
    record: &mut Record,
    sheets: &[GivenSheet],
    items: &[Item],
    came_with: Option<u32>,
) -> Result<Vec<SharedNumber>, ClassError> {
    if sheets.is_empty() {
        return Ok(Vec::new());
    }
    let mut recorder = Recorder::new(record, sheets, items);
    for sheet in sheets {
        let last = record.last_edition(&sheet.source, &sheet.author);
        if last.is_none() {
            check_no_notes_gain_a_meaning(sheet, record)?;
        }
        let typed = recorder.typed(sheet, edition(last))?;
        if last.is_some_and(|last| last.bytes == sheet.bytes && last.typed == typed) {
            continue;
        }
        let histories = || sheet.rows.iter().flat_map(|row| &row.history);
        let known: HashSet<String> = record
            .decisions()
            .into_iter()
            .map(|decided| decided.decision.id.clone())
            .collect();
        let carried = histories().flat_map(|history| history.known.iter().chain(&history.mergers));
        let recorded = RecordedSheet {
            author: sheet.author.clone(),
            bytes: sheet.bytes.clone(),
            typed,
            saved: histories()
                .flat_map(|history| history.saved.clone())
                .collect(),
            carried: carried
                .filter(|decision| !known.contains(&decision.id))
                .cloned()
                .collect(),
            came_with,
            former_notes: Vec::new(),
        };
        record.add(sheet.source.clone(), Event::Sheet(recorded));
    }
    Ok(recorder.shared_numbers)
}

/// Once this release has taken a sheet, what a person adds to it is meant as the docs now say.
fn check_no_notes_gain_a_meaning(sheet: &GivenSheet, record: &Record) -> Result<(), ClassError> {
    if sheet.author != Author::Person {
        return Ok(());
    }
    for column in record
        .sheets()
        .into_iter()
        .flat_map(|(_, earlier)| &earlier.former_notes)
    {
        let is_filled = |row: &&GivenRow| row.cells.get(column).is_some_and(|it| !it.is_empty());
        if let Some(row) = sheet.rows.iter().find(is_filled) {
            let flaw = OverridesFlaw::FormerNotes(column.header().into());
            return Err(sheet.error(Some(row.line), flaw));
        }
    }
    Ok(())
}

fn edition(sheet: Option<&RecordedSheet>) -> Edition {
    let mut edition = Edition::new();
    for Typed { row, decision } in sheet.iter().flat_map(|sheet| &sheet.typed) {
        edition
            .entry(row.clone())
            .or_default()
            .insert(decision.column.clone(), decision.clone());
    }
    edition
}

impl<'r> Recorder<'r> {
    fn new(record: &Record, sheets: &[GivenSheet], items: &'r [Item]) -> Self {
        let people = resolve::people(record);
        let decisions = record.decisions();
        let mut everyone = Directory::of(&people);
        let names = ruling::latest(&decisions)
            .into_iter()
            .map(|decided| &decided.decision);
        let added = names.filter(|it| it.column == Column::Name && !it.text().is_empty());
        let rows = sheets.iter().flat_map(|sheet| &sheet.rows);
        for who in added
            .map(|decision| &decision.who)
            .chain(rows.map(|row| &row.who))
        {
            if !who.name.is_empty() && everyone.find(who) == Found::Nobody {
                everyone.add(&Student::added(who));
            }
        }
        let inherited = decisions
            .into_iter()
            .filter(|decided| decided.is_inherited)
            .collect();
        let class = Directory::of(&people);
        Self {
            items,
            class,
            everyone,
            inherited,
            shared_numbers: Vec::new(),
        }
    }

    fn typed(
        &mut self,
        sheet: &GivenSheet,
        mut earlier: Edition,
    ) -> Result<Vec<Typed>, ClassError> {
        let mut edition = Edition::new();
        let mut first_lines = HashMap::new();
        let keys = self.keys_by_student(&earlier);
        for row in &sheet.rows {
            let refuse = |flaw| sheet.error(Some(row.line), flaw);
            let mut key = row.who.id.clone();
            // Excel may drop an id's zeros between two editions, and a roster may change the id.
            if !earlier.contains_key(&key)
                && let Some(same) = keys.get(self.everyone.find(&row.who).students())
            {
                key = same.clone();
            }
            let before = earlier.remove(&key).unwrap_or_default();
            let who = self.who(row, &before).map_err(refuse)?;
            if let Some(first_line) = first_lines.insert(who.clone(), row.line) {
                return Err(refuse(OverridesFlaw::RepeatedId {
                    id: who.id,
                    first_line,
                }));
            }
            let decisions = self.decisions(sheet, row, &who, before).map_err(refuse)?;
            edition.entry(key).or_default().extend(decisions);
        }
        for (key, deleted) in earlier {
            let cells = deleted
                .into_iter()
                .map(|(column, old)| (column, retraction(old)));
            edition.entry(key).or_default().extend(cells);
        }
        let mut typed = Vec::new();
        for (row, cells) in edition {
            typed.extend(cells.into_values().map(|decision| Typed {
                row: row.clone(),
                decision,
            }));
        }
        Ok(typed)
    }

    /// The id under which an edition has each student's or team's row.
    fn keys_by_student(&self, edition: &Edition) -> HashMap<Vec<usize>, String> {
        let mut keys = HashMap::new();
        for (key, cells) in edition {
            for decision in cells.values().take(1) {
                keys.insert(
                    self.everyone.find(&decision.who).students().to_vec(),
                    key.clone(),
                );
            }
        }
        keys.retain(|students, _| !students.is_empty());
        keys
    }

    /// `before` has the row's decisions in the last edition.
    fn who(
        &mut self,
        row: &GivenRow,
        before: &BTreeMap<Column, Arc<Decision>>,
    ) -> Result<Who, OverridesFlaw> {
        let typed = &row.who;
        let earlier = before.values().next().map(|decision| &decision.who);
        let team = self.everyone.team_numbered(&typed.id).cloned();
        match self.everyone.find(typed) {
            Found::Student(index) => {
                let student = self.everyone.person(index).clone();
                match team {
                    Some(team) if typed.name.is_empty() => {
                        Ok(self.student_or_team(student, team, earlier))
                    }
                    _ => Ok(student),
                }
            }
            Found::Team(_) if typed.name.is_empty() => Ok(team.unwrap_or(typed.clone())),
            Found::Team(_) => Ok(typed.clone()),
            // A row that was right when it was written is not refused for what has happened since.
            _ if row.history.is_some() => Ok(typed.clone()),
            Found::Nobody => earlier
                .cloned()
                .ok_or(OverridesFlaw::UnknownId(typed.id.clone())),
            Found::AnothersName => match earlier {
                Some(earlier) if earlier.name == typed.name => Ok(earlier.clone()),
                _ => Err(OverridesFlaw::AnothersName {
                    id: typed.id.clone(),
                    name: typed.name.clone(),
                }),
            },
        }
    }

    /// An id means the student, unless this row has meant the team before.
    fn student_or_team(&mut self, student: Who, team: Who, earlier: Option<&Who>) -> Who {
        let inherited = self.inherited.iter().map(|decided| &decided.decision.who);
        let has_meant_the_team = earlier.into_iter().chain(inherited).any(|who| *who == team);
        let (taken_for, other) = if has_meant_the_team {
            (team, student)
        } else {
            (student, team)
        };
        let shared = SharedNumber {
            taken_for: taken_for.clone(),
            other_name: other.name,
        };
        add_once(&mut self.shared_numbers, shared);
        taken_for
    }

    fn decisions(
        &self,
        sheet: &GivenSheet,
        row: &GivenRow,
        who: &Who,
        mut before: BTreeMap<Column, Arc<Decision>>,
    ) -> Result<BTreeMap<Column, Arc<Decision>>, OverridesFlaw> {
        let mut decisions = BTreeMap::new();
        for (column, value) in self.typed_cells(row, &before) {
            let old = before.remove(&column);
            let is_the_same = |old: &&Arc<Decision>| {
                old.value.as_ref() == Some(&value) && self.are_the_same_people(&old.who, who)
            };
            let decision = match old.as_ref().filter(is_the_same) {
                Some(same) => same.clone(),
                None => {
                    self.check_ids(&column, &value)?;
                    Arc::new(self.decide(sheet, row, who, (&column, value), old.as_deref()))
                }
            };
            decisions.insert(column, decision);
        }
        decisions.extend(
            before
                .into_iter()
                .map(|(column, old)| (column, retraction(old))),
        );
        Ok(decisions)
    }

    /// The cells that a person has filled in or, in a row that the judge wrote, changed.
    fn typed_cells(
        &self,
        row: &GivenRow,
        before: &BTreeMap<Column, Arc<Decision>>,
    ) -> BTreeMap<Column, String> {
        let mut cells = row.cells.clone();
        let Some(history) = &row.history else {
            cells.retain(|column, value| {
                !value.is_empty() || row.replaced_values.contains_key(column)
            });
            let is_new = before.is_empty() && self.class.find(&row.who) == Found::Nobody;
            if !row.who.name.is_empty() && (is_new || before.contains_key(&Column::Name)) {
                cells.insert(Column::Name, row.who.name.clone());
            }
            return cells;
        };
        let written = history.ruling(self.items);
        cells.retain(|column, value| {
            // The page shows its marker's own value, even where another marker's conflicts with it.
            let saved = history
                .saved
                .iter()
                .find(|decision| decision.column == *column);
            let old = saved.map_or(written.text(column), |decision| decision.text());
            let is_as_written = value == old || *value == sheet::tidied(old);
            !is_as_written || before.contains_key(column)
        });
        cells
    }

    fn are_the_same_people(&self, one: &Who, other: &Who) -> bool {
        one == other || self.everyone.find(one) == self.everyone.find(other)
    }

    fn check_ids(&self, column: &Column, value: &str) -> Result<(), OverridesFlaw> {
        let ids = match column {
            Column::SameAs => vec![value],
            Column::Partner => value.split(';').collect(),
            _ => return Ok(()),
        };
        match ids
            .into_iter()
            .find(|id| !id.is_empty() && self.everyone.find_id(id).is_none())
        {
            Some(id) => Err(OverridesFlaw::NamesNobody {
                column: column.header().into(),
                id: id.into(),
            }),
            None => Ok(()),
        }
    }

    fn decide(
        &self,
        sheet: &GivenSheet,
        row: &GivenRow,
        who: &Who,
        (column, value): (&Column, String),
        old: Option<&Decision>,
    ) -> Decision {
        let seen = row.history.iter().flat_map(|history| history.shown());
        let inherited = self.inherited.iter().map(|decided| &decided.decision);
        let inherited =
            inherited.filter(|it| it.column == *column && self.are_the_same_people(&it.who, who));
        let earlier = seen
            .filter(|it| it.column == *column)
            .chain(inherited)
            .map(|it| &**it);
        let mut replaces = Vec::new();
        for id in earlier.chain(old).flat_map(Decision::with_all_before) {
            add_once(&mut replaces, id);
        }
        let place = (&sheet.source.from_the_results, &sheet.author);
        let mut id = decision::id_of(&(place, &row.who.id, &who.id, column, &value));
        // A value that comes back is a new decision.
        while replaces.contains(&id) {
            id = decision::id_of(&id);
        }
        Decision {
            id,
            who: who.clone(),
            column: column.clone(),
            value: Some(value),
            replaces,
            replaces_value: row.replaced_values.get(column).cloned(),
            work: row.history.as_ref().map(|history| history.work.clone()),
        }
    }
}

/// For a cell that the sheet no longer has.
fn retraction(old: Arc<Decision>) -> Arc<Decision> {
    if old.value.is_none() {
        return old;
    }
    Arc::new(Decision {
        id: decision::id_of(&("retracted", &old.id)),
        value: None,
        replaces: old.with_all_before().collect(),
        replaces_value: None,
        ..(*old).clone()
    })
}
