//! The files of a results folder, and the summary of them.

mod columns;
mod feedback;
mod file_names;
mod marking_sheet;
mod page;
mod results;
mod review;
mod spreadsheet;
mod summary;
mod table;
mod upload;

use npuzzle_core::Lang;
use npuzzle_runner::sandbox::interrupt;
use rayon::prelude::*;

pub use results::results_json;
pub use summary::summary;

use crate::folder::out_folder::{
    OutFolder, {self},
};
use crate::{Class, ClassError, ClassroomError, Graded};

/// Names are from the results folder.
pub struct Written {
    pub gradebook: Option<String>,
    /// Filled by an earlier run, and not by this one.
    pub stale_gradebooks: Vec<String>,
    pub set_aside: Vec<String>,
    upload: upload::Upload,
    /// Someone has filled in the marking sheet, and the record has not read that.
    pub has_unused_marks: bool,
}

/// `next_command` is what the page tells a marker to run.
pub fn write_all(
    lang: Lang,
    class: &Class,
    out: OutFolder,
    next_command: &str,
) -> Result<Written, ClassroomError> {
    let (root, store) = (out.root, out.store);
    let stems = file_names::stems(class);
    let for_each_student = || -> Result<upload::Upload, ClassroomError> {
        let students = class.students.par_iter().zip(&stems);
        students.try_for_each(|(graded, stem)| write_student(lang, class, graded, stem, &out))?;
        Ok(upload::write(class, &stems, &out)?)
    };
    let the_tables = || {
        out.stream(out_folder::GRADES_CSV, |file| {
            spreadsheet::csv(table::rows(lang, class), file)
        })?;
        out.stream(out_folder::GRADES_XLSX, |file| {
            spreadsheet::xlsx("grades", table::rows(lang, class), file)
        })?;
        marking_sheet::write(class, &out)
    };
    let the_page = || {
        out.stream(out_folder::REPORT, |file| {
            page::write(lang, class, store, next_command, file)
        })
    };
    let (page, (upload, has_unused_marks)) =
        rayon::join(the_page, || rayon::join(for_each_student, the_tables));
    let upload = upload?;
    let has_unused_marks = has_unused_marks?;
    page?;

    let fill = |filled: &crate::Filled| -> Result<String, ClassError> {
        let name = format!("{}.{}", out_folder::GRADEBOOK_STEM, filled.extension);
        out.write(&name, &filled.bytes).map(|()| name)
    };
    let gradebook = class.gradebook.as_ref().map(fill).transpose()?;
    // Last, since the next run tells from it whose score has moved.
    out.stream(out_folder::RESULTS, |file| {
        results_json(lang, class).try_for_each(|piece| file.write_all(piece.as_bytes()))
    })?;

    let is_stale = |name: &String| gradebook.as_ref() != Some(name) && root.join(name).exists();
    let stale_gradebooks = out_folder::gradebook_names()
        .into_iter()
        .filter(is_stale)
        .collect();
    Ok(Written {
        gradebook,
        stale_gradebooks,
        upload,
        has_unused_marks,
        set_aside: out.finish(),
    })
}

fn write_student(
    lang: Lang,
    class: &Class,
    graded: &Graded,
    stem: &str,
    out: &OutFolder,
) -> Result<(), ClassroomError> {
    interrupt::check()?;
    out.write(
        &file_names::feedback(stem),
        feedback::feedback(lang, class, graded).as_bytes(),
    )?;
    let sources = graded.sources(out.store);
    for (name, text) in file_names::sources(stem, sources.keys())
        .iter()
        .zip(sources.values())
    {
        out.write(name, text.as_bytes())?;
    }
    let reports = &graded.work.reports;
    for (name, digest) in file_names::documents(stem, reports.keys())
        .iter()
        .zip(reports.values())
    {
        out.link(name, digest)?;
    }
    let earlier = &graded.work.earlier_reports;
    for (name, (_, digest)) in file_names::earlier_documents(stem, earlier)
        .iter()
        .zip(earlier)
    {
        out.link(name, digest)?;
    }
    Ok(())
}
