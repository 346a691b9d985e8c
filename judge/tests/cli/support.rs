//! A folder to work in, and the judge run inside it.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub use crate::shared::desk::*;
pub use crate::shared::packing::*;

/// A program that names `sys.modules` starts cold, so one that is to see a warm start asks in this
/// way.
pub const MODULES: &str = "vars(sys)['modules']";

pub const ISOLATING: [&str; 2] = ["namespaces", "landlock"];
pub const LEVELS: [&str; 3] = ["namespaces", "landlock", "none"];

const ORDINARY_USER: u32 = 54321;

/// Who runs the judge. The sandbox takes another way for each.
#[derive(Clone, Copy)]
pub enum User {
    Ordinary,
    Root,
}

/// Makes two tests of each function that takes a [`User`]. The one for root is listed as ignored,
/// unless `scripts/test.sh` runs under root.
macro_rules! test_as_each_user {
    ($($test:ident),* $(,)?) => {
        mod as_an_ordinary_user {
            $(
                #[test]
                fn $test() {
                    super::$test(crate::support::User::Ordinary);
                }
            )*
        }

        mod as_root {
            $(
                #[test]
                #[ignore = "needs root"]
                fn $test() {
                    super::$test(crate::support::User::Root);
                }
            )*
        }
    };
}
pub(crate) use test_as_each_user;

fn is_root() -> bool {
    rustix::process::geteuid().is_root()
}

#[track_caller]
pub fn assert_is_root() {
    assert!(is_root(), "this test needs root");
}

pub struct Desk {
    pub folder: TempDir,
    /// Who runs the judge, if not the user who runs the tests.
    user: Option<u32>,
    /// The tests share their builds, unless one looks at the cache or runs as another user.
    cache: PathBuf,
    /// Adapting takes hundreds of runs, so only the tests that are about it pay for it.
    adapts: bool,
}

impl Desk {
    /// Holds the problem `p`: `manifest`, and one sample, [`TWO_AWAY`].
    pub fn with(manifest: &str) -> Self {
        let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache");
        let desk = Self {
            folder: tempfile::tempdir().unwrap(),
            user: None,
            cache,
            adapts: false,
        };
        fs::create_dir(desk.path("tmp")).unwrap();
        desk.write("p/problem.toml", manifest)
            .write("p/sample/1.in", TWO_AWAY);
        desk
    }

    pub fn adapting(self) -> Self {
        Self {
            adapts: true,
            ..self
        }
    }

    /// The cache starts empty, in the desk's folder `cache`.
    pub fn with_its_own_cache(self) -> Self {
        Self {
            cache: self.path("cache"),
            ..self
        }
    }

    /// The same as [`Desk::with`], where `user` runs the judge.
    pub fn of(user: User, manifest: &str) -> Self {
        let mut desk = Self::with(manifest).with_its_own_cache();
        match user {
            User::Root => assert_is_root(),
            User::Ordinary if is_root() => {
                desk.user = Some(ORDINARY_USER);
                // That user may have no way into the checkout.
                let mut copy = Command::new("cp");
                copy.arg(env!("CARGO_BIN_EXE_judge")).arg(desk.path(""));
                assert!(copy.status().unwrap().success());
            }
            User::Ordinary => {}
        }
        desk
    }

    /// That user owns the desk, and has the system's own toolchains.
    pub fn as_user(&self, mut command: Command) -> Command {
        if let Some(user) = self.user {
            for entry in walkdir::WalkDir::new(self.path("")) {
                std::os::unix::fs::lchown(entry.unwrap().path(), Some(user), Some(user)).unwrap();
            }
            command
                .uid(user)
                .gid(user)
                .env("HOME", self.path("home"))
                .env("PATH", "/usr/bin:/bin");
        }
        command
    }

    pub fn write_script(&self, name: &str, contents: &str) -> &Self {
        // Through a copy, since a file that a forking test process holds open cannot be run.
        self.write("script.tmp", contents).write(name, "");
        let mut copy = Command::new("cp");
        assert!(
            copy.arg(self.path("script.tmp"))
                .arg(self.path(name))
                .status()
                .unwrap()
                .success()
        );
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
        self
    }

    /// Copies a bundled problem to the desk, and gives the copy's name. A program that does not end
    /// is stopped sooner there.
    pub fn copy_with_limit(&self, problem: &str, cpu_seconds: f64) -> &'static str {
        let mut copy = Command::new("cp");
        copy.arg("-r").arg(bundled(problem)).arg(self.path("short"));
        assert!(copy.status().unwrap().success());
        let mut manifest: toml::Table = self.read("short/problem.toml").parse().unwrap();
        let limits = toml::toml! { cpu_seconds = cpu_seconds };
        manifest.insert("limits".into(), limits.into());
        self.write("short/problem.toml", manifest.to_string());
        "short"
    }

    pub fn command(&self, args: &[&str]) -> Command {
        // A shell starts a background job with SIGINT ignored, and the judge would inherit that.
        self.command_with_signals("--default-signal", args)
    }

    /// `option` is one of `env`'s.
    pub fn command_with_signals(&self, option: &str, args: &[&str]) -> Command {
        let judge = self
            .user
            .map_or(env!("CARGO_BIN_EXE_judge").into(), |_| self.path("judge"));
        let mut command = self.as_user(Command::new("/usr/bin/env"));
        let mut args = args.to_vec();
        let can_adapt = matches!(args.first(), Some(&("check" | "hunt" | "grade")));
        if can_adapt && !self.adapts && !args.contains(&"--no-adapt") {
            args.insert(1, "--no-adapt");
        }
        command
            .arg(option)
            .arg(judge)
            .args(args)
            .current_dir(self.folder.path());
        command
            .env("XDG_CACHE_HOME", &self.cache)
            .env("TMPDIR", self.path("tmp"));
        command
            .env("LC_ALL", "C.UTF-8")
            .env_remove("LANGUAGE")
            .env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn judge(&self, args: &[&str]) -> Output {
        Output::of(&mut self.command(args))
    }

    /// The results go to `out`.
    pub fn grade(&self, class: &str, more: &[&str]) -> Output {
        self.judge(&[&["grade", "p", class, "--out", "out"], more].concat())
    }

    pub fn check(&self, submission: &str) -> Output {
        self.judge(&["check", "p", submission])
    }

    pub fn json(&self, submission: &str, more: &[&str]) -> Value {
        self.judge(&[&["check", "--format=json", "p", submission], more].concat())
            .json()
    }

    /// Writes `source` to `name`, and gives the first case of its report.
    pub fn first_case(&self, name: &str, source: &str) -> Value {
        let report = self.write(name, source).json(name, &[]);
        assert!(report["cases"][0].is_object(), "{report:#}");
        report["cases"][0].clone()
    }
}

impl Output {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        Self {
            status: output.status.code().unwrap(),
            stdout,
            stderr,
        }
    }
}

pub fn bundled(path: &str) -> String {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("../cases");
    cases.join(path).to_str().unwrap().to_owned()
}

/// Fails unless the report is of a program that was judged, rightly or wrongly.
#[track_caller]
pub fn assert_judged(report: &Value) {
    let verdict = report["verdict"].as_str().unwrap();
    assert!(
        !["judge_error", "needs_attention"].contains(&verdict) && !verdicts(report).is_empty(),
        "{report:#}"
    );
}

pub fn verdicts(report: &Value) -> Vec<&str> {
    let cases = report["cases"].as_array().unwrap();
    cases
        .iter()
        .map(|case| case["verdict"].as_str().unwrap())
        .collect()
}

pub fn codes(report: &Value) -> Vec<&str> {
    let diagnoses = report["diagnoses"]
        .as_array()
        .unwrap_or_else(|| panic!("{report}"));
    diagnoses
        .iter()
        .map(|diagnosis| diagnosis["code"].as_str().unwrap())
        .collect()
}

/// An accepted example of a bundled problem, with each first text replaced by the second.
pub fn example(problem: &str, file: &str, edits: &[(&str, &str)]) -> String {
    let source =
        fs::read_to_string(bundled(&format!("{problem}/submissions/accepted/{file}"))).unwrap();
    edits.iter().fold(source, |source, (old, new)| {
        assert!(source.contains(old), "{old} is not in {file}");
        source.replace(old, new)
    })
}

/// One of the searches that the benchmarks use.
pub fn search(file: &str) -> String {
    bundled(&format!("../scripts/solvers/{file}"))
}

/// Polls for up to half a minute, which only a failing test waits out.
pub fn eventually(what: &str, holds: impl Fn() -> bool) {
    let pause = || std::thread::sleep(std::time::Duration::from_millis(20));
    assert!((0..1500).any(|_| holds() || (pause(), false).1), "{what}");
}

pub fn archive(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/tests/cli/archives/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}
