//! Times the whole `solver` command on Korf's 100 boards with two threads, and finds its peak
//! memory. An argument is the path of another `solver` binary, to compare it with. It needs GNU
//! `time`.
#![allow(clippy::print_stdout)]

#[path = "../tests/korf/mod.rs"]
mod korf;

use std::time::{Duration, Instant};

use assert_cmd::Command;

const ROUNDS: usize = 7;

/// The least time and the most memory that a binary has taken.
struct Record {
    best_time: Duration,
    /// On a busy machine this is steadier than the time on the clock.
    best_cpu: Duration,
    peak_mib: f64,
}

fn main() {
    // Cargo adds an argument of its own.
    let baseline = std::env::args().skip(1).find(|word| word != "--bench");
    let mut ours = Record::new();
    let mut theirs = Record::new();
    // The two take turns, so that other work on the machine falls on both alike.
    for _ in 0..ROUNDS {
        ours.add_a_run_of(env!("CARGO_BIN_EXE_solver"));
        if let Some(baseline) = &baseline {
            theirs.add_a_run_of(baseline);
        }
    }

    ours.print("Korf's 100 on two threads");
    if baseline.is_some() {
        theirs.print("the baseline");
        let ratio = theirs.best_time.div_duration_f64(ours.best_time);
        let cpu_ratio = ours.best_cpu.div_duration_f64(theirs.best_cpu);
        println!("{ratio:.2} times as fast as the baseline, with {cpu_ratio:.2} times its CPU");
    }
}

impl Record {
    fn new() -> Self {
        Self {
            best_time: Duration::MAX,
            best_cpu: Duration::MAX,
            peak_mib: 0.0,
        }
    }

    /// Runs `binary` on all the boards, and checks that it gives their published lengths.
    fn add_a_run_of(&mut self, binary: &str) {
        let mut boards = String::new();
        let mut lengths = String::new();
        for (board, length) in korf::instances() {
            boards += &format!("{board}\n");
            lengths += &format!("{length}\n");
        }
        let mut command = Command::new("time");
        command.args(["--format=%U %S %M", binary, "--jobs=2"]);
        command.write_stdin(boards);

        let started = Instant::now();
        let run = command.assert().success().stdout(lengths);
        self.best_time = self.best_time.min(started.elapsed());

        let report = String::from_utf8_lossy(&run.get_output().stderr);
        let numbers: Vec<f64> = report.split_whitespace().flat_map(str::parse).collect();
        let [user_seconds, system_seconds, peak_kib] = numbers[..] else {
            panic!("`time` should print three numbers, but printed {report:?}");
        };
        let cpu = Duration::from_secs_f64(user_seconds + system_seconds);
        self.best_cpu = self.best_cpu.min(cpu);
        self.peak_mib = self.peak_mib.max(peak_kib / 1024.0);
    }

    fn print(&self, name: &str) {
        let time = self.best_time;
        let cpu = self.best_cpu;
        let peak = self.peak_mib;
        println!("{name:26}{time:>7.2?}, with {cpu:.2?} of CPU, in {peak:.0} MiB at its peak");
    }
}
