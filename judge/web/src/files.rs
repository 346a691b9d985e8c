//! The student's files: as they are dropped, and as the page keeps them.

use npuzzle_core::submission::clutter::without_clutter;
use npuzzle_core::submission::{
    Candidates, Files, MAX_PACKED_BYTES, Unopened, {self},
};
use npuzzle_core::{Explain, Language, Obstacle, Problem, Submission};
use npuzzle_core::{Part, Terms};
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
pub fn candidates(
    problem: &Problem,
    given: &[File],
) -> Result<Vec<Result<Candidates, Obstacle>>, WebError> {
    let mut files = Files::default();
    for File { name, text, bytes } in given {
        let bytes = bytes
            .as_ref()
            .map(|bytes| &bytes.0[..])
            .or(text.as_deref().map(str::as_bytes));
        files.add_whatever_its_name(name.clone(), bytes.unwrap_or_default())?;
    }
    let of_part = |Part {
                       terms: Terms { convention, .. },
                       ..
                   }: &Part| match files.sources.keys().next() {
        Some(name) if given.len() == 1 => {
            Submission::of_lone_file(files.clone(), name, convention).map(Candidates::of_one)
        }
        _ => Candidates::of_files(files.clone(), convention, &[], |_| true),
    };
    let mut languages = files
        .sources
        .iter()
        .filter_map(|(name, source)| language(name, source));
    if !languages
        .clone()
        .any(|language| language == Language::Python)
        && let Some(language) = languages.next()
    {
        return Err(WebError::OtherLanguage(language));
    }
    let parts = submission::for_each_part(problem.parts().iter().map(of_part).collect())?;
    let mut likeliest = parts.iter().flatten().map(|all| all.programs[0].language);
    match likeliest.find(|&language| language != Language::Python) {
        Some(language) => Err(WebError::OtherLanguage(language)),
        None => Ok(parts),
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
