//! A whole class: from a download to a mark for each student, with nothing lost and nothing redone.

mod error;
mod gradebook;
mod graded;
mod intake;
mod marking;
mod newcomers;
pub mod out_folder;
pub mod overrides;
mod plan;
mod previous;
mod program;
mod store;
mod student;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::Ordering;

use globset::Glob;
use rayon::prelude::*;

pub use error::{ClassError, ClassFlaw, GradebookFlaw, OverridesFlaw};
pub use gradebook::{Choices, Filled};
pub use graded::{Class, Graded, Likeness};
pub use intake::MAX_ENTRIES;
pub use marking::Marker;
pub use overrides::Override;
pub use plan::{Plan, Request};
pub use store::Store;
pub use student::{Origin, Student};

use crate::error::Error;
use crate::submission::Obstacle;
use program::{Chosen, needs_attention};
use student::Entrant;

pub fn grade<'a>(
    marker: &Marker<'_, 'a>,
    request: &Request,
    plan: Plan,
) -> Result<Class<'a>, Error> {
    let Plan { intake, absent, mut returning, added, rulings, gradebook, previous } = plan;
    let (problem, store) = (marker.problem, marker.store);
    let starters = problem.starters().map_err(|error| vec![error])?;
    let (mut kept, dropped): (Vec<_>, Vec<_>) =
        absent.into_iter().partition(|_| !request.drop_absent);
    let (mut present, mut outranked, is_partial) = (Vec::new(), Vec::new(), !kept.is_empty());
    for new in intake.store_files(store)? {
        let stored = returning.remove(&new.student.id).filter(|_| !request.drop_absent);
        match stored.filter(|stored| newcomers::outranks(store, stored, &new, is_partial)) {
            Some(stored) => {
                outranked.extend(new.student.sent);
                kept.push(stored);
            }
            None => present.push(new),
        }
    }
    let added =
        added.into_iter().map(|student| Entrant { student, files: Err(Obstacle::NothingSent) });
    let entrants = (present.iter().cloned().chain(added).map(|entrant| (entrant, false)))
        .chain(kept.into_iter().map(|entrant| (entrant, true)));
    let mut students = grade_all(marker, &request.entry_globs, &rulings, entrants.collect())?;

    // Only now, so that a run stopped for having the wrong download leaves nobody behind.
    present.par_iter().try_for_each(|entrant| store.remember(entrant))?;
    dropped.iter().try_for_each(|entrant| store.forget(&entrant.student.id))?;
    if !request.drop_absent {
        // Those whom another grader has finished meanwhile.
        let known: HashSet<_> = students.iter().map(|graded| graded.student.id.clone()).collect();
        let others = store.entrants().into_iter().filter(|(id, _)| !known.contains(id));
        let others = others.map(|(_, entrant)| (entrant, true)).collect();
        students.extend(grade_all(marker, &request.entry_globs, &rulings, others)?);
    }
    students.sort_by_cached_key(|graded| graded.student.order());
    graded::flag_identical(&mut students, &starters);

    let (names, scores): (Vec<_>, Vec<_>) =
        students.iter().map(|g| (&g.student, g.score())).unzip();
    let gradebook = gradebook.map(|book| book.fill(&names, &scores, graded::max_score(problem)));
    Ok(Class {
        problem,
        isolation: marker.setting.isolation,
        gradebook: gradebook.transpose()?,
        students,
        passed_over: intake.passed_over,
        cases_run: marker.cases_run.load(Ordering::Relaxed),
        outranked,
        previous,
    })
}

/// Each of `entrants` comes with whether they are kept from an earlier run.
fn grade_all<'a>(
    marker: &Marker<'_, 'a>,
    entry_globs: &[Glob],
    rulings: &HashMap<String, Override>,
    entrants: Vec<(Entrant, bool)>,
) -> Result<Vec<Graded<'a>>, Error> {
    let examine = |(Entrant { mut student, files }, is_kept): (Entrant, bool)| -> Result<_, Error> {
        let ruling = rulings.get(&student.id).cloned();
        let Override { entry, files: replacement, .. } = ruling.clone().unwrap_or_default();
        let entry_globs = entry.as_ref().map_or(entry_globs, std::slice::from_ref);
        let files = match &replacement {
            Some(path) => {
                student.has_rival_names = false;
                student.sent = vec![path.display().to_string()];
                marker.store.keep(intake::replacement(path))?
            }
            None => files,
        };
        let program = match &files {
            Err(obstacle) => Err(needs_attention(&student, obstacle.clone())),
            Ok(files) => Chosen::find(
                marker.store,
                marker.problem,
                &student,
                files,
                entry_globs,
                entry.is_some(),
            ),
        };
        Ok((student, is_kept, files.ok(), program, ruling))
    };
    let examined = entrants.into_par_iter().map(examine).collect::<Result<Vec<_>, _>>()?;
    let outcomes = marker.mark(&examined.iter().flat_map(|each| &each.3).collect::<Vec<_>>())?;

    let graded = examined.into_iter().map(|(student, is_kept, files, program, ruling)| {
        let (program, outcome) = match program {
            Err(error) => (None, Err(Arc::new(error))),
            Ok(chosen) => {
                let outcome = chosen.outcome_for(&student, &outcomes[&chosen.digest]);
                (Some(chosen), outcome)
            }
        };
        Graded { student, is_kept, files, program, outcome, ruling, likeness: None }
    });
    Ok(graded.collect())
}
