//! A goal for each case, moves that cost their tile, and two blanks.

use std::collections::HashSet;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::*;

const ANY: &str = "format = 1\ngoal = 'any'\nanswer = 'steps'\n";
const BY_TILE: &str = "format = 1\ngoal = '123456780'\ncost = 'tile'\nanswer = 'cost'\n";
const TWO_BLANKS: &str = "format = 1\ngoal = '123456700'\nanswer = 'shortest-path'\n";
const UW: &str = "uw-two-blanks";
const UTA: &str = "uta-expense";

/// A* for every kind of puzzle. It gives the boards of the path, and what that costs.
const SEARCH: &str = "import heapq, sys
def read(): return tuple(map(int, input().strip()))
def apart(a, b): return abs(a // 3 - b // 3) + abs(a % 3 - b % 3)
def search(start, goal, price=lambda tile: 1):
    h = lambda board: sum(price(t) * apart(at, goal.index(t)) for at, t in enumerate(board) if t)
    queue, closed = [(0, 0, start, [start])], set()
    while queue:
        f, g, board, path = heapq.heappop(queue)
        if board == goal: return path, g
        if board in closed: continue
        closed.add(board)
        for blank in [at for at in range(9) if not board[at]]:
            for at, tile in enumerate(board):
                if tile and apart(at, blank) == 1:
                    near = list(board); near[blank], near[at] = tile, 0; near = tuple(near)
                    heapq.heappush(queue, (g + price(tile) + h(near), g + price(tile), near, path + [near]))
    return [], -1
LAST = (1, 2, 3, 4, 5, 6, 7, 8, 0)
";

fn desk_with(manifest: &str, samples: &[&str]) -> Desk {
    let desk = Desk::with(manifest);
    for (index, sample) in samples.iter().enumerate() {
        desk.write(&format!("p/sample/{}.in", index + 1), sample);
    }
    desk
}

fn report_of(desk: &Desk, problem: &str, main: &str, more: &[&str]) -> Value {
    desk.write("a.py", format!("{SEARCH}{main}"));
    let args = [&["check", problem, "a.py", "--format=json"], more].concat();
    desk.judge(&args).json()
}

/// Checks the bundled problem's accepted example, with some of its text replaced.
fn edited(problem: &str, edits: &[(&str, &str)], more: &[&str]) -> Value {
    let file = if problem == UW {
        "funny_puzzle.py"
    } else {
        "expense_8_puzzle.py"
    };
    let desk = Desk::new();
    desk.write(file, example(problem, file, edits));
    desk.judge(&[&["check", problem, file, "--format=json"], more].concat())
        .json()
}

fn first_message(report: &Value) -> &str {
    let cases = report["cases"].as_array().unwrap();
    let failed = cases.iter().find(|case| case["verdict"] != "accepted");
    failed.unwrap_or_else(|| panic!("{report:#}"))["message"]
        .as_str()
        .unwrap()
}

#[test]
fn a_case_holds_its_goal_however_the_two_are_typed() {
    let typed = [
        "150732684\r\n135702684\r\n",
        "\u{feff}1 5 0\n7 3 2\n6 8 4\n\n1 3 5\n7 _ 2\n6 8 4",
        "[1,5,0,7,3,2,6,8,4] [1,3,5,7,0,2,6,8,4]",
    ];
    let desk = desk_with(ANY, &typed);
    let report = report_of(&desk, "p", "print(search(read(), read())[1])", &[]);
    assert_eq!(verdicts(&report), ["accepted"; 3]);
    for case in report["cases"].as_array().unwrap() {
        let seen = [&case["input"], &case["goal"], &case["expected"]];
        assert_eq!(seen, ["150732684", "135702684", "2"]);
    }
    let report = report_of(&desk, "p", "print(4)", &["--board", "283104765 123804765"]);
    assert_eq!(report["verdict"], "accepted");
}

#[test]
fn the_shape_of_any_goal_comes_from_the_cases_if_it_is_square() {
    let start = "1 2 3 4 5 6 7 8 9 10 11 12 13 0 14 15";
    let goal = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0";
    let desk = desk_with(ANY, &[&format!("{start}\n{goal}")]);
    desk.write("a.py", "print(2)")
        .check("a.py")
        .assert_accepted();
    let desk = desk_with(
        &format!("{ANY}shape = '2x3'\ninput.many = true"),
        &["123045 123450\n012345\n102345"],
    );
    desk.write("a.py", "print(2); print(1)")
        .check("a.py")
        .assert_accepted();
}

#[test]
fn what_cannot_work_is_refused_with_its_cause() {
    let fifteen = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0";
    for (manifest, sample, cause) in [
        (ANY.to_owned(), "150732684", "a start and then its goal"),
        (ANY.to_owned(), "123456780 213456780", "213456780"),
        (
            format!("{ANY}program.args = ['{{digits}}']"),
            "1023 0123",
            "never given it",
        ),
        (TWO_BLANKS.to_owned(), "123456070", "moves = \"boards\""),
        (
            TWO_BLANKS.replace("shortest-path", "steps"),
            "123456780",
            "tile 8 is too high",
        ),
        (
            BY_TILE.replace("123456780", fifteen),
            fifteen,
            "up to 10 cells",
        ),
        (
            BY_TILE.replace("123456780", "123456080"),
            "123456780",
            "appears twice",
        ),
        (
            format!("{TWO_BLANKS}[output]\nmoves = 'boards'\nline = '{{move}}'"),
            "123456070",
            "no line for one board",
        ),
    ] {
        let desk = desk_with(&manifest, &[sample]);
        desk.judge(&["list", "p"]).assert_refused(&[cause]);
    }
}

#[test]
fn a_part_may_ask_for_the_fewest_moves_where_another_asks_for_the_least_cost() {
    let manifest = "format = 1\ngoal = '123456780'\nanswer = 'steps'\n\
        [parts.moves]\npoints = 1\n[parts.cost]\npoints = 1\ncost = 'tile'\nanswer = 'cost'";
    let desk = desk_with(manifest, &["236107485"]);
    let report = report_of(&desk, "p", "print(12)", &[]);
    assert_eq!(verdicts(&report), ["accepted", "wrong_answer"]);
    assert_eq!(
        first_message(&report),
        "The answer given is 12, but the least cost is 63."
    );
    assert_eq!(codes(&report), ["ignores-cost"]);
}

#[test]
fn each_number_beside_a_board_is_marked_and_so_is_the_order() {
    let samples = ["--only=sample", "--no-method"];
    let with_a_test = (
        "def solve",
        "print_succ([1, 2, 3, 4, 5, 6, 0, 7, 0])\ndef solve",
    );
    let spaced = ("h={manhattan(after)}", " h = {manhattan(after)}.0");
    assert_eq!(
        edited(UW, &[with_a_test, spaced], &samples)["verdict"],
        "accepted"
    );
    for (edit, message) in [
        (("sorted(found)", "found"), "ascending order"),
        (
            ("h={manhattan(after)}", "h={manhattan(after) + 1}"),
            "gives 7 as the Manhattan distance",
        ),
        (
            ("moves: {moves}", "moves: {moves + 1}"),
            "gives 1 as the number of moves made",
        ),
        (
            (" h={manhattan(after)}", ""),
            "like this: `[2, 0, 1, 4, 5, 6, 7, 0, 3] h=5`",
        ),
    ] {
        let report = edited(UW, &[edit], &samples);
        assert!(first_message(&report).contains(message), "{report:#}");
    }
}

#[test]
fn the_cost_and_the_tile_beside_a_move_are_marked() {
    let sample = ["--only=astar/sample", "--no-method"];
    let reworded = (
        "Solution Found at depth {len(path)} with cost of {cost}.",
        "Total Cost = {cost}",
    );
    assert_eq!(edited(UTA, &[reworded], &sample)["verdict"], "accepted");
    for (edit, message) in [
        (
            ("cost of {cost}", "cost of {len(path)}"),
            "The cost given is 12, but the path costs 63.",
        ),
        (
            ("Move {tile}", "Move {tile + 1}"),
            "gives 8 as the tile that moves",
        ),
        ((" with cost of {cost}", ""), "with cost of 63."),
    ] {
        let report = edited(UTA, &[edit], &sample);
        assert!(first_message(&report).contains(message), "{report:#}");
    }
}

#[test]
fn a_kattis_validator_replays_each_puzzle_as_the_judge_does() {
    let cheapest = format!(
        "{}cost = 'tile'\noutput.find = '^([udlr]+)$'\noutput.cost = 'for (\\d+)'",
        ANY.replace("steps", "cheapest-path")
    );
    let boards = format!("{TWO_BLANKS}output.moves = 'boards'\noutput.expanded = 'n=(\\d+)'");
    for (manifest, sample, outputs) in [
        (
            cheapest,
            "1230 0132",
            ["ul\nfor 3", "ul\nfor 2", "lurdlurdlu\nfor 20", "lu\nfor 4"],
        ),
        (
            boards,
            "123456007",
            [
                "123456070 123456700 n=3",
                "123456700",
                "123450067",
                "123456070",
            ],
        ),
    ] {
        let desk = desk_with(&manifest, &[sample]);
        desk.judge(&["export", "p", "--to=kattis", "--out=k"])
            .assert_prints(&[]);
        let script = "python3 k/output_validators/replay/main.py k/data/sample/1.in k/data/sample/1.ans tmp < output";
        for (index, output) in outputs.into_iter().enumerate() {
            desk.write("output", output)
                .write("a.py", format!("print({output:?})"));
            let mut validator = Command::new("sh");
            let theirs = Output::of(validator.args(["-c", script]).current_dir(desk.path("")));
            let right = i32::from(index > 0);
            assert_eq!(
                (theirs.status - 42, desk.check("a.py").status),
                (right, right),
                "{output}"
            );
        }
    }
}

mod long {
    use super::*;

    const UCS_THAT_NEVER_UPDATES: &str = "import heapq, sys
start, goal = (''.join(open(name).read().split()[:9]) for name in sys.argv[1:3])
heap, seen = [(0, 0, start, '')], {start}
while heap:
    cost, _, b, moves = heapq.heappop(heap)
    if b == goal: break
    i = b.index('0')
    for way, j in zip(('Down', 'Up', 'Right', 'Left'), (i - 3, i + 3, i - 1 if i % 3 else -1, i + 1 if i % 3 < 2 else -1)):
        near = b.translate(str.maketrans('0' + b[j % 9], b[j % 9] + '0'))
        if 0 <= j < 9 and near not in seen:
            seen.add(near)
            heapq.heappush(heap, (cost + int(b[j]), len(seen), near, f'{moves}Move {b[j]} {way}\\n'))
print(f'{moves}cost {cost}')";

    fn column<'r>(report: &'r Value, key: &str) -> Vec<&'r Value> {
        let cases = report["cases"].as_array().unwrap();
        cases.iter().map(|case| &case[key]).collect()
    }

    #[test]
    fn new_cases_have_many_goals_and_catch_a_program_that_ignores_them() {
        let desk = desk_with(&format!("{ANY}max_depth = 14"), &["412053786 123456780"]);
        desk.judge(&["validate", "p"]).assert_prints(&["same goal"]);
        desk.judge(&["new", "q", "--from=p", "--seed=1"])
            .assert_prints(&[]);
        desk.judge(&[
            "add",
            "q",
            "283104765",
            "123804765",
            "150732684",
            "135702684",
        ])
        .assert_prints(&[]);
        desk.judge(&["validate", "--strict", "q"])
            .assert_prints(&[]);

        let too_deep = desk.judge(&["add", "q", "724506831 012345678"]);
        assert!(too_deep.stdout.contains("deeper than max_depth"));

        let right = report_of(
            &desk,
            "q",
            "print(search(read(), read())[1])",
            &["--method"],
        );
        assert_eq!(right["verdict"], "accepted");
        assert_eq!(right["search"]["heuristic"], "manhattan");
        let goals: HashSet<&str> = column(&right, "goal")
            .iter()
            .map(|goal| goal.as_str().unwrap())
            .collect();
        let blanks: HashSet<_> = goals.iter().map(|goal| goal.find('0')).collect();
        assert!(goals.len() >= 15 && blanks.len() >= 4, "{goals:?}");

        let fixed = "b = read()\nodd = sum(x > y > 0 for i, x in enumerate(b) for y in b[i:]) % 2\n\
            print(-1 if odd else search(b, LAST)[1])";
        let wrong = report_of(&desk, "q", fixed, &[]);
        assert!(wrong["score"].as_f64() < Some(20.0));
        assert_eq!(codes(&wrong), ["wrong-goal"]);

        desk.judge(&["export", "q", "--to=student", "--out=s"])
            .assert_prints(&[]);
        let practice = report_of(&desk, "s", "print(search(read(), read())[1])", &[]);
        assert_eq!(practice["verdict"], "accepted");
        assert!(column(&practice, "depth").len() >= column(&right, "depth").len());
        desk.judge(&["hunt", "q", "a.py", "--max-depth=3"])
            .assert_prints(&["a goal of its own"]);
    }

    #[test]
    fn a_hunt_finds_a_goal_on_which_a_program_fails_and_says_how_to_repeat_it() {
        let desk = desk_with(ANY, &["412053786 123456780"]);
        let main = "start, goal = read(), read()\nprint(search(start, goal)[1] + (goal[4] == 0))";
        desk.write("a.py", format!("{SEARCH}{main}"));
        let report = desk
            .judge(&["hunt", "p", "a.py", "--max-depth=6", "--format=json"])
            .json();
        let failure = &report["counterexample"];
        assert_eq!(
            failure["goal"].as_str().unwrap().find('0'),
            Some(4),
            "{report:#}"
        );
        let question = format!(
            "{} {}",
            failure["input"].as_str().unwrap(),
            failure["goal"].as_str().unwrap()
        );
        desk.judge(&["hunt", "p", "a.py", "--max-depth=6"])
            .assert_rejected(&[&question]);
    }

    #[test]
    fn new_cases_catch_a_cost_that_is_ignored_and_validate_misses_none() {
        let desk = desk_with(&format!("{BY_TILE}max_depth = 16"), &["123456708"]);
        desk.judge(&["validate", "p"]).assert_prints(&[]);
        desk.judge(&["new", "q", "--from=p", "--seed=1"])
            .assert_prints(&[]);
        desk.judge(&["validate", "--strict", "q"])
            .assert_prints(&[]);
        let right = report_of(
            &desk,
            "q",
            "print(search(read(), LAST, int)[1])",
            &["--method"],
        );
        assert_eq!(right["verdict"], "accepted");
        assert_eq!(right["search"]["heuristic"], "manhattan-by-tile");

        let main = "path = search(read(), LAST)[0]\nprint(sum(b[a.index(0)] for a, b in zip(path, path[1:])))";
        let wrong = report_of(&desk, "q", main, &[]);
        assert!(wrong["score"].as_f64() < Some(90.0));
        assert!(codes(&wrong).contains(&"ignores-cost"), "{wrong:#}");
    }

    #[test]
    fn a_copy_of_the_expense_puzzle_has_few_of_its_public_cases() {
        let desk = Desk::new();
        desk.judge(&["new", "q", "--from=uta-expense", "--seed=1"])
            .assert_prints(&[]);
        desk.write("a.py", "");
        let [public, own] = ["uta-expense", "q"].map(|problem| {
            let check = [
                "check",
                problem,
                "a.py",
                "--only=greedy/secret",
                "--format=json",
            ];
            desk.judge(&check).json()
        });
        let public = column(&public, "input");
        let mut shared = column(&own, "input");
        assert!(shared.len() > 40);
        shared.retain(|input| public.contains(input));
        assert!(shared.len() <= 4, "{shared:?}");
    }

    #[test]
    fn a_copy_and_its_practice_cases_catch_a_uniform_cost_search_that_never_updates() {
        let desk = Desk::new();
        desk.judge(&["new", "q", "--from=uta-expense", "--seed=2"])
            .assert_prints(&[]);
        desk.judge(&["export", "q", "--to=student", "--out=practice"])
            .assert_prints(&[]);
        desk.write("a.py", UCS_THAT_NEVER_UPDATES);
        for problem in ["q", "practice"] {
            let check = ["check", problem, "a.py", "--only=ucs", "--format=json"];
            let report = desk.judge(&check).json();
            assert_eq!(report["verdict"], "wrong_answer", "{problem}");
            assert!(report["score"].as_f64() > Some(20.0), "{problem}");
        }
    }

    #[test]
    fn each_search_of_the_expense_puzzle_is_named() {
        let report = edited(UTA, &[], &[]);
        assert_eq!((&report["score"], codes(&report)), (&json!(100.0), vec![]));
        let parts = report["parts"].as_array().unwrap();
        let names: Vec<_> = parts
            .iter()
            .map(|part| &part["search"]["algorithm"])
            .collect();
        assert_eq!(names, ["bfs", "ucs", "greedy", "astar"]);
    }

    #[test]
    fn the_faulty_examples_are_told_their_faults() {
        let desk = Desk::new();
        for (problem, file, part, code) in [
            (UW, "forgets_a_blank.py", "print_succ", "forgets-a-blank"),
            (UW, "forgets_a_blank.py", "solve", "forgets-a-blank"),
            (UTA, "ignores_the_cost.py", "ucs", "ignores-cost"),
            (UTA, "ignores_the_cost.py", "astar", "ignores-cost"),
            (
                UTA,
                "names_the_blanks_way.py",
                "astar",
                "swapped-directions",
            ),
        ] {
            let program = bundled(&format!("{problem}/submissions/wrong_answer/{file}"));
            let report = desk
                .judge(&[
                    "check",
                    problem,
                    &program,
                    "--only",
                    part,
                    "--method",
                    "--format=json",
                ])
                .json();
            let told = codes(&report).into_iter().filter(|told| *told == code);
            assert_eq!(told.count(), 1, "{file} {part}: {:?}", codes(&report));
        }
    }

    #[test]
    fn a_search_with_two_blanks_is_watched_in_every_language() {
        let desk = desk_with(
            &TWO_BLANKS.replace("shortest-path", "steps"),
            &["430516720"],
        );
        desk.write(
            "a.py",
            format!("{SEARCH}print(search(read(), (1, 2, 3, 4, 5, 6, 7, 0, 0))[1])"),
        )
        .write("a.cpp", TWO_BLANKS_IN_CPP)
        .write("Main.java", TWO_BLANKS_IN_JAVA);
        for (program, algorithm) in [("a.py", "astar"), ("a.cpp", "bfs"), ("Main.java", "bfs")] {
            let report = desk.json(program, &["--method"]);
            assert_eq!(report["verdict"], "accepted");
            assert_eq!(report["search"]["algorithm"], algorithm, "{program}");
        }
    }

    #[test]
    fn adapting_follows_each_puzzle_and_overrules_no_wrong_cost() {
        let prompts = "def ask(what):\n    print(f'Enter the {what} state:')\n    \
            return tuple(int(t) for _ in range(3) for t in input().split())\n";
        let by_tile = "path, cost = search(ask('start'), LAST, int)\nfor b in path: print(*b)\n";
        let three_goals = [
            "412053786 123456780",
            "283104765 123804765",
            "150732684 135702684",
        ];
        for (manifest, samples, main, score) in [
            (
                ANY,
                &three_goals[..],
                "goal = ask('goal')\nprint('Steps:', search(ask('start'), goal)[1])".to_owned(),
                json!(100.0),
            ),
            (
                BY_TILE,
                &["236107485"],
                format!("{by_tile}print('Total cost:', cost)"),
                json!(100.0),
            ),
            (
                BY_TILE,
                &["236107485"],
                format!("{by_tile}print('Total cost:', cost + 2)"),
                Value::Null,
            ),
            (
                &format!("{TWO_BLANKS}output.moves = 'boards'"),
                &["430516720"],
                "for b in search(ask('start'), (1, 2, 3, 4, 5, 6, 7, 0, 0))[0]: print('Next', b)"
                    .to_owned(),
                json!(100.0),
            ),
        ] {
            let desk = desk_with(manifest, samples).adapting();
            let report = report_of(&desk, "p", &format!("{prompts}{main}"), &[]);
            assert_eq!(report["adapted"]["score"], score, "{main}: {report:#}");
        }
    }

    #[test]
    fn a_search_that_prints_no_answer_is_called_on_each_puzzle() {
        let two_blanks = format!("{TWO_BLANKS}output.moves = 'boards'");
        for (manifest, sample, function) in [
            (
                ANY,
                "283104765 123804765",
                "def a_star(start, goal): return search(tuple(start), tuple(goal))[0]",
            ),
            (
                BY_TILE,
                "236107485",
                "def a_star(start): return search(tuple(start), LAST, int)[0]",
            ),
            (
                &two_blanks,
                "430516720",
                "def a_star(start): return search(tuple(start), (1, 2, 3, 4, 5, 6, 7, 0, 0))[0]",
            ),
        ] {
            let desk = desk_with(manifest, &[sample]).adapting();
            let report = report_of(&desk, "p", &format!("{function}\nprint('ready')"), &[]);
            assert_eq!(report["adapted"]["score"], 100.0, "{function}: {report:#}");
        }
    }

    #[test]
    fn a_wrong_heuristic_beside_a_right_path_is_not_adapted() {
        let desk = Desk::new().adapting();
        let program = bundled(&format!(
            "{UW}/submissions/wrong_answer/counts_the_blanks.py"
        ));
        let report = desk
            .judge(&["check", UW, &program, "--only=solve", "--format=json"])
            .json();
        assert_eq!(
            (&report["score"], &report["adapted"]),
            (&json!(0.0), &Value::Null)
        );
    }

    const TWO_BLANKS_IN_CPP: &str = r#"#include <bits/stdc++.h>
using namespace std;
int main() {
    string start;
    cin >> start;
    map<string, int> moves{{start, 0}};
    queue<string> open;
    open.push(start);
    while (!open.empty()) {
        string board = open.front();
        open.pop();
        if (board == "123456700") { cout << moves[board]; return 0; }
        for (int blank = 0; blank < 9; blank++) for (int at = 0; at < 9; at++) {
            if (board[blank] != '0' || board[at] == '0' || abs(at / 3 - blank / 3) + abs(at % 3 - blank % 3) != 1) continue;
            string near = board;
            swap(near[blank], near[at]);
            if (moves.count(near)) continue;
            moves[near] = moves[board] + 1;
            open.push(near);
        }
    }
}"#;

    const TWO_BLANKS_IN_JAVA: &str = r#"import java.util.*;
public class Main {
    public static void main(String[] args) {
        String start = new Scanner(System.in).next();
        Map<String, Integer> moves = new HashMap<>(Map.of(start, 0));
        Deque<String> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            String board = open.poll();
            if (board.equals("123456700")) { System.out.println(moves.get(board)); return; }
            for (int blank = 0; blank < 9; blank++) for (int at = 0; at < 9; at++) {
                if (board.charAt(blank) != '0' || board.charAt(at) == '0') continue;
                if (Math.abs(at / 3 - blank / 3) + Math.abs(at % 3 - blank % 3) != 1) continue;
                char[] tiles = board.toCharArray();
                tiles[blank] = tiles[at];
                tiles[at] = '0';
                String near = new String(tiles);
                if (moves.putIfAbsent(near, moves.get(board) + 1) == null) open.add(near);
            }
        }
    }
}"#;
}
