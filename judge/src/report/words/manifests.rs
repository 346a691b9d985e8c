//! What is wrong with a `problem.toml`.

use npuzzle_solver::BoardError;

use super::problems::{board_advice, board_error};
use super::{Complaint, list};
use crate::problem::ManifestFlaw;
use crate::report::{Lang, visible};

const PARSER_PHRASES: [(&str, &str); 4] = [
    ("unknown field", "未知的键"),
    ("missing field", "缺少键"),
    (", expected one of ", "，应为以下之一："),
    (", expected ", "，应为 "),
];

pub fn flaw(lang: Lang, flaw: &ManifestFlaw) -> Complaint {
    let (cause, advice) = match flaw {
        ManifestFlaw::Toml { message, source_line } if message.starts_with("unknown variant") => {
            let value = visible::clipped(message.split('`').nth(1).unwrap_or_default(), 60);
            let known = message.rsplit_once("expected").map_or("", |(_, known)| known);
            let known: Vec<_> =
                known.split('`').skip(1).step_by(2).map(|value| format!("`{value}`")).collect();
            let known = list(&known);
            (
                tr!(lang, "unknown variant `{value}`", "未知的取值 `{value}`"),
                tr!(
                    lang,
                    "The values that the judge knows here are: {known}.",
                    "此处可用的取值有：{known}。"
                ),
            )
        }
        ManifestFlaw::Toml { message, source_line } => {
            let (message, line) =
                (visible::clipped(message, 300), visible::clipped(source_line, 80));
            let advice = if line.is_empty() {
                tr!(
                    lang,
                    "The keys format, goal and answer are required.",
                    "format、goal 和 answer 三项必须填写。"
                )
            } else if source_line.contains(['“', '”', '‘', '’']) {
                tr!(
                    lang,
                    "Use straight quotes (\") in this line: {line}",
                    "这一行应使用英文引号（\"）：{line}"
                )
            } else if message.starts_with("unknown") {
                tr!(
                    lang,
                    "Correct the spelling in this line, or its place: {line}",
                    "请更正这一行的拼写或位置：{line}"
                )
            } else {
                tr!(
                    lang,
                    "Correct this line (text and boards go in double quotes, numbers do not): {line}",
                    "请更正这一行（文字和棋盘状态要加双引号，数值不加）：{line}",
                )
            };
            let chinese =
                PARSER_PHRASES.iter().fold(message.clone(), |text, (en, zh)| text.replace(en, zh));
            (tr!(lang, "{message}", "内容有误：{chinese}"), advice)
        }
        ManifestFlaw::UnknownFormat(format) => (
            tr!(
                lang,
                "this judge reads format 1, not format {format}",
                "本程序只支持 format 1，不支持 format {format}"
            ),
            tr!(
                lang,
                "Upgrade the judge, or write format = 1.",
                "请升级评测程序，或写 format = 1。"
            ),
        ),
        ManifestFlaw::BadShape => (
            tr!(
                lang,
                "shape is not rows x columns of 2 to 16 cells",
                "shape 应为“行数x列数”，共 2 到 16 格"
            ),
            tr!(lang, "Write it as shape = \"2x4\".", "例如 shape = \"2x4\"。"),
        ),
        ManifestFlaw::UnsupportedShape(shape) => (
            tr!(
                lang,
                "shortest paths on a {shape} board are out of reach",
                "无法求出 {shape} 棋盘的最短路径"
            ),
            tr!(
                lang,
                "Use up to 10 cells, 3x4, 4x3 or 4x4.",
                "请使用不超过 10 格的棋盘，或 3x4、4x3、4x4。"
            ),
        ),
        ManifestFlaw::BadGoal(error @ BoardError::NotSquare(_)) => (
            format!("goal: {}", board_error(lang, error)),
            tr!(
                lang,
                "Count the tiles, or add a line such as shape = \"2x3\".",
                "请核对数字的个数，或加上 shape = \"2x3\" 这样的一行。"
            ),
        ),
        ManifestFlaw::NoPoints => (
            tr!(lang, "[points] gives no group any points", "[points] 没有给任何分组分值"),
            tr!(
                lang,
                "List the groups, or remove the table.",
                "请列出各分组的分值，或删除这个表。"
            ),
        ),
        ManifestFlaw::BadGoal(error) => {
            (format!("goal: {}", board_error(lang, error)), board_advice(lang))
        }
        ManifestFlaw::OutOfRange { key, min, max } => (
            tr!(lang, "{key} is out of range", "{key} 超出范围"),
            tr!(lang, "Give a number from {min} to {max}.", "请填写 {min} 到 {max} 之间的数。"),
        ),
        ManifestFlaw::EmptyUnsolvable => (
            tr!(lang, "unsolvable is empty", "unsolvable 为空"),
            tr!(
                lang,
                "Give the answer, such as \"-1\", or remove the key.",
                "请填写答案（如 \"-1\"），或删除该项。"
            ),
        ),
        ManifestFlaw::DigitsAboveTenCells => (
            tr!(
                lang,
                "style = \"digits\" cannot write tiles above 9",
                "style = \"digits\" 无法表示大于 9 的数字"
            ),
            tr!(lang, "Use style = \"spaced\".", "请改用 style = \"spaced\"。"),
        ),
        ManifestFlaw::EducoderWithMany => (
            tr!(
                lang,
                "the educoder interface takes one board a case",
                "educoder 接口的每个测试集只能有一个状态"
            ),
            tr!(
                lang,
                "Remove many = true, or use interface = \"stdio\".",
                "请删除 many = true，或改用 interface = \"stdio\"。"
            ),
        ),
        ManifestFlaw::PointsForMissingGroup { group, groups } => {
            let groups = list(groups);
            (
                tr!(
                    lang,
                    "[points] names \"{group}\", which has no cases",
                    "[points] 中的分组 \"{group}\" 没有测试集"
                ),
                tr!(lang, "The groups are: {groups}.", "现有分组：{groups}。"),
            )
        }
    };
    Complaint::new(cause, advice)
}
