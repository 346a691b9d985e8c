//! A problem, packed for elsewhere.

pub mod class;
mod kattis;
mod practice;
mod web;

use std::path::Path;

use npuzzle_core::show::render::line::plain_text;
use npuzzle_core::show::render::samples::samples;
use npuzzle_core::show::words;
use npuzzle_core::{Lang, Language, Problem};

pub use kattis::kattis;
pub use web::CheckPage;

use super::{AuthoringError, AuthoringFlaw, Package, Seed, new, statements};
use crate::Error;

/// Of its default container.
pub const GRADESCOPE_MEMORY_BYTES: u64 = 768_000_000;

/// Practice cases stand where the secret ones did, so that the groups and their points are the same.
/// Also gives the number of them that are of another depth.
pub fn practice(lang: Lang, problem: &Problem) -> Result<(Package, usize), Error> {
    let (mut package, seed) = (Package::default(), Seed::random());
    package.unzips_to_a_folder = true;
    statements::copy(&mut package, problem)?;
    package.copy(problem, &["starter", "provided"], "")?;
    let samples = plain_text(&samples(lang, problem));
    if !samples.is_empty() {
        package.add("samples.txt", samples.trim_start());
    }
    // Its values alone, since a comment may hold anything, such as an old seed.
    let manifest = new::manifest(problem, &seed)?
        .to_string()
        .parse::<toml::Table>();
    package.add(
        "problem.toml",
        manifest.expect("the problem has been read").to_string(),
    );
    let mut of_another_depth = 0;
    for set in problem.case_sets() {
        let (folder, (cases, unlike)) = (set.folder(), practice::cases(set, &seed)?);
        package.copy(problem, &[&format!("{folder}sample")], "")?;
        cases
            .iter()
            .for_each(|case| package.add_case(&format!("{folder}{}", case.name), &set.terms, case));
        of_another_depth += unlike;
    }
    Ok((package, of_another_depth))
}

/// For a student who has nothing else. `folder` is what the package is called once it is unzipped.
pub fn readme(lang: Lang, problem: &Problem, folder: &str, has_the_page: bool) -> String {
    let (title, folder) = (&problem.title, words::quoted(folder));
    let in_a_browser = has_the_page.then(|| tr!(lang, readme_in_a_browser));
    let sections = [
        Some(tr!(lang, readme_start, title)),
        in_a_browser,
        Some(tr!(lang, readme_with_the_command, folder)),
    ];
    // Notepad needs the mark to know UTF-8.
    format!(
        "\u{feff}{}\n",
        Vec::from_iter(sections.into_iter().flatten()).join("\n\n")
    )
}

/// What a case may need, with its files, which are in memory, and with the judge and Java themselves.
pub fn gradescope_memory(problem: &Problem) -> u64 {
    let limits = problem
        .parts()
        .iter()
        .flat_map(|part| Language::all().map(|language| part.terms.limits.of(language)));
    limits
        .map(|limits| limits.memory_bytes + limits.disk_bytes)
        .max()
        .unwrap_or(0)
        + (256 << 20)
}

/// `judge` is the binary that is to run there, and speaks the language with `lang_code`.
pub fn gradescope(problem: &Problem, judge: &Path, lang_code: &str) -> Result<Package, Error> {
    const X86_64: [u8; 2] = [0x3e, 0];
    let binary = std::fs::read(judge).map_err(AuthoringError::io(judge))?;
    if !binary.starts_with(b"\x7fELF") || binary.get(18..20) != Some(&X86_64) {
        return Err(AuthoringError::new(judge, AuthoringFlaw::NotALinuxJudge).into());
    }
    let mut package = Package::default();
    package.add_program("judge", binary);
    package.add_program("setup.sh", include_str!("files/setup.sh"));
    let script = include_str!("files/run_autograder.sh");
    package.add_program(
        "run_autograder",
        script.replace("lang=en", &format!("lang={lang_code}")),
    );
    package.copy(
        problem,
        &["problem.toml", "sample", "secret", "parts", "provided"],
        "problem/",
    )?;
    Ok(package)
}
