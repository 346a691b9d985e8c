//! The audit of `calcDistH`.

use serde_json::{Value, json};

use crate::support::*;

fn desk(heuristic: &str) -> Desk {
    let desk = Desk::with(&format!("{PATH}interface = \"educoder\""));
    let source = format!(
        "import time\nAPART = [[abs(i // 3 - j // 3) + abs(i % 3 - j % 3) for j in range(9)] for i in range(9)]\n\
         STEPS = [dict(zip('012345678', row)) for row in APART]\n\
         GAPS = [{{str(j): abs(i - j) for j in range(9)}} for i in range(9)]\n\
         def total(table, board): return sum(map(dict.get, table, board))\n\
         class Solution:\n  def salvePuzzle(self, init, targ):\n    self.calcDistH(init, targ)\n    return 'll'\n  \
         def calcDistH(self, a, b):\n    return {heuristic}\n"
    );
    desk.write("a.py", source);
    desk
}

fn audit(heuristic: &str) -> (Value, String) {
    let report = desk(heuristic).json("a.py", &[]);
    assert_eq!(report["score"], 100.0);
    (report["heuristic"].clone(), codes(&report).join(" "))
}

#[test]
fn the_heuristics_that_overestimate_do_so_on_the_published_numbers_of_boards() {
    for (heuristic, known, count, smallest) in [
        (
            "total(GAPS, a) - a.index('0')",
            "index-difference",
            91_300,
            "312045678",
        ),
        (
            "total(GAPS, a)",
            "index-difference-with-blank",
            138_778,
            "102345678",
        ),
        (
            "total(STEPS, a)",
            "manhattan-with-blank",
            4_650,
            "102345678",
        ),
    ] {
        let (found, codes) = audit(heuristic);
        assert_eq!(
            [
                &found["known"],
                &found["overestimates"],
                &found["smallest_overestimate"]["board"]
            ],
            [&json!(known), &json!(count), &json!(smallest)]
        );
        assert_eq!(codes, "inadmissible-heuristic");
    }
}

#[test]
fn a_sound_heuristic_earns_no_fault_and_an_inconsistent_one_does() {
    let manhattan = "total(STEPS, a) - APART[a.index('0')][0]";
    let (found, codes) = audit(&format!("({manhattan}) / 2"));
    assert_eq!(
        [
            &found["admissible"],
            &found["consistent"],
            &found["zero_at_goal"]
        ],
        [true; 3]
    );
    assert_eq!(
        (
            &found["known"],
            &found["strength"],
            &found["calls"]["made"],
            &*codes
        ),
        (&json!("manhattan"), &json!(0.5), &json!(1), "")
    );
    let (found, codes) = audit(&format!("{manhattan} if a[0] != '0' else 0"));
    assert_eq!(
        (&found["admissible"], &found["known"], &*codes),
        (&json!(true), &Value::Null, "inconsistent-heuristic")
    );
}

#[test]
fn an_audit_that_is_cut_short_claims_only_what_it_covered() {
    for heuristic in [
        "sum(range(20_000)) * 0",
        "0 if a < '8' else time.sleep(30)",
        "1 // (a < '8') * 0",
    ] {
        let (found, _) = audit(heuristic);
        assert!(
            (1..181_440).contains(&found["boards_covered"].as_u64().unwrap()),
            "{found}"
        );
        assert!(
            found["admissible"].is_null()
                && found["message"]
                    .as_str()
                    .unwrap()
                    .contains("shallowest of 181,440")
        );
    }
    assert_eq!(audit("None").0["boards_covered"], 0);
}

#[test]
fn a_heuristic_that_takes_lists_is_not_judged_on_strings() {
    let desk = desk("sum(x != y and x != 0 for x, y in zip(a, b))");
    desk.write(
        "a.py",
        desk.read("a.py").replace("(init, targ)\n", "([0], [0])\n"),
    );
    assert!(
        !desk
            .check("a.py")
            .assert_prints(&["not examined"])
            .stdout
            .contains("overestimates")
    );
}

#[test]
fn the_counterexample_in_feedback_is_no_secret_case() {
    let desk = desk("total(STEPS, a)");
    desk.write("p/secret/1.in", "102345678")
        .write("c/1.py", desk.read("a.py"))
        .grade("c", &[]);
    let feedback = desk.read("out/feedback/1.txt");
    assert!(
        feedback.contains("312045678")
            && feedback.contains("costs no marks")
            && !feedback.contains("102345678"),
        "{feedback}"
    );
}

#[test]
fn an_overestimate_is_said_to_be_free_only_where_any_path_is_right() {
    let source = "class Solution:\n  def calcDistH(self, a, b): return 9 * (a != b)\n  \
        def salvePuzzle(self, a, b): return 'dull'";
    for (answer, is_free) in [("path", true), ("shortest-path", false)] {
        let desk = Desk::with(&format!(
            "format = 1\ngoal = '012345678'\nanswer = '{answer}'\ninterface = 'educoder'"
        ));
        let said = desk.write("a.py", source).check("a.py").stdout;
        assert!(said.contains("overestimates on"), "{said}");
        assert_eq!(said.contains("costs no marks"), is_free, "{said}");
        assert!(
            !said.contains("Educoder") && !said.contains("handout"),
            "{said}"
        );
    }
}
