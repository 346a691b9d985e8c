//! The `solver` binary's traces, comparisons and random boards.

use std::collections::HashSet;

use assert_cmd::cargo::cargo_bin_cmd;

fn run(args: &str, input: &str) -> (Option<i32>, String, String) {
    let output = cargo_bin_cmd!("solver")
        .args(args.split(' '))
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code(),
        text(output.stdout),
        text(output.stderr),
    )
}

fn printed(args: &str, input: &str) -> String {
    let (status, stdout, stderr) = run(args, input);
    assert_eq!(status, Some(0), "{args}: {stderr}");
    stdout
}

fn rows(args: &str, input: &str) -> Vec<Vec<String>> {
    let csv = printed(&format!("{args} --format csv"), input);
    csv.lines()
        .map(|line| line.split(',').map(Into::into).collect())
        .collect()
}

#[test]
fn a_trace_has_each_expansion_with_its_g_h_and_f() {
    assert_eq!(
        printed("120345678 --trace --heuristic manhattan --format csv", ""),
        "expansion,board,move,g,h,f,open,solution\n\
         1,120345678,-,0,2,2,0,yes\n\
         2,102345678,l,1,1,2,1,yes\n"
    );
}

#[test]
fn a_trace_is_as_long_as_the_count_of_expansions_in_every_search() {
    for algorithm in ["astar", "ida", "ids", "bfs", "greedy"] {
        let search = format!("125348607 --algorithm {algorithm}");
        let stats = run(&format!("{search} --stats"), "").2;
        let expanded = stats
            .lines()
            .last()
            .unwrap()
            .split_whitespace()
            .nth(2)
            .unwrap();
        let trace = rows(&format!("{search} --trace --trace-limit 1000"), "");
        assert_eq!(trace.last().unwrap()[0], expanded, "{algorithm}");
    }
}

#[test]
fn a_tree_that_is_cut_says_so_and_still_marks_the_whole_solution() {
    let tree = printed(
        "724506831 --trace --trace-limit 5 --heuristic manhattan --format dot",
        "",
    );
    let count = |parts: &[&str]| {
        tree.lines()
            .filter(|line| parts.iter().all(|part| line.contains(part)))
            .count()
    };
    assert!(
        tree.starts_with("digraph") && tree.ends_with("}\n"),
        "{tree}"
    );
    assert_eq!(count(&["Cut after 5 of "]), 1);
    assert_eq!(count(&["[label=\"#"]), 5);
    assert_eq!(count(&["->", "color=red"]), 26);
    assert_eq!(count(&["->"]) + 1, count(&["g="]));
}

#[test]
fn the_usual_comparison_puts_the_textbooks_searches_in_their_order() {
    let table = rows("--compare --depth 8,12 --random 20", "");
    assert_eq!(table.len(), 3);
    for (row, depth) in table[1..].iter().zip(["8", "12"]) {
        assert_eq!(row[..2], [depth, "20"]);
        let generated = Vec::from_iter(row[2..5].iter().map(|it| it.parse::<u64>().unwrap()));
        assert!(
            generated.is_sorted_by(|more, fewer| more > fewer),
            "{row:?}"
        );
    }
}

#[test]
fn given_boards_are_compared_by_depth_and_what_is_left_out_is_said() {
    let boards = "724506831\n120345678\n021345678\n142305678\n";
    let table = printed(
        "--compare=bfs,astar --max-boards 1000 --format markdown",
        boards,
    );
    let cells = |line: &str| Vec::from_iter(line.split('|').map(str::trim)).join("|");
    let lines = Vec::from_iter(table.lines().map(cells));
    assert!(
        lines[2].starts_with("|2|2|") && lines[3].starts_with("|26|1|-|"),
        "{table}"
    );
    assert!(
        table.contains("left out: 1.") && table.contains("has a dash"),
        "{table}"
    );
}

#[test]
fn random_boards_differ_have_their_depth_and_follow_their_seed() {
    for (shape, depth) in [("3x3", 20), ("2x4", 9), ("3x4", 25)] {
        let ask = format!("--shape {shape} --random 8 --depth {depth}");
        let boards = printed(&ask, "");
        assert_eq!(boards.lines().collect::<HashSet<_>>().len(), 8);
        assert_eq!(
            printed(&format!("--shape {shape}"), &boards),
            format!("{depth}\n").repeat(8)
        );
        assert_eq!(printed(&ask, ""), boards);
        assert_ne!(printed(&format!("{ask} --seed 1"), ""), boards);
    }
}

#[test]
fn what_cannot_be_made_is_refused() {
    for (args, cause) in [
        ("--random 3 --depth 31", "2"),
        ("--random 1 --depth 32", "31"),
        ("--random 1", "--depth"),
        ("--random 1 --depth 9-4", "a range"),
        ("--compare --format dot", "--trace"),
        ("--compare=astar:nearest", "nearest"),
    ] {
        let (status, stdout, stderr) = run(args, "");
        assert!(
            status == Some(2) && stdout.is_empty() && stderr.contains(cause),
            "{args}: {stderr}"
        );
    }
}
