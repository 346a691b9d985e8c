//! The files that `grade` writes.

use calamine::{Data, Reader, Xlsx};

use crate::shared::classes::*;
use crate::support::*;

#[test]
fn spreadsheets_keep_zeros_and_chinese_and_hold_no_formula() {
    let desk = Desk::new();
    desk.write("c/007_张三.py", RIGHT)
        .write("c/008_=cmd|x;@y.rar", "")
        .grade("c", &[]);
    let csv = desk.read("out/grades.csv");
    assert!(csv.starts_with("\u{feff}id,name,score,max_score,verdict,"));
    assert!(csv.contains("\r\n007,张三,100,100,accepted,"));
    assert!(
        csv.contains("\r\n008,'=cmd|x;'@y,,100,needs_attention,"),
        "{csv}"
    );

    let mut workbook: Xlsx<_> = calamine::open_workbook(desk.path("out/grades.xlsx")).unwrap();
    let sheet = workbook.worksheet_range("grades").unwrap();
    assert_eq!(
        sheet[1][..3],
        [Data::from("007"), "张三".into(), 100.0.into()]
    );
    assert_eq!(sheet[2][1..3], [Data::from("=cmd|x;@y"), Data::Empty]);
    assert!(workbook.worksheet_formula("grades").unwrap().is_empty());
}

#[test]
fn students_text_is_no_path_no_markup_and_no_terminal_command() {
    let desk = Desk::new();
    let hostile = "print('</script><img src=x>\\x1b[2J') # </script>";
    let download = zip(&[
        ("1_-rf \x1b[2J$(x)<b>/CON.py", hostile),
        ("A2_x.py", RIGHT),
        ("a2_x.py", RIGHT),
    ]);
    let output = desk
        .write("c.zip", download)
        .write("out/overrides.csv", "id,reason\n1,<b>")
        .grade("c.zip", &[]);
    assert!(!output.assert_prints(&[r"\x1b[2J"]).stdout.contains('\x1b'));
    let files = [desk.files("out/feedback"), desk.files("out/sources")].concat();
    let is_harmless = |c: char| c.is_alphanumeric() || "_./~".contains(c);
    assert!(
        files.iter().all(|name| name.chars().all(is_harmless)),
        "{files:?}"
    );
    let folded: std::collections::HashSet<_> =
        files.iter().map(|name| name.to_lowercase()).collect();
    assert_eq!(folded.len(), 6);
    let page = desk.read("out/report.html");
    assert!(!page.contains("<img") && !page.contains("<b>"));
    assert!(
        files
            .iter()
            .take(3)
            .all(|file| !desk.read(file).contains('\x1b'))
    );
}

#[test]
fn sources_are_unpacked_in_utf8_and_identical_ones_are_flagged_but_not_the_starter() {
    let desk = Desk::new();
    let source = format!("# 八数码问题\n{RIGHT}\n");
    desk.write(
        "c/1.zip",
        zip_of(&[("w/a.py", gbk(&source.replace('\n', "\r\n")))]),
    )
    .write("c/2.py", &source);
    desk.write("p/starter/a.py", "pass\r\n")
        .write("c/3.py", "pass")
        .write("c/4.py", "pass")
        .write("c/5.py", RIGHT);
    desk.grade("c", &[])
        .assert_prints(&["identical submissions (1):\n  1, 2\n"]);
    assert_eq!(desk.read("out/sources/1/a.py"), source);
    let sets = ["1", "2", "3", "5"].map(|id| desk.student(id)["identical_set"].as_u64());
    assert_eq!(
        (sets, &desk.student("3")["is_starter"]),
        ([Some(1), Some(1), None, None], &true.into())
    );
}

#[test]
fn files_that_the_judge_did_not_write_are_never_lost() {
    let desk = Desk::new();
    desk.write("c/1.py", RIGHT)
        .write("c/2.py", RIGHT)
        .write("c/3/a.py", RIGHT)
        .write("out/grades.csv", "mine");
    desk.grade("c", &[])
        .assert_refused(&["out/grades.csv: the judge would write over"]);
    std::fs::rename(desk.path("out/grades.csv"), desk.path("out/mine.csv")).unwrap();
    desk.write("out/feedback/notes.txt", "mine")
        .grade("c", &[])
        .assert_prints(&[]);

    desk.write("out/feedback/1.txt", "well done")
        .write("out/feedback/2.txt", "see me")
        .write("out/grades.csv", "mine");
    std::fs::remove_dir_all(desk.path("c/3")).unwrap();
    desk.write("c/2.py", WRONG)
        .grade("c", &["--drop-absent"])
        .assert_prints(&["were moved"]);
    let kept = ["mine.csv", "feedback/notes.txt", "feedback/1.txt"]
        .map(|name| desk.read(&format!("out/{name}")));
    assert_eq!(kept, ["mine", "mine", "well done"]);
    let mut moved: Vec<_> = desk
        .files("out/edited")
        .iter()
        .map(|file| desk.read(file))
        .collect();
    moved.sort();
    assert_eq!(moved, ["mine", "see me"]);
    assert!(desk.read("out/feedback/2.txt").contains("0/100"));
    assert!(!desk.path("out/feedback/3.txt").exists() && !desk.path("out/sources/3").exists());
}
