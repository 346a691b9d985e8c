//! What built on a student's own machine builds here.

use std::fs;

use crate::support::*;

const C: &str = "#include <stdio.h>\nint main(void) {\n// 誠\nputs(\"2\");\n}\n";
const VISUAL_STUDIO: &str = include_str!("programs/visual_studio.c");
const JAVA: &str = "// 八数码\npublic class 求解 { public static void main(String[] a) { System.out.println(2); } }";

#[test]
fn sources_build_in_gbk_in_utf16_and_with_a_bom() {
    let desk = Desk::new();
    let python = "# -*- coding:utf-8 -*-\r\nprint(len('上下'))  # 八数码\r\n";
    let rust = "fn main() { println!(\"{}\", \"上下\".chars().count()); }";
    for (name, source) in [
        ("a.c", C),
        ("a.JAVA", JAVA),
        ("a.py", python),
        ("a.rs", rust),
    ] {
        for bytes in [
            gbk(source),
            utf16(source),
            format!("\u{feff}{source}").into_bytes(),
        ] {
            desk.write(name, bytes).check(name).assert_accepted();
        }
    }
    let declared = "#!/usr/bin/python\n# coding=gbk\nprint(len('上下'))";
    desk.write("a.py", gbk(declared))
        .check("a.py")
        .assert_accepted();
}

#[test]
fn each_cpp_file_gets_the_standard_that_it_needs() {
    let desk = Desk::new();
    for needs in [
        "#include <set>\nint main() { printf(\"%d\", 1 + std::set{1}.contains(1)); }",
        "int main() { auto f = [] { return 2; }; char s[99]; gets(s); printf(\"%d\", f()); }",
        "auto two() throw(int) { return 2; }\nint main() { printf(\"%d\", two()); }",
        "#include <vector>\nusing namespace std;\nint next = 2;\nint main() { printf(\"%d\", next); }",
    ] {
        desk.write("a.cpp", format!("#include <cstdio>\n{needs}"))
            .check("a.cpp")
            .assert_accepted();
    }
}

#[test]
fn the_habits_of_windows_contest_code_do_no_harm() {
    let source = "#include <Bits\\stdc++.h>\nint seen[15000000];\n\
        int answer() { printf(\"%d\\n\", seen[14999999] + 1); }\n\
        int main() { std::fill(seen, seen + 15000000, 1); answer(); system(\"pause\"); }";
    Desk::new()
        .write("a.cpp", source)
        .check("a.cpp")
        .assert_accepted();
    let void_main = "#include <Stdio.h>\nvoid main() { printf(\"2\\n\"); }";
    Desk::new()
        .write("A.C", void_main)
        .check("A.C")
        .assert_accepted();
}

#[test]
fn what_visual_studio_adds_to_c_and_cpp_is_supplied() {
    let desk = Desk::new();
    for name in ["a.c", "a.cpp"] {
        desk.write(name, VISUAL_STUDIO)
            .check(name)
            .assert_accepted();
    }
    desk.write(
        "s/a.cpp",
        VISUAL_STUDIO.replace("\"%d\\n\", last", "\"%d\", TWO"),
    )
    .write(
        "s/stdafx.h",
        "#include \"targetver.h\"\n#include <tchar.h>\n#define TWO 2",
    )
    .write("s/stdafx.cpp", "#include \"stdafx.h\"")
    .write("s/targetver.h", "#include <SDKDDKVer.h>");
    desk.check("s").assert_accepted();
}

#[test]
fn each_habit_of_windows_builds_by_itself() {
    let desk = Desk::new();
    for (name, source) in [
        (
            "a.c",
            "int main() { char s[9]; puts(itoa(max(1, 2), s, 10)); }",
        ),
        ("a.c", "int main() { printf(\"%I64d\", 2LL); }"),
        (
            "a.c",
            "int main() { unsigned __int64 n = 2; printf(\"%d\", (int)n); }",
        ),
        ("a.cpp", "void main() { if (puts(\"2\")) return; }"),
        (
            "a.cpp",
            "int main() { printf(\"%d\", (int)strlen(\"ab\")); }",
        ),
        (
            "a.cpp",
            "#include <iostream.h>\nint main() { cout << 2 << endl; }",
        ),
    ] {
        desk.write(name, format!("#include <stdio.h>\n{source}"))
            .check(name)
            .assert_accepted();
    }
}

#[test]
fn a_programs_own_names_and_headers_win_over_those_supplied() {
    let desk = Desk::new();
    let source = "#include <windows.h>\n#include \"conio.h\"\ntypedef char DWORD;\nenum { FALSE, TRUE };\n\
        int itoa(int n) { return n; }\nint min(int a, int b, int c) { return c; }\n\
        int main() { Sleep(1); printf_s(\"%d\", itoa(sizeof(DWORD)) + min(0, 0, getch())); }";
    desk.write("conio.h", "#define getch() TRUE");
    for name in ["a.c", "a.cpp"] {
        desk.write(name, source).check(name).assert_accepted();
    }
    let portable = "#if __has_include(<windows.h>)\n#error\n#endif\nint main() { puts(\"2\"); }";
    desk.write("a.c", portable).check("a.c").assert_accepted();

    let faulty = "#include <windows.h>\nint main() {\n QueryPerformanceCounter(1.5); }";
    let output = desk.write("a.cpp", faulty).check("a.cpp");
    output.assert_rejected(&["a.cpp:3:", "Compile Error"]);
    assert!(!output.stdout.contains("judge-") && !output.stdout.contains("No such file"));
}

#[test]
fn the_big_header_and_the_habits_of_windows_build_with_clang_and_its_own_library() {
    let desk = Desk::new();
    desk.write_script("bin/g++", "#!/bin/sh\nexec clang++ -stdlib=libc++ \"$@\"\n");
    let path = format!(
        "{}:{}",
        desk.path("bin").display(),
        std::env::var("PATH").unwrap()
    );
    let contest = "#include <bits/stdc++.h>\n#ifndef _LIBCPP_VERSION\n#error\n#endif\n\
        int main() { std::cout << std::unordered_set<int>{1, 2}.size(); }";
    for source in [contest, VISUAL_STUDIO] {
        let mut check = desk
            .write("a.cpp", source)
            .command(&["check", "p", "a.cpp"]);
        Output::of(check.env("PATH", &path)).assert_accepted();
    }
}

#[test]
fn cpp_that_worked_unoptimised_and_in_gbk_still_works() {
    let source = "#include <cstdio>\nchar names[2][3] = {\"上\", \"下\"};\nint found;\n\
        bool dive(int d) { if (d == 2) { found = d; return true; } dive(d + 1); }\n\
        int main() { dive(getchar() - '1'); printf(\"%d\", found); }";
    Desk::new()
        .write("a.cpp", gbk(source))
        .check("a.cpp")
        .assert_accepted();
}

#[test]
fn projects_build_as_their_ides_lay_them_out() {
    let desk = Desk::new();
    let java_main = "public static void main(String[] a) { new java.util.Scanner(System.in);";
    desk.write("mixed/main.cpp", "extern \"C\" void show();\nint main() { show(); }")
        .write("mixed/s.c", "#include <stdio.h>\nvoid show(void) { int new = 2; printf(\"%d\", new); }")
        .write("maven/src/main/java/a/Main.java", format!("package a; import b.*; class Main {{ {java_main} U.show(); }} }}"))
        .write("maven/src/main/java/b/U.java", format!("package b; public class U {{ {java_main} }} public static void show() {{ System.out.print(2); }} }}"))
        .write("maven/src/test/java/a/MainTest.java", "import org.junit.Test; class MainTest {}")
        .write("cargo/Cargo.toml", "[package]\nname = \"my-puzzle\"")
        .write("cargo/src/lib.rs", "pub const N: u8 = 2;")
        .write("cargo/src/main.rs", "fn main() { print!(\"{}\", my_puzzle::N); }");
    for project in ["mixed", "maven", "cargo"] {
        desk.check(project).assert_accepted();
    }
    desk.check("mixed/main.cpp")
        .assert_rejected(&["undefined reference", "give the folder"]);
}

#[test]
fn headers_are_found_in_any_letter_case_from_a_folder_or_from_the_main_file() {
    let desk = Desk::new();
    desk.write(
        "s/main.cpp",
        "#include \"BOARD.h\"\n#include \"Lib\\Two.H\"\nint main() { show(two()); }",
    )
    .write(
        "s/Board.h",
        "#pragma once\n#include <cstdio>\nstruct Once {};\nvoid show(int);",
    )
    .write(
        "s/board.cpp",
        "#include \"board.h\"\nvoid show(int n) { printf(\"%d\", n); }",
    )
    .write(
        "s/lib/two.h",
        "#include \"../board.H\"\ninline int two() { return 2; }",
    );
    desk.check("s").assert_accepted();
    desk.check("s/main.cpp").assert_accepted();
    desk.write("s/scratch.cpp", "this never compiled")
        .check("s")
        .assert_accepted();
}

#[test]
fn a_source_that_is_included_is_not_compiled_twice_and_one_that_is_not_is_linked() {
    let desk = Desk::new();
    desk.write(
        "s/a.c",
        "#include \"one.c\"\nint show(int);\nint main() { show(one() + 1); }",
    )
    .write("s/one.c", "int one(void) { return 1; }")
    .write(
        "s/more/print.c",
        "#include <stdio.h>\nint show(int n) { return printf(\"%d\", n); }",
    );
    desk.check("s").assert_accepted();
}

#[test]
fn java_runs_under_any_class_package_and_file_name() {
    let desk = Desk::new();
    let main = "package cn.edu.ai;\npublic class Puzzle {\n static class In { int n = Two.N; }\n\
        public static void main(String[] a) { System.out.println(new In().n); } }";
    desk.write("s/src/Puzzle (1).java", main)
        .write(
            "s/src/Two.java",
            "package cn.edu.ai;\npublic class Two { static int N = 2; }",
        )
        .write("s/src/module-info.java", "module homework {}");
    desk.check("s").assert_accepted();
    desk.check("s/src/Puzzle (1).java").assert_accepted();
    desk.write("b.java", "class B {}")
        .check("b.java")
        .assert_rejected(&["void main", "Compile Error"]);
}

#[test]
fn rust_builds_with_its_modules_in_the_edition_that_it_needs() {
    let desk = Desk::new();
    let main = "mod two;\nfn main() { if let Some(n) = two::N && n > 0 { println!(\"{n}\"); } }";
    desk.write("s/src/main.rs", main)
        .write("s/src/two.rs", "pub const N: Option<u8> = Some(2);");
    desk.write("s/Cargo.toml", "[package]")
        .check("s")
        .assert_accepted();
}

#[test]
fn errors_carry_the_students_own_file_names_and_lines() {
    let desk = Desk::new();
    let modern = "#include <set>\nint f() { }\nint main() { std::set{1}.contains(1);\n oops; }";
    let throws =
        "public class Other { public static void main(String[] a) {\n Integer.parseInt(\"x\"); } }";
    for (name, source, parts) in [
        ("我的.cpp", modern, ["我的.cpp:4:2: error", "Compile Error"]),
        (
            "-link.c",
            "int f();\nint main() { return f(); }",
            ["-link.c:2: undefined", "Compile Error"],
        ),
        (
            "my.java",
            "public class Other {\n int x = ; }",
            ["my.java:2: error", "Compile Error"],
        ),
        (
            "my.java",
            throws,
            ["at Other.main(my.java:2)", "Runtime Error"],
        ),
        (
            "my.c",
            "#error No space left on device",
            ["my.c:1:2: error", "Compile Error"],
        ),
        (
            "my.rs",
            "fn main() {\n oops }",
            ["my.rs:2:2", "Compile Error"],
        ),
        (
            "my.rs",
            "fn main() {\n panic!() }",
            ["my.rs:2:2", "Runtime Error"],
        ),
        (
            "my.py",
            "x = 1\nprint 2",
            ["File \"my.py\", line 2", "Compile Error"],
        ),
        (
            "my.c",
            "int main() { *(volatile int*)0 = 1; }",
            ["segmentation fault", "Runtime Error"],
        ),
    ] {
        let output = desk.write(name, source).check(&format!("./{name}"));
        output.assert_rejected(&parts);
        for noise in ["judge-", "contains", "warning"] {
            assert!(!output.stdout.contains(noise), "{}", output.stdout);
        }
    }
}

#[test]
fn builds_are_cached_by_content_and_a_damaged_entry_is_a_miss() {
    use std::os::unix::fs::MetadataExt;
    let desk = Desk::new().with_its_own_cache();
    let entries = || {
        let listing = fs::read_dir(desk.path("cache/npuzzle-judge/builds"))
            .unwrap()
            .flatten();
        listing
            .map(|entry| (entry.path(), entry.metadata().unwrap().ino()))
            .collect::<Vec<_>>()
    };
    desk.write("a.c", C).check("a.c").assert_accepted();
    let first = entries();
    desk.write("elsewhere/a.c", gbk(C))
        .check("elsewhere/a.c")
        .assert_accepted();
    assert_eq!(entries(), first, "a rebuild would have replaced the entry");

    let mut bytes = fs::read(&first[0].0).unwrap();
    bytes[50..].fill(0);
    fs::write(&first[0].0, &bytes).unwrap();
    desk.check("a.c").assert_accepted();
    assert_ne!(fs::read(&first[0].0).unwrap(), bytes);

    desk.write("a.c", C.replace('2', "3"))
        .check("a.c")
        .assert_rejected(&["+ 3"]);
    desk.write_script("bin/gcc", "#!/bin/sh\nPATH=${PATH#*:} exec gcc \"$@\"\n");
    let path = format!(
        "{}:{}",
        desk.path("bin").display(),
        std::env::var("PATH").unwrap()
    );
    Output::of(desk.command(&["check", "p", "a.c"]).env("PATH", path)).assert_rejected(&["+ 3"]);
    assert_eq!(
        entries().len(),
        3,
        "one more for the new source, and one for the other compiler"
    );
}

#[test]
fn a_cache_that_cannot_be_written_is_done_without() {
    Desk::new()
        .with_its_own_cache()
        .write("cache", "a file")
        .write("a.c", C)
        .check("a.c")
        .assert_accepted();
}

#[test]
fn a_missing_or_broken_compiler_is_an_error_and_not_a_verdict() {
    let desk = Desk::new();
    desk.write("a.c", C).write("a.java", JAVA);
    let check = |args: &[&str]| {
        Output::of(
            desk.command(&[&["check", "p"], args].concat())
                .env("PATH", desk.path("bin")),
        )
    };
    check(&["a.java"]).assert_refused(&["Java", "javac", "apt install default-jdk"]);
    let report = check(&["a.c", "--format=json"])
        .assert_refused(&["gcc"])
        .json();
    assert_eq!(report["verdict"], "judge_error");
    assert!(report["score"].is_null() && report["reason"].is_string());

    desk.write_script(
        "bin/gcc",
        "#!/bin/sh\necho 'gcc: no cc1'\n[ \"$1\" = --version ]\n",
    );
    check(&["a.c"]).assert_refused(&["bin/gcc: cannot build even a trivial program", "no cc1"]);
}

mod long {
    use super::*;

    #[test]
    fn the_big_header_is_precompiled_once_it_pays_and_damage_to_it_costs_nothing() {
        let desk = Desk::new().with_its_own_cache();
        let compiled = || {
            let files = walkdir::WalkDir::new(desk.path("cache"))
                .into_iter()
                .flatten();
            files
                .map(|file| file.into_path())
                .find(|path| path.ends_with("stdc++.h.gch"))
        };
        let source = |build| {
            format!(
                "{0}{0}int main() {{ std::cout << __cplusplus % 201701; }} // {build}",
                "#include <bits/stdc++.h>\n"
            )
        };
        for build in 1..=3 {
            assert_eq!(compiled(), None);
            desk.write("a.cpp", source(build))
                .check("a.cpp")
                .assert_accepted();
        }
        let header = fs::File::options()
            .write(true)
            .open(compiled().unwrap())
            .unwrap();
        header.set_len(1 << 20).unwrap();
        desk.write("a.cpp", source(4))
            .check("a.cpp")
            .assert_accepted();
        assert!(compiled().unwrap().metadata().unwrap().len() > 1 << 20);
    }

    #[test]
    fn precompiled_headers_give_a_program_what_it_included_and_no_more() {
        let desk = Desk::new().with_its_own_cache();
        let check = |headers: &str, build: usize| {
            let includes =
                String::from_iter(headers.split(' ').map(|it| format!("#include <{it}>\n")));
            let main = "int main() { std::cout << std::set<int>{4, 5}.size(); }";
            desk.write("a.cpp", format!("/* {build} */\n{includes}{main}"))
                .json("a.cpp", &[])
        };
        let refused = check("iostream", 0)["compiler_output"].clone();
        for build in 1..=4 {
            assert_eq!(check("iostream set", build)["verdict"], "accepted");
            assert_eq!(check("iostream", build)["compiler_output"], refused);
        }
        let files = walkdir::WalkDir::new(desk.path("cache"))
            .into_iter()
            .flatten();
        assert_eq!(
            files
                .filter(|file| file.path().ends_with("iostream.gch"))
                .count(),
            2
        );
        assert!(refused.as_str().unwrap().contains("set"));
    }
}
