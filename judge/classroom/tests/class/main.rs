//! Whole classes, from the download to the files that go back, with a host of canned programs.
//! No test here starts a process.

mod canned;
mod canned_search;
#[path = "../../../tests/shared/mod.rs"]
mod shared;
mod support;

mod copying;
mod dismissals;
mod downloads;
mod gradebooks;
mod identity;
mod marking;
mod moodle;
mod outputs;
mod overrides;
mod record;
mod reports;
mod roster;
mod rubric;
mod searches;
mod systems;
