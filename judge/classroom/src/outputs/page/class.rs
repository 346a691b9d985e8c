//! What the page knows of the class as a whole, and of each student before they are opened.
//! `script/course.js` has the types.

use std::collections::{BTreeMap, BTreeSet};

use npuzzle_core::base::visible::{
    lines_spelt_out, {self},
};
use npuzzle_core::examine::diagnosis::Cause;
use npuzzle_core::show::render::page;
use npuzzle_core::show::words;
use npuzzle_core::{Assessment, Explain, Lang, Language, Viewer};
use serde_json::{Map, Value, json};

use crate::facts::decision;
use crate::grading::graded::GradedPart;
use crate::input::overrides;
use crate::outputs::columns::{
    Column, {self},
};
use crate::outputs::marking_sheet;
use crate::outputs::review::Review;
use crate::words::students;
use crate::{Class, Graded, Student};

pub fn data(lang: Lang, class: &Class, next_command: &str) -> Value {
    let (problem, rules) = (class.problem, &class.problem.marking);
    let more: Vec<_> = columns::of(class)
        .into_iter()
        .filter(|it| !it.is_of_a_group())
        .collect();
    let cases = problem
        .parts()
        .iter()
        .flat_map(|part| part.cases.iter().map(move |it| (part, it)));
    let cases = cases.map(|(part, case)| {
        let subject = Viewer::in_full(part, Language::Python).subject();
        json!({
            "name": visible::spelt_out(&case.name),
            "depth": case.depth(),
            "boards": case.puzzles.len(),
            "puzzle": page::puzzle(&subject, &case.puzzles[0]),
        })
    });
    let review = |kind: Review| {
        let ((key, tag), (title, step)) = (kind.key_and_tag(lang), kind.title_and_step(lang));
        json!({ "key": key, "tag": tag, "title": title, "step": step })
    };
    let items = rules
        .items
        .iter()
        .map(|item| json!({ "name": item.name, "points": item.points }));
    let absent = class.attendance().sent_nothing;
    let absent = absent.iter().map(|row| visible::clipped(&row.shown(), 50));
    let columns = marking_sheet::columns(class);
    let students = class
        .students
        .iter()
        .map(|graded| row(lang, class, graded, &more, &columns));
    let sheet = class.request.out.join(overrides::DEFAULT_NAME);
    json!({
        "lang": lang.code(),
        "labels": lang.templates("page_"),
        "verdicts": page::verdicts(lang),
        "title": visible::spelt_out(&problem.title),
        "max": class.max_score(),
        "casesMax": problem.max_score(),
        "items": Vec::from_iter(items),
        "latePerDay": rules.late_per_day,
        "averages": class.mean_and_median(),
        "more": Vec::from_iter(more.iter().map(|column| &column.name)),
        "cases": Vec::from_iter(cases),
        "reviews": Review::ALL.map(review),
        "students": Vec::from_iter(students),
        "sentNothing": Vec::from_iter(absent),
        "sheet": {
            "columns": Vec::from_iter(columns.iter().map(|column| json!([column.header(), column]))),
            "historyHeader": overrides::HISTORY_HEADER,
            "name": overrides::DEFAULT_NAME,
            "path": visible::spelt_out(&sheet.to_string_lossy()),
            "command": visible::spelt_out(next_command),
        },
    })
}

fn row(
    lang: Lang,
    class: &Class,
    graded: &Graded,
    more: &[Column],
    columns: &[decision::Column],
) -> Value {
    let results = graded
        .parts()
        .iter()
        .flat_map(|part| &part.assessment.report.results);
    let finding =
        |kind: Review| Some((kind.key_and_tag(lang).0, kind.finding(lang, class, graded)?));
    let findings: BTreeMap<_, _> = Review::ALL.into_iter().filter_map(finding).collect();
    let settled = graded.error().map(|error| error.for_the_instructor(lang));
    let notes = settled
        .into_iter()
        .chain(students::notes_for_the_instructor(lang, graded));
    let notes = notes.filter(|note| !findings.values().any(|finding| finding == note));
    let notes: Vec<_> = notes.map(|note| lines_spelt_out(&note)).collect();
    let Student {
        id,
        name,
        ruling,
        team,
        ..
    } = &graded.student;
    let cells = columns
        .iter()
        .map(|column| (column.header(), ruling.own_text(column)));
    let cells = cells
        .chain([("id", &**id), ("name", name)])
        .filter(|(_, text)| !text.is_empty());
    let disputed = columns.iter().filter(|column| ruling.is_disputed(column));
    json!({
        "id": visible::clipped(&graded.student.id, 60),
        "name": visible::clipped(&graded.student.name, 60),
        "score": graded.score(),
        "earned": graded.mark.cases,
        "adapted": graded.adapted_score(),
        "verdict": page::letter(graded.verdict()),
        "cases": String::from_iter(results.map(|result| page::letter(result.verdict()))),
        "language": graded.program.as_ref().map(|program| program.language.name()),
        "more": Vec::from_iter(more.iter().map(|column| column.value(graded))),
        "late": graded.mark.is_late,
        "days": graded.mark.lateness.days(),
        "overridden": ruling.is_an_exception(),
        "team": team,
        "disputed": Vec::from_iter(disputed.map(decision::Column::header)),
        "history": marking_sheet::history(graded),
        "identical": graded.identical_set(),
        "faults": BTreeSet::from_iter(graded.parts().iter().flat_map(|part| faults(lang, part))),
        "findings": Map::from_iter(findings.iter().map(|(key, it)| ((*key).into(), lines_spelt_out(it).into()))),
        "notes": notes,
        "sheet": BTreeMap::from_iter(cells),
    })
}

/// The named causes, or without one, what the runs show.
fn faults(lang: Lang, part: &GradedPart) -> Vec<String> {
    let Assessment { report, advice, .. } = &*part.assessment;
    let causes = advice.diagnoses.iter().map(|found| &found.cause);
    let mut kinds: Vec<_> = causes
        .clone()
        .map(|cause| words::cause_name(lang, cause))
        .collect();
    if causes.into_iter().all(Cause::is_from_the_audit) {
        let faults = report
            .results
            .iter()
            .filter_map(|result| result.evidence()?.fault.as_ref());
        kinds.extend(faults.map(|it| {
            tr!(
                lang,
                fault_of_no_known_cause,
                kind = words::fault_kind(lang, it)
            )
        }));
    }
    kinds
}
