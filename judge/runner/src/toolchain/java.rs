//! Java, under any file, class or package name.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use npuzzle_core::submission::{code_only, names};
use npuzzle_core::{CompileError, Language, Limits, Submission};
use regex::Regex;
use walkdir::WalkDir;

use super::compiler::{self, file_argument};
use super::{Built, Toolchain, Workspace, probe};
use crate::RunnerError;
use crate::sandbox::Launch;

/// The memory limit is the heap's. This is allowed on top, for the virtual machine and the stack.
const RUNTIME_ALLOWANCE_BYTES: u64 = 192 << 20;

static PACKAGE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\bpackage\s+([^;]+);").unwrap());

static LANDMARK: LazyLock<Regex> = LazyLock::new(|| {
    let modifiers = r"(?:(?:final|abstract|static|strictfp|sealed)\s+)*";
    let declaration = r"(?:class|interface|enum|record)\s+(?<name>[^\s<({;,)]+)";
    let pattern =
        format!(r"[{{}}]|\bvoid\s+main\s*\(|\b(?<public>public\s+{modifiers})?{declaration}");
    Regex::new(&pattern).unwrap()
});

/// What an IDE or an older kit supplies, by the start of its packages' names.
const LIBRARIES: [(&str, &str); 6] = [
    ("javafx", "JavaFX"),
    ("edu.princeton", "algs4"),
    ("org.apache", "Apache Commons"),
    ("com.google", "Guava or Gson"),
    ("org.jetbrains", "JetBrains Annotations"),
    ("lombok", "Lombok"),
];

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
        let candidates = ["bin/javac", "../bin/javac"]
            .map(|path| Path::new(&home).join(path).with_extension(EXE_EXTENSION));
        let path = candidates
            .into_iter()
            .find(|path| path.is_file())
            .ok_or(format!("{home} has no javac"))?;
        let version = format!("javac {}", property("java.version")?);
        let (identity, files) =
            (property("java.runtime.version")?, kit_files(&path).unwrap_or_default());
        Ok(Toolchain::new(Language::Java, path, &version, &identity, files))
    })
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
    // A file with a `main` of its own may still be needed, and a stray one may be broken.
    compiler::first_that_builds(vec![usual, all, used], |files| {
        let quick_start = ["-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData"];
        let options =
            ["-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "-nowarn", "-proc:none", "-d"];
        let mut args: Vec<OsString> = quick_start.iter().chain(&options).map(Into::into).collect();
        args.push(workspace.products().into());
        args.extend(files.iter().map(|name| file_argument(&javac_name(name))));
        compiler::run(toolchain, workspace, args)
    })
}

/// A library that this machine lacks is no fault of the program.
pub fn check_has_libraries(
    submission: &Submission,
    error: &CompileError,
) -> Result<(), RunnerError> {
    let (Language::Java, CompileError::Refused(output)) = (submission.language, error) else {
        return Ok(());
    };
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
    let class = main_class(&submission.entry, &submission.sources[&submission.entry])?;
    let heap = format!("-Xmx{}k", limits.memory_bytes >> 10);
    limits.memory_bytes += RUNTIME_ALLOWANCE_BYTES;
    let options =
        [&heap, "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"];
    let mut args: Vec<OsString> = options.iter().map(Into::into).collect();
    args.extend([
        "-Djava.io.tmpdir=.".into(),
        "-cp".into(),
        class_path(submission, workspace),
        class.into(),
    ]);
    let java = toolchain.path.with_file_name("java").with_extension(EXE_EXTENSION);
    Some(Launch { args, ..toolchain.launch(&java, workspace) })
}

/// With the folders of the case's copy from which an IDE or Maven would take resources.
fn class_path(submission: &Submission, workspace: &Workspace) -> OsString {
    let (entry, start) = (&submission.entry, &submission.layout.working_folder);
    let root = "../".repeat(start.split_terminator('/').count());
    let above = [""].into_iter().chain(entry.match_indices('/').map(|(at, _)| &entry[..=at]));
    let folders =
        above.flat_map(|folder| ["", "resources"].map(|last| format!("./{root}{folder}{last}")));
    let products = workspace.products();
    let all = [products.clone()].into_iter().chain(folders.map(PathBuf::from));
    std::env::join_paths(all).unwrap_or(products.into())
}

/// The trace of an uncaught exception, without the frames of Java's own library.
pub fn crash_report(stderr: &str) -> String {
    let trace = &stderr[stderr.rfind("Exception in thread").unwrap_or(0)..];
    trace.split_inclusive('\n').filter(|line| !line.starts_with("\tat java.")).collect()
}

/// javac takes only a lower-case extension.
fn javac_name(file: &str) -> String {
    format!("{}.java", file.rsplit_once('.').map_or(file, |(rest, _)| rest))
}

/// javac wants a public class in a file of its name, but downloads rename files. Taking `public`
/// off, where renaming the file would also do, keeps the student's file name in every message.
fn fit_file_name(file: &str, source: &str) -> String {
    let mut source = source.to_owned();
    for class in outline(&code_only(Language::Java, &source)) {
        if let Some(at) =
            class.public_at.filter(|_| class.is_top_level && class.name != names::stem(file))
        {
            source.replace_range(at..at + "public".len(), "      ");
        }
    }
    source
}

/// Of the classes with a `main`: the one named like the file, or the public one, or the first.
fn main_class(file: &str, source: &str) -> Option<String> {
    let code = code_only(Language::Java, source);
    let rank = |class: &Class| (class.name != names::stem(file), class.public_at.is_none());
    let class = outline(&code).into_iter().filter(|class| class.has_main).min_by_key(rank)?;
    let package =
        PACKAGE.captures(&code).map(|found| found[1].replace(char::is_whitespace, "") + ".");
    Some(package.unwrap_or_default() + &class.name)
}

struct Class {
    /// `Outer$Inner` for a nested one.
    name: String,
    is_top_level: bool,
    public_at: Option<usize>,
    has_main: bool,
}

fn outline(code: &str) -> Vec<Class> {
    let mut classes: Vec<Class> = Vec::new();
    // For each open brace, the class whose body it starts.
    let mut open: Vec<Option<usize>> = Vec::new();
    let mut awaiting_body = None;
    for landmark in LANDMARK.captures_iter(code) {
        let enclosing = open.last().copied().flatten();
        match (&landmark[0], landmark.name("name")) {
            ("{", _) => open.push(awaiting_body.take()),
            ("}", _) => _ = open.pop(),
            (_, None) => enclosing.into_iter().for_each(|index| classes[index].has_main = true),
            (_, Some(name)) => {
                let outer = enclosing.map(|index| format!("{}$", classes[index].name));
                awaiting_body = Some(classes.len());
                classes.push(Class {
                    name: outer.unwrap_or_default() + name.as_str(),
                    is_top_level: open.is_empty(),
                    public_at: landmark.name("public").map(|public| public.start()),
                    has_main: false,
                });
            }
        }
    }
    classes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_class_is_found_past_comments_strings_and_nesting() {
        let source = "// class No {\npackage a . b;\nclass Node { char c = '{'; }\n\
            public final class 八数码<T> { String s = \"}\"; Object o = Node.class;\n\
            static class Inner { public static void main(String[] args) {} } }";
        assert_eq!(main_class("x.java", source).unwrap(), "a.b.八数码$Inner");
        assert_eq!(main_class("x.java", "class A { /* void main( */ }"), None);
    }
}
