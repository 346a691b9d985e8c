//! How to return the marks and the feedback, in the order that works.

use std::path::Path;

use npuzzle_core::Lang;
use npuzzle_core::show::render::line::{Line, STRONG};
use npuzzle_core::show::words;

use crate::facts::hand_in::Listing;
use crate::folder::out_folder::{FEEDBACK, FEEDBACK_UPLOAD};
use crate::outputs::Written;
use crate::systems::{
    Uploads, {self},
};
use crate::words::students::who;
use crate::{Class, Origin};

pub fn lines(lang: Lang, class: &Class, out: &Path, written: &Written) -> Vec<Line> {
    if class.scores().is_empty() {
        return Vec::new();
    }
    let mut origins = class.systems();
    origins.extend(class.gradebook.as_ref().map(|filled| filled.origin));
    let mut steps = Vec::new();
    for origin in origins {
        steps.extend(systems::of(origin).steps(lang, &uploads(class, origin, out, written)));
    }

    let folder = out.join(FEEDBACK);
    let folder = folder.display();
    let left_out = written
        .upload
        .left_out
        .iter()
        .map(|&index| who(&class.students[index].student));
    let left_out = Vec::from_iter(left_out);
    if written.upload.systems.is_empty() {
        steps.push(tr!(lang, grade_send_the_feedback, folder));
    } else if !left_out.is_empty() {
        steps.push(tr!(
            lang,
            grade_send_the_rest,
            folder,
            names = words::list(&left_out)
        ));
    }

    let mut lines = vec![Line::styled(STRONG, &tr!(lang, grade_to_return))];
    lines.extend(
        (1..)
            .zip(steps)
            .map(|(number, step)| Line::new(&format!("  {number}. {step}"))),
    );
    lines
}

fn uploads(class: &Class, origin: Origin, out: &Path, written: &Written) -> Uploads {
    let path = |name: &str| out.join(name).display().to_string();
    let mut hand_ins = class
        .students
        .iter()
        .flat_map(|graded| &graded.student.hand_ins);
    let has_teams = hand_ins.any(|received| received.listing == Listing::ATeams);
    let mut uploads = Uploads {
        has_teams,
        ..Uploads::default()
    };
    if written.upload.systems.contains(&origin) {
        uploads.zip = Some(path(FEEDBACK_UPLOAD));
    }
    if class
        .gradebook
        .as_ref()
        .is_some_and(|filled| filled.origin == origin)
    {
        uploads.own_sheet = written.gradebook.as_deref().map(path);
        let zeros = class
            .students
            .iter()
            .filter(|it| it.score() == Some(0.0) && it.student.row.is_some());
        uploads.zeros = zeros.map(|graded| who(&graded.student)).collect();
    }
    uploads
}
