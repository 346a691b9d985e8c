//! Real courses' handouts, each met through problem.toml alone. They are the recipes in the manual.

use crate::support::*;

const RECIPES: &str = include_str!("../../../docs/instructors/recipes.md");

/// Gives the boards from `start` to `goal`, and the blank's letters. A board is a tuple.
const SEARCH: &str = "import sys
def search(start, goal, width):
    queue, seen = [([tuple(start)], '')], set()
    for boards, path in queue:
        board = boards[-1]; at = board.index(0)
        if board == tuple(goal): return boards, path
        for letter, to in zip('udlr', (at - width, at + width, at - 1, at + 1)):
            if 0 <= to < len(board) and (letter in 'ud' or to // width == at // width):
                near = tuple(0 if t == board[to] else t or board[to] for t in board)
                if near not in seen: seen.add(near); queue.append((boards + [near], path + letter))
def numbers(text): return list(map(int, text.split()))
def is_odd(b): return sum(x > y > 0 for i, x in enumerate(b) for y in b[i:]) % 2
FIRST, LAST = range(9), [*range(1, 9), 0]
";

/// `right` is accepted, and is not once `fault` is put into it.
#[track_caller]
fn meets(heading: &str, boards: &[&str], files: &[(&str, &str)], fault: (&str, &str)) {
    let recipe = RECIPES.split_once(&format!("## {heading}\n")).unwrap().1;
    let desk = Desk::with(&recipe.split("```").nth(1).unwrap()[4..]);
    (1..)
        .zip(boards)
        .for_each(|(number, board)| _ = desk.write(&format!("p/sample/{number}.in"), board));
    let (name, right) = files[0];
    files[1..]
        .iter()
        .for_each(|(name, text)| _ = desk.write(name, text));
    desk.write(name, format!("{SEARCH}{right}"))
        .check("s")
        .assert_accepted();
    assert!(right.contains(fault.0));
    desk.write(name, format!("{SEARCH}{}", right.replace(fault.0, fault.1)));
    desk.check("s").assert_rejected(&["Wrong Answer"]);
}

const TO_LAST: [&str; 3] = ["412053786", "123456780", "213456780"];
const WITH_GOALS: [&str; 3] = [
    "412053786 123456780",
    "283104765\n123804765",
    "2 1 3\n4 5 6\n7 0 8\n\n2 1 3\n4 5 6\n7 8 0",
];
const TO_FIRST: [&str; 2] = ["125340678", "012345678"];

#[test]
fn files_named_by_arguments_with_words_for_the_tile() {
    let program = "b = numbers(open(sys.argv[1]).read())
words = dict(u='DOWN', d='UP', l='RIGHT', r='LEFT')
path = ['UNSOLVABLE'] if is_odd(b) else [words[m] for m in search(b, LAST, 3)[1]]
open(sys.argv[2], 'w').write('\\n'.join(path))";
    meets(
        "Two files, and the tile's direction",
        &TO_LAST,
        &[("s/a.py", program)],
        ("u='DOWN', d='UP'", "u='UP', d='DOWN'"),
    );
}

#[test]
fn a_call_into_several_classes_with_a_provided_module() {
    let program = "from timer import Timer
from state import *
h1 = None
class AStarSearcher:
    def __init__(self, h): pass
    def find_solution(self, state):
        state.num_moves = len(search(map(int, state.board.digits), FIRST, 3)[1]); return state";
    let state = "class Board:\n  def __init__(self, digits): self.digits = digits\n\
        class State:\n  def __init__(self, board, before, move): self.board = board";
    let files = [
        ("s/searcher.py", program),
        ("s/state.py", state),
        ("s/timer.py", "1 / 0"),
        ("p/provided/timer.py", "class Timer: pass"),
    ];
    meets(
        "Classes, and a module of the course's",
        &TO_FIRST,
        &files,
        ("[1])", "[0])"),
    );
}

#[test]
fn a_flag_for_each_algorithm_and_the_size_first() {
    let program = "assert sys.argv[1] in ('--astar', '--bfs') and input() == '3'
for m in search(numbers(sys.stdin.read()), FIRST, 3)[1]: print(dict(u='UP', d='DOWN', l='LEFT', r='RIGHT')[m])";
    meets(
        "A flag, and the size first",
        &TO_FIRST,
        &[("s/a.py", program)],
        ("'LEFT'", "'RIGHT'"),
    );
}

#[test]
fn the_tiles_moved_on_four_by_four() {
    let program = "def A_star(grid):
    boards = search(sum(grid, []), [*range(1, 16), 0], 4)[0]
    return [b[a.index(0)] for a, b in zip(boards, boards[1:])]";
    meets(
        "The tiles moved",
        &["1 2 3 4 5 6 0 8 9 10 7 11 13 14 15 12"],
        &[("s/a.py", program)],
        ("b[a.index(0)]", "a.index(0)"),
    );
}

#[test]
fn a_start_and_a_goal_and_each_board_of_the_path() {
    let program = "start, goal = map(numbers, sys.stdin.read().split('\\n\\n'))
if is_odd(start) != is_odd(goal): print('no solution'); exit()
boards = search(start, goal, 3)[0]
for b in boards: print('%d %d %d\\n' * 3 % b)
print(len(boards) - 1)";
    meets(
        "A start and a goal, and every board",
        &[&WITH_GOALS[..], &["213456780 123456780"]].concat(),
        &[("s/a.py", program)],
        (" - 1", ""),
    );
}

#[test]
fn an_educoder_class_that_must_use_its_target() {
    let program = "class Solution:
    def salvePuzzle(self, init, targ): return search(map(int, init), list(map(int, targ)), 3)[1]";
    meets(
        "Educoder, with any target",
        &WITH_GOALS,
        &[("s/a.py", program)],
        (
            "list(map(int, targ))",
            "LAST if is_odd(list(map(int, init))) == 0 else list(map(int, init))",
        ),
    );
}

#[test]
fn three_searches_with_a_goal_for_each_case() {
    let program = "assert sys.argv[1] in ('bfs', 'misplaced', 'manhattan')
start, goal = map(numbers, sys.stdin.read().split('\\n\\n'))
path = search(start, goal, 3)[1].upper()
print(f'Moves: {len(path)}\\nPath: {path}\\nExpanded: 50')";
    meets(
        "Three searches compared",
        &WITH_GOALS,
        &[("s/a.py", program)],
        ("start, goal = ", "goal, start = "),
    );
}

#[test]
fn a_strategy_and_three_files() {
    let program = "assert sys.argv[1:3] == ['astr', 'manh']
rows, columns, *b = numbers(open(sys.argv[3]).read())
path = None if is_odd(b) else search(b, LAST, columns)[1].upper()
open(sys.argv[4], 'w').write('-1' if path is None else f'{len(path)}\\r\\n{path}\\r\\n')
open(sys.argv[5], 'w').write('statistics')";
    meets(
        "A strategy, and a count before the letters",
        &TO_LAST,
        &[("s/a.py", program)],
        (".upper()", "[::-1]"),
    );
}

#[test]
fn a_method_that_takes_rows_of_two_by_three() {
    let program = "class Solution:
    def slidingPuzzle(self, grid):
        found = search(sum(grid, []), [1, 2, 3, 4, 5, 0], len(grid[0]))
        return len(found[1]) if found else -1";
    meets(
        "A method that returns a count",
        &["412503", "123540"],
        &[("s/a.py", program)],
        ("-1", "0"),
    );
}

#[test]
fn a_driver_that_imports_the_students_class() {
    let driver = "from puzzle import PuzzleState\nprint(PuzzleState(input()).moves())";
    let program = "class PuzzleState:
    def __init__(self, digits): self.tiles = map(int, digits)
    def moves(self): return search(self.tiles, FIRST, 3)[1]";
    let files = [
        ("s/code/puzzle.py", program),
        ("s/report.pdf", ""),
        ("p/provided/search.py", driver),
    ];
    meets(
        "The course's own driver",
        &TO_FIRST,
        &files,
        ("[1]", "[1][1:]"),
    );
}
