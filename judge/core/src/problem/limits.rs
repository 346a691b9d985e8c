//! The `[limits]` table and its sub-tables.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;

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
    /// 0 never skips.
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

// Serde cannot both flatten a struct and refuse unknown keys, hence the repeated fields.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LimitsTable {
    cpu_seconds: Option<f64>,
    memory_mib: Option<f64>,
    output_kib: Option<f64>,
    stop_after_timeouts: Option<usize>,
    python: Option<Overrides>,
    c: Option<Overrides>,
    cpp: Option<Overrides>,
    java: Option<Overrides>,
    rust: Option<Overrides>,
    executable: Option<Overrides>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Overrides {
    cpu_seconds: Option<f64>,
    memory_mib: Option<f64>,
    output_kib: Option<f64>,
}

impl LimitsTable {
    pub fn resolve(&self) -> Result<ProblemLimits, ManifestFlaw> {
        let Self {
            cpu_seconds,
            memory_mib,
            output_kib,
            ..
        } = *self;
        let default = Overrides {
            cpu_seconds,
            memory_mib,
            output_kib,
        }
        .over(DEFAULT, "limits")?;
        let mut by_language = BTreeMap::new();
        for (language, table, overrides) in [
            (Language::Python, "limits.python", self.python),
            (Language::C, "limits.c", self.c),
            (Language::Cpp, "limits.cpp", self.cpp),
            (Language::Java, "limits.java", self.java),
            (Language::Rust, "limits.rust", self.rust),
            (Language::Executable, "limits.executable", self.executable),
        ] {
            if let Some(overrides) = overrides {
                by_language.insert(language, overrides.over(default, table)?);
            }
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
    fn over(self, base: Limits, table: &str) -> Result<Limits, ManifestFlaw> {
        let checked = |key: &str, value: Option<f64>, min, max| {
            value
                .map(|value| in_range(format!("{table}.{key}"), value, min, max))
                .transpose()
        };
        let cpu = checked("cpu_seconds", self.cpu_seconds, 0.01, 3600.0)?;
        let memory = checked("memory_mib", self.memory_mib, 16.0, 1_048_576.0)?;
        let output = checked("output_kib", self.output_kib, 1.0, 65_536.0)?;
        Ok(Limits {
            cpu: cpu.map_or(base.cpu, Duration::from_secs_f64),
            memory_bytes: memory.map_or(base.memory_bytes, |mib| (mib * 1024.0) as u64 * 1024),
            output_bytes: output.map_or(base.output_bytes, |kib| (kib * 1024.0) as u64),
            ..base
        })
    }
}

pub fn in_range(key: String, value: f64, min: f64, max: f64) -> Result<f64, ManifestFlaw> {
    if (min..=max).contains(&value) {
        Ok(value)
    } else {
        Err(ManifestFlaw::OutOfRange { key, min, max })
    }
}
