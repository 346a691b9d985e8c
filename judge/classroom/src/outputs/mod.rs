//! The files of a results folder, and the summary of them.

mod columns;
mod feedback;
mod for_the_desk;
mod marking_sheet;
pub mod page;
mod reports;
mod results;
mod review;
mod spreadsheet;
mod summary;
mod table;
mod upload;
mod written;

use npuzzle_core::Lang;
use npuzzle_runner::sandbox::interrupt;
use rayon::prelude::*;

pub use for_the_desk::{Published, all_feedback};
pub use results::results_json;
pub use summary::{summary, summary_of_a_trial};
pub use written::WrittenOutputs;

use crate::folder::file_names;
use crate::folder::out_folder::{self, OutFolder};
use crate::{Class, ClassError, ClassroomError, Graded};
use marking_sheet::MarkingSheet;
use upload::Upload;

/// `next_command` is what the page tells a marker to run.
pub fn write_all<'c>(
    lang: Lang,
    class: &'c Class,
    out: OutFolder,
    next_command: &str,
) -> Result<WrittenOutputs<'c>, ClassroomError> {
    // The reports are read here, side by side, so that the page finds each in the store.
    class
        .students
        .par_iter()
        .try_for_each(|graded| write_the_reports(graded, &out))?;
    // These three are independent, so they are written side by side.
    let the_page = || write_the_page(lang, class, &out, next_command);
    let the_students = || write_the_students(lang, class, &out);
    let the_tables = || write_the_tables(lang, class, &out);
    let (page, (upload, tables)) = rayon::join(the_page, || rayon::join(the_students, the_tables));
    let upload = upload?;
    let marking_sheet = tables?;
    page?;

    let gradebook = write_the_gradebook(class, &out)?;
    // This comes last, since the next run tells from it whose score has moved.
    write_the_results(lang, class, &out)?;
    Ok(WrittenOutputs {
        stale_gradebooks: stale_gradebooks(&out, gradebook.as_ref()),
        gradebook,
        upload,
        has_unused_marks: marking_sheet == MarkingSheet::HasUnusedMarks,
        set_aside: out.finish(),
    })
}

fn write_the_reports(graded: &Graded, out: &OutFolder) -> Result<(), ClassroomError> {
    interrupt::check()?;
    Ok(reports::write(graded, out)?)
}

fn write_the_page(
    lang: Lang,
    class: &Class,
    out: &OutFolder,
    next_command: &str,
) -> Result<(), ClassError> {
    out.stream(out_folder::REPORT, |file| {
        page::write(lang, class, out.store, next_command, file)
    })
}

/// Writes each student's own files, and then the zip of everyone's feedback.
fn write_the_students<'c>(
    lang: Lang,
    class: &'c Class,
    out: &OutFolder,
) -> Result<Upload<'c>, ClassroomError> {
    let students = class.students.par_iter();
    students.try_for_each(|graded| write_a_student(lang, class, graded, out))?;
    Ok(upload::write(class, out)?)
}

fn write_a_student(
    lang: Lang,
    class: &Class,
    graded: &Graded,
    out: &OutFolder,
) -> Result<(), ClassroomError> {
    interrupt::check()?;
    let stem = &graded.file_stem;
    let sources = graded.sources(out.store);
    let feedback = feedback::feedback(lang, class, graded, &sources);
    out.write(&file_names::feedback(stem), feedback.as_bytes())?;
    for source in file_names::sources(stem, &sources) {
        out.write(&source.path, source.contents.as_bytes())?;
    }
    Ok(())
}

fn write_the_tables(
    lang: Lang,
    class: &Class,
    out: &OutFolder,
) -> Result<MarkingSheet, ClassError> {
    out.stream(out_folder::GRADES_CSV, |file| {
        spreadsheet::csv(table::rows(lang, class), file)
    })?;
    out.stream(out_folder::GRADES_XLSX, |file| {
        spreadsheet::xlsx("grades", table::rows(lang, class), file)
    })?;
    marking_sheet::write(class, out)
}

/// Gives the name of the filled gradebook, if there is one.
fn write_the_gradebook(class: &Class, out: &OutFolder) -> Result<Option<String>, ClassError> {
    let Some(filled) = &class.gradebook else {
        return Ok(None);
    };
    let name = format!("{}.{}", out_folder::GRADEBOOK_STEM, filled.extension);
    out.write(&name, &filled.bytes)?;
    Ok(Some(name))
}

fn write_the_results(lang: Lang, class: &Class, out: &OutFolder) -> Result<(), ClassError> {
    out.stream(out_folder::RESULTS, |file| {
        for piece in results_json(lang, class) {
            file.write_all(piece.as_bytes())?;
        }
        Ok(())
    })
}

fn stale_gradebooks(out: &OutFolder, just_written: Option<&String>) -> Vec<String> {
    let mut stale = Vec::new();
    for name in out_folder::gradebook_names() {
        if Some(&name) != just_written && out.root.join(&name).exists() {
            stale.push(name);
        }
    }
    stale
}
