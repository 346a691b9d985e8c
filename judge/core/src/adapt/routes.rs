//! The ways by which a board may reach a program. Each is a root of the search, which then adds what
//! is typed.

use npuzzle_solver::Board;

use super::attempt::Attempt;
use super::clues::Clues;
use super::rewrite::{
    BOARD_FILE, {self},
};
use super::script::{
    Boards, Style, Typed, {self},
};
use super::written::{
    Role, Written, {self},
};
use super::{Adaptation, renaming, series};
use crate::Puzzle;
use crate::base::text;
use crate::convention::{Form, Template};
use crate::examine::diagnosis::Change;
use crate::submission::{SourcePlace, names, purpose};
use crate::{Language, Part, Submission};

/// Each takes a build.
const MAX_WRITTEN_BOARDS: usize = 4;
const MAX_SAMPLE_BYTES: usize = 4096;

pub struct Routes<'a> {
    pub part: &'a Part,
    pub submission: &'a Submission,
    pub clues: &'a Clues,
    pub goal: Board,
    /// The functions that the problem's parts call.
    pub called: &'a [String],
}

impl Routes<'_> {
    /// The problem's own comes first.
    pub fn all(&self) -> Vec<Attempt> {
        let Self {
            part,
            submission,
            clues,
            ..
        } = *self;
        let (own, mut all) = (self.own(), Vec::new());
        let is_called = own.route.is_called;
        all.extend(is_called.then(|| self.renamed(&own)).into_iter().flatten());
        let is_a_script = submission
            .sources
            .get(&submission.entry)
            .is_none_or(|source| purpose::is_program(&submission.entry, source));
        if part.terms.convention.driver().is_none() && (is_a_script || !is_called) {
            let changes = Vec::from_iter(is_called.then_some(Change::NotCalled));
            let bare = Adaptation {
                changes,
                is_called: false,
                stdin: Template::default(),
                args: Vec::new(),
                files: Default::default(),
                ..own.route.clone()
            };
            // It may still take what the problem's other arguments say, such as the search to use.
            let mut args = own.route.args.clone();
            args.retain(|arg| !arg.holds_the_board());
            let is_told = clues.reads_arguments && !args.is_empty();
            for bare in [
                Some(bare.clone()),
                is_told.then(|| Adaptation {
                    args,
                    ..bare.clone()
                }),
            ]
            .iter()
            .flatten()
            {
                all.extend(
                    clues
                        .reads_stdin
                        .then(|| Attempt::with_nothing_typed(bare.clone())),
                );
                all.extend(self.by_source(bare).chain(self.by_file(bare)));
            }
            all.extend(
                self.by_argument(&bare)
                    .into_iter()
                    .chain(self.by_prompts(&own.route)),
            );
        }
        [vec![own], all].concat()
    }

    /// The style of the problem's own input, if that is just a line.
    pub fn own_style(&self) -> Option<Style> {
        let convention = &self.part.terms.convention;
        let is_a_line =
            convention.has_plain_input() && convention.call_for(self.submission.language).is_none();
        is_a_line.then_some(if convention.style == Form::Digits {
            Style::DIGITS
        } else {
            Style::SPACED
        })
    }

    pub fn boards(&self) -> Vec<Boards> {
        script::boards(
            self.clues,
            self.goal.shape(),
            self.goal == self.part.oracle.goal(),
        )
    }

    fn own(&self) -> Attempt {
        let (own, sources) = (&self.part.terms.convention, &self.clues.sources);
        let line = Template::default().then(own.style, false).text("\n");
        let has_a_line = !own
            .encode(
                self.submission.language,
                &[Puzzle::solved(self.goal).question()],
            )
            .stdin
            .is_empty();
        let changed = sources
            .iter()
            .filter(|&(name, source)| self.submission.sources[name] != *source);
        let route = Adaptation {
            changes: Vec::new(),
            sources: changed
                .map(|(name, source)| (name.clone(), source.clone()))
                .collect(),
            is_called: own.call_for(self.submission.language).is_some(),
            blank: own.blank.clone(),
            stdin: own
                .stdin
                .clone()
                .or(has_a_line.then_some(line))
                .unwrap_or_default(),
            args: own.args.clone(),
            files: own.files.clone(),
            output_file: self.clues.output_file.clone().or(own.output.file.clone()),
            lenient: None,
            other_order: None,
        };
        Attempt::by(route, 0)
    }

    fn renamed(&self, own: &Attempt) -> Vec<Attempt> {
        let (entry, call) = (
            &self.submission.entry,
            self.part.terms.convention.call.as_ref(),
        );
        let source = self
            .clues
            .sources
            .get(entry)
            .filter(|_| self.submission.language == Language::Python);
        let Some((source, call)) = source.zip(call) else {
            return Vec::new();
        };
        let attempt = |(code, change): (String, Change)| {
            let mut attempt = own.clone();
            attempt
                .route
                .sources
                .insert(entry.clone(), format!("{source}{code}"));
            attempt.route.changes.push(change);
            attempt
        };
        renaming::guesses(source, call, self.part.terms.rules.answer, self.called)
            .into_iter()
            .map(attempt)
            .collect()
    }

    fn by_source(&self, bare: &Adaptation) -> impl Iterator<Item = Attempt> {
        let clues = self.clues;
        let starts = clues
            .boards
            .iter()
            .filter(|(_, found)| found.board != self.goal && found.role != Role::Goal);
        let first_cost = if clues.reads_stdin || !clues.input_files.is_empty() {
            3
        } else {
            0
        };
        let language = self.submission.language;
        // Otherwise one of the series may be its goal, and that must stay as it is.
        let has_the_goal = clues
            .boards
            .iter()
            .any(|(_, found)| found.board == self.goal);
        let copies = starts
            .zip(first_cost..)
            .flat_map(move |((file, found), cost)| {
                let source = &clues.sources[file];
                let alone = (has_the_goal && cost == first_cost)
                    .then(|| series::with_the_rest_solved(language, source, found, self.goal))
                    .flatten();
                alone
                    .into_iter()
                    .chain([source.clone()])
                    .map(move |source| (file, found, source, cost))
            });
        copies
            .take(MAX_WRITTEN_BOARDS)
            .filter_map(move |(file, found, source, cost)| {
                let mut route = bare.clone();
                route
                    .sources
                    .extend(rewrite::reading(language, file, &source, found)?);
                route.files.insert(
                    BOARD_FILE.into(),
                    Template::default().then(Form::Spaced, false),
                );
                route.blank = "0".into();
                route.changes.push(Change::InSource(SourcePlace::at(
                    file,
                    &source,
                    found.tokens[0].start,
                )));
                Some(Attempt::by(route, cost))
            })
    }

    fn by_file(&self, bare: &Adaptation) -> Vec<Attempt> {
        let is_for_the_goal = |name: &&String| written::roles(name).last() == Some(Role::Goal);
        let (goals, starts): (Vec<_>, Vec<_>) =
            self.clues.input_files.iter().partition(is_for_the_goal);
        let mut named: Vec<_> = starts
            .into_iter()
            .map(|name| (0, name.clone(), bare.clone()))
            .collect();
        // It may be told the name.
        if self.clues.opens_files {
            let sample = self
                .submission
                .data
                .keys()
                .find(|name| !self.samples(names::base(name)).is_empty());
            let name = sample.map_or(BOARD_FILE, |name| names::base(name));
            let told = Template::default().text(name);
            named.extend(self.clues.reads_arguments.then(|| {
                (
                    2,
                    name.into(),
                    Adaptation {
                        args: vec![told.clone()],
                        ..bare.clone()
                    },
                )
            }));
            named.extend(self.clues.reads_stdin.then(|| {
                (
                    5,
                    name.into(),
                    Adaptation {
                        stdin: told.text("\n"),
                        ..bare.clone()
                    },
                )
            }));
        }
        let mut all = Vec::new();
        for (cost, name, route) in named {
            for (more, blank, start, goal) in
                self.samples(&name).into_iter().chain(self.file_layouts())
            {
                let mut route = Adaptation {
                    blank,
                    ..route.clone()
                };
                route.files.extend(
                    goals
                        .iter()
                        .filter(|_| self.goal == self.part.oracle.goal())
                        .map(|&name| (name.clone(), goal.clone())),
                );
                // A program that joins the steps of a path looks where the student's own file lies.
                let folder = format!("{}/", self.submission.layout.working_folder);
                let namesakes = self
                    .submission
                    .data
                    .keys()
                    .filter(|own| names::base(own) == name);
                let namesakes =
                    namesakes.filter_map(|own| own.strip_prefix(folder.trim_start_matches('/')));
                route.files.extend(
                    namesakes
                        .chain([&*name])
                        .map(|name| (name.into(), start.clone())),
                );
                route.changes.push(Change::InputFile(
                    (name != BOARD_FILE).then(|| name.clone()),
                ));
                all.push(Attempt::by(route, cost + more));
            }
        }
        all
    }

    /// Each with its cost, its blank, its text, and the text of a file that holds only the goal.
    fn file_layouts(&self) -> Vec<(u32, String, Template, Template)> {
        let (shape, mut all) = (self.goal.shape(), Vec::new());
        let sizes = script::sizes(self.clues, shape)
            .into_iter()
            .map(|(cost, size)| (cost, vec![size]));
        for (more, size) in [(0, Vec::new())].into_iter().chain(sizes) {
            for Boards { cost, blank, typed } in self.boards() {
                let (Typed::Start(style) | Typed::Goal(style)) = typed[0] else {
                    continue;
                };
                let text = |typed: &[Typed]| {
                    script::write(Template::default(), &[&size, typed].concat(), shape)
                };
                all.push((
                    2 + cost + more,
                    blank,
                    text(&typed),
                    text(&[Typed::Goal(style)]),
                ));
            }
        }
        all
    }

    /// The same from the student's own file of that name, with its boards replaced.
    fn samples(&self, name: &str) -> Vec<(u32, String, Template, Template)> {
        let mut own = self
            .submission
            .data
            .iter()
            .filter(|(_, bytes)| bytes.len() <= MAX_SAMPLE_BYTES);
        let Some((_, bytes)) = own.find(|(own, _)| names::base(own).eq_ignore_ascii_case(name))
        else {
            return Vec::new();
        };
        let sample = text::with_plain_line_ends(&text::decode(bytes));
        let boards = written::in_text(&sample, self.goal.shape());
        let with = |replaced: &[(&Written, bool)]| {
            let (mut template, mut at) = (Template::default(), 0);
            for &(found, is_goal) in replaced {
                for (cell, place) in found.cells.iter().enumerate() {
                    template = template
                        .text(&sample[at..place.start])
                        .then(Form::Cell(cell), is_goal);
                    at = place.end;
                }
            }
            template.text(&sample[at..])
        };
        let Some(first) = boards.first() else {
            return Vec::new();
        };
        let mut texts = vec![(1, with(&[(first, false)]))];
        if let Some(second) = boards
            .get(1)
            .filter(|_| self.goal == self.part.oracle.goal())
        {
            let is_first = first.board == self.goal || first.role == Role::Goal;
            texts.extend(
                [(0, is_first), (1, !is_first)].map(|(cost, is_first)| {
                    (cost, with(&[(first, is_first), (second, !is_first)]))
                }),
            );
        }
        texts
            .into_iter()
            .map(|(cost, text)| {
                (
                    cost,
                    first.blank(&sample).into(),
                    text,
                    with(&[(first, true)]),
                )
            })
            .collect()
    }

    /// It asks for each of the problem's arguments in turn.
    fn by_prompts(&self, own: &Adaptation) -> Option<Attempt> {
        let lines = own
            .args
            .iter()
            .fold(Template::default(), |lines, arg| lines.and(arg).text("\n"));
        let (stdin, changes) = (lines.and(&own.stdin), vec![Change::Prompted]);
        let route = Adaptation {
            changes,
            stdin,
            args: Vec::new(),
            ..own.clone()
        };
        // With one argument, that is one of the usual ways to read a board.
        (self.clues.reads_stdin && own.args.len() > 1).then(|| Attempt::by(route, 2))
    }

    fn by_argument(&self, bare: &Adaptation) -> Vec<Attempt> {
        let (shape, mut all) = (self.goal.shape(), Vec::new());
        for Boards { cost, blank, typed } in self
            .boards()
            .into_iter()
            .filter(|_| self.clues.reads_arguments)
        {
            let (Typed::Start(style) | Typed::Goal(style)) = typed[0] else {
                continue;
            };
            let are_goals = typed.iter().map(|typed| matches!(typed, Typed::Goal(_)));
            let whole = are_goals
                .clone()
                .map(|is_goal| style.write(Template::default(), shape, is_goal));
            let apart = are_goals.flat_map(|is_goal| {
                (0..shape.cells())
                    .map(move |cell| Template::default().then(Form::Cell(cell), is_goal))
            });
            let ways = [
                style.is_one_line().then(|| whole.collect()),
                (style == Style::SPACED).then(|| apart.collect()),
            ];
            all.extend(ways.into_iter().flatten().map(|args| {
                let mut route = Adaptation {
                    blank: blank.clone(),
                    args,
                    ..bare.clone()
                };
                route.changes.push(Change::Argument);
                Attempt::by(route, cost + 1)
            }));
        }
        all
    }
}
