//! Java, under any file, class or package name.

mod outline;
pub mod warm;

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use npuzzle_core::submission::{names, references};
use npuzzle_core::{CompileError, Language, Limits, Submission};
use regex::Regex;
use walkdir::WalkDir;

use super::compiler::{self, file_argument};
use super::{Built, Toolchain, Workspace, probe};
use crate::RunnerError;
use crate::sandbox::Launch;
use outline::{fit_file_name, main_class};

/// The memory limit is the heap's. This is allowed on top, for the virtual machine and the stack.
const RUNTIME_ALLOWANCE_BYTES: u64 = 192 << 20;

/// What an IDE or an older kit supplies, by the start of its packages' names.
const LIBRARIES: [(&str, &str); 6] = [
    ("javafx", "JavaFX"),
    ("edu.princeton", "algs4"),
    ("org.apache", "Apache Commons"),
    ("com.google", "Guava or Gson"),
    ("org.jetbrains", "JetBrains Annotations"),
    ("lombok", "Lombok"),
];

const CALLER: &str = "JudgeCall";

static SYNTAX_ERROR: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m)^(.+):[0-9]+: error: (?:.* expected|illegal|unclosed|reached end).*").unwrap()
});
static ERROR: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^(.+\.java):[0-9]+: error: .*").unwrap());
static ABSENT_PACKAGE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^(.+):[0-9]+: error: package (\S+) does not exist").unwrap());

pub fn find() -> Result<Toolchain, RunnerError> {
    probe::first(Language::Java, &["javac"], |name| {
        // Its home leads past any shim, and to the `java` of the same version.
        let answer = probe::ask(name, &["-J-XshowSettings:properties", "-version"])?;
        let property = |key: &str| {
            let value =
                |line: &str| Some(line.trim().strip_prefix(key)?.strip_prefix(" = ")?.into());
            answer.stderr.lines().find_map::<String, _>(value).ok_or(format!("it gives no {key}"))
        };
        let home = property("java.home")?;
        // Up to Java 8 the home is a folder within the kit.
        let candidates = [Path::new(&home), &Path::new(&home).join("..")]
            .map(|kit| kit.join("bin").join("javac").with_extension(EXE_EXTENSION));
        let path = candidates
            .into_iter()
            .find(|path| path.is_file())
            .ok_or(format!("{home} has no javac"))?;
        let version = format!("javac {}", property("java.version")?);
        let (identity, files) =
            (property("java.runtime.version")?, kit_files(&path).unwrap_or_default());
        let libraries = jars_of_the_class_path();
        let sizes: Vec<_> =
            libraries.iter().map(|jar| (jar, jar.metadata().map(|it| it.len()).ok())).collect();
        let (identity, files) =
            (format!("{identity} {sizes:?}"), [files, libraries.clone()].concat());
        Ok(Toolchain {
            libraries,
            ..Toolchain::new(Language::Java, path, &version, &identity, files)
        })
    })
}

/// Not its folders, which could hold anything.
fn jars_of_the_class_path() -> Vec<PathBuf> {
    let listed = |path: PathBuf| match path.parent().filter(|_| path.ends_with("*")) {
        Some(folder) => {
            folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect()
        }
        None => vec![path],
    };
    let paths = std::env::var_os("CLASSPATH").unwrap_or_default();
    let all = std::env::split_paths(&paths)
        .flat_map(listed)
        .filter(|path| is_jar(&path.to_string_lossy()));
    let mut jars: Vec<_> = all.flat_map(dunce::canonicalize).collect();
    jars.sort();
    jars
}

fn is_jar(name: &str) -> bool {
    npuzzle_core::language::extension(name) == "jar"
}

fn jars(toolchain: &Toolchain, submission: &Submission, workspace: &Workspace) -> Vec<PathBuf> {
    let provided = submission.provided.iter().filter(|name| is_jar(name));
    provided.map(|name| workspace.sources().join(name)).chain(toolchain.libraries.clone()).collect()
}

/// The kit, and what it links to: distributions keep its settings under `/etc`.
fn kit_files(javac: &Path) -> Option<Vec<PathBuf>> {
    let kit = javac.canonicalize().ok()?.ancestors().nth(2)?.to_owned();
    let parts = ["conf", "lib", "jre"].into_iter().flat_map(|part| WalkDir::new(kit.join(part)));
    let links = parts.flatten().filter(|entry| entry.path_is_symlink());
    Some(links.map(|entry| entry.into_path()).chain([kit.clone(), javac.to_owned()]).collect())
}

pub fn compile(toolchain: &Toolchain, submission: &Submission, workspace: &Workspace) -> Built<()> {
    let is_code = |name: &&String| {
        Language::of_file(name) == Some(Language::Java)
            && names::stem(name) != "module-info"
            && (**name == submission.entry || !submission.sources[*name].contains("org.junit"))
    };
    let sorted = |mut files: Vec<_>| {
        files.sort();
        files
    };
    let used = sorted(submission.used.iter().collect());
    let usual =
        sorted(used.iter().copied().chain(&submission.companions).filter(is_code).collect());
    let all: Vec<&String> = submission.sources.keys().filter(is_code).collect();
    for name in &all {
        let source = fit_file_name(name, &submission.sources[*name]);
        workspace.write_source(&javac_name(name), source.as_bytes())?;
    }
    if let Some(call) = &submission.call {
        let package = outline::package(&submission.sources[&submission.entry]);
        let package = package.map(|name| format!("package {name}; ")).unwrap_or_default();
        let source = package + &include_str!("JudgeCall.java").replace("/* call */ null", call);
        workspace.write_source(&format!("{CALLER}.java"), source.as_bytes())?;
    }
    let jars = [PathBuf::from(".")].into_iter().chain(jars(toolchain, submission, workspace));
    let jars = std::env::join_paths(jars).unwrap_or_default();
    // A file with a `main` of its own may still be needed, and a stray one may be broken.
    compiler::first_that_builds(vec![usual, all, used], |files| {
        let quick_start = ["-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData"];
        let options =
            ["-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "-nowarn", "-proc:none", "-d"];
        let mut args: Vec<OsString> = quick_start.iter().chain(&options).map(Into::into).collect();
        args.push(workspace.products().into());
        args.extend(["-cp".into(), jars.clone()]);
        args.extend(submission.call.as_ref().map(|_| format!("{CALLER}.java").into()));
        args.extend(files.iter().map(|name| file_argument(&javac_name(name))));
        compiler::run(toolchain, workspace, args)
    })
}

/// A library that this machine lacks is no fault of the program, and nor is the problem's own code.
pub fn check_is_the_students(
    submission: &Submission,
    error: &CompileError,
) -> Result<(), RunnerError> {
    let (Language::Java, CompileError::Refused(output)) = (submission.language, error) else {
        return Ok(());
    };
    let is_the_problems = |file: &str| {
        names::stem(file) == CALLER || submission.provided.iter().any(|name| name == file)
    };
    if let Some(found) = SYNTAX_ERROR.captures_iter(output).find(|found| is_the_problems(&found[1]))
    {
        return Err(RunnerError::ProblemAtFault(found[0].into()));
    }
    let needs_the_student = |file: &str| {
        let mut named =
            references::guesses(Language::Java, file, file, &submission.sources[file]).into_iter();
        named.any(|name| {
            submission
                .sources
                .keys()
                .any(|own| own.ends_with(&name) && !submission.provided.contains(own))
        })
    };
    let is_of_its_own = |found: &regex::Captures| {
        let is_provided = submission.provided.iter().any(|name| *name == found[1]);
        is_provided
            && !found[0].contains("cannot find")
            && !found[0].contains("does not exist")
            && !needs_the_student(&found[1])
    };
    if let Some(found) = ERROR.captures_iter(output).find(is_of_its_own) {
        return Err(RunnerError::ProblemAtFault(found[0].into()));
    }
    let missing = ABSENT_PACKAGE.captures_iter(output).find_map(|found| {
        let (_, [file, package]) = found.extract();
        let &(_, library) = LIBRARIES.iter().find(|(start, _)| package.starts_with(start))?;
        Some(RunnerError::MissingJavaLibrary { library, file: file.into() })
    });
    missing.map_or(Ok(()), Err)
}

/// `None` if no class has a `main`.
pub fn launch(
    toolchain: &Toolchain,
    submission: &Submission,
    workspace: &Workspace,
    limits: &mut Limits,
) -> Option<Launch> {
    let source = &submission.sources[&submission.entry];
    let class = match submission.call {
        Some(_) => outline::qualified(source, CALLER),
        None => main_class(&submission.entry, source)?,
    };
    let heap = format!("-Xmx{}k", limits.memory_bytes >> 10);
    limits.memory_bytes += RUNTIME_ALLOWANCE_BYTES;
    let options =
        [&heap, "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"];
    let mut args: Vec<OsString> = options.iter().map(Into::into).collect();
    args.extend([
        "-Djava.io.tmpdir=.".into(),
        "-cp".into(),
        class_path(toolchain, submission, workspace),
        class.into(),
    ]);
    let java = toolchain.path.with_file_name("java").with_extension(EXE_EXTENSION);
    Some(Launch { args, ..toolchain.launch(&java, workspace) })
}

/// With the folders of the case's copy from which an IDE or Maven would take resources.
fn class_path(toolchain: &Toolchain, submission: &Submission, workspace: &Workspace) -> OsString {
    let (entry, start) = (&submission.entry, &submission.layout.working_folder);
    let root = "../".repeat(start.split_terminator('/').count());
    let above = [""].into_iter().chain(entry.match_indices('/').map(|(at, _)| &entry[..=at]));
    let folders =
        above.flat_map(|folder| ["", "resources"].map(|last| format!("./{root}{folder}{last}")));
    let products = workspace.products();
    let all = [products.clone()]
        .into_iter()
        .chain(jars(toolchain, submission, workspace))
        .chain(folders.map(PathBuf::from));
    std::env::join_paths(all).unwrap_or(products.into())
}

/// The trace of an uncaught exception, without the frames of Java's own library.
pub fn crash_report(stderr: &str) -> String {
    let trace = &stderr[stderr.rfind("Exception in thread").unwrap_or(0)..];
    trace
        .split_inclusive('\n')
        .filter(|line| !line.starts_with("\tat java.") && !line.contains("(JudgeCall.java:"))
        .collect()
}

/// javac takes only a lower-case extension.
fn javac_name(file: &str) -> String {
    format!("{}.java", file.rsplit_once('.').map_or(file, |(rest, _)| rest))
}
