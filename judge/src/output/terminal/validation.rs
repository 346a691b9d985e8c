//! The findings of `validate`, for people and for GitHub.

use npuzzle_core::show::render::line::{BAD, FAINT, GOOD, Line, NOTE, STRONG};

use super::screen::Screen;
use crate::authoring::validate::{Finding, Severity, Validation};
use crate::output::findings;

pub fn show(screen: &mut Screen, validation: &Validation) {
    let lang = screen.lang;
    let path = Line::styled(STRONG, &format!("{}: ", validation.path.display()));
    if validation.is_valid() {
        screen.print(path.with(GOOD, &tr!(lang, validate_valid)));
    } else {
        screen.print(path.with(BAD, &tr!(lang, validate_not_valid)));
    }
    for finding in &validation.findings {
        let (style, severity) = match finding.severity {
            Severity::Error => (BAD, tr!(lang, level_error)),
            Severity::Warning => (NOTE, tr!(lang, level_warning)),
            Severity::Notice => (FAINT, tr!(lang, level_notice)),
        };
        let label = Line::new("  ").with(style, &format!("{severity}[{}]", finding.kind.code()));
        let message = findings::message(lang, &validation.path, finding);
        screen.print(label.plain(&format!(" {}: {message}", place(finding))));
    }
}

fn place(finding: &Finding) -> String {
    match finding.line {
        Some(line) => format!("{}:{line}", finding.file),
        None => finding.file.clone(),
    }
}

pub fn tally(screen: &mut Screen, validations: &[Validation]) {
    let all = validations.len();
    let valid = validations.iter().filter(|each| each.is_valid()).count();
    screen.say(&tr!(screen.lang, validate_valid_problems, valid, all));
}

/// Prints each finding as a workflow command, which GitHub shows beside the file.
pub fn annotate(screen: &mut Screen, validations: &[Validation]) {
    for validation in validations {
        for finding in &validation.findings {
            let message = findings::message(screen.lang, &validation.path, finding);
            screen.say(&workflow_command(finding, &message));
        }
    }
}

fn workflow_command(finding: &Finding, message: &str) -> String {
    let command = match finding.severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Notice => "notice",
    };
    let file = escape_property(finding.file.trim_start_matches("./"));
    let mut properties = format!("file={file}");
    if let Some(line) = finding.line {
        properties += &format!(",line={line}");
    }
    properties += &format!(",title={}", finding.kind.code());
    format!("::{command} {properties}::{}", escape_data(message))
}

fn escape_data(text: &str) -> String {
    text.replace('%', "%25")
        .replace('\r', "%0D")
        .replace('\n', "%0A")
}

fn escape_property(text: &str) -> String {
    escape_data(text).replace(':', "%3A").replace(',', "%2C")
}
