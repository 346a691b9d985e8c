//! Routes for a program that reads its board from a file.

use super::Routes;
use crate::Submission;
use crate::adapt::attempt::InputAttempt;
use crate::adapt::file_names::{BOARD_FILE, GOAL_FILE, OUTPUT_FILE};
use crate::adapt::script::{self, Boards, TypedLine};
use crate::adapt::written::{self, BoardRole, WrittenBoard};
use crate::adapt::{Adaptation, series};
use crate::base::text;
use crate::convention::{BoardFormat, Template, WhichBoard};
use crate::examine::diagnosis::Change;
use crate::puzzle::common_goals;
use crate::submission::names;

const MAX_SAMPLE_BYTES: usize = 4096;

const COST_OF_A_NAME_AS_AN_ARGUMENT: u32 = 2;
const COST_OF_A_SECOND_ARGUMENT: u32 = 1;
/// The cost of a file for the goal, where the source has a goal already.
const COST_OF_A_SECOND_GOAL: u32 = 2;
const COST_OF_A_TYPED_NAME: u32 = 2;
/// The cost of a layout that no sample of the student's shows.
const COST_OF_A_GUESSED_LAYOUT: u32 = 2;
/// The cost of a size at the head of a file, if the source suggests one and if it does not.
const COST_OF_A_LIKELY_SIZE: u32 = 1;
const COST_OF_AN_UNLIKELY_SIZE: u32 = 5;
/// The cost of a sample that is taken in any way but as both boards in their likelier order.
const COST_OF_A_DOUBTFUL_SAMPLE: u32 = 1;

/// A file that the program may read the start from.
struct StartFile {
    cost: u32,
    name: String,
    known_by: KnownBy,
}

/// How the program knows the name of its file.
enum KnownBy {
    ItsSource,
    AnArgument(SecondArgument),
    Asking,
}

/// What follows the name of the start's file on the command line.
#[derive(Clone, Copy)]
enum SecondArgument {
    None,
    TheGoalsFile,
    TheOutputFile,
}

/// One way to write the files.
struct FileLayout {
    cost: u32,
    blank: String,
    /// The text of the file that holds the start, and perhaps the goal too.
    start_text: Template,
    /// The text of a file that holds only the goal.
    goal_text: Template,
}

/// A board in a sample, and which of the case's boards takes its place.
enum Replaced<'w> {
    ByTheStart(&'w WrittenBoard),
    ByTheGoal(&'w WrittenBoard),
}

/// `bare` is a route that gives no board.
pub fn attempts(routes: &Routes, bare: &Adaptation) -> Vec<InputAttempt> {
    let mut all = Vec::new();
    for file in start_files(routes) {
        let mut layouts = layouts_of_the_sample(routes, &file.name);
        layouts.extend(guessed_layouts(routes));
        for layout in layouts {
            all.push(attempt(routes, bare, &file, layout));
        }
    }
    all
}

fn attempt(
    routes: &Routes,
    bare: &Adaptation,
    file: &StartFile,
    layout: FileLayout,
) -> InputAttempt {
    let mut route = bare.clone();
    route.blank = layout.blank;
    if routes.may_give_the_goal() {
        for name in &routes.clues.input_files {
            if is_for_the_goal(routes, name) {
                for path in paths_for(routes.submission, name) {
                    route.files.insert(path.into(), layout.goal_text.clone());
                }
            }
        }
    }
    for path in paths_for(routes.submission, &file.name) {
        route.files.insert(path.into(), layout.start_text.clone());
    }
    let own_name = match file.known_by {
        KnownBy::ItsSource => Some(file.name.clone()),
        KnownBy::AnArgument(_) | KnownBy::Asking => None,
    };
    route.changes.push(Change::InputFile(own_name));
    let cost = file.cost + layout.cost;
    match file.known_by {
        KnownBy::ItsSource => InputAttempt::by(route, cost),
        KnownBy::AnArgument(second) => {
            route.args = vec![Template::default().text(&file.name)];
            match second {
                SecondArgument::None => {}
                SecondArgument::TheGoalsFile => {
                    route.args.push(Template::default().text(GOAL_FILE));
                    route.files.insert(GOAL_FILE.into(), layout.goal_text);
                }
                SecondArgument::TheOutputFile => {
                    route.args.push(Template::default().text(OUTPUT_FILE));
                    route.output_file = Some(OUTPUT_FILE.into());
                }
            }
            InputAttempt::by(route, cost)
        }
        KnownBy::Asking => InputAttempt::with_a_file_to_name(route, &file.name, cost),
    }
}

/// Its name may say so. Or else the student's own file holds just a usual goal, beside another file
/// that may hold the start.
fn is_for_the_goal(routes: &Routes, file_name: &str) -> bool {
    if let Some(role) = written::roles(file_name).last() {
        return role == BoardRole::Goal;
    }
    let shape = routes.goal.shape();
    let sample = sample_named(routes.submission, file_name).unwrap_or_default();
    let [only] = &written::in_text(&sample, shape)[..] else {
        return false;
    };
    let is_a_goal = only.board == routes.goal || common_goals(shape).contains(&only.board);
    is_a_goal && routes.clues.input_files.len() > 1
}

/// The places at which the program may look for the file `name`. One that joins the steps of a path
/// looks where the student's own file lies.
fn paths_for<'a>(submission: &'a Submission, name: &'a str) -> Vec<&'a str> {
    let folder = format!("{}/", submission.layout.working_folder);
    let folder = folder.trim_start_matches('/');
    let mut paths = vec![name];
    for path in submission.data.keys() {
        if names::base(path) == name
            && let Some(from_the_working_folder) = path.strip_prefix(folder)
        {
            paths.push(from_the_working_folder);
        }
    }
    paths
}

/// The files that the source names, and then one whose name the program is told.
fn start_files(routes: &Routes) -> Vec<StartFile> {
    let clues = routes.clues;
    let mut files = Vec::new();
    for name in &clues.input_files {
        if !is_for_the_goal(routes, name) {
            files.push(StartFile {
                cost: 0,
                name: name.clone(),
                known_by: KnownBy::ItsSource,
            });
        }
    }
    if !clues.opens_files {
        return files;
    }

    let name = name_of_a_sample(routes).unwrap_or(BOARD_FILE);
    if clues.reads_arguments {
        for (cost, second) in second_arguments(routes) {
            files.push(StartFile {
                cost: COST_OF_A_NAME_AS_AN_ARGUMENT + cost,
                name: name.into(),
                known_by: KnownBy::AnArgument(second),
            });
        }
    }
    if clues.reads_stdin {
        files.push(StartFile {
            cost: COST_OF_A_TYPED_NAME,
            name: name.into(),
            known_by: KnownBy::Asking,
        });
    }
    files
}

/// Each comes after what it costs to try.
fn second_arguments(routes: &Routes) -> Vec<(u32, SecondArgument)> {
    let clues = routes.clues;
    let mut all = vec![(0, SecondArgument::None)];
    if clues.writes_a_file && clues.output_file.is_none() {
        all.push((COST_OF_A_SECOND_ARGUMENT, SecondArgument::TheOutputFile));
    }
    if routes.may_give_the_goal() {
        let cost = match clues.goal() {
            None => COST_OF_A_SECOND_ARGUMENT,
            Some(_) => COST_OF_A_SECOND_GOAL,
        };
        all.push((cost, SecondArgument::TheGoalsFile));
    }
    all
}

/// The first of the student's own files that holds a board.
fn name_of_a_sample<'r>(routes: &Routes<'r>) -> Option<&'r str> {
    let paths = routes.submission.data.keys();
    paths
        .map(|path| names::base(path))
        .find(|name| !layouts_of_the_sample(routes, name).is_empty())
}

/// Every way to type the boards, first alone and then after each way to type their size.
fn guessed_layouts(routes: &Routes) -> Vec<FileLayout> {
    let mut layouts = layouts_after(routes, &[], 0);
    let cost_of_any = if routes.clues.asks_for_a_size {
        COST_OF_A_LIKELY_SIZE
    } else {
        COST_OF_AN_UNLIKELY_SIZE
    };
    for (cost, size) in script::sizes(routes.goal.shape()) {
        layouts.extend(layouts_after(routes, &[size], cost_of_any + cost));
    }
    layouts
}

fn layouts_after(routes: &Routes, heading: &[TypedLine], cost_of_heading: u32) -> Vec<FileLayout> {
    let shape = routes.goal.shape();
    let heading = script::write(Template::default(), heading, shape);
    let mut layouts = Vec::new();
    for Boards { cost, blank, typed } in routes.boards() {
        let (TypedLine::Start(style) | TypedLine::Goal(style)) = typed[0] else {
            continue;
        };
        layouts.push(FileLayout {
            cost: COST_OF_A_GUESSED_LAYOUT + cost + cost_of_heading,
            blank,
            start_text: script::write(heading.clone(), &typed, shape),
            goal_text: script::write(heading.clone(), &[TypedLine::Goal(style)], shape),
        });
    }
    layouts
}

/// The student's own file of this name, with its boards replaced. It is empty if there is no such
/// file, or no board in it.
fn layouts_of_the_sample(routes: &Routes, name: &str) -> Vec<FileLayout> {
    use Replaced::{ByTheGoal, ByTheStart};

    let Some(sample) = sample_named(routes.submission, name) else {
        return Vec::new();
    };
    let boards = written::in_text(&sample, routes.goal.shape());
    let Some(first) = boards.first() else {
        return Vec::new();
    };
    // The first two may be a start and its goal. Any more make the sample a series of tests.
    let later = boards.get(2..).unwrap_or_default();
    let sample = series::with_these_solved(&sample, later, routes.goal);
    let layout = |cost: u32, replaced: &[Replaced]| FileLayout {
        cost,
        blank: first.blank(&sample).into(),
        start_text: template_of(&sample, replaced),
        goal_text: template_of(&sample, &[ByTheGoal(first)]),
    };

    let mut layouts = vec![layout(COST_OF_A_DOUBTFUL_SAMPLE, &[ByTheStart(first)])];
    if let Some(second) = boards.get(1)
        && routes.may_give_the_goal()
    {
        let goal_first = [ByTheGoal(first), ByTheStart(second)];
        let goal_last = [ByTheStart(first), ByTheGoal(second)];
        if first.board == routes.goal || first.role == BoardRole::Goal {
            layouts.push(layout(0, &goal_first));
            layouts.push(layout(COST_OF_A_DOUBTFUL_SAMPLE, &goal_last));
        } else {
            layouts.push(layout(0, &goal_last));
            layouts.push(layout(COST_OF_A_DOUBTFUL_SAMPLE, &goal_first));
        }
    }
    layouts
}

fn sample_named(submission: &Submission, name: &str) -> Option<String> {
    for (path, bytes) in &submission.data {
        if bytes.len() <= MAX_SAMPLE_BYTES && names::base(path).eq_ignore_ascii_case(name) {
            return Some(text::with_plain_line_ends(&text::decode(bytes)));
        }
    }
    None
}

/// `sample` with a placeholder for each cell of the `replaced` boards, which are in their order.
fn template_of(sample: &str, replaced: &[Replaced]) -> Template {
    let mut template = Template::default();
    let mut copied_to = 0;
    for replacement in replaced {
        let (board, which) = match replacement {
            Replaced::ByTheStart(board) => (board, WhichBoard::Start),
            Replaced::ByTheGoal(board) => (board, WhichBoard::Goal),
        };
        for (cell, place) in board.cells.iter().enumerate() {
            template = template
                .text(&sample[copied_to..place.start])
                .then(BoardFormat::Cell(cell), which);
            copied_to = place.end;
        }
    }
    template.text(&sample[copied_to..])
}
