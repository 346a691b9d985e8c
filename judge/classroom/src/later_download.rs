//! A download that meets the students of earlier ones.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::Path;

use npuzzle_core::Language;

use crate::intake::{Intake, NameChange};
use crate::previous::Previous;
use crate::store::Store;
use crate::student::StoredStudent;
use crate::{ClassError, ClassFlaw, Origin, Override, Student};

/// The stored rows whose files are all in the download under other ids, since they were misread.
pub fn superseded(intake: &Intake, stored: &BTreeMap<String, StoredStudent>) -> HashSet<String> {
    let ids: HashSet<_> = intake.students().map(|student| &student.id).collect();
    let sent: HashSet<_> = intake.students().flat_map(|student| &student.sent).collect();
    let students = stored.values().map(|stored| &stored.student);
    let gone = students.filter(|s| !ids.contains(&s.id) && s.sent.iter().all(|n| sent.contains(n)));
    gone.map(|student| student.id.clone()).collect()
}

/// Everyone in the last results must be in the download, or whole in the store. Gives whether
/// anyone is only there.
pub fn check_no_marks_are_lost(
    out: &Path,
    store: &Store,
    previous: Option<&Previous>,
    is_present: impl Fn(&String) -> bool,
    stored: &BTreeMap<String, StoredStudent>,
) -> Result<bool, ClassError> {
    let is_whole =
        |stored: &StoredStudent| stored.files.iter().all(|files| store.files(files).is_some());
    let earlier = previous.iter().flat_map(|previous| &previous.students);
    let earlier = earlier.filter(|mark| mark.submission.is_some()).map(|mark| &mark.id);
    let absent: BTreeSet<_> = earlier.chain(stored.keys()).filter(|id| !is_present(id)).collect();
    let lost = absent.iter().filter(|id| !stored.get(**id).is_some_and(is_whole));
    let lost: Vec<String> = lost.map(|&id| id.clone()).collect();
    match lost.is_empty() {
        true => Ok(!absent.is_empty()),
        false => Err(ClassError::new(out, ClassFlaw::WouldLoseMarks(lost))),
    }
}

/// The stored names that this download's replace, each with the new one. A latecomer may not take
/// over a classmate's id, but a whole class sent again is the instructor's latest word.
pub fn changed_names(
    out: &Path,
    intake: &Intake,
    stored: &BTreeMap<String, StoredStudent>,
    is_partial_download: bool,
) -> Result<Vec<[String; 2]>, ClassError> {
    let known = intake.students().zip(intake.name_changes()).filter_map(|(student, change)| {
        let known = &stored.get(&student.id)?.student;
        Some((known, student, change.max(NameChange::of_rows(known, student))))
    });
    let known: Vec<_> = known.collect();
    let strangers =
        known.iter().filter(|(.., change)| *change == NameChange::AnotherPerson).count();
    // As when each section numbers its students from 1.
    let is_another_class = strangers > 1 && 2 * strangers > known.len();
    let mut changed = Vec::new();
    for (known, student, change) in known {
        if change == NameChange::AnotherPerson && (is_partial_download || is_another_class) {
            let shown = |s: &Student| format!("{} {}", s.section, s.name).trim().to_owned();
            let (id, names) = (student.id.clone(), [known, student].map(shown));
            return Err(ClassError::new(out, ClassFlaw::IdIsTaken { id, names }));
        }
        changed.extend(
            (change != NameChange::None).then(|| [known, student].map(|s| s.sent.join(" "))),
        );
    }
    Ok(changed)
}

/// Marks `new` if it differs from what `ruling` was made for. The mark lasts until the ruling changes.
pub fn note_resubmission(
    stored: &StoredStudent,
    new: &mut StoredStudent,
    ruling: Option<&Override>,
) {
    let differs = match (&stored.fingerprint, &new.fingerprint) {
        (Some(old), Some(new)) => old != new,
        _ => {
            stored.files.as_ref().ok() != new.files.as_ref().ok()
                || !stored.documents.is_empty() && stored.documents != new.documents
        }
    };
    let ruling = ruling.and_then(Override::digest_if_it_rests_on_the_work);
    new.resubmitted_after =
        ruling.filter(|r| differs || stored.resubmitted_after.as_ref() == Some(r));
}

/// Where a download adds to what is stored, rather than being the last word on it.
pub struct Additions {
    /// A report that comes alone joins the stored program.
    pub reports: bool,
    /// A program that comes alone joins the stored reports.
    pub programs: bool,
}

impl Additions {
    /// A whole class sent again may have been corrected by hand, so what it lacks is gone. But a
    /// course may collect programs and reports apart, and neither download speaks of the other.
    pub fn of(store: &Store, download: &[StoredStudent], is_partial_download: bool) -> Self {
        // A few students will have sent their work to the wrong one.
        let most = |test: &dyn Fn(&StoredStudent) -> bool| {
            2 * download.iter().filter(|new| test(new)).count() > download.len()
        };
        Self {
            reports: is_partial_download || most(&|new| is_only_a_report(store, new)),
            programs: is_partial_download || most(&|new| new.documents.is_empty()),
        }
    }
}

/// Whether what is stored must stay: it is a later upload, or what has come is only a report.
pub fn outranks(
    store: &Store,
    stored: &StoredStudent,
    new: &StoredStudent,
    additions: &Additions,
) -> bool {
    let Some(stored_files) =
        stored.files.as_ref().ok().filter(|files| new.files.as_ref().ok() != Some(files))
    else {
        return false;
    };
    let origin = new.student.origin;
    let is_from_one_system = origin != Origin::Plain && origin == stored.student.origin;
    let is_later =
        is_from_one_system && new.student.upload > 0 && stored.student.upload > new.student.upload;
    (is_later || additions.reports && is_only_a_report(store, new))
        && !is_only_a_report(store, stored)
        && store.files(stored_files).is_some()
}

/// Files that cannot be read may hold a program.
fn is_only_a_report(store: &Store, student: &StoredStudent) -> bool {
    let outline = student.files.as_ref().ok().and_then(|files| store.outline(files));
    outline.is_some_and(|files| {
        files.unopened.is_empty()
            && files.sources.keys().all(|name| Language::of_file(name).is_none())
    })
}
