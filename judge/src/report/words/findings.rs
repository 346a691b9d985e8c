//! What `validate` finds, and why `new`, `add` or `export` cannot go on.

use std::path::Path;

use super::{Complaint, duration, list, problems, quoted};
use crate::authoring::validate::{Finding, Kind};
use crate::authoring::{AuthoringError, AuthoringFlaw};
use crate::report::Lang;
use crate::space::Bug;

/// Without the file. `problem` is its folder.
pub fn message(lang: Lang, problem: &Path, finding: &Finding) -> String {
    match &finding.kind {
        Kind::Flaw(error) => {
            let Complaint { cause, advice } = problems::flaw(lang, &error.flaw);
            let (cause, advice) = (cause.trim_end_matches(['.', '。']), advice.join(" "));
            tr!(lang, "{cause}. {advice}", "{cause}。{advice}")
        }
        Kind::SolversDisagree(board) => tr!(
            lang,
            "the judge's two solvers disagree on {board}. This is a fault of the judge: please report it.",
            "评测程序的两种求解方法对 {board} 的结果不一致。这是评测程序的缺陷，请反馈。",
        ),
        Kind::WrongVerdict { expected, found, case } => {
            let [expected, found] = [expected, found].map(|verdict| super::verdict(lang, *verdict));
            let place =
                case.as_ref().map(|case| tr!(lang, " on {case}", "（{case}）")).unwrap_or_default();
            tr!(
                lang,
                "its folder says {expected}, but it gets {found}{place}.",
                "所在目录表示应为“{expected}”，实际为“{found}”{place}。"
            )
        }
        Kind::UnknownVerdict => tr!(
            lang,
            "this is no verdict. Name it accepted, wrong_answer, time_limit_exceeded, memory_limit_exceeded, output_limit_exceeded, runtime_error or compile_error.",
            "目录名不是评测结果。可用的有 accepted、wrong_answer、time_limit_exceeded、memory_limit_exceeded、output_limit_exceeded、runtime_error、compile_error。",
        ),
        Kind::MisplacedExample => tr!(
            lang,
            "an example here is never run. Move it into the folder of its verdict, such as submissions/accepted.",
            "放在这里的示例程序不会被运行。请移到对应评测结果的目录下，如 submissions/accepted。",
        ),
        Kind::GroupWithoutPoints(group) => tr!(
            lang,
            "{group} is worth no points, so failing it costs nothing. Give it some under [points].",
            "{group} 没有分值，答错也不扣分。请在 [points] 下为它设置分值。",
        ),
        Kind::NotRun(error) => super::students::reason(lang, error),
        Kind::Duplicate { board, first } => {
            tr!(lang, "{board} is in {first} too.", "{board} 与 {first} 重复。")
        }
        Kind::SecretIsSample { board, sample } => {
            tr!(
                lang,
                "{board} is no secret, since it is in {sample}.",
                "{board} 已在 {sample} 中公开。"
            )
        }
        Kind::Shallow { deepest_case, deepest_board } => tr!(
            lang,
            "no case is deeper than {deepest_case}, but boards go to depth {deepest_board}. `judge new` makes cases of every depth.",
            "最深的测试集深度只有 {deepest_case}，而状态的深度可达 {deepest_board}。`judge new` 可生成各种深度的测试集。",
        ),
        Kind::Survivor { bug, variants, boards, to_depth } => {
            let so_far = to_depth
                .map(|depth| tr!(lang, " to depth {depth}", "深度不超过 {depth} 的"))
                .unwrap_or_default();
            let (bug, problem) = (self::bug(lang, *bug), quoted(&problem.to_string_lossy()));
            let boards =
                boards.iter().map(|board| quoted(&board.to_string())).collect::<Vec<_>>().join(" ");
            tr!(
                lang,
                "a solver that {bug} passes every scoring case{so_far} (variants: {variants}). To catch it: judge add {problem} {boards}",
                "{bug}的程序能通过所有{so_far}计分测试集（{variants} 种变体）。补充测试集：judge add {problem} {boards}",
            )
        }
        Kind::NearLimit { case, cpu, limit } => {
            let (cpu, limit) = (duration(*cpu), duration(*limit));
            tr!(
                lang,
                "it takes {cpu} of its {limit} on {case}, and may fail on a slower machine.",
                "在 {case} 上用时 {cpu}（限制为 {limit}），在较慢的机器上可能超时。"
            )
        }
    }
}

fn bug(lang: Lang, bug: Bug) -> String {
    match bug {
        Bug::CountsTheBlank => tr!(lang, "counts the blank in its heuristic", "启发函数计入空格"),
        Bug::NeverUpdates => tr!(lang, "never updates an open node", "不更新 OPEN 表中的结点"),
        Bug::IndexDifference => {
            tr!(lang, "uses index differences as its heuristic", "以下标之差为启发函数")
        }
        Bug::Weighted => tr!(lang, "weights its heuristic", "给启发函数加权"),
        Bug::Greedy => tr!(lang, "searches greedily", "使用贪心搜索"),
        Bug::EarlyGoalTest => tr!(
            lang,
            "tests for the goal on generation, with a poor heuristic",
            "生成结点时就判断目标且启发函数较差"
        ),
        Bug::ConflictsByPairs => {
            tr!(lang, "charges every pair in a linear conflict", "逐对计算线性冲突")
        }
        Bug::WrapsRows => tr!(lang, "lets the blank wrap round a row's end", "允许空格跨行移动"),
        Bug::DepthCap(cap) => tr!(lang, "gives up past depth {cap}", "深度超过 {cap} 就放弃"),
    }
}

pub fn authoring_error(lang: Lang, error: &AuthoringError) -> Complaint {
    let (cause, advice) = match &error.flaw {
        AuthoringFlaw::Exists => (
            tr!(lang, "it exists already", "已经存在"),
            tr!(lang, "Choose another name, or remove it first.", "请换一个名称，或先删除它。"),
        ),
        AuthoringFlaw::Io(cause) => (
            cause.to_string(),
            tr!(
                lang,
                "Check the path, its permissions and the free space.",
                "请检查路径、权限和剩余空间。"
            ),
        ),
        AuthoringFlaw::NoProblems => (
            tr!(lang, "there is no problem at or below it", "该路径及其下没有题目"),
            tr!(
                lang,
                "A problem is a folder with a problem.toml.",
                "题目是含有 problem.toml 的目录。"
            ),
        ),
        AuthoringFlaw::IsBundled => (
            tr!(lang, "a bundled problem cannot be changed", "内置题目不能修改"),
            tr!(lang, "Make your own with `judge new`.", "请先用 `judge new` 生成自己的题目。"),
        ),
        AuthoringFlaw::NotAFolderName => (
            tr!(lang, "a problem is a folder, not a zip", "题目应是目录，不能是 zip"),
            tr!(
                lang,
                "Leave off the .zip. `judge export` makes zips.",
                "请去掉 .zip。打包请用 `judge export`。"
            ),
        ),
        AuthoringFlaw::NoSuchGroup(groups) => {
            let groups = list(groups);
            (
                tr!(lang, "it has no such group", "没有该分组"),
                tr!(lang, "The groups are: {groups}.", "现有分组：{groups}。"),
            )
        }
        AuthoringFlaw::NoBoardsFor(group) => (
            tr!(
                lang,
                "every board that could go in {group} is in use",
                "{group} 所在深度的状态都已被使用"
            ),
            tr!(lang, "Join that group to another.", "请把该分组并入其他分组。"),
        ),
        AuthoringFlaw::NotALinuxJudge => (
            tr!(
                lang,
                "Gradescope needs a judge built for x86-64 Linux",
                "Gradescope 需要为 x86-64 Linux 编译的 judge"
            ),
            tr!(lang, "Give one with --judge PATH.", "请用 --judge 路径 指定。"),
        ),
        AuthoringFlaw::NotAKattisName => (
            tr!(
                lang,
                "a Kattis package's name has only lower-case letters and digits",
                "Kattis 题目包的名称只能包含小写字母和数字"
            ),
            tr!(lang, "Choose another --out.", "请另选 --out。"),
        ),
    };
    Complaint::new(cause, advice).about(&error.path.display().to_string())
}
