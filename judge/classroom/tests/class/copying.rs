//! Which pairs are listed as alike, and who hears of them.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::shared::classes::*;
use crate::support::*;

/// These programs of the tuning class were written apart.
const INDEPENDENT: [&str; 6] = ["e01", "e02", "e04", "e10", "e17", "e19"];
const LIGHT_COPY_OF_E04: &str = "e32";
const HEAVY_COPY_OF_E17: &str = "e33";

/// A program of the tuning class, after a line that tells the canned host what it prints.
fn program(name: &str) -> String {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests");
    let mut source = format!("{RIGHT}\n");
    for file in fs::read_dir(tests.join("copying/tuning").join(name)).unwrap() {
        source += &fs::read_to_string(file.unwrap().path()).unwrap();
    }
    source
}

/// The students 101 to 106, of whom 103 wrote `e04` and 105 wrote `e17`.
fn honest_class() -> Desk {
    let desk = Desk::new();
    for (id, name) in (101..).zip(INDEPENDENT) {
        desk.write(&format!("c/{id}/main.py"), program(name));
    }
    desk
}

/// Each pair as `a b code code…`.
fn pairs(desk: &Desk) -> Vec<String> {
    let text = |value: &Value| value.as_str().unwrap().replace(&desk.absolute(""), "");
    let mut pairs = Vec::new();
    for pair in desk.results()["similar"].as_array().unwrap() {
        let mut words = vec![text(&pair["a"]), text(&pair["b"])];
        let evidence = pair["evidence"].as_array().unwrap();
        words.extend(evidence.iter().map(|each| text(&each["code"])));
        pairs.push(words.join(" "));
    }
    pairs
}

/// Some paragraphs of Chinese characters, which have nothing in common with those of another seed.
fn prose(seed: u32) -> Vec<String> {
    let mut state = seed;
    let mut character = || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        char::from_u32(0x4e00 + (state >> 21)).unwrap()
    };
    let paragraph = |_| (0..60).map(|_| character()).collect();
    (0..20).map(paragraph).collect()
}

fn docx(paragraphs: &[String]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default();
    writer.start_file("word/document.xml", options).unwrap();
    let body = paragraphs.join("</t></p><p><t>");
    write!(writer, "<body><p><t>{body}</t></p></body>").unwrap();
    writer.finish().unwrap().into_inner()
}

#[test]
fn disguised_copies_are_listed_most_alike_first_and_change_nothing_for_a_student() {
    let desk = honest_class();
    desk.write("c/107/main.py", program(HEAVY_COPY_OF_E17))
        .write("c/108/main.py", program(LIGHT_COPY_OF_E04));
    desk.grade("c", &[])
        .assert_prints(&["Groups whose work is alike (2)", "100%   103, 108"]);
    assert_eq!(pairs(&desk), ["103 108 structure", "105 107 structure"]);
    assert!(desk.marks().iter().all(|mark| mark.ends_with(":100")));
    let feedback = |id: &str| desk.read(&format!("out/feedback/{id}.txt")).replace(id, "");
    assert_eq!(feedback("108"), feedback("101"));
}

#[test]
fn an_honest_class_has_no_pairs() {
    let desk = honest_class();
    desk.grade("c", &[]).assert_prints(&[]);
    assert_eq!(desk.results()["similar"], json!([]));
}

#[test]
fn dead_code_a_changed_comment_and_a_broken_bracket_hide_nothing() {
    let desk = honest_class();
    let padding = ["f12", "f14", "f16"].map(program).concat();
    desk.write("c/107/main.py", program("e01") + &padding)
        .write("c/108/main.py", program("e02") + "# Mine.\n")
        .write("c/109/main.py", program("e10") + "print((\n");
    desk.grade("c", &[]).assert_prints(&[]);
    let mut pairs = pairs(&desk);
    pairs.sort();
    let listed: Vec<&str> = pairs.iter().map(|pair| &pair[..7]).collect();
    assert_eq!(listed, ["101 107", "102 108", "104 109"]);
}

#[test]
fn the_starter_the_provided_files_and_the_statements_code_count_for_nothing() {
    let statement = format!("Follow this.\n\n```python\n{}```\n", program("f16"));
    for (file, text) in [
        ("p/starter/main.py", program("f16")),
        ("p/provided/helper.py", program("f16")),
        ("p/statement.md", statement),
    ] {
        let desk = honest_class();
        desk.write("c/107/main.py", program("f16") + "x = 1\n")
            .write("c/108/main.py", program("f16") + "print(y)\n");
        desk.grade("c", &[]).assert_prints(&[]);
        assert_eq!(pairs(&desk).len(), 1);
        desk.write(file, text).grade("c", &[]).assert_prints(&[]);
        assert_eq!(pairs(&desk), [""; 0], "{file}");
    }
}

#[test]
fn the_same_wrong_answers_support_a_pair_and_make_none() {
    let desk = honest_class();
    let wrong = |name| program(name).replacen(RIGHT, WRONG, 1);
    desk.write("c/103/main.py", wrong("e04"))
        .write("c/107/main.py", wrong(LIGHT_COPY_OF_E04))
        .write("c/101/main.py", wrong("e01"));
    desk.grade("c", &[]).assert_prints(&[]);
    assert_eq!(pairs(&desk), ["103 107 structure wrong-answers"]);
}

#[test]
fn partners_are_not_copies_of_each_other_but_their_team_may_be_anothers() {
    let desk = honest_class();
    desk.write("c/107/main.py", program("e04"))
        .write("out/overrides.csv", "id,partner\n103,107");
    desk.grade("c", &[]).assert_prints(&[]);
    assert_eq!(pairs(&desk), [""; 0]);

    desk.write("c/108/main.py", program(LIGHT_COPY_OF_E04));
    desk.grade("c", &[]).assert_prints(&["(103 + 107), 108"]);
    assert_eq!(pairs(&desk), ["103 108 structure"]);
    assert_eq!(
        desk.results()["similar"][0]["students"],
        json!(["103", "107", "108"])
    );
}

#[test]
fn compare_takes_a_folder_of_programs_or_one_program() {
    let desk = honest_class();
    desk.write("web/first.py", program(LIGHT_COPY_OF_E04))
        .write("web/second/solver.py", program("f12"))
        .write("web/third.py", program("f12"))
        .write("one.py", program(HEAVY_COPY_OF_E17));
    desk.grade("c", &["--compare=web", "--compare=one.py"])
        .assert_prints(&["103, web/first.py"]);
    assert_eq!(
        pairs(&desk),
        ["103 web/first.py structure", "105 one.py structure"]
    );
}

#[test]
fn an_earlier_year_is_compared_and_nobody_is_a_copy_of_themselves() {
    let desk = honest_class();
    desk.write("old/103/main.py", program(LIGHT_COPY_OF_E04))
        .write("old/900/main.py", program(HEAVY_COPY_OF_E17));
    desk.grade("old", &[]).assert_prints(&[]);
    fs::rename(desk.path("out"), desk.path("last-year")).unwrap();

    desk.grade("c", &["--compare=last-year"])
        .assert_prints(&["brought in: 2", "own: last-year/sources/103"]);
    assert_eq!(pairs(&desk), ["105 last-year/sources/900 structure"]);
    desk.grade("c", &["--compare=old"]).assert_prints(&[]);
    assert_eq!(pairs(&desk), ["105 old/900 structure"]);
}

#[test]
fn two_who_are_each_first_in_their_section_are_not_one_person() {
    let desk = Desk::new();
    desk.write("c/01.py", program("e01"))
        .write("c/02.py", program("e02"))
        .write("other/01.py", program("e01"))
        .write("other/02.py", program("e04"));
    desk.grade("c", &["--compare=other"]).assert_prints(&[]);
    assert_eq!(pairs(&desk), ["01 other/01.py same-text"]);
}

#[test]
fn a_moodle_student_who_has_a_new_number_is_not_a_copy_of_themselves() {
    let desk = Desk::new();
    desk.write(
        "c/Test Alpha_701_assignsubmission_file/a.py",
        program("e01"),
    )
    .write("c/Test Beta_702_assignsubmission_file/a.py", program("e02"))
    .write(
        "old/Test Alpha_301_assignsubmission_file/a.py",
        program("e01") + "x = 1",
    )
    .write(
        "old/Test Gamma_302_assignsubmission_file/a.py",
        program("e04"),
    );
    desk.grade("c", &["--compare=old"])
        .assert_prints(&["own: old/Test Alpha"]);
    assert_eq!(pairs(&desk), [""; 0]);
}

#[test]
fn a_ring_of_a_third_of_the_class_is_one_group_though_each_has_dead_code() {
    let desk = honest_class();
    for (id, name) in (107..).zip(["e08", "f12", "f14", "f16"]) {
        desk.write(&format!("c/{id}/main.py"), program(name));
    }
    let dead_code = [
        "sorted(set(x))[::2] + [x.count(7) ** 2, divmod(len(x), 5)]",
        "{k: v * 11 for k, v in x.items() if v and max(k) > 13}",
        "' '.join(reversed(x.split('-'))).replace('q', 'z') * 17",
        "min(x, key=abs) | 19 << x[-1] ^ int(float(x[23]) / 29)",
        "any(map(ord, x)) and all(zip(x, x[31:])) or hash(x) % 37",
    ];
    for (id, code) in (201..).zip(dead_code) {
        let source = format!("{}\ndef spare(x):\n    return {code}\n", program("e01"));
        desk.write(&format!("c/{id}/main.py"), source);
    }
    desk.grade("c", &[])
        .assert_prints(&["101, 201, 202, 203, 204, 205\n"]);
}

#[test]
fn one_report_that_half_of_the_class_has_sent_is_a_group() {
    let desk = Desk::new();
    for id in 101..=112 {
        let mut report = prose(id.max(106));
        report.push(format!("Student {id}"));
        desk.write(&format!("c/{id}/main.py"), format!("{RIGHT} # {id}"))
            .write(&format!("c/{id}/report.docx"), docx(&report));
    }
    desk.grade("c", &[])
        .assert_prints(&["alike (1)", "101, 102, 103, 104, 105, 106\n"]);
}

#[test]
fn comparing_a_class_with_itself_lists_no_pair_twice() {
    let desk = honest_class();
    desk.write("c/107/main.py", program(LIGHT_COPY_OF_E04));
    desk.grade("c", &[]).assert_prints(&[]);
    desk.grade("c", &["--compare=c", "--compare=out"])
        .assert_prints(&[]);
    assert_eq!(pairs(&desk), ["103 107 structure"]);
}

#[test]
fn a_path_with_nothing_to_compare_is_refused_before_anything_runs() {
    let desk = honest_class();
    desk.write("notes.csv", "a,b");
    desk.grade("c", &["--compare=absent"])
        .assert_refused(&["absent", "--compare"]);
    desk.grade("c", &["--compare=notes.csv"])
        .assert_refused(&["notes.csv", "no program"]);
    assert!(!desk.path("out/results.json").exists());
}

#[test]
fn a_reworded_report_is_listed_and_a_shared_template_is_not() {
    let desk = honest_class();
    let template = prose(0);
    for id in 101..=105 {
        let report = [template.clone(), prose(id)].concat();
        desk.write(&format!("c/{id}/报告.docx"), docx(&report));
    }
    let mut copy = [template.clone(), prose(102)].concat();
    copy[25..29].clone_from_slice(&prose(7)[..4]);
    desk.write("c/106/report.md", copy.join("\r\n"))
        .write("c/107/main.py", program("f12"))
        .write("c/107/blank.docx", docx(&template));
    desk.grade("c", &[]).assert_prints(&[]);
    assert_eq!(pairs(&desk), ["102 106 report-text"]);
}

#[test]
fn two_scans_are_a_pair_only_if_they_are_one_file_and_not_the_handout() {
    let desk = honest_class();
    desk.write("p/handout.pdf", "%PDF-handout")
        .write("c/101/a.pdf", "%PDF-scan")
        .write("c/102/b.pdf", "%PDF-scan")
        .write("c/103/a.pdf", "%PDF-another scan")
        .write("c/104/task.pdf", "%PDF-handout")
        .write("c/105/task.pdf", "%PDF-handout");
    desk.grade("c", &[])
        .assert_prints(&["no text", "103: a.pdf"]);
    assert_eq!(pairs(&desk), ["101 102 same-report"]);
}
