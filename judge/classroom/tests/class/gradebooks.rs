//! `--gradebook`: the instructor's own sheet, with only the scores changed.

use std::fs;
use std::io::Read;

use calamine::{Data, Reader, Xlsx};
use rust_xlsxwriter::{Format, Workbook};

use crate::shared::classes::*;
use crate::support::*;

/// The first scores 50, the second 0, the third has no score, and the fourth is on no roster.
fn class(names: [&str; 4]) -> Desk {
    let desk = Desk::new();
    desk.write("p/secret/1.in", "102345678");
    for (name, source) in names
        .into_iter()
        .zip([RIGHT, WRONG, "import absent_module", RIGHT])
    {
        desk.write(&format!("c/{name}"), source);
    }
    desk
}

fn plain_class() -> Desk {
    class(["00101_一.py", "00102_二.py", "00103_三.py", "00109_九.py"])
}

/// In `sheet`, `{old|new}` is a cell that is to change.
#[track_caller]
fn assert_fills(desk: &Desk, sheet: &str, save: fn(&str) -> Vec<u8>, more: &[&str]) -> Output {
    let change = regex::Regex::new(r"\{(.*?)\|(.*?)\}").unwrap();
    let [before, after] = ["$1", "$2"].map(|side| save(&change.replace_all(sheet, side)));
    let output = desk
        .write("book.csv", &before)
        .grade("c", &[&["--gradebook=book.csv"], more].concat());
    output.assert_prints(&[]);
    let filled = fs::read(desk.path("out/gradebook-filled.csv")).unwrap();
    assert!(filled == after, "{}", String::from_utf8_lossy(&filled));
    assert_eq!(fs::read(desk.path("book.csv")).unwrap(), before);
    output
}

fn utf8(text: &str) -> Vec<u8> {
    text.into()
}

#[test]
fn a_canvas_export_is_scaled_to_its_points_possible() {
    let desk = class(["a_11_1_a.py", "b_12_2_a.py", "c_13_3_a.py", "z_19_4_a.py"]);
    let sheet = "\u{feff}Student,ID,SIS User ID,Section,Lab 1 (70),Lab 2 (71),Current Score\n\
                 ,,,,,Manual Posting,\n    Points Possible,,,,10.00,15.00,(read only)\n\
                 \"Absent, A\",10,12,S,9.00,,1\n\"One, A\",11,19,S,9.00,{|7.5},1\n\
                 \"Two, B\",12,11,S,,{3.00|0},1\n\"Three, C\",13,13,S,,EX,1\n";
    let output = assert_fills(&desk, sheet, utf8, &["--column=lab 2"]);
    output.assert_prints(&[
        "Sent nothing (1):\n  10 Absent, A",
        "Not on the roster (1):\n  19 z",
        "replaced (1):\n  12 Two, B   3.00",
    ]);
    desk.grade("c", &["--gradebook=book.csv"])
        .assert_refused(&["--column, among: 'Lab 1 (70)'  'Lab 2 (71)'"]);
    desk.grade("c", &["--gradebook=book.csv", "--column=Lab 3"])
        .assert_refused(&["no column 'Lab 3'"]);
    assert_fills(
        &desk,
        "Student;ID;Section;Lab (7)\nPoints Possible;;;5,00\nOne, A;11;S;{|2,5}\n",
        utf8,
        &[],
    );
}

#[test]
fn a_moodle_worksheet_is_filled_in_any_language_and_its_numbers_are_no_user_ids() {
    let names =
        [1, 2, 3, 9].map(|number| format!("Name {number}_{number}1_assignsubmission_file_/a.py"));
    let desk = class(names.each_ref().map(String::as_str));
    for (header, prefix, max, half) in [
        (
            "Identifier,\"Full name\",Status,Grade,\"Maximum Grade\",Last modified (grade)",
            "Participant ",
            "25.00",
            "12.5",
        ),
        (
            "标识符,全名,状态,成绩,最高成绩,最后修改（教师）",
            "参与者",
            "100.00",
            "50",
        ),
        (
            "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert",
            "Teilnehmer/in",
            "\"5,00\"",
            "\"2,5\"",
        ),
    ] {
        let row =
            |number, grade: &str| format!("{prefix}{number}1,Name {number},,{grade},{max},-\r\n");
        let rows = [
            row(1, &format!("{{|{half}}}")),
            row(2, "{|0}"),
            row(3, ""),
            row(4, ""),
        ]
        .concat();
        assert_fills(&desk, &format!("{header}\r\n{rows}"), utf8, &[])
            .assert_prints(&["41 Name 4"]);
    }
    desk.write("book.csv", "group,id,score\nGroup 11,21,\nGroup 11,11,\n")
        .grade("c", &["--gradebook=book.csv"])
        .assert_refused(&["grading worksheet"]);
    assert_fills(
        &desk,
        "id,name,score\n21,Name 1,{|50}\n5,Name 2,\n6,Name 2,\n",
        utf8,
        &["--id-column=name"],
    );
}

#[test]
fn any_roster_keeps_its_encoding_title_and_delimiter() {
    let desk = plain_class();
    let sheet = "人工智能导论成绩单;;\r\n\r\n序号;学号;姓名;实验（满分15）;备注\r\n1;101;一;{|7,5};\r\n\
                 2;=\"00102\";贰;{|0};重修\r\n3;00103;三;;\r\n4;00104;四;;\r\n;教师签名;;;";
    for save in [gbk, utf16, utf8] {
        let output = assert_fills(&desk, sheet, save, &[]);
        output.assert_prints(&[
            "Sent nothing (1):\n  00104 四",
            "another name for this id (1):\n  00102 贰   二",
        ]);
    }
    assert_fills(
        &desk,
        "Matrikel\tName{|\tLab}\n00101\tx{|\t2}\n",
        utf8,
        &["--column=Lab", "--out-of=4"],
    );
    assert_fills(
        &desk,
        "学号,成绩,学号,成绩\n00102,{|0},00101,{|50}\n00109,EX\n",
        utf8,
        &[],
    );
    assert_fills(
        &desk,
        "id,Lab (20 pts)\n,due Friday\n00101,{|10}\n",
        utf8,
        &[],
    );
    assert_fills(&desk, "name,id,Lab\nPoints,,8\nx,00101,{|4}\n", utf8, &[]);
    assert_fills(
        &desk,
        "学号,姓名,平时,\n,,作业1,作业2\n00101,一,9,{|50}\n",
        gbk,
        &["--column=作业2"],
    );
}

#[test]
fn an_ambiguous_or_unusable_sheet_is_refused_before_anything_runs() {
    let desk = plain_class();
    for (sheet, cause) in [
        (&b"id,hw1,hw2\n00101,,\n"[..], "--column, among: hw1  hw2"),
        (b"id,Midterm score\n00101,88\n", "not clear which column"),
        (b"id,name\n00101,x\n", "no column for the scores"),
        (b"id,Lab (3)\n00101,\n", "--out-of"),
        (
            b"id,score\n555,\n",
            "no column holds the students' ids (00101,",
        ),
        (b"id,score\n2.02301E+11,\n", "rounded"),
        (b"00101,\n00102,\n", "no header row"),
        (
            b"author,partner,score\n00101,00102,\n",
            "--id-column, among: author  partner",
        ),
        (b"\xd0\xcf\x11\xe0", "Save it as CSV"),
    ] {
        desk.write("book.csv", sheet)
            .grade("c", &["--gradebook=book.csv"])
            .assert_refused(&["book.csv: ", cause]);
    }
    assert!(!desk.path("out").exists());
}

#[test]
fn an_xlsx_roster_keeps_its_formulas_formats_and_other_parts() {
    let desk = plain_class();
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "notes").unwrap();
    let sheet = workbook.add_worksheet().set_name("一班").unwrap();
    sheet
        .merge_range(0, 0, 0, 3, "成绩单", &Format::new().set_bold())
        .unwrap();
    sheet
        .write_row(2, 0, ["学号", "姓名", "Lab /10", "总评成绩"])
        .unwrap();
    sheet
        .write(3, 0, 101)
        .unwrap()
        .write_formula(3, 3, "=C4*2")
        .unwrap();
    sheet
        .write(4, 0, "00102")
        .unwrap()
        .write_blank(4, 2, &Format::new().set_italic())
        .unwrap();
    sheet.write(5, 0, "00103").unwrap().write(5, 2, 7).unwrap();
    workbook.save(desk.path("book.xlsx")).unwrap();

    let grade = |more: &[&str]| desk.grade("c", &[&["--gradebook=book.xlsx"], more].concat());
    grade(&[]).assert_refused(&["D4 holds a formula"]);
    grade(&["--column=C:C", "--out-of=10"]).assert_prints(&["Cells filled: 2"]);
    let mut filled: Xlsx<_> =
        calamine::open_workbook(desk.path("out/gradebook-filled.xlsx")).unwrap();
    let cells = filled.worksheet_range("一班").unwrap();
    assert_eq!(
        [3, 4, 5].map(|row| cells[row][2].clone()),
        [5.0, 0.0, 7.0].map(Data::from)
    );
    let part = |file: &str, name: &str| {
        let mut text = String::new();
        let mut archive = zip::ZipArchive::new(fs::File::open(desk.path(file)).unwrap()).unwrap();
        archive
            .by_name(name)
            .unwrap()
            .read_to_string(&mut text)
            .unwrap();
        text
    };
    let xml = part("out/gradebook-filled.xlsx", "xl/worksheets/sheet2.xml");
    let restored = xml
        .replace(r#"<c r="C4" t="n"><v>5</v></c>"#, "")
        .replace(r#" t="n"><v>0</v></c>"#, "/>");
    assert_eq!(restored, part("book.xlsx", "xl/worksheets/sheet2.xml"));
    assert_eq!(
        part("out/gradebook-filled.xlsx", "xl/styles.xml"),
        part("book.xlsx", "xl/styles.xml")
    );
}

#[test]
fn a_teams_mark_reaches_each_member_and_nobody_else() {
    let teams = [
        "Team Red_12",
        "Team Blue_11",
        "Default group",
        "Team Gone_14",
    ];
    let desk = class(
        teams
            .map(|team| format!("{team}_assignsubmission_file/a.py"))
            .each_ref()
            .map(String::as_str),
    );
    let rows = "Participant 11,A Alpha,,Team Red,{|5},10.00\nParticipant 12,B Beta,,Team Blue,{|0},10.00\n\
                Participant 13,C Gamma,,Team Red,{|5},10.00\nParticipant 14,D Delta,,Team Green,,10.00\n";
    for (above, group) in [("", "Group"), ("", "Ryhmä"), ("sep=,\n", "Group")] {
        let sheet =
            format!("{above}Identifier,Full name,Status,{group},Grade,Maximum Grade\n{rows}");
        assert_fills(&desk, &sheet, utf8, &[]).assert_prints(&[
            "Not on the roster (2)",
            "Team Gone_14",
            "Sent nothing (1):\n  14 D Delta",
        ]);
    }
    assert_fills(
        &desk,
        "name,Group,score\nA,Team Red,{|50}\nB,Team Red,{|50}\n",
        utf8,
        &["--id-column=Group"],
    );
    desk.write(
        "book.csv",
        "Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 12,B Beta,,,10\n",
    );
    desk.grade("c", &["--gradebook=book.csv"])
        .assert_refused(&["the same names or groups"]);
}

#[test]
fn a_worksheet_takes_names_as_moodle_writes_them_in_a_download() {
    let names = ["Red-José O'Neil_1", "Participant_2", "c_3", "Ng Jo_4"];
    let desk = class(
        names
            .map(|name| format!("{name}_assignsubmission_file/a.py"))
            .each_ref()
            .map(String::as_str),
    );
    let sheet = "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 1,Jose ONeil,Red,{|5},10\n\
                 Participant 2,Hidden,Red,{|0},10\nParticipant 4,\"Jo, Ng\",Red,{|5},10\n";
    assert_fills(&desk, sheet, utf8, &[]);
}

#[test]
fn a_mark_is_on_the_columns_own_scale_or_is_not_written() {
    let desk = plain_class();
    for sheet in [
        "Username,Lab 2 Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator\n#00101,{|10},#\n00102,{|0},#\n",
        "Username,Lab 2 [Total Pts: 20 Score] |54321\n00101,{Needs Grading|10}\n00102,{Needs Grading|0}\n",
    ] {
        assert!(
            !assert_fills(&desk, sheet, utf8, &[])
                .stdout
                .contains("--out-of")
        );
    }
    assert_fills(&desk, "id,score\n00101,{|50}\n", utf8, &[]).assert_prints(&["states no maximum"]);
    for sheet in [
        "id,Lab 02,Lab 02 - Max Points,Lab 02 - Submission Time\n00101,{|16},32.0,\n",
        "id,Lab 02 - Max Points,Lab 01,Lab 01 - Max Points,Lab 02\n00101,32,5,10,{|16}\n",
    ] {
        assert_fills(&desk, sheet, utf8, &["--column=Lab 02"]);
    }
    desk.write("book.csv", "id,score /20\n00101,\n")
        .grade("c", &["--gradebook=book.csv", "--out-of=10"])
        .assert_refused(&["is out of 20, and --out-of says 10"]);
    for sheet in [
        "Username,Lab 2 [Total Pts: up to 20 Percentage] |5\n00101,\n",
        "Username,Lab 2 Points Grade <Numeric MaxPoints:>\n00101,\n",
        "实验二（满分20）,\n学号,成绩\n00101,\n",
        "学号,成绩\n00101,\n注：每次实验满分10分,\n",
        "id,score,comment,max\n00101,,,20\n",
        "id,score,Lab max\n00101,,20\n",
    ] {
        desk.write("book.csv", sheet)
            .grade("c", &["--gradebook=book.csv"])
            .assert_refused(&["--out-of"]);
    }
}
