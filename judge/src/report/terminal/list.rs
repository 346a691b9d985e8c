//! `judge list`.

use super::screen::{Line, STRONG, Screen, table};
use crate::problem::{AnswerKind, Problem};
use crate::report::{Lang, words};
use crate::runner::Limits;

pub fn problem_list(screen: &mut Screen, problems: &[Problem]) {
    let lang = screen.lang;
    let row = |problem: &Problem| {
        let (goal, count) = (problem.input.board(problem.rules.goal), problem.cases.len());
        vec![
            Line::styled(STRONG, &problem.name),
            Line::new(&answer_kind(lang, problem.rules.answer)),
            Line::new(&tr!(lang, "{count} cases", "{count} 组测试集")),
            Line::new(&tr!(lang, "goal {goal}", "目标 {goal}")),
        ]
    };
    screen.print_all(table(&problems.iter().map(row).collect::<Vec<_>>()));
    screen.print(Line::default());
    screen.print(Line::new(&tr!(
        lang,
        "`judge list NAME` shows a statement; `judge check NAME FILE` checks a program.",
        "`judge list 题目` 查看题面；`judge check 题目 文件` 评测程序。",
    )));
}

pub fn problem(screen: &mut Screen, problem: &Problem, statement: Option<&str>) {
    let lang = screen.lang;
    print_text(screen, statement.unwrap_or(&problem.title));
    screen.print_all([
        Line::default(),
        Line::styled(STRONG, &tr!(lang, "Limits for each case", "每个测试集的限制")),
    ]);
    let limits_row = |name: &str, limits: Limits| {
        let cpu = words::duration(limits.cpu);
        let (memory, output) = (words::size(limits.memory_bytes), words::size(limits.output_bytes));
        vec![
            Line::new(name),
            Line::new(&tr!(lang, "{cpu} of CPU", "CPU 时间 {cpu}")),
            Line::new(&tr!(lang, "{memory} of memory", "内存 {memory}")),
            Line::new(&tr!(lang, "{output} of output", "输出 {output}")),
        ]
    };
    let special = problem.limits.by_language.iter();
    let mut rows = vec![limits_row(&tr!(lang, "Default", "默认"), problem.limits.default)];
    rows.extend(special.map(|(language, &limits)| limits_row(language.name(), limits)));
    screen.print_all(table(&rows));

    screen.print_all([Line::default(), Line::styled(STRONG, &tr!(lang, "Groups", "分组"))]);
    let group_row = |group: &str| {
        let (count, points) = problem.size_and_points(group);
        let ending = if count == 1 { "" } else { "s" };
        vec![
            Line::new(group),
            Line::new(&tr!(lang, "{count} case{ending}", "{count} 组")),
            Line::new(&tr!(lang, "{points} points", "{points} 分")),
        ]
    };
    screen.print_all(table(&problem.groups().into_iter().map(group_row).collect::<Vec<_>>()));
}

pub fn print_text(screen: &mut Screen, text: &str) {
    let spaced = |line: &str| line.replace('\t', "    ").replace('\u{3000}', "  ");
    screen.print_all(text.trim_end().lines().map(|line| Line::new(&spaced(line))));
}

fn answer_kind(lang: Lang, kind: AnswerKind) -> String {
    match kind {
        AnswerKind::Steps => tr!(lang, "fewest moves", "最少步数"),
        AnswerKind::Path => tr!(lang, "any legal path", "任一合法路径"),
        AnswerKind::ShortestPath => tr!(lang, "a shortest path", "最短路径"),
    }
}
