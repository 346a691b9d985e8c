use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use npuzzle_core::adapt::{Adapter, Builder};
use npuzzle_core::examine::probes::Probes;
use npuzzle_core::examine::stand_ins::{
    StandIns, {self},
};
use npuzzle_core::problem::{DEFAULT_LIMITS, InMemory, ProblemError};
use npuzzle_core::run::executor::{AuditAnswers, AuditQuestions, Executor, SwapAnswer, run_case};
use npuzzle_core::run::ordered_results::settle;
use npuzzle_core::show::words;
use npuzzle_core::{
    Answer, Assessment, CaseResult, Convention, Ending, Evidence, Invocation, Lang, Language,
    Limits, Output, Part, Problem, Submission, Terms, Viewer,
};
use npuzzle_solver::{Board, DistanceTable};

pub const GOAL: &str = "012345678";
/// Four moves away.
pub const SAMPLE: &str = "125348670";
pub const UNSOLVABLE: &str = "021345678";

static TABLE: LazyLock<DistanceTable> = LazyLock::new(|| DistanceTable::new(board(GOAL)).unwrap());
pub static STEPS: LazyLock<&Part> = LazyLock::new(|| problem("answer = 'steps'"));
pub static PATH: LazyLock<&Part> = LazyLock::new(|| problem("answer = 'shortest-path'"));
pub static CALLED: LazyLock<&Part> =
    LazyLock::new(|| problem("answer = 'path'\ninterface = 'educoder'"));

/// With the sample, a secret case at each depth up to 18, and an unsolvable one if it may have it.
pub fn problem(keys: &str) -> &'static Part {
    &Box::leak(Box::new(load(keys).unwrap())).parts()[0]
}

pub fn load(keys: &str) -> Result<Problem, Vec<ProblemError>> {
    let at_each_depth: BTreeMap<_, _> = TABLE
        .boards()
        .map(|(board, depth)| (depth, board))
        .collect();
    let case = |(depth, board): (u32, Board)| {
        let group = if depth < 10 { "near" } else { "far" };
        (format!("secret/{group}/{depth}.in"), board.to_string())
    };
    let files = at_each_depth.into_iter().take(19).map(case).chain([
        (
            "problem.toml".into(),
            format!("format = 1\ngoal = '{GOAL}'\n{keys}"),
        ),
        ("sample/1.in".into(), SAMPLE.into()),
    ]);
    let unsolvable = keys
        .contains("unsolvable =")
        .then(|| ("secret/x.in".into(), UNSOLVABLE.into()));
    let files = files
        .chain(unsolvable)
        .map(|(name, text)| (name, text.into_bytes().into()));
    Problem::load(
        Arc::new(InMemory {
            name: "p".into(),
            files: files.collect(),
        }),
        &(),
    )
}

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn shortest(input: &str) -> String {
    TABLE.shortest_path(board(input)).unwrap().to_string()
}

pub fn depth(input: &str) -> usize {
    shortest(input).len()
}

/// As a print, and as what a call returns.
pub fn says(answer: impl ToString) -> Output {
    let stdout = answer.to_string();
    Output {
        returned: Some(Answer::Text(stdout.clone())),
        stdout,
        ..Output::default()
    }
}

pub fn ends(ending: Ending) -> Output {
    Output {
        ending,
        ..Output::default()
    }
}

pub fn takes(ms: u64, output: Output) -> Output {
    Output {
        cpu: Duration::from_millis(ms),
        ..output
    }
}

/// `code: words`, or nothing.
#[track_caller]
pub fn assert_hint(problem: &Part, found: &Assessment, hint: &str) {
    let (code, words) = hint.split_once(": ").unwrap_or((hint, ""));
    let subject = Viewer::in_full(problem, Language::Python).subject();
    let said = found
        .advice
        .diagnoses
        .iter()
        .map(|each| words::diagnosis(Lang::ENGLISH, &subject, each));
    let (said, codes): (String, Vec<_>) = (
        said.collect(),
        found
            .advice
            .diagnoses
            .iter()
            .map(|each| each.cause.code())
            .collect(),
    );
    assert!(
        codes.join(" ") == code && said.contains(words),
        "{codes:?} {said}"
    );
}

#[derive(Clone)]
pub struct Canned<'a> {
    /// From standard input or a call's first argument to the board's digits. `None` is a crash.
    pub reads: fn(&str) -> Option<String>,
    pub program: &'a dyn Fn(&str) -> Output,
    pub heuristic: Option<&'a dyn Fn(Board) -> f64>,
    /// What its swap always returns.
    pub swap: Option<&'a str>,
    pub runs: Rc<Cell<usize>>,
    pub runs_alone: usize,
    pub machine_is_at_fault: bool,
}

impl<'a> Canned<'a> {
    pub fn new(program: &'a dyn Fn(&str) -> Output) -> Self {
        let reads = |input: &str| {
            (input.len() == 9 && input.parse::<u32>().is_ok()).then(|| input.to_owned())
        };
        Self {
            reads,
            program,
            heuristic: None,
            swap: None,
            runs: Rc::default(),
            runs_alone: 0,
            machine_is_at_fault: false,
        }
    }

    pub fn assess<'p>(&mut self, problem: &'p Part) -> Result<Assessment<'p>, &'static str> {
        let results = self.run_cases(problem, &problem.terms.convention)?;
        let findings = Probes::new(problem, self.heuristic.is_some()).examine(self, &results)?;
        let mut found = Assessment::new(&problem.terms, results, findings);
        if found.is_worth_adapting() {
            let submission =
                Submission::of_one_source(Language::Python, "a.py", "sys.stdin.read()");
            let discovery = Adapter::new(problem).search(&submission, self)?;
            let in_form = discovery
                .form()
                .map(|form| form.terms(&problem.terms).convention);
            let results = in_form.map(|it| self.run_cases(problem, &it)).transpose()?;
            found.adapt(problem, &discovery, results.unwrap_or_default());
        }
        Ok(found)
    }

    /// With the runs that a student's hints are made from.
    pub fn assess_for_a_student<'p>(&mut self, problem: &'p Part) -> Assessment<'p> {
        let mut found = self.assess(problem).unwrap();
        let kinds = stand_ins::kinds_for(&found.report, found.best_report());
        let in_form = found
            .discovery
            .form()
            .map_or(problem.terms.clone(), |form| form.terms(&problem.terms));
        found.stand_ins = StandIns::new(problem).run(self, &in_form, kinds).unwrap();
        found
    }

    fn run_cases<'p>(
        &mut self,
        problem: &'p Part,
        convention: &Convention,
    ) -> Result<Vec<CaseResult<'p>>, &'static str> {
        let Terms { rules, limits, .. } = &problem.terms;
        let cases = &problem.cases;
        let mut runs = BTreeMap::new();
        for (index, case) in cases.iter().enumerate() {
            let judged = run_case(self, rules, convention, case, DEFAULT_LIMITS)?;
            runs.insert(index, Evidence::new(judged, false));
        }
        Ok(settle(cases, limits.stop_after_timeouts, runs).unwrap())
    }
}

impl Builder for Canned<'_> {
    type Program = Self;

    fn build(&self, _: &Submission, _: &Terms) -> Result<Option<Self>, &'static str> {
        Ok(Some(self.clone()))
    }
}

pub fn assess<'p>(problem: &'p Part, program: &dyn Fn(&str) -> Output) -> Assessment<'p> {
    Canned::new(program).assess(problem).unwrap()
}

impl Executor for Canned<'_> {
    type Error = &'static str;

    fn language(&self) -> Language {
        Language::Python
    }

    fn limits(&self) -> Limits {
        DEFAULT_LIMITS
    }

    fn run(&mut self, invocation: &Invocation, _: Limits) -> Result<Output, Self::Error> {
        self.runs.set(self.runs.get() + 1);
        let first_value = invocation
            .call_values
            .as_ref()
            .and_then(|values| values.split('"').nth(1));
        let input = first_value.unwrap_or(&invocation.stdin);
        // The trial boards for another goal may have no path to this one.
        let is_known = |b: &String| {
            b == UNSOLVABLE || b.parse().ok().is_none_or(|b| TABLE.distance(b).is_some())
        };
        let board = (self.reads)(input.trim_end()).filter(is_known);
        Ok(board.map_or(ends(Ending::Exited(1)), |b| (self.program)(&b)))
    }

    /// In half the time.
    fn run_alone(
        &mut self,
        invocation: &Invocation,
        limits: Limits,
    ) -> Result<Output, Self::Error> {
        self.runs_alone += 1;
        self.run(invocation, limits).map(|output| Output {
            cpu: output.cpu / 2,
            ..output
        })
    }

    fn rule_out_the_machine(&self, _: Limits, _: &Output) -> Result<(), Self::Error> {
        if self.machine_is_at_fault {
            Err("the machine")
        } else {
            Ok(())
        }
    }

    fn audit(&mut self, questions: &AuditQuestions) -> Result<AuditAnswers, Self::Error> {
        let values = self
            .heuristic
            .iter()
            .flat_map(|h| questions.boards.lines().map(board).map(h));
        Ok(AuditAnswers {
            moves: Vec::from_iter(self.swap.map(|text| SwapAnswer::Returned(text.into()))),
            calls: self.heuristic.map(|_| (1, true)),
            values: values.collect(),
            ..AuditAnswers::default()
        })
    }
}
