//! `judge export`. `scripts/verify-kattis.sh` holds the Kattis package to Kattis's own checker.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::Value;

use crate::support::*;

/// The real one is there only once it is built, and has most short words in its base64.
const PAGE: &str = r#"<p><script type="application/json" id="problems">{"old": 1}</script><hr>"#;

#[test]
fn a_judge_without_the_page_says_how_to_get_it_and_one_from_a_wheel_finds_it() {
    let desk = Desk::with(STEPS);
    let mut copy = Command::new("install");
    copy.args([
        "-D",
        env!("CARGO_BIN_EXE_judge"),
        &desk.absolute("venv/bin/judge"),
    ]);
    assert!(copy.status().unwrap().success());
    let export = || {
        let mut judge = Command::new(desk.path("venv/bin/judge"));
        judge.args(["export", "p", "--to=web", "--out=check.html", "--lang=en"]);
        Output::of(judge.current_dir(desk.path("")))
    };
    export().assert_refused(&["scripts/build-web.sh", "--page"]);
    desk.write("venv/share/npuzzle-judge/check.html", PAGE);
    export().assert_prints(&["Wrote check.html"]);
}

/// Unpacked and set up as Gradescope does, under `autograder`.
fn autograder(manifest: &str) -> Desk {
    let desk = Desk::with(manifest);
    desk.write("p/secret/1.in", "142305678");
    desk.judge(&["export", "p", "--to=gradescope", "--out=g.zip"])
        .assert_prints(&["100 points"]);
    let mut archive =
        zip::ZipArchive::new(std::fs::File::open(desk.path("g.zip")).unwrap()).unwrap();
    archive.extract(desk.path("autograder/source")).unwrap();
    for folder in ["", "tmp"] {
        std::fs::set_permissions(desk.path(folder), std::fs::Permissions::from_mode(0o755))
            .unwrap();
    }
    let script = "cd autograder && bash source/setup.sh && cp source/run_autograder .";
    Output::of(
        Command::new("sh")
            .args(["-c", script])
            .current_dir(desk.path("")),
    )
    .assert_prints(&[]);
    desk
}

fn run(desk: &Desk, source: &str, level: &str, seconds: &str) -> Value {
    desk.write("autograder/submission/a.py", source);
    let mut command = Command::new("bash");
    command.arg(desk.path("autograder/run_autograder")).args([
        "--python=/usr/bin/python3",
        "--isolation",
        level,
    ]);
    Output::of(
        command
            .env("JUDGE_SECONDS", seconds)
            .env("TMPDIR", desk.path("tmp")),
    )
    .assert_prints(&[]);
    serde_json::from_str(&desk.read("autograder/results/results.json")).unwrap()
}

fn assert_is_not_root_and_sees_nothing_secret(desk: &Desk, level: &str) {
    let closed = ["source/problem/secret/1.in", "results/results.json"]
        .map(|name| desk.absolute(&format!("autograder/{name}")));
    let source = format!(
        "import os\ndef opens(path):\n  try: return bool(open(path))\n  except OSError: return False\n\
         print(2 if os.geteuid() != 0 and not any(map(opens, {closed:?})) else 0)"
    );
    let results = run(desk, &source, level, "500");
    assert_eq!(results["score"], 100.0, "{level}: {results}");
}

#[test]
#[ignore = "needs root"]
fn on_gradescope_without_isolation_another_user_keeps_the_secrets() {
    assert_is_root();
    assert_is_not_root_and_sees_nothing_secret(&autograder(STEPS), "none");
}

#[test]
fn on_gradescope_a_program_is_never_root_and_sees_nothing_secret() {
    let desk = autograder(STEPS);
    for level in ISOLATING {
        assert_is_not_root_and_sees_nothing_secret(&desk, level);
    }
    let results = run(&desk, "print('<b>', input())", "auto", "500");
    assert!(
        results["tests"][0]["output"]
            .as_str()
            .unwrap()
            .contains(TWO_AWAY)
            && !results.to_string().contains("142305678")
    );
    assert_eq!(
        [
            &results["output_format"],
            &results["tests"][1]["visibility"]
        ],
        ["text", "after_published"]
    );
    assert!(
        run(&desk, "import absent", "auto", "500")["output"]
            .as_str()
            .unwrap()
            .contains("not a grade")
    );
}

#[test]
fn a_judge_that_is_cut_off_still_leaves_results() {
    let desk = autograder(&format!("{STEPS}[limits]\ncpu_seconds = 100"));
    let results = run(
        &desk,
        "import time\nif input()[1] == '4': time.sleep(60)\nprint(2)",
        "auto",
        "8",
    );
    assert!(
        results["score"] == 50.0 && results["output"].as_str().unwrap().contains("time ran out"),
        "{results}"
    );
    desk.write_script("autograder/source/judge", "#!/bin/sh\necho '{'; kill -9 $$");
    assert!(
        run(&desk, "", "auto", "8")["output"]
            .as_str()
            .unwrap()
            .contains("not a grade")
    );
}

#[test]
fn the_kattis_validator_agrees_with_the_judge() {
    let manifest = "format = 1\ngoal = \"012345678\"\nanswer = \"shortest-path\"\nunsolvable = \"no\"\n[input]\nmany = true";
    let desk = Desk::with(manifest);
    desk.write("p/sample/1.in", "142305678\n021345678\n012345678");
    desk.judge(&["export", "p", "--to=kattis", "--out=Lab-2"])
        .assert_refused(&["lower-case"]);
    desk.judge(&["export", "p", "--to=kattis", "--out=k"])
        .assert_prints(&[]);
    let script = "python3 k/output_validators/replay/main.py k/data/sample/1.in k/data/sample/1.ans tmp < output";
    for output in [
        "ul\nno\n\n",
        " ul \r\nno\r\n",
        "ul\nno",
        "udul\nno\n\n",
        "lu\nno\n\n",
        "ul\n\n\n",
        "ul\nno\n\nu",
        "uu\nno\n\n",
    ] {
        desk.write("output", output)
            .write("a.py", format!("print({output:?}, end='')"));
        let theirs = Output::of(
            Command::new("sh")
                .args(["-c", script])
                .current_dir(desk.path("")),
        )
        .status;
        assert_eq!(theirs - 42, desk.check("a.py").status, "{output:?}");
    }
}

#[test]
fn practice_cases_have_the_depths_of_the_secret_ones_and_unzip_to_a_folder() {
    let desk = Desk::with(&format!(
        "{STEPS}unsolvable = \"-1\"\ninput = {{ # hush\nmany = true }}"
    ));
    desk.write("p/secret/a/142305678.in", "142305678\n021345678")
        .write("p/secret/a/2.in", "724506831");
    desk.write("p/secret/b/1.in", "102345678");
    desk.write("page", PAGE)
        .judge(&["export", "p", "--to=student", "--out=s.zip", "--page=page"])
        .assert_prints(&[]);
    desk.judge(&["list", "s.zip"]).assert_refused(&["Unzip it"]);
    let archive = zip::ZipArchive::new(std::fs::File::open(desk.path("s.zip")).unwrap());
    archive.unwrap().extract(desk.path("")).unwrap();
    let files = desk.tree("s");
    let answers = files.iter().filter(|(name, _)| name.ends_with(".ans"));
    let answers: Vec<_> = answers
        .map(|(name, text)| format!("{name} {text}"))
        .collect();
    assert_eq!(
        answers,
        [
            "secret/a/2.ans 26\n",
            "secret/a/practice-01.ans 2\n-1\n",
            "secret/b/1.ans 1\n"
        ]
    );
    assert!(
        !["hush", "142305678", "021345678"]
            .iter()
            .any(|text| format!("{files:?}").contains(text))
    );
}

#[test]
fn feedback_names_a_case_as_only_does_on_the_problem_and_on_its_practice_copy() {
    let desk = Desk::with(STEPS);
    desk.write("p/secret/deep/07.in", "724506831")
        .write("class/1.py", "print(2)");
    let line = "Wrong Answer on hidden case secret/deep/07\n";
    desk.grade("class", &[]).assert_prints(&[]);
    assert!(desk.read("out/feedback/1.txt").contains(line));
    // This one is shallower, so it runs earlier.
    desk.write("p/secret/deep/01.in", "142305678");
    desk.grade("class", &[]).assert_prints(&[]);
    assert!(desk.read("out/feedback/1.txt").contains(line));

    desk.write("page", PAGE)
        .judge(&["export", "p", "--to=student", "--out=s", "--page=page"])
        .assert_prints(&[]);
    let only = |problem, name| {
        let args = [
            "check",
            problem,
            "class/1.py",
            "--format=json",
            "--only",
            name,
        ];
        let report = desk.judge(&args).json();
        assert_eq!(verdicts(&report), ["wrong_answer"]);
        assert_eq!(report["cases"][0]["name"], "secret/deep/07");
        assert_eq!(report["cases"][0]["depth"], 26);
        report["cases"][0]["input"].clone()
    };
    assert_ne!(only("p", "secret/deep/07"), only("s", "secret/deep/07"));
    // The self-check page gives this form of the name.
    only("s", "deep/07");
}

#[test]
fn a_name_that_could_spell_a_board_reaches_no_student() {
    let desk = Desk::with(STEPS);
    desk.write("p/secret/deep/724_5x6_831.in", "724506831")
        .write("p/secret/102345678/1.in", "102345678")
        .write("class/1.py", "print(2)");
    desk.grade("class", &[]).assert_prints(&[]);
    let feedback = desk.read("out/feedback/1.txt");
    assert!(feedback.contains("hidden case secret/deep\n"), "{feedback}");
    let mut shown = vec![feedback];
    for format in ["text", "json", "junit", "gradescope"] {
        let args = [
            "check",
            "p",
            "class/1.py",
            "--hide-secret",
            "--format",
            format,
        ];
        shown.push(desk.judge(&args).stdout);
    }
    for text in shown {
        assert!(text.contains("secret/deep"), "{text}");
        assert!(
            !text.contains("5x6") && !text.contains("102345678"),
            "{text}"
        );
    }
    desk.judge(&["export", "p", "--to=student", "--out=s"])
        .assert_refused(&["secret/102345678", "Rename"]);
}

#[test]
fn an_export_says_what_it_cannot_carry() {
    let desk = Desk::new();
    desk.write("p/secret/1.in", "102345678")
        .write("p/secret/2.in", "312045678");
    desk.judge(&["export", "p", "--to=student", "--out=s"])
        .assert_prints(&["Some secret cases (2)"]);

    let desk = Desk::with(&format!("{STEPS}title = \"八数码\""));
    desk.judge(&["export", "p", "--to=kattis", "--out=k"])
        .assert_prints(&["plain ASCII"]);
    desk.judge(&["export", "p", "--to=gradescope", "--out=g", "--lang=zh"])
        .assert_prints(&["只有学生可见的样例"]);
    assert!(desk.read("g/run_autograder").contains("\nlang=zh\n"));
    desk.judge(&["export", "poj-1077", "--to=gradescope", "--out=h"])
        .assert_prints(&["are public"]);
}

#[test]
fn an_export_allows_for_what_its_platform_has() {
    let desk = Desk::new();
    desk.write("p/statement.md", "八数码\r\n");
    desk.judge(&["export", "p", "--to=kattis", "--out=k"])
        .assert_prints(&["no accepted example"]);
    assert_eq!(desk.read("k/problem.txt"), "八数码\n");
    desk.write("p/submissions/accepted/a.py", "print(2)");
    assert!(
        !desk
            .judge(&["export", "p", "--to=kattis", "--out=l"])
            .stdout
            .contains("no accepted")
    );

    assert!(
        !desk
            .judge(&["export", "p", "--to=gradescope", "--out=g"])
            .stdout
            .contains("container")
    );
    assert!(desk.read("g/run_autograder").contains("\njobs=1\n"));
    desk.write("a.py", "print(2)")
        .judge(&["check", "p", "a.py", "--jobs=1", "--jobs=2"])
        .assert_accepted();
    desk.write(
        "p/problem.toml",
        format!("{STEPS}[limits.java]\nmemory_mib = 512"),
    );
    desk.judge(&["export", "p", "--to=gradescope", "--out=h"])
        .assert_prints(&["832 MiB", "a larger one"]);
}

mod long {
    use super::*;

    #[test]
    fn the_student_package_has_the_same_groups_and_nothing_secret() {
        let desk = Desk::new();
        desk.judge(&["new", "a", "--from=acwing-845", "--seed=hush"])
            .assert_prints(&[]);
        desk.write(
            "a/problem.toml",
            format!(
                "# hush\n{} # hush\n# hush",
                desk.read("a/problem.toml")
                    .trim_end()
                    .replace("format = 1", "format = 1 # hush")
            ),
        );
        desk.write("page", PAGE)
            .judge(&["export", "a", "--to=student", "--out=s", "--page=page"])
            .assert_prints(&[]);
        desk.judge(&["validate", "s"]).assert_prints(&["s: valid"]);
        let (secret, public) = (desk.tree("a/secret"), desk.tree("s"));
        let shared = public.iter().filter(|(name, text)| {
            name.ends_with(".in") && secret.iter().any(|file| file.1 == *text)
        });
        assert_eq!(
            shared.map(|file| &file.1).collect::<Vec<_>>(),
            ["1 2 3 4 5 6 7 8 x\n"]
        );
        assert!(
            public
                .iter()
                .all(|(name, text)| !name.starts_with("submissions") && !text.contains("hush"))
        );
        let outline = |problem| {
            let mut found =
                desk.judge(&["list", problem, "--format=json"]).json()["problems"][0].clone();
            found["name"].take();
            found["groups"]
                .as_array_mut()
                .unwrap()
                .iter_mut()
                .for_each(|group| _ = group["cases"].take());
            found
        };
        assert_eq!(outline("a"), outline("s"));
    }

    #[test]
    fn the_page_gets_practice_cases_and_goes_into_the_package_with_a_readme() {
        let desk = Desk::with(STEPS);
        desk.write("p/secret/1.in", "142305678")
            .write("p/statement.md", "</script>");
        desk.write("page.html", PAGE);
        let export =
            |more: &[&str]| desk.judge(&[&["export", "p", "--page=page.html"], more].concat());
        export(&["--to=web", "--out=check.html"]).assert_prints(&["open it in a browser"]);
        let page = desk.read("check.html");
        assert!(
            page.contains(r#"id="problems">{"p":{"#) && page.ends_with("}}</script><hr>"),
            "{page}"
        );
        assert!(
            !page.contains("142305678") && page.matches("</script>").count() == 1,
            "{page}"
        );
        export(&["--to=web", "--out=check.html"]).assert_refused(&["check.html"]);

        export(&["--to=student", "--out=练 习", "--lang=zh"]).assert_prints(&[]);
        let readme = desk.read("练 习/README.txt");
        assert!(
            readme.contains("check.html") && readme.contains("judge check '练 习' my.py"),
            "{readme}"
        );
        assert!(desk.read("练 习/check.html").ends_with("<hr>"));
        desk.write("page.html", "<p>");
        export(&["--to=web", "--out=other.html"])
            .assert_refused(&["page.html", "not the self-check page"]);
    }
}
