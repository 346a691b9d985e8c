//! One case in detail, in the order of Educoder's result panel.

use npuzzle_solver::Board;

use super::diff;
use super::line::{BAD, FAINT, GOOD, Line, STRONG, abridged, plain_text, quotation, table};
use crate::Question;
use crate::puzzle::rules::Mistake;
use crate::show::words;
use crate::{CaseResult, CaseView, Evidence, Invocation, Lang, Puzzle, Subject, Verdict};

pub fn heading(lang: Lang, case: &CaseView) -> Line {
    let style = if case.verdict == Verdict::Accepted {
        GOOD
    } else {
        BAD
    };
    let name = case
        .result
        .map_or_else(|| tr!(lang, case_hidden), |_| case.name.to_owned());
    let line = Line::styled(STRONG, &tr!(lang, case_heading, number = case.number, name))
        .with(style, &words::verdict(lang, case.verdict));
    match case.run() {
        Some(run) => {
            let (time, memory) = (words::duration(run.cpu), words::size(run.peak_memory_bytes));
            line.with(FAINT, &format!("   {time}, {memory}"))
        }
        None => line,
    }
}

/// Why it failed, or nothing if it passed or is hidden.
pub fn failure_as_text(lang: Lang, case: &CaseView) -> String {
    let failed = case.result.filter(|_| case.verdict != Verdict::Accepted);
    plain_text(
        &failed
            .map(|result| details(lang, &case.subject, result))
            .unwrap_or_default(),
    )
}

/// Nothing if it did not run.
pub fn details(lang: Lang, subject: &Subject, result: &CaseResult) -> Vec<Line> {
    let Some(run) = result.evidence() else {
        return Vec::new();
    };
    let explanation = run
        .fault
        .iter()
        .map(|fault| words::fault(lang, subject, fault));
    let mut lines: Vec<Line> = explanation
        .map(|text| Line::new(&format!("  {text}")))
        .collect();
    let puzzle = result.puzzle_at_fault();
    lines.extend(table(&comparison(lang, subject, result, puzzle, run)));
    if was_not_read(run) {
        lines.extend(quotation(lang, &run.actual, 8, 4));
    }
    if let Some(puzzle) = puzzle {
        let mistake = run.wrong_answer().map(|wrong| &wrong.mistake);
        lines.extend(grids(lang, puzzle.board, mistake, puzzle.goal));
    }
    if run.prints.is_none() {
        lines.extend(quotation(lang, &run.crash_report, 4, 10));
    }
    lines
}

/// Everything that the program printed.
pub fn prints(lang: Lang, run: &Evidence) -> Vec<Line> {
    let Some((stdout, stderr)) = &run.prints else {
        return Vec::new();
    };
    let is_only_the_answer = stdout.trim() == run.actual && !run.actual.contains('\n');
    let titled = [
        (
            tr!(lang, case_standard_output),
            if is_only_the_answer { "" } else { stdout },
        ),
        (tr!(lang, case_standard_error), stderr),
    ];
    let mut lines = Vec::new();
    for (title, text) in titled
        .into_iter()
        .filter(|(_, text)| !text.trim().is_empty())
    {
        lines.push(Line::styled(STRONG, &title));
        lines.extend(quotation(lang, text, 100, 100));
    }
    lines
}

/// Rows of a label and a line: the input, and the expected and the actual answer.
pub fn comparison(
    lang: Lang,
    subject: &Subject,
    result: &CaseResult,
    puzzle: Option<&Puzzle>,
    run: &Evidence,
) -> Vec<Vec<Line>> {
    let count = result.case.puzzles.len();
    let mut rows = match puzzle {
        Some(puzzle) => input(lang, subject, puzzle.question()),
        None => labelled(
            tr!(lang, case_input),
            indented(lang, &tr!(lang, case_boards, count)),
        ),
    };

    let faulty_line = run.wrong_answer().and_then(|wrong| wrong.line.as_ref());
    let answered = matches!(result.verdict(), Verdict::Accepted | Verdict::WrongAnswer);
    if was_not_read(run) {
        let example = puzzle
            .map(|puzzle| right_output(subject, puzzle))
            .unwrap_or_default();
        rows.extend(labelled(tr!(lang, case_expected), indented(lang, &example)));
    }
    if was_not_read(run) || !answered && (puzzle.is_none() || run.actual.is_empty()) {
        return rows;
    }
    let expected = puzzle
        .map(|puzzle| subject.expected(std::slice::from_ref(puzzle)))
        .unwrap_or_default();
    let actual = faulty_line.unwrap_or(&run.actual);
    let is_right = run.fault.is_none();
    let (mut old, new) = diff::sides(lang, if is_right { actual } else { &expected }, actual);
    if !is_right {
        if subject.rules.answer.is_a_path() && puzzle.and_then(Puzzle::depth) > Some(0) {
            let note = tr!(lang, case_one_shortest_path);
            old[0] = old[0].clone().with(FAINT, &note);
        }
        rows.extend(labelled(tr!(lang, case_expected), old));
    }
    rows.extend(labelled(tr!(lang, case_actual), new));
    rows
}

pub fn was_not_read(run: &Evidence) -> bool {
    run.wrong_answer()
        .is_some_and(|wrong| wrong.mistake.is_around_the_answer())
}

/// A board exactly as the program receives it, and an answer exactly as it may give it.
pub fn sample(lang: Lang, subject: &Subject, puzzle: &Puzzle) -> Vec<Line> {
    let format = &subject.convention.output;
    let label = match (&format.file, subject.convention.own_call()) {
        (Some(file), _) => tr!(lang, case_written_to, file),
        (_, Some(_)) => tr!(lang, case_returns),
        _ => tr!(lang, case_prints),
    };
    let mut rows = input(lang, subject, puzzle.question());
    let output = right_output(subject, puzzle);
    rows.extend(labelled(
        label,
        output
            .split('\n')
            .map(|line| Line::new(&format!("  {line}")))
            .collect(),
    ));
    for pattern in [&format.find, &format.count].into_iter().flatten() {
        rows.extend(labelled(
            tr!(lang, case_pattern),
            indented(lang, pattern.as_str()),
        ));
    }
    table(&rows)
}

fn right_output(subject: &Subject, puzzle: &Puzzle) -> String {
    let whole = subject.convention.example_output(subject.rules, puzzle);
    whole.unwrap_or_else(|| subject.expected(std::slice::from_ref(puzzle)))
}

fn input(lang: Lang, subject: &Subject, question: Question) -> Vec<Vec<Line>> {
    let Question { board, goal } = question;
    let Subject {
        convention,
        language,
        ..
    } = *subject;
    if convention.has_plain_input() {
        return labelled(
            tr!(lang, case_input),
            indented(lang, &convention.board(board)),
        );
    }
    let Invocation {
        stdin, args, files, ..
    } = convention.encode(language, &[question]);
    let args: Vec<_> = args.iter().map(|arg| words::quoted(arg)).collect();
    let call = convention
        .call_for(language)
        .map(|call| call.shown(language, board, goal, &convention.blank));
    let given = [
        (tr!(lang, case_call), call.unwrap_or_default()),
        (tr!(lang, case_arguments), args.join(" ")),
        (tr!(lang, case_input), stdin),
    ];
    let files = files
        .into_iter()
        .map(|(file, text)| (tr!(lang, case_file, file), text));
    let given = given
        .into_iter()
        .chain(files)
        .filter(|(_, text)| !text.is_empty());
    given
        .flat_map(|(label, text)| labelled(label, indented(lang, &text)))
        .collect()
}

fn indented(lang: Lang, text: &str) -> Vec<Line> {
    abridged(lang, &Vec::from_iter(text.lines()), 10, 2, |line| {
        Line::new(&format!("  {line}"))
    })
}

fn labelled(label: String, lines: Vec<Line>) -> Vec<Vec<Line>> {
    let labels = [Line::new(&label)]
        .into_iter()
        .chain(std::iter::repeat(Line::default()));
    labels
        .zip(lines)
        .map(|(label, line)| vec![label, line])
        .collect()
}

/// The start, where the path went wrong if it did, and the goal, side by side.
fn grids(lang: Lang, start: Board, mistake: Option<&Mistake>, goal: Board) -> Vec<Line> {
    let astray = match mistake {
        Some(
            Mistake::LeftTheBoard {
                index: index @ 1..,
                board,
                ..
            }
            | Mistake::TileCannotMove {
                index: index @ 1..,
                board,
                ..
            },
        ) => Some((tr!(lang, case_before_move, number = index + 1), *board)),
        Some(Mistake::EndedElsewhere { board, .. }) => Some((tr!(lang, case_ended_at), *board)),
        _ => None,
    };
    let start = (tr!(lang, case_start), start);
    let boards = [Some(start), astray, Some((tr!(lang, case_goal), goal))];
    let mut rows = vec![Vec::new(); goal.shape().rows() + 1];
    for (title, board) in boards.into_iter().flatten() {
        rows[0].push(Line::styled(FAINT, &title));
        rows[1..]
            .iter_mut()
            .zip(board.grid())
            .for_each(|(row, cells)| row.push(Line::new(&cells)));
    }
    table(&rows)
}
