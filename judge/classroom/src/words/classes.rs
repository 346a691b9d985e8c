//! Why a class cannot be graded.

use npuzzle_core::base::visible;
use npuzzle_core::show::words::{list, quoted, submissions};
use npuzzle_core::{Complaint, Explain, Lang};
use npuzzle_runner::words::inherited::with_inherited_limits;

use super::{shards, sheets};
use crate::{ClassError, ClassFlaw, MAX_ENTRIES};

impl Explain for ClassError {
    fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        let give_a_class = tr!(lang, class_give_a_download);
        let complaint = match &self.flaw {
            ClassFlaw::NotIsolated if cfg!(windows) => Complaint {
                cause: with_advice!(lang, class_not_isolated).0,
                advice: tr!(lang, class_not_isolated_on_windows)
                    .lines()
                    .map(String::from)
                    .collect(),
            },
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
            ClassFlaw::NoStudents(names) => Complaint::new(
                tr!(lang, class_no_students, names = list(names)),
                give_a_class,
            ),
            ClassFlaw::Unwritable(cause) => with_inherited_limits(
                lang,
                (tr!(lang, class_unwritable, cause), tr!(lang, how_to_resume)),
            ),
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
            ClassFlaw::EntriesLost(names) => {
                Complaint::from(with_advice!(lang, class_entries_lost, names = list(names)))
            }
            ClassFlaw::FilesLost(names) => {
                Complaint::from(with_advice!(lang, class_files_lost, names = list(names)))
            }
            ClassFlaw::NothingToWithdraw(entries) => {
                with_entries(with_advice!(lang, class_nothing_to_withdraw), entries)
            }
            ClassFlaw::GivenAndWithdrawn(entries) => {
                with_entries(with_advice!(lang, class_given_and_withdrawn), entries)
            }
            ClassFlaw::BadPaperwork { name, cause } => {
                let cause = visible::clipped(cause, 200);
                Complaint::from(with_advice!(lang, class_bad_paperwork, name, cause))
            }
            ClassFlaw::DueWithoutOffset(time) => {
                Complaint::from(with_advice!(lang, class_due_without_offset, time))
            }
            ClassFlaw::MarkingForgotten(file) => Complaint::from(with_advice!(
                lang,
                class_marking_forgotten,
                file = quoted(file)
            )),
            ClassFlaw::StoredCopyDamaged => Complaint::new(
                tr!(lang, class_stored_copy_damaged),
                tr!(lang, how_to_resume),
            ),
            ClassFlaw::NoShards => shards::none(lang),
            ClassFlaw::ShardsNotReady { count, unready } => {
                shards::not_ready(lang, *count, unready)
            }
            ClassFlaw::Overrides(flaw) => sheets::overrides_flaw(lang, flaw),
            ClassFlaw::Gradebook(flaw) => sheets::gradebook_flaw(lang, flaw),
        };
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        vec![complaint.about(format!("{}{line}", self.path.display()))]
    }
}

/// The entries follow the advice, each on a line.
fn with_entries(words: (String, String), entries: &[String]) -> Complaint {
    let mut complaint = Complaint::from(words);
    complaint.advice.extend(
        entries
            .iter()
            .map(|entry| format!("  {}", visible::clipped(entry, 200))),
    );
    complaint
}
