//! `judge doctor`.

use npuzzle_core::show::render::line::{BAD, GOOD, Line, NOTE, table};
use npuzzle_core::show::words;
use npuzzle_core::{Explain, Language};
use npuzzle_runner::sandbox::Isolation;

use super::screen::Screen;
use crate::output::Checkup;

pub fn checkup(screen: &mut Screen, checkup: &Checkup) {
    let lang = screen.lang;
    let ready = Line::styled(GOOD, &tr!(lang, doctor_ready));
    let missing = |style| Line::styled(style, &tr!(lang, doctor_missing));
    let row = |name: &str, state: Line, text: &str| vec![Line::new(name), state, Line::new(text)];
    let mut rows = Vec::new();
    for (language, found) in &checkup.toolchains {
        match found {
            Ok(tool) => {
                let path = tool.path.display();
                rows.push(row(
                    language.name(),
                    ready.clone(),
                    &format!("{}  {path}", tool.version),
                ));
                if *language == Language::Python {
                    let install =
                        format!("{} -m pip install numpy", words::quoted(&path.to_string()));
                    rows.push(match checkup.has_numpy {
                        true => row("numpy", ready.clone(), ""),
                        false => row(
                            "numpy",
                            missing(NOTE),
                            &tr!(lang, doctor_how_to_install_numpy, install),
                        ),
                    });
                }
            }
            Err(error) => {
                for complaint in error.complaints(lang) {
                    rows.push(row(language.name(), missing(BAD), &complaint.cause));
                    rows.extend(
                        complaint
                            .advice
                            .iter()
                            .map(|text| row("", Line::default(), text)),
                    );
                }
            }
        }
    }
    screen.print(Line::new(concat!("judge ", env!("CARGO_PKG_VERSION"))));
    screen.print_all(table(&rows));

    let (isolation, jobs) = (checkup.isolation, checkup.jobs);
    screen.print(Line::new(&tr!(lang, doctor_isolation, isolation)));
    let mut rows = Vec::new();
    for (level, refusal) in &checkup.levels {
        let name = level.to_string();
        match refusal {
            Some(cause) => rows.push(row(&name, missing(NOTE), cause)),
            None if *level == Isolation::None => {
                let risk = tr!(lang, isolation_none);
                rows.push(row(&name, ready.clone(), &risk));
            }
            None => {
                rows.push(row(&name, ready.clone(), ""));
                let gaps = level.gaps().into_iter();
                rows.extend(
                    gaps.map(|gap| {
                        row("", Line::default(), &npuzzle_runner::words::gap(lang, gap))
                    }),
                );
            }
        }
    }
    screen.print_all(table(&rows));

    if !checkup.inherited.is_empty() {
        screen.print(Line::styled(
            NOTE,
            &tr!(lang, doctor_inherited_limits_program),
        ));
        let limits = checkup
            .inherited
            .iter()
            .map(|found| npuzzle_runner::words::inherited::limit(lang, found));
        screen.print_all(
            limits
                .chain([npuzzle_runner::words::inherited::remedy(lang)])
                .map(|text| Line::new(&format!("  {text}"))),
        );
    }

    let cache = checkup
        .cache
        .as_ref()
        .map_or("-".to_owned(), |path| path.display().to_string());
    let facts = [
        tr!(lang, doctor_jobs, jobs),
        tr!(lang, doctor_build_cache, cache),
    ];
    screen.print_all(facts.iter().map(|fact| Line::new(fact)));
}
