//! The end of a check: groups, advice, the count passed, and the verdict on the last line.

use super::groups::group_table;
use super::line::{BAD, GOOD, Line, NOTE, quotation};
use super::parts::{OfParts, once_each};
use crate::examine::diagnosis::Diagnosis;
use crate::show::view::PartView;
use crate::show::words;
use crate::{Lang, Subject, Verdict, View};

/// A line of advice, with the label that says of what kind it is.
#[derive(PartialEq)]
pub struct Remark {
    pub label: String,
    pub text: String,
}

/// `hints` are the caller's own lines, which come after the advice.
pub fn summary(lang: Lang, view: &View, hints: &[String]) -> Vec<Line> {
    let mut lines = groups_and_advice(lang, view);
    lines.extend(remarks(lang, view, remarks_on_the_search));
    for hint in hints {
        lines.push(Line::new(hint));
    }
    lines.push(Line::new(&tally(lang, view)));
    lines.push(last_line(lang, view.verdict()));
    lines
}

pub fn groups_and_advice(lang: Lang, view: &View) -> Vec<Line> {
    let mut lines = Vec::new();
    if has_groups_to_show(view) {
        lines.extend(group_table(lang, view));
        lines.push(Line::default());
    }
    lines.extend(why_cases_were_skipped(lang, view));
    lines.extend(advice(lang, view));
    lines
}

pub fn has_groups_to_show(view: &View) -> bool {
    let has_run = view.has_parts() || view.parts[0].compile_error.is_none();
    has_run && view.case_count() > 1
}

/// It gives `None` if no case was skipped.
pub fn why_cases_were_skipped(lang: Lang, view: &View) -> Option<Line> {
    let skipped = view.cases().find(|case| case.verdict == Verdict::Skipped)?;
    let count = skipped.subject.stop_after_timeouts;
    let mut verdicts = view.cases().map(|case| case.verdict);
    if verdicts.any(|verdict| verdict == Verdict::OutputLimitExceeded) {
        return Some(Line::new(&tr!(lang, summary_skipped_after_limits, count)));
    }
    Some(Line::new(&tr!(lang, summary_skipped, count)))
}

pub fn advice(lang: Lang, view: &View) -> Vec<Line> {
    remarks(lang, view, advice_on_a_part)
}

/// Says what each search was seen to be. Timing is only a pointer for the instructor, and a search
/// that was not named leaves nothing to tell.
pub fn watched_searches(lang: Lang, view: &View) -> Vec<Line> {
    remarks(lang, view, |lang, part| {
        let is_named = part
            .search
            .is_some_and(|found| found.watched.search.is_some());
        if is_named {
            remarks_on_the_search(lang, part)
        } else {
            Vec::new()
        }
    })
}

/// Gives a line for each distinct remark that `say` makes of any part.
fn remarks(lang: Lang, view: &View, say: fn(Lang, &PartView) -> Vec<Remark>) -> Vec<Line> {
    let mut lines = Vec::new();
    for OfParts { lead, said } in once_each(lang, view, |part| say(lang, part)) {
        lines.push(Line::styled(NOTE, &(lead + &said.label)).plain(&said.text));
    }
    lines
}

fn remarks_on_the_search(lang: Lang, part: &PartView) -> Vec<Remark> {
    let Some(search) = part.search else {
        return Vec::new();
    };
    vec![Remark {
        label: search_label(lang, &part.subject),
        text: words::method::finding(lang, &part.subject, search),
    }]
}

fn advice_on_a_part(lang: Lang, part: &PartView) -> Vec<Remark> {
    let mut remarks = Vec::new();
    if let Some(text) = adapted(lang, &View::of([*part])) {
        let label = tr!(lang, summary_adapted);
        remarks.push(Remark { label, text });
    }
    for diagnosis in part.diagnoses() {
        remarks.push(hint(lang, &part.subject, &diagnosis));
    }
    if let Some(text) = words::audit::heuristic(lang, part) {
        let label = if part.subject.takes_any_heuristic() {
            tr!(lang, summary_heuristic_at_no_cost)
        } else {
            tr!(lang, summary_heuristic)
        };
        remarks.push(Remark { label, text });
    }
    remarks
}

pub fn hint(lang: Lang, subject: &Subject, diagnosis: &Diagnosis) -> Remark {
    let label = if diagnosis.cause.kind().is_from_the_audit() && subject.takes_any_heuristic() {
        tr!(lang, summary_advice_at_no_cost)
    } else {
        tr!(lang, summary_hint)
    };
    let text = words::diagnosis(lang, subject, diagnosis);
    Remark { label, text }
}

/// What stands before the words on a program's search.
pub fn search_label(lang: Lang, subject: &Subject) -> String {
    if subject.hints_may_cost_marks {
        return tr!(lang, summary_search);
    }
    tr!(lang, summary_search_at_no_cost)
}

/// Says what adapting has shown, and what that is worth.
fn adapted(lang: Lang, view: &View) -> Option<String> {
    let adapted = view.adapted()?;
    let total = view.case_count();
    let finding = if adapted.verdict != Verdict::Accepted {
        tr!(lang, summary_adapted_partly, passed = adapted.passed, total)
    } else if adapted.is_of_every_case {
        tr!(lang, summary_adapted_right, total)
    } else {
        tr!(lang, summary_adapted_right_so_far, total)
    };

    let score = adapted.score;
    let max = view.max_score();
    let percent = view.parts[0].adapted_credit();
    if max == 0.0 {
        return Some(finding);
    }
    if percent == 0.0 {
        return Some(tr!(lang, summary_adapted_for_nothing, finding, score, max));
    }
    let earned = view.earned();
    Some(tr!(
        lang,
        summary_adapted_for_credit,
        finding,
        score,
        max,
        percent,
        earned
    ))
}

/// What the compiler said, or why a part has no program.
pub fn compile_errors(lang: Lang, view: &View) -> Vec<OfParts<String>> {
    once_each(lang, view, |part| match part.compile_error {
        Some(error) => vec![words::compile_error(lang, error)],
        None => Vec::new(),
    })
}

/// Quotes the first `head` and the last `tail` lines of each compile error.
pub fn quoted_compile_errors(lang: Lang, view: &View, head: usize, tail: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    for error in compile_errors(lang, view) {
        if view.has_parts() {
            lines.push(Line::styled(NOTE, &error.lead));
        }
        lines.extend(quotation(lang, &error.said, head, tail));
        lines.push(Line::default());
    }
    lines
}

/// Says how many cases passed, and the score if the cases are worth any points.
pub fn tally(lang: Lang, view: &View) -> String {
    let passed = view.passed();
    let total = view.case_count();
    let has_run = |verdict| !matches!(verdict, Verdict::Skipped | Verdict::CompileError);
    let run = view.cases().filter(|case| has_run(case.verdict)).count();
    let failed = run - passed;
    let mut text = if failed > 0 {
        tr!(lang, summary_some_failed, passed, total, failed)
    } else if passed < total {
        tr!(lang, summary_passed, passed, total)
    } else {
        tr!(lang, summary_all_passed, passed, total)
    };
    let max = view.max_score();
    if max != 0.0 {
        text += &tr!(lang, summary_score, score = view.score(), max);
    }
    text
}

/// Scripts look for exactly `Accepted`, so the English name leads in either language.
pub fn last_line(lang: Lang, verdict: Verdict) -> Line {
    let english = words::verdict(Lang::ENGLISH, verdict);
    if verdict == Verdict::Accepted {
        return Line::styled(GOOD, &english);
    }
    let local = words::verdict(lang, verdict);
    Line::styled(BAD, &tr!(lang, summary_last_line, english, local))
}
