//! What the page asks for.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use npuzzle_core::problem::{InMemory, ProblemError};
use npuzzle_core::{Lang, Problem};
use serde::Deserialize;
use serde_json::json;

use crate::files::File;
use crate::host::{
    Bytes, {self},
};

#[derive(Deserialize)]
pub struct Request {
    locale: String,
    problem: String,
    #[serde(flatten)]
    pub action: Action,
}

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "lowercase")]
pub enum Action {
    Describe,
    /// Of the files that were dropped. The worker reads each when it is asked.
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
}

thread_local! {
    static LAST_PROBLEM: RefCell<Option<Rc<Problem>>> = const { RefCell::new(None) };
}

impl Request {
    pub fn lang(&self) -> Lang {
        Lang::of_locale(&self.locale).unwrap_or(Lang::ENGLISH)
    }

    pub fn problem(&self) -> Result<Rc<Problem>, Vec<ProblemError>> {
        let known = LAST_PROBLEM
            .take()
            .filter(|problem| problem.name == self.problem);
        let load = || {
            let files: BTreeMap<String, Bytes> = host::ask(json!({ "ask": "problem" }));
            let files = files
                .into_iter()
                .map(|(name, Bytes(bytes))| (name, bytes.into()))
                .collect();
            Problem::load(
                Arc::new(InMemory {
                    name: self.problem.clone(),
                    files,
                }),
                &(),
            )
            .map(Rc::new)
        };
        known
            .map_or_else(load, Ok)
            .inspect(|problem| LAST_PROBLEM.set(Some(problem.clone())))
    }
}
