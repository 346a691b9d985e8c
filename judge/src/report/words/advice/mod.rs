//! Diagnoses: what was seen, on which board, and what to look at.

mod causes;
mod evidence;
mod names;

pub use names::cause_name;

use crate::diagnosis::Diagnosis;
use crate::report::{Lang, Subject};
use causes::finding_and_remedy;
use evidence::evidence;

pub fn diagnosis(lang: Lang, subject: &Subject, diagnosis: &Diagnosis) -> String {
    let (finding, remedy) = finding_and_remedy(lang, subject, &diagnosis.cause);
    let example = diagnosis.example(subject.hide_secret);
    match example.and_then(|example| evidence(lang, subject.problem, &diagnosis.cause, example)) {
        Some(evidence) => {
            tr!(lang, hint_finding_evidence_remedy, finding, evidence, remedy)
        }
        None => tr!(lang, hint_finding_remedy, finding, remedy),
    }
}
