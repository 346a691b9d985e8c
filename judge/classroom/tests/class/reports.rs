//! Reports in the page, and programs that were pasted into them.

use std::fs;

use serde_json::Value;

use crate::shared::classes::*;
use crate::support::*;

const RICH: &[u8] = include_bytes!("../reports/rich.docx");
const PLOT: &[u8] = include_bytes!("../reports/plot.png");
const PROGRAM: &str = "import heapq\ndef solve(start):\n  heap = [(0, start)]\n  while heap:\n\
    cost, board = heapq.heappop(heap)\n  if board == GOAL:\n  return cost\nprint(solve(input()))";

fn docx_of(text: &str) -> Vec<u8> {
    let paragraphs: Vec<String> = text
        .lines()
        .map(|line| format!("<p><t>{line}</t></p>"))
        .collect();
    zip(&[(
        "word/document.xml",
        &format!("<body>{}</body>", paragraphs.concat()),
    )])
}

/// What the page has of the first student's reports.
fn documents(desk: &Desk) -> Vec<Value> {
    let page = desk.read("out/report.html");
    let (_, rest) = page.split_once(r#"id="student-0">"#).unwrap();
    let (json, _) = rest.split_once("</script>").unwrap();
    let details: Value = serde_json::from_str(json).unwrap();
    details["documents"].as_array().unwrap().clone()
}

#[test]
fn the_likeliest_report_comes_first_and_data_is_no_report() {
    let desk = Desk::new();
    let prose = "The search expands far fewer boards once the Manhattan distance guides it.";
    desk.write("c/1001/main.py", RIGHT)
        .write("c/1001/boards.txt", TWO_AWAY)
        .write("c/1001/analysis.txt", prose)
        .write("c/1001/notes.md", r"![](C:\me\plot.png)")
        .write("c/1001/img/plot.png", PLOT)
        .write("c/1002/main.py", RIGHT);
    for name in ["appendix.pdf", "page10.png", "page2.png", "report.pdf"] {
        desk.write(&format!("c/1001/{name}"), name);
    }
    desk.grade("c", &[]);
    let documents = documents(&desk);
    let names: Vec<&Value> = documents.iter().map(|each| &each["name"]).collect();
    assert_eq!(
        names,
        [
            "report.pdf",
            "analysis.txt",
            "notes.md",
            "appendix.pdf",
            "page2.png",
            "page10.png"
        ]
    );
    assert_eq!(
        documents[2]["pictures"][r"C:\me\plot.png"],
        "reports/1001/img/plot.png"
    );
}

#[test]
fn a_rerun_leaves_a_picture_alone_and_brings_back_one_that_is_lost() {
    let desk = Desk::new();
    desk.write("c/1001.py", RIGHT)
        .write("c/1001.docx", RICH)
        .write("c/1002.py", RIGHT);
    desk.grade("c", &[]);
    let pictures = desk.files("out/reports/1001/pictures~");
    let picture = desk.path(&pictures[0]);
    let modified = || picture.metadata().unwrap().modified().unwrap();
    let at_first = modified();
    desk.grade("c", &[]);
    assert_eq!(modified(), at_first);

    fs::remove_dir_all(desk.path("out/reports")).unwrap();
    fs::remove_dir_all(desk.path("out/.judge/2/pictures")).unwrap();
    desk.grade("c", &[]);
    assert_eq!(fs::read(&picture).unwrap(), PLOT);
}

#[test]
fn a_pasted_program_needs_attention_unless_a_real_source_is_beside_it() {
    let desk = Desk::new();
    let starter = "print(0)";
    desk.write("p/starter/main.py", starter)
        .write("c/1002/main.py", starter)
        .write("c/1003/util.py", "def h(board): moves = 0; pass")
        .write("c/1004/main.py", "print(3)")
        .write("c/1005/main.py", RIGHT)
        .write("c/1006/lab.docx", RICH)
        .write("c/1007/code.txt", PROGRAM);
    for id in 1001..=1005 {
        desk.write(&format!("c/{id}/lab.docx"), docx_of(PROGRAM));
    }
    desk.grade("c", &[]);
    let is_told = |id: &str| {
        desk.read(&format!("out/feedback/{id}.txt"))
            .contains("pasted into")
    };
    for id in ["1001", "1002", "1003", "1007"] {
        assert!(is_told(id) && desk.student(id)["score"].is_null(), "{id}");
    }
    assert_eq!(desk.student("1004")["score"], 0.0);
    assert_eq!(desk.student("1005")["score"], 100.0);
    assert!(!is_told("1006"));
    desk.grade("c", &["--lang=zh"])
        .assert_prints(&["程序粘贴在 lab.docx 里"]);
}
