//! `judge list`.

use npuzzle_core::render::line::{Line, STRONG, table};
use npuzzle_core::{AnswerKind, Lang, Limits, Problem, words};

use super::screen::Screen;

pub fn problem_list(screen: &mut Screen, problems: &[Problem]) {
    let lang = screen.lang;
    let row = |problem: &Problem| {
        let (goal, count) = (problem.convention.board(problem.rules.goal), problem.cases.len());
        vec![
            Line::styled(STRONG, &problem.name),
            Line::new(&answer_kind(lang, problem.rules.answer)),
            Line::new(&tr!(lang, list_cases, count)),
            Line::new(&tr!(lang, list_goal, goal)),
        ]
    };
    screen.print_all(table(&problems.iter().map(row).collect::<Vec<_>>()));
    screen.print(Line::default());
    screen.print(Line::new(&tr!(lang, list_what_next)));
}

pub fn problem(screen: &mut Screen, problem: &Problem, statement: Option<&str>) {
    let lang = screen.lang;
    print_text(screen, statement.unwrap_or(&problem.title));
    screen.print_all([Line::default(), Line::styled(STRONG, &tr!(lang, list_limits_each_case))]);
    let limits_row = |name: &str, limits: Limits| {
        let cpu = words::duration(limits.cpu);
        let (memory, output) = (words::size(limits.memory_bytes), words::size(limits.output_bytes));
        vec![
            Line::new(name),
            Line::new(&tr!(lang, list_cpu, cpu)),
            Line::new(&tr!(lang, list_memory, memory)),
            Line::new(&tr!(lang, list_output, output)),
        ]
    };
    let special = problem.limits.by_language.iter();
    let mut rows = vec![limits_row(&tr!(lang, list_default), problem.limits.default)];
    rows.extend(special.map(|(language, &limits)| limits_row(language.name(), limits)));
    screen.print_all(table(&rows));

    screen.print_all([Line::default(), Line::styled(STRONG, &tr!(lang, list_groups))]);
    let group_row = |group: &str| {
        let (count, points) = problem.size_and_points(group);
        vec![
            Line::new(group),
            Line::new(&tr!(lang, list_group_cases, count)),
            Line::new(&tr!(lang, list_points, points)),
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
        AnswerKind::Steps => tr!(lang, answer_steps),
        AnswerKind::Path => tr!(lang, answer_path),
        AnswerKind::ShortestPath => tr!(lang, answer_shortest_path),
    }
}
