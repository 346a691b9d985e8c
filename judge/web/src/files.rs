//! The student's files: as they are dropped, and as the page keeps them.

use npuzzle_core::problem::ForPart;
use npuzzle_core::submission::clutter::without_clutter;
use npuzzle_core::submission::{Candidates, Files, MAX_PACKED_BYTES, notebook};
use npuzzle_core::{Language, Obstacle, Part, Problem, Submission};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::difference::Difference;
use crate::error::WebError;
use crate::host::{self, Bytes};

/// A source has a text, which the student can edit. Any other file has bytes.
#[derive(Serialize, Deserialize)]
pub struct File {
    pub name: String,
    pub text: Option<String>,
    bytes: Option<Bytes>,
}

/// Unpacks and decodes the dropped files as the command does, and hands them back to the page.
pub fn open(names: &[String]) -> Result<(), WebError> {
    let dropped = read(names)?;
    let mut files = Vec::new();
    for (name, text) in dropped.sources {
        files.push(File {
            name,
            text: Some(text),
            bytes: None,
        });
    }
    for (name, bytes) in dropped.data {
        files.push(File {
            name,
            text: None,
            bytes: Some(Bytes(bytes.to_vec())),
        });
    }
    host::tell(json!({ "files": files }));
    Ok(())
}

fn read(names: &[String]) -> Result<Files, Obstacle> {
    let mut files = Files::default();
    for (index, name) in without_clutter(names.iter().cloned()) {
        let size: u64 = host::ask(json!({ "ask": "size", "index": index }));
        if size > MAX_PACKED_BYTES {
            return Err(Obstacle::TooLarge);
        }
        let bytes = host::ask_for_bytes(json!({ "ask": "file", "index": index }));
        files.add_or_unpack(name, size, bytes.as_slice())?;
    }
    let mut files = files.without_binaries().unwrapped();
    if !files.sources.is_empty() {
        return Ok(files);
    }
    // An archive that would not open is the likely reason why there is no source.
    match files.unopened.pop() {
        Some(unopened) => Err(unopened.obstacle),
        None => Err(Obstacle::NoSource(files.names().cloned().collect())),
    }
}

/// Gives each part its programs in Python, or the reason why it has none.
pub fn candidates<'a>(
    problem: &'a Problem,
    given: &[File],
) -> Result<Vec<ForPart<'a, Candidates>>, WebError> {
    let mut files = Files::default();
    for file in given {
        files.add_whatever_its_name(file.name.clone(), file.contents())?;
    }
    if let Some(language) = language_if_none_is_python(&files) {
        return Err(Difference::OtherLanguage(language).into());
    }

    let candidates_for = |part: &Part| {
        let convention = &part.terms.convention;
        if given.len() == 1
            && let Some(name) = files.sources.keys().next()
        {
            let submission = Submission::of_lone_file(files.clone(), name, convention)?;
            return Ok(Candidates::of_one(submission));
        }
        Candidates::of_files(files.clone(), convention, &[], |_| true)
    };
    let parts = problem.for_each_part(candidates_for)?;
    for part in &parts {
        if let Ok(candidates) = &part.found
            && candidates.programs[0].language != Language::Python
        {
            return Err(Difference::OtherLanguage(candidates.programs[0].language).into());
        }
    }
    Ok(parts)
}

/// Gives the language of the first source, unless some source is in Python.
fn language_if_none_is_python(files: &Files) -> Option<Language> {
    let languages: Vec<Language> = files
        .sources
        .iter()
        .filter_map(|(name, source)| language(name, source))
        .collect();
    if languages.contains(&Language::Python) {
        return None;
    }
    languages.first().copied()
}

/// Gives the one file's name, or else the folder that the student is in.
pub fn name_for_the_command(files: &[File]) -> String {
    let [File { name, text, .. }] = files else {
        return ".".into();
    };
    let stem = name.strip_suffix(".py");
    match (stem, language(name, text.as_deref().unwrap_or_default())) {
        (Some(stem), Some(Language::Cpp)) => format!("{stem}.cpp"),
        (Some(stem), Some(Language::Java)) => format!("{stem}.java"),
        _ => notebook::sent_name(name).into(),
    }
}

impl File {
    fn contents(&self) -> &[u8] {
        match (&self.bytes, &self.text) {
            (Some(Bytes(bytes)), _) => bytes,
            (None, Some(text)) => text.as_bytes(),
            (None, None) => &[],
        }
    }
}

/// What is pasted is named as Python, whatever it is.
fn language(name: &str, source: &str) -> Option<Language> {
    let begins_a_line = |start: &str| {
        source
            .lines()
            .any(|line| line.trim_start().starts_with(start))
    };
    match Language::of_file(name)? {
        Language::Python if begins_a_line("#include") && begins_a_line("int main") => {
            Some(Language::Cpp)
        }
        Language::Python if begins_a_line("public static void main") => Some(Language::Java),
        language => Some(language),
    }
}
