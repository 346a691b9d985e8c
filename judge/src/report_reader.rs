//! Gets the text of a student's report in a process of its own. A file that is damaged, or made to
//! exhaust its reader, then costs a few seconds and nothing else.

use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, ExitCode, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use npuzzle_classroom::{ReportReader, documents};
use npuzzle_runner::sandbox;

/// With this as its only argument, the judge's binary reads one report.
const ARGUMENT: &str = "--read-a-report";
const MOST_TIME: Duration = Duration::from_secs(20);
const MOST_MEMORY_BYTES: u64 = 1 << 30;
const MOST_TEXT_BYTES: usize = 1 << 20;
const PAUSE: Duration = Duration::from_millis(2);

pub struct InAnotherProcess;

impl ReportReader for InAnotherProcess {
    fn text_of(&self, bytes: &[u8]) -> Option<String> {
        ask_a_child(bytes).ok()
    }
}

/// If this process was started to read a report, it does that and gives the status to end with.
pub fn run_if_asked() -> Option<ExitCode> {
    if std::env::args_os().nth(1)? != ARGUMENT {
        return None;
    }
    match read_and_print() {
        Ok(()) => Some(ExitCode::SUCCESS),
        Err(_) => Some(ExitCode::FAILURE),
    }
}

fn read_and_print() -> io::Result<()> {
    sandbox::limit_this_process(MOST_TIME, MOST_MEMORY_BYTES)?;
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let text = documents::text_of(&bytes).ok_or(io::ErrorKind::InvalidData)?;
    let kept = &text[..text.floor_char_boundary(MOST_TEXT_BYTES)];
    io::stdout().write_all(kept.as_bytes())?;
    io::stdout().flush()
}

/// Files take the place of pipes, so that neither process can keep the other waiting.
fn ask_a_child(bytes: &[u8]) -> io::Result<String> {
    let mut input = tempfile::tempfile()?;
    input.write_all(bytes)?;
    input.rewind()?;
    let mut output = tempfile::tempfile()?;
    let child = Command::new(std::env::current_exe()?)
        .arg(ARGUMENT)
        .stdin(input)
        .stdout(output.try_clone()?)
        .stderr(Stdio::null())
        .spawn()?;
    wait_for_success(child)?;
    output.rewind()?;
    io::read_to_string(output)
}

fn wait_for_success(mut child: Child) -> io::Result<()> {
    let started = Instant::now();
    while child.try_wait()?.is_none() && started.elapsed() < MOST_TIME {
        thread::sleep(PAUSE);
    }
    child.kill()?;
    if child.wait()?.success() {
        return Ok(());
    }
    Err(io::ErrorKind::InvalidData.into())
}
