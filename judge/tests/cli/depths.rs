//! Depths, limits and points that suit a course: `max_depth`, what `new` chooses, and what `grade`
//! says when the cases are too deep.

use serde_json::Value;

use crate::support::*;

const HEAD: &str = "format = 1\ngoal = '012345678'\nanswer = 'steps'\n";

/// These take 1, 4, 26 and 31 moves, and the last cannot be solved.
const BOARDS: [(&str, &str); 5] = [
    ("near/1", "102345678"),
    ("near/2", "125348670"),
    ("far/1", "724506831"),
    ("far/2", "806547231"),
    ("odd/1", "021345678"),
];

fn desk_with_boards(keys: &str) -> Desk {
    let desk = Desk::with(&format!("{HEAD}unsolvable = '-1'\n{keys}"));
    for (name, board) in BOARDS {
        desk.write(&format!("p/secret/{name}.in"), board);
    }
    desk
}

/// Every case of the problem, read off the report on a program that does not compile.
fn cases_of(desk: &Desk, problem: &str) -> Vec<Value> {
    desk.write("no.py", "(");
    let report = desk.judge(&["check", problem, "no.py", "--format=json"]);
    report.json()["cases"].as_array().unwrap().clone()
}

fn names(cases: &[Value]) -> Vec<&str> {
    let names = cases.iter().map(|case| case["name"].as_str().unwrap());
    names.collect()
}

fn deepest(cases: &[Value]) -> u64 {
    let depths = cases.iter().filter_map(|case| case["depth"].as_u64());
    depths.max().unwrap()
}

#[test]
fn max_depth_at_the_top_gives_the_deeper_cases_points_to_the_rest() {
    let points = "[points]\n'secret/near' = 20\n'secret/far' = 30\n'secret/odd' = 10";
    let desk = desk_with_boards(&format!("max_depth = 25\n{points}"));
    desk.judge(&["list", "p"])
        .assert_prints(&["2 cases   40 points", "20 points"]);
    assert_eq!(
        names(&cases_of(&desk, "p")),
        ["sample/1", "secret/near/1", "secret/near/2", "secret/odd/1"]
    );
    desk_with_boards("max_depth = 25\n[points]\n'secret/far' = 1")
        .judge(&["list", "p"])
        .assert_refused(&["max_depth leaves no case"]);
}

#[test]
fn a_part_keeps_to_the_lesser_depth_and_only_its_own_drops_unsolvable_boards() {
    let parts = "[parts.a]\npoints = 1\n[parts.b]\npoints = 1\nmax_depth = 31";
    let desk = desk_with_boards(&format!("max_depth = 1\n{parts}"));
    assert_eq!(
        names(&cases_of(&desk, "p")),
        ["a/secret/near/1", "a/secret/odd/1", "b/secret/near/1"]
    );
}

#[test]
fn the_summary_names_the_depth_that_slow_programs_reach_and_the_remedy_runs_nothing() {
    let limits = "limits = { cpu_seconds = 0.5, stop_after_timeouts = 1 }";
    let desk = desk_with_boards(limits);
    let slow = "import time
known = {'102345678': 1, '120345678': 2, '125348670': 4, '021345678': -1}
board = input()
while board not in known and time.process_time() < 5: pass
print(known[board])";
    desk.write("c/1.py", slow)
        .write("c/2.py", format!("{slow} # again"))
        .write("c/3.py", "print(2)")
        .write(
            "c/4.py",
            slow.replace("print(known[board])", "print(known.get(board, 0))")
                .replace("< 5", "< 0"),
        );
    desk.grade("c", &["--no-method"]).assert_prints(&[
        "2 of the 2 right programs lose marks only to time",
        "put max_depth = 4 at the top",
        "But 1 program gives wrong answers only on deeper boards",
    ]);

    let manifest = desk.read("p/problem.toml");
    desk.write("p/problem.toml", format!("max_depth = 4\n{manifest}"));
    let again = desk.grade("c", &["--no-method"]);
    again.assert_prints(&["cases run now: 0", "-> 100"]);
    assert!(!again.stdout.contains("only to time"), "{}", again.stdout);
}

#[test]
fn a_copy_has_no_due_date_and_keeps_the_limits_that_the_draft_gave() {
    let desk = Desk::with(
        "format = 1\nshape = '2x3'\ngoal = '123450'\nanswer = 'steps'\nlimits.cpu_seconds = 1
        [marking]\ndue = 2025-10-01T23:59:00 # Wednesday\nlate_per_day = 10",
    );
    desk.write("p/sample/1.in", "123405")
        .judge(&["new", "q", "--from=p"])
        .assert_prints(&["The due date, 2025-10-01T23:59:00, was not copied"]);
    let manifest = desk.read("q/problem.toml");
    assert!(manifest.contains("late_per_day = 10"), "{manifest}");
    assert!(!manifest.contains("2025") && !manifest.contains("python"));
}

#[test]
fn a_case_that_is_heavy_over_several_parts_is_a_warning_until_new_adds_others() {
    let desk = Desk::with(
        "format = 1\nshape = '2x3'\ngoal = '123450'\nanswer = 'steps'
        [parts.near]\npoints = 40\nmax_depth = 3\n[parts.all]\npoints = 60",
    );
    desk.write("p/sample/1.in", "123405")
        .judge(&["validate", "p"])
        .assert_prints(&["warning[heavy-case] p/sample/1.in", "100 of the 100"]);
    desk.judge(&["new", "q", "--from=p"])
        .assert_prints(&["near (40), all (60). To drop one"]);
    desk.judge(&["validate", "--strict", "q"])
        .assert_prints(&["q: valid"]);
}

mod long {
    use super::*;

    #[test]
    fn a_draft_gets_the_depth_of_its_method_and_a_copy_can_go_deeper() {
        let desk = Desk::with(&format!("{HEAD}method = 'astar'\nheuristic = 'misplaced'"));
        desk.write("p/sample/2.in", "724506831")
            .judge(&["new", "q", "--from=p"])
            .assert_prints(&["max_depth = 18", "python.cpu_seconds = 10", "run: sample/2"]);
        assert_eq!(deepest(&cases_of(&desk, "q")), 18);
        desk.judge(&["validate", "--strict", "q"])
            .assert_prints(&["q: valid"]);

        let manifest = desk.read("q/problem.toml");
        desk.write("q/problem.toml", manifest.replace("h = 18", "h = 22"))
            .judge(&["new", "r", "--from=q"])
            .assert_prints(&["may run out of time", "max_depth = 18"]);
        assert_eq!(deepest(&cases_of(&desk, "r")), 22);
    }

    #[test]
    fn each_part_of_a_draft_gets_a_depth_and_limits_of_its_own() {
        let desk = Desk::with(&format!(
            "{HEAD}[parts.'a*']\npoints = 50\nmethod = 'astar'
            [parts.bfs]\npoints = 30\nmethod = 'bfs'\nlimits = {{ cpu_seconds = 30 }}
            [parts.dfs]\npoints = 20\nmethod = 'dfs'\nanswer = 'path'"
        ));
        desk.judge(&["new", "q", "--from=p"]).assert_prints(&[]);
        let cases = cases_of(&desk, "q");
        let depths = ["a*/", "bfs/", "dfs/"].map(|part| {
            let mut own = cases.clone();
            own.retain(|case| case["name"].as_str().unwrap().starts_with(part));
            deepest(&own)
        });
        assert!(depths[0] > depths[1] && depths[1] > depths[2], "{depths:?}");
        let listed = desk.judge(&["list", "q"]);
        listed.assert_prints(&["a* Python   10 s", "60 s of CPU   2048 MiB"]);
        assert!(!listed.stdout.contains("bfs Python"), "{}", listed.stdout);
    }
}
