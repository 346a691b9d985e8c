//! A results folder, and commands given to it.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use npuzzle_core::problem::InMemory;
use npuzzle_core::{Explain, Lang, Problem};
use npuzzle_runner::cache::Paths;
use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

use crate::folder::record::Record;
use crate::folder::store::Store;
use crate::folder::zipped::zipped;
use crate::students::resolve;
use crate::students::student::Student;
use crate::students::work::{self, Work};
use crate::{Choices, Enrolment, Plan, Request};

pub static PROBLEM: LazyLock<Problem> = LazyLock::new(|| {
    let manifest = "format = 1\ngoal = '0123'\nanswer = 'steps'\n\
                    [marking]\ndue = 2026-10-01T23:59:00\nlate_per_day = 10\n\
                    [marking.items]\nreport = 30";
    let files = [("problem.toml", manifest), ("sample/1.in", "1023")];
    let files = files.map(|(name, text)| (name.to_owned(), text.as_bytes().to_vec().into()));
    let folder = InMemory {
        name: "lab".into(),
        files: files.into(),
    };
    Problem::load(Arc::new(folder), &Paths).unwrap()
});

pub fn seeded(seed: u64, cases: u32) -> Config {
    Config {
        rng_seed: RngSeed::Fixed(seed),
        cases,
        failure_persistence: None,
        ..Config::default()
    }
}

pub struct Course(TempDir);

impl Course {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Another marker's copy of the whole folder.
    pub fn copied(&self) -> Self {
        let copy = Self::new();
        let mut folders = vec![PathBuf::new()];
        while let Some(folder) = folders.pop() {
            fs::create_dir_all(copy.0.path().join(&folder)).unwrap();
            for entry in self
                .0
                .path()
                .join(&folder)
                .read_dir()
                .unwrap()
                .map(Result::unwrap)
            {
                let name = folder.join(entry.file_name());
                if entry.path().is_dir() {
                    folders.push(name);
                } else {
                    fs::copy(entry.path(), copy.0.path().join(name)).unwrap();
                }
            }
        }
        copy
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    /// Each file is `name=text`, or a name alone. `a.zip/main.py` is a file within an archive.
    pub fn write_download(&self, name: &str, files: &[impl AsRef<str>]) {
        let mut entries = BTreeMap::new();
        let mut archives = BTreeMap::<String, Vec<(&str, &[u8])>>::new();
        for file in files.iter().map(AsRef::as_ref) {
            let (name, text) = file.split_once('=').unwrap_or((file, "input()"));
            match name.split_once(".zip/") {
                Some((archive, inside)) => {
                    archives
                        .entry(format!("{archive}.zip"))
                        .or_default()
                        .push((inside, text.as_bytes()));
                }
                None => _ = entries.insert(name.to_owned(), text.as_bytes().to_vec()),
            }
        }
        entries.extend(
            archives
                .into_iter()
                .map(|(name, files)| (name, zipped(files).unwrap())),
        );
        self.write(
            name,
            zipped(entries.iter().map(|(name, bytes)| (&**name, &bytes[..]))).unwrap(),
        );
    }

    pub fn request(&self, download: &str) -> Request {
        Request {
            download: Some(self.path(download)),
            ..Request::new(&self.path("out"), Lang::ENGLISH)
        }
    }

    pub fn store(&self) -> Store {
        Store::within(&self.path("out"), "", &crate::documents::InThisProcess)
    }

    /// Does all that `grade` does before it runs a program. Gives the files that were passed over.
    pub fn run(&self, request: &Request) -> Vec<String> {
        let store = self.store();
        let plan = Plan::make(&PROBLEM, request, &store);
        let plan =
            plan.unwrap_or_else(|error| panic!("{}", error.for_the_instructor(request.lang)));
        let passed_over = plan.intake.passed_over.clone();
        store.create().unwrap();
        Enrolment::new(&PROBLEM, &store, request, plan)
            .unwrap()
            .commit()
            .unwrap();
        passed_over
    }

    /// Gives `files` as a download of its own.
    pub fn give(&self, files: &[impl AsRef<str>]) -> Vec<String> {
        let name = format!("download-{}.zip", self.store().entry_files().len());
        self.write_download(&name, files);
        self.run(&self.request(&name))
    }

    pub fn give_with_a_roster(&self, files: &[impl AsRef<str>], roster: &str) {
        let name = format!("download-{}.zip", self.store().entry_files().len());
        self.write_download(&name, files);
        self.write("roster.csv", roster);
        let gradebook = Some((self.path("roster.csv"), Choices::default()));
        self.run(&Request {
            gradebook,
            ..self.request(&name)
        });
    }

    /// As the record on the disk has them.
    pub fn students(&self) -> Vec<Student> {
        resolve::students(&Record::read(&self.store()), &PROBLEM.marking).students
    }

    /// The text of each source and data file that a student's program gets, by name.
    pub fn files(&self, work: &Work) -> BTreeMap<String, String> {
        let Ok(file_list) = &work.files else {
            return BTreeMap::new();
        };
        let files = self.store().files(file_list).unwrap();
        let data = files.data.into_iter();
        let data = data.map(|(name, bytes)| (name, String::from_utf8_lossy(&bytes).into_owned()));
        files.sources.into_iter().chain(data).collect()
    }
}

pub fn work_of(student: &Student) -> Work {
    work::what_counts(&student.all_hand_ins(), &[])
}
