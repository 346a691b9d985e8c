//! Gradescope's export. It has a folder `submission_N` for each student or group, and says in
//! `submission_metadata.yml` whose each is, and when it came.

use std::collections::{HashMap, HashSet};

use npuzzle_core::Moment;
use yaml_rust2::parser::{Event, Parser};

use super::system::{Entry, Folder, Reading, System, Unreadable};
use crate::Origin;
use crate::facts::label::Label;

const METADATA: &str = "submission_metadata.yml";

pub struct Gradescope;

#[derive(Default)]
struct Submission {
    /// The keys and values of each.
    submitters: Vec<HashMap<String, String>>,
    created_at: Option<Moment>,
}

impl System for Gradescope {
    fn origin(&self) -> Origin {
        Origin::Gradescope
    }

    fn name(&self) -> &'static str {
        "Gradescope"
    }

    fn read(&self, folder: &Folder) -> Result<Vec<Reading>, Unreadable> {
        let has_work = folder
            .entries
            .iter()
            .any(|entry| entry.name.starts_with("submission_") && entry.is_folder);
        let index = folder
            .entries
            .iter()
            .position(|entry| entry.name == METADATA);
        let Some(index) = index.filter(|_| has_work) else {
            return Ok(Vec::new());
        };
        let text = (folder.text)(index, "").unwrap_or_default();
        let submissions = submissions(&text).map_err(|cause| Unreadable {
            name: METADATA.into(),
            cause,
        })?;
        let mut emails = HashMap::<_, HashSet<_>>::new();
        for submitter in submissions
            .values()
            .flat_map(|submission| &submission.submitters)
        {
            emails
                .entry(submitter.get(":sid"))
                .or_default()
                .insert(submitter.get(":email"));
        }
        // As `N/A` is not.
        let is_an_id = |sid: &String| {
            emails
                .get(&Some(sid))
                .is_some_and(|emails| emails.len() == 1)
        };
        let reading = |entry: &Entry| match submissions.get(&entry.name) {
            Some(submission) if !submission.submitters.is_empty() => {
                Reading::Work(labels(&entry.name, submission, &is_an_id))
            }
            _ if entry.name == METADATA => Reading::Paperwork,
            _ => Reading::Unknown,
        };
        Ok(folder.entries.iter().map(reading).collect())
    }
}

fn labels(folder: &str, submission: &Submission, is_an_id: &dyn Fn(&String) -> bool) -> Vec<Label> {
    let team = if submission.submitters.len() > 1 {
        folder
    } else {
        ""
    };
    let label = |submitter: &HashMap<String, String>| {
        let [name, sid, email] =
            [":name", ":sid", ":email"].map(|key| submitter.get(key).cloned().unwrap_or_default());
        let sid = Some(sid).filter(is_an_id).unwrap_or_default();
        let id = [&sid, &email, &name]
            .into_iter()
            .find(|text| !text.is_empty());
        let id = id.map_or(folder, String::as_str).to_owned();
        Label {
            id,
            name,
            aliases: vec![email],
            team: team.into(),
            ..Label::default()
        }
        .made_at(submission.created_at)
    };
    submission.submitters.iter().map(label).collect()
}

/// From the parser's events, since the file holds all that every autograder printed, and since an
/// id must keep its zeros.
fn submissions(yaml: &str) -> Result<HashMap<String, Submission>, String> {
    let (mut parser, mut all) = (Parser::new_from_str(yaml), HashMap::<_, Submission>::new());
    // For each open list `None`, and for each open mapping the key whose value comes next, if any.
    let mut open: Vec<Option<Option<String>>> = Vec::new();
    let mut anchors = HashMap::new();
    loop {
        let event = parser.next_token().map_err(|error| error.to_string())?.0;
        let scalar = match event {
            Event::StreamEnd if all.is_empty() => return Err("no :submitters:".into()),
            Event::StreamEnd => return Ok(all),
            Event::MappingStart(..) | Event::SequenceStart(..) => {
                let is_a_mapping = matches!(event, Event::MappingStart(..));
                if let [Some(Some(folder)), Some(Some(key)), None] = &open[..]
                    && key == ":submitters"
                {
                    all.entry(folder.clone())
                        .or_default()
                        .submitters
                        .push(HashMap::new());
                }
                open.push(is_a_mapping.then_some(None));
                continue;
            }
            Event::MappingEnd | Event::SequenceEnd => open.pop().and(None),
            Event::Scalar(text, _, anchor, _) => {
                anchors.extend((anchor > 0).then(|| (anchor, text.clone())));
                Some(text)
            }
            Event::Alias(anchor) => anchors.get(&anchor).cloned(),
            _ => continue,
        };
        let value = scalar
            .clone()
            .filter(|text| !["~", "null"].contains(&&**text));
        match (&open[..], value) {
            ([Some(Some(folder)), Some(Some(key))], Some(time)) if key == ":created_at" => {
                all.entry(folder.clone()).or_default().created_at = Moment::parse(&time);
            }
            ([Some(Some(folder)), Some(Some(list)), None, Some(Some(key))], Some(value))
                if list == ":submitters" =>
            {
                let submitter = all.get_mut(folder).and_then(|it| it.submitters.last_mut());
                submitter
                    .into_iter()
                    .for_each(|it| _ = it.insert(key.clone(), value.trim().into()));
            }
            _ => {}
        }
        if let Some(Some(key)) = open.last_mut() {
            *key = key.is_none().then(|| scalar.unwrap_or_default());
        }
    }
}
