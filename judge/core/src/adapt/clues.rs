//! What a program's source suggests about its input and output. Clues only order the search: a form
//! is fixed by what the program does.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use npuzzle_solver::{Board, Shape};
use regex::{Captures, Regex};

use super::written::{
    Role, Written, {self},
};
use crate::submission::{code_only, names, purpose};
use crate::{Language, Submission};

macro_rules! pattern {
    ($pattern:expr) => {{
        static PATTERN: LazyLock<Regex> = LazyLock::new(|| Regex::new($pattern).unwrap());
        &*PATTERN
    }};
}

const MAX_FILES: usize = 3;

pub struct Clues {
    /// The student's own, with no sleeps and no paths from their own computer.
    pub sources: BTreeMap<String, String>,
    /// With the file of each, the likeliest start first.
    pub boards: Vec<(String, Written)>,
    pub reads_stdin: bool,
    pub reads_arguments: bool,
    pub opens_files: bool,
    pub input_files: Vec<String>,
    pub output_file: Option<String>,
    /// When it wants more input than it has, it surely ends with an error that says so.
    pub tells_when_starved: bool,
    pub splits_at_commas: bool,
    pub evaluates_input: bool,
    pub asks_for_a_size: bool,
    pub asks_for_the_goal: bool,
    pub asks_for_the_goal_first: bool,
    /// With what it costs to try each.
    pub blanks: Vec<(String, u32)>,
}

impl Clues {
    pub fn of(submission: &Submission, shape: Shape) -> Self {
        let language = submission.language;
        let own = submission
            .used
            .iter()
            .chain(&submission.companions)
            .filter(|name| !submission.provided.contains(name));
        let own: Vec<_> = own
            .filter_map(|name| submission.sources.get_key_value(name))
            .collect();
        let whole: String = own
            .iter()
            .map(|(_, source)| format!("{source}\n"))
            .collect();
        let code = code_only(language, &whole);
        let sources: BTreeMap<_, _> = own
            .iter()
            .map(|&(name, source)| (name.clone(), portable(source)))
            .collect();

        let in_each = sources.iter().flat_map(|(name, source)| {
            written::in_source(language, source, shape)
                .into_iter()
                .map(|found| (name.clone(), found))
        });
        let mut boards: Vec<_> = in_each.collect();
        boards.sort_by_key(|(name, found)| (found.role, *name != submission.entry));
        let prompts: Vec<_> = pattern!(r#""[^"\n]*"|'[^'\n]*'"#)
            .find_iter(&whole)
            .map(|found| found.as_str())
            .collect();
        // A single word may be put into a prompt, as in `read("goal")`.
        let is_a_request =
            |text: &&&str| pattern!(r"(?i)输入|enter|input|type|[:：]|^.\w+.$").is_match(text);
        let asked: Vec<_> = prompts
            .iter()
            .filter(is_a_request)
            .flat_map(|text| written::roles(text))
            .collect();
        let (outputs, inputs): (Vec<_>, Vec<_>) = file_names(&whole)
            .into_iter()
            .partition(|&(_, is_written)| is_written);
        Self {
            reads_stdin: purpose::reads_input(&submission.entry, &whole),
            reads_arguments: pattern!(r"\bargv\s*\[|argparse|\bargs\s*[\[.)]|env::args|sys\.argv").is_match(&pattern!(r"main\s*\([^)]*\)").replace_all(&code, "")),
            opens_files: pattern!(r"\bf?open\s*\(|ifstream|\bFiles?\b|FileReader|FileInput|loadtxt|read_text").is_match(&code),
            output_file: outputs.into_iter().next().map(|(name, _)| name),
            input_files: inputs.into_iter().map(|(name, _)| name).take(MAX_FILES).collect(),
            tells_when_starved: matches!(language, Language::Python | Language::Java)
                && !pattern!(r"stdin|open\(0|except\s*(?::|\(?(?:Base)?Exception)|EOFError|catch|hasNext|Reader|\.read\(").is_match(&code),
            splits_at_commas: pattern!(r#"["'],\s?["']|%d,|逗号|comma"#).is_match(&whole),
            evaluates_input: pattern!(r"eval\s*\(|json").is_match(&code),
            asks_for_a_size: prompts.iter().any(|text| pattern!(r"(?i)size|dimension|number of|\bn\b\s*[:=：(]|阶|维|大小|规模|行数|边长").is_match(text))
                || pattern!(r"(?i)(?:>>\s*|&)(?:n|size|dim)\b|\b(?:n|size|dim)\s*=\s*(?:int\(|\w+\.nextInt)").is_match(&code),
            asks_for_the_goal: asked.contains(&Role::Goal) && boards.iter().all(|(_, found)| found.role != Role::Goal),
            asks_for_the_goal_first: asked.first() == Some(&Role::Goal),
            blanks: blanks(&whole, boards.iter().map(|(name, found)| found.blank(&sources[name]))),
            boards,
            sources,
        }
    }

    /// The one that the source calls its goal.
    pub fn goal(&self) -> Option<Board> {
        self.boards
            .iter()
            .find(|(_, found)| found.role == Role::Goal)
            .map(|(_, found)| found.board)
    }
}

static SLEEP: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)(?:\.|^\s*|[;{)]\s*)u?sleep\(").unwrap());
static FILE_NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(["'])([^"'\n]*[/\\])?([\w\-][\w\-. ]*\.(?i:txt|in|out|dat|csv|log))["']"#)
        .unwrap()
});

/// Undoes what [`portable`] does to the sleeps.
pub fn with_its_sleeps(source: &str) -> String {
    source.replace("sleep(0 * ", "sleep(")
}

fn portable(source: &str) -> String {
    let source = SLEEP.replace_all(source, "${0}0 * ");
    FILE_NAME
        .replace_all(&source, |found: &Captures| {
            format!("{0}{1}{0}", &found[1], &found[3])
        })
        .into_owned()
}

/// Each with whether it seems to be written.
fn file_names(source: &str) -> Vec<(String, bool)> {
    let mut found: Vec<(String, bool)> = Vec::new();
    for line in source.lines() {
        for name in FILE_NAME
            .captures_iter(line)
            .map(|found| found[3].to_owned())
        {
            let is_written = pattern!(
                r#"["'][wa][bt+]*["']|ofstream|Writer|PrintStream|ios::out|savetxt|write_text"#
            )
            .is_match(line)
                || pattern!("(?i)out|result|answer|solution|结果|输出").is_match(&name);
            if !names::is_unsafe(&name)
                && name.len() < 100
                && found.iter().all(|(known, _)| *known != name)
            {
                found.push((name, is_written));
            }
        }
    }
    found
}

fn blanks<'s>(source: &str, of_its_boards: impl Iterator<Item = &'s str>) -> Vec<(String, u32)> {
    let mut found: Vec<(String, u32)> = of_its_boards
        .filter(|blank| !["", "None"].contains(blank))
        .map(|blank| (blank.into(), 0))
        .collect();
    found.push(("0".into(), u32::from(!found.is_empty())));
    for blank in ["x", "_", "*", "X", "#", "b", "B", "e", "-", "."] {
        let is_quoted = ['"', '\'']
            .iter()
            .any(|quote| source.contains(&format!("{quote}{blank}{quote}")));
        found.extend(is_quoted.then(|| (blank.into(), if "x_*".contains(blank) { 1 } else { 3 })));
    }
    let compared = pattern!(r"(?:[=!]=|index\()\s*(-1|9|16)\b").captures_iter(source);
    found.extend(compared.map(|number| (number[1].into(), 2)));
    let named = pattern!(
        r"(?i)(?:blank|empty|space|hole|空)[^\n\d]{0,12}?(-1|9|16)\b|(-1|\b9|\b16)\b[^\n\d]{1,20}?(?:blank|empty|space|hole|空)"
    );
    found.extend(
        named
            .captures_iter(source)
            .map(|it| (it.extract::<1>().1[0].into(), 1)),
    );
    found.push(("x".into(), 6));
    found.sort();
    found.dedup_by(|later, first| later.0 == first.0);
    found
}
