//! What `judge doctor` prints.

use npuzzle_core::show::render::line::{BAD, GOOD, Line, NOTE, table};
use npuzzle_core::{Explain, Lang, Language};
use npuzzle_runner::sandbox::Isolation;
use npuzzle_runner::sandbox::inherited::Inherited;
use npuzzle_runner::toolchain::Toolchain;
use npuzzle_runner::words;

use super::screen::Screen;
use super::shell::shell_path;
use crate::output::{Checkup, TriedIsolation};

/// What the middle column of a table says of a thing.
#[derive(Clone, Copy)]
enum Readiness {
    Ready,
    Missing,
    /// It is missing, and the judge can do without it.
    MissingButOptional,
}

pub fn checkup(screen: &mut Screen, checkup: &Checkup) {
    let lang = screen.lang;
    screen.say(concat!("judge ", env!("CARGO_PKG_VERSION")));
    screen.print_all(table(&toolchain_rows(lang, checkup)));

    screen.say(&tr!(lang, doctor_isolation, isolation = checkup.isolation));
    screen.print_all(table(&isolation_rows(lang, &checkup.levels)));

    if !checkup.inherited.is_empty() {
        inherited_limits(screen, &checkup.inherited);
    }

    screen.say(&tr!(lang, doctor_jobs, jobs = checkup.jobs));
    let cache = match &checkup.cache {
        Some(path) => path.display().to_string(),
        None => "-".to_owned(),
    };
    screen.say(&tr!(lang, doctor_build_cache, cache));
}

fn toolchain_rows(lang: Lang, checkup: &Checkup) -> Vec<Vec<Line>> {
    let mut rows = Vec::new();
    for tried in &checkup.toolchains {
        let name = tried.language.name();
        match &tried.found {
            Ok(toolchain) => {
                let text = format!("{}  {}", toolchain.version, toolchain.path.display());
                rows.push(row(lang, name, Readiness::Ready, &text));
                if tried.language == Language::Python {
                    rows.push(numpy_row(lang, checkup, toolchain));
                }
            }
            Err(error) => {
                for complaint in error.complaints(lang) {
                    rows.push(row(lang, name, Readiness::Missing, &complaint.cause));
                    for advice in &complaint.advice {
                        rows.push(further_row(advice));
                    }
                }
            }
        }
    }
    rows
}

fn numpy_row(lang: Lang, checkup: &Checkup, python: &Toolchain) -> Vec<Line> {
    if checkup.has_numpy {
        return row(lang, "numpy", Readiness::Ready, "");
    }
    let install = format!("{} -m pip install numpy", shell_path(&python.path));
    let how = tr!(lang, doctor_how_to_install_numpy, install);
    row(lang, "numpy", Readiness::MissingButOptional, &how)
}

fn isolation_rows(lang: Lang, levels: &[TriedIsolation]) -> Vec<Vec<Line>> {
    let mut rows = Vec::new();
    for tried in levels {
        let name = tried.level.to_string();
        if let Some(cause) = &tried.refusal {
            rows.push(row(lang, &name, Readiness::MissingButOptional, cause));
        } else if tried.level == Isolation::None {
            let risk = tr!(lang, isolation_none);
            rows.push(row(lang, &name, Readiness::Ready, &risk));
        } else {
            rows.push(row(lang, &name, Readiness::Ready, ""));
            for gap in tried.level.gaps() {
                rows.push(further_row(&words::gap(lang, gap)));
            }
        }
    }
    rows
}

fn inherited_limits(screen: &mut Screen, limits: &[Inherited]) {
    let lang = screen.lang;
    let heading = tr!(lang, doctor_inherited_limits_program);
    screen.print(Line::styled(NOTE, &heading));
    for limit in limits {
        screen.say(&format!("  {}", words::inherited::limit(lang, limit)));
    }
    screen.say(&format!("  {}", words::inherited::remedy(lang)));
}

fn row(lang: Lang, name: &str, readiness: Readiness, text: &str) -> Vec<Line> {
    let state = match readiness {
        Readiness::Ready => Line::styled(GOOD, &tr!(lang, doctor_ready)),
        Readiness::Missing => Line::styled(BAD, &tr!(lang, doctor_missing)),
        Readiness::MissingButOptional => Line::styled(NOTE, &tr!(lang, doctor_missing)),
    };
    vec![Line::new(name), state, Line::new(text)]
}

/// Makes a row that says more of the thing above it.
fn further_row(text: &str) -> Vec<Line> {
    vec![Line::new(""), Line::default(), Line::new(text)]
}
