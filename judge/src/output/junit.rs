//! JUnit XML. A `<failure>` is the program's or the problem's fault, and an `<error>` the judge's.

use npuzzle_core::base::visible;
use npuzzle_core::show::render::line::plain_text;
use npuzzle_core::show::render::{case, summary};
use npuzzle_core::show::words;
use npuzzle_core::{CaseView, CompileError, Explain, Lang, Verdict, View};
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::findings;
use crate::authoring::validate::{Finding, Severity, Validation};

pub fn check(lang: Lang, view: &View) -> String {
    let name = view.parts[0].subject.name;
    let mut suite = TestSuite::new(text(name));
    for part in &view.parts {
        // The compiler's words are given once, with the part's first case.
        let mut compile_error = part.compile_error;
        for case in part.cases() {
            let status = case_status(lang, &case, compile_error.take());
            let mut test = test(name, case.name, status);
            test.time = case.run().map(|run| run.cpu);
            suite.add_test_case(test);
        }
    }
    suite.set_system_out(text(&plain_text(&summary::advice(lang, view))));
    render([suite])
}

fn case_status(
    lang: Lang,
    case: &CaseView,
    compile_error: Option<&CompileError>,
) -> TestCaseStatus {
    match case.verdict {
        Verdict::Accepted => TestCaseStatus::success(),
        Verdict::Skipped => TestCaseStatus::skipped(),
        verdict => {
            let details = match compile_error {
                Some(error) => words::compile_error(lang, error),
                None => case::failure_as_text(lang, case),
            };
            let message = words::verdict(lang, verdict);
            fault(NonSuccessKind::Failure, &message, &details)
        }
    }
}

/// Reports a command that could not do its job as one test, in a suite called `name`.
pub fn failure(lang: Lang, name: &str, error: &dyn Explain) -> String {
    let reason = error.in_full(lang);
    let first_line = reason.lines().next().unwrap_or_default();
    let status = fault(NonSuccessKind::Error, first_line, &reason);
    let mut suite = TestSuite::new(text(name));
    suite.add_test_case(test(name, "judge", status));
    render([suite])
}

pub fn validations(lang: Lang, validations: &[Validation]) -> String {
    render(validations.iter().map(|each| validation_suite(lang, each)))
}

fn validation_suite(lang: Lang, validation: &Validation) -> TestSuite {
    let path = validation.path.display().to_string();
    let mut suite = TestSuite::new(text(&path));
    for (index, finding) in validation.findings.iter().enumerate() {
        let message = findings::message(lang, &validation.path, finding);
        // The names are numbered, since GitLab drops a test whose name it has seen.
        let name = format!("{}. {}: {}", index + 1, finding.kind.code(), finding.file);
        let mut test = test(&path, &name, finding_status(finding, &message));
        test.set_system_out(text(&message));
        suite.add_test_case(test);
    }
    if validation.is_valid() {
        suite.add_test_case(test(&path, "valid", TestCaseStatus::success()));
    }
    suite
}

fn finding_status(finding: &Finding, message: &str) -> TestCaseStatus {
    if finding.is_the_judges() {
        fault(NonSuccessKind::Error, finding.kind.code(), message)
    } else if finding.severity == Severity::Error {
        fault(NonSuccessKind::Failure, finding.kind.code(), message)
    } else {
        TestCaseStatus::success()
    }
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

/// Makes text fit for XML 1.0, which forbids most control characters, U+FFFE and U+FFFF.
fn text(text: &str) -> String {
    visible::lines_spelt_out(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

fn render(suites: impl IntoIterator<Item = TestSuite>) -> String {
    let mut report = quick_junit::Report::new("judge");
    report.add_test_suites(suites);
    report.to_string().expect("writing to memory succeeds")
}
