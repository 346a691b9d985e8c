//! The self-check page, with one problem's practice cases in place of the bundled problems.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::authoring::{AuthoringError, AuthoringFlaw, Package};

const START_OF_PROBLEMS: &str = r#"<script type="application/json" id="problems">"#;

/// What stands before its problems, and after them.
pub struct CheckPage([String; 2]);

impl CheckPage {
    pub const NAME: &str = "check.html";

    /// `None` if none is given, and none came with the judge.
    pub fn open(given: Option<&Path>) -> Result<Option<Self>, AuthoringError> {
        let Some(path) = given.map(Path::to_owned).or_else(installed) else {
            return Ok(None);
        };
        let page = std::fs::read(&path).map_err(AuthoringError::io(&path))?;
        let sides = str::from_utf8(&page).ok().and_then(|page| {
            let (before, rest) = page.split_once(START_OF_PROBLEMS)?;
            Some([before, &rest[rest.find("</script>")?..]].map(String::from))
        });
        sides
            .map(|sides| Some(Self(sides)))
            .ok_or(AuthoringError::new(path, AuthoringFlaw::NotTheCheckPage))
    }

    pub fn with(&self, name: &str, practice: &Package) -> String {
        let as_text = |bytes: &[u8]| String::from_iter(bytes.iter().map(|&byte| char::from(byte)));
        let files: BTreeMap<_, _> = practice
            .files()
            .map(|(name, bytes)| (name, as_text(bytes)))
            .collect();
        let problems = serde_json::json!({ name: files })
            .to_string()
            .replace('<', r"\u003c");
        let [before, after] = &self.0;
        format!("{before}{START_OF_PROBLEMS}{problems}{after}")
    }
}

/// Where pip puts a wheel's data, or where `scripts/build-web.sh` leaves the page in a checkout.
fn installed() -> Option<PathBuf> {
    let judge = std::env::current_exe()
        .and_then(|path| path.canonicalize())
        .ok()?;
    let shared = judge
        .ancestors()
        .skip(2)
        .take(2)
        .map(|folder| folder.join("share/npuzzle-judge"));
    let built = judge
        .ancestors()
        .nth(2)
        .filter(|it| it.ends_with("target"))
        .map(|it| it.join("web"));
    shared
        .chain(built)
        .map(|folder| folder.join(CheckPage::NAME))
        .find(|path| path.is_file())
}
