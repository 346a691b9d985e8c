//! Why a submission holds no program to run.

use super::{Complaint, Explain, list, quoted, shown, size};
use crate::submission::{
    MAX_ALL_SOURCE_BYTES, MAX_DEPTH, MAX_FILES, MAX_NESTING, MAX_PACKED_BYTES, MAX_SOURCE_BYTES,
    MAX_SOURCES, MAX_TOTAL_BYTES, Showing, SubmissionError, is_document,
};
use crate::{Lang, Obstacle, Verdict};

impl Explain for SubmissionError {
    fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        vec![obstacle(lang, &self.obstacle).about(self.path.display())]
    }

    fn verdict(&self) -> Verdict {
        Verdict::NeedsAttention
    }

    fn for_the_instructor(&self, lang: Lang) -> String {
        let complaint = obstacle(lang, &self.obstacle);
        match self.obstacle {
            // Only this advice lists the choices. The rest is for the student.
            Obstacle::NoEntryMatches(_) => complaint.in_a_line(lang),
            _ => complaint.cause,
        }
    }

    fn for_the_student(&self, lang: Lang) -> String {
        match &self.obstacle {
            Obstacle::SharedId(_) => tr!(lang, student_shared_id),
            Obstacle::PartnersDiffer(_) => tr!(lang, student_partners_differ),
            Obstacle::NoEntryMatches(_) => tr!(lang, student_no_entry_matches),
            Obstacle::Unreadable(_) => tr!(lang, student_unreadable),
            other => obstacle(lang, other).cause,
        }
    }
}

/// Says which of several programs was graded. That one comes first in `entries`.
pub fn choice(lang: Lang, entries: &[String]) -> Option<String> {
    let (entry, others) = entries.split_first()?;
    let entry = shown(entry);
    let others = list(others);
    Some(tr!(lang, submission_chosen_by_running, entry, others))
}

pub fn obstacle(lang: Lang, found: &Obstacle) -> Complaint {
    // Several obstacles share each of these pieces of advice.
    let give_source = tr!(lang, submission_give_a_source);
    let keep_less = tr!(lang, submission_give_less);
    let zip_again = tr!(lang, submission_make_plain_zip);
    let (cause, advice) = match found {
        Obstacle::NotFound => with_advice!(lang, submission_not_found),
        Obstacle::Unreadable(cause) => with_advice!(lang, submission_unreadable, cause),
        Obstacle::NotAFile => (tr!(lang, submission_not_a_file), give_source),
        Obstacle::NoSource(names) if names.is_empty() => (tr!(lang, submission_empty), give_source),
        Obstacle::NoSource(names) if names.iter().any(|name| is_document(name)) => {
            with_advice!(lang, submission_only_documents, names = list(names))
        }
        Obstacle::NoSource(names) => {
            let names = list(names);
            (tr!(lang, submission_no_source, names), give_source)
        }
        Obstacle::PastedProgram(name) => {
            with_advice!(lang, submission_pasted_program, name = shown(name))
        }
        Obstacle::UnknownKind => (tr!(lang, submission_unknown_kind), give_source),
        Obstacle::Notebook => with_advice!(lang, submission_notebook),
        Obstacle::WindowsExecutable => (tr!(lang, submission_windows_executable), give_source),
        Obstacle::UnsupportedArchive => (tr!(lang, submission_unsupported_archive), zip_again),
        Obstacle::BrokenArchive(cause) => (tr!(lang, submission_broken_archive, cause), zip_again),
        Obstacle::UnsupportedMethod(method) => (
            tr!(lang, submission_unsupported_method, method = shown(method)),
            zip_again,
        ),
        Obstacle::EncryptedArchive => (tr!(lang, submission_encrypted_archive), zip_again),
        Obstacle::EscapingPath(name) => (
            tr!(lang, submission_escaping_path, name = shown(name)),
            zip_again,
        ),
        Obstacle::Symlink(name) => with_advice!(lang, submission_symlink, name),
        Obstacle::TooManyFiles => (
            tr!(lang, submission_too_many_files, max_files = MAX_FILES),
            keep_less,
        ),
        Obstacle::TooLarge => (
            tr!(lang, submission_too_large, limit = size(MAX_TOTAL_BYTES)),
            keep_less,
        ),
        Obstacle::TooMuchSource => {
            let max_sources = MAX_SOURCES;
            let limit = size(MAX_ALL_SOURCE_BYTES);
            let cause = tr!(lang, submission_too_much_source, max_sources, limit);
            (cause, keep_less)
        }
        Obstacle::SourceTooLarge(name) => {
            let limit = size(MAX_SOURCE_BYTES);
            with_advice!(lang, submission_source_too_large, name, limit)
        }
        Obstacle::TooDeep(name) => {
            let name = shown(name);
            let cause = tr!(lang, submission_too_deep, name, max_depth = MAX_DEPTH);
            (cause, keep_less)
        }
        Obstacle::TooManyZips(name) => {
            let name = shown(name);
            let max_nesting = MAX_NESTING;
            let cause = tr!(lang, submission_too_many_zips, name, max_nesting);
            (cause, zip_again)
        }
        Obstacle::ZipsTooLarge => {
            let limit = size(MAX_PACKED_BYTES);
            (tr!(lang, submission_zips_too_large, limit), keep_less)
        }
        Obstacle::UnusableName(name) => (
            tr!(lang, submission_unusable_name, name = shown(name)),
            zip_again,
        ),
        Obstacle::AwkwardData(name) => {
            with_advice!(lang, submission_awkward_data, name = shown(name))
        }
        Obstacle::NameUsedTwice(name) => (
            tr!(lang, submission_name_used_twice, name = shown(name)),
            zip_again,
        ),
        Obstacle::NoMain(names) => with_advice!(lang, submission_no_main, names = list(names)),
        Obstacle::Unopened(archive) => {
            return obstacle(lang, &archive.obstacle).about(shown(&archive.name));
        }
        Obstacle::SharedId(names) => with_advice!(lang, submission_shared_id, names = list(names)),
        Obstacle::IdBesideAnotherName => with_advice!(lang, submission_id_beside_another_name),
        Obstacle::PartnersDiffer(names) => {
            with_advice!(lang, submission_partners_differ, names = list(names))
        }
        Obstacle::NothingToCall(names) => {
            with_advice!(lang, submission_nothing_to_call, names = list(names))
        }
        Obstacle::NoEntryOfTheProblem { wanted, found } => {
            let wanted = list(wanted);
            let found = list(found);
            with_advice!(lang, submission_no_entry_of_the_problem, wanted, found)
        }
        Obstacle::OnlyAWindow(library) => with_advice!(lang, submission_only_a_window, library),
        Obstacle::NothingSent => (tr!(lang, submission_nothing_sent), give_source),
        Obstacle::ImportsAProgram { entry, imported } => {
            let entry = quoted(entry);
            with_advice!(lang, submission_imports_a_program, imported, entry)
        }
        Obstacle::SeveralPrograms(names) => {
            with_advice!(lang, submission_several_programs, names = list(names))
        }
        Obstacle::Undecided(programs) => {
            let mut showings = Vec::new();
            for (name, how) in programs {
                showings.push(showing(lang, &shown(name), *how));
            }
            let names = showings.join(&tr!(lang, semicolon));
            with_advice!(lang, submission_several_programs, names)
        }
        Obstacle::NoEntryMatches(names) => {
            with_advice!(lang, submission_no_entry_matches, names = list(names))
        }
    };
    Complaint::new(cause, advice)
}

/// Says how one of several candidates did when it was run.
fn showing(lang: Lang, name: &str, showing: Showing) -> String {
    match showing {
        Showing::NotRun => tr!(lang, showing_not_run, name),
        Showing::DoesNotBuild => tr!(lang, showing_does_not_build, name),
        Showing::Passes { passed, total } => tr!(lang, showing_passes, name, passed, total),
        Showing::PassesOnceAdapted { passed, total } if passed == total => {
            tr!(lang, showing_works_once_adapted, name)
        }
        Showing::PassesOnceAdapted { passed, total } => {
            tr!(lang, showing_passes_once_adapted, name, passed, total)
        }
    }
}
