//! The `[marking]` table: what results are worth. Changing it reruns nothing.

use std::collections::BTreeMap;

use chrono_tz::{TZ_VARIANTS, Tz};
use serde::Deserialize;
use toml::Spanned;

use super::error::RubricFlaw;
use super::limits::in_range;
use super::points::MAX_POINTS;
use super::rubric::{self, LineTable, RubricLine};
use super::{ManifestFlaw, names};
use crate::Moment;

/// An item is a column of the overrides too, so it cannot have the name of another column there.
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
    /// What each late day costs, as a percentage of the maximum with the items included.
    pub late_per_day: f64,
    /// The items are in the order in which they are written.
    pub items: Vec<Item>,
    /// The lines are in the order in which they are written.
    pub rubric: Vec<RubricLine>,
    /// The names of the cases whose points everyone gets, as they are written.
    pub void: Vec<String>,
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
    #[serde(default)]
    rubric: BTreeMap<Spanned<String>, LineTable>,
    void: Option<Vec<String>>,
}

impl Marking {
    pub fn line_called(&self, name: &str) -> Option<&RubricLine> {
        self.rubric.iter().find(|line| line.name == name)
    }

    pub fn follows_a_hint(&self) -> bool {
        self.rubric.iter().any(|line| line.when.is_some())
    }

    fn check_each_line_has_its_item(&self) -> Result<(), ManifestFlaw> {
        for line in &self.rubric {
            if let Some(name) = &line.item
                && self.items.iter().all(|item| item.name != *name)
            {
                let flaw = RubricFlaw::UnknownItem(name.clone());
                return Err(ManifestFlaw::BadRubricLine(line.name.clone(), flaw));
            }
        }
        Ok(())
    }
}

impl MarkingTable {
    /// Each key that it has replaces that of `base`. Each line of the rubric is a key of its own.
    pub fn over(&self, base: &Marking, part_names: &[&str]) -> Result<Marking, ManifestFlaw> {
        let mut marking = base.clone();
        if let Some(typed) = &self.time_zone {
            marking.time_zone = Some(time_zone(typed)?);
        }
        if let Some(minutes) = self.grace_minutes {
            let key = "marking.grace_minutes".into();
            in_range(key, minutes.into(), 0.0, MAX_GRACE_MINUTES)?;
            marking.grace_minutes = minutes;
        }
        if let Some(percent) = self.adapted {
            marking.adapted = percentage("adapted", percent)?;
        }
        if let Some(written) = &self.due {
            marking.due = Some(due(written)?);
        }
        if let Some(percent) = self.late_per_day {
            marking.late_per_day = percentage("late_per_day", percent)?;
        }
        if let Some(written) = &self.items {
            marking.items = items(written, part_names)?;
        }
        if let Some(names) = &self.void {
            marking.void = names.clone();
        }
        rubric::lay_over(&mut marking.rubric, &self.rubric)?;
        marking.check_each_line_has_its_item()?;
        Ok(marking)
    }
}

fn percentage(key: &str, value: f64) -> Result<f64, ManifestFlaw> {
    in_range(format!("marking.{key}"), value, 0.0, 100.0)
}

/// The deadline may be one of TOML's own dates, or a string.
fn due(written: &toml::Value) -> Result<Moment, ManifestFlaw> {
    let moment = match written {
        toml::Value::Datetime(datetime) => Moment::parse(&datetime.to_string()),
        toml::Value::String(text) => Moment::parse(text),
        _ => None,
    };
    moment.ok_or(ManifestFlaw::BadDue)
}

fn time_zone(typed: &str) -> Result<Tz, ManifestFlaw> {
    let name = typed.trim().replace(' ', "_");
    // `EST` is a zone whose clocks never change, which is not what a person in New York means by
    // it.
    let is_a_place = name.contains('/') || name.eq_ignore_ascii_case("UTC");
    let zone = TZ_VARIANTS
        .iter()
        .find(|zone| zone.name().eq_ignore_ascii_case(&name));
    match zone {
        Some(zone) if is_a_place => Ok(*zone),
        _ => Err(ManifestFlaw::UnknownTimeZone(typed.to_owned())),
    }
}

fn items(
    written: &BTreeMap<Spanned<String>, f64>,
    part_names: &[&str],
) -> Result<Vec<Item>, ManifestFlaw> {
    let count = written.len() as f64;
    in_range("marking.items".into(), count, 0.0, MAX_ITEMS as f64)?;
    let mut taken = Vec::from(TAKEN_BY_THE_OVERRIDES.map(as_a_header));
    taken.extend(part_names.iter().map(|name| as_a_header(name)));

    let mut in_order = Vec::from_iter(written);
    in_order.sort_by_key(|(name, _)| name.span().start);
    let mut items = Vec::new();
    for (name, &points) in in_order {
        let name = name.get_ref().clone();
        let header = as_a_header(&name);
        if !names::is_allowed(&name) || taken.contains(&header) {
            return Err(ManifestFlaw::BadItemName(name));
        }
        taken.push(header);
        in_range(format!("marking.items.{name}"), points, 0.01, MAX_POINTS)?;
        items.push(Item { name, points });
    }
    Ok(items)
}

/// What is left of a name when it is compared with a sheet's headers.
fn as_a_header(name: &str) -> String {
    name.to_lowercase().replace([' ', '_', '-'], "")
}
