//! `grade`, where it takes real programs or the command line. The classroom's own tests have the
//! rest.

use crate::shared::classes::*;
use crate::support::*;

#[test]
fn a_plain_folder_may_hold_sections_copies_paperwork_and_the_results() {
    let desk = Desk::new();
    desk.write("c/1班/20230001_一.py", RIGHT)
        .write("c/1班/20230002-二/src/a.py", WRONG);
    desk.write("c/20230003三.py", WRONG)
        .write("c/20230003三 (1).py", RIGHT);
    desk.write("c/20230004_main.py", "import two; input(); print(two.N)")
        .write("c/20230004_two.py", "N = 2");
    desk.write("c/20230005_五.docx", "")
        .write("c/roster.csv", "")
        .write("c/.DS_Store", "");
    std::fs::create_dir(desk.path("c/20230006")).unwrap();
    for _ in 0..2 {
        let output = desk.judge(&["grade", "p", "c", "--out", "c/results"]);
        output.assert_prints(&["6 students", "no student's: roster.csv"]);
    }
    desk.grade("c", &[]);
    let marks = ["1:一:100", "2:二:0", "3:三:100", "4::100", "5:五:-", "6::-"];
    assert_eq!(desk.marks(), marks.map(|mark| format!("2023000{mark}")));
}

#[test]
fn a_student_gets_nothing_of_a_classmate_or_of_the_problem() {
    let desk = Desk::new();
    let peeks = format!(
        "import os; print(2 if os.path.exists({:?}) else 3)",
        desk.absolute("out/.judge")
    );
    desk.write("c/lib.py", "N = 2")
        .write("c/s01.py", "import lib; print(lib.N)")
        .write("c/s02.py", peeks);
    desk.grade("c", &[]).assert_prints(&["imports lib"]);
    assert_eq!(desk.marks(), ["lib::0", "s01::-", "s02::0"]);
}

#[test]
fn whatever_cannot_be_graded_needs_attention_and_costs_nobody_else() {
    let mut encrypted = zip(&[("a.py", RIGHT)]);
    let directory = encrypted
        .windows(4)
        .position(|window| window == b"PK\x01\x02")
        .unwrap();
    encrypted[directory + 8] |= 1;
    let mut linked = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    linked
        .add_symlink("data.txt", "../p", zip::write::SimpleFileOptions::default())
        .unwrap();
    let nested = (0..5).fold(zip(&[("a.py", RIGHT)]), |inner, _| {
        zip_of(&[("n.zip", inner)])
    });
    let names: Vec<String> = (0..20_001).map(|number| format!("{number}.txt")).collect();
    let many: Vec<(&str, &str)> = names.iter().map(|name| (name.as_str(), "")).collect();
    let binary = std::fs::read("/bin/true").unwrap();
    let troubles = [
        ("1.zip", b"PK".to_vec(), "not a readable archive"),
        ("2.zip", encrypted, "has a password"),
        ("3.rar", b"Rar!".to_vec(), "3.rar: not a zip, rar"),
        ("4.zip", zip(&[("report.pdf", "")]), "no program"),
        ("5.py", "import no_such_module".into(), "no_such_module"),
        (
            "6.zip",
            zip(&[("a.py", WRONG), ("b.py", "input(); print(4)")]),
            "several programs",
        ),
        ("7.zip", zip(&[("../a.py", RIGHT)]), "points outside"),
        ("8/../20/a.py", WRONG.into(), "points outside"),
        (
            "9.zip",
            linked.finish().unwrap().into_inner(),
            "symbolic link",
        ),
        ("10.zip", nested, "more than 4 archives deep"),
        ("11.zip", zip(&many), "more than 20000 files"),
        (
            "12.zip",
            zip(&[("a.py", &" ".repeat(9 << 20))]),
            "larger than 8 MiB",
        ),
        ("13/solver", binary, "no program, only solver"),
        ("14/run", "#!/bin/sh\necho 2".into(), "no program, only run"),
        (
            "15.zip",
            zip(&[("a", ""), ("a/b.py", RIGHT)]),
            "both a file's and a folder's",
        ),
        (
            "16.zip",
            zip(&[("a.py", WRONG), ("final.rar", "")]),
            "final.rar: not a zip, rar",
        ),
        ("17.ipynb", "{}".into(), "notebook"),
        ("18_一/main.py", RIGHT.into(), "different names"),
    ];
    let mut entries: Vec<_> = troubles
        .iter()
        .map(|(name, bytes, _)| (*name, bytes.clone()))
        .collect();
    entries.push(("18_二/a.py", WRONG.into()));
    entries.push((
        "20.zip",
        zip_of(&[
            ("a.py", RIGHT.into()),
            ("report.rar", vec![]),
            ("again.zip", zip(&[("a.py", RIGHT)])),
        ]),
    ));
    let desk = Desk::new();
    desk.write("c.zip", zip_of(&entries))
        .grade("c.zip", &[])
        .assert_prints(&["Needs Attention (18)"]);
    for (id, (_, _, cause)) in (1..).zip(troubles) {
        let student = desk.student(&id.to_string());
        assert!(
            student["verdict"] == "needs_attention" && student["score"].is_null(),
            "{student}"
        );
        assert!(
            student["reason"].as_str().unwrap().contains(cause),
            "{student}"
        );
    }
    assert_eq!(desk.student("20")["score"], 100.0);
}

#[test]
fn a_class_and_its_students_may_come_in_any_kind_of_archive() {
    let own = gzip(&tar(&[(b"a.py", WRONG.as_bytes())]));
    let class = gzip(&tar(&[
        (&gbk("class/20230001_张三.rar"), &archive("solid.rar")),
        (b"class/20230002.7z", &archive("solid.7z")),
        (b"class/20230003.tar.gz", &own),
        (b"class/20230004.zip", &archive("password.rar")),
    ]));
    for (name, bytes) in [
        ("c.tgz", class.clone()),
        ("c.zip", zip_of(&[("all.tgz", class)])),
    ] {
        let desk = Desk::new();
        desk.write(name, bytes).grade(name, &[]);
        assert_eq!(
            desk.marks(),
            [
                "20230001:张三:100",
                "20230002::100",
                "20230003::0",
                "20230004::-"
            ]
        );
    }
}

#[test]
fn damage_to_an_archive_costs_no_marks_and_stops_no_class() {
    let desk = Desk::new();
    let mut id = 1000;
    for name in [
        "solid.rar",
        "gbk.rar",
        "solid.7z",
        "work.tar.bz2",
        "work.tar.xz",
    ] {
        let whole = archive(name);
        for at in (0..whole.len()).step_by(11) {
            let mut changed = whole.clone();
            changed[at] ^= 0xff;
            for bytes in [&changed[..], &whole[..at]] {
                id += 1;
                desk.write(&format!("c/{id}.rar"), bytes);
            }
        }
    }
    desk.grade("c", &[]);
    let marks = desk.marks();
    assert_eq!(marks.len(), id - 1000);
    assert!(
        marks
            .iter()
            .all(|mark| mark.ends_with(":-") || mark.ends_with(":100")),
        "{marks:?}"
    );
}

#[test]
fn a_prebuilt_binary_is_not_there_for_a_script_to_run() {
    let desk = Desk::new();
    let script = "import os; print(2 if 'fast' in os.listdir(os.path.dirname(__file__)) else 3)";
    desk.write("c/1/a.py", script)
        .write("c/1/fast", std::fs::read("/bin/true").unwrap());
    desk.write("c/2/a.py", script)
        .write("c/2/fast", "data")
        .grade("c", &[]);
    assert_eq!(desk.marks(), ["1::0", "2::100"]);
}

#[test]
fn a_download_that_is_no_class_is_refused() {
    let desk = Desk::new();
    desk.write("a.zip", "PK")
        .write("a.rar", "")
        .write("c/roster.xlsx", "");
    for (class, cause) in [
        ("a.zip", "not a readable archive"),
        ("a.rar", "not a zip, rar"),
        ("c", "only roster.xlsx"),
        ("x", "no such"),
    ] {
        desk.grade(class, &[])
            .assert_refused(&[&format!("{class}: "), cause]);
    }
    assert!(!desk.path("out").exists());
    assert!(desk.grade("x", &["--format=json"]).json()["reason"].is_string());
}

/// With every `AAAA` in a name as `BBBB`, which no library writes.
fn with_a_name_twice(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut bytes = zip(entries);
    while let Some(at) = bytes.windows(4).position(|window| window == b"AAAA") {
        bytes[at..at + 4].copy_from_slice(b"BBBB");
    }
    bytes
}

#[test]
fn a_name_that_a_zip_has_twice_or_that_names_a_drive_needs_attention() {
    let desk = Desk::new();
    let download = with_a_name_twice(&[
        ("1_AAAA.py", RIGHT),
        ("1_BBBB.py", WRONG),
        ("2_AAAA.py", RIGHT),
        ("2_BBBB.py", RIGHT),
        ("3/a/b.py", RIGHT),
        ("3/a\\b.py", WRONG),
        ("4/C:/x/main.py", RIGHT),
    ]);
    desk.write("c.zip", download).grade("c.zip", &[]);
    assert_eq!(desk.marks(), ["1:BBBB:-", "2:BBBB:100", "3::-", "4::-"]);
    for (id, cause) in [
        ("1", "two different files"),
        ("3", "two different files"),
        ("4", "points outside"),
    ] {
        assert!(
            desk.student(id)["reason"].as_str().unwrap().contains(cause),
            "{id}"
        );
    }
    desk.write(
        "a.zip",
        with_a_name_twice(&[("AAAA.py", RIGHT), ("BBBB.py", WRONG)]),
    );
    desk.check("a.zip")
        .assert_refused(&["two different files named BBBB.py"]);
    desk.write("a.zip", zip(&[("c:main.py", RIGHT)]))
        .check("a.zip")
        .assert_refused(&["points outside"]);
}

#[test]
fn a_results_folder_refuses_another_problem_before_it_writes_anything() {
    let desk = Desk::new();
    let boards = [
        "102345678",
        "142305678",
        "312045678",
        "125340678",
        "125348670",
    ];
    let problem = |name: &str, seed: &str, boards: &[&str]| {
        desk.write(
            &format!("{name}/problem.toml"),
            format!("{STEPS}[generator]\nseed = '{seed}'"),
        );
        for board in boards.iter().chain(&["012345678"]) {
            desk.write(&format!("{name}/secret/{board}.in"), board);
        }
        desk.judge(&["grade", name, "c", "--out=out", "--drop-absent"])
    };
    desk.write("c/1.py", RIGHT);
    problem("one/lab", "bundled", &boards[..4]).assert_prints(&[]);
    let contents = || {
        desk.files("out")
            .iter()
            .map(|file| std::fs::read(desk.path(file)).unwrap())
            .collect::<Vec<_>>()
    };
    let before = contents();
    desk.write("c/2.py", WRONG);
    problem("next", "bundled", &boards[3..])
        .assert_refused(&["another problem, lab", "an --out of its own"]);
    desk.judge(&["grade", "next", "c", "--out=out", "--shard=0/2"])
        .assert_refused(&["another problem"]);
    assert!(contents() == before);

    problem("half", "own", &boards[2..]).assert_prints(&["2 students"]);
    problem("same-seed", "own", &boards[..1]).assert_prints(&["2 students"]);
    problem("moved/same-seed", "other", &boards[4..]).assert_prints(&["2 students"]);
}

#[test]
fn a_student_in_the_results_is_the_object_from_check() {
    let desk = Desk::new();
    let printed = desk
        .write("c/7_x.py", WRONG)
        .grade("c", &["--format=json"])
        .json();
    assert_eq!(printed, desk.results());
    let (student, check) = (desk.student("7"), desk.json("c/7_x.py", &[]));
    for key in [
        "format",
        "problem",
        "language",
        "isolation",
        "verdict",
        "score",
        "max_score",
        "diagnoses",
    ] {
        assert_eq!(student[key], check[key], "{key}");
    }
    assert_eq!(student["cases"][0]["message"], check["cases"][0]["message"]);
}

#[test]
fn only_a_bundled_problem_brings_a_warning() {
    let desk = Desk::new();
    assert_eq!(desk.write("c/1.rar", "").grade("c", &[]).stderr, "");
    let output = desk.judge(&["grade", "forest-gems", "c", "--out", "other"]);
    assert!(output.stderr.contains("public") && output.stderr.contains("judge new"));
}

#[test]
fn a_missing_toolchain_is_the_judges_fault_and_leaves_the_others_graded() {
    let desk = Desk::new();
    desk.write("c/1.py", RIGHT)
        .write("c/2.c", "int main() { puts(\"2\"); }");
    assert_eq!(desk.grade("c", &["--python", "/no/python"]).status, 2);
    assert_eq!(
        (desk.marks(), &desk.student("1")["verdict"]),
        (vec!["1::-".into(), "2::100".into()], &"judge_error".into())
    );
    assert!(!desk.read("out/feedback/1.txt").contains("/no/python"));
}

#[test]
fn a_roster_that_comes_with_the_merge_reaches_the_shards() {
    let desk = Desk::new();
    desk.write("c/2024101/main.py", "import util; input(); print(util.N)");
    desk.write("c/张伟/util.py", "N = 2");
    desk.write("g.csv", "学号,姓名,成绩\n2024101,张伟,\n2024102,李娜,\n");
    desk.grade("c", &["--shard=0/1"]).assert_prints(&[]);
    let merge = || desk.judge(&["merge", "out", "--gradebook=g.csv"]);
    merge().assert_refused(&["other submissions"]);
    desk.grade("c", &["--shard=0/1"]).assert_prints(&[]);
    merge().assert_prints(&[]);
    assert_eq!(desk.marks(), ["2024101:张伟:100"]);
}

#[test]
fn rules_from_a_file_are_not_dropped_by_a_forgotten_flag_and_reach_a_merge() {
    let rules = "[marking]\ndue = 2026-10-01T23:59:00\nlate_per_day = 10\nitems.report = 30";
    let desk = Desk::with(&format!("{STEPS}{rules}"));
    desk.write("c/Lab_a_attempt_2026-10-01-23-59-59_main.py", RIGHT);
    desk.write("c/Lab_b_attempt_2026-10-02-00-00-00_main.py", RIGHT);
    desk.write("c/Lab_c_attempt_2026-10-13-12-00-00_main.py", RIGHT);
    desk.write(
        "m.toml",
        utf16("[marking]\r\nlate_per_day = 1\r\n[marking.items]\r\n"),
    );
    desk.grade("c", &["--marking=m.toml"]).assert_prints(&[]);
    let marks = ["a::100", "b::99", "c::88"];
    assert_eq!(desk.marks(), marks);
    desk.grade("c", &[])
        .assert_refused(&["would drop them", "--marking m.toml"]);

    desk.grade("c", &["--marking=m.toml", "--shard=0/1"])
        .assert_prints(&[]);
    desk.judge(&["merge", "out"]).assert_prints(&[]);
    assert_eq!(desk.marks(), marks);
    std::fs::rename(desk.path("m.toml"), desk.path("out/marking.toml")).unwrap();
    desk.grade("c", &[]).assert_prints(&["No score has moved"]);
}

#[test]
fn debug_text_adds_little_to_the_page() {
    let desk = Desk::new();
    let one_away = [
        "102345678",
        "312045678",
        "120345678",
        "142305678",
        "312405678",
        "312645078",
    ];
    for (number, board) in (0..48).zip(one_away.iter().cycle()) {
        desk.write(&format!("p/secret/{number}.in"), board);
    }
    let mut sizes = Vec::new();
    for source in [
        WRONG,
        "import os\nfor _ in range(400): print('<debug>', os.urandom(9).hex())",
    ] {
        desk.write("c/1.py", source).grade("c", &["--no-adapt"]);
        sizes.push(desk.read("out/report.html").len());
    }
    assert!(sizes[1] - sizes[0] < 40_000, "{sizes:?}");
}

#[test]
fn each_option_for_the_gradebook_and_the_record_reaches_the_classroom() {
    let desk = Desk::new();
    desk.write("c/101.py", RIGHT).write("c/102.py", WRONG);
    desk.write(
        "g.csv",
        "Seat,Code,Lab 1,Lab 2\n7,101,,\n8,102,,\n9,103,,\n",
    );
    let gradebook = [
        "--gradebook=g.csv",
        "--id-column=Code",
        "--column=Lab 2",
        "--out-of=5",
    ];
    desk.grade("c", &gradebook).assert_prints(&[]);
    assert_eq!(
        desk.read("out/gradebook-filled.csv"),
        "Seat,Code,Lab 1,Lab 2\n7,101,,5\n8,102,,0\n9,103,,\n"
    );

    desk.forget_the_results().grade("c", &[]);
    desk.write("late/103.py", RIGHT).grade("late", &[]);
    desk.write("ta.csv", "id,score\n102,40");
    desk.grade("c", &["--overrides=ta.csv"]).assert_prints(&[]);
    assert_eq!(desk.marks(), ["101::100", "102::40", "103::100"]);
    desk.grade("c", &["--withdraw=ta.csv"]).assert_prints(&[]);
    assert_eq!(desk.marks(), ["101::100", "102::0", "103::100"]);
    desk.grade("c", &["--drop-absent"]).assert_prints(&[]);
    assert_eq!(desk.marks(), ["101::100", "102::0"]);
}

#[test]
fn feedback_reveals_nothing_of_a_secret_case_in_either_language() {
    let desk = Desk::with(PATH);
    desk.write("p/secret/724506831.in", "724506831");
    desk.write("c/1.py", "print('saw', input())")
        .write("c/2.py", "raise Exception('saw ' + input())");
    for (lang, score) in [("en", "Score: 0/100"), ("zh", "得分：0/100")] {
        desk.grade("c", &[&format!("--lang={lang}")]);
        let expected = desk.student("1")["cases"][1]["expected"]
            .as_str()
            .unwrap()
            .to_owned();
        for file in desk.files("out/feedback") {
            let text = desk.read(&file).replace('·', " ");
            assert!(
                text.contains(score) && text.contains("saw 120345678"),
                "{text}"
            );
            for secret in ["724506831", "7 2 4", &expected] {
                assert!(!text.contains(secret), "{secret} is in {text}");
            }
        }
    }
}
