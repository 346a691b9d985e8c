//! Reads what `--compare` names: an earlier results folder, a download, or any programs.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use npuzzle_core::submission::{Files, archive};
use npuzzle_runner::disk::folder;
use rayon::prelude::*;
use serde::Deserialize;

use super::author::Author;
use super::collection::{Collection, by_team};
use super::report_texts::ReportTexts;
use crate::facts::hand_in::HandIn;
use crate::folder::out_folder::RESULTS;
use crate::input::intake::{self, Clues, Intake};
use crate::{ClassError, ClassFlaw, ClassroomError, Origin};

/// What is needed of an earlier `results.json`. Every release has written the ids and the sources.
#[derive(Deserialize)]
struct EarlierResults {
    students: Vec<EarlierStudent>,
}

#[derive(Deserialize)]
struct EarlierStudent {
    id: String,
    name: String,
    #[serde(default)]
    team: Option<String>,
    #[serde(default)]
    system: Option<Origin>,
    /// The path of a folder, within the results.
    sources: String,
    #[serde(default)]
    reports: Vec<String>,
}

pub fn read(path: &Path, texts: &ReportTexts) -> Result<Vec<Collection>, ClassroomError> {
    let refuse = |flaw| ClassroomError::from(ClassError::new(path, flaw));
    if let Err(error) = path.metadata() {
        return Err(refuse(ClassFlaw::NothingToCompare(Some(error.into()))));
    }
    let mut collections = if let Some(results) = earlier_results(path) {
        of_earlier_results(path, &results, texts)
    } else if path.is_dir() || archive::is_archive(&path.to_string_lossy()) {
        of_a_download(path, texts)?
    } else {
        let files = intake::one_piece_of_work(path)
            .map_err(|obstacle| refuse(ClassFlaw::NothingToCompare(Some(obstacle))))?;
        vec![collection(name_of(path, ""), files, texts)]
    };
    collections.retain(|each| !each.sources.is_empty() || !each.reports.is_empty());
    if collections.is_empty() {
        return Err(refuse(ClassFlaw::NothingToCompare(None)));
    }
    Ok(collections)
}

fn earlier_results(path: &Path) -> Option<EarlierResults> {
    let file = File::open(path.join(RESULTS)).ok()?;
    serde_json::from_reader(BufReader::new(file)).ok()
}

/// The first member of a team stands for it.
fn of_earlier_results(
    root: &Path,
    results: &EarlierResults,
    texts: &ReportTexts,
) -> Vec<Collection> {
    let students = &results.students;
    let teams = students.iter().map(|student| student.team.as_deref());
    let groups = by_team(teams.map(Option::unwrap_or_default));
    let collect = |members: Vec<usize>| {
        let first = &students[members[0]];
        let files = intake::one_piece_of_work(&root.join(&first.sources)).unwrap_or_default();
        let mut collection = collection(name_of(root, &first.sources), files, texts);
        for report in &first.reports {
            let path = root.join(report);
            let name = folder::name_within(path.parent().unwrap_or(root), &path);
            let bytes = fs::read(path).unwrap_or_default();
            collection
                .reports
                .extend(texts.report_of_bytes(&name, &bytes));
        }
        for index in members {
            let member = &students[index];
            collection.authors.push(Author {
                ids: vec![member.id.clone()],
                name: member.name.clone(),
                origin: member.system.unwrap_or_default(),
            });
        }
        collection
    };
    groups.into_par_iter().map(collect).collect()
}

/// It is read as a class's download is, so it may have sections and a course system's names.
fn of_a_download(path: &Path, texts: &ReportTexts) -> Result<Vec<Collection>, ClassroomError> {
    let clues = Clues {
        own_files: &[],
        store: texts.store,
        earlier: &[],
        listed_ids: Vec::new(),
        rows_borne_by: &|_| Vec::new(),
    };
    let collect = |hand_in: &HandIn, files: Files| {
        let name = name_of(path, &format!("{}{}", hand_in.home, hand_in.name()));
        let mut collection = collection(name, files.unwrapped(), texts);
        collection.authors.push(Author {
            ids: hand_in.sender.ids().cloned().collect(),
            name: hand_in.sender.name.clone(),
            origin: hand_in.sender.origin,
        });
        (
            (hand_in.home.clone(), hand_in.sender.id.clone()),
            collection,
        )
    };
    // One student's files may lie apart.
    let mut by_sender = BTreeMap::<_, Collection>::new();
    for (sender, collection) in Intake::open(path, &clues)?.read_each(collect)? {
        if let Some(first) = by_sender.get_mut(&sender) {
            first.sources.extend(collection.sources);
            first.reports.extend(collection.reports);
        } else {
            by_sender.insert(sender, collection);
        }
    }
    Ok(by_sender.into_values().collect())
}

fn collection(name: String, files: Files, texts: &ReportTexts) -> Collection {
    let mut reports = Vec::new();
    for (name, bytes) in files.documents.iter().flatten() {
        reports.extend(texts.report_of_bytes(name, bytes));
    }
    for (name, bytes) in &files.data {
        if npuzzle_core::submission::is_a_text_report(name) {
            reports.extend(texts.report_of_bytes(name, bytes));
        }
    }
    Collection {
        name,
        sources: files.sources,
        reports,
        ..Collection::default()
    }
}

/// A marker dismisses a pair by this name, in a list whose names are parted by semicolons.
fn name_of(given: &Path, within: &str) -> String {
    let given = given.to_string_lossy().replace('\\', "/");
    let path = format!("{}/{within}", given.trim_end_matches('/'));
    path.trim_end_matches('/').replace([';', '；'], "_")
}
