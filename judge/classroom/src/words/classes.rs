//! Why a class cannot be graded.

use npuzzle_core::base::visible;
use npuzzle_core::show::words::{list, quoted, shown, submissions};
use npuzzle_core::{Complaint, Explain, Lang};
use npuzzle_runner::words::inherited::with_inherited_limits;

use super::{shards, sheets, students};
use crate::{ClassError, ClassFlaw, MAX_ENTRIES};

/// A path or a parser's message is cut to this width.
const DETAIL_COLUMNS: usize = 200;

impl Explain for ClassError {
    fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        vec![class_flaw(lang, &self.flaw).about_line(self.path.display(), self.line)]
    }
}

fn class_flaw(lang: Lang, flaw: &ClassFlaw) -> Complaint {
    match flaw {
        ClassFlaw::NotIsolated => not_isolated(lang),
        ClassFlaw::Download(obstacle) => {
            not_a_download(lang, submissions::obstacle(lang, obstacle).cause)
        }
        ClassFlaw::TooManyEntries => {
            let cause = tr!(lang, class_too_many_entries, max_entries = MAX_ENTRIES);
            not_a_download(lang, cause)
        }
        ClassFlaw::NoStudents(names) if names.is_empty() => {
            not_a_download(lang, tr!(lang, class_empty))
        }
        ClassFlaw::NoStudents(names) => {
            not_a_download(lang, tr!(lang, class_no_students, names = list(names)))
        }
        ClassFlaw::NothingToCompare(obstacle) => {
            let cause = match obstacle {
                Some(obstacle) => submissions::obstacle(lang, obstacle).cause,
                None => tr!(lang, similar_nothing_there),
            };
            (cause, tr!(lang, similar_what_to_give)).into()
        }
        ClassFlaw::Unwritable(cause) => {
            let cause = tr!(lang, class_unwritable, cause);
            with_inherited_limits(lang, (cause, tr!(lang, how_to_resume)))
        }
        ClassFlaw::InTheWay => with_advice!(lang, class_in_the_way).into(),
        ClassFlaw::OutIsTheClass => with_advice!(lang, class_out_is_the_class).into(),
        ClassFlaw::AnotherProblem { earlier, now } => {
            let earlier = shown(earlier);
            let now = shown(now);
            with_advice!(lang, class_another_problem, earlier, now).into()
        }
        ClassFlaw::WouldLoseMarks(ids) => {
            let count = students::count(lang, ids.len());
            with_advice!(lang, class_would_lose_marks, count, ids = list(ids)).into()
        }
        ClassFlaw::EntriesLost(names) => {
            with_advice!(lang, class_entries_lost, names = list(names)).into()
        }
        ClassFlaw::FilesLost(names) => {
            with_advice!(lang, class_files_lost, names = list(names)).into()
        }
        ClassFlaw::NothingToWithdraw(entries) => with_entries(
            with_advice!(lang, class_nothing_to_withdraw).into(),
            entries,
        ),
        ClassFlaw::GivenAndWithdrawn(entries) => with_entries(
            with_advice!(lang, class_given_and_withdrawn).into(),
            entries,
        ),
        ClassFlaw::BadPaperwork { name, cause } => {
            let cause = visible::clipped(cause, DETAIL_COLUMNS);
            with_advice!(lang, class_bad_paperwork, name, cause).into()
        }
        ClassFlaw::DueWithoutOffset(time) => {
            with_advice!(lang, class_due_without_offset, time).into()
        }
        ClassFlaw::MarkingForgotten(file) => {
            with_advice!(lang, class_marking_forgotten, file = quoted(file)).into()
        }
        ClassFlaw::StoredCopyDamaged => {
            let cause = tr!(lang, class_stored_copy_damaged);
            Complaint::new(cause, tr!(lang, how_to_resume))
        }
        ClassFlaw::NoShards => shards::none(lang),
        ClassFlaw::ShardsNotReady { count, unready } => shards::not_ready(lang, *count, unready),
        ClassFlaw::Overrides(flaw) => sheets::overrides_flaw(lang, flaw),
        ClassFlaw::Gradebook(flaw) => sheets::gradebook_flaw(lang, flaw),
    }
}

fn not_isolated(lang: Lang) -> Complaint {
    let mut complaint = Complaint::from(with_advice!(lang, class_not_isolated));
    if cfg!(windows) {
        let advice = tr!(lang, class_not_isolated_on_windows);
        complaint.advice = advice.lines().map(String::from).collect();
    }
    complaint
}

fn not_a_download(lang: Lang, cause: String) -> Complaint {
    Complaint::new(cause, tr!(lang, class_give_a_download))
}

/// The entries follow the advice, each on a line.
fn with_entries(mut complaint: Complaint, entries: &[String]) -> Complaint {
    for entry in entries {
        let entry = visible::clipped(entry, DETAIL_COLUMNS);
        complaint.advice.push(format!("  {entry}"));
    }
    complaint
}
