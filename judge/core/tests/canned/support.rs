use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use npuzzle_core::assess::{Assessor, Options};
use npuzzle_core::problem::{DEFAULT_LIMITS, InMemory, ProblemError};
use npuzzle_core::run::executor::{AuditAnswers, AuditQuestions, CallCount, Executor, SwapAnswer};
use npuzzle_core::run::host::Host;
use npuzzle_core::show::words;
use npuzzle_core::{
    Answer, Assessment, CompileError, Ending, Invocation, Lang, Language, Limits, Output, Part,
    Problem, Submission, Terms, Viewer,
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

/// Its clones count together.
#[derive(Clone, Default)]
pub struct Counter(Arc<AtomicUsize>);

impl Counter {
    pub fn add_one(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }

    pub fn get(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }
}

#[derive(Clone)]
pub struct Canned<'a> {
    /// From standard input or a call's first argument to the board's digits. `None` is a crash.
    pub reads: fn(&str) -> Option<String>,
    pub program: &'a (dyn Fn(&str) -> Output + Sync),
    pub heuristic: Option<&'a (dyn Fn(Board) -> f64 + Sync)>,
    /// What its swap always returns.
    pub swap: Option<&'a str>,
    pub runs: Counter,
    pub runs_alone: Counter,
    pub machine_is_at_fault: bool,
}

impl<'a> Canned<'a> {
    pub fn new(program: &'a (dyn Fn(&str) -> Output + Sync)) -> Self {
        let reads = |input: &str| {
            (input.len() == 9 && input.parse::<u32>().is_ok()).then(|| input.to_owned())
        };
        Self {
            reads,
            program,
            heuristic: None,
            swap: None,
            runs: Counter::default(),
            runs_alone: Counter::default(),
            machine_is_at_fault: false,
        }
    }

    pub fn assess<'p>(&self, part: &'p Part) -> Result<Assessment<'p>, &'static str> {
        self.assess_with(part, Options::default())
    }

    /// With the runs that a student's hints are made from.
    pub fn assess_for_a_student<'p>(&self, part: &'p Part) -> Assessment<'p> {
        let options = Options {
            makes_public_hints: true,
            ..Options::default()
        };
        self.assess_with(part, options).unwrap()
    }

    pub fn assess_with<'p>(
        &self,
        part: &'p Part,
        options: Options,
    ) -> Result<Assessment<'p>, &'static str> {
        Assessor::new(part).assess(self, &submission(), &part.cases, options, None, &())
    }
}

pub fn submission() -> Submission {
    Submission::of_one_source(Language::Python, "a.py", "sys.stdin.read()")
}

impl Host for Canned<'_> {
    type Error = &'static str;
    type Program = ();
    type Executor = Self;

    fn build(&self, _: &Submission, _: &Terms) -> Result<Result<(), CompileError>, &'static str> {
        Ok(Ok(()))
    }

    fn executor(&self, (): &()) -> Self {
        self.clone()
    }

    /// Each run takes a millisecond.
    fn now(&self) -> Duration {
        Duration::from_millis(self.runs.get() as u64)
    }
}

pub fn assess<'p>(problem: &'p Part, program: &(dyn Fn(&str) -> Output + Sync)) -> Assessment<'p> {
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
        self.runs.add_one();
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
        self.runs_alone.add_one();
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
            calls: self.heuristic.map(|_| CallCount {
                made: 1,
                has_finished: true,
            }),
            values: values.collect(),
            ..AuditAnswers::default()
        })
    }
}
