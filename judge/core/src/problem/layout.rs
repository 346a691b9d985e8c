//! Which files of a folder make up which case. A case file that would be passed over is an error,
//! since a lost case changes every score.

use std::collections::BTreeMap;

use npuzzle_solver::{Board, Shape};

use super::folder::Folder;
use super::{Flaw, ProblemError};
use crate::language::extension;

pub const SAMPLE: &str = "sample";
pub const SECRET: &str = "secret";

/// A file is its name at first, and then its name with its text.
pub struct CaseFiles<File = String> {
    pub name: String,
    pub input: File,
    pub answers: Vec<File>,
}

impl CaseFiles {
    pub fn read(self, folder: &dyn Folder) -> Result<CaseFiles<(String, String)>, ProblemError> {
        let read = |file: String| folder.read(&file).map(|text| (file, text));
        let input = read(self.input)?;
        let answers = self
            .answers
            .into_iter()
            .map(read)
            .collect::<Result<_, _>>()?;
        Ok(CaseFiles {
            name: self.name,
            input,
            answers,
        })
    }
}

pub fn find_cases(
    folder: &dyn Folder,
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
        let Some((name, role)) = role(file) else {
            let is_text = ["txt", ""].contains(&extension(file).as_str());
            if is_text
                && folder
                    .read(file)
                    .is_ok_and(|text| Board::parse(&text, shape).is_ok())
            {
                errors.push(folder.error(file, Flaw::BoardInTextFile));
            }
            continue;
        };
        let max_depth = if file.starts_with(SAMPLE) { 1 } else { 2 };
        match role {
            Role::Disguised => errors.push(folder.error(file, Flaw::HiddenExtension)),
            _ if file.matches('/').count() > max_depth => {
                errors.push(folder.error(file, Flaw::MisplacedCase));
            }
            Role::Answer => answers.push((name, file)),
            Role::Input => {
                let case = CaseFiles {
                    name: name.into(),
                    input: file.clone(),
                    answers: vec![],
                };
                if cases.insert(name, case).is_some() {
                    errors.push(folder.error(file, Flaw::DuplicateCase));
                }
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

enum Role {
    Input,
    Answer,
    /// `01.in.txt`, as Notepad saves it.
    Disguised,
}

fn role(file: &str) -> Option<(&str, Role)> {
    let (name, extension) = file.rsplit_once('.')?;
    match extension.to_ascii_lowercase().as_str() {
        "in" => Some((name, Role::Input)),
        "ans" | "out" => Some((name, Role::Answer)),
        "txt" => role(name).map(|_| (name, Role::Disguised)),
        _ => None,
    }
}

fn strays(folder: &dyn Folder) -> Vec<ProblemError> {
    let mut names = folder.top_level();
    names.sort();
    let stray = |name: &String| {
        let singular = name.to_lowercase().trim_end_matches('s').to_owned();
        let flaw = match [SAMPLE, SECRET]
            .into_iter()
            .find(|&expected| singular == expected)
        {
            Some(expected) if name != expected => Flaw::MisnamedFolder { expected },
            _ if !name.starts_with('.') && matches!(role(name), Some((_, Role::Input))) => {
                Flaw::MisplacedCase
            }
            _ => return None,
        };
        Some(folder.error(name, flaw))
    };
    names.iter().filter_map(stray).collect()
}
