//! How to return the marks and the feedback, in the order that works.

use std::path::Path;

use npuzzle_core::Lang;
use npuzzle_core::show::render::line::{Line, STRONG};
use npuzzle_core::show::words;

use crate::facts::hand_in::Listing;
use crate::folder::out_folder::{FEEDBACK, FEEDBACK_UPLOAD};
use crate::outputs::written::WrittenOutputs;
use crate::systems::{self, Uploads};
use crate::{Class, Origin};

pub fn lines(lang: Lang, class: &Class, out: &Path, written: &WrittenOutputs) -> Vec<Line> {
    if !class.has_any_score() {
        return Vec::new();
    }
    let mut lines = vec![Line::styled(STRONG, &tr!(lang, grade_to_return))];
    for (index, step) in all(lang, class, out, written).iter().enumerate() {
        lines.push(Line::new(&format!("  {}. {step}", index + 1)));
    }
    lines
}

/// The steps name each file by its path under `out`.
pub fn all(lang: Lang, class: &Class, out: &Path, written: &WrittenOutputs) -> Vec<String> {
    let mut origins = class.systems();
    if let Some(filled) = &class.gradebook {
        origins.insert(filled.origin);
    }
    let mut steps = Vec::new();
    for origin in origins {
        let uploads = uploads(class, origin, out, written);
        steps.extend(systems::of(origin).steps(lang, &uploads));
    }
    steps.extend(feedback_to_send_by_hand(lang, out, written));
    steps
}

/// Gives the step for the feedback that no course system will take, if there is any.
fn feedback_to_send_by_hand(lang: Lang, out: &Path, written: &WrittenOutputs) -> Option<String> {
    let upload = &written.upload;
    let folder = out.join(FEEDBACK).display().to_string();
    if upload.systems.is_empty() {
        return Some(tr!(lang, grade_send_the_feedback, folder));
    }
    if upload.left_out.is_empty() {
        return None;
    }
    let names: Vec<String> = upload
        .left_out
        .iter()
        .map(|student| student.shown())
        .collect();
    let names = words::list(&names);
    Some(tr!(lang, grade_send_the_rest, folder, names))
}

/// Gives what there is to upload to one course system.
fn uploads(class: &Class, origin: Origin, out: &Path, written: &WrittenOutputs) -> Uploads {
    let path = |name: &str| out.join(name).display().to_string();
    let mut uploads = Uploads {
        has_teams: has_teams(class),
        ..Uploads::default()
    };
    if written.upload.systems.contains(&origin) {
        uploads.zip = Some(path(FEEDBACK_UPLOAD));
    }
    if let Some(filled) = &class.gradebook
        && filled.origin == origin
    {
        uploads.own_sheet = written.gradebook.as_deref().map(path);
        uploads.zeros = zeros_on_the_roster(class);
    }
    uploads
}

fn has_teams(class: &Class) -> bool {
    let mut hand_ins = class
        .students
        .iter()
        .flat_map(|graded| &graded.student.hand_ins);
    hand_ins.any(|received| received.listing == Listing::ATeams)
}

fn zeros_on_the_roster(class: &Class) -> Vec<String> {
    class
        .students
        .iter()
        .filter(|graded| graded.score() == Some(0.0) && graded.student.row.is_some())
        .map(|graded| graded.student.shown())
        .collect()
}
