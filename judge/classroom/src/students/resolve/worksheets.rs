//! Adds what a course system's own sheets say of each hand-in: its time, and whether it is late.
//!
//! A sheet has one time for a student, that of their last upload. So a time belongs to the work
//! that had last come when the sheet was given. It passes to other work only if that has no sheet
//! of its own.

use npuzzle_core::{Digest, Moment};

use super::matcher::{Matcher, Placing};
use crate::facts::hand_in::{Listing, Received};
use crate::facts::origin::Origin;
use crate::facts::roster::Roster;
use crate::facts::timing::{Extension, Standing, Timing};
use crate::students::student::Student;

/// The ids of the students whose work and whose sheet do not belong together.
#[derive(Default)]
pub struct OutOfStep {
    /// For these, the last sheet shows later work than has come.
    pub old_work: Vec<String>,
    /// For these, the work has changed, and its time in the sheet has not.
    pub old_time: Vec<String>,
}

/// A roster that has times, with the number of its entry.
struct Worksheet<'r> {
    entry: u32,
    matcher: Matcher<'r>,
}

/// What one sheet said of one hand-in's sender.
struct Sighting {
    /// The number of the sheet's entry.
    entry: u32,
    timing: Timing,
    listing: Listing,
}

/// When one of a student's hand-ins came into the record, and from which system.
struct Arrival {
    origin: Origin,
    entry: u32,
}

/// A time that one of the student's hand-ins has been given.
struct GivenTime {
    /// The number of the entry that brought the hand-in.
    entry: u32,
    hand_in: Digest,
    time: Moment,
    /// Whether the time is from a sheet that came before any later work of theirs did.
    is_from_its_own_sheet: bool,
}

/// `rosters` are all those of the record, oldest first, each with the number of its entry.
pub fn add_times(students: &mut [Student], rosters: &[(u32, &Roster)]) -> OutOfStep {
    let mut sheets = Vec::new();
    for &(entry, roster) in rosters {
        if roster.has_times() {
            let matcher = Matcher::new(roster);
            sheets.push(Worksheet { entry, matcher });
        }
    }
    let mut out_of_step = OutOfStep::default();
    for student in students {
        add_one_students_times(student, &sheets, &mut out_of_step);
    }
    out_of_step
}

fn add_one_students_times(
    student: &mut Student,
    sheets: &[Worksheet],
    out_of_step: &mut OutOfStep,
) {
    let arrivals: Vec<Arrival> = student.hand_ins.iter().map(Arrival::of).collect();
    let mut given_times = Vec::new();
    let mut last_minute_shown = None;
    let mut last_minute_of_work = None;
    for received in &mut student.hand_ins {
        let sightings: Vec<Sighting> = sheets
            .iter()
            .filter_map(|sheet| sheet.sighting_of(received, &student.name))
            .collect();
        if let Some(last) = sightings.last() {
            received.listing = last.listing;
            student.extension = last.timing.extension;
            last_minute_shown = last_minute_shown.max(minute(last.timing));
            if let Some(given) = choose_a_time(received, &sightings, &arrivals, &given_times) {
                received.timing.at = Some(given.time);
                given_times.push(given);
            }
            add_the_standing(received, &sightings);
        } else if student.extension == Extension::None {
            student.extension = received.timing.extension;
        }
        last_minute_of_work = last_minute_of_work.max(minute(received.timing));
    }
    if last_minute_shown > last_minute_of_work {
        out_of_step.old_work.push(student.id.clone());
    }
    if has_new_work_at_an_old_time(&given_times) {
        out_of_step.old_time.push(student.id.clone());
    }
}

impl Arrival {
    fn of(received: &Received) -> Self {
        Self {
            origin: received.sender().origin,
            entry: received.first_entry,
        }
    }
}

impl Worksheet<'_> {
    /// For a team's work, `student_name` says which member's row is meant.
    fn sighting_of(&self, received: &Received, student_name: &str) -> Option<Sighting> {
        let roster = self.matcher.roster;
        if roster.origin != received.sender().origin {
            return None;
        }
        let rows = &roster.rows;
        let row = match self.matcher.place(&received.hand_in) {
            Placing::Id(row) => &rows[row],
            Placing::Team(members) => {
                let own = members
                    .iter()
                    .find(|&&member| rows[member].name == student_name);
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
            entry: self.entry,
            timing: row.timing?,
            listing,
        })
    }
}

/// The hand-in's own time if it has one, or else the best that a sheet has shown since it came. A
/// time from its own sheet is best, then one that no earlier work has, and then the earliest.
fn choose_a_time(
    received: &Received,
    sightings: &[Sighting],
    arrivals: &[Arrival],
    given_times: &[GivenTime],
) -> Option<GivenTime> {
    let entry = received.first_entry;
    let given = |time, is_from_its_own_sheet| GivenTime {
        entry,
        hand_in: received.hand_in.id.clone(),
        time,
        is_from_its_own_sheet,
    };
    if let Some(time) = received.timing.at {
        return Some(given(time, false));
    }
    let next_arrival = next_arrival(received, arrivals);
    let mut candidates = Vec::new();
    for sighting in sightings {
        if sighting.entry > entry
            && let Some(time) = sighting.timing.at
        {
            let is_its_own_sheet = next_arrival.is_none_or(|next| sighting.entry <= next);
            candidates.push(given(time, is_its_own_sheet));
        }
    }
    candidates.into_iter().min_by_key(|candidate| {
        let is_of_later_work = !candidate.is_from_its_own_sheet;
        let is_of_earlier_work = given_times
            .iter()
            .any(|other| other.entry < entry && other.time == candidate.time);
        (is_of_later_work, is_of_earlier_work, candidate.time.order())
    })
}

/// The entry with which the student's next work from the same system came, if any has.
fn next_arrival(received: &Received, arrivals: &[Arrival]) -> Option<u32> {
    arrivals
        .iter()
        .filter(|arrival| arrival.origin == received.sender().origin)
        .map(|arrival| arrival.entry)
        .filter(|&entry| entry > received.first_entry)
        .min()
}

/// Takes over whether the work is late from the last sheet that shows this very upload.
fn add_the_standing(received: &mut Received, sightings: &[Sighting]) {
    let shows_this_upload = |sighting: &&Sighting| {
        sighting.entry > received.first_entry && minute(sighting.timing) == minute(received.timing)
    };
    if let Some(sighting) = sightings.iter().rfind(shows_this_upload)
        && sighting.timing.standing != Standing::Unknown
    {
        received.timing.standing = sighting.timing.standing;
    }
}

/// Whether a hand-in that is new in the last download has the time that earlier work has by right.
fn has_new_work_at_an_old_time(given_times: &[GivenTime]) -> bool {
    let Some(last_entry) = given_times.iter().map(|given| given.entry).max() else {
        return false;
    };
    let (latest, earlier): (Vec<&GivenTime>, Vec<&GivenTime>) = given_times
        .iter()
        .partition(|given| given.entry == last_entry);
    for new in latest {
        let came_before = earlier.iter().any(|old| old.hand_in == new.hand_in);
        let has_an_old_time = earlier
            .iter()
            .any(|old| old.is_from_its_own_sheet && old.time == new.time);
        if has_an_old_time && !came_before {
            return true;
        }
    }
    false
}

/// Times are compared by the minute, since a sheet may show no seconds.
fn minute(timing: Timing) -> Option<u64> {
    Some(timing.at?.order() / 60)
}
