//! How many days late a student is, by their own deadline.

use chrono::{DateTime, NaiveDateTime, Offset, TimeDelta, TimeZone, Timelike, Utc};
use chrono_tz::{TZ_VARIANTS, Tz};
use npuzzle_core::Moment;
use npuzzle_core::problem::Marking;

use crate::facts::timing::{Extension, Standing, Timing};

/// No clock is put forward or back by more than this.
const LARGEST_CHANGE_OF_CLOCKS: TimeDelta = TimeDelta::hours(2);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lateness {
    /// Nothing shows that the work is late.
    #[default]
    OnTime,
    /// It met our deadline, but the course system calls it late. That costs nothing.
    LateOnlyByTheSystem,
    Days(u32),
    /// It is late or may be, and only a person can say by how much.
    Unsettled(LatenessDoubt),
}

/// Why the days cannot be counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LatenessDoubt {
    /// The course system calls it late, and there is no time or no `due` to count from.
    OnlyAFlag,
    /// The student has an extension whose date cannot be read.
    UndatedExtension,
    /// It missed our deadline, but the course system calls it on time. The two clocks may differ,
    /// or the student may have an extension that the sheet does not show.
    OnTimeByTheSystem,
    /// The count differs between zones, and the rules name none.
    ChangeOfClocks,
}

impl Lateness {
    pub fn of(rules: &Marking, timing: Timing) -> Self {
        let (Some(at), Some(due)) = (timing.at, rules.due) else {
            if timing.standing == Standing::Late {
                return Self::Unsettled(LatenessDoubt::OnlyAFlag);
            }
            return Self::OnTime;
        };
        let grace = TimeDelta::minutes(rules.grace_minutes.into());
        let deadline = match timing.extension {
            Extension::Until(extended) if is_after(extended, due, rules) => extended,
            _ => due,
        };

        let count = days_late(at, deadline, grace, rules);
        if count == 0 {
            let needed_the_grace = is_after(at, deadline, rules);
            if timing.standing == Standing::Late && !needed_the_grace {
                return Self::LateOnlyByTheSystem;
            }
            return Self::OnTime;
        }
        if timing.extension == Extension::Undated {
            return Self::Unsettled(LatenessDoubt::UndatedExtension);
        }
        if timing.standing == Standing::OnTime {
            return Self::Unsettled(LatenessDoubt::OnTimeByTheSystem);
        }
        if rules.time_zone.is_none() && turns_on_the_zone(at, deadline, grace, count) {
            return Self::Unsettled(LatenessDoubt::ChangeOfClocks);
        }
        Self::Days(count)
    }

    /// The days that count against the student, or `None` if a person must say.
    pub fn days(self) -> Option<u32> {
        match self {
            Self::OnTime | Self::LateOnlyByTheSystem => Some(0),
            Self::Days(days) => Some(days),
            Self::Unsettled(_) => None,
        }
    }
}

/// Whether `at` comes after the whole minute of `deadline`.
fn is_after(at: Moment, deadline: Moment, rules: &Marking) -> bool {
    days_late(at, deadline, TimeDelta::zero(), rules) > 0
}

/// How many days had begun at `at`. They are counted from the end of the deadline's minute, and of
/// the grace that follows it.
fn days_late(at: Moment, deadline: Moment, grace: TimeDelta, rules: &Marking) -> u32 {
    if let Some(zone) = rules.time_zone {
        return days_late_in(zone, at, deadline, grace);
    }
    if at.offset().is_some() && deadline.offset().is_some() {
        return days_late_in(Tz::UTC, at, deadline, grace);
    }
    // Without an offset on both, they are taken to be by one clock.
    let at = Moment::local(at.on_the_clock());
    let deadline = Moment::local(deadline.on_the_clock());
    days_late_in(Tz::UTC, at, deadline, grace)
}

/// Each day ends at the same time on the zone's wall clock, even if the clocks have changed since.
fn days_late_in(zone: Tz, at: Moment, deadline: Moment, grace: TimeDelta) -> u32 {
    // Where the wall clock shows a time twice, the student has the benefit of the doubt.
    let at = instant(at).unwrap_or_else(|| Instants::of(at.on_the_clock(), zone).first);
    let deadline =
        instant(deadline).unwrap_or_else(|| Instants::of(deadline.on_the_clock(), zone).last);
    let rest_of_the_minute = TimeDelta::seconds(60 - i64::from(deadline.second()));
    let allowance = rest_of_the_minute + grace;
    if at < deadline + allowance {
        return 0;
    }

    let on_the_wall = deadline.with_timezone(&zone).naive_local();
    let end_of_day = |day| Instants::of(on_the_wall + TimeDelta::days(day), zone).last + allowance;
    // The number of whole days of 24 hours is never too many, so the search starts there.
    let mut day = (at - deadline - allowance).num_days().max(1);
    while at >= end_of_day(day) {
        day += 1;
    }
    day as u32
}

/// Gives `None` if the moment has no offset.
fn instant(moment: Moment) -> Option<DateTime<Utc>> {
    let offset = moment.offset()?;
    Some((moment.on_the_clock() - offset).and_utc())
}

/// When a zone's clocks show one time. The two differ only in the hour that is repeated when the
/// clocks go back.
struct Instants {
    first: DateTime<Utc>,
    last: DateTime<Utc>,
}

impl Instants {
    fn of(on_the_wall: NaiveDateTime, zone: Tz) -> Self {
        let found = zone.from_local_datetime(&on_the_wall);
        if let (Some(first), Some(last)) = (found.earliest(), found.latest()) {
            return Self {
                first: first.to_utc(),
                last: last.to_utc(),
            };
        }
        // A time that the clocks skip is read by the clock as it was the day before.
        let day_before = on_the_wall - TimeDelta::days(1);
        let offset = zone.offset_from_utc_datetime(&day_before).fix();
        let instant = (on_the_wall - offset).and_utc();
        Self {
            first: instant,
            last: instant,
        }
    }
}

/// Whether some zone that had the deadline's offset at the deadline would give another count.
fn turns_on_the_zone(at: Moment, deadline: Moment, grace: TimeDelta, count: u32) -> bool {
    if at.offset().is_none() {
        return false;
    }
    let Some(due) = instant(deadline) else {
        return false;
    };
    // There are hundreds of zones, so they are tried only if a change of clocks could matter.
    let count_after = |change| days_late_in(Tz::UTC, at, deadline, grace + change);
    if count_after(-LARGEST_CHANGE_OF_CLOCKS) == count
        && count_after(LARGEST_CHANGE_OF_CLOCKS) == count
    {
        return false;
    }
    TZ_VARIANTS.iter().any(|&zone| {
        let offset = zone.offset_from_utc_datetime(&due.naive_utc()).fix();
        Some(offset) == deadline.offset() && days_late_in(zone, at, deadline, grace) != count
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const NEW_YORK: Option<Tz> = Some(Tz::America__New_York);

    fn rules(due: &str, time_zone: Option<Tz>, grace_minutes: u32) -> Marking {
        Marking {
            due: Moment::parse(due),
            time_zone,
            grace_minutes,
            ..Marking::default()
        }
    }

    fn at(time: &str) -> Timing {
        Timing::at(Some(Moment::parse(time).expect(time)))
    }

    #[test]
    fn the_due_minute_is_on_time_and_each_day_begun_counts() {
        for (due, time, days) in [
            ("2026-10-01T23:59:00", "2026-10-01 23:59:59.9", 0),
            ("2026-10-01T23:59:30", "2026-10-02 00:00", 1),
            ("2026-10-01 23:59", "2026-10-02T23:59:59", 1),
            ("2026-10-01 23:59", "2026-10-03T00:00:00", 2),
            (
                "2026-10-01T23:59:00+08:00",
                "2026-10-01 15:59:59.000000000 Z",
                0,
            ),
            ("2026-10-01T23:59:00+08:00", "2026-10-01 09:00:00 -0700", 1),
            ("2026-10-01T23:59:00+08:00", "2026-12-01 16:10:00 Z", 62),
            ("2026-10-01T23:59:00-07:00", "2026-10-01 23:00", 0),
        ] {
            let found = Lateness::of(&rules(due, None, 0), at(time));
            assert_eq!(found.days(), Some(days), "{time} after {due}");
        }
    }

    #[test]
    fn days_end_at_the_same_time_on_the_wall_clock() {
        for (due, time, days) in [
            ("2026-10-31T23:59:00", "2026-11-02 04:30:00 Z", 1),
            ("2026-10-31T23:59:00-04:00", "2026-11-02 05:00:00 Z", 2),
            ("2026-03-07T23:59:00", "2026-03-09 04:10:00 Z", 2),
            ("2026-03-07T23:59:00", "2026-03-09 03:59:00 Z", 1),
            ("2026-03-07T02:30:00", "2026-03-08 03:20", 1),
            ("2026-11-01T01:30:00-04:00", "2026-11-01 01:10:00 -05:00", 1),
            ("2026-11-01T01:30:00", "2026-11-01 01:10:00 -05:00", 0),
        ] {
            let found = Lateness::of(&rules(due, NEW_YORK, 0), at(time));
            assert_eq!(found.days(), Some(days), "{time} after {due}");
        }
    }

    #[test]
    fn without_a_zone_a_count_that_turns_on_a_change_of_clocks_is_unsettled() {
        let rules = rules("2026-10-31T23:59:00-04:00", None, 0);
        let unsettled = Lateness::Unsettled(LatenessDoubt::ChangeOfClocks);
        assert_eq!(Lateness::of(&rules, at("2026-11-02 04:30:00 Z")), unsettled);
        assert_eq!(
            Lateness::of(&rules, at("2026-11-02 05:30:00 Z")),
            Lateness::Days(2)
        );
    }

    #[test]
    fn the_deadline_is_the_later_of_ours_and_their_own_and_grace_follows_it() {
        let rules = rules("2026-10-01 23:59", None, 15);
        let until = |time| Extension::Until(Moment::parse(time).unwrap());
        let unsettled = Lateness::Unsettled;
        let none = Extension::None;
        let late = Standing::Late;
        for (time, standing, extension, lateness) in [
            ("2026-10-02 00:14", late, none, Lateness::OnTime),
            ("2026-10-02 00:15", late, none, Lateness::Days(1)),
            ("2026-10-03 00:14", late, none, Lateness::Days(1)),
            (
                "2026-10-01 23:00",
                late,
                none,
                Lateness::LateOnlyByTheSystem,
            ),
            (
                "2026-10-02 02:30",
                Standing::OnTime,
                none,
                unsettled(LatenessDoubt::OnTimeByTheSystem),
            ),
            (
                "2026-10-04 21:00",
                Standing::OnTime,
                until("2026-10-08 23:59"),
                Lateness::OnTime,
            ),
            (
                "2026-10-09 21:00",
                late,
                until("2026-10-08 23:59"),
                Lateness::Days(1),
            ),
            (
                "2026-10-02 21:00",
                late,
                until("2026-09-20 23:59"),
                Lateness::Days(1),
            ),
            (
                "2026-10-04 21:00",
                late,
                Extension::Undated,
                unsettled(LatenessDoubt::UndatedExtension),
            ),
        ] {
            let timing = Timing {
                standing,
                extension,
                ..at(time)
            };
            assert_eq!(Lateness::of(&rules, timing), lateness, "{time}");
        }
    }
}
