//! Moodle's grading worksheet: its languages, its deadlines and its teams.

use crate::shared::classes::*;
use crate::support::*;
use crate::systems::{fill, upload_names, with_deadline};

/// 101 is on time, 102 has longer, and 103 is three days late.
const CLASS: [(&str, &str); 3] = [
    ("Ann Aa_101_assignsubmission_file/main.py", RIGHT),
    ("Bob Bb_102_assignsubmission_file/main.py", RIGHT),
    ("Cy Cc_103_assignsubmission_file/main.py", RIGHT),
];
const MARKS: [&str; 3] = ["101:Ann Aa:100", "102:Bob Bb:100", "103:Cy Cc:70"];
const TEAMS: [(&str, &str); 2] = [
    ("Team Blue_11_assignsubmission_file/main.py", RIGHT),
    ("Team Red_12_assignsubmission_file/main.py", RIGHT),
];
const WORKSHEET_OF_TEAMS: &str = "Identifier,Full name,Status,Group,Grade,Maximum Grade\n\
    Participant 11,Test Alpha,Submitted,Team Red,,100\nParticipant 12,Test Beta,Submitted,Team Blue,,100\n\
    Participant 13,Test Gamma,Submitted,Team Red,,100\n";

#[test]
fn times_extensions_and_comments_are_read_in_the_words_of_each_language_pack() {
    let desk = with_deadline("");
    for (header, participant, date, extension, late) in [
        (
            "Identificador,Nombre completo,Estado,Calificación,Calificación máxima,Última modificación (entrega),Comentarios de retroalimentación",
            "Participante",
            "jueves, # de octubre de 2026, 21:00",
            "Plazo ampliado hasta: #",
            "2 días 21 horas después",
        ),
        (
            "Identifiant,Nom complet,Statut,Note,Note maximale,Dernière modification (travail remis),Feedback par commentaires",
            "Participant",
            "jeudi # octobre 2026, 21:00",
            "Prolongation accordée jusqu’au\u{a0}: #",
            "En retard de 2 jours",
        ),
        (
            "Identificador,Nome completo,Estado,Nota,Nota máxima,Última atualização (submissão),Comentários de feedback",
            "Participante",
            "quinta-feira, # de outubro de 2026 às 21:00",
            "Prazo prolongado até #",
            "'2 dias' atrasado",
        ),
        (
            "标识符,全名,状态,成绩,最高分,最后修改（学生）,反馈意见",
            "参与人",
            "2026年10月#日 星期四 21:00",
            "延期到：#",
            "迟2 天 21 小时",
        ),
        (
            "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Abgabe),Feedback als Kommentar",
            "Teilnehmer/in",
            "Donnerstag, #. Oktober 2026, 21:00",
            "Verlängertes Abgabeende bis: #",
            "2 Tage zu spät",
        ),
        (
            "Идентификатор,Полное имя,Статус,Оценка,Максимальная оценка,Последнее изменение (ответ),Отзыв в виде комментария",
            "Участник",
            "четверг, # октября 2026, 21:00",
            "Продлено до: #",
            "Срок выполнения закончился 2 дн. назад",
        ),
    ] {
        let day = |day| date.replace('#', day);
        let row = |who: &str, remark: &str, at| {
            format!(
                "{participant}{who},\"X - {remark} - \",,\"100,00\",\"{}\",\n",
                day(at)
            )
        };
        let longer = extension.replace('#', &day("8"));
        let rows = [
            row("101,Ann Aa", "", "1"),
            row("102,Bob Bb", &longer, "4"),
            row("103,Cy Cc", late, "4"),
        ];
        let (_, filled) = fill(&desk, &CLASS, &format!("{header}\n{}", rows.concat()));
        assert_eq!(desk.marks(), MARKS, "{header}");
        assert_eq!(
            filled.matches("(Automatic feedback.)").count(),
            3,
            "{filled}"
        );
        desk.forget_the_results();
    }
}

#[test]
fn a_due_date_of_ones_own_counts_in_a_sheet_with_its_columns_moved_and_a_total() {
    let sheet = "Maximum grade,Status,Due date,Full name,Identifier,Last modified (submission),Grade\n\
        10,Submitted,,Ann Aa,Participant 101,\"1 October 2026, 9:00 PM\",\n\
        10,Submitted,\"8 October 2026, 11:59 PM\",Bob Bb,Participant 102,\"4 October 2026, 9:00 PM\",\n\
        10,Submitted - 2 days late,,Cy Cc,Participant 103,\"4 October 2026, 9:00 PM\",\n\
        30,,,,Total,,\n";
    let desk = with_deadline("");
    let (output, filled) = fill(&desk, &CLASS, sheet);
    assert_eq!(desk.marks(), MARKS);
    assert_eq!(
        desk.student("102")["extension_until"],
        "2026-10-08T23:59:00"
    );
    assert!(filled.contains("PM\",7\n30,,,,Total,,\n"), "{filled}");
    let at = |words| output.stdout.find(words).unwrap();
    assert!(
        at("Upload grading worksheet") < at("Allow updating")
            && at("Allow updating") < at("Upload multiple")
    );
}

#[test]
fn where_our_clock_and_moodles_differ_nobody_loses_marks_in_silence() {
    let sheet = "Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission)\n\
        Participant 101,Ann Aa,Submitted,,10,\"2 October 2026, 2:30 AM\"\n\
        Participant 102,Bob Bb,Submitted - 2 hours late,,10,\"1 October 2026, 11:30 PM\"\n\
        Participant 103,Cy Cc,Submitted,,10,\"1 October 2026, 1:30 PM\"\n";
    let desk = with_deadline("");
    let (output, _) = fill(&desk, &CLASS, sheet);
    output.assert_prints(&["calls it on time", "one clock: 102 Bob Bb"]);
    assert_eq!(
        desk.marks(),
        ["101:Ann Aa:-", "102:Bob Bb:100", "103:Cy Cc:100"]
    );
    assert!(
        !desk
            .read("out/feedback/101_Ann_Aa.txt")
            .contains("Handed in late")
    );
}

#[test]
fn a_scale_of_words_is_refused_for_being_one() {
    let desk = Desk::new();
    desk.write("c.zip", zip(&CLASS))
        .write(
            "g.csv",
            "Identifier,Full name,Status,Grade,Scale\nParticipant 101,Ann Aa,,,\"Fail\nPass\"\n",
        )
        .grade("c.zip", &["--gradebook=g.csv"])
        .assert_refused(&["graded on a scale of words"]);
}

#[test]
fn an_override_reaches_a_participant_and_never_the_team_with_that_number() {
    for (sheet, scores) in [
        ("id,score,name\n11,50,Test Alpha", [50, 100, 100]),
        ("id,score\n11,50", [50, 100, 100]),
        ("id,adjustment\n13,-50", [100, 100, 50]),
        ("id,score,name\n12,50,Team Red", [50, 100, 50]),
    ] {
        let desk = Desk::new();
        fill(
            desk.write("out/overrides.csv", sheet),
            &TEAMS,
            WORKSHEET_OF_TEAMS,
        );
        assert_eq!(
            ["11", "12", "13"].map(|id| desk.student(id)["score"].as_f64()),
            scores.map(|it| Some(it.into()))
        );
    }
}

#[test]
fn an_override_that_was_given_for_a_team_stays_with_it_when_the_worksheet_comes() {
    let desk = Desk::new();
    desk.write("c.zip", zip(&TEAMS))
        .write("out/overrides.csv", "id,score\n11,50")
        .grade("c.zip", &[]);
    let (output, _) = fill(&desk, &TEAMS, WORKSHEET_OF_TEAMS);
    output.assert_prints(&["was taken for Team Blue, not Test Alpha"]);
    assert_eq!(
        desk.marks(),
        ["11:Test Alpha:100", "12:Test Beta:50", "13:Test Gamma:100"]
    );
}

#[test]
fn only_work_that_the_worksheet_shows_to_be_one_students_has_feedback_in_the_zip() {
    let desk = Desk::new();
    desk.write("c.zip", zip(&TEAMS))
        .grade("c.zip", &[])
        .assert_prints(&["Only it says whose each number is"]);
    assert!(!desk.path("out/feedback-upload.zip").exists());
    fill(&desk, &TEAMS, WORKSHEET_OF_TEAMS)
        .0
        .assert_prints(&["Upload no zip for a team"]);
    assert!(!desk.path("out/feedback-upload.zip").exists());

    let desk = Desk::new();
    fill(
        &desk,
        &CLASS,
        "Identifier,Full name,Grade,Maximum Grade\nParticipant 101,Ann Aa,,10\n",
    );
    assert_eq!(
        upload_names(&desk),
        ["Ann Aa_101_assignsubmission_file/feedback.txt"]
    );
    desk.grade("c.zip", &["--withdraw=g.csv"]);
    assert!(
        !desk.path("out/feedback-upload.zip").exists(),
        "an old zip must not be uploaded"
    );
}

#[test]
fn programs_and_reports_of_two_assignments_are_one_class_with_either_worksheet() {
    let reports = [
        ("Ann Aa_201_assignsubmission_file/report.pdf", ""),
        ("Bob Bb_202_assignsubmission_file/plot.py", "print(0)"),
    ];
    let worksheet = |first| {
        let rows = (first..).zip(["Ann Aa", "Bob Bb", "Cy Cc"]);
        let rows: String = rows
            .map(|(number, name)| format!("Participant {number},{name},,10\n"))
            .collect();
        format!("Identifier,Full name,Grade,Maximum Grade\n{rows}")
    };
    for first in [101, 201] {
        let desk = Desk::new();
        desk.write("reports.zip", zip(&reports))
            .grade("reports.zip", &[]);
        let (_, filled) = fill(&desk, &CLASS, &worksheet(first));
        assert_eq!(filled, worksheet(first).replace(",,10", ",10,10"));
        assert_eq!(
            (desk.marks().len(), desk.files("out/reports").len()),
            (3, 1)
        );
    }
}

/// Bob's download `name.zip`, and the worksheet `name.csv` that gives its time.
fn write_a_version(desk: &Desk, name: &str, source: &str, status: &str, time: &str) {
    desk.write(
        &format!("{name}.zip"),
        zip(&[("Bob Bb_102_assignsubmission_file/main.py", source)]),
    );
    let header = "Identifier,Full name,Status,Grade,Maximum grade,Last modified (submission)";
    let row = format!("Participant 102,Bob Bb,{status},,100,\"{time}\"");
    desk.write(&format!("{name}.csv"), format!("{header}\n{row}\n"));
}

fn desk_with_two_versions() -> Desk {
    let desk = with_deadline("");
    write_a_version(&desk, "old", WRONG, "Submitted", "1 October 2026, 10:00 PM");
    write_a_version(
        &desk,
        "new",
        RIGHT,
        "Submitted - 2 days late",
        "4 October 2026, 10:00 PM",
    );
    desk
}

#[test]
fn the_worksheets_times_say_which_version_is_newer_in_any_order_of_downloads() {
    for order in [
        &["old", "new"][..],
        &["new", "old"],
        &["new", "old", "new", "old"],
    ] {
        let desk = desk_with_two_versions();
        for name in order {
            let output = desk.grade(
                &format!("{name}.zip"),
                &[&format!("--gradebook={name}.csv")],
            );
            assert!(
                !output.stdout.contains("Download the worksheet again"),
                "{}",
                output.stdout
            );
        }
        assert_eq!(desk.marks(), ["102:Bob Bb:70"], "{order:?}");
    }
}

#[test]
fn new_work_with_an_old_worksheet_is_listed_until_a_new_one_comes() {
    let desk = desk_with_two_versions();
    desk.grade("old.zip", &["--gradebook=old.csv"]);
    desk.grade("new.zip", &["--gradebook=old.csv"])
        .assert_prints(&["Download the worksheet again: 102 Bob Bb"]);
    let output = desk.grade("new.zip", &["--gradebook=new.csv"]);
    assert!(
        !output.stdout.contains("Download the worksheet again"),
        "{}",
        output.stdout
    );
    assert_eq!(desk.marks(), ["102:Bob Bb:70"]);
}

#[test]
fn feedback_never_goes_back_to_the_sender_of_work_that_same_as_gives_to_another() {
    let sheet = "Identifier,Full name,Grade,Maximum Grade\nParticipant 101,Ann Aa,,10\n\
        Participant 102,Bob Bb,,10\nParticipant 103,Cy Cc,,10\nParticipant 104,Di Dd,,10\n";
    let desk = Desk::new();
    desk.write("out/overrides.csv", "id,same_as\n102,101\n103,104");
    fill(&desk, &CLASS, sheet)
        .0
        .assert_prints(&["their own file from out/feedback/: 104 Di Dd"]);
    assert_eq!(
        upload_names(&desk),
        ["Ann Aa_101_assignsubmission_file/feedback.txt"]
    );
}
