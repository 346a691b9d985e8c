//! Diagnoses: what was seen, on which board, and what to look at.

mod causes;
mod changes;
mod evidence;
mod names;
mod places;

pub use names::cause_name;

use crate::examine::diagnosis::{Change, Diagnosis};
use crate::{Lang, Subject};
use causes::finding_and_remedy;
use evidence::evidence;

pub fn diagnosis(lang: Lang, subject: &Subject, diagnosis: &Diagnosis) -> String {
    let (finding, remedy) = finding_and_remedy(lang, subject, &diagnosis.cause);
    let example = diagnosis.example.as_ref();
    match example.and_then(|example| evidence(lang, subject, &diagnosis.cause, example)) {
        Some(evidence) => tr!(
            lang,
            hint_finding_evidence_remedy,
            finding,
            evidence,
            remedy
        ),
        None => tr!(lang, hint_finding_remedy, finding, remedy),
    }
}

/// For the instructor, without the remedy.
pub fn change(lang: Lang, subject: &Subject, change: &Change) -> String {
    changes::finding_and_remedy(lang, subject, change).0
}
