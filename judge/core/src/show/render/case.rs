//! One case in detail, in the order of Educoder's result panel.

use npuzzle_solver::{Board, Cost};

use super::diff;
use super::line::{BAD, FAINT, GOOD, Line, STRONG, abridged, plain_text, quotation, table};
use crate::puzzle::rules::Mistake;
use crate::show::words;
use crate::{CaseResult, CaseView, Evidence, Lang, Puzzle, Question, Subject, Verdict};

// A long text is cut to this many lines of its start (the head) and of its end (the tail).
const INPUT_HEAD: usize = 10;
const INPUT_TAIL: usize = 2;
const UNREAD_OUTPUT_HEAD: usize = 8;
const UNREAD_OUTPUT_TAIL: usize = 4;
const CRASH_REPORT_HEAD: usize = 4;
const CRASH_REPORT_TAIL: usize = 10;
const PRINTS_HEAD: usize = 100;
const PRINTS_TAIL: usize = 100;

/// A board with the words that stand above it.
struct TitledBoard {
    title: String,
    board: Board,
}

/// The name and the verdict, and then what the run took.
pub fn heading(lang: Lang, case: &CaseView) -> Line {
    let style = if case.verdict == Verdict::Accepted {
        GOOD
    } else {
        BAD
    };
    let title = tr!(lang, case_heading, name = case.name);
    let line = Line::styled(STRONG, &title).with(style, &words::verdict(lang, case.verdict));
    let Some(run) = case.run() else {
        return line;
    };
    let time = words::duration(run.cpu);
    let memory = words::size(run.peak_memory_bytes);
    line.with(FAINT, &format!("   {time}, {memory}"))
}

/// Says why the case failed. It is empty if the case passed or is hidden.
pub fn failure_as_text(lang: Lang, case: &CaseView) -> String {
    if case.verdict == Verdict::Accepted {
        return String::new();
    }
    match case.result {
        Some(result) => plain_text(&details(lang, &case.subject, result)),
        None => String::new(),
    }
}

/// What went wrong, on which input, and where the path led. It is empty if the case did not run.
pub fn details(lang: Lang, subject: &Subject, result: &CaseResult) -> Vec<Line> {
    let Some(run) = result.evidence() else {
        return Vec::new();
    };
    let mut lines = Vec::new();
    if let Some(fault) = &run.fault {
        let explanation = words::fault(lang, subject, fault);
        lines.push(indented_line(&explanation));
    }
    let puzzle = result.puzzle_at_fault();
    lines.extend(table(&comparison(lang, subject, result, puzzle, run)));
    if was_not_read(run) {
        lines.extend(quotation(
            lang,
            &run.actual,
            UNREAD_OUTPUT_HEAD,
            UNREAD_OUTPUT_TAIL,
        ));
    }
    if let Some(puzzle) = puzzle {
        lines.extend(grids(lang, puzzle, run));
    }
    if run.prints.is_none() {
        lines.extend(quotation(
            lang,
            &run.crash_report,
            CRASH_REPORT_HEAD,
            CRASH_REPORT_TAIL,
        ));
    }
    lines
}

/// Everything that the program printed, unless that is just its answer.
pub fn prints(lang: Lang, run: &Evidence) -> Vec<Line> {
    let Some((stdout, stderr)) = &run.prints else {
        return Vec::new();
    };
    let mut lines = Vec::new();
    let is_only_the_answer = stdout.trim() == run.actual && !run.actual.contains('\n');
    if !is_only_the_answer {
        lines.extend(stream(lang, &tr!(lang, case_standard_output), stdout));
    }
    lines.extend(stream(lang, &tr!(lang, case_standard_error), stderr));
    lines
}

fn stream(lang: Lang, title: &str, text: &str) -> Vec<Line> {
    if text.trim().is_empty() {
        return Vec::new();
    }
    let mut lines = vec![Line::styled(STRONG, title)];
    lines.extend(quotation(lang, text, PRINTS_HEAD, PRINTS_TAIL));
    lines
}

/// Gives rows of a label and a line: the input and, where they tell something, the expected answer
/// and the actual one. `puzzle` is `None` if the case has several, and no one of them is at fault.
pub fn comparison(
    lang: Lang,
    subject: &Subject,
    result: &CaseResult,
    puzzle: Option<&Puzzle>,
    run: &Evidence,
) -> Vec<Vec<Line>> {
    let mut rows = match puzzle {
        Some(puzzle) => input(lang, subject, puzzle),
        None => {
            let boards = tr!(lang, case_boards, count = result.case.puzzles.len());
            labelled_text(lang, &tr!(lang, case_input), &boards)
        }
    };
    let handout = puzzle.and_then(|puzzle| subject.handout_of(puzzle));
    let handout_output = handout.and_then(|handout| handout.output.as_deref());
    if was_not_read(run) {
        if let Some(output) = handout_output {
            rows.extend(verbatim(&tr!(lang, case_expected), output));
        } else if let Some(puzzle) = puzzle {
            let example = subject.right_output(puzzle);
            rows.extend(labelled_text(lang, &tr!(lang, case_expected), &example));
        }
        return rows;
    }
    let has_answered = matches!(result.verdict(), Verdict::Accepted | Verdict::WrongAnswer);
    // What a run printed before it failed is shown only if it is known which puzzle it was for.
    let has_begun_to_answer = puzzle.is_some() && !run.actual.is_empty();
    if has_answered || has_begun_to_answer {
        rows.extend(answers(lang, subject, puzzle, run));
    }
    // The rows above have the answer alone, without what the handout prints around it.
    if let Some(output) = handout_output
        && result.verdict() == Verdict::WrongAnswer
        && !subject.convention.output.is_plain(subject.rules)
    {
        rows.extend(verbatim(&tr!(lang, case_handout), output));
    }
    rows
}

/// Gives the rows of the actual answer, after those of the expected one if the run failed.
fn answers(
    lang: Lang,
    subject: &Subject,
    puzzle: Option<&Puzzle>,
    run: &Evidence,
) -> Vec<Vec<Line>> {
    let faulty_line = run.wrong_answer().and_then(|wrong| wrong.line.as_ref());
    let actual = faulty_line.unwrap_or(&run.actual);
    if run.fault.is_none() {
        // Compared with itself, a right answer has no line marked.
        let sides = diff::sides(lang, actual, actual);
        return labelled(&tr!(lang, case_actual), sides.actual);
    }

    let expected = match puzzle {
        Some(puzzle) => subject.expected(std::slice::from_ref(puzzle)),
        None => String::new(),
    };
    let mut sides = diff::sides(lang, &expected, actual);
    let takes_moves = puzzle.and_then(Puzzle::depth) > Some(0);
    if subject.rules.answer.is_a_path() && takes_moves {
        let note = match subject.rules.measure() {
            Cost::Move => tr!(lang, case_one_shortest_path),
            Cost::Tile => tr!(lang, case_one_cheapest_path),
        };
        sides.expected[0] = sides.expected[0].clone().with(FAINT, &note);
    }
    let mut rows = labelled(&tr!(lang, case_expected), sides.expected);
    rows.extend(labelled(&tr!(lang, case_actual), sides.actual));
    rows
}

/// Whether the judge could find no answer in what the program gave.
pub fn was_not_read(run: &Evidence) -> bool {
    run.wrong_answer()
        .is_some_and(|wrong| wrong.mistake.is_around_the_answer())
}

/// The puzzles as the program receives them, and an answer exactly as it may give it. There are
/// several only in a handout's sample.
pub fn sample(lang: Lang, subject: &Subject, puzzles: &[Puzzle]) -> Vec<Line> {
    let format = &subject.convention.output;
    let output_label = if let Some(file) = &format.file {
        tr!(lang, case_written_to, file)
    } else if subject.convention.own_call().is_some() && !format.is_printed {
        tr!(lang, case_returns)
    } else {
        tr!(lang, case_prints)
    };
    let mut rows;
    let output;
    if let [puzzle] = puzzles {
        rows = input(lang, subject, puzzle);
        output = subject.right_output(puzzle);
    } else {
        let boards = puzzles.iter().map(|puzzle| puzzle.board);
        let own_input = subject.handout.and_then(|handout| handout.input.clone());
        let own_output = subject.handout.and_then(|handout| handout.output.clone());
        let input = own_input.unwrap_or_else(|| subject.convention.lines(boards));
        rows = verbatim(&tr!(lang, case_input), input.trim_end());
        output = own_output.unwrap_or_else(|| subject.expected(puzzles));
    }
    rows.extend(verbatim(&output_label, &output));
    table(&rows)
}

/// Gives the input as the handout shows it, or else as it reaches the program.
fn input(lang: Lang, subject: &Subject, puzzle: &Puzzle) -> Vec<Vec<Line>> {
    if let Some(handout) = subject.handout_of(puzzle)
        && let Some(input) = &handout.input
    {
        // The judge's own call may differ from the handout's, and a student needs both.
        let mut rows = call(lang, subject, puzzle.question());
        rows.extend(verbatim(&tr!(lang, case_input), input));
        return rows;
    }
    as_it_is_given(lang, subject, puzzle.question())
}

/// Gives the row of the call, if there is one.
fn call(lang: Lang, subject: &Subject, question: Question) -> Vec<Vec<Line>> {
    let convention = subject.convention;
    let language = subject.language;
    let Some(call) = convention.call_for(language) else {
        return Vec::new();
    };
    let call = call.shown(language, question.board, question.goal, &convention.blank);
    labelled_text(lang, &tr!(lang, case_call), &call)
}

/// Gives rows for each way by which the question reaches the program.
fn as_it_is_given(lang: Lang, subject: &Subject, question: Question) -> Vec<Vec<Line>> {
    let convention = subject.convention;
    let language = subject.language;
    if convention.has_plain_input() {
        let board = convention.board(question.board);
        return labelled_text(lang, &tr!(lang, case_input), &board);
    }

    let mut rows = call(lang, subject, question);
    let invocation = convention.encode(language, &[question]);
    let arguments = words::command_line(&invocation.args);
    rows.extend(labelled_text(lang, &tr!(lang, case_arguments), &arguments));
    rows.extend(labelled_text(
        lang,
        &tr!(lang, case_input),
        &invocation.stdin,
    ));
    for (file, text) in &invocation.files {
        rows.extend(labelled_text(lang, &tr!(lang, case_file, file), text));
    }
    rows
}

/// Gives a row for each line of the text, and so none for an empty text. A long one is abridged.
fn labelled_text(lang: Lang, label: &str, text: &str) -> Vec<Vec<Line>> {
    let lines: Vec<&str> = text.lines().collect();
    let shown = abridged(lang, &lines, INPUT_HEAD, INPUT_TAIL, |line| {
        indented_line(line)
    });
    labelled(label, shown)
}

/// Gives a row for every line of the text, however many there are.
fn verbatim(label: &str, text: &str) -> Vec<Vec<Line>> {
    let text = text.replace('\t', "    ");
    labelled(label, text.split('\n').map(indented_line).collect())
}

/// Gives a row for each line, with the label beside the first.
fn labelled(label: &str, lines: Vec<Line>) -> Vec<Vec<Line>> {
    let mut rows = Vec::new();
    for line in lines {
        if rows.is_empty() {
            rows.push(vec![Line::new(label), line]);
        } else {
            rows.push(vec![Line::default(), line]);
        }
    }
    rows
}

fn indented_line(text: &str) -> Line {
    Line::new(&format!("  {text}"))
}

/// The start, where the path went wrong if it did, and the goal, side by side.
fn grids(lang: Lang, puzzle: &Puzzle, run: &Evidence) -> Vec<Line> {
    let mut boards = vec![TitledBoard {
        title: tr!(lang, case_start),
        board: puzzle.board,
    }];
    if let Some(wrong) = run.wrong_answer() {
        boards.extend(where_it_went_wrong(lang, &wrong.mistake));
    }
    boards.push(TitledBoard {
        title: tr!(lang, case_goal),
        board: puzzle.goal,
    });

    let mut titles = Vec::new();
    let mut rows = vec![Vec::new(); puzzle.goal.shape().rows()];
    for TitledBoard { title, board } in boards {
        titles.push(Line::styled(FAINT, &title));
        for (row, tiles) in rows.iter_mut().zip(board.grid()) {
            row.push(Line::new(&tiles));
        }
    }
    rows.insert(0, titles);
    table(&rows)
}

fn where_it_went_wrong(lang: Lang, mistake: &Mistake) -> Option<TitledBoard> {
    match *mistake {
        // Before the first move the board is the start, which is shown already.
        Mistake::LeftTheBoard { index, board, .. }
        | Mistake::TileCannotMove { index, board, .. }
            if index > 0 =>
        {
            let title = tr!(lang, case_before_move, number = index + 1);
            Some(TitledBoard { title, board })
        }
        Mistake::EndedElsewhere { board, .. } => {
            let title = tr!(lang, case_ended_at);
            Some(TitledBoard { title, board })
        }
        _ => None,
    }
}
