//! The programs among a student's files that may be the answer.

use globset::Glob;

use super::{Files, Obstacle, Submission, ambiguity, assembly, entry, purpose};
use crate::{Convention, Language};

/// No more are tried, since each may be built, run on every case and adapted.
const MAX_TRIED: usize = 6;

pub struct Candidates {
    /// The likeliest comes first. There is one at least.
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

    /// `entry_globs` choose among the programs. `is_utf8` is asked about data files, by name.
    pub fn of_files(
        files: Files,
        convention: &Convention,
        entry_globs: &[Glob],
        is_utf8: impl Fn(&str) -> bool,
    ) -> Result<Self, Obstacle> {
        let files = files.with_provided(convention)?;
        let (favourite, doubt) = match entry::likeliest(&files, convention, entry_globs) {
            Ok(entry) => {
                let doubt = ambiguity::find(&files, &entry, convention, entry_globs, is_utf8);
                (Some(entry), doubt)
            }
            Err(several @ Obstacle::SeveralPrograms(_)) => (None, Some(several)),
            Err(other) => return Err(other),
        };

        let mut entries = runners_up(&files, convention, entry_globs, doubt.as_ref());
        if let Some(favourite) = &favourite {
            entries.retain(|entry| entry != favourite);
            entries.insert(0, favourite.clone());
        }
        entries.truncate(MAX_TRIED);
        let programs: Vec<Submission> = entries
            .into_iter()
            .map(|entry| assembly::assemble(files.clone(), entry, convention))
            .collect();
        match doubt {
            Some(several) if programs.is_empty() => Err(several),
            doubt => Ok(Self {
                programs,
                doubt,
                has_a_favourite: favourite.is_some(),
            }),
        }
    }

    /// The likeliest program, if one stands out without any being run.
    pub fn favourite(mut self) -> Result<Submission, Obstacle> {
        match self.doubt {
            Some(doubt) if !self.has_a_favourite => Err(doubt),
            _ => Ok(self.programs.swap_remove(0)),
        }
    }
}

/// The entry points that are worth a try if there is no favourite or it fails, the likeliest first.
fn runners_up(
    files: &Files,
    convention: &Convention,
    entry_globs: &[Glob],
    doubt: Option<&Obstacle>,
) -> Vec<String> {
    let mut entries = match doubt {
        Some(Obstacle::SeveralPrograms(names)) => names.clone(),
        _ => Vec::new(),
    };
    let is_named =
        !entry_globs.is_empty() || !convention.entry.is_empty() || convention.own_call().is_some();
    if !is_named {
        // What was passed over for its name, or for reading no input, may yet prove right.
        for name in files.sources.keys() {
            if !entries.contains(name) && is_a_program_for_this_part(files, name, convention) {
                entries.push(name.clone());
            }
        }
    }
    entries.retain(|name| Language::of_file(name).is_some() && files.sources.contains_key(name));
    entries.sort_by_cached_key(|name| {
        let lacks_a_heuristic = !mentions_a_heuristic(files, name);
        let seems_set_aside = purpose::is_named_as_old(name) || purpose::is_named_as_test(name);
        (lacks_a_heuristic, seems_set_aside)
    });
    entries
}

fn is_a_program_for_this_part(files: &Files, name: &String, convention: &Convention) -> bool {
    !files.provided.contains(name)
        && !entry::is_of_another_part(name, convention)
        && files.is_program(name)
        && !purpose::is_build_script(name)
}

fn mentions_a_heuristic(files: &Files, entry: &str) -> bool {
    let used = assembly::used_by(files, entry);
    used.iter()
        .any(|name| files.shows(name, |facts| facts.mentions_a_heuristic))
}
