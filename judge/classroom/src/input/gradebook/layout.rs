//! Finds a sheet's header and its column of ids. That column is the one that holds the senders' ids,
//! so it may be headed in any language. Where none does, the headers decide.

use std::sync::LazyLock;

use regex::Regex;

use super::student_rows::{Keys, Layout};
use crate::GradebookFlaw;
use crate::facts::hand_in::Received;
use crate::facts::origin::Origin;
use crate::facts::roster::Roster;
use crate::sheet::ids::IdIndex;
use crate::sheet::{Row, Sheet, has_digit, headers};
use crate::systems::{
    Place, System, {self},
};

/// A title may lie above the header, but not pages of it.
const MAX_HEADER_ROW: usize = 30;

static ROUNDED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[0-9](?:[.,][0-9]+)?[eE]\+[0-9]+$").unwrap());

/// A column that holds some senders' ids.
struct Candidate {
    layout: Layout,
    /// For each row that has one, its index and the sender's.
    matches: Vec<(usize, usize)>,
}

/// `wanted` is the header that the instructor has named.
pub fn find(
    sheet: &Sheet,
    hand_ins: &[Received],
    wanted: Option<&str>,
) -> Result<Option<Layout>, GradebookFlaw> {
    if let Some(wanted) = wanted {
        return Ok(named(sheet, hand_ins, wanted));
    }
    if let Some(layout) = of_a_system(sheet, hand_ins) {
        return Ok(Some(layout));
    }
    Ok(by_ids(sheet, hand_ins)?.or_else(|| by_headers(sheet)))
}

fn of_a_system(sheet: &Sheet, hand_ins: &[Received]) -> Option<Layout> {
    systems::ALL.into_iter().find_map(|system| {
        let has_its_senders = hand_ins
            .iter()
            .any(|it| it.sender().origin == system.origin());
        let place = system.find_its_sheet(sheet, has_its_senders)?;
        Some(Layout {
            system,
            place,
            keys: Keys::Ids,
        })
    })
}

fn named(sheet: &Sheet, hand_ins: &[Received], wanted: &str) -> Option<Layout> {
    let mut top = sheet.rows.iter().take(MAX_HEADER_ROW).enumerate();
    let (header, id_column) =
        top.find_map(|(at, row)| Some((at, *headers::named(&row.cells, wanted).first()?)))?;
    // A column's letter names no header, so that is found as it would be unasked.
    let place = match by_headers(sheet) {
        Some(found) if wanted.contains(':') => Place {
            id_column,
            ..found.place
        },
        _ => Place { header, id_column },
    };
    let own = of_a_system(sheet, hand_ins);
    if let Some(own) = own.filter(|own| own.place.id_column == id_column) {
        return Some(own);
    }

    let title = sheet.rows[place.header].cell(id_column);
    let ids = sender_ids(
        hand_ins,
        &Roster {
            is_id_column_named: true,
            ..Roster::default()
        },
    );
    let holds_ids = sheet
        .rows
        .iter()
        .any(|row| ids.find(row.cell(id_column)).is_some());
    let keys = if headers::is_team(title) {
        Keys::Teams
    } else if headers::is_name(title) || !holds_ids && !headers::is_id(title) {
        Keys::Names
    } else {
        Keys::NamedIds
    };
    Some(Layout {
        system: system_of(&sheet.rows[place.header]),
        place,
        keys,
    })
}

fn by_ids(sheet: &Sheet, hand_ins: &[Received]) -> Result<Option<Layout>, GradebookFlaw> {
    let ids = sender_ids(hand_ins, &Roster::default());
    let top = sheet.rows.iter().take(MAX_HEADER_ROW);
    let width = top.map(|row| row.cells.len()).max().unwrap_or(0);
    let mut candidates: Vec<_> = (0..width)
        .filter_map(|at| candidate(sheet, at, &ids))
        .collect();
    let title = |it: &Candidate| sheet.rows[it.layout.place.header].cell(it.layout.place.id_column);
    let strength = |candidate: &Candidate| {
        let system = candidate.layout.system;
        let is_the_systems_id = system.id_header() == Some(title(candidate))
            && hand_ins
                .iter()
                .any(|received| received.sender().origin == system.origin());
        (
            is_the_systems_id,
            headers::is_id(title(candidate)),
            candidate.matches.len(),
        )
    };
    let best = candidates.iter().map(strength).max();
    candidates.retain(|candidate| Some(strength(candidate)) == best);
    if candidates
        .iter()
        .any(|candidate| candidate.matches != candidates[0].matches)
    {
        let titles = candidates
            .iter()
            .map(|candidate| title(candidate).to_owned());
        return Err(GradebookFlaw::SeveralIdColumns(titles.collect()));
    }
    Ok(candidates.first().map(|candidate| candidate.layout))
}

/// The ids that such a roster could hold, each with a number for its sender.
fn sender_ids(hand_ins: &[Received], roster: &Roster) -> IdIndex {
    let mut ids = IdIndex::default();
    let mut count = 0;
    for sender in hand_ins.iter().map(Received::sender) {
        if systems::of(sender.origin).has_its_ids_in(roster) {
            let number = ids.find(&sender.id).unwrap_or(count);
            count += 1;
            for id in [&sender.id].into_iter().chain(&sender.aliases) {
                ids.add(id, number);
            }
        }
    }
    ids
}

fn candidate(sheet: &Sheet, id_column: usize, ids: &IdIndex) -> Option<Candidate> {
    let sender = |(at, row): (usize, &Row)| Some((at, *ids.find_all(row.cell(id_column)).first()?));
    let matches: Vec<_> = sheet.rows.iter().enumerate().filter_map(sender).collect();
    let (first, _) = *matches.first()?;
    let above = sheet.rows[..first.min(MAX_HEADER_ROW)]
        .iter()
        .enumerate()
        .rev();
    let breadth = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
    let is_a_word = |cell: &str| !cell.is_empty() && !has_digit(cell);
    let (header, row) = above
        .filter(|(_, row)| is_a_word(row.cell(id_column)))
        .max_by_key(|(_, row)| (headers::is_id(row.cell(id_column)), breadth(row)))?;

    // Row numbers and marks can equal short ids by chance, and names are matched as names.
    let title = row.cell(id_column);
    let id = sheet.rows[first].cell(id_column);
    let is_beside_ids = !headers::is_id(title) && row.cells.iter().any(|it| headers::is_id(it));
    let is_chance = is_beside_ids && has_digit(id) && id.len() < 5;
    let is_something_else = headers::is_serial(title)
        || headers::is_score(title)
        || headers::is_name(title)
        || headers::is_part_of_name(title);
    if is_chance || is_something_else {
        return None;
    }
    let layout = Layout {
        system: system_of(row),
        place: Place { header, id_column },
        keys: Keys::Ids,
    };
    Some(Candidate { layout, matches })
}

/// By a header that is known as that of ids or, failing that, of names.
pub fn by_headers(sheet: &Sheet) -> Option<Layout> {
    let is_a_name = |title: &str| headers::is_name(title) || headers::is_part_of_name(title);
    for (test, keys) in [
        (headers::is_id as fn(&str) -> bool, Keys::Ids),
        (is_a_name, Keys::Names),
    ] {
        for (header, row) in sheet.rows.iter().take(MAX_HEADER_ROW).enumerate() {
            let Some(id_column) = row.cells.iter().position(|cell| test(cell)) else {
                continue;
            };
            // A form may have a place for the teacher's name above its table.
            if sheet.rows[header + 1..]
                .iter()
                .any(|row| !row.cell(id_column).is_empty())
            {
                return Some(Layout {
                    system: system_of(row),
                    place: Place { header, id_column },
                    keys,
                });
            }
        }
    }
    None
}

fn system_of(header: &Row) -> &'static dyn System {
    let own = systems::ALL
        .into_iter()
        .find(|system| system.is_its_header(header));
    own.unwrap_or(systems::of(Origin::Plain))
}

/// Why none of the hand-ins belongs to a row of the sheet.
pub fn why_none(sheet: &Sheet, hand_ins: &[Received]) -> GradebookFlaw {
    let mut cells = sheet.rows.iter().flat_map(|row| &row.cells);
    if let Some(rounded) = cells.find(|cell| ROUNDED.is_match(cell)) {
        return GradebookFlaw::RoundedIds(rounded.clone());
    }
    let ids = sender_ids(hand_ins, &Roster::default());
    let mut first_row = sheet.rows.iter().take(1).flat_map(|row| &row.cells);
    if first_row.any(|cell| ids.find(cell).is_some()) {
        return GradebookFlaw::NoHeader;
    }
    for system in systems::ALL {
        let own: Vec<_> = hand_ins
            .iter()
            .filter(|it| it.sender().origin == system.origin())
            .collect();
        if !own.is_empty()
            && let Some(explanation) = system.why_nobody_matches(&own)
        {
            return GradebookFlaw::OfItsSystem(explanation);
        }
    }
    let mut some_ids: Vec<String> = hand_ins.iter().map(|it| it.sender().id.clone()).collect();
    some_ids.dedup();
    some_ids.truncate(3);
    GradebookFlaw::NoIdColumn(some_ids)
}
