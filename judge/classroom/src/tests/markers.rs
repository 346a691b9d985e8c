//! Two markers work in copies of one results folder, over several rounds. Each marker's last word
//! stands, or there is a conflict.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;

use super::course::{Course, seeded, work_of};
use crate::Request;
use crate::facts::decision::{Column, Decision, Who};
use crate::input::overrides::{HISTORY_HEADER, RowHistory};
use crate::students::ruling;
use crate::students::student::Student;

const STUDENTS: [&str; 2] = ["1001", "1002"];
const HEADERS: [&str; 2] = ["report", "adjustment"];

/// A student's id, and a header.
type Cell = (&'static str, &'static str);

#[derive(Clone, Debug)]
enum Act {
    Type(Cell, &'static str),
    /// Saves from the page, and gives that sheet to the marker's own folder.
    SaveAndRegrade,
    /// Saves again without giving the last sheet to anyone.
    Save,
    /// Gives the other marker's last sheet to the marker's own folder.
    TakeTheOthers,
}

/// One value that a marker has saved, with the numbers of the words that they had seen by then.
#[derive(Clone, Debug)]
struct Word {
    cell: Cell,
    value: &'static str,
    seen: BTreeSet<usize>,
}

/// It does with a sheet what the page's script does.
struct Marker {
    course: Course,
    /// What has been typed, with its decision once it is saved.
    typed: BTreeMap<Cell, (Decision, Word)>,
    unsaved: BTreeSet<Cell>,
    last_sheet: Option<(Vec<u8>, BTreeSet<usize>)>,
    /// The numbers of the words that their folder has read.
    read: BTreeSet<usize>,
}

fn column(header: &str) -> Column {
    if header == "report" {
        Column::Item(header.into())
    } else {
        Column::Adjustment
    }
}

fn give(course: &Course, sheets: &[(&str, &[u8])]) {
    for (name, bytes) in sheets {
        course.write(name, bytes);
    }
    let overrides = sheets.iter().map(|(name, _)| course.path(name)).collect();
    course.run(&Request {
        overrides,
        ..course.request("class.zip")
    });
}

fn graded_class() -> Course {
    let course = Course::new();
    course.write_download("class.zip", &STUDENTS.map(|id| format!("{id}.py")));
    give(&course, &[]);
    course
}

impl Marker {
    fn new(course: Course) -> Self {
        let (typed, unsaved, read) = Default::default();
        Self {
            course,
            typed,
            unsaved,
            last_sheet: None,
            read,
        }
    }

    fn type_in(&mut self, cell: Cell, value: &'static str) {
        let student = self
            .course
            .students()
            .into_iter()
            .find(|it| it.id == cell.0)
            .unwrap();
        let known = student
            .decisions
            .iter()
            .filter(|it| it.decision.column == column(cell.1));
        let mut replaces: Vec<String> =
            known.flat_map(|it| it.decision.with_all_before()).collect();
        let mut seen = self.read.clone();
        if let Some((earlier, word)) = self.typed.get(&cell) {
            replaces.extend(earlier.with_all_before());
            seen.extend(word.seen.iter().copied().chain(earlier.id.parse::<usize>()));
        }
        let decision = Decision {
            id: "unsaved".into(),
            who: Who {
                id: cell.0.into(),
                name: String::new(),
            },
            column: column(cell.1),
            value: Some(value.into()),
            replaces,
            replaces_value: None,
            work: Some(work_of(&student).fingerprint),
        };
        self.typed
            .insert(cell, (decision, Word { cell, value, seen }));
        self.unsaved.insert(cell);
    }

    fn save(&mut self, words: &mut Vec<Word>) {
        for cell in std::mem::take(&mut self.unsaved) {
            let (decision, word) = self.typed.get_mut(&cell).unwrap();
            decision.id = words.len().to_string();
            words.push(word.clone());
        }
        let mut sheet = csv::Writer::from_writer(Vec::new());
        let identity = format!(
            "{HISTORY_HEADER}{}-{}",
            self.course.path("").display(),
            words.len()
        );
        sheet
            .write_record(["id", HEADERS[0], HEADERS[1], &identity])
            .unwrap();
        for student in self.course.students() {
            sheet.write_record(self.row(&student)).unwrap();
        }
        let own = self
            .typed
            .values()
            .map(|(decision, _)| decision.id.parse().unwrap());
        let held = self.read.iter().copied().chain(own).collect();
        self.last_sheet = Some((sheet.into_inner().unwrap(), held));
    }

    fn row(&self, student: &Student) -> Vec<String> {
        let own = self.typed.iter().filter(|((id, _), _)| *id == student.id);
        let saved: Vec<_> = own
            .map(|(_, (decision, _))| Arc::new(decision.clone()))
            .collect();
        let mut row = vec![student.id.clone()];
        for column in HEADERS.map(column) {
            let typed = saved.iter().find(|decision| decision.column == column);
            row.push(
                typed
                    .map_or(student.ruling.text(&column), |it| it.text())
                    .to_owned(),
            );
        }
        let known = ruling::latest(&student.decisions)
            .iter()
            .map(|it| it.decision.clone())
            .collect();
        let work = work_of(student).fingerprint;
        let history = RowHistory {
            id: student.id.clone(),
            work,
            known,
            saved,
            mergers: Vec::new(),
        };
        row.push(history.as_text());
        row
    }

    /// The page is then reloaded, and forgets what the judge has read.
    fn regrade_with(&mut self, name: &str, (sheet, held): (Vec<u8>, BTreeSet<usize>)) {
        give(&self.course, &[(name, &sheet)]);
        self.read.extend(held);
        let is_read =
            |decision: &Decision| decision.id.parse().is_ok_and(|it| self.read.contains(&it));
        self.typed.retain(|_, (decision, _)| !is_read(decision));
    }
}

fn acts() -> impl Strategy<Value = Vec<(usize, Act)>> {
    let cell = (select(&STUDENTS[..]), select(&HEADERS[..]));
    let act = prop_oneof![
        4 => (cell, select(&["", "26", "28"][..])).prop_map(|(cell, value)| Act::Type(cell, value)),
        2 => Just(Act::SaveAndRegrade),
        1 => Just(Act::Save),
        1 => Just(Act::TakeTheOthers),
    ];
    prop::collection::vec((0..2_usize, act), 1..16)
}

/// The values of the words that nobody has seen and then typed over.
fn last_words(words: &[Word], cell: Cell) -> BTreeSet<&str> {
    let of_the_cell = || {
        words
            .iter()
            .enumerate()
            .filter(|(_, word)| word.cell == cell)
    };
    let stands = |number: &usize| of_the_cell().all(|(_, later)| !later.seen.contains(number));
    of_the_cell()
        .filter(|(number, _)| stands(number))
        .map(|(_, word)| word.value)
        .collect()
}

fn check(course: &Course, words: &[Word]) -> Result<(), TestCaseError> {
    for (student, id) in course.students().iter().zip(STUDENTS) {
        for header in HEADERS {
            let last = last_words(words, (id, header));
            let sides = student
                .ruling
                .conflicts
                .iter()
                .flat_map(|conflict| &conflict.sides);
            let sides = sides.filter(|side| side.decision.column == column(header));
            let disputed: BTreeSet<&str> = sides.map(|side| side.decision.text()).collect();
            if last.len() > 1 {
                prop_assert_eq!(disputed, last, "{} {}", id, header);
            } else {
                prop_assert!(disputed.is_empty(), "{id} {header}: {disputed:?}");
                let value = last.first().copied().unwrap_or_default();
                prop_assert_eq!(
                    student.ruling.text(&column(header)),
                    value,
                    "{} {}",
                    id,
                    header
                );
            }
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(24, 128))]

    #[test]
    fn each_markers_last_word_stands_or_there_is_a_conflict(acts in acts()) {
        let first = graded_class();
        let second = first.copied();
        let mut markers = [Marker::new(first), Marker::new(second)];
        let mut words = Vec::new();
        for (who, act) in acts {
            match act {
                Act::Type(cell, value) => markers[who].type_in(cell, value),
                Act::Save => markers[who].save(&mut words),
                Act::SaveAndRegrade => {
                    markers[who].save(&mut words);
                    let sheet = markers[who].last_sheet.clone().unwrap();
                    markers[who].regrade_with("out/overrides.csv", sheet);
                }
                Act::TakeTheOthers => {
                    if let Some(sheet) = markers[1 - who].last_sheet.clone() {
                        markers[who].regrade_with("theirs.csv", sheet);
                    }
                }
            }
        }
        let [one, two] = markers.each_mut().map(|marker| {
            marker.save(&mut words);
            marker.last_sheet.clone().unwrap().0
        });

        // In either marker's folder or a new one, in either order, together or one by one, and
        // twice.
        give(&markers[0].course, &[("one.csv", &one), ("two.csv", &two)]);
        check(&markers[0].course, &words)?;
        for sheet in [&two, &one, &two] {
            give(&markers[1].course, &[("out/overrides.csv", sheet)]);
        }
        check(&markers[1].course, &words)?;
        let new = graded_class();
        give(&new, &[("two.csv", &two), ("one.csv", &one), ("again.csv", &two)]);
        check(&new, &words)?;
    }

    #[test]
    fn sheets_written_by_hand_count_as_they_last_stood_whatever_they_held_before(
        editions in prop::collection::vec((0..2_usize, select(&["", "1001,", "1001,26", "1001,28"][..])), 1..8),
    ) {
        let course = graded_class();
        let mut last = ["", ""];
        for (sheet, row) in editions {
            give(&course, &[(["a.csv", "b.csv"][sheet], format!("id,report\n{row}").as_bytes())]);
            last[sheet] = row.strip_prefix("1001,").unwrap_or_default();
        }
        let typed = last.into_iter().filter(|value| !value.is_empty());
        let word = |value| Word { cell: ("1001", "report"), value, seen: BTreeSet::new() };
        check(&course, &Vec::from_iter(typed.map(word)))?;
    }
}
