//! Files, folders, archives and executables.

use crate::support::*;

const RIGHT: &str = "input(); print(2)";

#[test]
fn a_zip_is_read_through_wrappers_clutter_and_gbk_names() {
    let mut bytes = zip(&[
        ("work/NAME.py", "import two\nprint(two.N)"),
        ("work\\two.py", "N = 2"),
        ("work/report.pdf", ""),
        ("work/.venv/bin/activate_this.py", "print(0)"),
        ("work/env/pyvenv.cfg", ""),
        ("work/env/Scripts/activate_this.py", "print(0)"),
        ("__MACOSX/work/._two.py", "\0"),
    ]);
    // 0x5C, the second byte of 誠, is a backslash.
    while let Some(at) = bytes.windows(4).position(|window| window == b"NAME") {
        bytes[at..at + 4].copy_from_slice(&gbk("张誠"));
    }
    let desk = Desk::new();
    desk.write("a.ZIP", bytes)
        .check("a.ZIP")
        .assert_accepted()
        .assert_prints(&["张誠.py, two.py"]);
}

/// One of those that `archives/make.py` writes.
const BY_METHOD: [&str; 8] = [
    "bzip2.7z",
    "deflate.7z",
    "ppmd.7z",
    "bzip2.zip",
    "deflate64.zip",
    "lzma.zip",
    "ppmd.zip",
    "xz.zip",
];

#[test]
fn every_kind_of_archive_is_read_as_a_zip_is_whatever_its_name() {
    let desk = Desk::new();
    for name in [
        "solid.rar",
        "gbk.rar",
        "solid.7z",
        "work.tar.bz2",
        "work.tar.xz",
    ]
    .into_iter()
    .chain(BY_METHOD)
    {
        for sent in [name, "a.zip"] {
            let output = desk.write(sent, archive(name)).check(sent);
            output.assert_accepted().assert_prints(&["张誠.py, two.py"]);
        }
    }
    let right = RIGHT.as_bytes();
    let plain = tar(&[
        (&gbk("./张誠.py"), right),
        (b"./n.txt", b"1"),
        (b"./n.txt", b"1"),
    ]);
    desk.write("a.tar", &plain)
        .check("a.tar")
        .assert_prints(&["张誠.py", "Accepted"]);
    let nested = tar(&[
        (b"a.zip", &zip_of(&[("a.7z", archive("solid.7z"))])),
        (b"b.rar", b""),
    ]);
    desk.write("a.tgz", gzip(&nested))
        .check("a.tgz")
        .assert_accepted();
}

#[test]
fn every_kind_of_archive_is_held_to_the_rules_of_a_zip() {
    let right = RIGHT.as_bytes();
    let names: Vec<String> = (0..20_001).map(|number| format!("{number}.txt")).collect();
    let many: Vec<(&[u8], &[u8])> = names
        .iter()
        .map(|name| (name.as_bytes(), &[][..]))
        .collect();
    let nested = (0..5).fold(tar(&[(b"a.py", right)]), |inner, _| {
        tar(&[(b"n.tar", &inner)])
    });
    let mut long_name = tar_header(b"././@LongLink", 2 << 20);
    long_name.set_entry_type(tar::EntryType::GNULongName);
    long_name.set_cksum();
    let mut bad_checksum = gzip(&tar(&[(b"a.py", right)]));
    *bad_checksum.iter_mut().nth_back(5).unwrap() ^= 1;
    let desk = Desk::new();
    for (bytes, cause) in [
        (archive("link.rar"), "symbolic link"),
        (archive("link.7z"), "symbolic link"),
        (archive("link.tar.xz"), "symbolic link"),
        (archive("password.rar"), "has a password"),
        (archive("password.7z"), "has a password"),
        (archive("hidden-names.rar"), "has a password"),
        (archive("hidden-names.7z"), "has a password"),
        (archive("bomb.7z"), "more than 512 MiB"),
        (archive("dictionary.7z"), "not a readable"),
        (archive("dictionary.tar.xz"), "not a readable"),
        (tar(&[(b"../a.py", right)]), "points outside"),
        (tar(&[(b"/a.py", right)]), "points outside"),
        (
            tar(&[(b"a.py", right), (b"a.py", b"")]),
            "two different files",
        ),
        (tar(&many), "more than 20000 files"),
        (nested, "more than 4"),
        (
            tar_header(b"a.txt", 1 << 40).as_bytes().to_vec(),
            "more than 512 MiB",
        ),
        (
            gzip(&[long_name.as_bytes(), &vec![b'a'; 2 << 20][..]].concat()),
            "too long",
        ),
        (tar(&[(b"a.py", right)])[..520].to_vec(), "not a readable"),
        (tar(&[(b"a.py", right)])[..1024].to_vec(), "cut short"),
        (
            archive("solid.rar")
                .split_last_chunk::<8>()
                .unwrap()
                .0
                .to_vec(),
            "cut short",
        ),
        (bad_checksum, "not a readable"),
    ] {
        desk.write("a.rar", bytes)
            .check("a.rar")
            .assert_refused(&[cause]);
    }
}

#[test]
fn the_entry_point_is_found_or_asked_for_but_never_guessed() {
    let desk = Desk::new();
    desk.write("s/Q1.py", RIGHT)
        .write("s/unused.py", "def f(): pass")
        .write("s/test_q1.py", "f()");
    desk.check("s").assert_accepted();

    desk.write("s/Q2.py", "input(); print(3)");
    desk.check("s")
        .assert_accepted()
        .assert_prints(&["Not graded: Q2.py"]);
    desk.write("t/Q1.py", "input(); print(4)")
        .write("t/Q2.py", "input(); print(3)");
    desk.check("t").assert_refused(&[
        "several programs: Q1.py passes 0 of 1 cases; Q2.py",
        "--entry",
    ]);
    desk.judge(&["check", "p", "s", "--entry", "Q1*"])
        .assert_accepted();
    desk.judge(&["check", "p", "s", "--entry", "Q3*"])
        .assert_refused(&["matches none", "Q1.py"]);

    desk.write("s/main.py", RIGHT)
        .write("s/Q1.py", "print(0)")
        .check("s")
        .assert_accepted();
}

#[test]
fn neither_a_test_nor_a_template_is_graded_in_place_of_the_program() {
    let desk = Desk::new();
    desk.write("a/puzzle.py", RIGHT)
        .write("a/test.py", "import puzzle\nprint('ok')");
    desk.write("b/puzzle_test.py", RIGHT)
        .write("b/node.py", "GOAL = tuple('012')\nclass Node: pass");
    desk.write("c/run.py", "import lib\ninput(); print(2)")
        .write("c/lib.py", "if __name__ == '__main__': f()");
    for folder in ["a", "b", "c"] {
        desk.check(folder).assert_accepted();
    }
    desk.write("a/timing.py", "import puzzle\nprint('ok')")
        .check("a")
        .assert_accepted();
    desk.write("b/main.py", "print('Hi')")
        .check("b")
        .assert_accepted();
    desk.write("a/puzzle.py", "input(); print(3)")
        .check("a")
        .assert_refused(&["several"]);
    desk.check("c/run.py").assert_accepted();
    desk.write("c/lib.py", "if __name__ == '__main__': f(input())");
    desk.check("c/run.py")
        .assert_refused(&["imports lib.py", "--entry run.py"]);
}

#[test]
fn an_executable_runs_with_its_arguments_even_without_permission_to() {
    let desk = Desk::new();
    desk.write("s/run", "#!/bin/sh\necho \"$1\"");
    for submission in ["s/run", "s"] {
        let report = desk.json(submission, &["--", "2"]);
        assert_eq!(
            [&report["verdict"], &report["language"]],
            ["accepted", "executable"]
        );
    }
    desk.write("s/run", "#!/usr/bin/env sh\r\necho 2\r\n")
        .check("s/run")
        .assert_accepted();
    for line in ["#!/no/such/shell", "#!/usr/bin/env no-such-shell"] {
        desk.write("s/run", line)
            .check("s/run")
            .assert_refused(&["cannot start"]);
    }
}

#[test]
fn what_holds_no_program_is_refused_with_the_cause() {
    let desk = Desk::new();
    let deep = format!("{}a.py", "d/".repeat(20));
    let names: Vec<String> = (0..20_001).map(|number| format!("{number}.txt")).collect();
    let many: Vec<(&str, &str)> = names.iter().map(|name| (name.as_str(), "")).collect();
    let mut encrypted = zip(&[("a.py", RIGHT)]);
    let directory = encrypted
        .windows(4)
        .position(|window| window == b"PK\x01\x02")
        .unwrap();
    encrypted[directory + 8] |= 1;
    for (name, bytes, cause) in [
        ("a.py.txt", RIGHT.into(), "does not end as a source file"),
        ("a.ipynb", b"{}".to_vec(), "notebook"),
        ("a.exe", b"MZ".to_vec(), "a Windows program"),
        ("a.rar", b"Rar!".to_vec(), "not a zip, rar"),
        ("a.zip", b"PK".to_vec(), "not a readable archive"),
        ("a.zip", encrypted, "has a password"),
        (
            "a.zip",
            zip(&[("report.docx", "")]),
            "no program, only report.docx",
        ),
        ("a.zip", zip(&[("../a.py", RIGHT)]), "points outside"),
        ("a.zip", zip(&[(&deep, RIGHT)]), "more than 16 folders deep"),
        ("a.zip", zip(&many), "more than 20000 files"),
        (
            "a.zip",
            zip(&[("a.py", &" ".repeat(9 << 20))]),
            "a.py is larger than 8 MiB",
        ),
    ] {
        desk.write(name, bytes)
            .check(name)
            .assert_refused(&[&format!("{name}: "), cause]);
    }
    std::fs::create_dir(desk.path("empty")).unwrap();
    desk.check("empty")
        .assert_refused(&["empty: it is empty", ".py"]);
    desk.check("absent.py")
        .assert_refused(&["absent.py: no such file"]);
    desk.check("/dev/zero")
        .assert_refused(&["not a regular file"]);
    std::os::unix::fs::symlink("../a.py.txt", desk.path("empty/a.py")).unwrap();
    desk.check("empty")
        .assert_refused(&["a.py is a symbolic link"]);
}

#[test]
fn a_method_that_cannot_be_read_is_named() {
    let mut bytes = zip(&[("a.py", RIGHT)]);
    let imploded = 6;
    let directory = bytes
        .windows(4)
        .position(|mark| mark == b"PK\x01\x02")
        .unwrap();
    bytes[8] = imploded;
    bytes[directory + 10] = imploded;
    Desk::new()
        .write("a.zip", bytes)
        .check("a.zip")
        .assert_refused(&["Implode"]);
}

#[test]
fn a_program_beside_thousands_of_data_files_is_graded() {
    let desk = Desk::new();
    for number in 0..2400 {
        desk.write(&format!("c/1/data/{number}.txt"), "1");
    }
    desk.write("c/1/a.py", RIGHT).check("c/1").assert_accepted();
    desk.grade("c", &[]);
    assert_eq!(desk.marks(), ["1::100"]);
}

#[test]
fn a_notebook_of_millions_of_values_does_not_stop_the_class() {
    let desk = Desk::new();
    let outputs = "[],".repeat(12 << 20);
    let notebook = format!(
        r#"{{"cells": [{{"cell_type": "code", "source": "print(2)", "outputs": [{outputs}[]]}}]}}"#
    );
    desk.write("c.zip", zip(&[("1/a.ipynb", &notebook), ("2/a.py", RIGHT)]));
    let mut capped = std::process::Command::new("prlimit");
    capped.args([
        "--data=419430400",
        env!("CARGO_BIN_EXE_judge"),
        "grade",
        "p",
        "c.zip",
        "--out=out",
    ]);
    capped
        .current_dir(desk.path(""))
        .env("XDG_CACHE_HOME", desk.path("cache"));
    Output::of(&mut capped).assert_prints(&[]);
    assert_eq!(desk.marks(), ["1::100", "2::100"]);
}
