//! JUnit XML. A `<failure>` is the program's or the problem's fault, and an `<error>` the judge's.

use npuzzle_core::base::visible;
use npuzzle_core::show::render::line::plain_text;
use npuzzle_core::show::render::{case, summary};
use npuzzle_core::show::words;
use npuzzle_core::{Explain, Lang, Verdict, View};
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::findings;
use crate::authoring::validate::{Finding, Level, Validation};

pub fn check(lang: Lang, view: &View) -> String {
    let name = view.parts[0].subject.name;
    let mut suite = TestSuite::new(text(name));
    for (part, (index, seen)) in view
        .parts
        .iter()
        .flat_map(|part| part.cases().enumerate().map(move |each| (part, each)))
    {
        let status = match seen.verdict {
            Verdict::Accepted => TestCaseStatus::success(),
            Verdict::Skipped => TestCaseStatus::skipped(),
            _ => {
                let details = match part.compile_error.filter(|_| index == 0) {
                    Some(error) => words::compile_error(lang, error),
                    None => case::failure_as_text(lang, &seen),
                };
                fault(
                    NonSuccessKind::Failure,
                    &words::verdict(lang, seen.verdict),
                    &details,
                )
            }
        };
        let mut case = test(name, seen.name, status);
        case.time = seen.run().map(|run| run.cpu);
        suite.add_test_case(case);
    }
    suite.set_system_out(text(&plain_text(&summary::advice(lang, view))));
    render([suite])
}

pub fn failure(lang: Lang, name: &str, error: &dyn Explain) -> String {
    let reason = error.in_full(lang);
    let mut suite = TestSuite::new(text(name));
    suite.add_test_case(test(
        name,
        "judge",
        fault(
            NonSuccessKind::Error,
            reason.lines().next().unwrap_or_default(),
            &reason,
        ),
    ));
    render([suite])
}

pub fn validations(lang: Lang, validations: &[Validation]) -> String {
    render(validations.iter().map(|validation| {
        let path = validation.path.display().to_string();
        let case = |(number, finding): (usize, &Finding)| {
            let (message, code) = (
                findings::message(lang, &validation.path, finding),
                finding.kind.code(),
            );
            let status = match finding.level {
                _ if finding.is_the_judges() => fault(NonSuccessKind::Error, code, &message),
                Level::Error => fault(NonSuccessKind::Failure, code, &message),
                _ => TestCaseStatus::success(),
            };
            // GitLab drops a test whose name it has seen.
            let mut case = test(
                &path,
                &format!("{number}. {code}: {}", finding.file),
                status,
            );
            case.set_system_out(text(&message));
            case
        };
        let mut suite = TestSuite::new(text(&path));
        suite.add_test_cases((1..).zip(&validation.findings).map(case));
        suite.add_test_cases(
            validation
                .is_valid()
                .then(|| test(&path, "valid", TestCaseStatus::success())),
        );
        suite
    }))
}

fn test(class: &str, name: &str, status: TestCaseStatus) -> TestCase {
    let mut case = TestCase::new(text(name), status);
    case.set_classname(text(class));
    case
}

fn fault(kind: NonSuccessKind, message: &str, details: &str) -> TestCaseStatus {
    let mut status = TestCaseStatus::non_success(kind);
    status
        .set_message(text(message))
        .set_description(text(details));
    status
}

/// XML 1.0 forbids most controls, and these two.
fn text(text: &str) -> String {
    visible::lines_spelt_out(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

fn render(suites: impl IntoIterator<Item = TestSuite>) -> String {
    let mut report = quick_junit::Report::new("judge");
    report.add_test_suites(suites);
    report.to_string().expect("writing to memory succeeds")
}
