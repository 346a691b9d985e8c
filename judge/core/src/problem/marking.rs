//! The `[marking]` table: what results are worth. Changing it reruns nothing.

use std::collections::BTreeMap;

use chrono_tz::{TZ_VARIANTS, Tz};
use serde::Deserialize;
use toml::Spanned;

use super::limits::in_range;
use super::{ManifestFlaw, names};
use crate::Moment;

/// An item is a column of the overrides too.
#[rustfmt::skip]
const TAKEN_BY_THE_OVERRIDES: [&str; 19] = [
    "entry", "files", "reason", "replaces", "studentid", "search", "admissible", "dayslate", "学号", "姓名", "成绩",
    "分数", "调整", "加减分", "入口", "文件", "原因", "理由", "迟交天数",
];
const MAX_ITEMS: usize = 50;
const MAX_GRACE_MINUTES: f64 = 7.0 * 24.0 * 60.0;

#[derive(Clone, Debug, Default)]
pub struct Marking {
    /// The percentage of an adapted score that counts.
    pub adapted: f64,
    pub due: Option<Moment>,
    /// Days of lateness end at the same time on this zone's wall clock.
    pub time_zone: Option<Tz>,
    pub grace_minutes: u32,
    /// A percentage of the maximum, items included.
    pub late_per_day: f64,
    /// In the order in which they are written.
    pub items: Vec<Item>,
}

/// Something that a person marks, such as a report.
#[derive(Clone, Debug)]
pub struct Item {
    pub name: String,
    pub points: f64,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MarkingTable {
    pub adapted: Option<f64>,
    due: Option<toml::Value>,
    time_zone: Option<String>,
    grace_minutes: Option<u32>,
    late_per_day: Option<f64>,
    items: Option<BTreeMap<Spanned<String>, f64>>,
}

impl MarkingTable {
    /// Each key that it has replaces that of `base`.
    pub fn over(&self, base: &Marking, part_names: &[&str]) -> Result<Marking, ManifestFlaw> {
        let percent = |key: &str, own: Option<f64>, base| {
            in_range(format!("marking.{key}"), own.unwrap_or(base), 0.0, 100.0)
        };
        let due = self.due.as_ref().map(|due| {
            let text = due
                .as_datetime()
                .map(ToString::to_string)
                .or(due.as_str().map(Into::into));
            text.and_then(|text| Moment::parse(&text))
                .ok_or(ManifestFlaw::BadDue)
        });
        let items = self
            .items
            .as_ref()
            .map(|written| items(written, part_names));
        let time_zone = self.time_zone.as_deref().map(time_zone).transpose()?;
        let grace_minutes = self.grace_minutes.unwrap_or(base.grace_minutes);
        in_range(
            "marking.grace_minutes".into(),
            grace_minutes.into(),
            0.0,
            MAX_GRACE_MINUTES,
        )?;
        Ok(Marking {
            time_zone: time_zone.or(base.time_zone),
            grace_minutes,
            adapted: percent("adapted", self.adapted, base.adapted)?,
            due: due.transpose()?.or(base.due),
            late_per_day: percent("late_per_day", self.late_per_day, base.late_per_day)?,
            items: items.transpose()?.unwrap_or_else(|| base.items.clone()),
        })
    }
}

fn time_zone(typed: &str) -> Result<Tz, ManifestFlaw> {
    let name = typed.trim().replace(' ', "_");
    // `EST` is a zone whose clocks never change, which is not what a person in New York means by it.
    let is_a_place = name.contains('/') || name.eq_ignore_ascii_case("UTC");
    match TZ_VARIANTS
        .iter()
        .find(|zone| zone.name().eq_ignore_ascii_case(&name))
    {
        Some(zone) if is_a_place => Ok(*zone),
        _ => Err(ManifestFlaw::UnknownTimeZone(typed.to_owned())),
    }
}

fn items(
    written: &BTreeMap<Spanned<String>, f64>,
    part_names: &[&str],
) -> Result<Vec<Item>, ManifestFlaw> {
    in_range(
        "marking.items".into(),
        written.len() as f64,
        0.0,
        MAX_ITEMS as f64,
    )?;
    // As a sheet's headers are compared.
    let folded = |name: &str| name.to_lowercase().replace([' ', '_', '-'], "");
    let mut taken: Vec<_> = TAKEN_BY_THE_OVERRIDES
        .iter()
        .chain(part_names)
        .map(|name| folded(name))
        .collect();
    let mut written = Vec::from_iter(written);
    written.sort_by_key(|(name, _)| name.span().start);
    let item = |(name, &points): (&Spanned<String>, &f64)| {
        let name = name.get_ref().clone();
        if !names::is_allowed(&name) || taken.contains(&folded(&name)) {
            return Err(ManifestFlaw::BadItemName(name));
        }
        taken.push(folded(&name));
        Ok(Item {
            points: in_range(format!("marking.items.{name}"), points, 0.01, 1e6)?,
            name,
        })
    };
    written.into_iter().map(item).collect()
}
