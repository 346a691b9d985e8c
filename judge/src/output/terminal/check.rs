//! A check as it happens: the first few failures at once, then the summary.

use std::collections::HashSet;

use npuzzle_core::base::visible;
use npuzzle_core::show::render::line::{FAINT, Line, NOTE, STRONG, notice};
use npuzzle_core::show::render::{case, summary};
use npuzzle_core::show::words;
use npuzzle_core::submission::notebook;
use npuzzle_core::{CaseView, CompileError, Fault, Lang, Verdict, View};

use super::progress::Progress;
use super::screen::Screen;
use super::shell::shell_words;
use crate::output::Checked;

const MAX_FAILURES_SHOWN: usize = 3;
/// The title, the summary of a bundled problem and the shell's prompt take this many rows.
const OTHER_ROWS: usize = 14;
const ROWS_WITHOUT_A_TERMINAL: usize = 45;
const MAX_WIDTH_OF_FILE_NAMES: usize = 80;
/// A long message from a compiler is cut to its first and last lines.
pub const FIRST_COMPILER_LINES: usize = 20;
pub const LAST_COMPILER_LINES: usize = 2;

pub struct CheckScreen<'a> {
    screen: &'a mut Screen,
    checked: &'a Checked<'a>,
    failures_shown: usize,
    /// This many rows are left for failures, if the report is to fit one screen.
    rows_left: usize,
    crashes_shown: Vec<ShownCrash>,
    first_failing_board: Option<FailingBoard>,
}

#[derive(PartialEq)]
struct ShownCrash {
    fault: Option<Fault>,
    report: String,
}

/// A board that the user is told how to run again.
struct FailingBoard {
    part: Option<String>,
    board: String,
}

impl<'a> CheckScreen<'a> {
    pub fn start(screen: &'a mut Screen, checked: &'a Checked<'a>) -> Self {
        screen.print(title(screen.lang, checked));
        screen.print_all(choice(screen.lang, checked));
        let rows = match terminal_size::terminal_size_of(std::io::stdout()) {
            Some((_, height)) => usize::from(height.0),
            None => ROWS_WITHOUT_A_TERMINAL,
        };
        Self {
            screen,
            checked,
            failures_shown: 0,
            rows_left: rows.saturating_sub(OTHER_ROWS),
            crashes_shown: Vec::new(),
            first_failing_board: None,
        }
    }

    /// Shows a case if it is one of the first failures, or the only case that was asked for.
    pub fn case(&mut self, case: &CaseView, progress: &Progress) {
        let is_the_only_case = case.run().is_some_and(|run| run.prints.is_some());
        let has_failed = !matches!(case.verdict, Verdict::Accepted | Verdict::Skipped);
        let is_an_early_failure = has_failed && self.failures_shown < MAX_FAILURES_SHOWN;
        if !is_the_only_case && !is_an_early_failure {
            return;
        }

        let lang = self.screen.lang;
        let mut lines = vec![Line::default(), case::heading(lang, case)];
        if let Some(result) = case.result
            && let Some(run) = case.run()
        {
            if result.verdict() == Verdict::RuntimeError {
                let crash = ShownCrash {
                    fault: run.fault.clone(),
                    report: run.crash_report.clone(),
                };
                // The same crash on another board teaches nothing new.
                if self.crashes_shown.contains(&crash) {
                    return;
                }
                self.crashes_shown.push(crash);
            }
            lines.extend(case::details(lang, &case.subject, result));
            lines.extend(case::prints(lang, run));
            if self.first_failing_board.is_none()
                && !is_the_only_case
                && let Some(puzzle) = result.puzzle_at_fault()
            {
                self.first_failing_board = Some(FailingBoard {
                    part: case.subject.part.map(String::from),
                    board: case.subject.goals.write(puzzle.question()),
                });
            }
        }
        self.print_if_there_is_room(lines, progress);
    }

    /// The first failure is printed however long it is. None is printed after one that did not fit.
    fn print_if_there_is_room(&mut self, lines: Vec<Line>, progress: &Progress) {
        if self.failures_shown > 0 && lines.len() > self.rows_left {
            self.failures_shown = MAX_FAILURES_SHOWN;
            return;
        }
        self.failures_shown += 1;
        self.rows_left = self.rows_left.saturating_sub(lines.len());
        progress.aside(|| self.screen.print_all(lines));
    }

    /// `command_for` gives the words of the command that reruns a board.
    pub fn finish(self, view: &View, command_for: impl Fn(Option<&str>, &str) -> Vec<String>) {
        let lang = self.screen.lang;
        self.screen.print(Line::default());
        let compile_errors =
            summary::quoted_compile_errors(lang, view, FIRST_COMPILER_LINES, LAST_COMPILER_LINES);
        self.screen.print_all(compile_errors);

        let mut hints = Vec::new();
        if self.checked.programs.first().is_lone_file && may_lack_a_file(view) {
            hints.push(tr!(lang, check_give_the_folder));
        }
        if let Some(failing) = &self.first_failing_board {
            let command = command_for(failing.part.as_deref(), &failing.board);
            hints.push(how_to_rerun(lang, &command));
        }
        self.screen.print_all(summary::summary(lang, view, &hints));
    }
}

fn may_lack_a_file(view: &View) -> bool {
    let mut compile_errors = view.parts.iter().filter_map(|part| part.compile_error);
    if compile_errors.any(CompileError::may_lack_a_file) {
        return true;
    }
    let mut runs = view.cases().filter_map(|case| case.run());
    runs.any(|run| run.crash_report.contains("FileNotFound"))
}

pub fn how_to_rerun(lang: Lang, command: &[String]) -> String {
    tr!(lang, check_rerun_one_board, command = shell_words(command))
}

/// Says which program was chosen, if there were several.
pub fn choice(lang: Lang, checked: &Checked) -> Option<Line> {
    let text = words::submissions::choice(lang, &checked.programs.chosen_from)?;
    Some(notice(lang, &text))
}

/// Names the files that make up the program, since all of them must be handed in.
pub fn title(lang: Lang, checked: &Checked) -> Line {
    let files = visible::clipped(&file_names(checked).join(", "), MAX_WIDTH_OF_FILE_NAMES);
    let toolchain = &checked.toolchain;
    let isolation = tr!(lang, check_isolation, isolation = toolchain.isolation);
    // The version may be empty.
    let setting = format!("{}   {isolation}", toolchain.version);
    Line::styled(STRONG, &checked.problem.title)
        .plain(&format!(": {files}"))
        .with(FAINT, &format!("   {}", setting.trim_start()))
}

fn file_names(checked: &Checked) -> Vec<String> {
    let mut seen = HashSet::new();
    let mut names = Vec::new();
    for submission in checked.programs.submissions() {
        for file in submission.own_files() {
            let name = notebook::sent_name(&file).to_owned();
            if seen.insert(name.clone()) {
                names.push(name);
            }
        }
    }
    names
}

pub fn title_of_a_part(lang: Lang, checked: &Checked, part: Option<&str>) -> Line {
    let label = match part {
        Some(part) => format!("   [{part}]"),
        None => String::new(),
    };
    title(lang, checked).with(NOTE, &label)
}
