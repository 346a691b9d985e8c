//! A student's time is that of the last file that counts. Bytes that were sent before keep their
//! first time, so sending the same work again costs nothing.

use std::collections::HashMap;

use npuzzle_core::{Digest, Moment};

use super::pile::{Laid, identity};
use crate::facts::hand_in::Received;
use crate::facts::timing::{Standing, Timing};

pub fn of(hand_ins: &[Received], counted: &[&Laid]) -> Timing {
    let timings = timings(hand_ins, counted).into_iter();
    timings.max_by_key(lateness).unwrap_or_default()
}

/// Whether nothing tells when one of the files came, as with one that was sent by mail.
pub fn is_any_unknown(hand_ins: &[Received], counted: &[&Laid]) -> bool {
    let is_unknown = |timing: &Timing| timing.at.is_none() && timing.standing == Standing::Unknown;
    timings(hand_ins, counted).iter().any(is_unknown)
}

fn timings(hand_ins: &[Received], counted: &[&Laid]) -> Vec<Timing> {
    let first_sendings = first_sendings(hand_ins);
    let mut timings = Vec::new();
    for laid in counted {
        if let Some(identity) = laid.identity() {
            let first = first_sendings.get(&identity).unwrap_or(&laid.from.timing);
            timings.push(*first);
        }
    }
    if timings.is_empty() {
        timings.extend(hand_ins.iter().map(|received| received.timing));
    }
    timings
}

/// When each file was first sent, by its identity.
fn first_sendings(hand_ins: &[Received]) -> HashMap<Digest, Timing> {
    let mut first_sendings = HashMap::new();
    for received in hand_ins {
        for (name, file) in received.hand_in.stored_files() {
            let Some(identity) = identity(name, file, &received.hand_in) else {
                continue;
            };
            let first = first_sendings.entry(identity).or_insert(received.timing);
            if earliness(&received.timing) < earliness(first) {
                *first = received.timing;
            }
        }
    }
    first_sendings
}

/// A key whose least value is the first sending. A known time is better evidence than none, so it
/// comes first. Then the time decides, and then what the course system calls the work.
fn earliness(timing: &Timing) -> impl Ord + use<> {
    let has_no_time = timing.at.is_none();
    let standing_rank = match timing.standing {
        Standing::OnTime => 0,
        Standing::Late if timing.at.is_some() => 1,
        Standing::Unknown => 2,
        Standing::Late => 3,
    };
    (has_no_time, timing.at.map(Moment::order), standing_rank)
}

/// A key whose greatest value is the last file. One that is late by an unknown amount may be later
/// than any. Then the time decides, and then what the course system calls the work.
fn lateness(timing: &Timing) -> impl Ord + use<> {
    let is_late_by_an_unknown_amount = timing.standing == Standing::Late && timing.at.is_none();
    let standing_rank = match timing.standing {
        Standing::Unknown => 0,
        Standing::OnTime => 1,
        Standing::Late => 2,
    };
    let time = timing.at.map(Moment::order);
    (is_late_by_an_unknown_amount, time, standing_rank)
}
