//! The student's files: as they are dropped, and as the page keeps them.

use npuzzle_core::Part;
use npuzzle_core::problem::ForPart;
use npuzzle_core::submission::clutter::without_clutter;
use npuzzle_core::submission::{Candidates, Files, MAX_PACKED_BYTES, Unopened};
use npuzzle_core::{Explain, Language, Obstacle, Problem, Submission};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::error::WebError;
use crate::host::{
    Bytes, {self},
};

/// A source has a text, which the student can edit. Any other file has bytes.
#[derive(Serialize, Deserialize)]
pub struct File {
    name: String,
    text: Option<String>,
    bytes: Option<Bytes>,
}

/// Unpacks and decodes them as the command does.
pub fn open(names: &[String]) -> Result<(), Box<dyn Explain>> {
    let Files { sources, data, .. } = read(names).map_err(WebError::from)?;
    let sources = sources.into_iter().map(|(name, text)| File {
        name,
        text: Some(text),
        bytes: None,
    });
    let data = data.into_iter().map(|(name, bytes)| File {
        name,
        text: None,
        bytes: Some(Bytes(bytes.to_vec())),
    });
    host::tell(json!({ "files": Vec::from_iter(sources.chain(data)) }));
    Ok(())
}

fn read(names: &[String]) -> Result<Files, Obstacle> {
    let mut files = Files::default();
    for (index, name) in without_clutter(names.iter().cloned()) {
        let size: u64 = host::ask(json!({ "ask": "size", "index": index }));
        if size > MAX_PACKED_BYTES {
            return Err(Obstacle::TooLarge);
        }
        files.add_or_unpack(
            name,
            size,
            &host::ask_for_bytes(json!({ "ask": "file", "index": index }))[..],
        )?;
    }
    let mut files = files.without_binaries().unwrapped();
    match files.unopened.pop().filter(|_| files.sources.is_empty()) {
        Some(Unopened { obstacle, .. }) => Err(obstacle),
        None if files.sources.is_empty() => {
            Err(Obstacle::NoSource(files.names().cloned().collect()))
        }
        None => Ok(files),
    }
}

/// For each part, its programs in Python, or why it has none.
pub fn candidates<'a>(
    problem: &'a Problem,
    given: &[File],
) -> Result<Vec<ForPart<'a, Candidates>>, WebError> {
    let mut files = Files::default();
    for file in given {
        files.add_whatever_its_name(file.name.clone(), file.contents())?;
    }
    let languages: Vec<Language> = files
        .sources
        .iter()
        .filter_map(|(name, source)| language(name, source))
        .collect();
    if let Some(&first) = languages.first()
        && !languages.contains(&Language::Python)
    {
        return Err(WebError::OtherLanguage(first));
    }

    let candidates_for = |part: &Part| {
        let convention = &part.terms.convention;
        if given.len() == 1
            && let Some(name) = files.sources.keys().next()
        {
            return Submission::of_lone_file(files.clone(), name, convention)
                .map(Candidates::of_one);
        }
        Candidates::of_files(files.clone(), convention, &[], |_| true)
    };
    let parts = problem.for_each_part(candidates_for)?;
    for candidates in parts.iter().filter_map(|each| each.found.as_ref().ok()) {
        let language = candidates.programs[0].language;
        if language != Language::Python {
            return Err(WebError::OtherLanguage(language));
        }
    }
    Ok(parts)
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
