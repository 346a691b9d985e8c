//! The self-check page, with one problem's practice cases in place of the bundled problems.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::authoring::{AuthoringError, AuthoringFlaw, Package};

const START_OF_PROBLEMS: &str = r#"<script type="application/json" id="problems">"#;

/// The page's HTML, with its problems cut out.
pub struct CheckPage {
    before_problems: String,
    after_problems: String,
}

impl CheckPage {
    pub const NAME: &str = "check.html";

    /// Gives `None` if no page is given, and none came with the judge.
    pub fn open(given: Option<&Path>) -> Result<Option<Self>, AuthoringError> {
        let Some(path) = given.map(Path::to_owned).or_else(installed) else {
            return Ok(None);
        };
        let bytes = std::fs::read(&path).map_err(AuthoringError::io(&path))?;
        match Self::parse(&bytes) {
            Some(page) => Ok(Some(page)),
            None => Err(AuthoringError::new(path, AuthoringFlaw::NotTheCheckPage)),
        }
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let html = str::from_utf8(bytes).ok()?;
        let (before, rest) = html.split_once(START_OF_PROBLEMS)?;
        let end_of_problems = rest.find("</script>")?;
        Some(Self {
            before_problems: before.to_owned(),
            after_problems: rest[end_of_problems..].to_owned(),
        })
    }

    /// Gives the HTML of a page whose only problem is `practice`.
    pub fn with(&self, problem_name: &str, practice: &Package) -> String {
        let mut files = BTreeMap::new();
        for (name, bytes) in practice.files() {
            // The page reads each character as one byte.
            let text: String = bytes.iter().map(|&byte| char::from(byte)).collect();
            files.insert(name, text);
        }
        let problems = serde_json::json!({ problem_name: files }).to_string();
        // No file may end the script element that holds it.
        let problems = problems.replace('<', r"\u003c");
        format!(
            "{}{START_OF_PROBLEMS}{problems}{}",
            self.before_problems, self.after_problems
        )
    }
}

fn installed() -> Option<PathBuf> {
    let judge = std::env::current_exe().ok()?.canonicalize().ok()?;
    let above_its_folder = judge.parent()?.parent()?;

    // pip puts a wheel's data under the prefix, which is one or two levels above the scripts.
    let mut folders = Vec::new();
    for prefix in above_its_folder.ancestors().take(2) {
        folders.push(prefix.join("share/npuzzle-judge"));
    }
    // `scripts/build-web.sh` leaves the page here in a checkout.
    if above_its_folder.ends_with("target") {
        folders.push(above_its_folder.join("web"));
    }
    folders
        .iter()
        .map(|folder| folder.join(CheckPage::NAME))
        .find(|path| path.is_file())
}
