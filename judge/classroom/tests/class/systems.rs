//! Each course system, from its download to its gradebook and its feedback.

use std::io::Read;

use crate::shared::classes::*;
use crate::support::*;

/// Grades `entries` as a zip into `sheet`. Gives the output and the filled sheet.
pub fn fill(desk: &Desk, entries: &[(&str, &str)], sheet: &str) -> (Output, String) {
    let output = desk
        .write("c.zip", zip(entries))
        .write("g.csv", sheet)
        .grade("c.zip", &["--gradebook=g.csv"]);
    output.assert_prints(&[]);
    (output, desk.read("out/gradebook-filled.csv"))
}

pub fn with_deadline(offset: &str) -> Desk {
    Desk::with(&format!(
        "{STEPS}[marking]\ndue = 2026-10-01T23:59:00{offset}\nlate_per_day = 10"
    ))
}

/// Each file's name and text.
pub fn upload(desk: &Desk) -> Vec<(String, String)> {
    let file = std::fs::File::open(desk.path("out/feedback-upload.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(file).unwrap();
    let indices = 0..zip.len();
    let entry = |index| {
        let (mut entry, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        (
            String::from_utf8_lossy(entry.name_raw()).into_owned(),
            String::from_utf8_lossy(&bytes).into_owned(),
        )
    };
    indices.map(entry).collect()
}

pub fn upload_names(desk: &Desk) -> Vec<String> {
    upload(desk).into_iter().map(|(name, _)| name).collect()
}

#[test]
fn blackboard() {
    let desk = with_deadline("");
    desk.write("p/secret/142305678.in", "142305678");
    let entries = [
        ("Lab_2_t_al_attempt_2026-09-30-09-00-00_old.py", WRONG),
        ("Lab_2_t_al_attempt_2026-10-01-10-11-12_main.py", RIGHT),
        (
            "Lab_2_t_al_attempt_2026-10-01-10-11-12.txt",
            "Name: Test Alpha (t_al)\r\nAssignment: Lab_2\r\n",
        ),
        ("Lab_2_t_be_attempt_2026-10-01-10-00-00_main.py", RIGHT),
        (
            "Lab_2_t_be_attempt_2026-10-01-11-00-00_main.py",
            "print('<b>' + input())",
        ),
        (
            "Lab_2_t_ga_attempt_2026-10-01-11-00-00_main.py",
            "import util\ninput(); print(util.N)",
        ),
        ("Lab_2_t_ga_attempt_2026-10-02-11-00-00_util.py", "N = 2"),
    ];
    let sheet = "Last Name,First Name,Username,Total [Total Pts: up to 10 Score] |1,\
                 Lab 2 [Total Pts: 10 Score] |2,Grading Notes,Feedback to Learner\n\
                 Alpha,Test,t_al,,Needs Grading,,\nBeta,Test,t_be,,,,\nGamma,Test,t_ga,,,,\n";
    let (output, filled) = fill(&desk, &entries, sheet);
    output.assert_prints(&["Course system: Blackboard", "choose \"Upload\""]);
    assert_eq!(
        desk.marks(),
        [
            "t_al:Alpha Test:100",
            "t_be:Beta Test:0",
            "t_ga:Gamma Test:90"
        ]
    );
    assert!(
        filled.contains("t_al,,10,,Score: 100/100.") && filled.contains("t_ga,,9,,"),
        "{filled}"
    );
    assert!(
        !["<b>", "142305678"]
            .iter()
            .any(|text| filled.contains(text)),
        "{filled}"
    );
    assert!(!desk.path("out/feedback-upload.zip").exists());

    // Its own comments are renewed, and one that a person has added to is not.
    let edited = filled.replacen("(Automatic feedback.)", "(Automatic feedback.) See me.", 1);
    desk.write("out/overrides.csv", "id,score\nt_al,50\nt_be,60");
    let output = desk
        .write("g.csv", edited)
        .grade("c.zip", &["--gradebook=g.csv", "--column=Lab 2"]);
    let filled = desk.read("out/gradebook-filled.csv");
    output.assert_prints(&["Comments that a person wrote, left as they were (1)"]);
    assert!(
        filled.contains("See me.") && filled.contains("Score: 60/100."),
        "{filled}"
    );
}

#[test]
fn brightspace_is_matched_by_name_and_never_between_namesakes() {
    let desk = with_deadline("");
    let entries = [
        ("9002-7 - Test Alpha - Oct 1, 2026 901 AM/main.py", WRONG),
        ("9002-7 - Test Alpha - Oct 1, 2026 1159 PM/main.py", RIGHT),
        (
            "2-7 - Zoë O'Test-Beta - Oct 1, 2026 1002 AM - main.py",
            RIGHT,
        ),
        (
            "2-7 - Zoë O'Test-Beta - Oct 2, 2026 1201 AM - report.pdf",
            "",
        ),
        ("3-7 - Test Gamma - Oct 1, 2026 1002 AM/main.py", RIGHT),
        ("index.html", ""),
    ];
    let sheet = "OrgDefinedId,Last Name,First Name,Lab Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\n\
                 #9001,Alpha,Test,,#\n#9002,O'Test-Beta,Zoe,,#\n#9003,Gamma,Test,,#\n#9004,Gamma,Test,,#\n";
    let (output, filled) = fill(&desk, &entries, sheet);
    output.assert_prints(&[
        "Brightspace",
        "matched by name",
        "Not on the roster (1):\n  3 Test Gamma   Perhaps: 9003 Gamma Test, 9004 Gamma Test",
    ]);
    assert!(!output.stdout.contains("Sent nothing") && !output.stdout.contains("index.html"));
    assert_eq!(
        filled,
        sheet
            .replace("Alpha,Test,", "Alpha,Test,10")
            .replace("Zoe,", "Zoe,9")
    );
    let names = [
        "2-7 - Zoë O'Test-Beta - Oct 2, 2026 1201 AM - feedback.txt",
        "3-7 - Test Gamma - Oct 1, 2026 1002 AM/feedback.txt",
        "9002-7 - Test Alpha - Oct 1, 2026 1159 PM/feedback.txt",
    ];
    assert_eq!(upload_names(&desk), names);
}

#[test]
fn canvas_quizzes_digit_names_and_groups() {
    let sheet = "Student,ID,Section,Lab 2 (77)\n    Points Possible,,,10\n\"Alpha, Test\",41001,S,\n\"Beta, Test\",41002,S,\n";
    let marked = sheet
        .replace("41001,S,", "41001,S,10")
        .replace("41002,S,", "41002,S,0");
    for names in [
        ["2023001_41001_9003_main.py", "2023002_41002_9004_main.py"],
        [
            "alpha_test41001_question_555_9001_main.py",
            "beta_test41002_question_555_9002_main.py",
        ],
    ] {
        let (output, filled) = fill(&Desk::new(), &[(names[0], RIGHT), (names[1], WRONG)], sheet);
        assert!(
            !output
                .assert_prints(&["Course system: Canvas"])
                .stdout
                .contains("group")
        );
        assert_eq!(filled, marked);
    }
    let group = [
        ("group1_41001_9001_main.py", RIGHT),
        ("group1_41001_9002_report.pdf", ""),
    ];
    fill(&Desk::new(), &group, sheet)
        .0
        .assert_prints(&["Perhaps a group's work"]);
    let roster =
        "id,Name,Group,Score\n41001,Alpha,Group 1,\n41002,Beta,Group 1,\n41003,Gamma,Group 2,\n";
    assert_eq!(
        fill(&Desk::new(), &group, roster).1,
        roster.replace("Group 1,", "Group 1,100")
    );
}

#[test]
fn github_classroom_as_a_zip_or_as_its_folder() {
    let desk = Desk::new();
    let entries = [
        ("lab-2-submissions/lab-2-t-al/main.py", RIGHT),
        ("lab-2-submissions/lab-2-t-be/main.py", WRONG),
    ];
    let (output, filled) = fill(&desk, &entries, "github_username,Score /10\nT-al,\nt-be,\n");
    output.assert_prints(&["GitHub Classroom"]);
    assert_eq!(filled, "github_username,Score /10\nT-al,10\nt-be,0\n");
    desk.write("lab-2-submissions/lab-2-t-be/main.py", RIGHT)
        .grade("lab-2-submissions", &[]);
    assert_eq!(desk.marks(), ["t-al::100", "t-be::100"]);
}

#[test]
fn gradescope_gives_a_groups_work_to_each_member_and_needs_an_offset() {
    let metadata = "---\nsubmission_1:\n  :submitters:\n  - :name: Test Alpha\n    :sid: 007\n    :email: a@example.edu\n  \
                    - :name: \"Test B\\xE9ta\"\n    :sid:\n    :email: b@example.edu\n  \
                    :created_at: &1 2026-10-02 04:00:00.000000000 Z\n  :history:\n  - :created_at: 2026-01-01 00:00:00 Z\n    \
                    :submitters:\n    - :name: Nobody\n  :results:\n    output: |-\n      :sid: 1\n\
                    submission_2:\n  :created_at: *1\n  :submitters:\n  - {':name': Test Gamma, ':sid': '9'}\n";
    let mut entries = [
        (
            "assignment_5550001_export/submission_metadata.yml",
            metadata,
        ),
        ("assignment_5550001_export/submission_1/main.py", RIGHT),
        (
            "assignment_5550001_export/submission_2/main.py",
            "input(); print(1 + 1)",
        ),
    ];
    with_deadline("")
        .write("c.zip", zip(&entries))
        .grade("c.zip", &[])
        .assert_refused(&["due has no offset"]);
    let desk = with_deadline("-04:00");
    let (output, filled) = fill(
        &desk,
        &entries,
        "Email,Score\na@example.edu,\nb@example.edu,\n",
    );
    assert!(
        !output
            .assert_prints(&["Gradescope"])
            .stdout
            .contains("identical")
    );
    assert_eq!(
        desk.marks(),
        [
            "9:Test Gamma:90",
            "007:Test Alpha:90",
            "b@example.edu:Test Béta:90"
        ]
    );
    assert_eq!(filled, "Email,Score\na@example.edu,90\nb@example.edu,90\n");
    entries[0].1 = "submission_1: [";
    desk.write("c.zip", zip(&entries))
        .grade("c.zip", &[])
        .assert_refused(&["submission_metadata.yml"]);
}

#[test]
fn ilias_by_login_or_number_and_in_teams() {
    let entries = [
        ("Lab/Abgaben/Alpha_Test_t_al_12/main.py", RIGHT),
        (
            "Lab/Abgaben/van_der_Beta_Test_AB123_13/Late Submission - main.py",
            WRONG,
        ),
        (
            "Lab/Abgaben/Team 7/Gamma_Test_tga_14/main.py",
            "import util\ninput(); print(util.N)",
        ),
        ("Lab/Abgaben/Team 7/Delta_Test_tde_15/util.py", "N = 2"),
    ];
    let desk = Desk::new();
    let (output, filled) = fill(&desk, &entries, "login,Score\nt_al,\nab123,\ntga,\ntde,\n");
    output.assert_prints(&["ILIAS", "Late, with no penalty: 1"]);
    assert_eq!(filled, "login,Score\nt_al,100\nab123,0\ntga,100\ntde,100\n");
    let own = ["Alpha_Test_t_al_12", "van_der_Beta_Test_AB123_13"];
    assert_eq!(
        upload_names(&desk),
        own.map(|folder| format!("feedback/{folder}/feedback.txt"))
    );
    output.assert_prints(&[
        "Multi-Feedback File",
        "The zip has nothing for these students",
    ]);
    assert_eq!(
        fill(&desk, &entries, "id,Score\n12,\n13,\n").1,
        "id,Score\n12,100\n13,0\n"
    );
}

#[test]
fn moodle_takes_times_from_its_worksheet_and_keeps_them() {
    let desk = with_deadline("");
    let entries = [
        ("Test Alpha_11_assignsubmission_file/main.py", RIGHT),
        ("Test Beta_12_assignsubmission_file_main.py", RIGHT),
        ("Test Gamma_13_assignsubmission_file_/main.py", RIGHT),
    ];
    let sheet = "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission),Last modified (grade),Feedback comments\n\
        Participant 11,Test Alpha,Submitted for grading,,10.00,\"Thursday, 1 October 2026, 11:59 PM\",-,\n\
        Participant 12,Test Beta,Submitted for grading - 1 day 1 min late,,10.00,\"Saturday, 3 October 2026, 12:00 AM\",-,\n\
        Participant 13,Test Gamma,Submitted for grading - Extension granted until: Monday,,10.00,\"Sunday, 4 October 2026, 9:00 AM\",-,\n";
    let (output, filled) = fill(&desk, &entries, sheet);
    output.assert_prints(&["Course system: Moodle", "granted an extension"]);
    let marks = ["11:Test Alpha:100", "12:Test Beta:80", "13:Test Gamma:-"];
    assert_eq!(desk.marks(), marks);
    assert!(
        filled.contains("late,8,10.00") && filled.contains("Score: 80/100."),
        "{filled}"
    );

    desk.write("out/feedback/11_Test_Alpha.txt", "Well done.")
        .grade("c.zip", &[]);
    assert_eq!(desk.marks(), marks);
    let names = [
        "Test Alpha_11_assignsubmission_file/feedback.txt",
        "Test Beta_12_assignsubmission_file_feedback.txt",
        "Test Gamma_13_assignsubmission_file_/feedback.txt",
    ];
    assert_eq!(upload_names(&desk), names);
    assert_eq!(upload(&desk)[0].1, "Well done.");
}

#[test]
fn sakai() {
    let desk = with_deadline("Z");
    desk.write("p/secret/142305678.in", "142305678");
    let entries = [
        ("Lab 2/grades.csv", ""),
        (
            "Lab 2/Alpha, Test(tal)/Submission attachment(s)/main.py",
            RIGHT,
        ),
        (
            "Lab 2/Alpha, Test(tal)/Feedback Attachment(s)/model.py",
            WRONG,
        ),
        ("Lab 2/Alpha, Test(tal)/timestamp.txt", "20261002000000123"),
        (
            "Lab 2/Beta, Test(tbe)/Submission attachment(s)/main.py",
            "print('<b>' + input())",
        ),
        ("Lab 2/Gamma, Test(tga)/comments.txt", ""),
    ];
    let sheet = "Lab 2,SCORE_GRADE_TYPE\n\"\"\nDisplay ID,ID,Last Name,First Name,grade,Submission date,Late submission\n\
                 tal,tal,Alpha,Test,,,\ntbe,tbe,Beta,Test,,2026-10-01T10:00:00Z,On time\ntga,tga,Gamma,Test,,,\n";
    let (output, filled) = fill(&desk, &entries, sheet);
    output.assert_prints(&["Course system: Sakai", "Sent nothing (1):\n  tga"]);
    assert_eq!(
        filled,
        sheet
            .replace("Alpha,Test,", "Alpha,Test,90")
            .replace("Beta,Test,", "Beta,Test,0")
    );
    assert_eq!(
        desk.student("tbe")["submitted_at"],
        "2026-10-01T10:00:00+00:00"
    );
    let files = upload(&desk);
    assert_eq!(
        files[0].0,
        "Lab 2/Alpha, Test(tal)/Feedback Attachment(s)/feedback.txt"
    );
    assert_eq!(
        (files.len(), &*files[3].0),
        (5, "Lab 2/Beta, Test(tbe)/comments.txt")
    );
    assert_eq!(files[4], ("Lab 2/grades.csv".into(), filled));
    assert!(files[3].1.contains("&lt;b&gt;120345678") && !files[3].1.contains("<b>"));
    assert!(files.iter().all(|(_, text)| !text.contains("142305678")));
}

#[test]
fn names_given_by_hand_are_not_taken_for_a_systems() {
    for (names, ids) in [
        (
            ["2301_2023001_1_a.py", "2301_2023002_1_a.py"],
            ["2023001", "2023002"],
        ),
        (
            [
                "2023001_20261001_101112_a.py",
                "2023002_20261002_101113_a.py",
            ],
            ["2023001", "2023002"],
        ),
        (
            ["Wang_Li_lab2_2023001/a.py", "Zhao_Min_lab2_2023002/a.py"],
            ["2023001", "2023002"],
        ),
        (
            ["Wang_Xiao_Li_2023001/a.py", "Zhao_Da_Min_2023002/a.py"],
            ["2023001", "2023002"],
        ),
        (
            [
                "l-submissions/l-2023001-Li/a.py",
                "l-submissions/l-2023002-Min/a.py",
            ],
            ["2023001", "2023002"],
        ),
    ] {
        let desk = Desk::new();
        desk.write("c.zip", zip(&names.map(|name| (name, RIGHT))))
            .grade("c.zip", &[])
            .assert_prints(&["by hand"]);
        assert!(
            ids.iter().all(|id| desk.student(id)["system"].is_null()),
            "{names:?}"
        );
    }
}

#[test]
fn the_gradebook_and_earlier_downloads_tell_where_an_id_begins() {
    for (file, sheet, id) in [
        (
            "Lab 2_j_smith_attempt_2026-10-01-23-59-59_main.py",
            "Username,Score\nj_smith,\nsmith,\n",
            "j_smith",
        ),
        (
            "test241003_question_555_9003_main.py",
            "ID,Score\n41003,\n1003,\n",
            "41003",
        ),
        (
            "Ex/Lee_Ann_a_lee_123/main.py",
            "Login,Score\na_lee,\n",
            "a_lee",
        ),
    ] {
        let desk = Desk::new();
        assert_eq!(
            fill(&desk, &[(file, RIGHT)], sheet).1,
            sheet.replace(&format!("{id},"), &format!("{id},100"))
        );
        desk.write("c.zip", zip(&[(file, WRONG)]))
            .grade("c.zip", &[]);
        assert_eq!(
            (desk.marks().len(), &desk.student(id)["score"]),
            (1, &0.0.into())
        );
    }
}

#[test]
fn a_worksheets_time_stays_with_the_work_that_it_came_with() {
    let desk = with_deadline("");
    let [a, b] = [
        "A_1_assignsubmission_file/a.py",
        "B_2_assignsubmission_file/a.py",
    ];
    let sheet = |days: [u32; 2]| {
        let [a, b] = days.map(|day| format!("\"{day} October 2026, 9:00 AM\""));
        format!(
            "Identifier,Full name,Grade,Maximum Grade,Last modified (submission)\nParticipant 1,A,,10,{a}\nParticipant 2,B,,10,{b}\n"
        )
    };
    fill(&desk, &[(a, RIGHT)], &sheet([1, 1]));
    fill(&desk, &[(b, WRONG)], &sheet([4, 2]))
        .0
        .assert_prints(&["later work than was graded, so download it: 1 A"]);
    assert_eq!(desk.marks(), ["1:A:100", "2:B:0"]);
    desk.write("c.zip", zip(&[(b, RIGHT)]))
        .grade("c.zip", &[])
        .assert_prints(&["count as on time: 2 B"]);
}

#[test]
fn a_later_attempt_that_may_be_the_program_under_another_ending_needs_attention() {
    let desk = Desk::new();
    desk.write("c/L_a_attempt_2026-10-01-10-00-00_main.py", WRONG);
    desk.write("c/L_a_attempt_2026-10-02-10-00-00_main.py.txt", RIGHT)
        .grade("c", &[]);
    assert_eq!(desk.marks(), ["a::-"]);
}

#[test]
fn autolab_counts_the_highest_version_and_is_matched_by_address_or_login() {
    let entries = [
        ("aa1@example.edu_10_handin.py", RIGHT),
        ("aa1@example.edu_9_handin.py", WRONG),
        ("b_b@example.edu_1_handin.py", WRONG),
    ];
    for [one, other] in [["aa1", "b_b"], ["AA1@example.edu", "b_b@example.edu"]] {
        let (output, filled) = fill(
            &Desk::new(),
            &entries,
            &format!("id,Score\n{one},\n{other},\n"),
        );
        output.assert_prints(&["Course system: Autolab", "2 students"]);
        assert_eq!(filled, format!("id,Score\n{one},100\n{other},0\n"));
    }
}

#[test]
fn canvas_takes_feedback_under_the_ids_of_a_current_attachment() {
    let desk = Desk::new();
    desk.write(
        "a.zip",
        zip(&[("al_1_100_main.py", WRONG), ("di_4_400_report.pdf", "")]),
    )
    .grade("a.zip", &[]);
    let entries = [
        ("al_LATE_1_110_linkedlist.py", RIGHT.into()),
        ("al_LATE_1_111_report.pdf", Vec::new()),
        ("2023002_2_200_code.zip", zip(&[("a.py", RIGHT)])),
        ("cy_3_text.html", Vec::new()),
        ("di_4_350_main.py", RIGHT.into()),
        ("anon_Zk3_500_a.py", RIGHT.into()),
    ];
    let output = desk.write("b.zip", zip_of(&entries)).grade("b.zip", &[]);
    output.assert_prints(&["Re-Upload Submissions", "out/feedback/: 3 cy"]);
    let names = [
        "al_1_110_feedback.txt",
        "anon_Zk3_500_feedback.txt",
        "di_4_350_feedback.txt",
        "student_2_200_feedback.zip",
    ];
    assert_eq!(upload_names(&desk), names);
}

#[test]
fn an_anonymous_canvas_download_is_refused_for_being_so() {
    let desk = Desk::new();
    desk.write("c/anon_aB3xZ_9500_main.py", RIGHT)
        .write(
            "g.csv",
            "Student,ID,Section,Lab (77)\nPoints Possible,,,20\n\"Aa, Ann\",501,A,N/A\n",
        )
        .grade("c", &["--gradebook=g.csv"])
        .assert_refused(&["the download is anonymous", "SpeedGrader"]);
}

#[test]
fn sakai_takes_its_marks_and_feedback_in_its_own_language_and_anonymously() {
    let anonymous = "aaaaaaaa-aaaa-4aaa-8aaa-aaaaaaaaaaaa anonymous";
    for (folder, id, sent, header, feedback) in [
        (
            "Aa, Ann(s101)",
            "s101",
            "提交作业的附件",
            "显示ID,ID,姓,名,分数",
            "反馈的附件",
        ),
        (
            "Aa, Ann(s101)",
            "s101",
            "Einreichungsanhänge",
            "Anzeige-ID,ID,Nachname,Vorname,Note",
            "Feedback-Anhänge",
        ),
        (
            anonymous,
            anonymous,
            "Submission attachment(s)",
            "Display ID,ID,Last Name,First Name,grade",
            "Feedback Attachment(s)",
        ),
    ] {
        let desk = Desk::new();
        let sheet = format!("Lab,SCORE_GRADE_TYPE\n\"\"\n{header}\n{id},{id},Aa,Ann,\n");
        let (output, filled) = fill(
            &desk,
            &[(&format!("Lab/{folder}/{sent}/main.py"), RIGHT)],
            &sheet,
        );
        output.assert_prints(&["which has the marks too"]);
        assert_eq!(filled, sheet.replace("Ann,\n", "Ann,100\n"));
        let files = upload(&desk);
        assert!(
            files.contains(&("Lab/grades.csv".into(), filled)),
            "{files:?}"
        );
        assert!(
            upload_names(&desk).contains(&format!("Lab/{folder}/{feedback}/feedback.txt")),
            "{files:?}"
        );
    }
}
