//! The sandbox for Windows, macOS and the rest. It has limits, but no isolation.
//!
//! There is no init here: the judge starts each case itself, in a folder of its own (`run_folder`).
//! A thread reads each of stdout and stderr (`drain`), and the channel is a file. The worker's own
//! thread samples the case until it ends or passes a limit (`watch`). The case's processes are held
//! together by a process group on Unix (`group`), and by a job object on Windows (`job`).
//!
//! Only a clock could tell here that a case waits for input. So all input is given at once, and the
//! output says that no wait could be seen.

mod drain;
#[cfg(unix)]
mod group;
#[cfg(windows)]
mod job;
mod run_folder;
#[cfg(windows)]
mod shell;
mod watch;

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

use npuzzle_core::Limits;

#[cfg(unix)]
use group::CaseProcesses;
#[cfg(windows)]
use job::CaseProcesses;

use super::copy::Originals;
use super::{Input, Isolation, Launch, RawOutput, SandboxError, environment};
use run_folder::RunFolder;
use watch::SampledCase;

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

/// Calls `handler` on Ctrl-C. It gives an exit status if the judge must end at once.
#[cfg(not(linux_runner))]
pub fn on_interrupt(handler: fn() -> Option<u8>) {
    // If the handler cannot be set, the signal simply ends the judge.
    let _ = ctrlc::try_set_handler(move || {
        if let Some(status) = handler() {
            std::process::exit(status.into());
        }
    });
}

#[cfg(not(linux_runner))]
pub fn lift_soft_limits() {}

/// There are no such limits here, so the process's parent must keep to the time.
#[cfg(not(linux_runner))]
pub fn limit_this_process(_cpu: std::time::Duration, _memory_bytes: u64) -> std::io::Result<()> {
    Ok(())
}

#[cfg(not(linux_runner))]
pub fn hard_limits() -> Vec<(super::Resource, u64)> {
    Vec::new()
}

/// Runs one command on many inputs, one at a time.
pub struct Sandbox {
    launch: Launch,
    originals: Originals,
}

impl Sandbox {
    pub fn open(launch: &Launch) -> Result<Self, SandboxError> {
        if launch.isolation != Isolation::None {
            return Err(SandboxError::Unavailable {
                isolation: launch.isolation,
                cause: "this system offers none".to_owned(),
            });
        }
        Ok(Self {
            launch: environment::completed(launch),
            originals: Originals::list(launch.files.as_ref().map(Path::new))?,
        })
    }

    /// Runs the command once. It gives up with [`SandboxError::Cancelled`] as soon as `cancelled`
    /// is true.
    pub fn run(
        &mut self,
        input: &Input,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<RawOutput, SandboxError> {
        let working_dir = Path::new(&self.launch.working_dir);
        let folder = RunFolder::new(&self.originals, working_dir, input, limits)?;
        let command = self.command(input, &folder)?;
        let processes = CaseProcesses::start(command).map_err(|error| self.cannot_start(error))?;
        let raw = SampledCase::new(processes, &self.launch, &folder, limits).watch(cancelled)?;
        let file = input.read_output(&folder.scratch, working_dir, limits);
        Ok(raw.with_file(file))
    }

    fn command(&self, input: &Input, folder: &RunFolder) -> io::Result<Command> {
        let launch = &self.launch;
        let mut command = Command::new(&launch.program);
        command
            .args(&launch.args)
            .args(&input.args)
            .current_dir(folder.scratch.join(&launch.working_dir))
            .env_clear()
            .envs(environment::of_scratch(&folder.scratch))
            .envs(launch.env.iter().cloned())
            .env("JUDGE_CHANNEL", &folder.channel)
            .env("JUDGE_STARTED", &folder.start_note)
            .stdin(File::open(&folder.stdin)?)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        Ok(command)
    }

    fn cannot_start(&self, error: io::Error) -> SandboxError {
        SandboxError::CannotStart {
            program: self.launch.program.clone(),
            cause: error.to_string(),
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::time::Duration;

    use npuzzle_core::{Crash, Ending, Limit};
    use sysinfo::{Pid, ProcessesToUpdate, System};

    use super::*;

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
