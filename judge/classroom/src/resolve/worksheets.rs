//! Adds what a course system's own sheets say of each hand-in: its time, and whether it is late.
//!
//! A sheet has one time for a student, that of their last upload. So a time belongs to the work that
//! had come when the sheet was given, and passes to later work only if no other sheet has one for it.

use npuzzle_core::Moment;

use super::matcher::{Matcher, Placing};
use crate::hand_in::{Listing, Received};
use crate::roster::Roster;
use crate::student::Student;
use crate::timing::{Standing, Timing};

/// What one sheet said of one hand-in's sender.
struct Sighting {
    entry: u32,
    timing: Timing,
    listing: Listing,
}

/// Gives the ids of the students for whom the last sheet shows later work than has come.
pub fn add_times(students: &mut [Student], rosters: &[(u32, &Roster)]) -> Vec<String> {
    let exported = rosters.iter().filter(|(_, it)| it.rows.iter().any(|row| row.timing.is_some()));
    let sheets: Vec<_> = exported.map(|(entry, roster)| (*entry, Matcher::new(roster))).collect();
    let mut with_later_work = Vec::new();
    for student in students {
        let mut taken = Vec::new();
        let mut last_shown = None;
        for received in &mut student.hand_ins {
            let sighting =
                |(entry, sheet): &(u32, Matcher)| sight(*entry, sheet, received, &student.name);
            let sightings: Vec<Sighting> = sheets.iter().filter_map(sighting).collect();
            apply(received, &sightings, &mut taken);
            if let Some(last) = sightings.last() {
                student.extension = last.timing.extension;
                last_shown = last_shown.max(last.timing.at.map(minute));
            } else if student.extension == Default::default() {
                student.extension = received.timing.extension;
            }
        }
        let last_known = student.hand_ins.iter().filter_map(|it| it.timing.at.map(minute)).max();
        if last_shown > last_known {
            with_later_work.push(student.id.clone());
        }
    }
    with_later_work
}

fn sight(entry: u32, sheet: &Matcher, received: &Received, name: &str) -> Option<Sighting> {
    if sheet.roster.origin != received.sender().origin {
        return None;
    }
    let rows = &sheet.roster.rows;
    let row = match sheet.place(&received.hand_in) {
        Placing::Id(row) => &rows[row],
        Placing::Team(members) => {
            let own = members.iter().find(|&&member| rows[member].name == name);
            &rows[*own.unwrap_or(&members[0])]
        }
        _ => return None,
    };
    let listing = if row.team.is_empty() { Listing::OneStudents } else { Listing::ATeams };
    Some(Sighting { entry, timing: row.timing?, listing })
}

/// `taken` has the times of the student's hand-ins so far, each with its entry.
fn apply(received: &mut Received, sightings: &[Sighting], taken: &mut Vec<(u32, Moment)>) {
    let Some(last) = sightings.last() else { return };
    received.listing = last.listing;
    let since = || sightings.iter().filter(|sighting| sighting.entry > received.first_entry);

    if received.timing.at.is_none() {
        let is_of_earlier_work = |time: &Moment| {
            taken.iter().any(|(entry, other)| *entry < received.first_entry && other == time)
        };
        let times = since().filter_map(|sighting| sighting.timing.at);
        received.timing.at = times.min_by_key(|time| (is_of_earlier_work(time), time.order()));
    }
    taken.extend(received.timing.at.map(|time| (received.first_entry, time)));

    let own_minute = received.timing.at.map(minute);
    let of_that_upload = since().rfind(|sighting| sighting.timing.at.map(minute) == own_minute);
    if let Some(sighting) = of_that_upload
        && sighting.timing.standing != Standing::Unknown
    {
        received.timing.standing = sighting.timing.standing;
    }
}

fn minute(time: Moment) -> u64 {
    time.order() / 60
}
