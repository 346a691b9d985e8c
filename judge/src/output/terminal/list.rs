//! `judge list`.

use npuzzle_core::Part;
use npuzzle_core::problem::{groups, size_and_points};
use npuzzle_core::show::render::line::{Line, STRONG, table};
use npuzzle_core::show::render::samples::{answer_kind, samples};
use npuzzle_core::show::words;
use npuzzle_core::{Language, Limits, Problem};

use super::screen::Screen;

pub fn problem_list(screen: &mut Screen, problems: &[Problem]) {
    let lang = screen.lang;
    let row = |problem: &Problem| {
        let (goal, count) = (
            problem
                .main_set
                .terms
                .convention
                .board(problem.main_set.oracle.goal()),
            problem.cases_to_run().count(),
        );
        let kind = match problem.parts().len() {
            1 => answer_kind(lang, problem.parts()[0].terms.rules.answer),
            count => tr!(lang, list_parts, count),
        };
        vec![
            Line::styled(STRONG, &problem.name),
            Line::new(&kind),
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
    screen.print_all(samples(lang, problem));
    screen.print_all([
        Line::default(),
        Line::styled(STRONG, &tr!(lang, list_limits_each_case)),
    ]);
    let limits_row = |name: &str, limits: Limits| {
        let cpu = words::duration(limits.cpu);
        let (memory, output) = (
            words::size(limits.memory_bytes),
            words::size(limits.output_bytes),
        );
        vec![
            Line::new(name),
            Line::new(&tr!(lang, list_cpu, cpu)),
            Line::new(&tr!(lang, list_memory, memory)),
            Line::new(&tr!(lang, list_output, output)),
        ]
    };
    let special = problem.main_set.terms.limits.by_language.iter();
    let mut rows = vec![limits_row(
        &tr!(lang, list_default),
        problem.main_set.terms.limits.default,
    )];
    rows.extend(special.map(|(language, &limits)| limits_row(language.name(), limits)));
    for part in problem.parts() {
        let own = Language::WITH_SOURCE.map(|language| (language, part.terms.limits.of(language)));
        let mut own =
            Vec::from_iter(own.into_iter().filter(|&(language, limits)| {
                limits != problem.main_set.terms.limits.of(language)
            }));
        own.dedup_by_key(|(_, limits)| *limits);
        let name = |language: Language| match part.terms.limits.by_language.contains_key(&language)
        {
            true => format!(
                "{} {}",
                part.name.as_deref().unwrap_or_default(),
                language.name()
            ),
            false => part.name.clone().unwrap_or_default(),
        };
        rows.extend(
            own.into_iter()
                .map(|(language, limits)| limits_row(&name(language), limits)),
        );
    }
    screen.print_all(table(&rows));

    screen.print_all([
        Line::default(),
        Line::styled(STRONG, &tr!(lang, list_groups)),
    ]);
    let group_row = |part: &Part, group: &str| {
        let (count, points) = size_and_points(&part.cases, group);
        vec![
            Line::new(group),
            Line::new(&tr!(lang, list_group_cases, count)),
            Line::new(&tr!(lang, list_points, points)),
        ]
    };
    let rows = problem.parts().iter().flat_map(|part| {
        groups(&part.cases)
            .into_iter()
            .map(move |group| group_row(part, group))
    });
    screen.print_all(table(&rows.collect::<Vec<_>>()));
}

pub fn print_text(screen: &mut Screen, text: &str) {
    let spaced = |line: &str| line.replace('\t', "    ").replace('\u{3000}', "  ");
    screen.print_all(text.trim_end().lines().map(|line| Line::new(&spaced(line))));
}
