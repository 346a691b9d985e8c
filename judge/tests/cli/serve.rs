//! `judge serve`, asked as its page asks it. `tests/browser/test_desk.py` goes through the page.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::shared::classes::*;
use crate::support::*;

const WITH_A_REPORT: &str = "[marking.items]\nreport = 30\n";
/// A job is asked after this many times, so that a test ends even if the job does not.
const MAX_POLLS: usize = 6000;

/// A running `judge serve`, which is killed when this is dropped.
struct Served {
    judge: Child,
    host: String,
    /// It is the key, between slashes.
    home: String,
}

struct Reply {
    status: u16,
    head: String,
    body: String,
}

impl Served {
    fn start(desk: &Desk) -> Self {
        let mut command = desk.command(&["serve", "out", "--port", "0", "--no-open"]);
        let mut judge = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(judge.stdout.as_mut().unwrap())
            .read_line(&mut line)
            .unwrap();
        let address = line.split_whitespace().last().unwrap();
        let (host, key) = address
            .strip_prefix("http://")
            .unwrap()
            .split_once('/')
            .unwrap();
        let served = Self {
            judge,
            host: host.into(),
            home: format!("/{key}"),
        };
        served.wait_for_the_job();
        served
    }

    /// `head` is the request's first line and its headers. HTTP/1.0 makes the reply come in one piece.
    fn send_as_it_is(&self, head: &str, body: &[u8]) -> Reply {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream
            .write_all(format!("{head}\r\n\r\n").as_bytes())
            .unwrap();
        stream.write_all(body).unwrap();
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Reply {
            status: head.split(' ').nth(1).unwrap().parse().unwrap(),
            head: head.to_lowercase(),
            body: body.into(),
        }
    }

    fn head(&self, method: &str, path: &str, length: u64) -> String {
        let Self { host, home, .. } = self;
        format!(
            "{method} {home}{path} HTTP/1.0\r\nHost: {host}\r\nOrigin: http://{host}\r\n\
             Content-Type: application/json\r\nContent-Length: {length}"
        )
    }

    fn send(&self, method: &str, path: &str, body: &[u8]) -> Reply {
        self.send_as_it_is(&self.head(method, path, body.len() as u64), body)
    }

    fn get(&self, path: &str) -> Reply {
        self.send("GET", path, b"")
    }

    fn post(&self, path: &str, body: Value) -> Value {
        self.send("POST", path, body.to_string().as_bytes()).json()
    }

    fn state(&self) -> Value {
        self.get("state?entry=0&size=0").json()
    }

    /// Gives the job once it has ended, or has a question.
    fn wait_for_the_job(&self) -> Value {
        for _ in 0..MAX_POLLS {
            let job = self.state()["job"].take();
            if ["done", "declined", "failed", "asking"].contains(&job["stage"].as_str().unwrap()) {
                return job;
            }
            thread::sleep(Duration::from_millis(20));
        }
        panic!("the job has not ended");
    }

    fn order(&self, order: Value) -> Value {
        self.post("jobs", order);
        self.wait_for_the_job()
    }

    #[track_caller]
    fn change(&self, change: Value) {
        let job = self.order(json!({ "change": change }));
        assert_eq!(job["stage"], "done", "{job}");
    }

    fn answer(&self, question: &Value, may_fall: bool) -> Value {
        self.post(
            "answer",
            json!({ "number": question["number"], "mayFall": may_fall }),
        );
        self.wait_for_the_job()
    }

    /// Gives the change that adds these files, each in its likeliest role.
    fn upload(&self, files: &[(&str, &[u8])]) -> Value {
        let upload = self.post("uploads", json!(null));
        for (name, bytes) in files {
            self.send("PUT", &format!("uploads/{upload}?name={name}"), bytes)
                .json();
        }
        let mut roles = json!({});
        for dropped in self
            .get(&format!("uploads/{upload}"))
            .json()
            .as_array()
            .unwrap()
        {
            roles[dropped["name"].as_str().unwrap()] = dropped["roles"][0].clone();
        }
        json!({ "give": { "upload": upload, "roles": roles } })
    }

    /// Gives the refusals. The decision's id is made of the student's and the value.
    fn mark(&self, student: &str, column: Value, value: &str, replaces: &[&str]) -> Value {
        let decision = json!({
            "id": format!("{student}={value}"),
            "who": { "id": student, "name": "" },
            "column": column,
            "value": value,
            "replaces": replaces,
        });
        self.post(
            "marks",
            json!({ "time": "2026-10-02 09:30", "decisions": [decision] }),
        )
    }

    fn mark_the_report(&self, student: &str, value: &str) {
        assert_eq!(
            self.mark(student, json!({ "item": "report" }), value, &[]),
            json!([])
        );
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.judge.kill();
        let _ = self.judge.wait();
    }
}

impl Reply {
    #[track_caller]
    fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }
}

fn grade(desk: &Desk, options: &[&str]) -> Output {
    desk.judge(&[&["grade", "p", "c", "--out", "out", "--no-method"], options].concat())
}

/// The first student's program is right, and the second's is wrong.
fn graded_class(rules: &str) -> Desk {
    let desk = Desk::with(&format!("{STEPS}{rules}"));
    desk.write("c/1/a.py", RIGHT).write("c/2/a.py", WRONG);
    grade(&desk, &[]).assert_prints(&[]);
    desk
}

#[test]
fn a_class_goes_from_an_empty_start_to_the_filled_gradebook() {
    let desk = Desk::with(&format!("{STEPS}{WITH_A_REPORT}"));
    let served = Served::start(&desk);
    assert!(!served.get("").body.contains("id=\"class\""));
    assert_eq!(served.get("problems").json()["folders"], json!(["p"]));

    let download = zip(&[("1001/a.py", RIGHT), ("1002/a.py", RIGHT)]);
    let book = b"id,name,Lab 1,Lab 2\n1001,,,\n1002,,,\n1003,,,\n";
    let give = served.upload(&[("class.zip", &download), ("book.csv", book)]);
    let mut order = json!({ "change": give, "problem": { "folder": "p" } });
    let question = &served.order(order.clone())["failure"]["question"];
    assert_eq!(
        *question,
        json!({ "choice": "column", "options": ["Lab 1", "Lab 2"] })
    );
    order["choices"] = json!({ "column": "Lab 2" });
    assert_eq!(served.order(order)["stage"], "done");
    assert!(served.get("").body.contains("id=\"class\""));

    served.change(served.upload(&[("1003.py", RIGHT.as_bytes())]));
    served.change(served.upload(&[("ta.csv", b"id,report,_history:1\n1002,20,\n")]));
    served.mark_the_report("1003", "25");
    drop(served);

    // A grading that is not given the gradebook does not make the desk forget it.
    desk.judge(&["grade", "p", "out/uploads/2", "--out=out"])
        .assert_prints(&[]);
    let served = Served::start(&desk);
    let filled = served.get("files/gradebook-filled.csv").body;
    assert_eq!(
        filled,
        "id,name,Lab 1,Lab 2\n1001,,,\n1002,,,120\n1003,,,125\n"
    );
    assert!(
        served
            .get("files/feedback.zip")
            .body
            .contains("feedback/1003.txt")
    );

    let job = served.order(json!({ "change": { "withdraw": "out/uploads/2" } }));
    assert_eq!(job["falls"][0]["id"], "1003");
    assert_eq!(served.answer(&job, true)["stage"], "done");
    assert_eq!(desk.marks()[2], "1003::-");
}

#[test]
fn no_mark_is_lost_to_a_kill_or_to_a_grading_at_the_same_time() {
    let desk = Desk::with(&format!("{STEPS}{WITH_A_REPORT}"));
    let ids: Vec<String> = (101..=130).map(|id| id.to_string()).collect();
    for id in &ids {
        desk.write(&format!("c/{id}/a.py"), RIGHT);
    }
    grade(&desk, &[]).assert_prints(&[]);
    let served = Served::start(&desk);
    desk.write("c/131/a.py", format!("{RIGHT} # late"));
    desk.write("o.csv", "id,report\n131,7");
    thread::scope(|scope| {
        scope.spawn(|| _ = grade(&desk, &["--overrides", "o.csv"]).assert_prints(&[]));
        for half in ids.chunks(15) {
            scope.spawn(|| half.iter().for_each(|id| served.mark_the_report(id, "20")));
        }
    });
    assert_eq!(served.state()["rows"].as_array().unwrap().len(), 31);
    drop(served);

    grade(&desk, &[]).assert_prints(&[]);
    let mut expected: Vec<String> = ids.iter().map(|id| format!("{id}::120")).collect();
    expected.push("131::107".into());
    assert_eq!(desk.marks(), expected);
}

#[test]
fn two_tabs_that_disagree_are_both_kept_and_a_slip_is_refused() {
    let desk = graded_class(WITH_A_REPORT);
    let served = Served::start(&desk);
    served.mark_the_report("1", "20");
    served.mark_the_report("1", "25");
    assert_eq!(served.state()["rows"][0]["disputed"], json!(["report"]));
    let report = json!({ "item": "report" });
    served.mark("1", report.clone(), "22", &["1=20", "1=25"]);

    for (column, value) in [
        (report, "31"),
        (json!("same_as"), "9"),
        (json!("score"), "x"),
    ] {
        let refusals = served.mark("2", column, value, &[]);
        assert_eq!(refusals[0]["id"], format!("2={value}"));
    }
    served.change(json!("refresh"));
    assert_eq!(desk.marks(), ["1::122", "2::-"]);
    assert_eq!(desk.student("2")["override"], json!(null));
}

#[test]
fn a_change_that_would_lower_a_mark_waits_for_an_answer_and_is_in_the_history() {
    let desk = graded_class("");
    desk.write(
        "out/marking.toml",
        "# Mine\r\n[marking]\r\nadapted = 0 # none\r\n",
    );
    let served = Served::start(&desk);
    served.change(json!({ "rules": { "void": "sample/1" } }));
    assert_eq!(desk.marks(), ["1::100", "2::100"]);
    let line = json!({ "text": "No \"comments\" at all", "points": 5 });
    served.change(json!({ "rules": { "addLine": line } }));
    let name = served.state()["rubric"][0]["name"].take();
    served.mark("1", json!("rubric"), name.as_str().unwrap(), &[]);

    let unvoid = json!({ "change": { "rules": { "unvoid": "sample/1" } } });
    let question = served.order(unvoid.clone());
    let fall = json!({ "id": "2", "name": "", "from": 100.0, "to": 0.0, "measure": "score" });
    assert_eq!(question["falls"], json!([fall]));
    assert_eq!(
        served
            .send("POST", "jobs", b"{\"change\":\"refresh\"}")
            .status,
        409
    );
    assert_eq!(served.answer(&question, false)["stage"], "declined");
    assert_eq!(desk.marks(), ["1::95", "2::100"]);

    served.order(unvoid);
    let question = served.answer(&question, true);
    assert_eq!(question["stage"], "asking");
    served.answer(&question, true);
    assert_eq!(desk.marks(), ["1::95", "2::0"]);
    assert_eq!(desk.student("2")["earlier_scores"], json!([0.0, 100.0]));
    assert!(
        served
            .get("")
            .body
            .contains("from 100 to 0, with a change to these rules: void")
    );
    assert!(
        desk.read("out/marking.toml")
            .starts_with("# Mine\n[marking]\nadapted = 0 # none\n")
    );
}

#[test]
fn rules_that_are_unsound_are_refused_and_not_written() {
    let desk = graded_class("");
    let served = Served::start(&desk);
    let job =
        served.order(json!({ "change": { "rules": { "set": { "items": [["score", 5]] } } } }));
    let cause = job["failure"]["causes"][0].as_str().unwrap();
    assert!(cause.contains("cannot be the name of an item"), "{cause}");
    assert!(!desk.path("out/marking.toml").exists());
}

#[test]
fn a_new_item_takes_every_score_away_without_a_question() {
    let desk = graded_class("");
    let served = Served::start(&desk);
    let set = json!({ "items": [["实验报告", 30]], "due": "2026-10-01T23:59", "time_zone": "UTC" });
    served.change(json!({ "rules": { "set": set } }));
    served.mark("1", json!({ "item": "实验报告" }), "30", &[]);
    served.change(json!("refresh"));
    assert_eq!(desk.marks(), ["1::130", "2::-"]);
}

#[test]
fn a_renamed_item_or_an_edited_problem_is_asked_about_even_for_those_just_marked() {
    let desk = graded_class(WITH_A_REPORT);
    let served = Served::start(&desk);
    served.mark_the_report("1", "20");
    assert_eq!(served.get("files/grades.xlsx").status, 409);
    let rename = json!({ "rules": { "set": { "items": [["Report", 30]] } } });
    let question = served.order(json!({ "change": rename }));
    assert_eq!(question["falls"][0]["from"], 120.0);
    served.answer(&question, false);

    served.mark("1", json!("note"), "seen", &[]);
    desk.write("p/sample/2.in", "102345678");
    let question = served.order(json!({ "change": "refresh" }));
    assert_eq!(question["falls"][0]["to"], 50.0);
    desk.write("p/sample/3.in", "312045678")
        .write("p/sample/4.in", "012345678");
    let question = served.answer(&question, true);
    assert_eq!(question["falls"][0]["to"], 25.0);
}

#[test]
fn a_corrected_sheet_takes_the_place_of_the_one_that_was_dropped_before() {
    let desk = graded_class(WITH_A_REPORT);
    let served = Served::start(&desk);
    let mut first = served.upload(&[("ta.csv", b"id,report\n1,10\n2,10\n")]);
    first["give"]["roles"]["ta.csv"] = json!("marks");
    served.change(first);
    served.change(served.upload(&[("ta.csv", b"id,report\n1,12\n2,10\n")]));
    assert_eq!(desk.marks(), ["1::112", "2::10"]);
}

#[test]
fn a_dry_run_says_whose_mark_would_fall_and_changes_nothing() {
    let desk = graded_class("");
    let results = desk.read("out/results.json");
    desk.write("c/1/a.py", WRONG);
    grade(&desk, &["--dry-run"]).assert_prints(&["Marks that would fall (1)", "100 -> 0"]);
    assert_eq!(desk.read("out/results.json"), results);
    assert_eq!(desk.files("out/.judge/2/record/entries").len(), 1);
}

#[test]
fn only_the_page_itself_is_answered() {
    let desk = graded_class("");
    let served = Served::start(&desk);
    let Served { host, home, .. } = &served;
    let port = host.strip_prefix("127.0.0.1:").unwrap();
    let status = |path: &str, headers: &str| {
        let head = format!("GET {path} HTTP/1.0{headers}");
        served.send_as_it_is(&head, b"").status
    };
    let own_host = format!("\r\nHost: {host}");
    assert_eq!(status(home, &own_host), 200);
    assert_eq!(status(home, &format!("\r\nHost: localhost:{port}")), 200);
    for path in ["/", "/state", "/reports/", &format!("/0{}", &home[1..])] {
        assert_eq!(status(path, &own_host), 403, "{path}");
    }
    for headers in [
        String::new(),
        format!("\r\nHost: 127.0.0.1.example:{port}"),
        format!("{own_host}\r\nOrigin: http://other.example"),
        format!("{own_host}\r\nOrigin: http://127.0.0.1:1"),
        format!("{own_host}\r\nOrigin: null"),
    ] {
        assert_eq!(status(home, &headers), 403, "{headers}");
    }
    assert_ne!(Served::start(&desk).home, *home);
    desk.judge(&["serve", "out", "--no-open", "--port", port])
        .assert_refused(&["cannot listen on port", port]);
}

#[test]
fn a_students_file_is_never_served_as_a_page_or_a_script() {
    let desk = graded_class("");
    let served = Served::start(&desk);
    for (name, kind, is_in_a_sandbox) in [
        ("a.html", "application/octet-stream", true),
        ("a.js", "application/octet-stream", true),
        ("a.svg", "image/svg+xml", true),
        ("a.pdf", "application/pdf", false),
    ] {
        desk.write(&format!("out/reports/1/{name}"), "<script></script>");
        let head = served.get(&format!("reports/1/{name}")).head;
        assert!(head.contains(&format!("content-type: {kind}")), "{head}");
        assert!(head.contains("nosniff"), "{head}");
        assert_eq!(head.contains("policy: sandbox;"), is_in_a_sandbox, "{head}");
    }
    for path in [
        "reports/../results.json",
        "reports/%2e%2e/results.json",
        "files/results.json",
    ] {
        assert_eq!(served.get(path).status, 404, "{path}");
    }
}

#[test]
fn an_upload_is_held_to_its_limits_before_it_is_read() {
    let desk = Desk::new();
    let served = Served::start(&desk);
    served.post("uploads", json!(null));
    for (name, bytes, cause) in [
        ("class.zip", (4 << 30) + 1, "4096 MiB"),
        ("book.csv", (16 << 20) + 1, "16 MiB"),
        ("../a.py", 0, "cannot be the name"),
        ("/a.py", 0, "cannot be the name"),
        ("a%5C..%5C..%5Cb", 0, "cannot be the name"),
    ] {
        let head = served.head("PUT", &format!("uploads/1?name={name}"), bytes);
        let reply = served.send_as_it_is(&head, b"");
        assert_eq!(reply.status, 409);
        assert!(reply.body.contains(cause), "{}", reply.body);
    }
    assert_eq!(desk.files("out"), [""; 0]);
}
