//! A deadline, or the time at which work was handed in.

use std::fmt;

use chrono::{DateTime, FixedOffset, NaiveDateTime, TimeDelta};
use serde::{Deserialize, Serialize};

/// The ways to write a date and a time. An offset may follow either.
const FORMATS: [&str; 2] = ["%Y-%m-%d %H:%M:%S%.f", "%Y-%m-%d %H:%M"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Moment {
    on_the_clock: NaiveDateTime,
    offset: Option<FixedOffset>,
}

impl Moment {
    pub fn local(on_the_clock: NaiveDateTime) -> Self {
        Self {
            on_the_clock,
            offset: None,
        }
    }

    /// Reads ISO 8601, or the same with spaces between the date, the time and the offset.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_uppercase().replacen('T', " ", 1);
        for format in FORMATS {
            if let Ok(zoned) = DateTime::parse_from_str(&text, &format!("{format} %#z")) {
                return Some(Self {
                    on_the_clock: zoned.naive_local(),
                    offset: Some(*zoned.offset()),
                });
            }
            if let Ok(on_the_clock) = NaiveDateTime::parse_from_str(&text, format) {
                return Some(Self::local(on_the_clock));
            }
        }
        None
    }

    /// What the same clock shows so many hours later.
    pub fn hours_later(self, hours: i64) -> NaiveDateTime {
        self.on_the_clock + TimeDelta::hours(hours)
    }

    pub fn on_the_clock(self) -> NaiveDateTime {
        self.on_the_clock
    }

    /// It is `None` if nothing says which clock it was read from.
    pub fn offset(self) -> Option<FixedOffset> {
        self.offset
    }

    /// A later moment has a higher number.
    pub fn order(self) -> u64 {
        self.in_utc().and_utc().timestamp().max(0) as u64
    }

    fn in_utc(self) -> NaiveDateTime {
        let in_utc = self
            .offset
            .and_then(|offset| self.on_the_clock.checked_sub_offset(offset));
        in_utc.unwrap_or(self.on_the_clock)
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.on_the_clock.format("%Y-%m-%dT%H:%M:%S"))?;
        if let Some(offset) = self.offset {
            write!(f, "{offset}")?;
        }
        Ok(())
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
    fn a_moment_reads_back_as_it_is_written_and_needs_a_time() {
        for text in [
            "2026-10-01 23:59",
            "2026-10-01T23:59:00+08:00",
            "2026-10-01 09:00:00 -0700",
        ] {
            let moment = Moment::parse(text).expect(text);
            assert_eq!(Moment::parse(&moment.to_string()), Some(moment));
        }
        assert_eq!(Moment::parse("2026-10-01"), None);
    }
}
