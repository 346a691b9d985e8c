//! What watching has shown that a student misunderstands, whatever their score.

use std::collections::BTreeSet;

use npuzzle_core::Lang;
use npuzzle_core::examine::diagnosis::Diagnosis;
use npuzzle_core::examine::watch::SearchFault;
use npuzzle_core::show::words;

use crate::Graded;

/// Names each one once, in however many parts it was seen.
pub fn of(lang: Lang, graded: &Graded) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for part in graded.parts() {
        let Some(search) = &part.assessment.search else {
            continue;
        };
        for diagnosis in Diagnosis::all_of_a_search(&search.watched) {
            names.insert(words::cause_name(lang, &diagnosis.cause));
        }
        for fault in search.watched.faults() {
            names.extend(name_without_a_hint(lang, fault));
        }
    }
    names
}

/// It is `None` for a fault that has a hint, and is counted under that name.
fn name_without_a_hint(lang: Lang, fault: &SearchFault) -> Option<String> {
    match fault {
        SearchFault::EarlyGoalTest => Some(tr!(lang, grade_early_goal_test)),
        SearchFault::OtherGoal(_) => Some(tr!(lang, grade_other_goal)),
        SearchFault::Repeats { .. } => Some(tr!(lang, grade_repeats)),
        SearchFault::UnusedHeuristic(_) => Some(tr!(lang, grade_unused_heuristic)),
        SearchFault::StaleOpenNode
        | SearchFault::MissingMove { .. }
        | SearchFault::IgnoresCost
        | SearchFault::ForgetsABlank
        | SearchFault::HighestFirst
        | SearchFault::ParentsHeuristic => None,
    }
}
