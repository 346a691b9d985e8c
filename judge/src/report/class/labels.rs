//! The fixed words of the page.

use std::collections::BTreeMap;

use crate::report::{Lang, words};
use crate::verdict::Verdict;

const LETTERS: [(Verdict, char); 10] = [
    (Verdict::Accepted, 'A'),
    (Verdict::WrongAnswer, 'W'),
    (Verdict::TimeLimitExceeded, 'T'),
    (Verdict::MemoryLimitExceeded, 'M'),
    (Verdict::OutputLimitExceeded, 'O'),
    (Verdict::RuntimeError, 'R'),
    (Verdict::CompileError, 'C'),
    (Verdict::Skipped, 'S'),
    (Verdict::JudgeError, 'J'),
    (Verdict::NeedsAttention, 'N'),
];

/// The key, English and Chinese. The script puts a value for each `{}`.
const LABELS: &[[&str; 3]] = &[
    [
        "private",
        "For the instructor: this page shows the secret cases.",
        "仅供教师使用：本页含有隐藏测试集。",
    ],
    ["students", "Students", "学生"],
    ["mean", "Mean", "平均分"],
    ["median", "Median", "中位数"],
    ["noScore", "Without a score", "暂无成绩"],
    ["sentNothing", "Sent nothing", "未提交"],
    ["distribution", "Scores", "成绩分布"],
    ["hardest", "Hardest cases", "最难的测试集"],
    ["faults", "Commonest faults", "最常见的错误"],
    ["none", "None", "无"],
    ["depth", "depth {}", "深度 {}"],
    ["unsolvable", "unsolvable", "无解"],
    ["search", "Search by id, name, verdict or note", "按学号、姓名、结果或备注搜索"],
    ["shown", "{} of {}", "{} / {}"],
    ["id", "Id", "学号"],
    ["name", "Name", "姓名"],
    ["score", "Score", "成绩"],
    ["verdict", "Verdict", "结果"],
    ["language", "Language", "语言"],
    ["late", "late", "迟交"],
    ["overridden", "override", "教师处理"],
    ["identical", "identical {}", "雷同 {}"],
    ["blind", "To review: blind searches", "请复核：无启发的搜索"],
    ["blindTag", "blind search", "无启发"],
    ["form", "To review: only input or output seen at fault", "请复核：只发现输入输出方面的错误"],
    ["hunted", "To review: fail beyond the cases", "请复核：在测试集之外出错"],
    ["method", "Search", "搜索方法"],
    ["close", "Close", "关闭"],
    ["advice", "Advice", "提示"],
    ["time", "CPU time against depth", "CPU 时间与深度"],
    ["limit", "limit", "时限"],
    ["depthAxis", "depth", "深度"],
    ["input", "Input", "测试输入"],
    ["boards", "one of {} boards", "{} 个状态之一"],
    ["expected", "Expected", "预期输出"],
    ["actual", "Actual", "实际输出"],
    ["empty", "(empty)", "（空）"],
    ["source", "Source", "源代码"],
    ["theirPath", "Their path", "学生的路径"],
    ["shortestPath", "A shortest path", "最短路径之一"],
    ["goal", "Goal", "目标状态"],
    ["start", "To the start", "回到开始"],
    ["back", "Back", "上一步"],
    ["play", "Play", "播放"],
    ["pause", "Pause", "暂停"],
    ["forward", "Forward", "下一步"],
    ["end", "To the end", "跳到最后"],
    ["move", "Move {} of {}", "第 {} 步，共 {} 步"],
    ["reached", "At the goal after {} moves.", "{} 步后到达目标状态。"],
    ["missed", "The path ends here, short of the goal.", "路径在此结束，没有到达目标状态。"],
    [
        "offBoard",
        "Move {}, '{}', takes the blank off the board.",
        "第 {} 步 '{}' 把空格移出了棋盘。",
    ],
    ["notAMove", "Character {}, '{}', is not a move.", "第 {} 个字符 '{}' 不是合法的移动。"],
    ["cutShort", "The rest of this long path was not kept.", "路径过长，其余部分未保存。"],
];

pub fn labels(lang: Lang) -> BTreeMap<&'static str, &'static str> {
    LABELS.iter().map(|&[key, en, zh]| (key, if lang == Lang::En { en } else { zh })).collect()
}

pub fn verdicts(lang: Lang) -> Vec<(char, String)> {
    LETTERS.iter().map(|&(verdict, letter)| (letter, words::verdict(lang, verdict))).collect()
}

pub fn letter(verdict: Verdict) -> char {
    LETTERS.iter().find(|(known, _)| *known == verdict).expect("every verdict has a letter").1
}
