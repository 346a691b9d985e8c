//! What counts for one student. It follows from their own hand-ins alone, and reads no file.
//!
//! The hand-ins are laid over one another, oldest first. A newer file replaces an older one of its
//! name, and the rest stay.

mod pieces;
mod pile;
mod time;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use globset::Glob;
use npuzzle_core::language::extension;
use npuzzle_core::submission::{
    MAX_ALL_SOURCE_BYTES, MAX_FILES, MAX_SOURCES, MAX_TOTAL_BYTES, archive, is_source, names,
};
use npuzzle_core::{Digest, Obstacle};

pub use pieces::Age;

use crate::facts::hand_in::Received;
use crate::facts::manifest::{
    Manifest, Role, {self},
};
use crate::facts::timing::Timing;
use crate::sheet::ids::add_once;
use crate::systems;
use pile::{Laid, Pile};

pub struct Work {
    pub files: Result<Arc<Manifest>, Obstacle>,
    /// The age of each source, by its contents.
    pub ages: HashMap<Digest, Age>,
    /// Something other than these files that may be the student's answer.
    pub rival: Option<Obstacle>,
    /// Their reports and pictures, by the names under which they came.
    pub reports: BTreeMap<String, Digest>,
    /// The versions that newer ones have replaced, oldest first.
    pub earlier_reports: Vec<(String, Digest)>,
    /// The names in the downloads of the hand-ins that count.
    pub sent: Vec<String>,
    /// The names of those in which something was replaced.
    pub earlier_attempts: Vec<String>,
    pub timing: Timing,
    /// It changes whenever a file that counts does, whatever its name.
    pub fingerprint: Digest,
}

/// `entry_globs` name the program, and so keep a name such as `lab-2.py` from being shortened.
pub fn what_counts(hand_ins: &[Received], entry_globs: &[Glob]) -> Work {
    let mut pile = Pile::default();
    for piece in pieces::oldest_first(hand_ins, entry_globs) {
        pile.add(piece);
    }
    let counted: Vec<&Laid> = pile.counted().collect();
    let reports = reports(&counted);
    let sent = sent(hand_ins, &counted);
    Work {
        files: files(hand_ins, &counted).map(Arc::new),
        ages: ages(&counted),
        rival: rival(&pile),
        earlier_reports: earlier_reports(&pile, &reports),
        earlier_attempts: earlier_attempts(&pile, &sent),
        timing: time::of(hand_ins, &counted),
        fingerprint: Digest::of(&BTreeSet::from_iter(
            counted.iter().filter_map(|it| it.identity()),
        )),
        reports,
        sent,
    }
}

fn files(hand_ins: &[Received], counted: &[&Laid]) -> Result<Manifest, Obstacle> {
    if hand_ins.is_empty() {
        return Err(Obstacle::NothingSent);
    }
    let has_sources = counted.iter().any(|laid| laid.file.is_source());
    let unreadable = counted
        .iter()
        .rev()
        .find_map(|laid| laid.from.hand_in.files.as_ref().err());
    if !has_sources && let Some(obstacle) = unreadable {
        return Err(obstacle.clone());
    }
    check_limits(counted)?;
    Ok(counted
        .iter()
        .map(|laid| (laid.name.clone(), laid.file.clone()))
        .collect())
}

/// Each hand-in is within the limits, but together they may not be.
fn check_limits(counted: &[&Laid]) -> Result<(), Obstacle> {
    let bytes = |role: Role| -> u64 {
        counted
            .iter()
            .filter(|laid| laid.file.role == role)
            .map(|laid| laid.file.bytes)
            .sum()
    };
    let sources = counted.iter().filter(|laid| laid.file.is_source()).count();
    if counted
        .iter()
        .filter(|laid| laid.file.role != Role::EmptyFolder)
        .count()
        > MAX_FILES
    {
        return Err(Obstacle::TooManyFiles);
    }
    if sources > MAX_SOURCES || bytes(Role::Source) > MAX_ALL_SOURCE_BYTES {
        return Err(Obstacle::TooMuchSource);
    }
    if bytes(Role::Source) + bytes(Role::Data) > MAX_TOTAL_BYTES {
        return Err(Obstacle::TooLarge);
    }
    Ok(())
}

fn ages(counted: &[&Laid]) -> HashMap<Digest, Age> {
    let sources = counted.iter().filter(|laid| laid.file.is_source());
    sources
        .filter_map(|laid| Some((laid.file.contents.clone()?, laid.age)))
        .collect()
}

fn rival(pile: &Pile) -> Option<Obstacle> {
    // Where a download holds no earlier attempts, what passed for one may be another file.
    let mut names = Vec::new();
    for laid in pile.counted().filter(|laid| laid.file.is_source()) {
        let bundle = &laid.from.hand_in;
        let may_be_a_program = |name: &&String| is_source(name) || archive::is_archive(name);
        if systems::of(bundle.sender.origin).holds_only_the_last_attempt()
            && bundle
                .earlier_attempts
                .iter()
                .any(|name| may_be_a_program(&name))
        {
            for name in bundle
                .sent
                .iter()
                .chain(&bundle.earlier_attempts)
                .filter(may_be_a_program)
            {
                add_once(&mut names, name.clone());
            }
        }
    }
    for (older, newer) in pile.replaced() {
        if older.file.is_source()
            && systems::of(older.from.sender().origin).holds_only_the_last_attempt()
            && older.from.came_with(newer.from)
            && older.from.hand_in.id != newer.from.hand_in.id
        {
            add_once(&mut names, newer.from.hand_in.name().to_owned());
            add_once(&mut names, older.from.hand_in.name().to_owned());
        }
    }
    // A later program may come as `main.py.txt`, to get past a filter on endings.
    for text in pile.counted().filter(|laid| extension(&laid.name) == "txt") {
        let older = pile
            .counted()
            .filter(|laid| laid.age < text.age && laid.file.is_source());
        for source in older.filter(|source| may_be_a_version_of(&text.name, &source.name)) {
            add_once(&mut names, names::base(&source.name).to_owned());
            add_once(&mut names, names::base(&text.name).to_owned());
        }
    }
    if names.is_empty() {
        None
    } else {
        Some(Obstacle::SeveralPrograms(names))
    }
}

fn may_be_a_version_of(text: &str, source: &str) -> bool {
    let stem = names::stem(text);
    is_source(stem) || stem == names::stem(source)
}

fn reports(counted: &[&Laid]) -> BTreeMap<String, Digest> {
    let mut reports = BTreeMap::new();
    for laid in counted {
        let Some(contents) = report_in(laid) else {
            continue;
        };
        let name = if reports.contains_key(&laid.came_as) {
            &laid.name
        } else {
            &laid.came_as
        };
        reports.insert(name.clone(), contents.clone());
    }
    reports
}

fn earlier_reports(pile: &Pile, current: &BTreeMap<String, Digest>) -> Vec<(String, Digest)> {
    let mut seen: BTreeSet<&Digest> = current.values().collect();
    let mut earlier = Vec::new();
    for (older, _) in pile.replaced() {
        if let Some(contents) = report_in(older)
            && seen.insert(contents)
        {
            earlier.push((older.came_as.clone(), contents.clone()));
        }
    }
    earlier
}

fn report_in<'l>(laid: &'l Laid) -> Option<&'l Digest> {
    if manifest::is_a_report(&laid.name) {
        laid.file.contents.as_ref()
    } else {
        None
    }
}

fn sent(hand_ins: &[Received], counted: &[&Laid]) -> Vec<String> {
    let mut names: BTreeSet<&String> = BTreeSet::new();
    for laid in counted {
        names.extend(&laid.from.hand_in.sent);
    }
    // An empty folder is still to be named.
    if names.is_empty() {
        names.extend(hand_ins.iter().flat_map(|received| &received.hand_in.sent));
    }
    names.into_iter().cloned().collect()
}

fn earlier_attempts(pile: &Pile, sent: &[String]) -> Vec<String> {
    let mut names = Vec::new();
    for name in pile
        .counted()
        .flat_map(|laid| &laid.from.hand_in.earlier_attempts)
    {
        add_once(&mut names, name.clone());
    }
    for (older, newer) in pile.replaced() {
        let name = older.from.hand_in.name();
        if older.from.hand_in.id == newer.from.hand_in.id {
            add_once(&mut names, older.came_as.clone());
        } else if !sent.iter().any(|counted| counted == name) {
            add_once(&mut names, name.to_owned());
        }
    }
    names
}
