//! Verdicts, skips and scores.

use npuzzle_core::run::verdict::Verdict::*;
use npuzzle_core::{Answer, Crash, Ending, Limit, Output};

use crate::support::*;

#[test]
fn a_limit_comes_before_the_exit_status_and_that_before_the_answer() {
    type Change = fn(Output) -> Output;
    let rows: [(Change, _); 12] = [
        (|right| right, Accepted),
        (|_| says(99), WrongAnswer),
        (
            |right| Output {
                ending: Ending::Exited(1),
                ..right
            },
            RuntimeError,
        ),
        (|_| ends(Ending::Crashed(Crash::Abort)), RuntimeError),
        (
            |right| Output {
                thread_crashed: true,
                ..right
            },
            Accepted,
        ),
        (
            |_| Output {
                thread_crashed: true,
                ..says("")
            },
            RuntimeError,
        ),
        (
            |_| Output {
                out_of_memory: true,
                ..ends(Ending::Exited(1))
            },
            MemoryLimitExceeded,
        ),
        (
            |right| Output {
                peak_memory_bytes: 257 << 20,
                ..right
            },
            MemoryLimitExceeded,
        ),
        (|right| takes(4100, right), TimeLimitExceeded),
        (|_| ends(Ending::Stopped(Limit::Wall)), TimeLimitExceeded),
        (|_| ends(Ending::Stopped(Limit::Disk)), OutputLimitExceeded),
        (|_| ends(Ending::Stopped(Limit::Processes)), RuntimeError),
    ];
    for (row, (change, verdict)) in rows.into_iter().enumerate() {
        let found = assess(&STEPS, &|input| change(says(depth(input))));
        assert_eq!(found.report.verdict(), verdict, "row {row}");
    }
}

#[test]
fn a_call_is_judged_by_what_it_returns_and_never_by_what_it_prints() {
    let verdict =
        |program: &(dyn Fn(&str) -> Output + Sync)| assess(&CALLED, program).report.verdict();
    let none = Answer::WrongType {
        type_name: "NoneType".into(),
        shown: "None".into(),
    };
    assert_eq!(
        verdict(&|b| Output {
            stdout: "debug".into(),
            ..says(shortest(b))
        }),
        Accepted
    );
    assert_eq!(
        verdict(&|b| Output {
            returned: Some(none.clone()),
            ..says(shortest(b))
        }),
        WrongAnswer
    );
    assert_eq!(
        verdict(&|b| Output {
            returned: None,
            ..says(shortest(b))
        }),
        RuntimeError
    );
}

#[test]
fn only_a_near_miss_is_run_again_alone_and_that_run_counts() {
    let program = |b: &str| match depth(b) {
        7 => takes(2100, says(7)),
        18 => takes(2500, ends(Ending::Stopped(Limit::Cpu))),
        moves => takes(1900, says(moves)),
    };
    let canned = Canned::new(&program);
    assert_eq!(
        canned.assess(&STEPS).unwrap().report.score(None),
        (95.0, 100.0)
    );
    assert_eq!(canned.runs_alone.get(), 1);
}

#[test]
fn a_failure_that_the_machine_may_have_caused_gets_no_verdict() {
    let assessed = |program: &(dyn Fn(&str) -> Output + Sync)| {
        let found = Canned {
            machine_is_at_fault: true,
            ..Canned::new(program)
        }
        .assess(&STEPS);
        found.map(|found| found.report.verdict())
    };
    assert_eq!(assessed(&|b| says(depth(b))), Ok(Accepted));
    assert_eq!(assessed(&|_| ends(Ending::Exited(1))), Err("the machine"));
}

#[test]
fn points_are_shared_within_a_group_and_a_skipped_case_earns_none() {
    let problem = problem("answer = 'steps'\n[points]\n'secret/near' = 10\n'secret/far' = 5");
    let program = |b: &str| match depth(b) {
        3 => says(5),
        12..15 => ends(Ending::Stopped(Limit::Cpu)),
        moves => says(moves),
    };
    let report = assess(problem, &program).report;
    let scores = [
        None,
        Some("secret/near"),
        Some("secret/far"),
        Some("sample"),
    ]
    .map(|g| report.score(g));
    assert_eq!(
        scores,
        [(10.11, 15.0), (9.0, 10.0), (1.11, 5.0), (0.0, 0.0)]
    );
    assert_eq!(
        [report.verdict(), report.results[19].verdict()],
        [WrongAnswer, Skipped]
    );
}
