//! Whose work is in a row, and which assignment a results folder is of. The rules for names have
//! tests of their own, beside them.

use crate::shared::classes::*;
use crate::support::*;

#[test]
fn two_names_under_one_id_need_attention_whatever_the_entry() {
    let desk = Desk::new();
    desk.write("c/20210007-甲.zip", zip(&[("main.py", WRONG)]))
        .write("c/20210007-乙.zip", zip(&[("a.py", RIGHT)]));
    for options in [&[][..], &["--entry=main.py"], &["--entry=a.py"]] {
        desk.grade("c", options)
            .assert_prints(&["different names", "20210007-乙.zip"]);
        assert_eq!(desk.marks(), ["20210007::-"]);
    }
    desk.write("out/overrides.csv", "id,entry\n20210007,a.py");
    desk.grade("c", &[])
        .assert_prints(&["may be several people's"]);
    assert_eq!(desk.marks(), ["20210007::100"]);
}

#[test]
fn a_shared_start_makes_two_students_who_keep_their_ids() {
    let desk = Desk::new();
    desk.write("c/Wang_Li/main.py", RIGHT)
        .write("c/Wang_Wei/notes.txt", "")
        .grade("c", &[]);
    assert_eq!(desk.marks(), ["Li:Wang_Li:100", "Wei:Wang_Wei:-"]);
    desk.write("late/Wang_Wei.py", WRONG).grade("late", &[]);
    assert_eq!(desk.marks(), ["Li:Wang_Li:100", "Wei:Wang_Wei:0"]);
}

#[test]
fn another_name_on_a_known_id_needs_attention_until_it_is_withdrawn_or_corrected() {
    let desk = Desk::new();
    desk.write("c/1001_Alice.py", RIGHT)
        .write("c/1002_Bob.py", RIGHT)
        .grade("c", &[]);
    desk.write("a/1001_Carol.py", WRONG)
        .grade("a", &[])
        .assert_prints(&["1001_Alice.py, 1001_Carol.py"]);
    assert_eq!(desk.marks(), ["1001::-", "1002:Bob:100"]);

    std::fs::rename(desk.path("a/1001_Carol.py"), desk.path("a/1003_Carol.py")).unwrap();
    desk.grade("a", &[]);
    assert_eq!(
        desk.marks(),
        ["1001:Alice:100", "1002:Bob:100", "1003:Carol:0"]
    );

    desk.write("b/1002_Dan.py", WRONG)
        .grade("b", &[])
        .assert_prints(&["100 -> none"]);
    desk.grade("c", &["--withdraw=b"])
        .assert_prints(&["none -> 100"]);
}

#[test]
fn canvas_numbers_come_off_unless_they_tell_two_files_apart() {
    let desk = Desk::new();
    let download = zip(&[
        ("a_1_10_lab-1.py", "input(); print(4)"),
        ("a_1_11_lab-2.py", WRONG),
        ("b_2_12_lab-1.py", RIGHT),
        ("c_3_13_lab-1-1.py", RIGHT),
        ("c_3_14_lab-2-1.py", WRONG),
        ("d_4_15_lab.py", RIGHT),
        ("d_4_16_lab-1.py", WRONG),
    ]);
    desk.write("c.zip", download)
        .grade("c.zip", &[])
        .assert_prints(&["several programs: lab-1.py passes 0 of 1 cases; lab-2.py"]);
    assert_eq!(desk.marks(), ["1:a:-", "2:b:100", "3:c:100", "4:d:-"]);
    assert_eq!(desk.student("2")["entry"], "lab.py");
    assert_eq!(desk.student("1")["earlier_attempts"], serde_json::json!([]));
    desk.grade("c.zip", &["--entry=lab-1.py"]);
    assert_eq!(desk.marks()[..3], ["1:a:0", "2:b:100", "3:c:100"]);
}

#[test]
fn another_section_does_not_replace_the_students_of_the_first() {
    for (first, second) in [
        (
            ["1班/张伟.py", "1班/李四.py"],
            ["2班/张伟.py", "2班/王五.py"],
        ),
        (["01_张三.py", "02_李四.py"], ["01_赵六.py", "02_孙七.py"]),
    ] {
        let desk = Desk::new();
        for (earlier, later) in first.iter().zip(second) {
            desk.write(&format!("a/{earlier}"), "print(2)")
                .write(&format!("b/{later}"), "print(3)");
        }
        desk.grade("a", &[]);
        desk.grade("b", &[])
            .assert_prints(&["lies in different sections"]);
        assert!(desk.marks()[0].ends_with(":-"), "{:?}", desk.marks());
    }
}

#[test]
fn a_bare_first_name_is_not_taken_for_a_classmates_full_one() {
    let desk = Desk::new();
    desk.write("a/al.py", "print(2)")
        .write("a/john_smith.py", "print(2)")
        .grade("a", &[]);
    desk.write("b/john.py", "print(3)").grade("b", &[]);
    assert_eq!(desk.marks(), ["al::100", "john:smith:100", "john (2)::0"]);
}
