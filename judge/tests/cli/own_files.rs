//! A program that runs on its author's computer runs here.

use std::fs;

use crate::support::*;

/// In a folder, and in a zip. Each of `files` is a name and a text.
#[track_caller]
fn assert_runs(desk: &Desk, files: &[(&str, &str)]) {
    let _ = fs::remove_dir_all(desk.path("s"));
    for (name, text) in files {
        match name.ends_with('/') {
            true => fs::create_dir_all(desk.path(&format!("s/{name}"))).unwrap(),
            false => _ = desk.write(&format!("s/{name}"), text),
        }
    }
    desk.check("s").assert_accepted();
    desk.write("s.zip", zip(files))
        .judge(&["check", "p", "s.zip", "--cold"])
        .assert_accepted();
}

fn each_case_has_a_writable_copy_and_nothing_carries_over(user: User) {
    let source = "import os\nhere = os.path.dirname(__file__)\nassert sorted(os.listdir(here)) == ['a.py', 'data']\n\
        print(open('data/n.txt').read())\nopen('data/n.txt', 'w').write('3'); open('data/new', 'x')\n\
        open(here + '/log', 'x'); os.remove('a.py')";
    let desk = Desk::of(user, STEPS);
    desk.write("p/sample/2.in", TWO_AWAY)
        .write("s/a.py", source)
        .write("s/data/n.txt", "2");
    for level in LEVELS {
        desk.judge(&["check", "p", "s", "-j1", "--isolation", level])
            .assert_accepted();
    }
    assert_eq!(desk.files("s"), ["s/a.py", "s/data/n.txt"]);
}

#[test]
fn data_is_found_from_the_folder_that_its_author_started_in() {
    let desk = Desk::new();
    let c = "#include <stdio.h>\nint main(void) { putchar(getc(fopen(\"n.txt\", \"r\"))); }";
    let java = "class A { public static void main(String[] a) throws Exception {\
        System.out.write(new java.io.FileReader(\"n.txt\").read()); System.out.flush(); } }";
    let resource = java.replace("new java.io.FileReader", "A.class.getResourceAsStream");
    for files in [
        &[("a.c", c), ("n.txt", "2")][..],
        &[("src/A.java", java), ("n.txt", "2")],
        &[
            ("src/A.java", &resource),
            ("src/n.txt", "2"),
            ("README.md", ""),
        ],
        &[
            ("src/main/java/A.java", &resource),
            ("src/main/resources/n.txt", "2"),
            ("pom.xml", ""),
        ],
        &[
            (
                "src/a.py",
                "import os\nprint(open(os.path.join('Data', 'N.txt')).read())",
            ),
            ("data/n.txt", "2"),
        ],
        &[
            ("code/a.py", "print(open('n.txt').read())"),
            ("code/n.txt", "2"),
            ("report.pdf", ""),
        ],
        &[
            ("code/a.py", "print(open('../data/n.txt').read())"),
            ("data/n.txt", "2"),
        ],
        &[
            ("code/a.py", "print(open('data/n.txt').read())"),
            ("data/n.txt", "2"),
        ],
        &[
            ("a.py", r"print(open('.\\Data\\N.TXT').read())"),
            ("data/n.txt", "2"),
        ],
        &[
            ("a.py", "open('logs/run.log', 'w'); print(2)"),
            ("logs/", ""),
        ],
    ] {
        assert_runs(&desk, files);
    }
    desk.write("c/1_main.py", "print(open('n.txt').read())")
        .write("c/1_n.txt", "2")
        .grade("c", &[]);
    assert_eq!(desk.student("1")["score"], 100.0);
    desk.check("c/1_main.py")
        .assert_rejected(&["FileNotFoundError", "give the folder"]);
}

#[test]
fn python_finds_the_programs_own_modules() {
    let desk = Desk::new();
    let [relative, absolute, plain] =
        [".n", "pkg.n", "n"].map(|from| format!("from {from} import N; input(); print(N)"));
    for files in [
        &[
            ("pkg/main.py", &*relative),
            ("pkg/__init__.py", ""),
            ("pkg/n.py", "N = 2"),
        ][..],
        &[("pkg/main.py", &relative), ("pkg/n.py", "N = 2")],
        &[
            ("code/main.py", &relative),
            ("code/n.py", "N = 2"),
            ("notes.txt", ""),
        ],
        &[("pkg/main.py", &absolute), ("pkg/n.py", "N = 2")],
        &[
            ("a/b/main.py", "from ..n import N; print(N)"),
            ("a/n.py", "N = 2"),
            ("notes.txt", ""),
        ],
        &[("main.py", &plain), ("N.py", "N = 2")],
        &[("main.py", &plain), ("lib/n.py", "N = 2")],
        &[("main.py", &absolute), ("Pkg/N.py", "N = 2")],
        &[
            ("main.py", "import queue; queue.Queue(); print(2)"),
            ("Queue.py", "N = 3"),
        ],
        &[
            ("main.py", "from target import N; print(N)"),
            ("target/__init__.py", "N = 2"),
        ],
    ] {
        assert_runs(&desk, files);
    }
    desk.write("pkg/main.py", &absolute)
        .write("pkg/n.py", "N = 2")
        .check("pkg")
        .assert_accepted();
    desk.write("pkg/main.py", &relative)
        .check("pkg/main.py")
        .assert_accepted();
    desk.write("lone/a.py", &plain).write(
        "lone/N.py",
        "import sys\nsys.setrecursionlimit(9999)\nN = 2",
    );
    desk.check("lone/a.py").assert_accepted();
}

#[test]
fn no_package_is_suggested_that_bears_the_name_of_an_own_file() {
    for own in ["tiles.ipynb", "Tiles.py.txt", "tiles (1).py", "tiles.pyc"] {
        let desk = Desk::new();
        desk.write("s/a.py", "import tiles; input()")
            .write(&format!("s/{own}"), "");
        for submission in ["s", "s/a.py"] {
            assert!(
                !desk
                    .check(submission)
                    .assert_refused(&[own])
                    .stderr
                    .contains("pip")
            );
        }
    }
}

#[test]
fn a_template_or_a_demonstration_gives_way_to_the_program_that_reads_a_board() {
    let desk = Desk::new();
    let astar = "def solve(board):\n    return 2\ndef main():\n    print(solve(input()))\nif __name__ == '__main__':\n    main()";
    for other in [
        "import astar\nprint('demo', astar.solve('135702684'))",
        "if __name__ == '__main__':\n    print('Hi')",
    ] {
        for name in ["main.py", "demo.py"] {
            assert_runs(&desk, &[(name, other), ("astar.py", astar)]);
        }
    }
    desk.write("t/main.py", "from astar import main\nmain()")
        .write("t/astar.py", astar);
    desk.check("t").assert_prints(&["main.py, astar.py"]);

    desk.write("c/1/menu.py", "input('1 or 2?')")
        .write("c/1/astar.py", "print(2)\n".repeat(200));
    desk.grade("c", &[])
        .assert_prints(&["several programs: menu.py passes 0 of 1 cases; astar.py"]);
}

#[test]
fn an_environment_or_a_build_folder_is_no_part_of_a_program() {
    let desk = Desk::new();
    let names: Vec<String> = (0..2001)
        .map(|number| format!("lib/python3.12/m{number}.py"))
        .collect();
    for folder in ["", "env/"] {
        let names: Vec<_> = names
            .iter()
            .map(String::as_str)
            .chain(["conda-meta/history", "bin/tool.py"])
            .collect();
        let names: Vec<_> = names.iter().map(|name| format!("{folder}{name}")).collect();
        let files: Vec<_> = names
            .iter()
            .map(|name| (&**name, "input()"))
            .chain([("a.py", "print(2)")])
            .collect();
        assert_runs(&desk, &files);
        desk.write("c/1.zip", zip(&files)).grade("c", &[]);
        assert_eq!(desk.student("1")["score"], 100.0);
    }
    assert_runs(
        &desk,
        &[
            ("a.py", "print(2)"),
            ("pom.xml", ""),
            ("target/b.py", "input()"),
        ],
    );
}

#[test]
fn what_cannot_run_is_called_what_it_is() {
    let desk = Desk::new();
    desk.write("s/A.java", "class A {}")
        .write("s/B.java", "class B {}");
    desk.check("s")
        .assert_refused(&["no file has a main", "A.java, B.java"]);

    let notebook = r#"{"cells": [{"cell_type": "code", "source": ["print(2)"]}], "nbfor"#;
    desk.write("c/1.py", notebook)
        .check("c/1.py")
        .assert_refused(&["notebook"]);
    desk.write(
        "c/2.java",
        "import javafx.util.Pair;\nclass Fx { public static void main(String[] a) {} }",
    );
    desk.check("c/2.java").assert_refused(&["JavaFX"]);
    desk.grade("c", &[])
        .assert_prints(&["Needs Attention (2)", "notebook", "JavaFX"]);

    let output = desk
        .write("a.c", "#include <graphics.h>\nint main() {}")
        .check("a.c");
    assert!(
        !output
            .assert_rejected(&["graphics.h"])
            .stdout
            .contains("give the folder")
    );
}

#[test]
fn cpp_in_a_c_file_is_built_as_cpp() {
    let report = Desk::new()
        .write("a.c", "#include <iostream>\nint main() { std::cout << 2; }")
        .json("a.c", &[]);
    assert_eq!(
        [&report["verdict"], &report["language"]],
        ["accepted", "cpp"]
    );
}

#[test]
fn a_thread_that_dies_shows_its_traceback_unless_the_answer_is_right() {
    let desk = Desk::new();
    let python = "import threading\nthreading.Thread(target=lambda: [][1]).start()";
    for more in [&[][..], &["--cold"]] {
        let output = desk
            .write("a.py", python)
            .judge(&[&["check", "p", "a.py"], more].concat());
        output.assert_rejected(&["File \"a.py\", line 2", "IndexError", "Runtime Error"]);
        assert!(!output.stdout.contains("threading.py"));
    }
    desk.write("a.py", format!("{python}\nprint(2)"))
        .check("a.py")
        .assert_accepted();
    let java = "class A { public static void main(String[] a) { new Thread(() -> a[1].length()).start(); } }";
    desk.write("A.java", java)
        .check("A.java")
        .assert_rejected(&["ArrayIndexOutOfBounds", "A.java:1"]);
}

#[test]
fn a_backup_in_another_folder_is_not_linked() {
    let main = "#include <stdio.h>\n#include \"s.h\"\nint main(void) { printf(\"%d\", steps()); }";
    let files = [
        ("src/main.c", main),
        ("src/s.c", "int steps(void) { return 2; }"),
        ("old/s.c", "int steps(void) { return 3; }"),
        ("include/s.h", "int steps(void);"),
    ];
    assert_runs(&Desk::new(), &files);
}

#[test]
fn a_failure_on_data_that_is_read_otherwise_at_home_is_no_zero() {
    let desk = Desk::new();
    desk.write("c/1/a.py", "input()\nprint(len(open('n.txt').read()))")
        .write("c/1/n.txt", b"\xc1\xbd\xb2\xbd")
        .write(
            "c/2/a.py",
            "input()\nimport zipfile\nprint(int(zipfile.ZipFile('n.zip').read('n.txt')))",
        )
        .write("c/2/n.zip", zip(&[("n.txt", "2")]))
        .write("c/3/a.py", "input()\nprint(open('n.txt').read())")
        .write("c/3/n.txt", "3");
    desk.grade("c", &[])
        .assert_prints(&["uses n.txt", "uses n.zip"]);
    assert_eq!(desk.marks(), ["1::-", "2::-", "3::0"]);
}

test_as_each_user!(each_case_has_a_writable_copy_and_nothing_carries_over,);
