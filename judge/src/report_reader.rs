//! Reads a student's report in a process of its own. A file that is damaged, or made to exhaust its
//! reader, then costs a few seconds and nothing else.
//!
//! The child prints a line of JSON, and after it the contents of the document's pictures.

use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::process::{Child, Command, ExitCode, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use npuzzle_classroom::documents::{self, Document, Extract, ReportReader, Unreadable};
use npuzzle_runner::sandbox::{self, interrupt};

/// With this and the file's extension as its arguments, the judge's binary reads one report.
const ARGUMENT: &str = "--read-a-report";
const MOST_CPU_TIME: Duration = Duration::from_secs(10);
const MOST_TIME: Duration = Duration::from_secs(30);
const MOST_MEMORY_BYTES: u64 = 1 << 30;
const PAUSE: Duration = Duration::from_millis(2);

pub struct InAnotherProcess;

impl ReportReader for InAnotherProcess {
    fn read(&self, extension: &str, bytes: &[u8]) -> Result<Extract, Unreadable> {
        ask_a_child(extension, bytes).unwrap_or(Err(Unreadable::NotThisTime))
    }
}

/// If this process was started to read a report, it does that and gives the status to end with.
pub fn run_if_asked() -> Option<ExitCode> {
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next()? != ARGUMENT {
        return None;
    }
    match read_and_print(arguments.next()?.to_str()?) {
        Ok(()) => Some(ExitCode::SUCCESS),
        Err(_) => Some(ExitCode::FAILURE),
    }
}

fn read_and_print(extension: &str) -> io::Result<()> {
    sandbox::limit_this_process(MOST_CPU_TIME, MOST_MEMORY_BYTES)?;
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let outcome = documents::read(extension, &bytes);
    let document = outcome.as_ref().map(|extract| &extract.document);
    let mut output = io::stdout().lock();
    writeln!(output, "{}", serde_json::to_string(&document)?)?;
    if let Ok(extract) = &outcome {
        output.write_all(&extract.picture_bytes)?;
    }
    output.flush()
}

/// Files take the place of pipes, so that neither process can keep the other waiting. The outer
/// error is the machine's, and the inner one is the file's.
fn ask_a_child(extension: &str, bytes: &[u8]) -> io::Result<Result<Extract, Unreadable>> {
    let mut input = tempfile::tempfile()?;
    input.write_all(bytes)?;
    input.rewind()?;
    let mut output = tempfile::tempfile()?;
    let child = Command::new(std::env::current_exe()?)
        .args([ARGUMENT, extension])
        .stdin(input)
        .stdout(output.try_clone()?)
        .stderr(Stdio::null())
        .spawn()?;
    let status = wait_for(child)?;
    if !status.success() {
        return Ok(Err(why_it_failed(status)));
    }
    output.rewind()?;
    read_the_answer(BufReader::new(output))
}

fn wait_for(mut child: Child) -> io::Result<ExitStatus> {
    let started = Instant::now();
    while started.elapsed() < MOST_TIME {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        thread::sleep(PAUSE);
    }
    child.kill()?;
    child.wait()?;
    Err(io::ErrorKind::TimedOut.into())
}

/// A child that passes a limit, or panics, would do so again. One that could not write its answer,
/// or was stopped along with the judge, might not.
fn why_it_failed(status: ExitStatus) -> Unreadable {
    if status.code() == Some(1) || interrupt::wait_in_case_it_follows().is_err() {
        return Unreadable::NotThisTime;
    }
    Unreadable::TooLarge
}

fn read_the_answer(mut output: impl BufRead) -> io::Result<Result<Extract, Unreadable>> {
    let mut json = String::new();
    output.read_line(&mut json)?;
    let outcome: Result<Document, Unreadable> = serde_json::from_str(&json)?;
    let mut picture_bytes = Vec::new();
    output.read_to_end(&mut picture_bytes)?;
    Ok(outcome.map(|document| Extract {
        document,
        picture_bytes,
    }))
}
