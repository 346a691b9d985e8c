//! The `[limits]` table and its sub-tables.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::ManifestFlaw;
use crate::{Language, Limits};

pub const DEFAULT: Limits = Limits {
    cpu: Duration::from_secs(2),
    memory_bytes: 256 << 20,
    output_bytes: 1024 << 10,
    disk_bytes: 64 << 20,
};
const DEFAULT_STOP_AFTER_TIMEOUTS: usize = 3;

#[derive(Clone, Debug)]
pub struct ProblemLimits {
    pub default: Limits,
    pub by_language: BTreeMap<Language, Limits>,
    /// After so many timeouts in a row, the deeper cases are skipped. With 0, none ever is.
    pub stop_after_timeouts: usize,
}

impl ProblemLimits {
    pub fn of(&self, language: Language) -> Limits {
        self.by_language
            .get(&language)
            .copied()
            .unwrap_or(self.default)
    }
}

/// `[limits]` as it is written. It may have a sub-table for any [`Language`].
#[derive(Default)]
pub struct LimitsTable {
    for_every_language: Overrides,
    stop_after_timeouts: Option<usize>,
    by_language: BTreeMap<Language, Overrides>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Overrides {
    cpu_seconds: Option<f64>,
    memory_mib: Option<f64>,
    output_kib: Option<f64>,
}

impl LimitsTable {
    pub fn resolve(&self) -> Result<ProblemLimits, ManifestFlaw> {
        let default = self.for_every_language.over(DEFAULT, "limits")?;
        let mut by_language = BTreeMap::new();
        for (&language, overrides) in &self.by_language {
            let table = format!("limits.{}", language.key());
            by_language.insert(language, overrides.over(default, &table)?);
        }
        let stop_after_timeouts = self
            .stop_after_timeouts
            .unwrap_or(DEFAULT_STOP_AFTER_TIMEOUTS);
        Ok(ProblemLimits {
            default,
            by_language,
            stop_after_timeouts,
        })
    }
}

impl Overrides {
    /// Each key that it has replaces that of `limits`. `table` is its name in a message.
    fn over(self, mut limits: Limits, table: &str) -> Result<Limits, ManifestFlaw> {
        if let Some(seconds) = self.cpu_seconds {
            in_range(format!("{table}.cpu_seconds"), seconds, 0.01, 3600.0)?;
            limits.cpu = Duration::from_secs_f64(seconds);
        }
        if let Some(mib) = self.memory_mib {
            in_range(format!("{table}.memory_mib"), mib, 16.0, 1_048_576.0)?;
            limits.memory_bytes = (mib * 1024.0) as u64 * 1024;
        }
        if let Some(kib) = self.output_kib {
            in_range(format!("{table}.output_kib"), kib, 1.0, 65_536.0)?;
            limits.output_bytes = (kib * 1024.0) as u64;
        }
        Ok(limits)
    }
}

/// A key of `[limits]`. Serde cannot both flatten a map of languages and refuse unknown keys, so
/// the table is read one key at a time.
#[derive(Clone, Copy)]
enum LimitsKey {
    CpuSeconds,
    MemoryMib,
    OutputKib,
    StopAfterTimeouts,
    Language(Language),
}

impl LimitsKey {
    fn all() -> Vec<Self> {
        let mut all = vec![
            Self::CpuSeconds,
            Self::MemoryMib,
            Self::OutputKib,
            Self::StopAfterTimeouts,
        ];
        all.extend(Language::all().map(Self::Language));
        all
    }

    fn name(self) -> String {
        match self {
            Self::CpuSeconds => "cpu_seconds".into(),
            Self::MemoryMib => "memory_mib".into(),
            Self::OutputKib => "output_kib".into(),
            Self::StopAfterTimeouts => "stop_after_timeouts".into(),
            Self::Language(language) => language.key(),
        }
    }
}

impl<'de> Deserialize<'de> for LimitsKey {
    /// An error here is given the key's own line. Its words are those that serde has for an unknown
    /// key of any other table.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = String::deserialize(deserializer)?;
        let mut known = Vec::new();
        for key in Self::all() {
            if key.name() == written {
                return Ok(key);
            }
            known.push(format!("`{}`", key.name()));
        }
        let known = known.join(", ");
        let message = format!("unknown field `{written}`, expected one of {known}");
        Err(de::Error::custom(message))
    }
}

impl<'de> Deserialize<'de> for LimitsTable {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(LimitsVisitor)
    }
}

struct LimitsVisitor;

impl<'de> Visitor<'de> for LimitsVisitor {
    type Value = LimitsTable;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("struct LimitsTable")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<LimitsTable, A::Error> {
        let mut table = LimitsTable::default();
        while let Some(key) = map.next_key()? {
            match key {
                LimitsKey::CpuSeconds => table.for_every_language.cpu_seconds = map.next_value()?,
                LimitsKey::MemoryMib => table.for_every_language.memory_mib = map.next_value()?,
                LimitsKey::OutputKib => table.for_every_language.output_kib = map.next_value()?,
                LimitsKey::StopAfterTimeouts => table.stop_after_timeouts = map.next_value()?,
                LimitsKey::Language(language) => {
                    table.by_language.insert(language, map.next_value()?);
                }
            }
        }
        Ok(table)
    }
}

/// Gives `value` back if it is from `min` to `max`. `key` is its name in the message if not.
pub fn in_range(key: String, value: f64, min: f64, max: f64) -> Result<f64, ManifestFlaw> {
    if (min..=max).contains(&value) {
        Ok(value)
    } else {
        Err(ManifestFlaw::OutOfRange { key, min, max })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_a_table_under_its_name_in_the_json() {
        for language in Language::all() {
            let name = serde_json::to_string(&language).unwrap();
            let text = format!("cpu_seconds = 1\n[{name}]\ncpu_seconds = 7");
            let table: LimitsTable = toml::from_str(&text).unwrap();
            let limits = table.resolve().unwrap();
            assert_eq!(limits.default.cpu, Duration::from_secs(1));
            assert_eq!(limits.of(language).cpu, Duration::from_secs(7));
            assert_eq!(limits.by_language.len(), 1);
        }
    }

    #[test]
    fn an_unknown_key_is_pointed_at_and_the_known_ones_are_listed() {
        let text = "cpu_seconds = 1\n[pyhton]";
        let error = toml::from_str::<LimitsTable>(text).err().unwrap();
        assert_eq!(&text[error.span().unwrap()], "pyhton");
        let start = "unknown field `pyhton`, expected one of `cpu_seconds`, `memory_mib`, \
            `output_kib`, `stop_after_timeouts`, `python`, ";
        assert!(error.message().starts_with(start), "{error}");
    }
}
