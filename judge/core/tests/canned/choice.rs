//! Which of a student's programs is graded.

use npuzzle_core::assess::choice::{Choice, Shortlist, choose};
use npuzzle_core::submission::Candidates;
use npuzzle_core::{Language, Obstacle, Output, Submission};

use crate::support::*;

/// A program behaves as the start of its name says.
fn behaviour(entry: &str, board: &str) -> Output {
    match entry.split(['_', '.']).next().unwrap() {
        "right" => says(depth(board)),
        "wordy" => says(format!("Steps: {}", depth(board))),
        "faulty" => says(depth(board) + 2 * usize::from(depth(board) > 12)),
        _ => says("hello"),
    }
}

/// None is the favourite. One whose name has `astar` in it mentions a heuristic.
fn shortlist(entries: &[&str]) -> Shortlist<Submission> {
    let program = |entry: &&str| Submission::of_one_source(Language::Python, entry, "input()");
    let candidates = Candidates {
        programs: entries.iter().map(program).collect(),
        doubt: Some(Obstacle::SeveralPrograms(
            entries.iter().map(|&entry| entry.into()).collect(),
        )),
        has_a_favourite: false,
    };
    Shortlist::new(candidates, |submission| submission)
}

/// The entry that is graded, or `-` if a person must look, and then the number of programs that
/// were run.
fn chosen(shortlist: &Shortlist<Submission>) -> (String, usize) {
    let mut tried = 0;
    let choice = choose(&STEPS, shortlist, |program, _| {
        tried += 1;
        Some(assess(&STEPS, &|board| behaviour(&program.entry, board)))
    });
    let entry = match choice {
        Choice::Favourite(_) => &shortlist.first().entry,
        Choice::Proven { candidate, .. } => &candidate.entry,
        Choice::NeedsAttention(_) => "-",
    };
    (entry.into(), tried)
}

#[test]
fn a_failing_program_is_taken_only_if_no_other_could_be_the_answer() {
    for (entries, graded, tried) in [
        (
            &["faulty_astar.py", "right.py", "other.py"][..],
            "right.py",
            2,
        ),
        (&["other.py", "wordy.py"], "wordy.py", 2),
        (&["other.py", "faulty_astar.py"], "faulty_astar.py", 2),
        (&["faulty_astar.py", "faulty_astar_2.py"], "-", 2),
        // A blind search that is right once adapted does not stand in for a faulty A*.
        (&["faulty_astar.py", "wordy.py"], "-", 2),
    ] {
        assert_eq!(
            chosen(&shortlist(entries)),
            (graded.into(), tried),
            "{entries:?}"
        );
    }
}

#[test]
fn beside_work_that_cannot_be_run_only_a_program_that_passes_outright_counts() {
    for (entry, graded) in [("right.py", "right.py"), ("wordy.py", "-")] {
        let mut shortlist = shortlist(&["other.py", entry]);
        shortlist.add_a_rival(&Obstacle::TooLarge);
        assert_eq!(chosen(&shortlist).0, graded);
    }
}

#[test]
fn a_favourite_that_a_person_has_named_is_graded_however_it_does() {
    let mut shortlist = shortlist(&["other.py", "right.py"]);
    shortlist.has_a_favourite = true;
    shortlist.trust_the_favourite();
    assert_eq!(chosen(&shortlist), ("other.py".into(), 1));
}
