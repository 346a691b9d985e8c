//! Which files of a folder make up which case. A case file that would be passed over is an error,
//! since a lost case changes every score.

use std::collections::BTreeMap;

use npuzzle_solver::{Board, Shape};

use super::folder::ProblemFolder;
use super::{Flaw, ProblemError};
use crate::language::extension;

pub const SAMPLE: &str = "sample";
pub const SECRET: &str = "secret";

/// The names of the files of one case.
pub struct CaseFiles {
    pub name: String,
    input: String,
    answers: Vec<String>,
}

/// The files of one case, once they are read.
pub struct CaseTexts {
    pub name: String,
    pub input: FileText,
    pub answers: Vec<FileText>,
}

pub struct FileText {
    pub file: String,
    pub text: String,
}

/// What a file is to its case, as its ending tells.
#[derive(Clone, Copy, PartialEq)]
enum FileRole {
    Input,
    Answer,
    /// It has a second ending, as when Notepad saves `01.in.txt`.
    Disguised,
}

impl CaseFiles {
    pub fn read(self, folder: &dyn ProblemFolder) -> Result<CaseTexts, ProblemError> {
        let input = FileText::read(folder, self.input)?;
        let mut answers = Vec::new();
        for file in self.answers {
            answers.push(FileText::read(folder, file)?);
        }
        Ok(CaseTexts {
            name: self.name,
            input,
            answers,
        })
    }
}

impl FileText {
    fn read(folder: &dyn ProblemFolder, file: String) -> Result<Self, ProblemError> {
        let text = folder.read(&file)?;
        Ok(Self { file, text })
    }
}

/// The cases of `folder`, in the order of their names.
pub fn find_cases(
    folder: &dyn ProblemFolder,
    shape: Shape,
    errors: &mut Vec<ProblemError>,
) -> Vec<CaseFiles> {
    errors.extend(strays(folder));
    let mut files = Vec::new();
    for subfolder in [SAMPLE, SECRET] {
        match folder.files_under(subfolder) {
            Ok(found) => files.extend(found),
            Err(error) => errors.push(error),
        }
    }

    let mut cases = BTreeMap::new();
    let mut answers = Vec::new();
    for file in &files {
        let Some((name, role)) = case_name_and_role(file) else {
            if is_a_board_in_a_text_file(folder, file, shape) {
                errors.push(folder.error(file, Flaw::BoardInTextFile));
            }
            continue;
        };
        if role == FileRole::Disguised {
            errors.push(folder.error(file, Flaw::HiddenExtension));
        } else if is_too_deep(file) {
            errors.push(folder.error(file, Flaw::MisplacedCase));
        } else if role == FileRole::Answer {
            answers.push((name, file));
        } else {
            let case = CaseFiles {
                name: name.into(),
                input: file.clone(),
                answers: Vec::new(),
            };
            if cases.insert(name, case).is_some() {
                errors.push(folder.error(file, Flaw::DuplicateCase));
            }
        }
    }
    for (name, file) in answers {
        match cases.get_mut(name) {
            Some(case) => case.answers.push(file.clone()),
            None => errors.push(folder.error(file, Flaw::AnswerWithoutInput)),
        }
    }
    cases.into_values().collect()
}

/// It gives `None` for a file that belongs to no case.
fn case_name_and_role(file: &str) -> Option<(&str, FileRole)> {
    let (name, extension) = file.rsplit_once('.')?;
    match extension.to_ascii_lowercase().as_str() {
        "in" => Some((name, FileRole::Input)),
        "ans" | "out" => Some((name, FileRole::Answer)),
        "txt" if case_name_and_role(name).is_some() => Some((name, FileRole::Disguised)),
        _ => None,
    }
}

/// A sample lies in `sample` itself. A secret case may lie in a group's folder within `secret`.
fn is_too_deep(file: &str) -> bool {
    let max_folders = if file.starts_with(SAMPLE) { 1 } else { 2 };
    file.matches('/').count() > max_folders
}

fn is_a_board_in_a_text_file(folder: &dyn ProblemFolder, file: &str, shape: Shape) -> bool {
    if !matches!(extension(file).as_str(), "txt" | "") {
        return false;
    }
    folder.read(file).is_ok_and(|text| {
        Board::parse(&text, shape).is_ok() || Board::parse_pair(&text, Some(shape)).is_ok()
    })
}

/// An error for each name at the top of `folder` that looks meant to hold cases, and does not.
fn strays(folder: &dyn ProblemFolder) -> Vec<ProblemError> {
    let mut names = folder.top_level();
    names.sort();
    let mut errors = Vec::new();
    for name in &names {
        if let Some(flaw) = flaw_at_the_top(name) {
            errors.push(folder.error(name, flaw));
        }
    }
    errors
}

fn flaw_at_the_top(name: &str) -> Option<Flaw> {
    let lower_case = name.to_lowercase();
    let singular = lower_case.trim_end_matches('s');
    for expected in [SAMPLE, SECRET] {
        if singular == expected && name != expected {
            return Some(Flaw::MisnamedFolder { expected });
        }
    }
    let (_, role) = case_name_and_role(name)?;
    if role == FileRole::Input && !name.starts_with('.') {
        return Some(Flaw::MisplacedCase);
    }
    None
}
