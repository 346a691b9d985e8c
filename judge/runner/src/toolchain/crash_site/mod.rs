//! The line at which a C or C++ program crashes. It is built again with `trace.c`, which says where
//! it was, and `addr2line` turns that into lines. No sanitizer is used: one would stop at the first
//! slip, which is often harmless and not the crash.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use npuzzle_core::submission::{SourcePlace, names};
use npuzzle_core::{Invocation, Limits, Submission, Terms};

use super::{Program, RunOptions, Toolchain, Workspace, c_family};
use crate::sandbox::{self, Launch, Sandbox};

const TRACE: &str = "trace.c";
/// What starts the line that `trace.c` prints.
const TAG: &str = "\njudge-trace ";
/// Code that is hardly optimised is slower.
const SLOWDOWN: u32 = 3;

const ADDR2LINE_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(5),
    memory_bytes: 1 << 30,
    output_bytes: 4 << 20,
    disk_bytes: 1 << 20,
};

impl Toolchain {
    /// Finds the line, which takes a build and a run.
    ///
    /// It is `None` for another language, on a system other than Linux, if the
    /// program does not crash again, and whenever anything fails.
    pub fn locate_crash(
        &self,
        submission: &Submission,
        terms: &Terms,
        invocation: &Invocation,
    ) -> Option<SourcePlace> {
        if !cfg!(target_os = "linux") || !self.language.is_c_family() {
            return None;
        }
        let addr2line = which::which("addr2line")
            .or_else(|_| which::which("llvm-addr2line"))
            .ok()?;
        let program = self.build_traced(submission, terms)?;
        let trace = Trace::of_a_run(&program, invocation)?;
        let places = self.places_of(&trace, &addr2line, &program.workspace)?;
        let sites: Vec<SourcePlace> = places
            .lines()
            .filter_map(|place| own_site(submission, place))
            .collect();
        if !trace.is_of_an_overflow {
            return sites.into_iter().next();
        }
        // The stack runs out wherever it happens to. The call that filled it is the one to show.
        let repeats = |site: &SourcePlace| sites.iter().filter(|&other| other == site).count();
        let most_repeated = sites.iter().min_by_key(|site| Reverse(repeats(site)));
        most_repeated.cloned()
    }

    /// The file and line of each address, one on each line.
    fn places_of(&self, trace: &Trace, addr2line: &Path, workspace: &Workspace) -> Option<String> {
        let launch = Launch {
            args: vec![
                "--inlines".into(),
                "-e".into(),
                workspace.executable().into(),
            ],
            ..self.launch(addr2line, workspace)
        };
        let input = trace.addresses.replace(' ', "\n") + "\n";
        let places = sandbox::run_once(&launch, input.as_bytes(), ADDR2LINE_LIMITS).ok()?;
        Some(workspace.with_own_names(&places.stdout.text()))
    }

    fn build_traced(&self, submission: &Submission, terms: &Terms) -> Option<Program> {
        let workspace = Workspace::new(submission).ok()?;
        workspace
            .write_product(TRACE, include_bytes!("trace.c"))
            .ok()?;
        // clang's -Og already drops code that must crash.
        let level = if self.is_clang() { "-O0" } else { "-Og" };
        let options = [
            level,
            "-gdwarf-4",
            "-g1",
            "-no-pie",
            "-fasynchronous-unwind-tables",
        ];
        let mut options = options.map(OsString::from).to_vec();
        options.push(workspace.products().join(TRACE).into());
        let Ok(Ok(())) = c_family::compile_with(self, submission, &workspace, &options) else {
            return None;
        };
        workspace.take_in_products();
        let plain = RunOptions {
            args: Vec::new(),
            unbuffered: false,
            cold: true,
        };
        match self.program_in(workspace, submission, terms, &plain) {
            Ok(Ok(program)) => Some(program),
            _ => None,
        }
    }
}

/// What `trace.c` says of a crash.
struct Trace {
    is_of_an_overflow: bool,
    /// The addresses of the calls, innermost first, with spaces between them.
    addresses: String,
}

impl Trace {
    fn of_a_run(program: &Program, invocation: &Invocation) -> Option<Self> {
        let limits = Limits {
            cpu: program.limits.cpu * SLOWDOWN,
            // The trace leaves the stack half of this.
            memory_bytes: program.limits.memory_bytes * 3,
            ..program.limits
        };
        let mut sandbox = Sandbox::open(&program.launch).ok()?;
        let input = program.input_for(invocation);
        let run = sandbox.run(&input, limits, &|| false).ok()?;
        let stderr = run.stderr.text();
        let (_, after_the_tag) = stderr.rsplit_once(TAG)?;
        let (kind, addresses) = after_the_tag.lines().next()?.split_once(' ')?;
        Some(Self {
            is_of_an_overflow: kind == "overflow",
            addresses: addresses.to_owned(),
        })
    }
}

/// The line of the student's own that `place` names. It is `FILE:LINE`, perhaps with a remark after
/// it.
fn own_site(submission: &Submission, place: &str) -> Option<SourcePlace> {
    let (file, rest) = place.rsplit_once(':')?;
    let file = names::join("", file)?;
    let line = rest.split(' ').next()?.parse().ok()?;
    let source = submission.sources.get(&file)?;
    if submission.provided.contains(&file) || !(1..=source.lines().count()).contains(&line) {
        return None;
    }
    Some(SourcePlace::of_line(&file, source, line))
}
