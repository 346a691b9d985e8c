//! `feedback-upload.zip`, for the course systems that take everyone's feedback at once.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};

use npuzzle_core::submission::names;
use npuzzle_core::text;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use super::file_names;
use crate::out_folder::{FEEDBACK_UPLOAD, OutFolder};
use crate::{Class, ClassError, systems};

/// From the feedback files as they lie in the folder, with whatever the instructor has added to them.
/// Gives whether any student's system takes it.
pub fn write(class: &Class, stems: &[String], out: &OutFolder) -> Result<bool, ClassError> {
    let mut files = BTreeMap::new();
    for (graded, stem) in class.students.iter().zip(stems) {
        let system = systems::of(graded.student.origin);
        if !system.feedback_files(&graded.student, "").is_empty() {
            let path = out.root.join(file_names::feedback(stem));
            let feedback = std::fs::read(&path).map_err(ClassError::unwritable(&path))?;
            files.extend(system.feedback_files(&graded.student, &text::decode(&feedback)));
        }
    }
    files.retain(|name, _| names::join("", name).as_ref() == Some(name) && !names::is_unsafe(name));
    if !files.is_empty() {
        out.stream(FEEDBACK_UPLOAD, |file| file.write_all(&zipped(&files)?))?;
    }
    Ok(!files.is_empty())
}

fn zipped(files: &BTreeMap<String, String>) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    // A fixed date, so that the same feedback is the same file.
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
    for (name, text) in files {
        zip.start_file(name, options)?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
