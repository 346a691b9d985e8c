//! Which board does the search take next, and why?

use maud::{Markup, html};
use npuzzle_core::Lang;
use npuzzle_core::examine::oral::{Owner, StepQuestion};
use npuzzle_core::examine::watch::{
    Algorithm, Course, Knowledge, OpenList, Opening, Rule, Waiting,
};
use npuzzle_core::show::words::audit::value;
use npuzzle_core::show::words::method;
use npuzzle_solver::{Board, Cost};

use super::pieces::{Written, figure, listing};
use crate::oral::sheet::AboutAPart;

pub fn write(lang: Lang, about: &AboutAPart, step: &StepQuestion) -> Written {
    let goal = about.part.oracle.goal();
    let title = match step.owner {
        Owner::Student => tr!(lang, oral_step_title),
        Owner::Reference => tr!(lang, oral_step_title_of_the_reference),
    };
    match &step.opening.course {
        Course::OpenList(open) => Written {
            title,
            question: ask_of_an_open_list(lang, step, open, goal),
            answer: answer_of_an_open_list(lang, step, open),
        },
        Course::Walk => Written {
            title,
            question: ask_of_a_walk(lang, step, goal),
            answer: answer_of_a_walk(lang, step),
        },
    }
}

/// The boards so far, between the start and the goal.
fn steps_so_far(lang: Lang, opening: &Opening, goal: Board) -> Markup {
    html! {
        div.boards {
            div.given {
                (figure(&tr!(lang, oral_start), opening.start, &[]))
                (figure(&tr!(lang, oral_goal), goal, &[]))
            }
            @for (&board, number) in opening.taken.iter().zip(1_usize..) {
                (figure(&tr!(lang, oral_step, number), board, &[]))
            }
        }
    }
}

fn ask_of_an_open_list(lang: Lang, step: &StepQuestion, open: &OpenList, goal: Board) -> Markup {
    let opening = &step.opening;
    let count = opening.taken.len();
    let introduction = match step.owner {
        Owner::Student if opening.search.algorithm == Some(Algorithm::TwoWay) => {
            tr!(lang, oral_taken_by_one_half, count)
        }
        Owner::Student => tr!(lang, oral_taken, count),
        Owner::Reference => {
            let search = method::name(lang, &opening.search);
            tr!(lang, oral_taken_by_the_reference, search, count)
        }
    };
    // A value that was only inferred is not put to the student as their own.
    let shows_h = open.knowledge_of_h == Some(Knowledge::Read);
    let mut legend = match open.cost {
        Cost::Move => tr!(lang, oral_waiting),
        Cost::Tile => tr!(lang, oral_waiting_by_cost),
    };
    if shows_h {
        legend += &tr!(lang, oral_waiting_with_h);
    }
    html! {
        p { (introduction) }
        (steps_so_far(lang, opening, goal))
        p { (legend) }
        div.boards.waiting {
            @for waiting in &open.waiting {
                (figure(&letter(open, waiting.board), waiting.board, &notes(lang, waiting, shows_h)))
            }
        }
        p.ask {
            @match step.owner {
                Owner::Student => (tr!(lang, oral_ask_next)),
                Owner::Reference => (tr!(lang, oral_ask_next_of_the_reference)),
            }
        }
    }
}

fn notes(lang: Lang, waiting: &Waiting, shows_h: bool) -> Vec<String> {
    let mut numbers = format!("g = {}", waiting.g);
    if shows_h && let Some(h) = waiting.h {
        numbers += &format!(", h = {}", value(h));
    }
    vec![numbers, tr!(lang, oral_from_step, number = waiting.step)]
}

fn letter(open: &OpenList, board: Board) -> String {
    let mut lettered = open.waiting.iter().zip('A'..='Z');
    let found = lettered.find(|(waiting, _)| waiting.board == board);
    found.map(|(_, letter)| letter.into()).unwrap_or_default()
}

fn answer_of_an_open_list(lang: Lang, step: &StepQuestion, open: &OpenList) -> Markup {
    let opening = &step.opening;
    let next = letter(open, opening.next);
    let tied = open.tied_with(opening.next).into_iter();
    let tied: Vec<String> = tied.map(|board| letter(open, board)).collect();
    let others = tied.join(&tr!(lang, oral_between_letters));
    let verdict = match step.owner {
        Owner::Student => tr!(lang, oral_it_takes, next),
        Owner::Reference => tr!(lang, oral_the_reference_takes, next),
    };
    html! {
        div.beside {
            (figure(&next, opening.next, &[]))
            div {
                p.answer { (verdict) }
                p {
                    (rule(lang, open.rule))
                    @if !tied.is_empty() {
                        @match step.owner {
                            Owner::Student => (tr!(lang, oral_tie, next, others)),
                            Owner::Reference => (tr!(lang, oral_tie_of_the_reference, next, others)),
                        }
                    }
                    @if open.knowledge_of_h == Some(Knowledge::Inferred) {
                        (tr!(lang, oral_values_are_inferred))
                    }
                }
            }
        }
        (ranks(open, opening.next))
        @if let Some(excerpt) = &step.excerpt {
            p { (tr!(lang, oral_taken_at)) }
            (listing(lang, excerpt))
        }
    }
}

fn rule(lang: Lang, rule: Rule) -> String {
    match rule {
        Rule::LowestG | Rule::LowestH | Rule::LowestSum(_) => {
            tr!(lang, oral_rule_lowest, rank = formula(rule))
        }
        Rule::LowestWeightedSum => tr!(lang, oral_rule_weighted),
        Rule::HighestSum => tr!(lang, oral_rule_highest),
        Rule::LowestParentsSum => tr!(lang, oral_rule_parents),
    }
}

fn formula(rule: Rule) -> String {
    match rule {
        Rule::LowestG => "g".into(),
        Rule::LowestH => "h".into(),
        Rule::LowestSum(weight) if value(weight) != "1" => format!("g + {} × h", value(weight)),
        Rule::LowestSum(_) | Rule::HighestSum => "g + h".into(),
        Rule::LowestParentsSum => "g + h(parent)".into(),
        Rule::LowestWeightedSum => "f".into(),
    }
}

/// Has a column for each waiting board, and a row for each of its numbers that is known.
fn ranks(open: &OpenList, next: Board) -> Markup {
    let column = |number: fn(&Waiting) -> Option<f64>| -> Option<Vec<f64>> {
        open.waiting.iter().map(number).collect()
    };
    let mut rows = vec![
        ("g".to_owned(), column(|waiting| Some(waiting.g.into()))),
        ("h".to_owned(), column(|waiting| waiting.h)),
    ];
    if !matches!(open.rule, Rule::LowestG | Rule::LowestH) {
        rows.push((formula(open.rule), column(|waiting| waiting.rank)));
    }
    html! {
        table.ranks {
            tr {
                th {}
                @for waiting in &open.waiting {
                    th.marked[waiting.board == next] { (letter(open, waiting.board)) }
                }
            }
            @for (name, numbers) in &rows {
                @if let Some(numbers) = numbers {
                    tr {
                        th { (name) }
                        @for (waiting, &number) in open.waiting.iter().zip(numbers) {
                            td.marked[waiting.board == next] { (value(number)) }
                        }
                    }
                }
            }
        }
    }
}

fn ask_of_a_walk(lang: Lang, step: &StepQuestion, goal: Board) -> Markup {
    html! {
        p { (tr!(lang, oral_walked, count = step.opening.taken.len())) }
        (steps_so_far(lang, &step.opening, goal))
        @if let Some(excerpt) = &step.excerpt {
            (listing(lang, excerpt))
        }
        p.ask { (tr!(lang, oral_ask_next_of_a_walk)) }
    }
}

fn answer_of_a_walk(lang: Lang, step: &StepQuestion) -> Markup {
    let opening = &step.opening;
    let number = opening.taken.len() + 1;
    let rule = match opening.search.algorithm {
        Some(Algorithm::Ida) => tr!(lang, oral_rule_ida),
        Some(Algorithm::Ids) => tr!(lang, oral_rule_ids),
        _ => tr!(lang, oral_rule_dfs),
    };
    html! {
        div.beside {
            (figure(&tr!(lang, oral_step, number), opening.next, &[]))
            div {
                p.answer { (way_to_the_next(lang, opening)) }
                p { (rule) }
            }
        }
    }
}

/// Says where the next board of a walk lies among those before it.
fn way_to_the_next(lang: Lang, opening: &Opening) -> String {
    let next = opening.next;
    if next == opening.start {
        return tr!(lang, oral_walk_is_at_the_start);
    }
    if let Some(index) = opening.taken.iter().rposition(|&board| board == next) {
        return tr!(lang, oral_walk_comes_again, number = index + 1);
    }
    if let Some(index) = opening
        .taken
        .iter()
        .rposition(|board| board.is_next_to(next))
    {
        let tile = opening.taken[index].tile_moved_to_reach(next);
        return tr!(lang, oral_walk_slides, number = index + 1, tile);
    }
    tr!(lang, oral_walk_comes_to_this)
}
