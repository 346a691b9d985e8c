//! What the page knows of the class as a whole, and of each student before they are opened.
//! The page's `class/course.js` has the same types, and says what each field is.

use std::collections::{BTreeMap, BTreeSet};

use npuzzle_core::base::visible::{self, lines_spelt_out};
use npuzzle_core::examine::diagnosis::Cause;
use npuzzle_core::problem::{LineTable, Marking};
use npuzzle_core::show::render::page;
use npuzzle_core::show::words;
use npuzzle_core::{Assessment, Explain, Lang, Language, Problem, Viewer};
use serde::Serialize;
use serde_json::Value;

use super::row::RowData;
use crate::facts::decision;
use crate::grading::graded_program::GradedPart;
use crate::grading::rubric;
use crate::input::overrides;
use crate::outputs::columns::{self, FurtherColumn};
use crate::outputs::marking_sheet;
use crate::outputs::review::Review;
use crate::words::{misconceptions, students};
use crate::{Class, Graded};

/// A student's id and name are each cut to this width.
const NAME_COLUMNS: usize = 60;
const ABSENT_NAME_COLUMNS: usize = 50;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CourseData {
    lang: &'static str,
    labels: BTreeMap<&'static str, String>,
    verdicts: Vec<(char, String)>,
    title: String,
    max: f64,
    cases_max: f64,
    items: Vec<ItemData>,
    rubric: Vec<LineData>,
    late_per_day: f64,
    averages: Option<(f64, f64)>,
    more: Vec<ColumnData>,
    cases: Vec<CaseData>,
    reviews: Vec<ReviewData>,
    students: Vec<StudentData>,
    sent_nothing: Vec<String>,
    sheet: SheetData,
}

#[derive(Serialize)]
struct ItemData {
    name: String,
    points: f64,
}

#[derive(Serialize)]
pub struct LineData {
    name: String,
    #[serde(flatten)]
    table: LineTable,
}

#[derive(Serialize)]
struct ColumnData {
    name: String,
    title: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct CaseData {
    name: String,
    is_void: bool,
    depth: Option<usize>,
    boards: usize,
    puzzle: Value,
}

#[derive(Serialize)]
struct ReviewData {
    key: &'static str,
    tag: String,
    title: String,
    step: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SheetData {
    columns: Vec<(String, decision::Column)>,
    history_header: &'static str,
    name: &'static str,
    path: String,
    command: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct StudentData {
    id: String,
    name: String,
    aliases: BTreeSet<String>,
    score: Option<f64>,
    earned: Option<f64>,
    parts_earned: Vec<f64>,
    hinted: BTreeMap<String, Vec<usize>>,
    adapted: Option<f64>,
    verdict: char,
    cases: String,
    language: Option<&'static str>,
    more: Vec<Value>,
    late: bool,
    days: Option<u32>,
    overridden: bool,
    team: String,
    identical: Option<usize>,
    faults: BTreeSet<String>,
    misconceptions: BTreeSet<String>,
    findings: BTreeMap<&'static str, String>,
    notes: Vec<String>,
    #[serde(flatten)]
    row: RowData,
}

pub fn data(lang: Lang, class: &Class, next_command: &str) -> CourseData {
    let problem = class.problem;
    let further_columns = columns::for_the_page(class);
    let sheet_columns = marking_sheet::columns(class);
    let students = class
        .students
        .iter()
        .map(|graded| student(lang, class, graded, &further_columns, &sheet_columns))
        .collect();
    CourseData {
        lang: lang.code(),
        labels: lang.templates("page_"),
        verdicts: page::verdicts(lang),
        title: visible::spelt_out(&problem.title),
        max: class.max_score(),
        cases_max: problem.max_score(),
        items: items(problem),
        rubric: rubric_lines(&problem.marking),
        late_per_day: problem.marking.late_per_day,
        averages: class.mean_and_median(),
        more: further_columns
            .into_iter()
            .map(|column| ColumnData {
                title: column.title(lang),
                name: column.name,
            })
            .collect(),
        cases: cases(problem),
        reviews: Review::ALL.map(|kind| review(lang, kind)).into(),
        students,
        sent_nothing: sent_nothing(class),
        sheet: sheet(class, sheet_columns, next_command),
    }
}

fn items(problem: &Problem) -> Vec<ItemData> {
    let mut items = Vec::new();
    for item in &problem.marking.items {
        items.push(ItemData {
            name: item.name.clone(),
            points: item.points,
        });
    }
    items
}

pub fn rubric_lines(rules: &Marking) -> Vec<LineData> {
    let mut lines = Vec::new();
    for line in &rules.rubric {
        lines.push(LineData {
            name: line.name.clone(),
            table: line.as_table(),
        });
    }
    lines
}

fn cases(problem: &Problem) -> Vec<CaseData> {
    let mut cases = Vec::new();
    for part in problem.parts() {
        // A puzzle is shown in the same way for any language.
        let subject = Viewer::in_full(part, Language::Python).subject();
        for case in &part.cases {
            cases.push(CaseData {
                name: visible::spelt_out(&case.name),
                is_void: case.is_void,
                depth: case.depth(),
                boards: case.puzzles.len(),
                puzzle: page::puzzle(&subject, &case.puzzles[0]),
            });
        }
    }
    cases
}

fn review(lang: Lang, kind: Review) -> ReviewData {
    let (title, step) = kind.title_and_step(lang);
    ReviewData {
        key: kind.key(),
        tag: kind.tag(lang),
        title,
        step,
    }
}

fn sent_nothing(class: &Class) -> Vec<String> {
    let rows = class.attendance().sent_nothing;
    rows.iter()
        .map(|row| visible::clipped(&row.shown(), ABSENT_NAME_COLUMNS))
        .collect()
}

fn sheet(class: &Class, columns: Vec<decision::Column>, next_command: &str) -> SheetData {
    let path = class.request.out.join(overrides::DEFAULT_NAME);
    let columns = columns
        .into_iter()
        .map(|column| (column.header().to_owned(), column))
        .collect();
    SheetData {
        columns,
        history_header: overrides::HISTORY_HEADER,
        name: overrides::DEFAULT_NAME,
        path: visible::spelt_out(&path.to_string_lossy()),
        command: visible::spelt_out(next_command),
    }
}

fn student(
    lang: Lang,
    class: &Class,
    graded: &Graded,
    further_columns: &[FurtherColumn],
    sheet_columns: &[decision::Column],
) -> StudentData {
    let student = &graded.student;
    let findings = findings(lang, class, graded);
    let notes = notes(lang, graded, &findings);
    let mut faults = BTreeSet::new();
    for part in graded.parts() {
        faults.extend(fault_names(lang, &part.assessment));
    }
    StudentData {
        id: visible::clipped(&student.id, NAME_COLUMNS),
        name: visible::clipped(&student.name, NAME_COLUMNS),
        aliases: aliases(graded),
        score: graded.score(),
        earned: graded.mark.cases,
        parts_earned: graded.parts().iter().map(GradedPart::earned).collect(),
        hinted: hinted(class.problem, graded),
        adapted: graded.adapted_score(),
        verdict: page::letter(graded.verdict()),
        cases: case_letters(graded),
        language: graded
            .program
            .as_ref()
            .map(|program| program.language.name()),
        more: further_columns
            .iter()
            .map(|column| column.shown(lang, graded))
            .collect(),
        late: graded.mark.is_late,
        days: graded.mark.lateness.days(),
        overridden: student.ruling.is_an_exception(),
        team: student.team.clone(),
        identical: graded.identical_set(),
        faults,
        misconceptions: misconceptions::of(lang, graded),
        findings,
        notes,
        row: RowData::of(student, &graded.fingerprint, sheet_columns),
    }
}

/// Gives the parts in which each line's hint was found, by the line's name.
fn hinted(problem: &Problem, graded: &Graded) -> BTreeMap<String, Vec<usize>> {
    let mut hinted = BTreeMap::new();
    for line in &problem.marking.rubric {
        let parts = rubric::parts_with_its_hint(line, graded.parts());
        if !parts.is_empty() {
            hinted.insert(line.name.clone(), parts);
        }
    }
    hinted
}

/// Gives all that may stand for a student in a sentence, apart from their id and their name.
fn aliases(graded: &Graded) -> BTreeSet<String> {
    let student = &graded.student;
    let mut aliases = vec![&graded.file_stem];
    aliases.extend(&student.other_ids);
    for received in student.hand_ins.iter().chain(&student.partners_hand_ins) {
        let sender = received.sender();
        aliases.extend(sender.ids());
        aliases.extend([&sender.name, &sender.team]);
        aliases.extend(&received.hand_in.sent);
        aliases.extend(&received.hand_in.earlier_attempts);
    }
    aliases.retain(|&alias| !alias.is_empty() && *alias != student.id && *alias != student.name);
    aliases
        .into_iter()
        .map(|alias| visible::spelt_out(alias))
        .collect()
}

fn case_letters(graded: &Graded) -> String {
    let mut letters = String::new();
    for part in graded.parts() {
        for result in &part.assessment.report.results {
            letters.push(page::letter(result.verdict()));
        }
    }
    letters
}

/// Gives what each review has found, by the review's key.
fn findings(lang: Lang, class: &Class, graded: &Graded) -> BTreeMap<&'static str, String> {
    let mut findings = BTreeMap::new();
    for kind in Review::ALL {
        if let Some(finding) = kind.finding(lang, class, graded) {
            findings.insert(kind.key(), lines_spelt_out(&finding));
        }
    }
    findings
}

/// Gives what else the instructor is told of a student, which no finding says already.
fn notes(lang: Lang, graded: &Graded, findings: &BTreeMap<&str, String>) -> Vec<String> {
    let mut notes = Vec::new();
    if let Some(error) = graded.error() {
        notes.push(lines_spelt_out(&error.for_the_instructor(lang)));
    }
    for note in students::notes_for_the_instructor(lang, graded) {
        notes.push(lines_spelt_out(&note));
    }
    // The private note has a box of its own, which is not printed.
    let note = graded.student.ruling.text(&decision::Column::Note);
    let private = lines_spelt_out(&tr!(lang, student_note, note));
    notes.retain(|note| *note != private);
    notes.retain(|note| !findings.values().any(|finding| finding == note));
    notes
}

/// Names the causes that were found. If none explains the runs, it also names what the runs show.
/// What watching has found is counted apart, among the misconceptions.
fn fault_names(lang: Lang, assessment: &Assessment) -> Vec<String> {
    let diagnoses = &assessment.advice.diagnoses;
    let mut names: Vec<String> = diagnoses
        .iter()
        .filter(|diagnosis| !matches!(diagnosis.cause, Cause::Search(_)))
        .map(|diagnosis| words::cause_name(lang, &diagnosis.cause))
        .collect();
    let is_unexplained = diagnoses
        .iter()
        .all(|diagnosis| diagnosis.cause.kind().is_from_the_audit());
    if is_unexplained {
        for result in &assessment.report.results {
            if let Some(run) = result.evidence()
                && let Some(fault) = &run.fault
            {
                let kind = words::fault_kind(lang, fault);
                names.push(tr!(lang, fault_of_no_known_cause, kind));
            }
        }
    }
    names
}
