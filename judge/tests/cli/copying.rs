//! The part of finding copies that needs the real binary: its options, and its reader of reports.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::shared::classes::*;
use crate::support::*;

fn report(name: &str) -> Vec<u8> {
    let reports = Path::new(env!("CARGO_MANIFEST_DIR")).join("classroom/tests/reports");
    fs::read(reports.join(name)).unwrap()
}

/// The first two have one report, as a PDF and in Word. The third has a damaged one.
fn class_with_reports() -> Desk {
    let desk = Desk::new();
    for id in ["101", "102", "103"] {
        desk.write(&format!("c/{id}/main.py"), format!("{RIGHT} # {id}"));
    }
    desk.write("c/101/实验报告.pdf", report("zh.pdf"))
        .write("c/102/报告.doc", report("zh.doc"))
        .write("c/103/report.pdf", &report("en.pdf")[..600]);
    desk
}

#[test]
fn a_chinese_report_is_matched_between_pdf_and_word_and_a_damaged_one_is_named() {
    let desk = class_with_reports();
    desk.grade("c", &[])
        .assert_prints(&["101, 102", "103: report.pdf"]);
    let results = desk.results();
    assert_eq!(results["similar"].as_array().unwrap().len(), 1);
    assert_eq!(results["similar"][0]["evidence"][0]["code"], "report-text");
    assert_eq!(desk.marks(), ["101::100", "102::100", "103::100"]);
}

#[test]
fn no_similarity_turns_it_off_and_a_merge_compares_what_shards_have_graded() {
    let desk = class_with_reports();
    desk.grade("c", &["--no-similarity"]).assert_prints(&[]);
    assert_eq!(desk.results()["similar"], Value::Null);

    desk.grade("c", &["--shard=0/1", "--compare=c"])
        .assert_refused(&["--compare"]);
    desk.grade("c", &["--shard=0/1"]).assert_prints(&[]);
    desk.judge(&["merge", "out"]).assert_prints(&["101, 102"]);
}
