//! A download and a gradebook on which to rehearse grading, made of a problem's own examples.

use std::collections::BTreeMap;

use npuzzle_core::{Lang, Problem};

use crate::Error;
use crate::authoring::{AuthoringError, AuthoringFlaw, Package};

pub const DOWNLOAD: &str = "download";
pub const GRADEBOOK: &str = "gradebook.csv";
const FIRST_ID: usize = 2026001;
/// Two more students follow them, and the catalogues have ten letters.
const MOST_EXAMPLES: usize = 8;

type Files = Vec<(String, Vec<u8>)>;

pub fn sample_class(lang: Lang, problem: &Problem) -> Result<Package, Error> {
    let mut sent = examples(problem)?;
    if sent.is_empty() {
        return Err(AuthoringError::new(&problem.name, AuthoringFlaw::NoExamples).into());
    }
    sent.truncate(MOST_EXAMPLES);
    let late = sent.len() - 1;
    let report = (
        "report.txt".to_owned(),
        tr!(lang, sample_class_report).into_bytes(),
    );
    sent.iter_mut().for_each(|files| files.push(report.clone()));
    sent.extend([
        vec![("homework.zip".into(), b"PK\x03\x04 cut short".into())],
        Vec::new(),
    ]);

    let (mut package, letters) = (Package::default(), tr!(lang, sample_class_letters));
    // Excel needs the mark to know UTF-8.
    let mut gradebook = format!("\u{feff}{}\n", tr!(lang, sample_class_header));
    for ((index, files), letter) in sent.into_iter().enumerate().zip(letters.chars()) {
        let (id, name) = (
            (FIRST_ID + index).to_string(),
            tr!(lang, sample_class_name, letter),
        );
        let due = problem.marking.due.filter(|_| !files.is_empty());
        let time = due.map(|due| {
            due.hours_later(if index == late { 9 } else { -9 })
                .to_string()
        });
        let time = time.unwrap_or_default();
        gradebook += &(tr!(lang, sample_class_row, id, name, time) + "\n");
        let folder = tr!(lang, sample_class_folder, id, name);
        for (file, bytes) in files {
            package.add(format!("{DOWNLOAD}/{folder}/{file}"), bytes);
        }
    }
    package.add(GRADEBOOK, gradebook);
    Ok(package)
}

/// Each is a file or a folder under `submissions/VERDICT/`.
fn examples(problem: &Problem) -> Result<Vec<Files>, Error> {
    let mut all = BTreeMap::<_, Files>::new();
    for (path, bytes) in problem.files("submissions").map_err(|error| vec![error])? {
        if let [_, verdict, file] = Vec::from_iter(path.splitn(3, '/'))[..]
            && !file.ends_with(".md")
        {
            let example = file.split('/').next().unwrap_or(file);
            all.entry(format!("{verdict}/{example}"))
                .or_default()
                .push((file.into(), bytes));
        }
    }
    Ok(all.into_values().collect())
}
