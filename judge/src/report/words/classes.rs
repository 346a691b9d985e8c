//! Why a class cannot be graded.

use super::{Complaint, list, shards, sheets, submissions};
use crate::classroom::{ClassError, ClassFlaw, MAX_ENTRIES};
use crate::report::{Lang, visible};

pub fn class_error(lang: Lang, error: &ClassError) -> Complaint {
    let give_a_class = tr!(lang, class_give_a_download);
    let complaint = match &error.flaw {
        ClassFlaw::NotIsolated => Complaint::from(with_advice!(lang, class_not_isolated)),
        ClassFlaw::Download(obstacle) => {
            Complaint::new(submissions::obstacle(lang, obstacle).cause, give_a_class)
        }
        ClassFlaw::TooManyEntries => Complaint::new(
            tr!(lang, class_too_many_entries, max_entries = MAX_ENTRIES),
            give_a_class,
        ),
        ClassFlaw::NoStudents(names) if names.is_empty() => {
            Complaint::new(tr!(lang, class_empty), give_a_class)
        }
        ClassFlaw::NoStudents(names) => {
            Complaint::new(tr!(lang, class_no_students, names = list(names)), give_a_class)
        }
        ClassFlaw::Unwritable(cause) => {
            Complaint::new(tr!(lang, class_unwritable, cause), how_to_resume(lang))
                .with_inherited_limits(lang)
        }
        ClassFlaw::InTheWay => Complaint::from(with_advice!(lang, class_in_the_way)),
        ClassFlaw::OutIsTheClass => Complaint::from(with_advice!(lang, class_out_is_the_class)),
        ClassFlaw::AnotherProblem { earlier, now } => {
            let [earlier, now] = [earlier, now].map(|name| visible::clipped(name, 60));
            Complaint::from(with_advice!(lang, class_another_problem, earlier, now))
        }
        ClassFlaw::WouldLoseMarks(ids) => {
            let (count, ids) = (super::students::count(lang, ids.len()), list(ids));
            Complaint::from(with_advice!(lang, class_would_lose_marks, count, ids))
        }
        ClassFlaw::IdIsTaken { id, names } => {
            let [id, old, new] = [id, &names[0], &names[1]].map(|text| visible::clipped(text, 50));
            Complaint::from(with_advice!(lang, class_id_is_taken, id, old, new))
        }
        ClassFlaw::StoredCopyDamaged => {
            Complaint::new(tr!(lang, class_stored_copy_damaged), how_to_resume(lang))
        }
        ClassFlaw::NoShards => shards::none(lang),
        ClassFlaw::ShardsNotReady { count, unready } => shards::not_ready(lang, *count, unready),
        ClassFlaw::Overrides(flaw) => sheets::overrides_flaw(lang, flaw),
        ClassFlaw::Gradebook(flaw) => sheets::gradebook_flaw(lang, flaw),
    };
    let line = error.line.map(|line| format!(":{line}")).unwrap_or_default();
    complaint.about(&format!("{}{line}", error.path.display()))
}

pub fn how_to_resume(lang: Lang) -> String {
    tr!(lang, how_to_resume)
}

pub fn public_cases(lang: Lang, problem: &str) -> String {
    tr!(lang, class_public_cases, problem)
}
