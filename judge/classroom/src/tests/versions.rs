//! Which file replaces which. A download's files have ` | ` between them, and downloads have ` > `.

use super::course::{Course, work_of};

/// The only student's files, each as `name=text`.
fn what_counts(downloads: &str) -> String {
    let course = Course::new();
    for download in downloads.split(" > ") {
        course.give(&Vec::from_iter(download.split(" | ")));
    }
    let [student] = &course.students()[..] else {
        panic!("{downloads} are several students'")
    };
    let files = course.files(&work_of(student));
    Vec::from_iter(files.iter().map(|(name, text)| format!("{name}={text}"))).join(" | ")
}

#[test]
fn a_corrected_helper_can_come_alone_however_either_was_packed() {
    for downloads in [
        "1001/main.py=a | 1001/util.py=old > 1001/util.py=b",
        "1001/main.py=a | 1001/util.py=old > 1001_util.py=b",
        "1001/src/main.py=a | 1001/src/util.py=old > 1001/util.py=b",
        "1001_main.py=a | 1001_util.py=old > 1001_util.py=b",
        "1001.zip/lab/main.py=a | 1001.zip/lab/util.py=old > 1001.zip/util.py=b",
        "1001.zip/main.py=a | 1001.zip/util.py=old > 1001_v2.zip/fixed/util.py=b",
        "1001.zip/main.py=a | 1001.zip/util.py=old > 1001/util.py=b",
        "jo_1_10_main-1.py=a | jo_1_11_util-1.py=old > jo_1_20_util-2.py=b",
        "jo_1_20_util.py=b > jo_1_10_code.zip/main.py=a | jo_1_10_code.zip/util.py=old",
    ] {
        assert_eq!(
            what_counts(downloads),
            "main.py=a | util.py=b",
            "{downloads}"
        );
    }
}

#[test]
fn a_later_version_keeps_its_own_layout() {
    for (downloads, files) in [
        (
            "1001/main.py=old > 1001.zip/src/main.py=a | 1001.zip/data/t.txt=b",
            "data/t.txt=b | src/main.py=a",
        ),
        (
            "1001.zip/v1/src/main.py=old | 1001.zip/v1/data/t.txt=b > 1001.zip/v2/src/main.py=a",
            "data/t.txt=b | src/main.py=a",
        ),
        ("1001/Main.py=old > 1001/main.py=a", "main.py=a"),
        (
            "1001/main.py=a | 1001/main (2).py=old > 1001/main.py=a | 1001/x.txt=b",
            "main.py=a | x.txt=b",
        ),
    ] {
        assert_eq!(what_counts(downloads), files, "{downloads}");
    }
}

#[test]
fn files_that_are_no_versions_of_each_other_all_stay() {
    for (downloads, files) in [
        (
            "1001/q1/main.py=a > 1001/q2/main.py=b",
            "q1/main.py=a | q2/main.py=b",
        ),
        (
            "1001/main.py=a > 1001_test_main.py=b",
            "1001_test_main.py=b | main.py=a",
        ),
        (
            "1001/a.zip/main.py=a | 1001/b.zip/main.py=b",
            "a.zip/main.py=a | b.zip/main.py=b",
        ),
        (
            "1001/main.py=a > 1001/data.zip/t.txt=b",
            "data.zip/t.txt=b | main.py=a",
        ),
        (
            "1001/q1/u.py=a | 1001/q2/u.py=b > 1001/u.py=c",
            "q1/u.py=a | q2/u.py=b | u.py=c",
        ),
    ] {
        assert_eq!(what_counts(downloads), files, "{downloads}");
    }
}

#[test]
fn an_archive_that_cannot_be_read_gives_way_only_to_one_of_its_name() {
    for (later, unopened) in [("1001.zip/main.py", 0), ("1001_util.py", 1)] {
        let course = Course::new();
        course.give(&["1001.zip=broken"]);
        course.give(&[later]);
        let file_list = work_of(&course.students()[0]).files.unwrap();
        assert_eq!(
            course.store().files(&file_list).unwrap().unopened.len(),
            unopened,
            "{later}"
        );
    }
}
