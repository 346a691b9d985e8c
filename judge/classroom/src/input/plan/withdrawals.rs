//! `--withdraw`: a download or a sheet that was given by mistake stops counting, and stays stored.

use std::path::{Path, PathBuf};

use super::losses::Losses;
use crate::folder::record::{Entry, Event, Kind, Record, Source};
use crate::{ClassError, ClassFlaw, Request};

pub fn apply(
    record: &mut Record,
    losses: &mut Losses,
    request: &Request,
) -> Result<(), ClassError> {
    for name in &request.withdraw {
        let source = Source::of(name, &request.out);
        let is_meant = |entry: &&Entry| {
            entry.kind() != Kind::Withdrawn
                && (entry.id == source.typed
                    || entry.source.typed == source.typed
                    || entry.source.is_same_as(&source))
        };
        let editions: Vec<&Entry> = record.counted().into_iter().filter(is_meant).collect();
        let lost = losses.take(&source.typed);
        if lost.is_empty() && !record.entries().iter().any(|entry| is_meant(&entry)) {
            return Err(ClassError::new(
                name,
                ClassFlaw::NothingToWithdraw(listing(&record.counted())),
            ));
        }
        if is_given(&source, request) {
            return Err(ClassError::new(
                name,
                ClassFlaw::GivenAndWithdrawn(listing(&editions)),
            ));
        }
        let ids: Vec<String> = editions
            .iter()
            .map(|entry| entry.id.clone())
            .chain(lost)
            .collect();
        if !ids.is_empty() {
            record.add(source, Event::Withdrawn(ids));
        }
    }
    Ok(())
}

fn is_given(source: &Source, request: &Request) -> bool {
    let mut given: Vec<PathBuf> = request.override_sheets();
    given.push(request.download.clone());
    given.extend(request.gradebook.as_ref().map(|(path, _)| path.clone()));
    let is_the_same = |path: &Path| Source::of(path, &request.out).is_same_as(source);
    given.iter().any(|path| is_the_same(path))
}

/// Each as its path and its id, oldest first.
fn listing(entries: &[&Entry]) -> Vec<String> {
    let given = entries
        .iter()
        .filter(|it| matches!(it.kind(), Kind::Download | Kind::Roster | Kind::Sheet));
    given.map(|entry| entry.mention().to_string()).collect()
}
