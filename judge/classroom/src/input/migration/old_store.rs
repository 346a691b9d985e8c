//! The store `.judge/1/`. It kept only each student's latest work, all in one.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use npuzzle_core::submission::{Files, Unopened, names, notebook};
use npuzzle_core::{Digest, Moment, Obstacle};
use serde::Deserialize;

use crate::ClassError;
use crate::facts::file_list::{self, FileList, SentFileRole, StoredFile};
use crate::facts::hand_in::{HandIn, Sender, Shape};
use crate::facts::name_words::{self, Person};
use crate::facts::origin::Origin;
use crate::facts::timing::Timing;
use crate::folder::store::{self, Store};

pub struct OldStore {
    folder: PathBuf,
}

/// One student's entry. Here and below, the fields with defaults are those that the first release
/// did not have.
#[derive(Deserialize)]
pub struct StoredStudent {
    pub student: OldStudent,
    /// The digest is that of the [`OldProgram`] that lists their files.
    files: Result<Digest, Obstacle>,
    #[serde(default)]
    documents: BTreeMap<String, Digest>,
}

#[derive(Deserialize)]
pub struct OldStudent {
    pub id: String,
    name: String,
    late: bool,
    origin: Origin,
    sent: Vec<String>,
    earlier_attempts: Vec<String>,
    upload: u64,
    /// Whether several people bear this id. It is `None` if that release did not look.
    #[serde(default)]
    pub is_shared: Option<bool>,
    #[serde(default)]
    section: String,
    #[serde(default)]
    submitted_at: Option<Moment>,
    #[serde(default)]
    aliases: Vec<String>,
    #[serde(default)]
    team: String,
    #[serde(default)]
    folder: String,
}

/// The files of a student's program. It holds the sources themselves, and digests of the data.
#[derive(Deserialize)]
struct OldProgram {
    sources: BTreeMap<String, String>,
    data: BTreeMap<String, Digest>,
    unread: Vec<String>,
    unopened: Vec<Unopened>,
    #[serde(default)]
    empty_folders: BTreeSet<String>,
}

impl StoredStudent {
    pub fn timing(&self) -> Timing {
        Timing {
            at: self.student.submitted_at,
            ..Timing::flagged(self.student.late)
        }
    }
}

impl OldStore {
    pub fn at(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
        }
    }

    /// The students in the order of their ids, without any whose entry is damaged.
    pub fn students(&self) -> Vec<StoredStudent> {
        let Ok(files) = self.folder.join("students").read_dir() else {
            return Vec::new();
        };
        let mut students: Vec<StoredStudent> = files
            .filter_map(Result::ok)
            .filter_map(|file| store::read_checked(file.path()))
            .collect();
        students.sort_by(|one, other| one.student.id.cmp(&other.student.id));
        students
    }

    /// Copies a student's files into `store`. Gives one bundle for their program, and one for their
    /// reports, which may have come in another download. It gives none if the list of their files
    /// is lost, and the results then show that they are missing.
    pub fn bundles(
        &self,
        stored: &StoredStudent,
        timing: Timing,
        store: &Store,
    ) -> Result<Vec<HandIn>, ClassError> {
        let mut reports = FileList::new();
        for (name, digest) in &stored.documents {
            reports.insert(
                name.clone(),
                self.copy(digest, SentFileRole::Unread, store)?,
            );
        }
        let program = match &stored.files {
            Ok(digest) => {
                let Some(old_program) = self.program(digest) else {
                    return Ok(Vec::new());
                };
                let mut program = self.copy_program(old_program, store)?;
                list_each_file_once(&mut program, &mut reports);
                Ok(program)
            }
            Err(obstacle) => Err(obstacle.clone()),
        };

        let mut bundles = vec![bundle(&stored.student, program, timing)];
        if !reports.is_empty() {
            bundles.push(bundle(&stored.student, Ok(reports), timing));
        }
        Ok(bundles)
    }

    fn program(&self, digest: &Digest) -> Option<OldProgram> {
        let json = self.get(digest)?;
        serde_json::from_slice(&json).ok()
    }

    fn copy_program(&self, mut program: OldProgram, store: &Store) -> Result<FileList, ClassError> {
        let notebooks = self.take_notebooks(&mut program);
        let mut files = Files::default();
        files.sources = program.sources;
        files.unread = program.unread;
        files.unopened = program.unopened;
        files.folders = program.empty_folders;
        files.documents = Some(BTreeMap::new());
        for (name, json) in notebooks {
            if let Err(obstacle) = files.add_whatever_its_name(name.clone(), &json[..]) {
                files.unopened.push(Unopened { name, obstacle });
            }
        }
        store.keep(&files)?;

        let mut file_list = file_list::of(&files);
        for (name, digest) in program.data {
            file_list.insert(name, self.copy(&digest, SentFileRole::Data, store)?);
        }
        Ok(file_list)
    }

    /// The first release kept a notebook as it came, among the sources or the data. This takes each
    /// out, and gives its name and its bytes.
    fn take_notebooks(&self, program: &mut OldProgram) -> Vec<(String, Vec<u8>)> {
        let mut notebooks = Vec::new();
        let among_the_sources = program.sources.extract_if(.., |name, text| {
            notebook::is_notebook(name, text.as_bytes())
        });
        for (name, text) in among_the_sources {
            notebooks.push((name, text.into_bytes()));
        }
        let among_the_data = program
            .data
            .extract_if(.., |name, _| notebook::is_named_so(name));
        for (name, digest) in among_the_data {
            notebooks.push((name, self.get(&digest).unwrap_or_default()));
        }
        notebooks
    }

    /// Copies one file into `store`. One that is lost is still described, so that the record names
    /// it.
    fn copy(
        &self,
        digest: &Digest,
        role: SentFileRole,
        store: &Store,
    ) -> Result<StoredFile, ClassError> {
        let Some(bytes) = self.get(digest) else {
            return Ok(StoredFile {
                role,
                contents: Some(digest.clone()),
                bytes: 0,
            });
        };
        store.put(&bytes)?;
        Ok(StoredFile::with_contents(role, &bytes))
    }

    /// Gives `None` if the file is gone or damaged.
    fn get(&self, digest: &Digest) -> Option<Vec<u8>> {
        let bytes = fs::read(self.folder.join("files").join(&digest.0)).ok()?;
        if Digest::of_bytes(&bytes) != *digest {
            return None;
        }
        Some(bytes)
    }
}

/// A report goes if the program has its contents. Otherwise it stays, and the program loses its
/// mere mention of that report's name.
fn list_each_file_once(program: &mut FileList, reports: &mut FileList) {
    reports.retain(|_, report| {
        program
            .values()
            .all(|file| file.contents != report.contents)
    });
    let report_names: BTreeSet<&str> = reports.keys().map(|name| names::base(name)).collect();
    program.retain(|name, file| {
        let mentions_a_report =
            file.role == SentFileRole::Unread && report_names.contains(names::base(name));
        !mentions_a_report
    });
}

/// The bundle's sender is not settled yet: they count as several people unless that release had
/// found them to be one.
fn bundle(student: &OldStudent, files: Result<FileList, Obstacle>, timing: Timing) -> HandIn {
    let sender = Sender {
        origin: student.origin,
        id: student.id.clone(),
        name: student.name.clone(),
        aliases: student.aliases.clone(),
        team: student.team.clone(),
        person: Person::of(&name_words::split(&student.name)),
        is_several_people: student.is_shared != Some(false),
    };
    let sections = student.section.split_terminator('/');
    let home = sections.map(|folder| format!("{folder}/")).collect();
    // Only a course system numbers its uploads, and 0 stood for no number.
    let mut upload = None;
    if student.origin != Origin::Plain && student.upload > 0 {
        upload = Some(student.upload);
    }
    HandIn {
        id: Digest::of(&(&student.id, &student.sent, &files)),
        sender,
        shape: Shape::Bundle,
        sent: student.sent.clone(),
        earlier_attempts: student.earlier_attempts.clone(),
        own_name: String::new(),
        home,
        parent: student.folder.clone(),
        upload,
        copy: 0,
        timing,
        files,
        raw: None,
        feedback_folder: None,
    }
}
