//! Routes for a program that reads its board from a file.

use super::Routes;
use crate::Submission;
use crate::adapt::Adaptation;
use crate::adapt::attempt::InputAttempt;
use crate::adapt::rewrite::BOARD_FILE;
use crate::adapt::script::{self, Boards, TypedLine};
use crate::adapt::written::{self, BoardRole, WrittenBoard};
use crate::base::text;
use crate::convention::{BoardFormat, Template, WhichBoard};
use crate::examine::diagnosis::Change;
use crate::submission::names;

const MAX_SAMPLE_BYTES: usize = 4096;

const COST_OF_A_NAME_AS_AN_ARGUMENT: u32 = 2;
const COST_OF_A_TYPED_NAME: u32 = 5;
/// The cost of a layout that no sample of the student's shows.
const COST_OF_A_GUESSED_LAYOUT: u32 = 2;
/// The cost of a sample that is taken in any way but as both boards in their likelier order.
const COST_OF_A_DOUBTFUL_SAMPLE: u32 = 1;

/// A file that the program may read the start from.
struct StartFile {
    cost: u32,
    name: String,
    /// This tells the program the name, where it must be told.
    route: Adaptation,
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
    for file in start_files(routes, bare) {
        let mut layouts = layouts_of_the_sample(routes, &file.name);
        layouts.extend(guessed_layouts(routes));
        for layout in layouts {
            all.push(attempt(routes, &file, layout));
        }
    }
    all
}

fn attempt(routes: &Routes, file: &StartFile, layout: FileLayout) -> InputAttempt {
    let mut route = file.route.clone();
    route.blank = layout.blank;
    if routes.may_give_the_goal() {
        for name in &routes.clues.input_files {
            if is_for_the_goal(name) {
                route.files.insert(name.clone(), layout.goal_text.clone());
            }
        }
    }
    for path in paths_for(routes.submission, &file.name) {
        route.files.insert(path.into(), layout.start_text.clone());
    }
    if file.name == BOARD_FILE {
        route.changes.push(Change::InputFile(None));
    } else {
        route
            .changes
            .push(Change::InputFile(Some(file.name.clone())));
    }
    InputAttempt::by(route, file.cost + layout.cost)
}

fn is_for_the_goal(file_name: &str) -> bool {
    written::roles(file_name).last() == Some(BoardRole::Goal)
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
fn start_files(routes: &Routes, bare: &Adaptation) -> Vec<StartFile> {
    let clues = routes.clues;
    let mut files = Vec::new();
    for name in &clues.input_files {
        if !is_for_the_goal(name) {
            files.push(StartFile {
                cost: 0,
                name: name.clone(),
                route: bare.clone(),
            });
        }
    }
    if !clues.opens_files {
        return files;
    }

    let name = name_of_a_sample(routes).unwrap_or(BOARD_FILE);
    let told = Template::default().text(name);
    if clues.reads_arguments {
        let mut route = bare.clone();
        route.args = vec![told.clone()];
        files.push(StartFile {
            cost: COST_OF_A_NAME_AS_AN_ARGUMENT,
            name: name.into(),
            route,
        });
    }
    if clues.reads_stdin {
        let mut route = bare.clone();
        route.stdin = told.text("\n");
        files.push(StartFile {
            cost: COST_OF_A_TYPED_NAME,
            name: name.into(),
            route,
        });
    }
    files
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
    for (cost, size) in script::sizes(routes.clues, routes.goal.shape()) {
        layouts.extend(layouts_after(routes, &[size], cost));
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
        let (Replaced::ByTheStart(board) | Replaced::ByTheGoal(board)) = replacement;
        let which = match replacement {
            Replaced::ByTheGoal(_) => WhichBoard::Goal,
            _ => WhichBoard::Start,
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
