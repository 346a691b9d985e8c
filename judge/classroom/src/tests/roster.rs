//! With a roster, each file goes to the student whose id or name it bears.

use super::course::Course;
use crate::students::student::Student;

const ROSTER: &str = "学号,姓名,成绩\n2024101,张伟,\n2024102,李娜,\n2024103,Jane Doe,\n2024104,王芳,\n\
                      2024105,王芳,\n2024106,Wang Li,\n2024107,Wang Li Na,\n7,Short Id,\n";

/// Each as their id, with `?` if they are on no row and `!` if they need attention.
fn ids(students: &[Student]) -> String {
    let shown = |student: &Student| {
        let unlisted = if student.row.is_none() { "?" } else { "" };
        format!(
            "{}{unlisted}{}",
            student.id,
            if student.doubt.is_some() { "!" } else { "" }
        )
    };
    Vec::from_iter(students.iter().map(shown)).join(" ")
}

#[test]
fn a_file_goes_by_its_id_or_else_its_name_or_else_that_name_with_a_near_id() {
    for (file, expected) in [
        ("计科1班 2024101 实验二.py", "2024101"),
        ("Gems_2301_2024101_20261001.py", "2024101"),
        ("wei2024101.py", "2024101"),
        ("张伟的实验报告.docx", "2024101"),
        ("Gems - DOE, Jane (2).py", "2024103"),
        ("janedoe_20261001.py", "2024103"),
        ("202411-张伟.py", "2024101"),
        ("2024105王芳.py", "2024105"),
        ("Wang_Li_Na.py", "2024107"),
        ("lab_2_007.py", "007"),
        ("2024101_7.py", "2024101"),
        ("2024101张伟 2024103 Jane Doe.zip/a.py", "2024101 2024103"),
        ("2024101_李娜.py", "2024101_李娜?!"),
        ("2024101_2024103.py", "2024101_2024103?"),
        ("2019888_张伟.py", "2019888?"),
        ("王芳.py", "王芳?"),
        ("张伟东.py", "张伟东?"),
    ] {
        let course = Course::new();
        course.give_with_a_roster(&[file, "2024106.py"], ROSTER);
        let mut students = course.students();
        students.retain(|student| student.id != "2024106");
        assert_eq!(ids(&students), expected, "{file}");
    }
}

#[test]
fn work_that_is_on_no_row_has_its_likeliest_rows() {
    for (file, first) in [
        ("王芳.py", "2024104"),
        ("张伟东.py", "2024101"),
        ("2019888_李娜.py", "2024102"),
    ] {
        let course = Course::new();
        course.give_with_a_roster(&[file, "2024106.py"], ROSTER);
        let unlisted = course
            .students()
            .into_iter()
            .find(|student| student.row.is_none())
            .unwrap();
        let line = ROSTER.lines().nth(1 + unlisted.likeliest_rows[0]).unwrap();
        assert!(line.starts_with(first), "{file}: {line}");
    }
}

#[test]
fn the_roster_tells_a_folder_of_students_from_a_students_folder_even_afterwards() {
    let files = [
        "Group A/Jane Doe.py",
        "Group A/Wang Li.py",
        "李娜/main.py",
        "李娜/util.py",
    ];
    let course = Course::new();
    course.give(&files);
    assert_eq!(ids(&course.students()), "Group A? 李娜?");
    course.give_with_a_roster(&files, ROSTER);
    assert_eq!(ids(&course.students()), "2024102 2024103 2024106");
}

#[test]
fn the_roster_is_remembered_and_joins_all_that_bears_one_students_name() {
    let course = Course::new();
    course.give_with_a_roster(&["2024103_Jane Doe_maze.py"], ROSTER);
    course.give(&["Jane Doe - gems.py", "2024101_张伟.py", "2024101_赵六.py"]);
    let students = course.students();
    assert_eq!(ids(&students), "2024101! 2024103");
    assert_eq!(
        (&*students[1].name, students[1].hand_ins.len()),
        ("Jane Doe", 2)
    );
}

#[test]
fn without_a_worksheet_only_a_report_joins_a_program_of_the_same_name() {
    let moodle = |number: u32, file: &str| format!("Ann Lee_{number}_assignsubmission_file/{file}");
    for (downloads, expected) in [
        (
            vec![vec![moodle(201, "r.pdf")], vec![moodle(101, "a.py")]],
            "101?",
        ),
        (
            vec![vec![moodle(101, "a.py")], vec![moodle(102, "a.py")]],
            "101? 102?",
        ),
        (
            vec![vec![moodle(101, "a.py"), moodle(102, "r.pdf")]],
            "101? 102?",
        ),
    ] {
        let course = Course::new();
        for files in &downloads {
            course.give(files);
        }
        assert_eq!(ids(&course.students()), expected, "{downloads:?}");
    }
}
