//! Bars that show how far a command has come.

use std::io::Write;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use npuzzle_core::Lang;
use npuzzle_core::base::progress::{self, Listener};

const LOG_INTERVAL: Duration = Duration::from_secs(30);
const TICK_INTERVAL: Duration = Duration::from_millis(100);

/// A bar on standard error, drawn only if that is a terminal, and erased when it is dropped.
pub struct Progress {
    lang: Lang,
    bar: ProgressBar,
}

impl Progress {
    pub fn start(lang: Lang, cases: usize) -> Self {
        let bar = bar("{pos}/{len} {elapsed}", tr!(lang, progress_building));
        bar.set_length(cases as u64);
        Self { lang, bar }
    }

    pub fn built(&self) {
        self.bar.set_message(tr!(self.lang, progress_running));
    }

    pub fn examining(&self) {
        self.bar.set_message(tr!(self.lang, progress_examining));
    }

    pub fn advance(&self) {
        self.bar.inc(1);
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn aside(&self, print: impl FnOnce()) {
        self.bar.suspend(print);
    }
}

/// A bar that also shows the time remaining. Where standard error is no terminal, it gets a line
/// now and then.
pub struct LongProgress {
    lang: Lang,
    bar: ProgressBar,
    unit: String,
    last_logged: Mutex<Instant>,
}

impl LongProgress {
    pub fn for_a_class(lang: Lang) -> Self {
        let message = tr!(lang, progress_reading_submissions);
        Self::start(lang, message, tr!(lang, progress_cases))
    }

    pub fn for_an_oral_check(lang: Lang) -> Self {
        let message = tr!(lang, progress_examining);
        Self::start(lang, message, tr!(lang, progress_cases))
    }

    pub fn for_a_hunt(lang: Lang) -> Self {
        let message = tr!(lang, progress_building);
        Self::start(lang, message, tr!(lang, progress_boards))
    }

    fn start(lang: Lang, message: String, unit: String) -> Self {
        Self {
            lang,
            bar: bar("{elapsed}", message),
            unit,
            last_logged: Instant::now().into(),
        }
    }

    pub fn writing(&self) {
        self.bar
            .set_message(tr!(self.lang, progress_writing_reports));
    }

    pub fn clear(&self) {
        self.bar.finish_and_clear();
    }

    fn status(&self) -> String {
        let done = self.bar.position().max(1);
        let unit = &self.unit;
        let Some(all) = self.bar.length() else {
            return format!("{done} {unit}");
        };
        let seconds_left = progress::seconds_left(self.bar.elapsed(), done, all).unwrap_or(0);
        let left = format!("{}:{:02}", seconds_left / 60, seconds_left % 60);
        tr!(self.lang, progress_about_left, done, all, unit, left)
    }
}

impl Listener for LongProgress {
    fn expect(&self, cases: usize) {
        if cases > 0 {
            self.bar.set_length(cases as u64);
            self.bar.reset();
            self.bar.set_message(tr!(self.lang, progress_running));
        }
    }

    fn advance(&self, cases: usize) {
        self.bar.inc(cases as u64);
        let mut last_logged = self.last_logged.lock().unwrap();
        if !self.bar.is_hidden() {
            self.bar.set_message(self.status());
        } else if last_logged.elapsed() > LOG_INTERVAL {
            *last_logged = Instant::now();
            let _ = writeln!(std::io::stderr(), "{}", self.status());
        }
    }
}

fn bar(ending: &str, message: String) -> ProgressBar {
    let template = format!("{{spinner}} {{msg}} [{{bar:30}}] {ending}");
    let style = ProgressStyle::with_template(&template).expect("the template is valid");
    let bar = ProgressBar::no_length()
        .with_style(style.progress_chars("=> "))
        .with_message(message)
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(TICK_INTERVAL);
    }
    bar
}
