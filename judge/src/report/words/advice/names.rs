//! A few words for each cause, for lists and tables.

use crate::diagnosis::Cause;
use crate::report::Lang;

/// By the code of each diagnosis.
const CAUSES: &[[&str; 3]] = &[
    ["extra-output", "Extra output", "多余的输出"],
    ["ignores-input", "Ignores its input", "没有使用输入"],
    ["input-style", "Expects other input", "输入格式不符"],
    ["off-by-one", "Off by one", "差一错误"],
    ["wrong-goal", "Wrong goal", "目标状态错误"],
    ["below-minimum", "Below the minimum", "步数少于最小值"],
    ["not-shortest", "Not the shortest", "不是最短路径"],
    ["counts-nodes", "Counts nodes", "输出了结点数"],
    ["swapped-directions", "Swapped directions", "方向弄反"],
    ["reversed-path", "Reversed path", "路径颠倒"],
    ["wrong-alphabet", "Other names for moves", "移动的写法不符"],
    ["solved-board", "Fails the solved board", "未处理已完成的状态"],
    ["false-unsolvable", "Gives up", "误判为无解"],
    ["missing-entry-point", "No entry point", "缺少入口"],
    ["runs-at-import", "Runs code at import", "加载时运行了代码"],
    ["slow-search", "Slow search", "搜索太慢"],
    ["inadmissible-heuristic", "Heuristic overestimates", "启发函数高估"],
    ["inconsistent-heuristic", "Inconsistent heuristic", "启发函数不一致"],
    ["wrong-move-map", "Wrong moveMap", "moveMap 有误"],
];

pub fn cause_name(lang: Lang, cause: &Cause) -> String {
    let code = cause.code();
    let names = CAUSES.iter().find(|[known, ..]| *known == code);
    names.map_or(code, |&[_, en, zh]| if lang == Lang::En { en } else { zh }).to_owned()
}
