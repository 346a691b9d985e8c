//! What the problem gives to every student. To have any of it is evidence of nothing.

use std::collections::BTreeMap;

use npuzzle_core::base::text;
use npuzzle_core::problem::ProblemError;
use npuzzle_core::submission::Files;
use npuzzle_core::{Lang, Language, Problem};

use super::report_texts::{self, Report, ReportTexts};

#[derive(Default)]
pub struct Given {
    /// Each is the text of one file, by its name. The statement's code is among them, once as each
    /// language.
    pub sources: Vec<BTreeMap<String, String>>,
    /// The statement is among them.
    pub reports: Vec<Report>,
}

impl Given {
    pub fn by(problem: &Problem, texts: &ReportTexts) -> Result<Self, ProblemError> {
        let mut files = problem.files("starter")?;
        files.extend(problem.files("provided")?);
        // These are the statements, and any handout or template beside them.
        for name in problem.top_level() {
            if report_texts::holds_prose(&name) {
                files.extend(problem.files(&name)?);
            }
        }

        let mut given = Self::default();
        for (name, bytes) in files {
            given.reports.extend(texts.report_of_bytes(&name, &bytes));
            // A student's files are read in the same way, so a notebook becomes the same script.
            let mut read = Files::default();
            if read.add(name, bytes.as_slice()).is_ok() {
                given.sources.push(read.sources);
            }
        }
        for lang in Lang::all() {
            if let Some(statement) = problem.statement(lang.code())? {
                given.add_the_code_of(&text::with_plain_line_ends(&statement));
            }
        }
        Ok(given)
    }

    fn add_the_code_of(&mut self, statement: &str) {
        let mut code = String::new();
        let mut is_fenced = false;
        for line in statement.lines() {
            if line.trim_start().starts_with("```") {
                is_fenced = !is_fenced;
            } else if is_fenced || line.starts_with("    ") || line.starts_with('\t') {
                code.push_str(line);
                code.push('\n');
            }
        }
        for language in Language::WITH_SOURCE {
            let name = format!("statement.{}", language.row().endings[0]);
            self.sources.push(BTreeMap::from([(name, code.clone())]));
        }
    }
}
