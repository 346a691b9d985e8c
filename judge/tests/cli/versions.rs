//! The compilers of this machine cost no marks. `scripts/test-compilers.sh` runs these tests under
//! others.

use std::process::Command;

use crate::support::*;

/// The number by which a tool's releases go: 11 for Python 3.11, and 17 for Java 17.
fn release_of(tool: &str) -> u32 {
    let said = Output::of(Command::new(tool).arg("--version")).stdout;
    let mut numbers = said
        .split(|c: char| !c.is_ascii_digit())
        .flat_map(str::parse);
    numbers.find(|&number| number != 3).unwrap()
}

/// It is accepted if `is_new_enough`, and otherwise gets no score.
#[track_caller]
fn assert_runs_or_names(name: &str, source: &str, is_new_enough: bool, version: &str) {
    let desk = Desk::new();
    let output = desk.write(name, source).check(name);
    if is_new_enough {
        output.assert_accepted();
        return;
    }
    output.assert_refused(&[version]);
    assert!(desk.json(name, &[])["score"].is_null());
}

#[test]
fn c_that_old_compilers_only_warn_of_builds_under_any() {
    let desk = Desk::new();
    for source in [
        "#include <stdio.h>\nint main() { char s[99]; gets(s); for (int i = 2; i < 3; i++) printf(\"%d\", i); }",
        "#include <stdio.h>\nmain() { int *p = 0; int q = p; for (int i = 0; i < 1; i++) printf(\"%d\", two() + q); }\nint two() { return 2; }",
        "#include <stdio.h>\nint first(int *a) { return a[0]; }\nint main() { int t[3][3] = {{2}}; for (int i = 0; i < 1; i++) printf(\"%d\", first(t)); }",
        "#include <stdio.h>\ntypedef int bool;\nint show() { puts(\"2\"); return; }\nint main() { for (bool b = 0; b < 1; b++) show(b); }",
    ] {
        desk.write("a.c", source).check("a.c").assert_accepted();
    }
}

#[test]
fn newer_python_runs_or_gets_no_score() {
    let installed = release_of("python3");
    for (release, source) in [
        (10, "match 2:\n  case n: print(n)"),
        (12, "d = {\"n\": 2}\nprint(f\"{d[\"n\"]}\")"),
        (12, "type Board = int\nprint(2)"),
        (12, "from itertools import batched\nprint(2)"),
        (13, "import copy\ncopy.replace\nprint(2)"),
        (14, "class Node:\n  def copy(self) -> Node: pass\nprint(2)"),
    ] {
        assert_runs_or_names(
            "a.py",
            source,
            installed >= release,
            &format!("Python 3.{release}"),
        );
    }
    Desk::new()
        .write("a.py", "print(f\"{2\")")
        .check("a.py")
        .assert_rejected(&["Compile Error"]);
}

#[test]
fn newer_cpp_runs_or_gets_no_score() {
    for (standard, source) in [
        (
            "C++20",
            "#include <format>\n#include <iostream>\nint main() { std::cout << std::format(\"{}\", 2); }",
        ),
        (
            "C++23",
            "#include <print>\nint main() { std::println(\"{}\", 2); }",
        ),
    ] {
        let desk = Desk::new();
        let mut by_hand = Command::new("g++");
        by_hand
            .args(["-std=c++2b", "-fsyntax-only"])
            .arg(desk.write("a.cpp", source).path("a.cpp"));
        assert_runs_or_names(
            "a.cpp",
            source,
            Output::of(&mut by_hand).status == 0,
            standard,
        );
    }
}

mod long {
    use super::*;

    #[test]
    fn cpp_that_built_with_another_library_builds_here() {
        let desk = Desk::new();
        let start =
            "#include <iostream>\n#include <string.h>\n#include <vector>\nusing namespace std;\n";
        for source in [
            "int main() { vector<int> v{1, 2}; reverse(v.begin(), v.end()); cout << v[0]; }",
            "int main() { uint64_t n = INT_MAX; cout << n % 5; }",
            "int index = 2;\nint main() { cout << index; }",
            "\u{3000}int main() {\u{3000}cout << 2; }",
            "int main() { long n = 2; int a[] = {n}; cout << a[0]; }",
            "#include <windows.h>\nint judge() { return 2; }\nint main() { Sleep(0); cout << judge(); system(\"pause\"); }",
            "#include <bits/stdc++.h>\nint judge = 2;\nint main() { cout << judge; }",
        ] {
            desk.write("a.cpp", format!("{start}{source}"))
                .check("a.cpp")
                .assert_accepted();
        }
        desk.write(
            "s/oops.h",
            "#ifndef __EXCEPTION_H\n#define __EXCEPTION_H\nint two = 2;\n#endif",
        );
        desk.write(
            "s/a.cpp",
            format!("{start}#include \"oops.h\"\nint main() {{ cout << two; }}"),
        );
        desk.check("s").assert_accepted();
    }

    #[test]
    fn newer_java_runs_or_gets_no_score() {
        let installed = release_of("javac");
        let in_main = |code: &str| {
            format!(
                "import java.util.*;\npublic class A {{ public static void main(String[] a) {{ {code} }} }}"
            )
        };
        for (release, source) in [
            (
                21,
                in_main("System.out.println(new ArrayList<>(List.of(1, 2)).getLast());"),
            ),
            (
                21,
                in_main(
                    "Object o = 2; switch (o) { case Integer n -> System.out.println(n); default -> {} }",
                ),
            ),
            (
                25,
                "void main() {\n  IO.readln();\n  IO.println(2);\n}".into(),
            ),
            (
                25,
                "class A { void main() { System.out.println(2); } }".into(),
            ),
        ] {
            assert_runs_or_names(
                "A.java",
                &source,
                installed >= release,
                &format!("Java {release}"),
            );
        }
        Desk::new()
            .write("A.java", in_main("oops();"))
            .check("A.java")
            .assert_rejected(&["Compile Error"]);
    }
}
