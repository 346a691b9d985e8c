//! A check as it happens: the first few failures at once, then the summary.

use std::collections::HashSet;

use npuzzle_core::base::visible;
use npuzzle_core::show::render::line::{FAINT, Line, STRONG, notice};
use npuzzle_core::show::render::{case, summary};
use npuzzle_core::show::words;
use npuzzle_core::{CaseView, CompileError, Fault, Lang, Verdict, View};
use npuzzle_runner::toolchain::Toolchain;

use super::Progress;
use super::screen::Screen;
use crate::output::Checked;

const MAX_FAILURES_SHOWN: usize = 3;
/// The title, the summary of a bundled problem, and the shell's prompt.
const OTHER_LINES: usize = 14;
const ROWS_WITHOUT_A_TERMINAL: usize = 45;

pub struct CheckScreen<'a> {
    screen: &'a mut Screen,
    checked: &'a Checked<'a>,
    failures_shown: usize,
    /// Left for failures, if the report is to fit one screen.
    rows_left: usize,
    crashes_shown: Vec<(Option<Fault>, String)>,
    /// With its part.
    first_failing_board: Option<(Option<String>, String)>,
}

impl<'a> CheckScreen<'a> {
    pub fn start(screen: &'a mut Screen, checked: &'a Checked<'a>) -> Self {
        screen.print(title(screen.lang, checked));
        screen.print_all(choice(screen.lang, checked));
        let size = terminal_size::terminal_size_of(std::io::stdout());
        let rows = size.map_or(ROWS_WITHOUT_A_TERMINAL, |(_, height)| height.0.into());
        Self {
            screen,
            checked,
            failures_shown: 0,
            rows_left: rows.saturating_sub(OTHER_LINES),
            crashes_shown: Vec::new(),
            first_failing_board: None,
        }
    }

    pub fn case(&mut self, case: &CaseView, progress: &Progress) {
        let is_the_only_case = case.run().is_some_and(|run| run.prints.is_some());
        let has_failed = ![Verdict::Accepted, Verdict::Skipped].contains(&case.verdict);
        if !(is_the_only_case || has_failed && self.failures_shown < MAX_FAILURES_SHOWN) {
            return;
        }

        let lang = self.screen.lang;
        let mut lines = vec![Line::default(), case::heading(lang, case)];
        if let Some((result, run)) = case.result.zip(case.run()) {
            // The same crash on another board teaches nothing new.
            if result.verdict() == Verdict::RuntimeError {
                let crash = (run.fault.clone(), run.crash_report.clone());
                if self.crashes_shown.contains(&crash) {
                    return;
                }
                self.crashes_shown.push(crash);
            }
            lines.extend(case::details(lang, &case.subject, result));
            lines.extend(case::prints(lang, run));
            if self.first_failing_board.is_none() && !is_the_only_case {
                let puzzle = result.puzzle_at_fault();
                self.first_failing_board = puzzle.map(|puzzle| {
                    (
                        case.subject.part.map(String::from),
                        puzzle.board.to_string(),
                    )
                });
            }
        }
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
        self.screen
            .print_all(summary::quoted_compile_errors(lang, view, 20, 2));
        let mut hints = Vec::new();
        let mut runs = view.cases().filter_map(|case| case.run());
        let may_lack_a_file = view.parts.iter().any(|part| {
            part.compile_error
                .is_some_and(CompileError::may_lack_a_file)
        }) || runs.any(|run| run.crash_report.contains("FileNotFound"));
        if self.checked.programs.first().is_lone_file && may_lack_a_file {
            hints.push(tr!(lang, check_give_the_folder));
        }
        hints.extend(
            self.first_failing_board
                .map(|(part, board)| how_to_rerun(lang, &command_for(part.as_deref(), &board))),
        );
        self.screen.print_all(summary::summary(lang, view, &hints));
    }
}

pub fn how_to_rerun(lang: Lang, command: &[String]) -> String {
    let command = command
        .iter()
        .map(|word| words::quoted(word))
        .collect::<Vec<_>>()
        .join(" ");
    tr!(lang, check_rerun_one_board, command)
}

pub fn choice(lang: Lang, checked: &Checked) -> Vec<Line> {
    Vec::from_iter(
        words::submissions::choice(lang, &checked.programs.chosen_from)
            .map(|text| notice(lang, &text)),
    )
}

/// Names the files that make up the program, since all of them must be handed in.
pub fn title(lang: Lang, checked: &Checked) -> Line {
    let mut files: Vec<_> = checked
        .programs
        .submissions()
        .flat_map(|submission| submission.own_files())
        .map(|name| npuzzle_core::submission::notebook::sent_name(&name).to_owned())
        .collect();
    let mut seen = HashSet::new();
    files.retain(|name| seen.insert(name.clone()));
    let files = visible::clipped(&files.join(", "), 80);
    let line = Line::styled(STRONG, &checked.problem.title).plain(&format!(": {files}"));
    let Toolchain {
        version, isolation, ..
    } = &*checked.toolchain;
    let isolation = tr!(lang, check_isolation, isolation);
    line.with(
        FAINT,
        &format!("   {}", format!("{version}   {isolation}").trim_start()),
    )
}
