//! The programs among a student's files that may be the answer.

use std::sync::LazyLock;

use regex::Regex;

use super::{Files, Obstacle, Submission, assembly, code_only, entry, names, purpose};
use crate::{Convention, Language};

/// Each may be built, run on every case and adapted.
const MAX_TRIED: usize = 6;

static HEURISTIC: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)heuris|manha|misplac|hamming|a_?star|a\*|曼哈顿|启发|估价|\b(?:get_?|calc?_?)?h[n12]?\s*[(=]|\babs\s*\(").unwrap()
});
static OLD: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)old|bak|backup|copy|draft|副本|旧|备份").unwrap());
static WINDOWS: LazyLock<[(&str, Regex); 8]> = LazyLock::new(|| {
    [
        ("tkinter", r"\bTk\s*\(|\.mainloop\s*\("),
        ("pygame", r"\bset_mode\s*\("),
        ("Qt", r"\bQApplication\b"),
        ("wxWidgets", r"\bwx\.?App\b"),
        (
            "Swing",
            r"\bJ?Frame\s*\(|\bextends\s+J?(?:Frame|Applet)\b|\bJOptionPane\.showInput",
        ),
        ("JavaFX", r"\bimport\s+javafx\b"),
        ("EasyX", r"\binitgraph\s*\("),
        ("Win32", r"WinMain\s*\(|\bCWinApp|\bCDialog"),
    ]
    .map(|(name, sign)| (name, Regex::new(sign).unwrap()))
});

pub struct Candidates {
    /// The likeliest first. There is one at least.
    pub programs: Vec<Submission>,
    /// Why the first cannot be graded unless it proves right.
    pub doubt: Option<Obstacle>,
    /// Whether the first is likelier than the rest by more than its name.
    pub has_a_favourite: bool,
}

impl Candidates {
    pub fn of_one(program: Submission) -> Self {
        Self {
            programs: vec![program],
            doubt: None,
            has_a_favourite: true,
        }
    }

    /// `entry_globs` choose among the programs. `is_utf8` is asked of data files.
    pub fn of_files(
        files: Files,
        convention: &Convention,
        entry_globs: &[globset::Glob],
        is_utf8: impl Fn(&str) -> bool,
    ) -> Result<Self, Obstacle> {
        let files = files.with_provided(convention)?;
        let (favourite, doubt) = match entry::choose(&files, convention, entry_globs) {
            Ok(entry) => {
                let doubt = super::ambiguity::find(
                    &files,
                    &entry,
                    convention,
                    !entry_globs.is_empty(),
                    is_utf8,
                );
                (Some(entry), doubt)
            }
            Err(several @ Obstacle::SeveralPrograms(_)) => (None, Some(several)),
            Err(other) => return Err(other),
        };
        let mut others = match &doubt {
            Some(Obstacle::SeveralPrograms(names)) => names.clone(),
            _ => Vec::new(),
        };
        // What was passed over for its name, or for reading no input, may yet prove right.
        let is_named = !entry_globs.is_empty()
            || !convention.entry.is_empty()
            || convention.own_call().is_some();
        let is_another = |name: &&String| {
            !is_named
                && !others.contains(name)
                && !files.provided.contains(name)
                && !entry::is_of_another_part(name, convention)
                && files.passes(name, purpose::is_program)
                && !purpose::is_build_script(name)
        };
        others.extend(
            files
                .sources
                .keys()
                .filter(is_another)
                .cloned()
                .collect::<Vec<_>>(),
        );
        others.retain(|name| {
            Some(name) != favourite.as_ref()
                && Language::of_file(name).is_some()
                && files.sources.contains_key(name)
        });
        others.sort_by_cached_key(|name| {
            let has_a_heuristic = assembly::used_by(&files, name)
                .iter()
                .any(|part| mentions_a_heuristic(part, &files.sources[part]));
            (
                !has_a_heuristic,
                OLD.is_match(name) || purpose::is_named_as_test(name),
            )
        });
        let has_a_favourite = favourite.is_some();
        let entries = favourite.into_iter().chain(others).take(MAX_TRIED);
        let programs: Vec<_> = entries
            .map(|entry| assembly::assemble(files.clone(), entry, convention, false))
            .collect();
        match doubt {
            Some(several) if programs.is_empty() => Err(several),
            doubt => Ok(Self {
                programs,
                doubt,
                has_a_favourite,
            }),
        }
    }

    /// Without running any.
    pub fn favourite(mut self) -> Result<Submission, Obstacle> {
        self.doubt
            .filter(|_| !self.has_a_favourite)
            .map_or_else(|| Ok(self.programs.swap_remove(0)), Err)
    }
}

impl Submission {
    pub fn mentions_a_heuristic(&self) -> bool {
        self.used.iter().any(|name| {
            self.sources
                .get(name)
                .is_some_and(|source| mentions_a_heuristic(name, source))
        })
    }

    /// The library with which it opens one.
    pub fn window(&self) -> Option<&'static str> {
        let own = self.own_files();
        let code: String = own
            .iter()
            .filter_map(|name| self.sources.get(name))
            .map(|source| code_only(self.language, source))
            .collect();
        WINDOWS
            .iter()
            .find(|(_, sign)| sign.is_match(&code))
            .map(|&(library, _)| library)
    }
}

/// Comments may speak of an A* that is elsewhere.
fn mentions_a_heuristic(name: &str, source: &str) -> bool {
    let language = Language::of_file(name).unwrap_or(Language::C);
    HEURISTIC.is_match(names::stem(name)) || HEURISTIC.is_match(&code_only(language, source))
}
