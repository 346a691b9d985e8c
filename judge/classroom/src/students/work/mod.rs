//! What counts for one student. It follows from their own hand-ins alone, and reads no file.
//!
//! The hand-ins are laid over one another, oldest first. A newer file replaces an older one of its
//! name, and the rest stay.

mod pieces;
mod pile;
mod rivals;
mod time;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use globset::Glob;
use npuzzle_core::language::extension;
use npuzzle_core::submission::{
    MAX_ALL_SOURCE_BYTES, MAX_FILES, MAX_SOURCES, MAX_TOTAL_BYTES, is_a_text_report, names,
};
use npuzzle_core::{Digest, Obstacle};

pub use pieces::Age;

use crate::facts::file_list::{self, FileList, SentFileRole};
use crate::facts::hand_in::Received;
use crate::facts::timing::Timing;
use crate::sheet::ids::add_once;
use pile::{Laid, Pile};

/// A library that was sent along may have hundreds of text files, and so may a set of tests.
const MAX_TEXT_FILES: usize = 20;
const MAX_OTHER_TEXT_BYTES: u64 = 256 << 10;
/// These text files are known to be no report, by their stems in lower case.
const TEXTS_OF_A_PROJECT: [&str; 4] = ["cmakecache", "cmakelists", "license", "requirements"];

/// All that counts of what one student has sent.
pub struct Work {
    pub files: Result<Arc<FileList>, Obstacle>,
    /// The age of each source, by its contents.
    pub ages: HashMap<Digest, Age>,
    /// Something other than these files that may be the student's answer.
    pub rival: Option<Obstacle>,
    /// Their reports and pictures, by the names under which they came.
    pub reports: BTreeMap<String, Digest>,
    /// The text files whose names do not say whether they are reports.
    pub other_texts: BTreeMap<String, Digest>,
    /// The versions of reports that newer ones have replaced, oldest first.
    pub earlier_reports: Vec<(String, Digest)>,
    /// The names in the downloads of the hand-ins that count.
    pub sent: Vec<String>,
    /// The names of the hand-ins in which something was replaced.
    pub earlier_attempts: Vec<String>,
    pub timing: Timing,
    /// Whether one of the files that count has no time, and so may be later than `timing` says.
    pub has_an_untimed_file: bool,
    /// A digest that changes whenever a file that counts does, whatever its name.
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
        rival: rivals::find(&pile),
        earlier_reports: earlier_reports(&pile, &reports),
        earlier_attempts: earlier_attempts(&pile, &sent),
        timing: time::of(hand_ins, &counted),
        has_an_untimed_file: time::is_any_unknown(hand_ins, &counted),
        fingerprint: fingerprint(&counted),
        other_texts: other_texts(&counted),
        reports,
        sent,
    }
}

fn fingerprint(counted: &[&Laid]) -> Digest {
    let identities: BTreeSet<Digest> = counted.iter().filter_map(|laid| laid.identity()).collect();
    Digest::of(&identities)
}

/// A hand-in that could not be read is an obstacle only if no source has come in another.
fn files(hand_ins: &[Received], counted: &[&Laid]) -> Result<FileList, Obstacle> {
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
    let mut file_list = FileList::new();
    for laid in counted {
        file_list.insert(laid.name.clone(), laid.file.clone());
    }
    Ok(file_list)
}

/// Each hand-in is within the limits, but together they may not be.
fn check_limits(counted: &[&Laid]) -> Result<(), Obstacle> {
    let mut files = 0;
    let mut sources = 0;
    let mut source_bytes = 0;
    let mut data_bytes = 0;
    for laid in counted {
        match laid.file.role {
            SentFileRole::EmptyFolder => continue,
            SentFileRole::Source => {
                sources += 1;
                source_bytes += laid.file.bytes;
            }
            SentFileRole::Data => data_bytes += laid.file.bytes,
            SentFileRole::Unread | SentFileRole::Notebook | SentFileRole::Unopened(_) => {}
        }
        files += 1;
    }
    if files > MAX_FILES {
        return Err(Obstacle::TooManyFiles);
    }
    if sources > MAX_SOURCES || source_bytes > MAX_ALL_SOURCE_BYTES {
        return Err(Obstacle::TooMuchSource);
    }
    if source_bytes + data_bytes > MAX_TOTAL_BYTES {
        return Err(Obstacle::TooLarge);
    }
    Ok(())
}

fn ages(counted: &[&Laid]) -> HashMap<Digest, Age> {
    let mut ages = HashMap::new();
    for laid in counted {
        if laid.file.is_source()
            && let Some(contents) = &laid.file.contents
        {
            ages.insert(contents.clone(), laid.age);
        }
    }
    ages
}

/// A report keeps the name under which it came, unless another has taken that.
fn reports(counted: &[&Laid]) -> BTreeMap<String, Digest> {
    let mut reports = BTreeMap::new();
    let documents = counted
        .iter()
        .copied()
        .filter(|laid| file_list::is_a_report(&laid.name));
    for laid in documents.chain(outermost(counted, |laid| is_a_text_report(&laid.name))) {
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

fn other_texts(counted: &[&Laid]) -> BTreeMap<String, Digest> {
    let may_be_a_report = |laid: &Laid| {
        extension(&laid.name) == "txt"
            && !is_a_text_report(&laid.name)
            && !TEXTS_OF_A_PROJECT.contains(&names::stem(&laid.name).to_lowercase().as_str())
            && laid.file.bytes <= MAX_OTHER_TEXT_BYTES
    };
    let mut texts = BTreeMap::new();
    for laid in outermost(counted, may_be_a_report) {
        if let Some(contents) = &laid.file.contents {
            texts.insert(laid.name.clone(), contents.clone());
        }
    }
    texts
}

/// Gives the text files that pass `test`. If there are too many, those in the fewest folders stay.
fn outermost<'l, 'r>(counted: &[&'l Laid<'r>], test: impl Fn(&Laid) -> bool) -> Vec<&'l Laid<'r>> {
    let mut texts = counted.to_vec();
    texts.retain(|laid| test(laid));
    texts.sort_by_key(|laid| laid.name.matches('/').count());
    texts.truncate(MAX_TEXT_FILES);
    texts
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
    if file_list::is_a_report(&laid.name) || is_a_text_report(&laid.name) {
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
    for laid in pile.counted() {
        for name in &laid.from.hand_in.earlier_attempts {
            add_once(&mut names, name.clone());
        }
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
