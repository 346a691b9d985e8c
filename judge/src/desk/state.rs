//! The desk itself: what it holds while it is open, and what the page reads of that.

use std::fs::{self, Metadata};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use npuzzle_classroom::folder::out_folder::{REPORT, RESULTS};
use npuzzle_classroom::input::marking_rules;
use npuzzle_classroom::outputs::Published;
use npuzzle_classroom::outputs::page::{self, LineData};
use npuzzle_classroom::{ChangedRow, Decision, LastGrading, LiveRecord, Refusal, Store};
use npuzzle_core::problem::{HINT_CODES, Marking};
use npuzzle_core::{Lang, Moment};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::board::{Board, Failure, Notice, Stage};
use super::change::{Change, Order};
use super::error::DeskError;
use super::job::{Job, Outcome};
use super::uploads::Uploads;
use crate::Error;
use crate::class_job::{self, MachineOptions};

const CLOSING_INTERVAL: Duration = Duration::from_millis(20);

pub struct Desk {
    /// The results folder.
    pub out: PathBuf,
    pub lang: Lang,
    pub uploads: Uploads,
    pub board: Board,
    store: Store,
    machine_options: MachineOptions,
    record: Mutex<LiveRecord>,
    graded: Mutex<Graded>,
    worker: Mutex<Option<JoinHandle<()>>>,
}

/// What the jobs so far have come to.
#[derive(Clone, Default)]
struct Graded {
    /// Until there is this, `report.html` may be an earlier build's, and is not shown.
    published: Option<Box<Published>>,
    last_entry: u32,
    rules: Marking,
}

/// How much of the record a page has seen.
#[derive(Deserialize, Serialize)]
pub struct Seen {
    entry: u32,
    size: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    job: Notice,
    /// It changes with `report.html`, whoever writes that.
    edition: Option<String>,
    published: Option<Box<Published>>,
    has_unpublished_marks: bool,
    rules: Value,
    rubric: Vec<LineData>,
    seen: Seen,
    rows: Vec<ChangedRow>,
}

impl Desk {
    /// Starts to bring the folder up to date, if it has been graded before.
    pub fn open(
        out: &Path,
        lang: Lang,
        machine_options: MachineOptions,
    ) -> Result<Arc<Self>, Error> {
        fs::create_dir_all(out).map_err(DeskError::file(out))?;
        let desk = Arc::new(Self {
            out: out.into(),
            lang,
            uploads: Uploads::within(out),
            board: Board::default(),
            store: class_job::store_within(out),
            machine_options,
            record: LiveRecord::open(out, class_job::store_within(out)).into(),
            graded: Mutex::default(),
            worker: Mutex::default(),
        });
        if LastGrading::read(&desk.store).is_some() {
            desk.start(Order::default())?;
        }
        Ok(desk)
    }

    pub fn has_a_class(&self) -> bool {
        self.graded.lock().unwrap().published.is_some()
    }

    /// What the page needs to know before it first asks for the state. `edition` is that of the
    /// class which it holds.
    pub fn introduction(&self, edition: Option<String>) -> Value {
        // A `grade` in a terminal may have had other rules. If they are unsound, the next job says so.
        if edition.is_some()
            && let Ok(rules) = self.job().rules()
        {
            self.graded.lock().unwrap().rules = rules;
        }
        let folder = self.out.canonicalize().unwrap_or(self.out.clone());
        json!({
            "lang": self.lang.code(),
            "labels": self.lang.templates("page_"),
            "folder": folder.display().to_string(),
            "hasResults": self.out.join(RESULTS).exists(),
            "edition": edition,
            "hintCodes": HINT_CODES.as_slice(),
        })
    }

    pub fn state(&self, seen: &Seen) -> State {
        // The job is read first, so that a page which hears of its end also hears what it has made.
        let job = self.board.notice();
        let graded = self.graded.lock().unwrap().clone();
        let mut edition = None;
        if graded.published.is_some() {
            edition = self
                .out
                .join(REPORT)
                .metadata()
                .ok()
                .map(|file| edition_of(&file));
        }

        let mut record = self.record.lock().unwrap();
        record.catch_up();
        let mut rows = Vec::new();
        if edition.is_some() && record.size() != seen.size {
            rows = record.rows_after(self.lang, &graded.rules, seen.entry);
        }
        State {
            job,
            edition,
            published: graded.published,
            has_unpublished_marks: record.has_marks_after(graded.last_entry),
            rules: marking_rules::keys_as_json(&graded.rules),
            rubric: page::rubric_lines(&graded.rules),
            seen: Seen {
                entry: record.last_entry(),
                size: record.size(),
            },
            rows,
        }
    }

    pub fn add_marks(&self, time: Moment, decisions: Vec<Decision>) -> Result<Vec<Refusal>, Error> {
        let rules = self.graded.lock().unwrap().rules.clone();
        let mut record = self.record.lock().unwrap();
        Ok(record.add(self.lang, &rules, time, decisions)?)
    }

    /// Starts a job, and gives its number.
    pub fn start(self: &Arc<Self>, order: Order) -> Result<u32, DeskError> {
        let number = self.board.begin()?;
        let desk = Arc::clone(self);
        let worker = thread::spawn(move || {
            // The desk must go on taking marks, whatever becomes of a job.
            let work = AssertUnwindSafe(|| desk.work(&order));
            let result = panic::catch_unwind(work).unwrap_or(Err(DeskError::Fault.into()));
            desk.board
                .post(result.unwrap_or_else(|error| Stage::Failed {
                    failure: Failure::of(desk.lang, &*error),
                }));
        });
        *self.worker.lock().unwrap() = Some(worker);
        Ok(number)
    }

    /// Waits for the job to end. It does so soon, once the judge has been interrupted.
    pub fn close(&self) {
        let Some(worker) = self.worker.lock().unwrap().take() else {
            return;
        };
        while !worker.is_finished() {
            self.board.answer(self.board.notice().number, false);
            thread::sleep(CLOSING_INTERVAL);
        }
    }

    /// Gives the stage at which the job ends.
    fn work(&self, order: &Order) -> Result<Stage, Error> {
        // A change is measured against the marks as they stand, with all that has been typed.
        let may_change_marks = match &order.change {
            Change::Refresh => false,
            Change::Rules(change) => !change.changes_no_mark(),
            Change::Give { .. } | Change::Withdraw(_) => true,
        };
        if may_change_marks && self.has_unpublished_marks() {
            let stage = self.run(&Order::default())?;
            if matches!(stage, Stage::Declined) {
                return Ok(stage);
            }
        }
        self.run(order)
    }

    pub fn given_sheets(&self) -> Vec<PathBuf> {
        self.record.lock().unwrap().sheets()
    }

    /// Whether marks have been typed that the files in the folder lack.
    pub fn has_unpublished_marks(&self) -> bool {
        let last_published = self.graded.lock().unwrap().last_entry;
        self.has_a_class() && self.record.lock().unwrap().has_marks_after(last_published)
    }

    fn run(&self, order: &Order) -> Result<Stage, Error> {
        let outcome = self.job().run(order)?;
        let mut graded = self.graded.lock().unwrap();
        match outcome {
            Outcome::Published {
                published,
                last_entry,
                rules,
            } => {
                *graded = Graded {
                    published: Some(published),
                    last_entry,
                    rules,
                };
            }
            Outcome::Ruled(rules) => graded.rules = rules,
            Outcome::Declined => return Ok(Stage::Declined),
        }
        Ok(Stage::Done)
    }

    fn job(&self) -> Job<'_> {
        Job {
            out: &self.out,
            lang: self.lang,
            store: &self.store,
            machine_options: &self.machine_options,
            uploads: &self.uploads,
            board: &self.board,
            given_sheets: self.given_sheets(),
        }
    }
}

/// The judge writes the file only when its contents change.
pub fn edition_of(report: &Metadata) -> String {
    format!("{} {:?}", report.len(), report.modified().ok())
}
