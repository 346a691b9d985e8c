//! Gradescope's export. It has a folder `submission_N` for each student or group, and says in
//! `submission_metadata.yml` whose each is, and when it came.

mod metadata;

use std::collections::{HashMap, HashSet};

use super::system::{DownloadFolder, EntryMeaning, FolderEntry, System, Unreadable};
use crate::facts::label::NameLabel;
use crate::facts::origin::Origin;
use metadata::{ExportMetadata, FolderMetadata};

const METADATA: &str = "submission_metadata.yml";

pub struct Gradescope;

impl System for Gradescope {
    fn origin(&self) -> Origin {
        Origin::Gradescope
    }

    fn name(&self) -> &'static str {
        "Gradescope"
    }

    fn read(&self, folder: &DownloadFolder) -> Result<Vec<EntryMeaning>, Unreadable> {
        if !folder.entries.iter().any(is_a_submission) {
            return Ok(Vec::new());
        }
        let Some(index) = folder
            .entries
            .iter()
            .position(|entry| entry.name == METADATA)
        else {
            return Ok(Vec::new());
        };
        let text = (folder.text)(index, "").unwrap_or_default();
        let metadata = metadata::parse(&text).map_err(|cause| Unreadable {
            name: METADATA.into(),
            cause,
        })?;
        let real_ids = real_student_ids(&metadata);

        let mut readings = Vec::new();
        for entry in &folder.entries {
            let reading = match metadata.get(&entry.name) {
                Some(about) if !about.submitters.is_empty() => {
                    EntryMeaning::Work(labels(&entry.name, about, &real_ids))
                }
                _ if entry.name == METADATA => EntryMeaning::Paperwork,
                _ => EntryMeaning::Unknown,
            };
            readings.push(reading);
        }
        Ok(readings)
    }
}

fn is_a_submission(entry: &FolderEntry) -> bool {
    entry.is_folder && entry.name.starts_with("submission_")
}

/// The student ids that each go with one email address. One that several people share, such as
/// `N/A`, is no id.
fn real_student_ids(metadata: &ExportMetadata) -> HashSet<&str> {
    let mut emails_by_id = HashMap::<&str, HashSet<&Option<String>>>::new();
    for submitter in metadata.values().flat_map(|about| &about.submitters) {
        if !submitter.student_id.is_empty() {
            let emails = emails_by_id.entry(&submitter.student_id).or_default();
            emails.insert(&submitter.email);
        }
    }
    emails_by_id.retain(|_, emails| emails.len() == 1);
    emails_by_id.into_keys().collect()
}

/// A label for each of the folder's submitters. Several are a team, which is named after the
/// folder.
fn labels(folder: &str, about: &FolderMetadata, real_ids: &HashSet<&str>) -> Vec<NameLabel> {
    let is_a_team = about.submitters.len() > 1;
    let team = if is_a_team { folder } else { "" };
    let mut labels = Vec::new();
    for submitter in &about.submitters {
        let email = submitter.email.as_deref().unwrap_or_default();
        let id = if real_ids.contains(submitter.student_id.as_str()) {
            &submitter.student_id
        } else if !email.is_empty() {
            email
        } else if !submitter.name.is_empty() {
            &submitter.name
        } else {
            folder
        };
        let label = NameLabel {
            id: id.into(),
            name: submitter.name.clone(),
            aliases: vec![email.into()],
            team: team.into(),
            ..NameLabel::default()
        };
        labels.push(label.made_at(about.created_at));
    }
    labels
}
