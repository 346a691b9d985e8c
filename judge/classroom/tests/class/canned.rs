//! A host that builds nothing, and knows what the few programs of these tests would print.

use std::time::Duration;

use npuzzle_classroom::ClassHost;
use npuzzle_core::problem::DEFAULT_LIMITS;
use npuzzle_core::run::executor::{AuditAnswers, AuditQuestions, Executor};
use npuzzle_core::run::host::Host;
use npuzzle_core::{CompileError, Digest, Invocation, Language, Limits, Output, Submission, Terms};
use npuzzle_runner::RunnerError;
use npuzzle_runner::sandbox::Isolation;
use npuzzle_runner::workers::Pool;

use crate::canned_search::CannedSearch;

pub struct CannedHost {
    pool: Pool,
}

/// What a program prints.
#[derive(Clone)]
pub enum Canned {
    Text(String),
    /// It prints this text, and then its input.
    TextAndInput(&'static str),
    /// It solves its board, and reports its search as a recorder in this file would.
    Search(CannedSearch, String),
    /// It fails for want of a module that is not installed.
    MissingModule {
        file: String,
    },
}

impl CannedHost {
    pub fn new() -> Self {
        Self { pool: Pool::new(2) }
    }
}

impl Canned {
    /// It panics at a program that it does not know, so that no test rests on a guess.
    fn of(submission: &Submission) -> Self {
        let source = submission.sources[&submission.entry].as_str();
        let line = source
            .lines()
            .find(|line| !line.starts_with('#'))
            .unwrap_or_default();
        let (code, _comment) = line.split_once(" #").unwrap_or((line, ""));
        let last_statement = code.rsplit("; ").next().unwrap().trim();
        let search = |search| Self::Search(search, submission.entry.clone());
        match last_statement {
            "astar()" => search(CannedSearch::Astar),
            "breadth_first()" => search(CannedSearch::BreadthFirst),
            "early_goal_test()" => search(CannedSearch::EarlyGoalTest),
            "pass" => Self::Text(String::new()),
            "print(0)" => Self::prints("0"),
            "print(2)" | "print(1 + 1)" => Self::prints("2"),
            "print(3)" => Self::prints("3"),
            "print(4)" => Self::prints("4"),
            "print('</script><img src=x>\\x1b[2J')" => Self::prints("</script><img src=x>\x1b[2J"),
            "print('<b>' + input())" => Self::TextAndInput("<b>"),
            "import absent_module" => Self::MissingModule {
                file: submission.entry.clone(),
            },
            _ => Self::of_a_helpers_number(submission, source),
        }
    }

    /// The program is `import helper … print(helper.N)`, and the helper is `N = 2`.
    fn of_a_helpers_number(submission: &Submission, source: &str) -> Self {
        let Some((_, module)) = source.strip_suffix(".N)").and_then(|s| s.rsplit_once('(')) else {
            panic!("no program is canned for {source:?}");
        };
        match submission.sources.get(&format!("{module}.py")) {
            Some(helper) => Self::prints(helper.strip_prefix("N = ").unwrap()),
            None => Self::MissingModule {
                file: submission.entry.clone(),
            },
        }
    }

    fn prints(text: &str) -> Self {
        Self::Text(format!("{text}\n"))
    }
}

impl Host for CannedHost {
    type Error = RunnerError;
    type Program = Canned;
    type Executor = Canned;

    fn build(
        &self,
        submission: &Submission,
        _: &Terms,
    ) -> Result<Result<Canned, CompileError>, RunnerError> {
        Ok(Ok(Canned::of(submission)))
    }

    fn executor(&self, program: &Canned) -> Canned {
        program.clone()
    }

    fn now(&self) -> Duration {
        unreachable!("these tests do not hunt")
    }
}

impl ClassHost for CannedHost {
    fn fingerprint(&self, language: Language) -> Result<Digest, RunnerError> {
        Ok(Digest::of(&language))
    }

    fn isolation(&self) -> Isolation {
        Isolation::None
    }

    fn pool(&self) -> &Pool {
        &self.pool
    }
}

impl Executor for Canned {
    type Error = RunnerError;

    fn language(&self) -> Language {
        Language::Python
    }

    fn limits(&self) -> Limits {
        DEFAULT_LIMITS
    }

    fn run(&mut self, invocation: &Invocation, _: Limits) -> Result<Output, RunnerError> {
        let stdout = match self {
            Self::Text(text) => text.clone(),
            Self::TextAndInput(text) => format!("{text}{}", invocation.stdin),
            Self::Search(search, file) => return Ok(search.run(&invocation.stdin, file)),
            Self::MissingModule { file } => {
                return Err(RunnerError::MissingModule {
                    module: "absent_module".into(),
                    file: file.clone(),
                    python: "python3".into(),
                    namesake: None,
                });
            }
        };
        Ok(Output {
            stdout,
            ..Output::default()
        })
    }

    fn audit(&mut self, _: &AuditQuestions) -> Result<AuditAnswers, RunnerError> {
        Ok(AuditAnswers::default())
    }
}
