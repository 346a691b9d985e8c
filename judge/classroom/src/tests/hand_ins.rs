//! The same files give the same marks, however they are split into downloads and in whatever order.

use std::collections::{BTreeMap, BTreeSet};

use npuzzle_core::Digest;
use proptest::prelude::*;
use proptest::sample::select;

use super::course::{Course, PROBLEM, seeded, work_of};
use crate::Request;
use crate::grading::mark::Mark;

const NAMES: [&str; 7] = [
    "main.py",
    "util.py",
    "astar.py",
    "table.txt",
    "report.pdf",
    "shot.png",
    "code.zip/lab/main.py",
];
const PATTERNS: [&str; 3] = [
    "Lab_s{id}_attempt_2026-10-0{day}-10-00-00_{file}",
    "{id}-7 - Stu Dent{id} - Oct {day}, 2026 1000 AM/{file}",
    "s{id}@example.edu_{day}_{file}",
];
const DOWNLOADS: usize = 4;

/// One file that a student handed in. Files of one version have the same bytes.
#[derive(Clone, Debug)]
struct Upload {
    student: u8,
    day: u8,
    name: &'static str,
    version: u8,
}

/// All that a student's mark rests on.
#[derive(Debug, PartialEq)]
struct Outcome {
    files: BTreeMap<String, String>,
    reports: BTreeSet<Digest>,
    earlier_reports: BTreeSet<Digest>,
    days_late: Option<u32>,
    fingerprint: Digest,
}

impl Upload {
    fn text(&self) -> String {
        format!("input() # {} {} {}", self.student, self.name, self.version)
    }

    fn as_a_file(&self, pattern: &str) -> String {
        let name = pattern
            .replace("{id}", &self.student.to_string())
            .replace("{file}", self.name);
        format!(
            "{}={}",
            name.replace("{day}", &self.day.to_string()),
            self.text()
        )
    }
}

/// Each upload with the downloads that hold it, of which there is one at least.
fn class() -> impl Strategy<Value = Vec<(Upload, BTreeSet<usize>)>> {
    let place = (1..4_u8, 1..5_u8, select(&NAMES[..]));
    let downloads = prop::collection::btree_set(0..DOWNLOADS, 1..3);
    prop::collection::btree_map(place, (0..3_u8, downloads), 1..14).prop_map(|all| {
        let upload = |((student, day, name), (version, downloads))| {
            (
                Upload {
                    student,
                    day,
                    name,
                    version,
                },
                downloads,
            )
        };
        all.into_iter().map(upload).collect()
    })
}

fn outcomes(course: &Course) -> BTreeMap<String, Outcome> {
    let mut outcomes = BTreeMap::new();
    for student in course.students() {
        let work = work_of(&student);
        assert_eq!(student.doubt, None);
        let outcome = Outcome {
            files: course.files(&work),
            reports: work.reports.values().cloned().collect(),
            earlier_reports: work
                .earlier_reports
                .iter()
                .map(|(_, digest)| digest.clone())
                .collect(),
            days_late: Mark::new(&PROBLEM, &[], work.timing, &student.ruling).days_late,
            fingerprint: work.fingerprint,
        };
        outcomes.insert(student.id, outcome);
    }
    outcomes
}

/// By the rules, for a student none of whose files is in an archive.
fn expected_texts(uploads: &[&Upload]) -> BTreeMap<&'static str, String> {
    let mut in_order = uploads.to_vec();
    in_order.sort_by_key(|upload| upload.day);
    in_order
        .into_iter()
        .map(|upload| (upload.name, upload.text()))
        .collect()
}

proptest! {
    #![proptest_config(seeded(24, 96))]

    #[test]
    fn any_split_and_order_of_downloads_gives_the_same_marks_and_loses_no_file(
        class in class(),
        pattern in select(&PATTERNS[..]),
        order in Just(Vec::from_iter(0..DOWNLOADS)).prop_shuffle(),
    ) {
        let at_once = Course::new();
        at_once.give(&Vec::from_iter(class.iter().map(|(upload, _)| upload.as_a_file(pattern))));
        let in_parts = Course::new();
        for download in order {
            let held = class.iter().filter(|(_, downloads)| downloads.contains(&download));
            let files = Vec::from_iter(held.map(|(upload, _)| upload.as_a_file(pattern)));
            if !files.is_empty() {
                in_parts.give(&files);
            }
        }
        let found = outcomes(&in_parts);
        prop_assert_eq!(&found, &outcomes(&at_once));

        let shown: BTreeSet<&Digest> =
            found.values().flat_map(|it| it.reports.union(&it.earlier_reports)).collect();
        for (upload, _) in &class {
            let digest = Digest::of_bytes(upload.text().as_bytes());
            prop_assert!(in_parts.store().has_whole(&digest), "{upload:?} is not stored");
            let is_a_report = upload.name.ends_with(".pdf") || upload.name.ends_with(".png");
            prop_assert!(!is_a_report || shown.contains(&digest), "{upload:?} is not shown");
        }
    }

    #[test]
    fn the_last_file_of_each_name_counts_and_bytes_keep_their_first_time(class in class()) {
        let loose = class.iter().map(|(upload, _)| upload).filter(|it| !it.name.contains('/'));
        let uploads: Vec<&Upload> = loose.filter(|upload| upload.student == 1).collect();
        prop_assume!(!uploads.is_empty());
        let course = Course::new();
        course.give(&Vec::from_iter(uploads.iter().map(|upload| upload.as_a_file(PATTERNS[1]))));
        let found = &outcomes(&course)["1"];

        let mut last_day = 0;
        for (name, text) in expected_texts(&uploads) {
            let is_there = found.files.get(name) == Some(&text)
                || found.reports.contains(&Digest::of_bytes(text.as_bytes()));
            prop_assert!(is_there, "{name}");
            let sendings = uploads.iter().filter(|upload| upload.text() == text);
            last_day = last_day.max(sendings.map(|upload| upload.day).min().unwrap());
        }
        prop_assert_eq!(found.days_late, Some(u32::from(last_day) - 1));
    }

    #[test]
    fn a_download_that_is_given_again_or_withdrawn_leaves_no_trace(class in class(), mistake in class()) {
        let files = |class: &[(Upload, _)]| {
            Vec::from_iter(class.iter().map(|(upload, _)| upload.as_a_file(PATTERNS[0])))
        };
        let course = Course::new();
        course.write_download("right.zip", &files(&class));
        course.write_download("wrong.zip", &files(&mistake));
        course.run(&course.request("right.zip"));
        let before = outcomes(&course);

        course.run(&course.request("wrong.zip"));
        let entries = course.store().entry_files();
        course.run(&course.request("right.zip"));
        prop_assert_eq!(course.store().entry_files(), entries.clone());

        if entries.len() > 1 {
            let withdraw = vec![course.path("wrong.zip")];
            course.run(&Request { withdraw, ..course.request("right.zip") });
        }
        prop_assert_eq!(outcomes(&course), before);
    }
}
