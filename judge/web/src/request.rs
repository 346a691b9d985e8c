//! What the page asks for.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use npuzzle_core::problem::{InMemory, ProblemError};
use npuzzle_core::show::words::quoted;
use npuzzle_core::{Lang, Problem};
use serde::Deserialize;
use serde_json::json;

use crate::files::{self, File};
use crate::host::{self, Bytes};

#[derive(Deserialize)]
pub struct PageRequest {
    locale: String,
    problem: String,
    #[serde(flatten)]
    pub action: Action,
}

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "lowercase")]
pub enum Action {
    Describe,
    /// These files were dropped on the page. The worker reads each when it is asked.
    Open {
        names: Vec<String>,
    },
    Check {
        files: Vec<File>,
        board: Option<String>,
    },
    Hunt {
        files: Vec<File>,
    },
    Watch {
        files: Vec<File>,
        board: String,
    },
}

thread_local! {
    /// It is kept so that the next request need not load it again.
    static LAST_PROBLEM: RefCell<Option<Rc<Problem>>> = const { RefCell::new(None) };
}

impl PageRequest {
    pub fn lang(&self) -> Lang {
        Lang::of_locale(&self.locale).unwrap_or(Lang::ENGLISH)
    }

    /// The student's files, if it runs them.
    pub fn files(&self) -> &[File] {
        match &self.action {
            Action::Describe | Action::Open { .. } => &[],
            Action::Check { files, .. } | Action::Hunt { files } | Action::Watch { files, .. } => {
                files
            }
        }
    }

    /// The command that checks the same files on a machine.
    pub fn command(&self) -> String {
        let problem = quoted(&self.problem);
        let submission = quoted(&files::name_for_the_command(self.files()));
        format!("judge check {problem} {submission}")
    }

    pub fn problem(&self) -> Result<Rc<Problem>, Vec<ProblemError>> {
        if let Some(last) = LAST_PROBLEM.take()
            && last.name == self.problem
        {
            return Ok(remember(last));
        }
        let problem = self.load_problem()?;
        Ok(remember(Rc::new(problem)))
    }

    fn load_problem(&self) -> Result<Problem, Vec<ProblemError>> {
        let files: BTreeMap<String, Bytes> = host::ask(json!({ "ask": "problem" }));
        let files = files
            .into_iter()
            .map(|(name, Bytes(bytes))| (name, bytes.into()))
            .collect();
        let name = self.problem.clone();
        Problem::load(Arc::new(InMemory { name, files }), &())
    }
}

fn remember(problem: Rc<Problem>) -> Rc<Problem> {
    LAST_PROBLEM.set(Some(problem.clone()));
    problem
}
