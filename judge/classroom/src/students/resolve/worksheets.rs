//! Adds what a course system's own sheets say of each hand-in: its time, and whether it is late.
//!
//! A sheet has one time for a student, that of their last upload. So a time belongs to the work that
//! had last come when the sheet was given. It passes to other work only if that has no sheet of its
//! own.

use npuzzle_core::{Digest, Moment};

use super::matcher::{Matcher, Placing};
use crate::facts::hand_in::{Listing, Received};
use crate::facts::origin::Origin;
use crate::facts::roster::Roster;
use crate::facts::timing::{Standing, Timing};
use crate::students::student::Student;

/// What one sheet said of one hand-in's sender.
struct Sighting {
    entry: u32,
    timing: Timing,
    listing: Listing,
}

/// The ids of the students whose work and whose sheet do not belong together.
#[derive(Default)]
pub struct OutOfStep {
    /// The last sheet shows later work than has come.
    pub old_work: Vec<String>,
    /// Their work has changed, and its time in the sheet has not.
    pub old_time: Vec<String>,
}

/// A time that one of the student's hand-ins has been given.
struct Taken {
    entry: u32,
    hand_in: Digest,
    time: Moment,
    /// Its sheet came before any other work of theirs did.
    is_its_own: bool,
}

pub fn add_times(students: &mut [Student], rosters: &[(u32, &Roster)]) -> OutOfStep {
    let exported = rosters
        .iter()
        .filter(|(_, it)| it.rows.iter().any(|row| row.timing.is_some()));
    let sheets: Vec<_> = exported
        .map(|(entry, roster)| (*entry, Matcher::new(roster)))
        .collect();
    let mut out_of_step = OutOfStep::default();
    for student in students {
        let arrivals = student
            .hand_ins
            .iter()
            .map(|it| (it.sender().origin, it.first_entry));
        let arrivals: Vec<(Origin, u32)> = arrivals.collect();
        let mut taken = Vec::new();
        let mut last_shown = None;
        for received in &mut student.hand_ins {
            let sighting =
                |(entry, sheet): &(u32, Matcher)| sight(*entry, sheet, received, &student.name);
            let sightings: Vec<Sighting> = sheets.iter().filter_map(sighting).collect();
            apply(
                received,
                &sightings,
                next_arrival(received, &arrivals),
                &mut taken,
            );
            if let Some(last) = sightings.last() {
                student.extension = last.timing.extension;
                last_shown = last_shown.max(last.timing.at.map(minute));
            } else if student.extension == Default::default() {
                student.extension = received.timing.extension;
            }
        }
        let last_known = student
            .hand_ins
            .iter()
            .filter_map(|it| it.timing.at.map(minute))
            .max();
        if last_shown > last_known {
            out_of_step.old_work.push(student.id.clone());
        }
        if has_new_work_at_an_old_time(&taken) {
            out_of_step.old_time.push(student.id.clone());
        }
    }
    out_of_step
}

/// The entry with which the student's next work from the same system came, if any has.
fn next_arrival(received: &Received, arrivals: &[(Origin, u32)]) -> Option<u32> {
    let from_the_system = arrivals
        .iter()
        .filter(|(origin, _)| *origin == received.sender().origin);
    from_the_system
        .map(|(_, entry)| *entry)
        .filter(|entry| *entry > received.first_entry)
        .min()
}

fn has_new_work_at_an_old_time(taken: &[Taken]) -> bool {
    let Some(last_entry) = taken.iter().map(|it| it.entry).max() else {
        return false;
    };
    let (latest, earlier): (Vec<&Taken>, Vec<&Taken>) =
        taken.iter().partition(|it| it.entry == last_entry);
    let mut new = latest
        .iter()
        .filter(|new| earlier.iter().all(|old| old.hand_in != new.hand_in));
    new.any(|new| {
        earlier
            .iter()
            .any(|old| old.is_its_own && old.time == new.time)
    })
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
    let listing = if row.team.is_empty() {
        Listing::OneStudents
    } else {
        Listing::ATeams
    };
    Some(Sighting {
        entry,
        timing: row.timing?,
        listing,
    })
}

fn apply(
    received: &mut Received,
    sightings: &[Sighting],
    next_arrival: Option<u32>,
    taken: &mut Vec<Taken>,
) {
    let Some(last) = sightings.last() else { return };
    received.listing = last.listing;
    let entry = received.first_entry;
    let since = || sightings.iter().filter(|sighting| sighting.entry > entry);

    if received.timing.at.is_none() {
        let is_of_later_work = |it: &Sighting| next_arrival.is_some_and(|next| it.entry > next);
        let is_of_earlier_work = |time: Moment| {
            taken
                .iter()
                .any(|other| other.entry < entry && other.time == time)
        };
        let times = since().filter_map(|it| Some((is_of_later_work(it), it.timing.at?)));
        let best = times
            .min_by_key(|&(is_later, time)| (is_later, is_of_earlier_work(time), time.order()));
        if let Some((is_later, time)) = best {
            received.timing.at = Some(time);
            let hand_in = received.hand_in.id.clone();
            taken.push(Taken {
                entry,
                hand_in,
                time,
                is_its_own: !is_later,
            });
        }
    } else if let Some(time) = received.timing.at {
        taken.push(Taken {
            entry,
            hand_in: received.hand_in.id.clone(),
            time,
            is_its_own: false,
        });
    }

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
