//! `judge doctor`.

use super::screen::{BAD, GOOD, Line, NOTE, Screen, table};
use crate::language::Language;
use crate::report::{Checkup, words};
use crate::runner;

pub fn checkup(screen: &mut Screen, checkup: &Checkup) {
    let lang = screen.lang;
    let ready = Line::styled(GOOD, &tr!(lang, "ready", "可用"));
    let missing = |style| Line::styled(style, &tr!(lang, "missing", "不可用"));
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
                            &tr!(lang, "If you use it: {install}", "如需使用：{install}"),
                        ),
                    });
                }
            }
            Err(error) => {
                for complaint in words::error(lang, error) {
                    rows.push(row(language.name(), missing(BAD), &complaint.cause));
                    rows.extend(complaint.advice.iter().map(|text| row("", Line::default(), text)));
                }
            }
        }
    }
    screen.print(Line::new(concat!("judge ", env!("CARGO_PKG_VERSION"))));
    screen.print_all(table(&rows));

    let (isolation, jobs) = (runner::ISOLATION, checkup.jobs);
    let cache = checkup.cache.as_ref().map_or("-".to_owned(), |path| path.display().to_string());
    let facts = [
        tr!(
            lang,
            "Isolation: {isolation}. Programs are limited, but run with your rights: check only code that you trust.",
            "隔离级别：{isolation}。程序受资源限制，但以你的权限运行：请只评测可信的代码。",
        ),
        tr!(lang, "Cases at a time: {jobs}", "并行测试集数：{jobs}"),
        tr!(lang, "Build cache: {cache}", "编译缓存：{cache}"),
    ];
    screen.print_all(facts.iter().map(|fact| Line::new(fact)));
}
