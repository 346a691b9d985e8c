//! Many cases in one virtual machine. Nothing but an accept is to be believed of it.

use std::ffi::OsString;
use std::sync::OnceLock;
use std::time::Duration;

use npuzzle_core::{Ending, Language, Limits, Output, Submission};

use crate::sandbox::{AnswerStream, Input, Launch, Sandbox};
use crate::toolchain::build_cache::Products;
use crate::toolchain::{Toolchain, Workspace};

const SOURCES: [(&str, &str); 3] = [
    ("JudgeWarm.java", include_str!("JudgeWarm.java")),
    ("JudgeLoader.java", include_str!("JudgeLoader.java")),
    ("JudgeSystem.java", include_str!("JudgeSystem.java")),
];
/// Among the program's products, in a folder that no package can be.
const FOLDER: &str = "judge-warm";
/// A cold case is taken to need this for its start, and then this many times as long.
const COLD_START: Duration = Duration::from_millis(500);
const COLD_SLOWDOWN: u32 = 4;
/// A longer case gains little, and would leave other cores idle.
const LONGEST_CASE: Duration = Duration::from_millis(400);
const MOST_OUTPUT_BYTES: u64 = 32 << 10;

pub struct WarmJava {
    toolchain: Toolchain,
    /// What follows `-cp` in a cold launch.
    class_path_and_class: [OsString; 2],
    is_installed: OnceLock<bool>,
}

/// Of the first cases, which ended well. If `may_go_on`, no other has failed to.
#[derive(Default)]
pub struct WarmRuns {
    pub outputs: Vec<Output>,
    pub may_go_on: bool,
}

impl WarmJava {
    pub fn new(toolchain: &Toolchain, cold: &Launch) -> Option<Self> {
        let class_path_and_class = cold.args.last_chunk()?.clone();
        Some(Self {
            toolchain: toolchain.clone(),
            class_path_and_class,
            is_installed: OnceLock::new(),
        })
    }

    /// `None` for any trouble: the cases are then run cold, which says what it is.
    pub fn run(
        &self,
        (cold, workspace): (&Launch, &Workspace),
        inputs: &[Input],
        limits: Limits,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Option<WarmRuns> {
        let each =
            (limits.cpu.checked_sub(COLD_START)? / COLD_SLOWDOWN).min(LONGEST_CASE).as_millis();
        let needs_files = |input: &Input| !input.files.is_empty() || input.output_file.is_some();
        if each == 0
            || inputs.iter().any(needs_files)
            || !*self.is_installed.get_or_init(|| self.install(workspace).is_some())
        {
            return None;
        }
        let at = cold.args.iter().position(|arg| arg == "-cp")?;
        let own = [
            "-XX:TieredStopAtLevel=1".into(),
            "-cp".into(),
            workspace.products().join(FOLDER).into(),
            "JudgeWarm".into(),
        ];
        let most = [each.to_string(), (limits.output_bytes / 2).min(MOST_OUTPUT_BYTES).to_string()]
            .map(Into::into);
        let args = [&cold.args[..at], &own, &self.class_path_and_class, &most].concat();
        let launch = Launch { args, answer_stream: AnswerStream::Stdout, ..cold.clone() };
        let for_all =
            cold.args[at + 3..].iter().map(|arg| arg.to_str()).collect::<Option<Vec<_>>>()?;
        let line = |input: &Input| {
            let args = for_all.iter().copied().chain(input.args.iter().map(String::as_str));
            let fields = [&input.stdin[..]].into_iter().chain(args.map(str::as_bytes));
            Vec::from_iter(fields.map(hex)).join(" ") + "\n"
        };
        let batch =
            Input { stdin: String::from_iter(inputs.iter().map(line)).into(), ..Input::default() };
        let limits = Limits { cpu: Duration::from_secs(20), output_bytes: 64 << 20, ..limits };
        let raw = Sandbox::open(&launch).ok()?.run(&batch, limits, is_cancelled).ok()?;
        let said = (raw.ending == Ending::Exited(0)).then(|| raw.stdout.text())?;
        let output = |line: &str| {
            let [nanoseconds, stdout, stderr] = Vec::from_iter(line.split(' ')).try_into().ok()?;
            let (cpu, peak_memory_bytes) =
                (Duration::from_nanos(nanoseconds.parse().ok()?), raw.peak_memory_bytes);
            Some(Output {
                ending: raw.ending,
                cpu,
                peak_memory_bytes,
                stdout: text(stdout)?,
                stderr: text(stderr)?,
                ..Output::default()
            })
        };
        let outputs = Vec::from_iter(said.lines().map_while(output));
        Some(WarmRuns { may_go_on: said.lines().nth(outputs.len()) == Some("more"), outputs })
    }

    fn install(&self, workspace: &Workspace) -> Option<()> {
        static CLASSES: OnceLock<Option<Products>> = OnceLock::new();
        let classes = CLASSES.get_or_init(|| classes(&self.toolchain)).as_ref()?;
        classes.iter().try_for_each(|(name, code)| {
            workspace.write_product(&format!("{FOLDER}/{name}"), code).ok()
        })
    }
}

fn classes(toolchain: &Toolchain) -> Option<Products> {
    let mut own = Submission::of_one_source(Language::Java, SOURCES[0].0, SOURCES[0].1);
    own.sources.extend(SOURCES.map(|(name, source)| (name.into(), source.into())));
    own.used = own.sources.keys().cloned().collect();
    let workspace = Workspace::new(&own).ok()?;
    toolchain.compile_or_restore(&own, &workspace).ok()?.ok()?;
    let read = |file: std::fs::DirEntry| {
        Some((file.file_name().into_string().ok()?, std::fs::read(file.path()).ok()?))
    };
    workspace.products().read_dir().ok()?.flatten().map(read).collect()
}

fn hex(bytes: &[u8]) -> String {
    ["x".to_owned()].into_iter().chain(bytes.iter().map(|byte| format!("{byte:02x}"))).collect()
}

fn text(hex: &str) -> Option<String> {
    let byte = |at| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok();
    String::from_utf8((1..hex.len()).step_by(2).map(byte).collect::<Option<_>>()?).ok()
}
