//! `feedback-upload.zip`, for the course systems that take everyone's feedback at once.

use std::collections::{BTreeMap, BTreeSet};

use npuzzle_core::base::text;
use npuzzle_core::submission::names;

use crate::facts::hand_in::Received;
use crate::facts::origin::Origin;
use crate::folder::file_names;
use crate::folder::out_folder::{FEEDBACK_UPLOAD, OutFolder};
use crate::folder::zipped::zipped;
use crate::students::student::MatchedBy;
use crate::{Class, ClassError, Graded, Student, systems};

/// Whose feedback the zip holds.
#[derive(Default)]
pub struct Upload<'c> {
    /// The course systems for which it has something.
    pub systems: BTreeSet<Origin>,
    /// The students for whom it has nothing.
    pub left_out: Vec<&'c Student>,
}

/// The contents of each file of the zip, by its name.
type ZipFiles = BTreeMap<String, Vec<u8>>;

/// The zip is made from the feedback files as they lie in the folder, with whatever the instructor
/// has added to them. It is not written if it would be empty.
pub fn write<'c>(class: &'c Class, out: &OutFolder) -> Result<Upload<'c>, ClassError> {
    let mut upload = Upload::default();
    let mut files = ZipFiles::new();
    for graded in &class.students {
        let student = &graded.student;
        let origin = student.origin();
        let system = systems::of(origin);
        let hand_ins = hand_ins_to_answer(student);
        // Work that may be several people's has no one place to go back to.
        if student.doubt.is_some() || system.feedback_files(&hand_ins, "").is_empty() {
            upload.left_out.push(student);
            continue;
        }
        let feedback = read_feedback(graded, out)?;
        for file in system.feedback_files(&hand_ins, &text::decode(&feedback)) {
            // The members of a team may share one place, which then has the first one's.
            files.entry(file.name).or_insert(file.bytes);
        }
        add_the_gradebook(&mut files, class, origin, hand_ins[0]);
        upload.systems.insert(origin);
    }

    files.retain(|name, _| is_a_plain_path(name));
    if !files.is_empty() {
        let files = files
            .iter()
            .map(|(name, bytes)| (name.as_str(), bytes.as_slice()));
        out.stream(FEEDBACK_UPLOAD, |file| file.write_all(&zipped(files)?))?;
    }
    Ok(upload)
}

/// Gives what they sent themselves through their course system. Work that a `same_as` gave them is
/// left out, since the system would give the feedback to whoever sent it.
fn hand_ins_to_answer(student: &Student) -> Vec<&Received> {
    let origin = student.origin();
    student
        .hand_ins
        .iter()
        .filter(|received| received.sender().origin == origin)
        .filter(|received| !student.is_matched(received, MatchedBy::SameAs))
        .collect()
}

fn read_feedback(graded: &Graded, out: &OutFolder) -> Result<Vec<u8>, ClassError> {
    let path = out.root.join(file_names::feedback(&graded.file_stem));
    std::fs::read(&path).map_err(ClassError::unwritable(&path))
}

/// Some course systems take their own filled sheet in the same zip. It goes in once.
fn add_the_gradebook(files: &mut ZipFiles, class: &Class, origin: Origin, received: &Received) {
    let Some(filled) = &class.gradebook else {
        return;
    };
    if filled.origin != origin {
        return;
    }
    let Some(name) = systems::of(origin).place_of_the_marks(&received.hand_in) else {
        return;
    };
    let is_there = files
        .keys()
        .any(|other| names::base(other) == names::base(&name));
    if !is_there {
        files.insert(name, filled.bytes.clone());
    }
}

/// The names come from the download, and none may lead out of the folder where the zip is unpacked.
fn is_a_plain_path(name: &str) -> bool {
    names::join("", name).as_deref() == Some(name) && !names::is_unsafe(name)
}
