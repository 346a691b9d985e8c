//! Who is who in a download, by names alone.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::facts::timing::Standing;
use crate::students::student::Student;
use crate::tests::course::{Course, seeded};

impl Course {
    /// Gives a download, and then those who have something in it.
    fn take_in(&self, files: &[impl AsRef<str>]) -> Vec<Student> {
        self.give(files);
        let mut students = self.students();
        students.retain(|student| {
            let mut paths = student
                .hand_ins
                .iter()
                .map(|it| format!("{}{}", it.hand_in.home, it.hand_in.name()));
            paths.any(|path| files.iter().any(|file| is_within(file.as_ref(), &path)))
        });
        students.sort_by(|one, other| one.id.cmp(&other.id));
        students
    }

    /// `files` have ` | ` between them. A shared id gets a `!`.
    fn ids(&self, files: &str) -> String {
        let students = self.take_in(&Vec::from_iter(files.split(" | ")));
        let shown =
            |it: &Student| format!("{}{}", it.id, if it.doubt.is_some() { "!" } else { "" });
        Vec::from_iter(students.iter().map(shown)).join(" | ")
    }
}

/// Whether `file` is the file or lies in the folder at `path`.
fn is_within(file: &str, path: &str) -> bool {
    file.strip_prefix(path)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with(['/', '=']))
}

#[test]
fn a_lone_name_gives_the_id_the_name_and_lateness() {
    for (file, id, name, late) in [
        ("doejane_123_456_a_1_2_b.py", "123", "doejane", false),
        ("doe_jane_LATE_123_456_a.py", "123", "doe_jane", true),
        ("张三_LATE_123_text.html", "123", "张三", true),
        ("LATE_anon_x7Kp2_456_a.py", "x7Kp2", "", true),
        (
            "Jane Doe_Roe_77_assignsubmission_file_a_1_2_b.py",
            "77",
            "Jane Doe_Roe",
            false,
        ),
        (
            "Default group_assignsubmission_file/a.py",
            "Default group",
            "Default group",
            false,
        ),
        (
            "jo_ng@cs.example.edu_12_a_1.py",
            "jo_ng@cs.example.edu",
            "",
            false,
        ),
        ("B2023001-欧阳-一.zip", "B2023001", "欧阳-一", false),
        ("2023001张三(1).zip", "2023001", "张三", false),
        ("智能2301班 2023001 张三.rar", "2023001", "张三", false),
        ("张三_2023001.tar.gz", "2023001", "张三", false),
        ("张三_2023001_实验二.py", "2023001", "张三", false),
        ("007_Jane Doe_LATE.py", "007", "Jane Doe", true),
        ("s01_20261225.py", "s01", "20261225", false),
        ("2023-2024-1_2023001_A.zip", "2023001", "A", false),
        ("lab01_2023001.py", "2023001", "", false),
        ("01张三.py", "01", "张三", false),
        ("2023-001_Jane.py", "2023-001", "Jane", false),
        ("student_07.py", "student_07", "", false),
        ("jdoe-Jane.py", "jdoe", "Jane", false),
        ("jdoe_2.py", "jdoe_2", "", false),
        ("Jane Doe.py", "Jane Doe", "", false),
        ("jane.doe/astar.py", "jane.doe", "", false),
        ("张三.py", "张三", "", false),
    ] {
        let student = &Course::new().take_in(&[file])[0];
        let is_late = student.hand_ins[0].timing.standing == Standing::Late;
        assert_eq!(
            (&*student.id, &*student.name, is_late),
            (id, name, late),
            "{file}"
        );
    }
}

#[test]
fn what_every_name_shares_is_no_id() {
    for (files, ids) in [
        ("Wang_Li/main.py | Wang_Wei/notes.txt", "Li | Wei"),
        (
            "Wang_Li.py | Wang_Wei.py | Zhang_San.py",
            "Wang_Li | Wang_Wei | Zhang_San",
        ),
        ("Gems_alice.py | Gems_bob.py", "alice | bob"),
        ("Lab 2_alice.py | Lab 2_bob.py", "alice | bob"),
        ("lab2_1001.py | lab2_1002.py", "1001 | 1002"),
        ("lab_2_1001_main.py | lab_2_1002_main.py", "1001 | 1002"),
        ("al_2026_10_01.py | bo_2026_10_01.py", "al | bo"),
        ("2026-10-01_al.py | 2026-10-01_bo.py", "al | bo"),
        ("20261001_张三.py | 20261001_李四.py", "张三 | 李四"),
        ("20261001_1001.py | 20261001_1002.py", "1001 | 1002"),
        ("2301_张三.py | 2301_李四.py", "张三 | 李四"),
        ("2301_01.py | 2301_02.py", "01 | 02"),
        (
            "1班_张三.py | 2班_张三.py | 2班_李四.py",
            "1班_张三 | 2班_张三 | 李四",
        ),
        (
            "2301_2023001.py | 2301_2023002.py | 2302_2023003.py",
            "2023001 | 2023002 | 2023003",
        ),
        (
            "2301_20230101.py | 2301_20230102.py | 2302_20230201.py",
            "20230101 | 20230102 | 20230201",
        ),
        (
            "CS23010_2023001_a.py | CS23010_2023002_a.py",
            "2023001 | 2023002",
        ),
        ("20261001/al/main.py | 20261001/bo/a.py", "al | bo"),
        ("x/lab-2-al1/main.py | x/lab-2-bo2/main.py", "al1 | bo2"),
    ] {
        assert_eq!(Course::new().ids(files), ids, "{files}");
    }
}

#[test]
fn one_id_is_one_student_unless_its_names_differ() {
    for (files, ids) in [
        ("20210007-甲.zip | 20210007-乙.zip", "20210007!"),
        ("1_Al/main.py | 1_Bo/a.py | 2.py", "1! | 2"),
        ("1_Wang_Li.py | 1_Wang_Wei.pdf | 2.py", "1! | 2"),
        (
            "SecA/01.py | SecA/02.py | SecB/01.py | SecB/03.py",
            "01! | 02 | 03",
        ),
        ("al_1_7_a.py | bo_1_8_a.py | cy_2_9_a.py", "1! | 2"),
        (
            "Al_1_assignsubmission_file/a.py | Bo_1_assignsubmission_file/b.py",
            "1!",
        ),
        ("1_Al.py | 1_Al Ng_report.pdf | 1.zip", "1"),
        ("1_张三.py | 1_张三的实验报告.docx", "1"),
        ("1_q1.py | 1_q2.py", "1"),
        (
            "1_王五.py | 1_运行结果截图.png | 2_Bo.py | 2_heuristic_analysis.pdf",
            "1 | 2",
        ),
        (
            "2302_Li.py | 2302_Wang_Li.py | 2301_张三.py",
            "2301 | 2302!",
        ),
        ("1_maze.py | 1_gems.py | 2_maze.py | 2_gems.py", "1 | 2"),
        ("1_gems.py=import tiles | 1_tiles.py", "1"),
        ("jdoe_gems.py=open('moves.dat') | jdoe_moves.dat", "jdoe"),
        ("jdoe_main.py | jdoe_util.py | jdoe_report.pdf", "jdoe"),
        (
            "al_x.py | al_y.py | bo_x.py | bo_y.py | cy_x.py | cy_y.py",
            "al | bo | cy",
        ),
    ] {
        assert_eq!(Course::new().ids(files), ids, "{files}");
    }
}

#[test]
fn a_folder_of_other_people_is_no_student() {
    for (files, ids) in [
        (
            "计科2101/张三.py | 计科2101/李四.py | 计科2102/王五.py",
            "张三 | 李四 | 王五",
        ),
        (
            "2021211301/2021210001.py | 2021211301/2021210002.py | 2021211302/2021210003.py | 2021211302/2021210004.py",
            "2021210001 | 2021210002 | 2021210003 | 2021210004",
        ),
        (
            "2021001_张三.py | 20241020/2021099_钱一.py",
            "2021001 | 2021099",
        ),
        (
            "2021001_张三.py | 10月20日/2021004_赵六.py",
            "2021001 | 2021004",
        ),
        ("20241020/2021099_钱一.py", "2021099"),
        (
            "张三.py | 补交/钱一.py | 补交/冯二.docx",
            "冯二 | 张三 | 钱一",
        ),
        (
            "al.py | bo.py | late/cy/main.py | late/di/solver.py",
            "al | bo | cy | di",
        ),
        (
            "Monday/al.py | Monday/bo.docx | Tuesday/cy.py",
            "al | bo | cy",
        ),
        (
            "20230101/高级.py | 20230102/20261001.py",
            "20230101 | 20230102",
        ),
        (
            "1001/方法一.py | 1001/方法二.py | 1002/常量.py",
            "1001 | 1002",
        ),
        (
            "20230101/20230101_张三.py | 20230102/李四.py",
            "20230101 | 20230102",
        ),
    ] {
        assert_eq!(Course::new().ids(files), ids, "{files}");
    }
}

#[test]
fn a_latecomer_is_read_by_the_pattern_of_the_class() {
    for (class, latecomers) in [
        (
            "Gems_al.py | Gems_bo.py",
            &[("cy.py", "cy"), ("Gems_di.py", "di"), ("al_v2.zip", "al")][..],
        ),
        (
            "2301_01.py | 2301_02.py",
            &[("2301_03.py", "03"), ("2301_01/a.py", "01")],
        ),
        (
            "Wang_Li.py | Wang_Wei.py",
            &[("Wang_Li.zip", "Li"), ("Li_Na.py", "Li_Na")],
        ),
        (
            "Zhao_Min.py",
            &[("Zhao_Lei.py", "Lei"), ("Zhao_Min/a.py", "Zhao")],
        ),
        (
            "al/a.py | bo/a.py",
            &[
                ("cy/gems.py", "cy"),
                ("late/di.py", "di"),
                ("Monday/al.py", "al"),
            ],
        ),
        (
            "S1234568-Lab2.py | Lab2_Alice.py",
            &[("s1234568.py", "S1234568"), ("alice.py", "Alice")],
        ),
        (
            "2021001_张三.py | 2021002_李四.py",
            &[
                ("20241016_2021099_钱一.py", "2021099"),
                ("冯二_13812345678_2021098.py", "2021098"),
            ],
        ),
        ("1001_20261001.py", &[("1001_20261002.py", "1001")]),
    ] {
        let course = Course::new();
        course.ids(class);
        for (file, id) in latecomers {
            assert_eq!(course.ids(file), *id, "{file} after {class}");
        }
    }
}

const NAMES: [&str; 12] = [
    "Wang_Li",
    "Wang_Wei",
    "Li_Wang",
    "Li",
    "Jo Ng",
    "Jo",
    "jdoe",
    "jdoe2",
    "张三",
    "张三丰",
    "李四",
    "Zoë",
];
const PATTERNS: [&str; 14] = [
    "{name}",
    "{id}",
    "{id}_{name}",
    "{name}-{id}",
    "{title}_{name}",
    "{title} {id}",
    "{title}-{id}-{name}",
    "{class}_{name}",
    "{class}_{id}_{name}",
    "{name}_{title}",
    "{title}_{class}_{name}_{id}",
    "{id}_{name}_{title}",
    "{name}_{id}_7{id}_a",
    "{name}_{id}_assignsubmission_file",
];
const TITLES: [&str; 7] = [
    "Lab 2",
    "hw3",
    "Gems",
    "实验二",
    "20261001",
    "2026-10-01",
    "CS101_2026",
];
const FORMS: [&[&str]; 5] = [
    &[".py"],
    &["/main.py"],
    &["/a/b.py", "/notes.txt"],
    &[".py", ".pdf"],
    &[".rar"],
];

/// Each sender's files. An id is now and then a classmate's, by a slip.
fn download() -> impl Strategy<Value = Vec<Vec<String>>> {
    let senders = subsequence(&NAMES[..], 2..=NAMES.len()).prop_shuffle();
    let habits = prop::collection::vec((select(&FORMS[..]), 0..2_usize, 0..12), NAMES.len());
    let first_id = select(&[11, 1001, 20230101, 2023001][..]);
    (
        senders,
        habits,
        select(&PATTERNS[..]),
        select(&TITLES[..]),
        first_id,
        select(&["", "export/"][..]),
    )
        .prop_map(|(senders, habits, pattern, title, first_id, wrapper)| {
            let files = |(number, name): (usize, &str)| {
                let (form, class, slip) = habits[number];
                // No rule can tell a slip where the names say nothing else, or may be one person's.
                let may_slip = pattern.contains("{name}") && name == "Zoë" && slip < 6;
                let id = first_id
                    + if may_slip {
                        number.saturating_sub(1)
                    } else {
                        number
                    };
                let stem = (pattern.replace("{name}", name).replace("{title}", title))
                    .replace("{id}", &id.to_string())
                    .replace("{class}", ["2301", "2302"][class]);
                form.iter()
                    .map(|ending| format!("{wrapper}{stem}{ending}"))
                    .collect()
            };
            senders.into_iter().enumerate().map(files).collect()
        })
}

proptest! {
    #![proptest_config(seeded(12, 256))]

    #[test]
    fn every_file_is_accounted_for_and_no_two_senders_share_a_score(senders in download()) {
        let sender_of: BTreeMap<&String, usize> =
            (0..).zip(&senders).flat_map(|(number, files)| files.iter().map(move |file| (file, number))).collect();
        let course = Course::new();
        let mut seen = course.give(&senders.concat());

        let mut id_of = BTreeMap::new();
        for student in course.students() {
            let paths = student.hand_ins.iter().map(|it| format!("{}{}", it.hand_in.home, it.hand_in.name()));
            let paths: Vec<String> = paths.collect();
            let own = sender_of.keys().filter(|file| paths.iter().any(|path| is_within(file, path)));
            let files: Vec<String> = own.map(|&file| file.clone()).collect();
            let people: BTreeSet<_> = files.iter().map(|file| sender_of[file]).collect();
            prop_assert!(people.len() == 1 || student.doubt.is_some(), "{files:?}");
            for person in people {
                prop_assert_eq!(id_of.insert(person, student.id.clone()), None, "{:?}", files);
            }
            seen.extend(files);
        }
        seen.sort();
        prop_assert!(seen.iter().eq(sender_of.keys().copied()));

        let again = course.take_in(&senders[0]);
        prop_assert_eq!(again.iter().map(|s| &s.id).collect::<Vec<_>>(), [&id_of[&0]]);
    }
}
