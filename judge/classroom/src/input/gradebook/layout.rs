//! Finds a sheet's header and its column of ids. That column is the one that holds the senders'
//! ids, so it may be headed in any language. Where none does, the headers decide.

use std::sync::LazyLock;

use regex::Regex;

use super::MAX_HEADER_ROW;
use super::student_rows::{RosterLayout, RowKeys};
use crate::GradebookFlaw;
use crate::facts::hand_in::Received;
use crate::facts::origin::Origin;
use crate::facts::roster::Roster;
use crate::sheet::ids::IdIndex;
use crate::sheet::{Sheet, SheetRow, has_digit, headers};
use crate::systems::{self, StudentsPlace, System};

/// What Excel makes of a long id, such as `2.02301E+11`.
static ROUNDED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[0-9](?:[.,][0-9]+)?[eE]\+[0-9]+$").unwrap());

/// A column that holds some senders' ids.
struct IdColumn<'s> {
    layout: RosterLayout,
    title: &'s str,
    matches: Vec<IdMatch>,
}

/// A row whose cell has a sender's id.
#[derive(PartialEq)]
struct IdMatch {
    row: usize,
    /// The number that [`sender_ids`] gives to the sender.
    sender: usize,
}

/// How good a column of ids is. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct IdColumnRank {
    has_the_systems_header: bool,
    is_headed_as_ids: bool,
    match_count: usize,
}

/// `wanted` is the header of the ids, if the instructor has named it.
pub fn find(
    sheet: &Sheet,
    hand_ins: &[Received],
    wanted: Option<&str>,
) -> Result<Option<RosterLayout>, GradebookFlaw> {
    if let Some(wanted) = wanted {
        return Ok(by_the_named_column(sheet, hand_ins, wanted));
    }
    if let Some(layout) = of_a_system(sheet, hand_ins) {
        return Ok(Some(layout));
    }
    if let Some(layout) = by_ids(sheet, hand_ins)? {
        return Ok(Some(layout));
    }
    Ok(by_headers(sheet))
}

/// The layout of a sheet that a course system knows as its own.
fn of_a_system(sheet: &Sheet, hand_ins: &[Received]) -> Option<RosterLayout> {
    for system in systems::ALL {
        if let Some(place) = system.find_its_sheet(sheet, has_senders_from(system, hand_ins)) {
            return Some(RosterLayout {
                system,
                place,
                keys: RowKeys::Ids,
            });
        }
    }
    None
}

fn has_senders_from(system: &dyn System, hand_ins: &[Received]) -> bool {
    let mut senders = hand_ins.iter().map(Received::sender);
    senders.any(|sender| sender.origin == system.origin())
}

fn by_the_named_column(sheet: &Sheet, hand_ins: &[Received], wanted: &str) -> Option<RosterLayout> {
    let mut place = place_of_header(sheet, wanted)?;
    // A column's letters, as in `E:E`, fit any row, so the header is found as it would be unasked.
    if wanted.contains(':')
        && let Some(unasked) = by_headers(sheet)
    {
        place.header = unasked.place.header;
    }
    if let Some(layout) = of_a_system(sheet, hand_ins)
        && layout.place.id_column == place.id_column
    {
        return Some(layout);
    }
    Some(RosterLayout {
        system: system_of(&sheet.rows[place.header]),
        place,
        keys: keys_of_the_named_column(sheet, hand_ins, place),
    })
}

fn place_of_header(sheet: &Sheet, wanted: &str) -> Option<StudentsPlace> {
    for (header, row) in top_rows(sheet).iter().enumerate() {
        if let Some(&id_column) = headers::named(&row.cells, wanted).first() {
            return Some(StudentsPlace { header, id_column });
        }
    }
    None
}

fn keys_of_the_named_column(sheet: &Sheet, hand_ins: &[Received], place: StudentsPlace) -> RowKeys {
    let title = sheet.rows[place.header].cell(place.id_column);
    if headers::is_team(title) {
        return RowKeys::Teams;
    }
    if headers::is_name(title) {
        return RowKeys::Names;
    }
    let roster = Roster {
        is_id_column_named: true,
        ..Roster::default()
    };
    let ids = sender_ids(hand_ins, &roster);
    let mut cells = sheet.rows.iter().map(|row| row.cell(place.id_column));
    if headers::is_id(title) || cells.any(|cell| ids.find(cell).is_some()) {
        RowKeys::NamedIds
    } else {
        RowKeys::Names
    }
}

/// Takes the best column that holds senders' ids. If several are as good, they must agree.
fn by_ids(sheet: &Sheet, hand_ins: &[Received]) -> Result<Option<RosterLayout>, GradebookFlaw> {
    let ids = sender_ids(hand_ins, &Roster::default());
    let widths = top_rows(sheet).iter().map(|row| row.cells.len());
    let width = widths.max().unwrap_or(0);
    let mut columns: Vec<IdColumn> = (0..width)
        .filter_map(|column| IdColumn::at(sheet, column, &ids))
        .collect();
    let Some(best_rank) = columns.iter().map(|column| column.rank(hand_ins)).max() else {
        return Ok(None);
    };
    columns.retain(|column| column.rank(hand_ins) == best_rank);

    let first = &columns[0];
    if columns.iter().any(|column| column.matches != first.matches) {
        let titles = columns.iter().map(|column| column.title.to_owned());
        return Err(GradebookFlaw::SeveralIdColumns(titles.collect()));
    }
    Ok(Some(first.layout))
}

/// The ids that such a roster could hold, each with a number for its sender.
fn sender_ids(hand_ins: &[Received], roster: &Roster) -> IdIndex {
    let mut ids = IdIndex::default();
    for (index, sender) in hand_ins.iter().map(Received::sender).enumerate() {
        if !systems::of(sender.origin).has_its_ids_in(roster) {
            continue;
        }
        let number = ids.find(&sender.id).unwrap_or(index);
        ids.add(&sender.id, number);
        for alias in &sender.aliases {
            ids.add(alias, number);
        }
    }
    ids
}

impl<'s> IdColumn<'s> {
    /// Gives `None` if the column has no sender's id, or is plainly one of something else.
    fn at(sheet: &'s Sheet, id_column: usize, ids: &IdIndex) -> Option<Self> {
        let mut matches = Vec::new();
        for (index, row) in sheet.rows.iter().enumerate() {
            if let Some(&sender) = ids.find_all(row.cell(id_column)).first() {
                matches.push(IdMatch { row: index, sender });
            }
        }
        let first_row = matches.first()?.row;
        let header = header_above(sheet, first_row, id_column)?;
        let header_row = &sheet.rows[header];
        let title = header_row.cell(id_column);

        // Row numbers and marks can equal short ids by chance.
        let first_id = sheet.rows[first_row].cell(id_column);
        let is_a_short_number = has_digit(first_id) && first_id.len() < 5;
        let is_beside_the_ids =
            !headers::is_id(title) && header_row.cells.iter().any(|cell| headers::is_id(cell));
        if is_a_short_number && is_beside_the_ids {
            return None;
        }
        // Names are matched as names, even where a sender's id is their name.
        if headers::is_serial(title) || headers::is_score(title) || is_a_header_of_names(title) {
            return None;
        }
        let layout = RosterLayout {
            system: system_of(header_row),
            place: StudentsPlace { header, id_column },
            keys: RowKeys::Ids,
        };
        Some(Self {
            layout,
            title,
            matches,
        })
    }

    fn rank(&self, hand_ins: &[Received]) -> IdColumnRank {
        let system = self.layout.system;
        IdColumnRank {
            has_the_systems_header: system.id_header() == Some(self.title)
                && has_senders_from(system, hand_ins),
            is_headed_as_ids: headers::is_id(self.title),
            match_count: self.matches.len(),
        }
    }
}

/// The index of the header, among the rows above `first_row` that have a word in this column. One
/// that heads ids is best, then the fullest, and then the highest.
fn header_above(sheet: &Sheet, first_row: usize, column: usize) -> Option<usize> {
    let has_a_word = |&index: &usize| {
        let cell = sheet.rows[index].cell(column);
        !cell.is_empty() && !has_digit(cell)
    };
    let rank = |&index: &usize| {
        let row = &sheet.rows[index];
        let full_cells = row.cells.iter().filter(|cell| !cell.is_empty()).count();
        (headers::is_id(row.cell(column)), full_cells)
    };
    let upwards = (0..first_row.min(MAX_HEADER_ROW)).rev();
    upwards.filter(has_a_word).max_by_key(rank)
}

/// Finds the layout by a header that is known as that of ids or, failing that, of names.
pub fn by_headers(sheet: &Sheet) -> Option<RosterLayout> {
    by_a_header(sheet, headers::is_id, RowKeys::Ids)
        .or_else(|| by_a_header(sheet, is_a_header_of_names, RowKeys::Names))
}

fn by_a_header(sheet: &Sheet, is_wanted: fn(&str) -> bool, keys: RowKeys) -> Option<RosterLayout> {
    for (header, row) in top_rows(sheet).iter().enumerate() {
        let Some(id_column) = row.cells.iter().position(|cell| is_wanted(cell)) else {
            continue;
        };
        // A printed form may have a place for the teacher's name above its table.
        let below = &sheet.rows[header + 1..];
        if below.iter().all(|row| row.cell(id_column).is_empty()) {
            continue;
        }
        return Some(RosterLayout {
            system: system_of(row),
            place: StudentsPlace { header, id_column },
            keys,
        });
    }
    None
}

fn is_a_header_of_names(title: &str) -> bool {
    headers::is_name(title) || headers::is_part_of_name(title)
}

/// The rows that may be the header.
fn top_rows(sheet: &Sheet) -> &[SheetRow] {
    &sheet.rows[..sheet.rows.len().min(MAX_HEADER_ROW)]
}

fn system_of(header: &SheetRow) -> &'static dyn System {
    systems::ALL
        .into_iter()
        .find(|system| system.is_its_header(header))
        .unwrap_or(systems::of(Origin::Plain))
}

/// Says why none of the hand-ins belongs to a row of the sheet.
pub fn why_none(sheet: &Sheet, hand_ins: &[Received]) -> GradebookFlaw {
    let mut cells = sheet.rows.iter().flat_map(|row| &row.cells);
    if let Some(rounded) = cells.find(|cell| ROUNDED.is_match(cell)) {
        return GradebookFlaw::RoundedIds(rounded.clone());
    }
    let ids = sender_ids(hand_ins, &Roster::default());
    if let Some(first_row) = sheet.rows.first()
        && first_row.cells.iter().any(|cell| ids.find(cell).is_some())
    {
        return GradebookFlaw::NoHeader;
    }
    for system in systems::ALL {
        let its_hand_ins: Vec<&Received> = hand_ins
            .iter()
            .filter(|received| received.sender().origin == system.origin())
            .collect();
        if !its_hand_ins.is_empty()
            && let Some(explanation) = system.why_nobody_matches(&its_hand_ins)
        {
            return GradebookFlaw::OfItsSystem(explanation);
        }
    }
    let senders = hand_ins.iter().map(Received::sender);
    let mut some_ids: Vec<String> = senders.map(|sender| sender.id.clone()).collect();
    some_ids.dedup();
    some_ids.truncate(3);
    GradebookFlaw::NoIdColumn(some_ids)
}
