//! A student's time is that of the last file that counts. Bytes that were sent before keep their
//! first time, so sending the same work again costs nothing.

use std::collections::HashMap;

use npuzzle_core::{Digest, Moment};

use super::pile::{Laid, identity};
use crate::facts::hand_in::Received;
use crate::facts::timing::{Standing, Timing};

pub fn of(hand_ins: &[Received], counted: &[&Laid]) -> Timing {
    let mut sendings = HashMap::<Digest, Vec<Timing>>::new();
    for received in hand_ins {
        for (name, file) in received.hand_in.stored_files() {
            if let Some(identity) = identity(name, file, &received.hand_in) {
                sendings.entry(identity).or_default().push(received.timing);
            }
        }
    }
    let first_sending = |laid: &&Laid| {
        let all = sendings
            .get(&laid.identity()?)
            .into_iter()
            .flatten()
            .copied();
        Some(all.min_by_key(earliness).unwrap_or(laid.from.timing))
    };
    let mut times: Vec<Timing> = counted.iter().filter_map(first_sending).collect();
    if times.is_empty() {
        times.extend(hand_ins.iter().map(|received| received.timing));
    }
    times.into_iter().max_by_key(lateness).unwrap_or_default()
}

/// The least is the first sending. A known time is better evidence than none.
fn earliness(timing: &Timing) -> (bool, Option<u64>, u8) {
    let standing = match timing.standing {
        Standing::OnTime => 0,
        Standing::Late if timing.at.is_some() => 1,
        Standing::Unknown => 2,
        Standing::Late => 3,
    };
    (timing.at.is_none(), timing.at.map(Moment::order), standing)
}

/// The greatest is the last file. One that is late by an unknown amount may be later than any.
fn lateness(timing: &Timing) -> (bool, Option<u64>, bool, bool) {
    let is_late = timing.standing == Standing::Late;
    let is_on_time = timing.standing == Standing::OnTime;
    (
        is_late && timing.at.is_none(),
        timing.at.map(Moment::order),
        is_late,
        is_on_time,
    )
}
