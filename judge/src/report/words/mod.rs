//! Every sentence that the judge says about a value, in both languages.

mod advice;
pub mod audit;
mod classes;
mod faults;
pub mod findings;
pub mod inherited;
mod manifests;
mod problems;
pub mod shards;
mod sheets;
pub mod students;
mod submissions;
mod tools;

use std::time::Duration;

pub use advice::{cause_name, diagnosis};
pub use classes::{how_to_resume, public_cases};
pub use faults::{compile_error, fault, fault_kind};

use super::{Lang, visible};
use crate::error::Error;
use crate::runner::{Gap, RunnerError};
use crate::verdict::Verdict;

const MAX_COMPLAINTS: usize = 10;

/// An error in words: the file and the cause, then what to do.
pub struct Complaint {
    pub cause: String,
    pub advice: Vec<String>,
}

impl Complaint {
    fn new(cause: String, advice: String) -> Self {
        Self { cause, advice: vec![advice] }
    }

    fn about(self, place: &str) -> Self {
        Self { cause: format!("{place}: {}", self.cause), ..self }
    }
}

pub fn error(lang: Lang, error: &Error) -> Vec<Complaint> {
    let bare = |cause| Complaint { cause, advice: Vec::new() };
    vec![match error {
        Error::Problem(errors) => {
            let shown = errors.iter().take(MAX_COMPLAINTS);
            let more = errors.len().saturating_sub(MAX_COMPLAINTS);
            let rest = (more > 0).then(|| bare(tr!(lang, "and {more} more", "另有 {more} 处错误")));
            return shown.map(|error| problems::problem_error(lang, error)).chain(rest).collect();
        }
        Error::Request(error) => problems::request_error(lang, error),
        Error::Submission(error) => submissions::submission_error(lang, error),
        Error::Authoring(error) => findings::authoring_error(lang, error),
        Error::Class(error) => classes::class_error(lang, error),
        Error::Sheet(error) => sheets::sheet_error(lang, error),
        Error::OfAShard(error) => bare(shards::in_language(lang, &error.for_the_instructor)),
        Error::Toolchain(error) => tools::toolchain_error(lang, error),
        Error::Runner(RunnerError::CannotStart { program, cause }) => {
            let program = program.display();
            Complaint::new(
                tr!(lang, "cannot start {program}: {cause}", "无法启动 {program}：{cause}"),
                tr!(
                    lang,
                    "It must be made for this system, a script's #! line must name a program in /usr/bin, and TMPDIR must allow programs to run.",
                    "程序必须适用于本系统；脚本的 #! 行所指的程序必须位于 /usr/bin；TMPDIR 目录必须允许运行程序。",
                ),
            )
        }
        Error::Runner(RunnerError::Unavailable { isolation, cause }) => Complaint::new(
            tr!(
                lang,
                "--isolation {isolation} does not work on this machine: {cause}",
                "本机无法使用 --isolation {isolation}：{cause}"
            ),
            tr!(
                lang,
                "`judge doctor` shows the levels that do.",
                "`judge doctor` 会列出可用的隔离级别。"
            ),
        ),
        Error::Runner(RunnerError::Exposed { private, within }) => Complaint::new(
            tr!(
                lang,
                "it lies within {within}, which programs must be able to read",
                "它位于 {within} 之内，而被评测的程序必须能读取该目录"
            ),
            tr!(
                lang,
                "Move it somewhere else, such as your home folder.",
                "请把它移到别处，例如你的主目录。"
            ),
        )
        .about(&private.display().to_string()),
        Error::Runner(RunnerError::Limited(limit)) => inherited::as_a_cause(lang, limit),
        Error::Runner(RunnerError::KilledFromOutside(signal)) => Complaint::new(
            tr!(
                lang,
                "something outside the judge ended the program with signal {signal}, so it has no verdict",
                "程序被评测系统之外的信号 {signal} 终止，因此没有评测结果"
            ),
            tr!(
                lang,
                "The machine, or the job or container, may be short of memory. Try again with a lower --jobs.",
                "本机（或所在的作业、容器）可能内存不足。请调低 --jobs 后重试。",
            ),
        ),
        Error::Runner(RunnerError::Broken(cause)) => Complaint::new(
            tr!(lang, "cannot run programs: {cause}", "无法运行程序：{cause}"),
            tr!(
                lang,
                "Nothing was graded. `judge doctor` checks this machine.",
                "本次没有评分。可运行 `judge doctor` 检查本机环境。",
            ),
        )
        .with_inherited_limits(lang),
        Error::Runner(RunnerError::Interrupted) => bare(tr!(lang, "interrupted", "已中断")),
        Error::Output(cause) => {
            bare(tr!(lang, "cannot write the report: {cause}", "无法写出报告：{cause}"))
        }
    }]
}

/// The whole of an error, as lines.
pub fn reason(lang: Lang, error: &Error) -> String {
    let complaints = self::error(lang, error).into_iter();
    let lines = complaints.flat_map(|complaint| [vec![complaint.cause], complaint.advice].concat());
    lines.collect::<Vec<_>>().join("\n")
}

pub fn verdict(lang: Lang, verdict: Verdict) -> String {
    match verdict {
        Verdict::Accepted => tr!(lang, "Accepted", "通过"),
        Verdict::WrongAnswer => tr!(lang, "Wrong Answer", "答案错误"),
        Verdict::TimeLimitExceeded => tr!(lang, "Time Limit Exceeded", "运行超时"),
        Verdict::MemoryLimitExceeded => tr!(lang, "Memory Limit Exceeded", "内存超限"),
        Verdict::OutputLimitExceeded => tr!(lang, "Output Limit Exceeded", "输出超限"),
        Verdict::RuntimeError => tr!(lang, "Runtime Error", "运行错误"),
        Verdict::CompileError => tr!(lang, "Compile Error", "编译错误"),
        Verdict::Skipped => tr!(lang, "Skipped", "已跳过"),
        Verdict::JudgeError => tr!(lang, "Judge Error", "评测错误"),
        Verdict::NeedsAttention => tr!(lang, "Needs Attention", "需人工处理"),
    }
}

pub fn no_isolation(lang: Lang) -> String {
    tr!(
        lang,
        "This machine offers no isolation: the program runs with your rights. See `judge doctor`.",
        "本机无法隔离程序：程序将以你的权限运行。详见 `judge doctor`。",
    )
}

pub fn gap(lang: Lang, gap: Gap) -> String {
    match gap {
        Gap::Signals => tr!(
            lang,
            "Before Linux 6.12 a program can signal other processes of the same user.",
            "Linux 6.12 之前，程序可以向同一用户的其他进程发送信号。",
        ),
        Gap::UnixSockets => tr!(
            lang,
            "This kernel cannot confine Unix sockets, so they are refused, and multiprocessing.Manager fails.",
            "当前内核无法限制 Unix 套接字，因此一律禁用，multiprocessing.Manager 将无法使用。",
        ),
    }
}

pub fn duration(time: Duration) -> String {
    match time.as_millis() {
        millis @ 0..1000 => format!("{millis} ms"),
        millis => format!("{} s", (millis / 10) as f64 / 100.0),
    }
}

pub fn size(bytes: u64) -> String {
    match bytes >> 10 {
        kib @ 0..1024 => format!("{kib} KiB"),
        kib => format!("{} MiB", (kib as f64 / 102.4).round() / 10.0),
    }
}

/// `1 move`, `2 moves`.
pub fn moves(lang: Lang, count: usize) -> String {
    let ending = if count == 1 { "" } else { "s" };
    tr!(lang, "{count} move{ending}", "{count} 步")
}

/// `181,440`.
pub fn grouped(count: usize) -> String {
    indicatif::HumanCount(count as u64).to_string()
}

/// The first few of `names`.
pub fn list(names: &[String]) -> String {
    const SHOWN: usize = 8;
    let shown: Vec<_> = names.iter().take(SHOWN).map(|name| visible::clipped(name, 60)).collect();
    shown.join(", ") + if names.len() > SHOWN { ", …" } else { "" }
}

/// As it must be typed in a shell.
pub fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-+./:=,@".contains(c);
    match !word.is_empty() && word.chars().all(is_plain) {
        true => word.to_owned(),
        false => shlex::try_quote(word).unwrap_or_default().into_owned(),
    }
}
