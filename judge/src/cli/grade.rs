use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, value_parser};
use globset::Glob;
use npuzzle_classroom::folder::out_folder::OutFolder;
use npuzzle_classroom::shards::{
    CommandLine, MAX_SHARDS, Shard, {self},
};
use npuzzle_classroom::{
    Class, ClassError, ClassFlaw, Enrolment, Extras, Grader, Plan, Request, Store, StoredRuns,
    outputs,
};
use npuzzle_core::Verdict;
use npuzzle_runner::sandbox::{
    Isolation, {self},
};
use npuzzle_runner::toolchain::{RunOptions, Setting};
use npuzzle_runner::workers::Machine;

use super::gradebook::GradebookOptions;
use super::help::{LANG, examples};
use super::marking::{
    MarkingOptions, {self},
};
use super::{Exit, Format, IsolationChoice, Shared, hunt};
use crate::output::terminal::{
    LongProgress, Screen, {self},
};
use crate::output::{self};
use crate::{Error, FINGERPRINT};

#[derive(Args)]
#[command(after_help = examples(EXAMPLES))]
pub struct Grade {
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
    #[arg(help = tr!(*LANG, help_grade_shard))]
    shard: Option<Shard>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_SHARDS as u64))]
    #[arg(conflicts_with_all = ["shard", "fresh"], help_heading = tr!(*LANG, help_shards_heading))]
    #[arg(help = tr!(*LANG, help_grade_missing_shards))]
    missing_shards: Option<u64>,
    #[command(flatten)]
    gradebook: GradebookOptions,
}

const EXAMPLES: &str = "
  judge grade my-problem download.zip --out results
  judge grade my-problem download.zip --out results --gradebook export.csv --column 'Lab 2'
  judge grade my-problem download.zip --out results --marking rules.toml --overrides ta1.csv --overrides ta2.csv
  judge grade my-problem submissions/ --out results --entry Q2.py --lang zh
  judge grade my-problem download.zip --out results --withdraw wrong.zip
  judge grade my-problem download.zip --out results --hunt 30 --shard 0/16";

impl Grade {
    pub fn run(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let result = match self.missing_shards {
            Some(count) => self.list_missing(shared, screen, count as usize),
            None => self.grade(shared, screen),
        };
        result.inspect_err(|error| {
            if error.is_interrupt() {
                terminal::resume_notice(&mut shared.stderr());
            }
            shared.report_failure(screen, error);
        })
    }

    fn grade(&self, shared: &Shared, screen: &mut Screen) -> Result<Exit, Error> {
        let request = self.request();
        let (problem, isolation) = rayon::join(
            || marking::open_problem(&self.problem, &request),
            || shared.isolation(),
        );
        let (problem, isolation) = (&problem?, isolation?);
        if isolation == Isolation::None && shared.isolation == IsolationChoice::Auto {
            return Err(ClassError::new(&self.class, ClassFlaw::NotIsolated).into());
        }
        let store = &Store::within(&self.out, FINGERPRINT);
        let plan = Plan::make(problem, &request, store)?;
        store.create()?;
        let secret: Vec<&Path> = problem
            .path()
            .into_iter()
            .chain([&*self.class, &self.out])
            .collect();
        let setting = Setting::new(isolation, shared.python.clone(), &secret, None)?;
        let run_options = RunOptions {
            args: Vec::new(),
            unbuffered: false,
            cold: shared.cold,
        };
        let machine = Machine::new(setting, run_options, shared.jobs());
        if problem.path().is_none() {
            terminal::public_cases_notice(&mut shared.stderr(), &problem.name);
        }

        sandbox::catch_interrupts();
        let progress = LongProgress::for_a_class(screen.lang);
        let stored_runs = if self.fresh {
            StoredRuns::Ignored
        } else {
            StoredRuns::Used
        };
        let grader = Grader::new(
            problem,
            &machine,
            store,
            &progress,
            self.extras(),
            stored_runs,
        );
        let out = OutFolder::open(&self.out, store);
        let mut enrolment = Enrolment::new(problem, store, &request, plan)?;
        let Some(shard) = self.shard else {
            let class = npuzzle_classroom::grade(&grader, enrolment)?;
            return publish(shared, screen, &class, out, progress);
        };
        let command_line = self.command_line(shared, &enrolment);
        let tally = shards::grade(&grader, &mut enrolment, shard, command_line)?;
        drop(progress);
        match shared.format {
            Format::Json => {
                screen.write(&output::shards::tally_as_json(screen.lang, shard, &tally))
            }
            _ => terminal::lines(
                screen,
                &output::shards::tally_as_lines(screen.lang, shard, &tally, &self.out),
            ),
        }
        Ok(if tally.failures.is_empty() {
            Exit::Success
        } else {
            Exit::CouldNotJudge
        })
    }

    fn list_missing(
        &self,
        shared: &Shared,
        screen: &mut Screen,
        count: usize,
    ) -> Result<Exit, Error> {
        let request = &self.request();
        let problem = &marking::open_problem(&self.problem, request)?;
        let store = &Store::within(&self.out, FINGERPRINT);
        let plan = Plan::make(problem, request, store)?;
        store.create()?;
        let enrolment = Enrolment::new(problem, store, request, plan)?;
        let missing = shards::missing(&enrolment, &self.command_line(shared, &enrolment), count);
        match shared.format {
            Format::Json => screen.write(&output::shards::missing_as_json(count, &missing)),
            _ => missing
                .iter()
                .for_each(|index| screen.write(&format!("{index}\n"))),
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
        Extras {
            adapts: !self.no_adapt,
            method: (self.method || self.no_method).then_some(self.method),
            hunt: self.hunt,
        }
    }

    fn command_line(&self, shared: &Shared, enrolment: &Enrolment) -> CommandLine {
        let options = (
            shared.cold,
            shared.isolation as u8,
            shared.python.as_deref().map(Path::as_os_str),
        );
        CommandLine::new(enrolment, &self.problem, self.extras(), &options)
    }
}

/// Writes the files and prints the summary, for `merge` too.
pub fn publish(
    shared: &Shared,
    screen: &mut Screen,
    class: &Class,
    out: OutFolder,
    progress: LongProgress,
) -> Result<Exit, Error> {
    progress.writing();
    let (root, next_command) = (out.root, marking::next_command(out.root));
    let written = outputs::write_all(screen.lang, class, out, &next_command)?;
    drop(progress);
    match shared.format {
        Format::Json => outputs::results_json(*LANG, class).for_each(|piece| screen.write(&piece)),
        _ => screen.print_all(outputs::summary(*LANG, class, root, &written)),
    }
    let mut ungraded = class
        .students
        .iter()
        .filter(|student| student.score().is_none());
    let has_failed = ungraded.any(|student| student.verdict() == Verdict::JudgeError);
    Ok(if has_failed {
        Exit::CouldNotJudge
    } else {
        Exit::Success
    })
}

fn shard(text: &str) -> Result<Shard, String> {
    let number = |text: &str| text.trim().parse().ok();
    match text
        .split_once('/')
        .and_then(|(index, count)| number(index).zip(number(count)))
    {
        Some((index, count)) if index < count && count <= MAX_SHARDS => Ok(Shard { index, count }),
        _ => Err(tr!(*LANG, help_not_a_shard, most = MAX_SHARDS)),
    }
}
