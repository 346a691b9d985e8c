//! What `judge list` prints.

use npuzzle_core::problem::{groups, size_and_points};
use npuzzle_core::puzzle::Goals;
use npuzzle_core::show::render::line::{Line, STRONG, table};
use npuzzle_core::show::render::samples::{answer_kind, samples};
use npuzzle_core::show::words;
use npuzzle_core::{Lang, Language, Limits, Part, Problem};

use super::screen::Screen;

pub fn problem_list(screen: &mut Screen, problems: &[Problem]) {
    let lang = screen.lang;
    let rows: Vec<_> = problems
        .iter()
        .map(|each| problem_row(lang, each))
        .collect();
    screen.print_all(table(&rows));
    screen.print(Line::default());
    screen.say(&tr!(lang, list_what_next));
}

fn problem_row(lang: Lang, problem: &Problem) -> Vec<Line> {
    let kind = match problem.parts().len() {
        1 => answer_kind(lang, problem.parts()[0].terms.rules.answer),
        count => tr!(lang, list_parts, count),
    };
    let count = problem.cases_to_run().count();
    let set = &problem.main_set;
    let goal = match set.oracle.goals() {
        Goals::One(goal) => tr!(lang, list_goal, goal = set.terms.convention.board(goal)),
        Goals::Any(_) => tr!(lang, list_any_goal),
    };
    vec![
        Line::styled(STRONG, &problem.name),
        Line::new(&kind),
        Line::new(&tr!(lang, list_cases, count)),
        Line::new(&goal),
    ]
}

pub fn problem(screen: &mut Screen, problem: &Problem, statement: Option<&str>) {
    let lang = screen.lang;
    print_text(screen, statement.unwrap_or(&problem.title));
    screen.print_all(samples(lang, problem));

    print_heading(screen, &tr!(lang, list_limits_each_case));
    screen.print_all(table(&limits_rows(lang, problem)));

    print_heading(screen, &tr!(lang, list_groups));
    screen.print_all(table(&group_rows(lang, problem)));
}

/// Prints a text of the problem's own, with plain spaces for its tabs and ideographic spaces.
pub fn print_text(screen: &mut Screen, text: &str) {
    for line in text.trim_end().lines() {
        screen.say(&line.replace('\t', "    ").replace('\u{3000}', "  "));
    }
}

fn print_heading(screen: &mut Screen, text: &str) {
    screen.print(Line::default());
    screen.print(Line::styled(STRONG, text));
}

fn limits_rows(lang: Lang, problem: &Problem) -> Vec<Vec<Line>> {
    let limits = &problem.main_set.terms.limits;
    let mut rows = vec![limits_row(lang, &tr!(lang, list_default), limits.default)];
    for (language, &own) in &limits.by_language {
        rows.push(limits_row(lang, language.name(), own));
    }
    for part in problem.parts() {
        rows.extend(own_limits_rows(lang, problem, part));
    }
    rows
}

/// Gives the limits of a part that are not the problem's. A row that repeats the last is left out.
fn own_limits_rows(lang: Lang, problem: &Problem, part: &Part) -> Vec<Vec<Line>> {
    let mut rows = Vec::new();
    let mut last_shown = None;
    for language in Language::WITH_SOURCE {
        let limits = part.terms.limits.of(language);
        if limits == problem.main_set.terms.limits.of(language) || last_shown == Some(limits) {
            continue;
        }
        last_shown = Some(limits);

        let mut name = part.name.clone().unwrap_or_default();
        if part.terms.limits.by_language.contains_key(&language) {
            name = format!("{name} {}", language.name());
        }
        rows.push(limits_row(lang, &name, limits));
    }
    rows
}

fn limits_row(lang: Lang, name: &str, limits: Limits) -> Vec<Line> {
    let cpu = words::duration(limits.cpu);
    let memory = words::size(limits.memory_bytes);
    let output = words::size(limits.output_bytes);
    vec![
        Line::new(name),
        Line::new(&tr!(lang, list_cpu, cpu)),
        Line::new(&tr!(lang, list_memory, memory)),
        Line::new(&tr!(lang, list_output, output)),
    ]
}

fn group_rows(lang: Lang, problem: &Problem) -> Vec<Vec<Line>> {
    let mut rows = Vec::new();
    for part in problem.parts() {
        for group in groups(&part.cases) {
            let (count, points) = size_and_points(&part.cases, group);
            rows.push(vec![
                Line::new(group),
                Line::new(&tr!(lang, list_group_cases, count)),
                Line::new(&tr!(lang, list_points, points)),
            ]);
        }
    }
    rows
}
