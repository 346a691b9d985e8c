//! A crash is traced to its line at both levels of isolation. It has a `main` of its own, because a
//! sandbox's init is this binary, executed again.

use std::process::ExitCode;
use std::sync::Arc;

use npuzzle_core::problem::InMemory;
use npuzzle_core::{Invocation, Language, Problem, Submission};
use npuzzle_runner::sandbox::{self, Isolation};
use npuzzle_runner::toolchain::{Setting, Toolchain};

/// Each file, with what follows its first line, and the line of its crash.
const CRASHES: [(&str, &str, Option<usize>); 9] = [
    ("a.c", "int *p;\nint main() {\n *p = getchar();\n}", Some(4)),
    (
        "-a.c",
        "int a[9];\nint main() {\n int i = getchar() << 24;\n return a[i];\n}",
        Some(5),
    ),
    (
        "a.c",
        "int main() {\n int n = getchar() - '1';\n return 7 / n;\n}",
        Some(4),
    ),
    (
        "a.c",
        "#include <assert.h>\nint main() {\n assert(getchar() == '2');\n puts(\"\");\n}",
        Some(4),
    ),
    (
        "a.c",
        "int leaf(int n) { volatile char a[999]; return a[n % 9]; }\nint dive(int n) {\n int m = leaf(n);\n \
         return n < 99999999 ? dive(n + 1) * m + 1 : 0;\n}\nint main() { return dive(0); }",
        Some(5),
    ),
    (
        "src/八.cpp",
        "#include <vector>\nint main() {\n std::vector<int> v(9);\n v.at(getchar()) = 1;\n return v[0];\n}",
        Some(5),
    ),
    (
        "a.cpp",
        "#include <conio.h>\nvoid main() {\n scanf_s(\"%d\", (int *)8);\n}",
        Some(4),
    ),
    ("a.c", "int main() { return 1; }", None),
    ("a.c", "int main( {", None),
];

fn main() -> ExitCode {
    if let Some(status) = sandbox::run_as_init_if_asked() {
        return status;
    }
    let files = [
        (
            "problem.toml",
            "format = 1\ngoal = '012345678'\nanswer = 'steps'",
        ),
        ("sample/1.in", "120345678"),
    ];
    let files = files
        .map(|(name, text)| (name.into(), text.as_bytes().into()))
        .into();
    let problem = Problem::load(
        Arc::new(InMemory {
            name: "p".into(),
            files,
        }),
        &(),
    )
    .unwrap();
    let invocation = Invocation {
        stdin: "120345678\n".into(),
        ..Invocation::default()
    };
    for isolation in [Isolation::Namespaces, Isolation::Landlock] {
        let setting = Setting::new(isolation, None, &[], None).unwrap();
        for (name, source, line) in CRASHES {
            let language = Language::of_file(name).unwrap();
            let source = format!("#include <stdio.h>\n{source}");
            let submission = Submission::of_one_source(language, name, &source);
            let toolchain = Toolchain::find(language, &setting).unwrap();
            let site = toolchain.locate_crash(&submission, &problem.main_set.terms, &invocation);
            let expected = line.map(|line| (name.to_owned(), line));
            assert_eq!(
                site.map(|site| (site.file, site.line)),
                expected,
                "{isolation}: {source}"
            );
        }
    }
    ExitCode::SUCCESS
}
