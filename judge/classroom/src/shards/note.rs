//! What a shard leaves for the merge. Only the judge that wrote it need read it: the runs themselves
//! are stored apart, so a shard whose note is lost is redone in seconds.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use globset::Glob;
use npuzzle_core::Part;
use npuzzle_core::{Digest, Lang, Language};
use npuzzle_runner::sandbox::Isolation;
use serde::{Deserialize, Serialize};

use super::Shard;
use crate::{ClassError, Enrolment, Extras, Recorded, Request, Store};

#[derive(Serialize, Deserialize)]
pub struct Note {
    pub shard: Shard,
    pub started: SystemTime,
    #[serde(rename = "invocation")]
    pub command_line: CommandLine,
    pub basis: Basis,
    pub done: Option<Done>,
}

/// The command line, from which a merge finds the problem and the class again.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct CommandLine {
    working_folder: OsString,
    problem: OsString,
    is_bundled: bool,
    download: OsString,
    out: OsString,
    #[serde(default)]
    sheets: Vec<OsString>,
    #[serde(default)]
    marking: Option<OsString>,
    entry_globs: Vec<String>,
    drop_absent: bool,
    pub extras: Extras,
    /// Of the other options that can change a result.
    options: Digest,
}

/// What all the shards of one grading have in common. Points are not part of it: the merge scores.
#[derive(Serialize, Deserialize)]
pub struct Basis {
    pub judge: String,
    pub submissions: Digest,
    pub cases: Digest,
    pub limits: Digest,
    pub options: Digest,
}

#[derive(Serialize, Deserialize)]
pub struct Done {
    pub isolation: Isolation,
    pub cases_run: usize,
    /// By the digest of each program.
    pub results: BTreeMap<Digest, ProgramResult>,
}

#[derive(Serialize, Deserialize)]
pub enum ProgramResult {
    /// Their key in the store, which depends on a toolchain that the merge may not have.
    Runs(Digest),
    Ungraded(Recorded),
}

impl Note {
    pub fn new(enrolment: &Enrolment, shard: Shard, command_line: CommandLine) -> Self {
        let basis = Basis::of(enrolment, &command_line);
        Self {
            shard,
            started: SystemTime::now(),
            command_line,
            basis,
            done: None,
        }
    }

    pub fn save(&self, store: &Store) -> Result<(), ClassError> {
        store.keep_shard(
            &format!("{}-of-{}", self.shard.index, self.shard.count),
            self,
        )
    }
}

impl CommandLine {
    /// `problem` is as it was typed.
    pub fn new(
        enrolment: &Enrolment,
        problem: &Path,
        extras: Extras,
        options: &impl Serialize,
    ) -> Self {
        let Request {
            download,
            out,
            overrides,
            marking,
            entry_globs,
            drop_absent,
            ..
        } = enrolment.request;
        Self {
            working_folder: std::env::current_dir().unwrap_or_default().into(),
            problem: problem.into(),
            is_bundled: enrolment.problem.path().is_none(),
            download: download.into(),
            out: out.into(),
            sheets: overrides.iter().map(Into::into).collect(),
            marking: marking.clone().map(Into::into),
            entry_globs: entry_globs.iter().map(|glob| glob.glob().into()).collect(),
            drop_absent: *drop_absent,
            extras,
            options: Digest::of(options),
        }
    }

    pub fn problem(&self, out: &Path) -> PathBuf {
        if self.is_bundled {
            self.problem.clone().into()
        } else {
            self.find(&self.problem, out)
        }
    }

    /// With no gradebook.
    pub fn request(&self, out: &Path, lang: Lang) -> Request {
        Request {
            download: self.find(&self.download, out),
            out: out.into(),
            entry_globs: self
                .entry_globs
                .iter()
                .flat_map(|glob| Glob::new(glob))
                .collect(),
            overrides: self
                .sheets
                .iter()
                .map(|path| self.find(path, out))
                .collect(),
            marking: self.marking.as_deref().map(|path| self.find(path, out)),
            lang,
            gradebook: None,
            withdraw: Vec::new(),
            drop_absent: self.drop_absent,
        }
    }

    /// From the shard's working folder, unless the results at `out` are a copy, with the file beside them.
    fn find(&self, typed: &OsStr, out: &Path) -> PathBuf {
        let (there, typed) = (Path::new(&self.working_folder), Path::new(typed));
        let is_here = std::env::current_dir().is_ok_and(|here| here == there);
        let is_a_copy = there.join(&self.out).canonicalize().ok() != out.canonicalize().ok();
        if is_here || is_a_copy && typed.exists() {
            typed.into()
        } else {
            there.join(typed)
        }
    }
}

impl Basis {
    pub fn of(enrolment: &Enrolment, command_line: &CommandLine) -> Self {
        let problem = enrolment.problem;
        let programs: Vec<_> = enrolment
            .shortlists()
            .into_iter()
            .map(|shortlist| &shortlist.first().digest)
            .collect();
        let cases = |part: &Part| {
            // In their order, and with which are secret, since those decide what is skipped.
            let cases = part
                .cases
                .iter()
                .map(|case| (case.is_secret(), part.terms.convention.lines(case.boards())));
            (part.rules_digest(&part.terms), cases.collect::<Vec<_>>())
        };
        let limits = |part: &Part| {
            let limits = &part.terms.limits;
            (
                Vec::from_iter(Language::all().map(|language| limits.of(language))),
                limits.stop_after_timeouts,
            )
        };
        let methods = problem.parts().iter().map(|part| {
            command_line.extras.options_for(part).examines_the_method
                && part.terms.rules.answer.takes_a_search()
        });
        Self {
            judge: enrolment.store.judge.into(),
            submissions: Digest::of(&programs),
            cases: Digest::of(&Vec::from_iter(problem.parts().iter().map(cases))),
            limits: Digest::of(&Vec::from_iter(problem.parts().iter().map(limits))),
            options: Digest::of(&(
                Vec::from_iter(methods),
                command_line.extras.hunt,
                command_line.extras.adapts,
                &command_line.options,
            )),
        }
    }
}
