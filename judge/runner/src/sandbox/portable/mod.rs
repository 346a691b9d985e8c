//! The runner for Windows, macOS and the rest: limits, but no isolation.

#[cfg(unix)]
mod group;
#[cfg(windows)]
mod job;
#[cfg(windows)]
mod shell;

use std::fs::{
    File, {self},
};
use std::io::{
    Read, {self},
};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use npuzzle_core::{Ending, Limit, Limits};

#[cfg(unix)]
use group::Case;
#[cfg(windows)]
use job::Case;

use super::copy::Originals;
use super::folder::{
    PrivateFolder, Size, {self},
};
use super::raw_output::{Captured, ending_of};
use super::{Input, Isolation, Launch, RawOutput, SandboxError, Usage, environment, interrupt};

const EXIT_CHECK_INTERVAL: Duration = Duration::from_millis(1);
/// Longer than on Linux, since a sample may list every process on the machine.
const SAMPLE_INTERVAL: Duration = Duration::from_millis(25);
/// A process that has left its group can hold a pipe open, so their ends are not awaited for ever.
const DRAIN_TIME: Duration = Duration::from_secs(2);
/// A virus scanner can make an interpreter's start very slow.
const LONGEST_START: Duration = Duration::from_secs(60);

#[cfg(windows)]
pub use shell::run_if_asked as run_as_init_if_asked;

#[cfg(not(any(linux_runner, windows)))]
pub fn run_as_init_if_asked() -> Option<std::process::ExitCode> {
    None
}

#[cfg(not(linux_runner))]
pub fn gaps(_: Isolation) -> Vec<super::Gap> {
    Vec::new()
}

#[cfg(not(linux_runner))]
pub fn on_interrupt(handler: fn() -> Option<u8>) {
    let exit = |status: u8| std::process::exit(status.into());
    // Without the handler the signal simply ends the judge.
    let _ = ctrlc::try_set_handler(move || handler().map_or((), exit));
}

#[cfg(not(linux_runner))]
pub fn lift_soft_limits() {}

#[cfg(not(linux_runner))]
pub fn hard_limits() -> Vec<(super::Resource, u64)> {
    Vec::new()
}

pub struct Sandbox {
    launch: Launch,
    originals: Originals,
}

impl Sandbox {
    pub fn open(launch: &Launch) -> Result<Self, SandboxError> {
        let cause = "this system offers none".to_owned();
        match launch.isolation {
            Isolation::None => Ok(Self {
                launch: environment::completed(launch),
                originals: Originals::list(launch.files.as_ref().map(Path::new))?,
            }),
            isolation => Err(SandboxError::Unavailable { isolation, cause }),
        }
    }

    /// Gives up with [`SandboxError::Cancelled`] as soon as `cancelled` is true.
    pub fn run(
        &mut self,
        input: &Input,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<RawOutput, SandboxError> {
        let root = PrivateFolder::new()?;
        // The long form of its name, which is the one that a program will print.
        let root_path = dunce::canonicalize(root.path())?;
        let [scratch, stdin, channel_file, start_file] =
            ["case", "in", "channel", "started"].map(|n| root_path.join(n));
        fs::create_dir(&scratch)?;
        self.originals.copy_into(&scratch)?;
        let copy = Size {
            bytes: self.originals.bytes,
            files: self.originals.count(),
        }
        .plus(input.size());
        let working_dir = Path::new(&self.launch.working_dir).to_owned();
        input.place_files(&scratch.join(&working_dir))?;
        let is_full = || folder::room_left(&scratch, Size::allowed_by(limits).plus(copy)).is_none();
        fs::write(&stdin, &input.stdin)?;
        let mut case = self.start(
            &scratch,
            &input.args,
            File::open(stdin)?,
            [&channel_file, &start_file],
        )?;
        let [stdout, stderr, channel] = Captured::for_streams(self.launch.answer_stream, limits);
        let readers = [
            Reader::new(case.child.stdout.take(), stdout),
            Reader::new(case.child.stderr.take(), stderr),
        ];

        let (mut started, mut sampled) = (Instant::now(), Instant::now());
        let cpu_of_the_start = || {
            let seconds = fs::read_to_string(&start_file)
                .ok()?
                .strip_suffix('\n')?
                .parse()
                .ok()?;
            Duration::try_from_secs_f64(seconds).ok()
        };
        // `None` until the command's own work begins.
        let mut uncharged = (!self.launch.announces_its_start).then_some(Duration::ZERO);
        let mut ending = loop {
            interrupt::check()?;
            if cancelled() {
                return Err(SandboxError::Cancelled);
            }
            if let Some(status) = case.child.try_wait()? {
                break ending_of(status);
            }
            if sampled.elapsed() >= SAMPLE_INTERVAL {
                sampled = Instant::now();
                if uncharged.is_none() {
                    uncharged = cpu_of_the_start();
                    match uncharged {
                        None if started.elapsed() < LONGEST_START => continue,
                        None => return Err(io::Error::from(io::ErrorKind::TimedOut).into()),
                        Some(_) => started = sampled,
                    }
                }
                let usage = case.usage();
                let usage = Usage {
                    cpu: usage.cpu.saturating_sub(uncharged.unwrap_or_default()),
                    ..usage
                };
                let passed = (usage.limit_passed(limits))
                    .or(readers
                        .iter()
                        .any(Reader::is_over_limit)
                        .then_some(Limit::Output))
                    .or(is_full().then_some(Limit::Disk))
                    .or((started.elapsed() > limits.wall()).then_some(Limit::Wall));
                if let Some(limit) = passed {
                    break Ending::Stopped(limit);
                }
            }
            thread::sleep(EXIT_CHECK_INTERVAL);
        };
        let Usage {
            cpu,
            memory_bytes: peak_memory_bytes,
            ..
        } = case.usage();
        let cpu = cpu.saturating_sub(uncharged.or_else(cpu_of_the_start).unwrap_or_default());
        drop(case);

        let [stdout, stderr] = readers.map(Reader::finish);
        let channel = Reader::new(File::open(channel_file).ok(), channel).finish();
        if [&stdout, &stderr, &channel]
            .into_iter()
            .any(Captured::is_over_limit)
        {
            ending = Ending::Stopped(Limit::Output);
        } else if is_full() {
            ending = Ending::Stopped(Limit::Disk);
        }
        let file = input.read_output(&scratch, &working_dir, limits);
        let scratch = scratch.display().to_string();
        Ok(RawOutput {
            ending,
            cpu,
            peak_memory_bytes,
            pages_touched: 0,
            scratch,
            stdout,
            stderr,
            channel,
            file: None,
        }
        .with_file(file))
    }

    fn start(
        &self,
        scratch: &Path,
        more: &[String],
        stdin: File,
        [channel, start]: [&Path; 2],
    ) -> Result<Case, SandboxError> {
        let Launch {
            program,
            args,
            env,
            working_dir,
            ..
        } = &self.launch;
        let mut command = Command::new(program);
        command
            .args(args)
            .args(more)
            .current_dir(scratch.join(working_dir));
        command
            .env_clear()
            .envs(environment::of_scratch(scratch))
            .envs(env.iter().cloned());
        command
            .env("JUDGE_CHANNEL", channel)
            .env("JUDGE_STARTED", start);
        command
            .stdin(stdin)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let cannot_start = |error: io::Error| SandboxError::CannotStart {
            program: program.clone(),
            cause: error.to_string(),
        };
        Case::start(command).map_err(cannot_start)
    }
}

/// Drains a stream on a thread of its own.
struct Reader {
    captured: Arc<Mutex<Captured>>,
    thread: thread::JoinHandle<()>,
}

impl Reader {
    fn new(mut stream: Option<impl Read + Send + 'static>, captured: Captured) -> Self {
        let captured = Arc::new(Mutex::new(captured));
        let shared = Arc::clone(&captured);
        let thread = thread::spawn(move || {
            let mut buffer = vec![0; 64 << 10];
            while let Some(Ok(count @ 1..)) = stream.as_mut().map(|stream| stream.read(&mut buffer))
            {
                shared.lock().unwrap().push(&buffer[..count]);
            }
        });
        Self { captured, thread }
    }

    fn is_over_limit(&self) -> bool {
        self.captured.lock().unwrap().is_over_limit()
    }

    fn finish(self) -> Captured {
        let started = Instant::now();
        while !self.thread.is_finished() && started.elapsed() < DRAIN_TIME {
            thread::sleep(EXIT_CHECK_INTERVAL);
        }
        self.captured.lock().unwrap().clone()
    }
}

#[cfg(all(test, unix))]
mod tests {
    use sysinfo::{Pid, ProcessesToUpdate, System};

    use super::*;
    use npuzzle_core::convention::Crash;

    fn run(script: &str) -> RawOutput {
        let args = vec!["-c".into(), script.into()];
        let launch = Launch {
            args,
            ..Launch::new(Isolation::None, "/bin/bash")
        };
        let cpu = Duration::from_secs(1);
        let limits = Limits {
            cpu,
            memory_bytes: 64 << 20,
            output_bytes: 1024,
            disk_bytes: 1 << 20,
        };
        Sandbox::open(&launch)
            .unwrap()
            .run(
                &Input {
                    stdin: b"in\n".into(),
                    ..Input::default()
                },
                limits,
                &|| false,
            )
            .unwrap()
    }

    #[test]
    fn it_carries_every_stream_and_the_status() {
        let raw = run("cat; echo err >&2; ls -A >&2; echo own > \"$JUDGE_CHANNEL\"; exit 3");
        let streams = [raw.stdout, raw.stderr, raw.channel].map(|stream| stream.text());
        assert_eq!(
            (raw.ending, streams),
            (
                Ending::Exited(3),
                ["in\n", "err\n", "own\n"].map(String::from)
            )
        );
        assert_eq!(
            run("kill -SEGV $$").ending,
            Ending::Crashed(Crash::BadAddress)
        );
    }

    #[test]
    fn it_enforces_each_limit_over_the_whole_tree() {
        let spin = "(while ((SECONDS < 8)); do :; done) & wait";
        // On a busy machine the backstop may come first.
        let spun = run(spin);
        assert!(matches!(
            spun.ending,
            Ending::Stopped(Limit::Cpu | Limit::Wall)
        ));
        assert!(spun.cpu > Duration::from_millis(100));
        for (script, limit) in [
            ("sleep 10", Limit::Wall),
            ("head -c 9999 /dev/zero", Limit::Output),
            ("head -c 2000000 /dev/zero > big; sleep 10", Limit::Disk),
            ("dd if=/dev/zero bs=100M count=1 | sleep 10", Limit::Memory),
        ] {
            assert_eq!(run(script).ending, Ending::Stopped(limit), "{script}");
        }
    }

    #[test]
    fn a_child_ends_with_its_case() {
        let child = Pid::from_u32(
            run("sleep 10 & echo $!")
                .stdout
                .text()
                .trim()
                .parse()
                .unwrap(),
        );
        let mut system = System::new();
        system.refresh_processes(ProcessesToUpdate::Some(&[child]), true);
        assert!(
            system
                .process(child)
                .is_none_or(|p| p.status() != sysinfo::ProcessStatus::Sleep)
        );
    }
}
