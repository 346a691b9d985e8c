//! A deadline, or the time at which work was handed in.

use std::fmt;

use chrono::{DateTime, FixedOffset, NaiveDateTime, TimeDelta, Timelike};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Moment {
    on_the_clock: NaiveDateTime,
    offset: Option<FixedOffset>,
}

impl Moment {
    pub fn local(on_the_clock: NaiveDateTime) -> Self {
        Self { on_the_clock, offset: None }
    }

    /// As ISO 8601 has it, or with spaces between the date, the time and the offset.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_uppercase().replacen('T', " ", 1);
        ["%Y-%m-%d %H:%M:%S%.f", "%Y-%m-%d %H:%M"].into_iter().find_map(|format| {
            let zoned = DateTime::parse_from_str(&text, &format!("{format} %#z")).ok();
            let zoned =
                zoned.map(|it| Self { on_the_clock: it.naive_local(), offset: Some(*it.offset()) });
            zoned.or_else(|| NaiveDateTime::parse_from_str(&text, format).ok().map(Self::local))
        })
    }

    /// By the same clock.
    pub fn hours_later(self, hours: i64) -> NaiveDateTime {
        self.on_the_clock + TimeDelta::hours(hours)
    }

    pub fn has_an_offset(self) -> bool {
        self.offset.is_some()
    }

    /// Higher for a later one.
    pub fn order(self) -> u64 {
        self.in_utc().and_utc().timestamp().max(0) as u64
    }

    /// The days begun since the minute of `due` ended. Unless both have an offset, they are taken to
    /// be by one clock.
    pub fn days_after(self, due: Self) -> u32 {
        let since_due = match self.has_an_offset() && due.has_an_offset() {
            true => self.in_utc() - due.in_utc(),
            false => self.on_the_clock - due.on_the_clock,
        };
        let rest_of_its_minute = TimeDelta::seconds(60 - i64::from(due.on_the_clock.second()));
        let late_by = since_due - rest_of_its_minute;
        if late_by < TimeDelta::zero() { 0 } else { late_by.num_days() as u32 + 1 }
    }

    fn in_utc(self) -> NaiveDateTime {
        let in_utc = self.offset.and_then(|offset| self.on_the_clock.checked_sub_offset(offset));
        in_utc.unwrap_or(self.on_the_clock)
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.on_the_clock.format("%Y-%m-%dT%H:%M:%S"))?;
        self.offset.iter().try_for_each(|offset| write!(f, "{offset}"))
    }
}

impl From<Moment> for String {
    fn from(moment: Moment) -> Self {
        moment.to_string()
    }
}

impl TryFrom<String> for Moment {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).ok_or(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_due_minute_is_on_time_and_each_day_begun_counts() {
        for (due, at, days) in [
            ("2026-10-01T23:59:00", "2026-10-01 23:59:59.9", 0),
            ("2026-10-01T23:59:30", "2026-10-02 00:00", 1),
            ("2026-10-01 23:59", "2026-10-02T23:59:59", 1),
            ("2026-10-01 23:59", "2026-10-03T00:00:00", 2),
            ("2026-10-01T23:59:00+08:00", "2026-10-01 15:59:59.000000000 Z", 0),
            ("2026-10-01T23:59:00+08:00", "2026-10-01 09:00:00 -0700", 1),
            ("2026-10-01T23:59:00-07:00", "2026-10-01 23:00", 0),
        ] {
            let [due, at] = [due, at].map(|text| Moment::parse(text).expect(text));
            assert_eq!(at.days_after(due), days, "{at} after {due}");
            assert_eq!(Moment::parse(&due.to_string()), Some(due));
        }
        assert_eq!(Moment::parse("2026-10-01"), None);
    }
}
