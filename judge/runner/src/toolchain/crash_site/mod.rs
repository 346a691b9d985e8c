//! The line at which a C or C++ program crashes. It is built again with `trace.c`, which says where
//! it was, and `addr2line` turns that into lines. No sanitizer is used: one would stop at the first
//! slip, which is often harmless and not the crash.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::time::Duration;

use npuzzle_core::submission::{SourcePlace, names};
use npuzzle_core::{Invocation, Limits, Submission, Terms};

use super::{Program, RunOptions, Toolchain, Workspace, c_family};
use crate::sandbox::{
    Launch, Sandbox, {self},
};

const TRACE: &str = "trace.c";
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
    /// It takes a build and a run. `None` for another language, on a system other than Linux, if the
    /// program does not crash again, and whenever anything fails.
    pub fn locate_crash(
        &self,
        submission: &Submission,
        terms: &Terms,
        invocation: &Invocation,
    ) -> Option<SourcePlace> {
        (cfg!(target_os = "linux") && self.language.is_c_family()).then_some(())?;
        let addr2line = which::which("addr2line")
            .or(which::which("llvm-addr2line"))
            .ok()?;
        let program = self.build_traced(submission, terms)?;
        let Limits {
            cpu, memory_bytes, ..
        } = program.limits;
        // The trace leaves the stack half of this.
        let limits = Limits {
            cpu: cpu * SLOWDOWN,
            memory_bytes: memory_bytes * 3,
            ..program.limits
        };
        let mut sandbox = Sandbox::open(&program.launch).ok()?;
        let run = sandbox
            .run(&program.input_for(invocation), limits, &|| false)
            .ok()?;
        let stderr = run.stderr.text();
        let (kind, addresses) = stderr.rsplit_once(TAG)?.1.lines().next()?.split_once(' ')?;

        let args = vec![
            "--inlines".into(),
            "-e".into(),
            program.workspace.executable().into(),
        ];
        let launch = Launch {
            args,
            ..self.launch(&addr2line, &program.workspace)
        };
        let input = addresses.replace(' ', "\n") + "\n";
        let places = sandbox::run_once(&launch, input.as_bytes(), ADDR2LINE_LIMITS).ok()?;
        let places = program.workspace.with_own_names(&places.stdout.text());
        let sites: Vec<_> = places
            .lines()
            .filter_map(|place| own_site(submission, place))
            .collect();
        // The stack runs out wherever it happens to. The call that filled it is the one to show.
        let repeats = |site| {
            sites
                .iter()
                .filter(|other| kind == "overflow" && *other == site)
                .count()
        };
        sites
            .iter()
            .min_by_key(|site| Reverse(repeats(*site)))
            .cloned()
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
        c_family::compile_with(self, submission, &workspace, &options)
            .ok()?
            .ok()?;
        workspace.take_in_products();
        let plain = RunOptions {
            args: Vec::new(),
            unbuffered: false,
            cold: true,
        };
        self.program_in(workspace, submission, terms, &plain)
            .ok()?
            .ok()
    }
}

/// `place` is `FILE:LINE`, perhaps with a remark after it.
fn own_site(submission: &Submission, place: &str) -> Option<SourcePlace> {
    let (file, line) = place.rsplit_once(':')?;
    let (file, line) = (
        names::join("", file)?,
        line.split(' ').next()?.parse().ok()?,
    );
    let source = submission
        .sources
        .get(&file)
        .filter(|_| !submission.provided.contains(&file))?;
    (1..=source.lines().count())
        .contains(&line)
        .then(|| SourcePlace::of_line(&file, source, line))
}
