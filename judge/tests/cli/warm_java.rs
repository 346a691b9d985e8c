//! Java cases that share a virtual machine get the verdicts that they would get apart.

use serde_json::Value;

use crate::support::*;

/// Enough to be run together.
const CASES: usize = 4;

fn desk() -> Desk {
    let desk = Desk::with(&format!(
        "{STEPS}[limits]\nmemory_mib = 64\noutput_kib = 16\nstop_after_timeouts = 1\n\
         [limits.java]\ncpu_seconds = 2"
    ));
    for number in 2..=CASES {
        desk.write(&format!("p/sample/{number}.in"), TWO_AWAY);
    }
    desk
}

fn cases(desk: &Desk, options: &[&str]) -> Vec<Value> {
    let report = desk.json("Main.java", &[&["--no-adapt"], options].concat());
    report["cases"].as_array().unwrap_or_else(|| panic!("{report:#}")).clone()
}

fn write_main(desk: &Desk, body: &str) {
    let source = format!(
        "import java.io.*; import java.util.*;
         public class Main {{
             static int runs;
             static void say(Object answer) {{ System.out.println(answer); }}
             static int down(int n) {{ return n == 0 ? 2 : down(n - 1); }}
             public static void main(String[] args) throws Exception {{ {body} }}
         }}"
    );
    desk.write("Main.java", source);
}

fn assert_same_as_cold(programs: &[(&str, &str)]) {
    let desk = desk();
    let shown = |options| {
        let keys = |case: &Value| ["verdict", "actual", "stderr"].map(|key| case[key].clone());
        Vec::from_iter(cases(&desk, options).iter().map(keys))
    };
    for (body, verdict) in programs {
        write_main(&desk, body);
        let cold = shown(&["--cold"]);
        assert!(cold.len() == CASES && cold[0][0] == *verdict, "{body}: {cold:?}");
        assert_eq!(shown(&[]), cold, "{body}");
    }
}

#[test]
fn a_plain_program_shares_one_machine_unless_it_is_asked_to_start_cold() {
    let desk = desk();
    write_main(
        &desk,
        r#"StringWriter trace = new StringWriter();
           new Error().printStackTrace(new PrintWriter(trace));
           say(trace.toString().contains("JudgeWarm") ? 2 : 1);"#,
    );
    let warm = |options: &[&str]| cases(&desk, options).iter().all(|case| case["actual"] == "2");
    for level in LEVELS {
        assert!(warm(&["--isolation", level]), "{level}");
    }
    assert!(!warm(&["--cold"]));
}

#[test]
fn nothing_that_a_case_leaves_can_help_the_next() {
    // Each would be right from its second case on.
    assert_same_as_cold(&[
        ("say(Math.min(++runs, 2));", "wrong_answer"),
        (r#"say(System.getProperty("n", "1")); System.setProperty("n", "2");"#, "wrong_answer"),
        (r#"say(new File("left").createNewFile() ? 1 : 2);"#, "wrong_answer"),
        (
            r#"Locale x = new Locale("x"); say(x.equals(Locale.getDefault()) ? 2 : 1); Locale.setDefault(x);"#,
            "wrong_answer",
        ),
        (r#"String s = "q" + runs; say(s.intern() == s ? 1 : 2);"#, "wrong_answer"),
    ]);
}

#[test]
fn a_program_that_walks_a_hash_table_meets_the_order_of_a_cold_start() {
    let desk = desk();
    write_main(
        &desk,
        r#"Map<Object, Integer> all = new HashMap<>();
           for (int n = 0; n < 9; n++) all.put(new Object(), n);
           for (int n : all.values()) runs += n;
           StringWriter trace = new StringWriter();
           new Error().printStackTrace(new PrintWriter(trace));
           say(trace.toString().contains("JudgeWarm") ? 2 : 1);"#,
    );
    assert!(cases(&desk, &[]).iter().all(|case| case["actual"] == "1"));
}

#[test]
fn a_right_answer_does_not_hide_how_the_program_ends() {
    assert_same_as_cold(&[
        ("say(2); System.exit(0); say(3);", "accepted"),
        ("try { System.exit(0); } finally { say(2); }", "wrong_answer"),
        ("say(2); System.exit(1);", "runtime_error"),
        ("say(2); say(1 / runs);", "runtime_error"),
        ("new PrintWriter(System.out).println(2);", "wrong_answer"),
        ("System.out.write('2');", "wrong_answer"),
        ("say(2); new Thread(() -> say(3)).start();", "wrong_answer"),
        ("say(2); System.out.close();", "accepted"),
    ]);
}

#[test]
fn the_limits_are_those_of_a_cold_start() {
    assert_same_as_cold(&[
        ("say(down(300000));", "accepted"),
        ("say(2); byte[] all = new byte[100 << 20];", "memory_limit_exceeded"),
        (r#"say(2); for (int n = 0; n < 3000; n++) say("        ");"#, "output_limit_exceeded"),
        (
            "say(2); for (long start = System.nanoTime(); System.nanoTime() - start < 8e9; ) runs++;",
            "time_limit_exceeded",
        ),
    ]);
}
