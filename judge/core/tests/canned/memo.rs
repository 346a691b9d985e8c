//! A memo saves runs, and changes nothing else.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use npuzzle_core::assess::memo::Memo;
use npuzzle_core::assess::{Assessor, MethodScope, Options};
use npuzzle_core::show::render::json::AssessmentJson;
use npuzzle_core::{Assessment, Lang, Language, Output, View, Viewer};
use serde_json::Value;

use crate::support::*;

#[derive(Default)]
struct Notebook {
    known: HashMap<String, String>,
    kept: Mutex<Vec<(String, String)>>,
}

impl Memo for Notebook {
    fn recall(&self, key: &str) -> Option<&str> {
        self.known.get(key).map(String::as_str)
    }

    fn keep(&self, key: &str, value: &Value) {
        self.kept
            .lock()
            .unwrap()
            .push((key.into(), value.to_string()));
    }
}

impl Notebook {
    /// As the next command finds it, if this one was killed after keeping `count` entries.
    fn reopened_after(&self, count: usize) -> Self {
        let known = self
            .kept
            .lock()
            .unwrap()
            .iter()
            .take(count)
            .cloned()
            .collect();
        Self {
            known,
            ..Self::default()
        }
    }
}

/// The JSON for the instructor and for the student.
fn shown(assessment: &Assessment) -> [Value; 2] {
    [Viewer::in_full, Viewer::student].map(|viewer| {
        let view = View::of([viewer(&STEPS, Language::Python).view(assessment)]);
        serde_json::to_value(AssessmentJson::of_view(Lang::ENGLISH, &view)).unwrap()
    })
}

fn assess_with_memo(host: &Canned, options: Options, memo: &Notebook) -> Assessment<'static> {
    Assessor::new(&STEPS)
        .assess(host, &submission(), &STEPS.cases, options, Some(memo), &())
        .unwrap()
}

/// It needs adapting, and is wrong at one depth too, so it goes through every step but the hunt.
fn wordy_and_faulty(board: &str) -> Output {
    let steps = depth(board);
    says(format!("Steps: {}", if steps == 16 { 18 } else { steps }))
}

#[test]
fn a_longer_hunt_is_run_and_a_shorter_one_is_recalled() {
    let hunting = |ms| Options {
        hunt: Some(Duration::from_millis(ms)),
        ..Options::default()
    };
    let right = |board: &str| says(depth(board));
    let memo = Notebook::default();
    let hunt = assess_with_memo(&Canned::new(&right), hunting(50), &memo)
        .hunt
        .unwrap();
    assert!(hunt.has_run() && !hunt.has_counterexample());

    let memo = memo.reopened_after(usize::MAX);
    let assessor = Assessor::new(&STEPS);
    assert_eq!(
        assessor
            .recall(hunting(20), &memo)
            .unwrap()
            .hunt
            .unwrap()
            .boards_tried,
        hunt.boards_tried
    );
    assert!(assessor.recall(hunting(100), &memo).is_none());
    assert_eq!(assessor.cases_to_run(&memo), 0);
}

mod long {
    use super::*;

    #[test]
    fn a_run_that_is_killed_anywhere_is_resumed_to_the_same_assessment() {
        let options = Options {
            makes_public_hints: true,
            method: MethodScope::Always,
            ..Options::default()
        };
        let first = Notebook::default();
        let host = Canned::new(&wordy_and_faulty);
        let whole = assess_with_memo(&host, options, &first);
        assert!(whole.adapted.is_some() && whole.search.is_some());

        let entries = first.kept.lock().unwrap().len();
        let mut runs_before = host.runs.get();
        for count in [2, entries / 2, entries - 2, entries - 1] {
            let memo = first.reopened_after(count);
            assert!(
                Assessor::new(&STEPS).recall(options, &memo).is_none(),
                "{count}"
            );
            let host = Canned::new(&wordy_and_faulty);
            assert_eq!(
                shown(&assess_with_memo(&host, options, &memo)),
                shown(&whole),
                "{count}"
            );
            assert!(host.runs.get() < runs_before, "{count}");
            runs_before = host.runs.get();
        }
        let recalled = Assessor::new(&STEPS).recall(options, &first.reopened_after(entries));
        assert_eq!(shown(&recalled.unwrap()), shown(&whole));
    }
}
