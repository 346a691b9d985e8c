//! `feedback-upload.zip`, for the course systems that take everyone's feedback at once.

use std::collections::{BTreeMap, BTreeSet};

use npuzzle_core::base::text;
use npuzzle_core::submission::names;

use super::file_names;
use crate::facts::hand_in::Received;
use crate::facts::origin::Origin;
use crate::folder::out_folder::{FEEDBACK_UPLOAD, OutFolder};
use crate::folder::zipped::zipped;
use crate::students::student::MatchedBy;
use crate::{Class, ClassError, systems};

#[derive(Default)]
pub struct Upload {
    /// The course systems for which the zip has something.
    pub systems: BTreeSet<Origin>,
    /// The indices of the students for whom it has nothing.
    pub left_out: Vec<usize>,
}

/// From the feedback files as they lie in the folder, with whatever the instructor has added to them.
pub fn write(class: &Class, stems: &[String], out: &OutFolder) -> Result<Upload, ClassError> {
    let mut upload = Upload::default();
    let mut files = BTreeMap::new();
    for (index, (graded, stem)) in class.students.iter().zip(stems).enumerate() {
        let origin = graded.student.origin();
        let system = systems::of(origin);
        let mut own: Vec<&Received> = graded.student.hand_ins.iter().collect();
        own.retain(|received| received.sender().origin == origin);
        // The course system would give the feedback to whoever sent the work.
        own.retain(|received| !graded.student.is_matched(received, MatchedBy::SameAs));
        // Work that may be several people's has no one place to go back to.
        if graded.student.doubt.is_some() || system.feedback_files(&own, "").is_empty() {
            upload.left_out.push(index);
            continue;
        }
        let path = out.root.join(file_names::feedback(stem));
        let feedback = std::fs::read(&path).map_err(ClassError::unwritable(&path))?;
        for file in system.feedback_files(&own, &text::decode(&feedback)) {
            // The members of a team may share one place, which then has the first one's.
            files.entry(file.name).or_insert(file.bytes);
        }
        upload.systems.insert(origin);

        let own_sheet = class
            .gradebook
            .as_ref()
            .filter(|filled| filled.origin == origin);
        if let Some((filled, name)) = own_sheet.zip(system.place_of_the_marks(&own[0].hand_in))
            && !files
                .keys()
                .any(|other| names::base(other) == names::base(&name))
        {
            files.insert(name, filled.bytes.clone());
        }
    }
    files.retain(|name, _| names::join("", name).as_ref() == Some(name) && !names::is_unsafe(name));
    if !files.is_empty() {
        let files = files.iter().map(|(name, bytes)| (&**name, &bytes[..]));
        out.stream(FEEDBACK_UPLOAD, |file| file.write_all(&zipped(files)?))?;
    }
    Ok(upload)
}
