//! One grading of a class, from the request to the files. `grade` and `serve` both go through this.

use std::path::{Path, PathBuf};

use npuzzle_classroom::folder::out_folder::OutFolder;
use npuzzle_classroom::outputs::{self, WrittenOutputs};
use npuzzle_classroom::{
    Class, ClassroomError, Comparison, Enrolment, Extras, Grader, LastGrading, Plan, Request,
    Store, StoredRuns,
};
use npuzzle_core::Problem;
use npuzzle_core::base::progress::Listener;
use npuzzle_runner::sandbox::{self, Isolation};
use npuzzle_runner::toolchain::{RunOptions, Setting};
use npuzzle_runner::workers::Machine;

use crate::report_reader::InAnotherProcess;
use crate::{Error, FINGERPRINT};

/// How a class's programs are to be run.
pub struct MachineOptions {
    pub isolation: Isolation,
    pub python: Option<PathBuf>,
    pub cold: bool,
    pub jobs: usize,
}

pub struct ClassJob<'j> {
    pub problem: &'j Problem,
    pub request: &'j Request,
    pub store: &'j Store,
    pub extras: Extras,
    pub stored_runs: StoredRuns,
    pub machine_options: &'j MachineOptions,
    pub listener: &'j dyn Listener,
}

/// A class whose marks are known, and whose files have yet to be written.
pub struct Unpublished<'u> {
    pub class: Class<'u>,
    pub comparison: Option<Comparison<'u>>,
    pub out: OutFolder<'u>,
}

impl MachineOptions {
    /// Its sandbox hides these paths from the students' programs.
    pub fn machine_hiding(&self, hidden: &[&Path]) -> Result<Machine, Error> {
        let setting = Setting::new(self.isolation, self.python.clone(), hidden, None)?;
        let run_options = RunOptions {
            args: Vec::new(),
            unbuffered: false,
            cold: self.cold,
        };
        Ok(Machine::new(setting, run_options, self.jobs))
    }
}

impl<'j> ClassJob<'j> {
    /// Grades the class, and adds what the request gives to the record.
    pub fn grade(&self) -> Result<Unpublished<'j>, Error> {
        let (machine, enrolment) = self.enrol()?;
        let out = OutFolder::open(&self.request.out, self.store);
        let comparison = prepare_to_compare(self.problem, self.request, self.store)?;
        let class = npuzzle_classroom::grade(&self.grader(&machine), enrolment)?;
        Ok(Unpublished {
            class,
            comparison,
            out,
        })
    }

    /// Gives the marks that [`grade`](Self::grade) would, and changes none.
    pub fn try_out(&self) -> Result<Class<'j>, Error> {
        let (machine, enrolment) = self.enrol()?;
        Ok(npuzzle_classroom::try_grading(
            &self.grader(&machine),
            enrolment,
        )?)
    }

    /// Reads and checks all that the request gives, and makes the machine for its programs.
    pub fn enrol(&self) -> Result<(Machine, Enrolment<'j, 'j>), Error> {
        let plan = Plan::make(self.problem, self.request, self.store)?;
        self.store.create()?;
        let machine = self.machine()?;
        sandbox::catch_interrupts();
        let enrolment = Enrolment::new(self.problem, self.store, self.request, plan)?;
        sandbox::release_free_memory();
        Ok((machine, enrolment))
    }

    pub fn grader<'g>(&'g self, machine: &'g Machine) -> Grader<'g, 'j, Machine> {
        Grader::new(
            self.problem,
            machine,
            self.store,
            self.listener,
            self.extras,
            self.stored_runs,
        )
    }

    /// Its sandbox hides the problem, the results and all other work from the students' programs.
    fn machine(&self) -> Result<Machine, Error> {
        let request = self.request;
        let mut download = request.download.clone();
        if download.is_none() {
            download = LastGrading::read(self.store).and_then(|last| last.download(&request.out));
        }
        let mut hidden: Vec<&Path> = Vec::new();
        hidden.extend(self.problem.path());
        hidden.extend(download.as_deref());
        hidden.push(&request.out);
        hidden.extend(request.compare.iter().flatten().map(PathBuf::as_path));
        self.machine_options.machine_hiding(&hidden)
    }
}

/// The store of the results folder `out`, as this build of the judge uses it.
pub fn store_within(out: &Path) -> Store {
    Store::within(out, FINGERPRINT, &InAnotherProcess)
}

/// Gives `None` if there is to be no comparison.
pub fn prepare_to_compare<'s>(
    problem: &Problem,
    request: &Request,
    store: &'s Store,
) -> Result<Option<Comparison<'s>>, ClassroomError> {
    let Some(paths) = &request.compare else {
        return Ok(None);
    };
    Comparison::prepare(problem, paths, store).map(Some)
}

impl Unpublished<'_> {
    /// Compares the students' work, and writes the class's files. `next_command` is what the page
    /// tells a marker to run, and `report` tells of the outcome.
    pub fn publish<T>(
        mut self,
        next_command: &str,
        report: impl FnOnce(&Class, &WrittenOutputs) -> T,
    ) -> Result<T, Error> {
        if let Some(comparison) = self.comparison {
            self.class.similar = Some(comparison.compare(&self.class)?);
        }
        let lang = self.class.request.lang;
        let written = outputs::write_all(lang, &self.class, self.out, next_command)?;
        Ok(report(&self.class, &written))
    }
}
