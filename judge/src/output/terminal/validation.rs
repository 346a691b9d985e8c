//! The findings of `validate`, for people and for GitHub.

use npuzzle_core::show::render::line::{BAD, FAINT, GOOD, Line, NOTE, STRONG};

use super::screen::Screen;
use crate::authoring::validate::{Level, Validation};
use crate::output::findings;

pub fn show(screen: &mut Screen, validation: &Validation) {
    let lang = screen.lang;
    let (style, state) = match validation.is_valid() {
        true => (GOOD, tr!(lang, validate_valid)),
        false => (BAD, tr!(lang, validate_not_valid)),
    };
    screen.print(
        Line::styled(STRONG, &format!("{}: ", validation.path.display())).with(style, &state),
    );
    for finding in &validation.findings {
        let (style, level) = match finding.level {
            Level::Error => (BAD, tr!(lang, level_error)),
            Level::Warning => (NOTE, tr!(lang, level_warning)),
            Level::Notice => (FAINT, tr!(lang, level_notice)),
        };
        let line = finding
            .line
            .map(|line| format!(":{line}"))
            .unwrap_or_default();
        let message = findings::message(lang, &validation.path, finding);
        let label = Line::new("  ").with(style, &format!("{level}[{}]", finding.kind.code()));
        screen.print(label.plain(&format!(" {}{line}: {message}", finding.file)));
    }
}

pub fn tally(screen: &mut Screen, validations: &[Validation]) {
    let (all, valid) = (
        validations.len(),
        validations.iter().filter(|each| each.is_valid()).count(),
    );
    screen.print(Line::new(&tr!(
        screen.lang,
        validate_valid_problems,
        valid,
        all
    )));
}

/// As GitHub's workflow commands.
pub fn annotate(screen: &mut Screen, validations: &[Validation]) {
    let data = |text: &str| {
        text.replace('%', "%25")
            .replace('\r', "%0D")
            .replace('\n', "%0A")
    };
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    for validation in validations {
        for finding in &validation.findings {
            let level = format!("{:?}", finding.level).to_lowercase();
            let file = property(finding.file.trim_start_matches("./"));
            let line = finding
                .line
                .map(|line| format!(",line={line}"))
                .unwrap_or_default();
            let message = data(&findings::message(screen.lang, &validation.path, finding));
            screen.print(Line::new(&format!(
                "::{level} file={file}{line},title={}::{message}",
                finding.kind.code()
            )));
        }
    }
}
