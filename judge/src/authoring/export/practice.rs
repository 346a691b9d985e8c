//! The problem as students get it. Practice cases stand where the secret ones did, so that the
//! groups and their points are the same.

use npuzzle_core::problem::MANIFEST;
use npuzzle_core::show::render::line::plain_text;
use npuzzle_core::show::render::samples::samples;
use npuzzle_core::show::words;
use npuzzle_core::{Lang, Problem};

use super::twins;
use super::web::CheckPage;
use crate::Error;
use crate::authoring::{Package, Seed, ZipLayout, manifest, statements};

/// The practice problem, and what its author should be told of it.
pub struct Practice {
    pub package: Package,
    /// These names are in the problem's own folder, and were not copied.
    pub left_out: Vec<String>,
    /// This many practice cases could not have the depth of their secret case.
    pub of_another_depth: usize,
}

impl Practice {
    pub fn of(lang: Lang, problem: &Problem) -> Result<Self, Error> {
        let seed = Seed::random();
        let mut package = Package::default();
        package.zip_layout = ZipLayout::InOneFolder;

        statements::copy(&mut package, problem)?;
        package.copy(problem, &["starter", "provided"])?;
        let samples = plain_text(&samples(lang, problem));
        if !samples.is_empty() {
            package.add("samples.txt", samples.trim_start());
        }
        package.add(MANIFEST, manifest_without_comments(problem, &seed)?);

        let mut of_another_depth = 0;
        for set in problem.case_sets() {
            let twins = twins::of(set, &seed)?;
            package.copy_samples(problem, set)?;
            package.add_cases(set, &twins.cases);
            of_another_depth += twins.of_another_depth;
        }
        Ok(Self {
            left_out: package.left_out_of(problem),
            package,
            of_another_depth,
        })
    }

    /// Adds the self-check page, if there is one, and a README for a student who has nothing else.
    /// `folder` is what the package is called once it is unzipped.
    pub fn add_guides(
        &mut self,
        lang: Lang,
        problem: &Problem,
        page: Option<&CheckPage>,
        folder: &str,
    ) {
        let mut sections = vec![tr!(lang, readme_start, title = &problem.title)];
        if let Some(page) = page {
            let html = page.with(&problem.name, &self.package);
            self.package.add(CheckPage::NAME, html);
            sections.push(tr!(lang, readme_in_a_browser));
        }
        let folder = words::quoted(folder);
        sections.push(tr!(lang, readme_with_the_command, folder));
        // Notepad needs the byte order mark to know UTF-8.
        let readme = format!("\u{feff}{}\n", sections.join("\n\n"));
        self.package.add("README.txt", readme);
    }
}

/// A comment may hold anything, such as an old seed.
fn manifest_without_comments(problem: &Problem, seed: &Seed) -> Result<String, Error> {
    let text = manifest::with_seed(problem, seed)?.to_string();
    let values: toml::Table = text.parse().expect("the problem has been read");
    Ok(values.to_string())
}
