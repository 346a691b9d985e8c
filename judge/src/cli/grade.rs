//! `judge grade`: a whole class, or one shard of it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, value_parser};
use globset::Glob;
use npuzzle_classroom::folder::out_folder::OutFolder;
use npuzzle_classroom::shards::{self, CommandLine, MAX_SHARDS, Shard, Tally};
use npuzzle_classroom::{
    Class, ClassError, ClassFlaw, Comparison, Enrolment, Extras, Grader, Plan, Request, Store,
    StoredRuns, outputs,
};
use npuzzle_core::{Problem, Verdict};
use npuzzle_runner::sandbox::{self, Isolation};
use npuzzle_runner::toolchain::{RunOptions, Setting};
use npuzzle_runner::workers::Machine;

use super::gradebook::GradebookOptions;
use super::help::{LANG, examples};
use super::marking::{self, MarkingOptions};
use super::similarity::SimilarityOptions;
use super::{Exit, Format, IsolationChoice, Shared, hunt};
use crate::output;
use crate::output::terminal::{self, LongProgress, Screen};
use crate::report_reader::InAnotherProcess;
use crate::{Error, FINGERPRINT};

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct GradeCommand {
    #[arg(help = tr!(*LANG, help_grade_problem))]
    problem: PathBuf,
    #[arg(help = tr!(*LANG, help_grade_class))]
    class: PathBuf,
    #[arg(long, value_name = "DIR", help = tr!(*LANG, help_grade_out))]
    out: PathBuf,
    #[arg(long, value_name = "GLOB", help = tr!(*LANG, help_grade_entry))]
    entry: Vec<Glob>,
    #[command(flatten)]
    marking: MarkingOptions,
    #[arg(long, overrides_with = "no_method", help = tr!(*LANG, help_grade_method))]
    method: bool,
    #[arg(long, help = tr!(*LANG, help_grade_no_method))]
    no_method: bool,
    #[arg(long, value_name = "SECONDS", value_parser = hunt::seconds)]
    #[arg(help = tr!(*LANG, help_grade_hunt))]
    hunt: Option<Duration>,
    #[arg(long, help = tr!(*LANG, help_no_adapt))]
    no_adapt: bool,
    #[arg(long, help = tr!(*LANG, help_grade_fresh))]
    fresh: bool,
    #[arg(long, help = tr!(*LANG, help_grade_drop_absent))]
    drop_absent: bool,
    #[arg(long, value_name = "FILE", help = tr!(*LANG, help_grade_withdraw))]
    withdraw: Vec<PathBuf>,
    #[arg(long, value_name = "I/N", value_parser = shard, help_heading = tr!(*LANG, help_shards_heading))]
    #[arg(conflicts_with_all = ["compare", "no_similarity"], help = tr!(*LANG, help_grade_shard))]
    shard: Option<Shard>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_SHARDS as u64))]
    #[arg(conflicts_with_all = ["shard", "fresh"], help_heading = tr!(*LANG, help_shards_heading))]
    #[arg(help = tr!(*LANG, help_grade_missing_shards))]
    missing_shards: Option<u64>,
    #[command(flatten)]
    gradebook: GradebookOptions,
    #[command(flatten)]
    similarity: SimilarityOptions,
}

const EXAMPLES: &str = "
  judge grade my-problem download.zip --out results
  judge grade my-problem download.zip --out results --gradebook export.csv --column 'Lab 2'
  judge grade my-problem download.zip --out results --marking rules.toml --overrides ta1.csv --overrides ta2.csv
  judge grade my-problem submissions/ --out results --entry Q2.py --lang zh
  judge grade my-problem download.zip --out results --compare last-year/results
  judge grade my-problem download.zip --out results --withdraw wrong.zip
  judge grade my-problem download.zip --out results --hunt 30 --shard 0/16";

impl GradeCommand {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let result = match self.missing_shards {
            Some(count) => self.list_missing(shared, screen, count as usize),
            None => self.grade(shared, screen),
        };
        if let Err(error) = &result {
            if error.is_interrupt() {
                terminal::resume_notice(&mut shared.stderr());
            }
            shared.report_failure(screen, error);
        }
        result
    }

    fn grade(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let request = self.request();
        // Both take a moment, and a rerun of a class does little else.
        let (problem, isolation) = rayon::join(
            || marking::open_problem(&self.problem, &request),
            || shared.isolation(),
        );
        let problem = problem?;
        let isolation = isolation?;
        insist_on_isolation(shared, isolation, &self.class)?;

        let store = Store::within(&self.out, FINGERPRINT, &InAnotherProcess);
        let plan = Plan::make(&problem, &request, &store)?;
        store.create()?;
        let machine = self.machine(shared, &problem, isolation)?;
        if problem.path().is_none() {
            terminal::public_cases_notice(&mut shared.stderr(), &problem.name);
        }

        sandbox::catch_interrupts();
        let progress = LongProgress::for_a_class(screen.lang);
        let grader = Grader::new(
            &problem,
            &machine,
            &store,
            &progress,
            self.extras(),
            self.stored_runs(),
        );
        let out = OutFolder::open(&self.out, &store);
        let mut enrolment = Enrolment::new(&problem, &store, &request, plan)?;
        sandbox::release_free_memory();
        if let Some(shard) = self.shard {
            let command_line = self.command_line(shared, &enrolment);
            let tally = shards::grade(&grader, &mut enrolment, shard, command_line)?;
            drop(progress);
            return Ok(self.report_on_a_shard(shared, screen, shard, &tally));
        }
        let comparison = self.similarity.prepare(&problem, &store)?;
        let class = npuzzle_classroom::grade(&grader, enrolment)?;
        publish(shared, screen, class, comparison, out, progress)
    }

    /// Its sandbox hides the problem, the results and all other work from the students' programs.
    fn machine(
        &self,
        shared: &Shared,
        problem: &Problem,
        isolation: Isolation,
    ) -> Result<Machine, Error> {
        let mut hidden: Vec<&Path> = Vec::new();
        hidden.extend(problem.path());
        hidden.push(&self.class);
        hidden.push(&self.out);
        hidden.extend(self.similarity.compare.iter().map(PathBuf::as_path));
        machine_hiding(shared, isolation, &hidden)
    }

    fn report_on_a_shard(
        &self,
        shared: &Shared,
        screen: &mut Screen,
        shard: Shard,
        tally: &Tally,
    ) -> Exit {
        if shared.format == Format::Json {
            screen.write(&output::shards::tally_as_json(screen.lang, shard, tally));
        } else {
            let lines = output::shards::tally_as_lines(screen.lang, shard, tally, &self.out);
            terminal::lines(screen, &lines);
        }
        if tally.failures.is_empty() {
            Exit::Success
        } else {
            Exit::CouldNotJudge
        }
    }

    fn list_missing(
        &self,
        shared: &Shared,
        screen: &mut Screen,
        count: usize,
    ) -> Result<Exit, Error> {
        let request = self.request();
        let problem = marking::open_problem(&self.problem, &request)?;
        let store = Store::within(&self.out, FINGERPRINT, &InAnotherProcess);
        let plan = Plan::make(&problem, &request, &store)?;
        store.create()?;
        let enrolment = Enrolment::new(&problem, &store, &request, plan)?;
        let command_line = self.command_line(shared, &enrolment);
        let missing = shards::missing(&enrolment, &command_line, count);
        if shared.format == Format::Json {
            screen.write(&output::shards::missing_as_json(count, &missing));
        } else {
            for index in missing {
                screen.write(&format!("{index}\n"));
            }
        }
        Ok(Exit::Success)
    }

    fn request(&self) -> Request {
        Request {
            download: self.class.clone(),
            out: self.out.clone(),
            entry_globs: self.entry.clone(),
            overrides: self.marking.overrides.clone(),
            marking: self.marking.marking.clone(),
            lang: *LANG,
            gradebook: self.gradebook.request(),
            drop_absent: self.drop_absent,
            withdraw: self.withdraw.clone(),
        }
    }

    fn extras(&self) -> Extras {
        let method = if self.method {
            Some(true)
        } else if self.no_method {
            Some(false)
        } else {
            None
        };
        Extras {
            adapts: !self.no_adapt,
            method,
            hunt: self.hunt,
        }
    }

    fn stored_runs(&self) -> StoredRuns {
        if self.fresh {
            StoredRuns::Ignored
        } else {
            StoredRuns::Used
        }
    }

    /// What every shard of one class must agree on.
    fn command_line(&self, shared: &Shared, enrolment: &Enrolment) -> CommandLine {
        let options = (
            shared.cold,
            shared.isolation as u8,
            shared.python.as_deref().map(Path::as_os_str),
        );
        CommandLine::new(enrolment, &self.problem, self.extras(), &options)
    }
}

/// A class's programs run without isolation only if the user has asked for that.
pub fn insist_on_isolation(
    shared: &Shared,
    isolation: Isolation,
    class: &Path,
) -> Result<(), ClassError> {
    if isolation == Isolation::None && shared.isolation == IsolationChoice::Auto {
        return Err(ClassError::new(class, ClassFlaw::NotIsolated));
    }
    Ok(())
}

/// Makes the machine that runs a class's programs.
pub fn machine_hiding(
    shared: &Shared,
    isolation: Isolation,
    hidden: &[&Path],
) -> Result<Machine, Error> {
    let setting = Setting::new(isolation, shared.python.clone(), hidden, None)?;
    let run_options = RunOptions {
        args: Vec::new(),
        unbuffered: false,
        cold: shared.cold,
    };
    Ok(Machine::new(setting, run_options, shared.jobs()))
}

/// Compares the students' work, writes the class's files and prints its summary. `merge` ends with
/// this too.
pub fn publish(
    shared: &Shared,
    screen: &mut Screen,
    mut class: Class,
    comparison: Option<Comparison>,
    out: OutFolder,
    progress: LongProgress,
) -> Result<Exit, Error> {
    progress.writing();
    if let Some(comparison) = comparison {
        class.similar = Some(comparison.compare(&class)?);
    }
    let class = &class;
    let root = out.root;
    let next_command = marking::next_command(root);
    let written = outputs::write_all(screen.lang, class, out, &next_command)?;
    drop(progress);
    if shared.format == Format::Json {
        for piece in outputs::results_json(*LANG, class) {
            screen.write(&piece);
        }
    } else {
        screen.print_all(outputs::summary(*LANG, class, root, &written));
    }

    for student in &class.students {
        if student.score().is_none() && student.verdict() == Verdict::JudgeError {
            return Ok(Exit::CouldNotJudge);
        }
    }
    Ok(Exit::Success)
}

/// Reads the `I/N` of `--shard`.
fn shard(text: &str) -> Result<Shard, String> {
    if let Some((index, count)) = text.split_once('/')
        && let Ok(index) = index.trim().parse()
        && let Ok(count) = count.trim().parse()
        && index < count
        && count <= MAX_SHARDS
    {
        return Ok(Shard { index, count });
    }
    Err(tr!(*LANG, help_not_a_shard, most = MAX_SHARDS))
}
