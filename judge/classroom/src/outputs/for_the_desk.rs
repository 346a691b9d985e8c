//! What the desk shows of a grading beside the class page, and the files that it offers.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use npuzzle_core::Lang;
use npuzzle_core::base::visible;
use npuzzle_core::show::render::line::plain_text;
use npuzzle_core::show::words;
use serde::Serialize;

use super::summary::{self, steps};
use super::written::WrittenOutputs;
use crate::Class;
use crate::folder::out_folder::{FEEDBACK, FEEDBACK_UPLOAD};
use crate::folder::zipped::zipped;

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Published {
    /// The name of the filled gradebook, if there is one.
    gradebook: Option<String>,
    /// It says how that was filled in.
    gradebook_notes: String,
    without_scores: usize,
    /// The name of the zip for the course system, if it takes one.
    feedback_upload: Option<&'static str>,
    /// How to return the marks.
    steps: Vec<String>,
    /// The text of each section of the summary that the page has nothing of.
    notices: Vec<String>,
    /// The downloads, gradebooks and sheets that count.
    given: Vec<Given>,
    /// The hints that anyone has, by their codes.
    hints: BTreeMap<&'static str, HintCount>,
}

#[derive(Clone, Serialize)]
struct Given {
    path: String,
    /// It names those whose work it holds, and is empty for a sheet.
    senders: String,
}

#[derive(Clone, Serialize)]
struct HintCount {
    name: String,
    students: usize,
}

impl Published {
    pub fn of(lang: Lang, class: &Class, written: &WrittenOutputs) -> Self {
        let mut feedback_upload = None;
        if !written.upload.systems.is_empty() {
            feedback_upload = Some(FEEDBACK_UPLOAD);
        }
        // The browser gives the files by their names alone.
        let steps = steps::all(lang, class, Path::new(""), written);
        let notes = summary::filled_gradebook(lang, class, Path::new(""), written);
        let mut notices = Vec::new();
        for section in summary::not_in_the_page(lang, class, written) {
            notices.push(plain_text(&section));
        }
        Self {
            gradebook: written.gradebook.clone(),
            gradebook_notes: plain_text(&notes),
            without_scores: class
                .students
                .iter()
                .filter(|graded| graded.score().is_none())
                .count(),
            feedback_upload,
            steps: steps.iter().map(|step| visible::spelt_out(step)).collect(),
            notices,
            given: given(class),
            hints: hints(lang, class),
        }
    }
}

/// A path that was given several times is listed once.
fn given(class: &Class) -> Vec<Given> {
    let mut given: Vec<Given> = Vec::new();
    for entry in &class.entries {
        let is_listed = given.iter().any(|other| other.path == entry.path);
        if entry.kind.is_a_file_that_was_given() && !is_listed {
            given.push(Given {
                path: entry.path.clone(),
                senders: senders(class, &entry.path),
            });
        }
    }
    given
}

fn senders(class: &Class, download: &str) -> String {
    let mut names = Vec::new();
    for graded in &class.students {
        let mut hand_ins = graded.student.hand_ins.iter();
        if hand_ins.any(|received| &*received.download == download) {
            names.push(graded.student.shown());
        }
    }
    words::list(&names)
}

fn hints(lang: Lang, class: &Class) -> BTreeMap<&'static str, HintCount> {
    let mut hints = BTreeMap::new();
    for graded in &class.students {
        let mut causes = BTreeMap::new();
        for part in graded.parts() {
            for diagnosis in &part.assessment.advice.diagnoses {
                causes.insert(diagnosis.cause.code(), &diagnosis.cause);
            }
        }
        for (code, cause) in causes {
            let count = hints.entry(code).or_insert_with(|| HintCount {
                name: words::cause_name(lang, cause),
                students: 0,
            });
            count.students += 1;
        }
    }
    hints
}

/// The bytes of a zip of the folder of feedback, as it lies in the results folder `out`.
pub fn all_feedback(out: &Path) -> io::Result<Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in out.join(FEEDBACK).read_dir()? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            let name = format!("{FEEDBACK}{}", entry.file_name().to_string_lossy());
            files.insert(name, std::fs::read(entry.path())?);
        }
    }
    zipped(
        files
            .iter()
            .map(|(name, bytes)| (name.as_str(), bytes.as_slice())),
    )
}
