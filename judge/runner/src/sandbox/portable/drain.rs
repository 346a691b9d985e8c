//! Reads an output stream on a thread of its own, so that a full pipe never stalls the case.

use std::io::Read;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use crate::sandbox::Captured;

const READ_BYTES: usize = 64 << 10;
/// A process that has left its group can hold a pipe open, so its end is awaited only for this
/// long.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
const CHECK_INTERVAL: Duration = Duration::from_millis(1);

pub struct Drain {
    captured: Arc<Mutex<Captured>>,
    thread: thread::JoinHandle<()>,
}

impl Drain {
    /// Starts to read `stream` into `captured`. A stream that does not exist is taken as empty.
    pub fn start(stream: Option<impl Read + Send + 'static>, captured: Captured) -> Self {
        let captured = Arc::new(Mutex::new(captured));
        let shared = Arc::clone(&captured);
        let thread = thread::spawn(move || {
            if let Some(stream) = stream {
                read_to_the_end(stream, &shared);
            }
        });
        Self { captured, thread }
    }

    pub fn is_over_limit(&self) -> bool {
        self.captured.lock().unwrap().is_over_limit()
    }

    /// Waits for the end of the stream, and gives what has been read.
    pub fn finish(self) -> Captured {
        let started = Instant::now();
        while !self.thread.is_finished() && started.elapsed() < LONGEST_WAIT {
            thread::sleep(CHECK_INTERVAL);
        }
        self.captured.lock().unwrap().clone()
    }
}

fn read_to_the_end(mut stream: impl Read, captured: &Mutex<Captured>) {
    let mut buffer = vec![0; READ_BYTES];
    loop {
        match stream.read(&mut buffer) {
            Ok(0) | Err(_) => return,
            Ok(count) => captured.lock().unwrap().push(&buffer[..count]),
        }
    }
}
