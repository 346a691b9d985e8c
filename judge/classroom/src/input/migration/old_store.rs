//! The store `.judge/1/`. It kept only each student's latest work, all in one.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use npuzzle_core::submission::{Files, Unopened, names, notebook};
use npuzzle_core::{Digest, Moment, Obstacle};
use serde::Deserialize;

use crate::ClassError;
use crate::facts::hand_in::{HandIn, Sender, Shape};
use crate::facts::manifest::{
    Manifest, Role, StoredFile, {self},
};
use crate::facts::name_words::{
    Person, {self},
};
use crate::facts::origin::Origin;
use crate::facts::timing::Timing;
use crate::folder::store::{
    Store, {self},
};

pub struct OldStore(pub PathBuf);

/// The fields with defaults are those that the first release did not have.
#[derive(Deserialize)]
pub struct StoredStudent {
    pub student: OldStudent,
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

#[derive(Deserialize)]
struct Packed {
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
    /// In the order of their ids, and without any whose entry is damaged.
    pub fn students(&self) -> Vec<StoredStudent> {
        let files = self
            .0
            .join("students")
            .read_dir()
            .into_iter()
            .flatten()
            .flatten();
        let mut students: Vec<StoredStudent> = files
            .filter_map(|file| store::read_checked(file.path()))
            .collect();
        students.sort_by(|one, other| one.student.id.cmp(&other.student.id));
        students
    }

    /// Copies a student's files into `store`. Gives one bundle for their program, and one for their
    /// reports, which may have come in another download. It gives none if the list of their files is
    /// lost, and the results then show that they are missing.
    pub fn bundles(
        &self,
        stored: &StoredStudent,
        timing: Timing,
        store: &Store,
    ) -> Result<Vec<HandIn>, ClassError> {
        let mut reports = Manifest::new();
        for (name, digest) in &stored.documents {
            reports.insert(name.clone(), self.copy(digest, Role::Unread, store)?);
        }
        let mut program = match &stored.files {
            Ok(digest) => {
                let packed = self
                    .get(digest)
                    .and_then(|json| serde_json::from_slice(&json).ok());
                let Some(packed) = packed else {
                    return Ok(Vec::new());
                };
                Ok(self.copy_program(packed, store)?)
            }
            Err(obstacle) => Err(obstacle.clone()),
        };
        if let Ok(program) = &mut program {
            reports.retain(|_, report| {
                program
                    .values()
                    .all(|file| file.contents != report.contents)
            });
            let is_kept = |name: &str| {
                reports
                    .keys()
                    .any(|it| names::base(it) == names::base(name))
            };
            program.retain(|name, file| file.role != Role::Unread || !is_kept(name));
        }

        let mut bundles = vec![bundle(&stored.student, program, timing)];
        if !reports.is_empty() {
            bundles.push(bundle(&stored.student, Ok(reports), timing));
        }
        Ok(bundles)
    }

    fn copy_program(&self, mut packed: Packed, store: &Store) -> Result<Manifest, ClassError> {
        // The first release kept a notebook as it came.
        let mut notebooks = Vec::new();
        let is_a_notebook =
            |name: &String, text: &mut String| notebook::is_notebook(name, text.as_bytes());
        for (name, text) in packed.sources.extract_if(.., is_a_notebook) {
            notebooks.push((name, text.into_bytes()));
        }
        for (name, digest) in packed
            .data
            .extract_if(.., |name, _| notebook::is_named_so(name))
        {
            notebooks.push((name, self.get(&digest).unwrap_or_default()));
        }
        let mut files = Files::default();
        files.sources = packed.sources;
        files.unread = packed.unread;
        files.unopened = packed.unopened;
        files.folders = packed.empty_folders;
        files.documents = Some(BTreeMap::new());
        for (name, json) in notebooks {
            if let Err(obstacle) = files.add_whatever_its_name(name.clone(), &json[..]) {
                files.unopened.push(Unopened { name, obstacle });
            }
        }
        store.keep(&files)?;

        let mut manifest = manifest::of(&files);
        for (name, digest) in packed.data {
            manifest.insert(name, self.copy(&digest, Role::Data, store)?);
        }
        Ok(manifest)
    }

    /// A file that is lost stays in the manifest, so that the record names it.
    fn copy(&self, digest: &Digest, role: Role, store: &Store) -> Result<StoredFile, ClassError> {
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

    fn get(&self, digest: &Digest) -> Option<Vec<u8>> {
        let bytes = fs::read(self.0.join("files").join(&digest.0)).ok()?;
        (Digest::of_bytes(&bytes) == *digest).then_some(bytes)
    }
}

/// Its sender is not settled yet: it counts as several people's unless that release had looked.
fn bundle(student: &OldStudent, files: Result<Manifest, Obstacle>, timing: Timing) -> HandIn {
    let sender = Sender {
        origin: student.origin,
        id: student.id.clone(),
        name: student.name.clone(),
        aliases: student.aliases.clone(),
        team: student.team.clone(),
        person: Person::of(&name_words::split(&student.name)),
        is_several_people: student.is_shared != Some(false),
    };
    let is_numbered = student.origin != Origin::Plain && student.upload > 0;
    HandIn {
        id: Digest::of(&(&student.id, &student.sent, &files)),
        sender,
        shape: Shape::Bundle,
        sent: student.sent.clone(),
        earlier_attempts: student.earlier_attempts.clone(),
        own_name: String::new(),
        home: student
            .section
            .split_terminator('/')
            .map(|folder| format!("{folder}/"))
            .collect(),
        parent: student.folder.clone(),
        upload: is_numbered.then_some(student.upload),
        copy: 0,
        timing,
        files,
        raw: None,
        feedback_folder: None,
    }
}

/// `senders` are those of its names, as they are read today. The first release could take two
/// people for one, and did not say whether it had.
pub fn settle_sender(bundle: &mut HandIn, senders: &[Sender], was_looked_at: bool) {
    let differ =
        |one: &Sender, other: &Sender| one.id != other.id || one.is_someone_other_than(other);
    if !was_looked_at {
        let are_several = senders
            .iter()
            .any(|one| senders.iter().any(|other| differ(one, other)));
        bundle.sender.is_several_people = are_several;
    }
    if bundle.sender.origin == Origin::Plain
        && let Some(plainest) = senders.iter().min_by_key(|sender| sender.person.fullness())
    {
        bundle.sender.person = plainest.person.clone();
    }
}
