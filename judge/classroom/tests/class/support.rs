//! A folder to work in, and a class graded there without the command line.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use globset::Glob;
use npuzzle_classroom::documents::InThisProcess;
use npuzzle_classroom::folder::out_folder::OutFolder;
use npuzzle_classroom::input::marking_rules;
use npuzzle_classroom::{
    Choices, Comparison, Enrolment, Extras, Grader, Plan, Request, Store, StoredRuns, outputs,
};
use npuzzle_core::show::render::line::plain_text;
use npuzzle_core::{Explain, Lang, Problem};
use npuzzle_runner::disk::problem::{ProblemOnDisk, with_marking};
use tempfile::TempDir;

use crate::canned::CannedHost;
pub use crate::shared::desk::*;
pub use crate::shared::packing::*;

const EXTRAS: Extras = Extras {
    adapts: false,
    method: None,
    hunt: None,
};

pub struct Desk {
    pub folder: TempDir,
}

/// What the options of `judge grade` come to.
struct Order {
    request: Request,
    stored_runs: StoredRuns,
    compare: Vec<PathBuf>,
}

impl Desk {
    /// Holds the problem `p`: `manifest`, and one sample, [`TWO_AWAY`].
    pub fn with(manifest: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let desk = Self { folder };
        desk.write("p/problem.toml", manifest);
        desk.write("p/sample/1.in", TWO_AWAY);
        desk
    }

    /// Does what `judge grade p CLASS --out out` does. The paths in what it says start at the desk.
    pub fn grade(&self, class: &str, options: &[&str]) -> Output {
        let order = self.order(class, options);
        let from_the_desk = |text: String| text.replace(&self.absolute(""), "");
        match self.summary(&order) {
            Ok(summary) => Output {
                status: 0,
                stdout: from_the_desk(summary),
                stderr: String::new(),
            },
            Err(error) => Output {
                status: 2,
                stdout: String::new(),
                stderr: from_the_desk(error.in_full(order.request.lang)),
            },
        }
    }

    fn summary(&self, order: &Order) -> Result<String, Box<dyn Explain>> {
        let request = &order.request;
        let mut problem = Problem::load(Arc::new(ProblemOnDisk(self.path("p"))), &())?;
        if let Some(file) = marking_rules::file(request.marking.as_deref(), &request.out) {
            problem = with_marking(problem, &file).map_err(|error| vec![error])?;
        }
        let store = Store::within(&request.out, "one judge", &InThisProcess);
        let plan = Plan::make(&problem, request, &store)?;
        store.create()?;

        let host = CannedHost::new();
        let grader = Grader::new(&problem, &host, &store, &(), EXTRAS, order.stored_runs);
        let out = OutFolder::open(&request.out, &store);
        let enrolment = Enrolment::new(&problem, &store, request, plan)?;
        let comparison = Comparison::prepare(&problem, &order.compare, &store)?;
        let mut class = npuzzle_classroom::grade(&grader, enrolment)?;
        class.similar = Some(comparison.compare(&class)?);

        let written = outputs::write_all(request.lang, &class, out, "judge grade")?;
        let summary = outputs::summary(request.lang, &class, Path::new("out"), &written);
        Ok(plain_text(&summary))
    }

    /// Each option is `--name` or `--name=value`.
    fn order(&self, class: &str, options: &[&str]) -> Order {
        let mut request = Request {
            download: Some(self.path(class)),
            ..Request::new(&self.path("out"), Lang::ENGLISH)
        };
        let mut stored_runs = StoredRuns::Used;
        let mut compare = Vec::new();
        let mut gradebook = None;
        let mut choices = Choices::default();
        for option in options {
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            match name {
                "--column" => choices.column = Some(value.into()),
                "--compare" => compare.push(self.path(value)),
                "--drop-absent" => request.drop_absent = true,
                "--entry" => request.entry_globs.push(Glob::new(value).unwrap()),
                "--fresh" => stored_runs = StoredRuns::Ignored,
                "--gradebook" => gradebook = Some(self.path(value)),
                "--id-column" => choices.id_column = Some(value.into()),
                "--lang" => request.lang = Lang::of_locale(value).unwrap(),
                "--marking" => request.marking = Some(self.path(value)),
                "--out-of" => choices.out_of = Some(value.parse().unwrap()),
                "--overrides" => request.overrides.push(self.path(value)),
                "--sheet" => choices.sheet = Some(value.into()),
                "--withdraw" if is_an_id(value) => request.withdraw.push(value.into()),
                "--withdraw" => request.withdraw.push(self.path(value)),
                _ => panic!("the desk does not know {option}"),
            }
        }
        request.gradebook = gradebook.map(|path| (path, choices));
        Order {
            request,
            stored_runs,
            compare,
        }
    }
}

fn is_an_id(text: &str) -> bool {
    text.len() == 8 && text.chars().all(|digit| digit.is_ascii_hexdigit())
}
