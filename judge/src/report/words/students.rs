//! What is said of one student of a class.

use super::{Complaint, list};
use crate::classroom::{Graded, Likeness, Override, Student};
use crate::error::Error;
use crate::problem::Problem;
use crate::report::{Lang, visible};
use crate::submission::{Obstacle, SubmissionError};
use crate::toolchain::ToolchainError;

/// `1 student`, `2 students`.
pub fn count(lang: Lang, count: usize) -> String {
    let ending = if count == 1 { "" } else { "s" };
    tr!(lang, "{count} student{ending}", "{count} 名学生")
}

pub fn who(student: &Student) -> String {
    visible::clipped(format!("{} {}", student.id, student.name).trim_end(), 50)
}

/// Why there is no score, for the instructor.
pub fn reason(lang: Lang, error: &Error) -> String {
    let (Complaint { cause, advice }, is_advice_for_the_instructor) = match error {
        Error::Submission(SubmissionError { obstacle, .. }) => {
            let lists_the_choices = matches!(obstacle, Obstacle::NoEntryMatches(_));
            (super::submissions::obstacle(lang, obstacle), lists_the_choices)
        }
        _ => (super::error(lang, error).remove(0), true),
    };
    match advice.first().filter(|_| is_advice_for_the_instructor) {
        Some(advice) => tr!(lang, "{cause}. {advice}", "{cause}。{advice}"),
        None => cause,
    }
}

/// The same for the student, with nothing of the instructor's machine or of a classmate.
pub fn reason_for_the_student(lang: Lang, error: &Error) -> String {
    match error {
        Error::Submission(SubmissionError { obstacle, .. }) => match obstacle {
            Obstacle::SharedId(_) => {
                tr!(lang, "several submissions bear this id", "有多份提交使用了该学号")
            }
            Obstacle::NoEntryMatches(_) => {
                tr!(lang, "no file has the name that was asked for", "没有按要求命名的文件")
            }
            Obstacle::Unreadable(_) => tr!(lang, "a file cannot be read", "有文件无法读取"),
            obstacle => super::submissions::obstacle(lang, obstacle).cause,
        },
        Error::OfAShard(error) => super::shards::in_language(lang, &error.for_the_student),
        Error::Toolchain(ToolchainError::MissingModule { module, file, .. }) => tr!(
            lang,
            "{file} imports {module}, which the grading machine does not have",
            "{file} 导入了 {module}，但评测机上没有这个模块",
        ),
        Error::Toolchain(ToolchainError::MissingJavaLibrary { library, file }) => tr!(
            lang,
            "{file} uses {library}, which the grading machine does not have",
            "{file} 使用了 {library}，但评测机上没有这个库",
        ),
        _ => {
            tr!(lang, "the judge failed, through no fault of yours", "评测系统出错，与你的程序无关")
        }
    }
}

/// Those that the student may read.
pub fn notes(lang: Lang, graded: &Graded) -> Vec<String> {
    let late = graded.student.late.then(|| tr!(lang, "Handed in late.", "迟交。"));
    let ruling = graded.ruling.as_ref().and_then(|found| ruling(lang, found, graded.earned()));
    [late, attempts(lang, &graded.student), ruling].into_iter().flatten().collect()
}

/// What a hunt found, for the instructor.
pub fn counterexample(lang: Lang, problem: &Problem, graded: &Graded) -> Option<String> {
    graded.hunt()?.counterexample(problem, graded.report()?, false, |found| {
        let board = found.results[0].board_to_quote();
        let verdict = super::verdict(lang, found.verdict());
        let causes: Vec<_> =
            found.diagnoses.iter().map(|found| super::cause_name(lang, &found.cause)).collect();
        let causes =
            if causes.is_empty() { String::new() } else { format!(" ({})", list(&causes)) };
        tr!(
            lang,
            "Beyond the cases: {verdict} on {board}{causes}.",
            "测试集之外：在 {board} 上{verdict}{causes}。"
        )
    })
}

pub fn notes_for_the_instructor(lang: Lang, problem: &Problem, graded: &Graded) -> Vec<String> {
    let kept = graded.is_kept.then(|| tr!(lang, "From an earlier download.", "来自之前的下载。"));
    let likeness = graded.likeness.map(|likeness| match likeness {
        Likeness::Group(number) => {
            tr!(lang, "Identical to others (set {number}).", "与他人完全相同（第 {number} 组）。")
        }
        Likeness::Starter => tr!(lang, "The starter file, unchanged.", "与初始代码完全相同。"),
    });
    let doubt = graded.program.as_ref().and_then(|program| program.doubt.as_ref());
    let doubt = doubt.filter(|_| graded.report().is_some()).map(|doubt| {
        let cause = super::submissions::obstacle(lang, doubt).cause;
        tr!(
            lang,
            "Accepted, so nothing else was tried ({cause}).",
            "已通过，未再尝试其他文件（{cause}）。"
        )
    });
    notes(lang, graded)
        .into_iter()
        .chain(unheeded(lang, graded))
        .chain(doubt)
        .chain(kept)
        .chain(likeness)
        .chain(counterexample(lang, problem, graded))
        .collect()
}

/// What an override keeps from being graded, which the instructor may not have seen.
pub fn unheeded(lang: Lang, graded: &Graded) -> Option<String> {
    let names_an_entry =
        graded.ruling.as_ref().is_some_and(|r| r.entry.is_some() && r.files.is_none());
    if graded.has_resubmitted {
        Some(tr!(
            lang,
            "Has sent new work since the override, which still decides the mark. Remove the override, or change its reason to confirm it.",
            "教师处理之后又提交了新的作业，但成绩仍按原处理记录计算。请删除该记录，或修改其原因以示确认。",
        ))
    } else {
        let sent = list(&graded.student.sent);
        (names_an_entry && graded.student.is_shared == Some(true)).then(|| {
            tr!(
                lang,
                "The override picks from work that may be several people's: {sent}",
                "指定的入口取自可能属于多人的提交：{sent}",
            )
        })
    }
}

pub fn attempts(lang: Lang, student: &Student) -> Option<String> {
    let earlier = list(&student.earlier_attempts);
    (!earlier.is_empty()).then(|| {
        tr!(
            lang,
            "The latest attempt was graded, not {earlier}.",
            "评测的是最后一次提交，未采用 {earlier}。"
        )
    })
}

/// `None` for a row that changes nothing and gives no reason.
pub fn ruling(lang: Lang, ruling: &Override, earned: Option<f64>) -> Option<String> {
    let change = match (ruling.score, ruling.adjustment, earned) {
        (Some(score), _, None) => Some(tr!(lang, "score set to {score}", "成绩定为 {score}")),
        (Some(score), _, Some(earned)) => {
            Some(tr!(lang, "score set to {score}, from {earned}", "成绩由 {earned} 改为 {score}"))
        }
        (_, Some(change), Some(earned)) => Some(tr!(
            lang,
            "{change:+} on a score of {earned}",
            "在 {earned} 分的基础上调整 {change:+}"
        )),
        (_, Some(change), None) => {
            Some(tr!(lang, "{change:+}, once there is a score", "待有成绩后调整 {change:+}"))
        }
        _ => None,
    };
    let files =
        ruling.files.as_ref().map(|_| tr!(lang, "replacement files graded", "评测了替换的文件"));
    let entry =
        ruling.entry.as_ref().map(|entry| tr!(lang, "entry point {entry}", "入口为 {entry}"));
    let reason = Some(&ruling.reason).filter(|reason| !reason.is_empty());
    let reason = reason.map(|reason| tr!(lang, "reason: {reason}", "原因：{reason}"));
    let parts: Vec<_> = [files, entry, change, reason].into_iter().flatten().collect();
    let all = parts.join(&tr!(lang, "; ", "；"));
    (!parts.is_empty()).then(|| tr!(lang, "Instructor: {all}", "教师处理：{all}"))
}
