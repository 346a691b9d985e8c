//! What the tables, the summary and the page say of the searches that were watched.

use serde_json::{Value, json};

use crate::shared::classes::*;
use crate::support::*;

/// Everyone here gets full marks for the cases.
fn graded_with(more_of_the_manifest: &str) -> (Desk, Output) {
    let desk = Desk::with(&format!(
        "{STEPS}method = \"astar\"\n{more_of_the_manifest}"
    ));
    desk.write("c/1.py", "input(); astar()")
        .write("c/2.py", "input(); breadth_first()")
        .write("c/3.py", "input(); breadth_first() # again")
        .write("c/4.py", "input(); early_goal_test()")
        .write("c/5.py", RIGHT);
    let output = desk.grade("c", &[]);
    output.assert_prints(&[]);
    (desk, output)
}

fn column(desk: &Desk, header: &str) -> Vec<String> {
    let text = desk.read("out/grades.csv");
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let headers = reader.headers().unwrap();
    let index = headers.iter().position(|name| name == header);
    let index = index.unwrap_or_else(|| panic!("{header} is not in {headers:?}"));
    let rows = reader.records();
    rows.map(|row| row.unwrap()[index].to_owned()).collect()
}

fn page_data(desk: &Desk, id: &str) -> Value {
    let page = desk.read("out/report.html");
    let (_, rest) = page.split_once(&format!("id=\"{id}\">")).unwrap();
    let (json, _) = rest.split_once("</script>").unwrap();
    serde_json::from_str(json).unwrap()
}

#[test]
fn the_tables_give_each_students_algorithm_heuristic_and_nodes() {
    let (desk, _) = graded_with("");
    assert_eq!(
        column(&desk, "search"),
        [
            "informed",
            "uninformed",
            "uninformed",
            "informed",
            "unknown"
        ]
    );
    assert_eq!(
        column(&desk, "search/algorithm"),
        ["astar", "bfs", "bfs", "astar", ""]
    );
    assert_eq!(
        column(&desk, "search/heuristic"),
        ["manhattan", "", "", "manhattan", ""]
    );
    let nodes = column(&desk, "search/nodes");
    let of_astar: usize = nodes[0].parse().unwrap();
    let of_breadth_first: usize = nodes[1].parse().unwrap();
    assert!(5 * of_astar < of_breadth_first, "{nodes:?}");
    assert_eq!(nodes[4], "");
}

#[test]
fn each_part_has_its_own_columns_which_the_page_puts_together() {
    let parts = "[parts.first]\npoints = 60\n[parts.second]\npoints = 40\nmethod = false\n";
    let (desk, _) = graded_with(parts);
    assert_eq!(column(&desk, "first/search/algorithm")[1], "bfs");
    assert!(!desk.read("out/grades.csv").contains("second/search"));
    let nodes = &column(&desk, "first/search/nodes")[0];
    let class = page_data(&desk, "class");
    assert_eq!(class["more"][2]["title"], "first: search");
    let cell = |student: usize| &class["students"][student]["more"][2];
    assert_eq!(cell(0), &format!("astar, manhattan, {nodes}"));
    assert_eq!(cell(4), "unknown");
}

#[test]
fn items_may_have_the_names_of_what_watching_finds() {
    let items = "[marking.items]\nalgorithm = 5\nheuristic = 5\nnodes = 5\n";
    let (desk, _) = graded_with(items);
    desk.write("out/overrides.csv", "id,algorithm,heuristic,nodes\n1,1,2,3")
        .grade("c", &[])
        .assert_prints(&[]);
    assert_eq!(column(&desk, "score")[0], "106");
    assert_eq!(column(&desk, "heuristic")[0], "2");
    assert_eq!(column(&desk, "search/heuristic")[0], "manhattan");
}

#[test]
fn misconceptions_are_counted_among_students_with_full_marks() {
    let (desk, output) = graded_with("");
    assert_eq!(column(&desk, "score"), ["100"; 5]);
    output.assert_prints(&[
        "Misconceptions seen in the searches (2):
  Not the method asked for       2 students
  Tests for the goal too early   1 student\n",
        "not the search that was asked for (2):\n  2   breadth-first search.",
    ]);
    let student = &page_data(&desk, "class")["students"][1];
    assert_eq!(
        student["misconceptions"],
        json!(["Not the method asked for"])
    );
    assert_eq!(student["faults"], json!([]));
}

#[test]
fn the_page_has_each_search_in_a_few_kilobytes() {
    let (desk, _) = graded_with("");
    let drawings = |index: usize| {
        let details = page_data(&desk, &format!("student-{index}"));
        details["program"]["drawings"].clone()
    };
    assert_eq!(drawings(0)[0]["tree"]["wrongStep"], Value::Null);
    let breadth_first = &drawings(1)[0];
    assert_eq!(breadth_first["place"]["words"], "2.py, line 1");
    assert!(breadth_first["tree"]["wrongStep"]["step"].is_number());
    assert!(breadth_first.to_string().len() < 4_000);
    assert_eq!(drawings(4), json!([]));
}
