//! A download that meets the students of earlier ones.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use super::previous::Previous;
use super::store::Store;
use super::student::Entrant;
use super::{ClassError, ClassFlaw, Origin, Student};
use crate::language::Language;

/// Everyone in the last results must be in the download, or whole in the store; and nobody may
/// take over a classmate's id.
pub fn check_no_marks_are_lost<'s>(
    out: &Path,
    store: &Store,
    previous: Option<&Previous>,
    present: impl Iterator<Item = &'s Student> + Clone,
    stored: &BTreeMap<String, Entrant>,
) -> Result<(), ClassError> {
    let ids: HashSet<&String> = present.clone().map(|student| &student.id).collect();
    let is_whole =
        |entrant: &Entrant| entrant.files.iter().all(|files| store.files(files).is_some());
    let earlier = previous.iter().flat_map(|previous| &previous.students);
    let earlier = earlier.filter(|mark| mark.submission.is_some()).map(|mark| &mark.id);
    let absent: std::collections::BTreeSet<_> =
        earlier.chain(stored.keys()).filter(|id| !ids.contains(id)).collect();
    let lost: Vec<String> = absent
        .iter()
        .filter(|id| !stored.get(**id).is_some_and(is_whole))
        .map(|&id| id.clone())
        .collect();
    if !lost.is_empty() {
        return Err(ClassError::new(out, ClassFlaw::WouldLoseMarks(lost)));
    }
    // A whole class sent again is the instructor's latest word.
    for student in present.filter(|_| !absent.is_empty()) {
        if let Some(Entrant { student: known, .. }) = stored.get(&student.id)
            && student.is_someone_other_than(&known.name)
            && known.is_someone_other_than(&student.name)
        {
            let (id, names) = (student.id.clone(), [known.name.clone(), student.name.clone()]);
            return Err(ClassError::new(out, ClassFlaw::IdIsTaken { id, names }));
        }
    }
    Ok(())
}

/// Whether what is stored must stay: it is a later upload, or what has come is only a report.
pub fn outranks(store: &Store, stored: &Entrant, new: &Entrant, is_partial_download: bool) -> bool {
    let Some(stored_files) =
        stored.files.as_ref().ok().filter(|files| new.files.as_ref().ok() != Some(files))
    else {
        return false;
    };
    let may_hold_a_program = |files| {
        store.outline(files).is_none_or(|files| {
            !files.unopened.is_empty()
                || files.sources.keys().any(|name| Language::of_file(name).is_some())
        })
    };
    let is_from_canvas =
        [stored, new].iter().all(|entrant| entrant.student.origin == Origin::Canvas);
    let is_later =
        is_from_canvas && new.student.upload > 0 && stored.student.upload > new.student.upload;
    let is_only_a_report =
        is_partial_download && !new.files.as_ref().map_or(true, may_hold_a_program);
    (is_later || is_only_a_report)
        && may_hold_a_program(stored_files)
        && store.files(stored_files).is_some()
}
