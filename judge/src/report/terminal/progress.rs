use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::report::Lang;

/// A bar on standard error, drawn only if that is a terminal, and erased when it is dropped.
pub struct Progress {
    lang: Lang,
    bar: ProgressBar,
}

impl Progress {
    pub fn start(lang: Lang, cases: usize) -> Self {
        let style =
            ProgressStyle::with_template("{spinner} {msg} [{bar:30}] {pos}/{len} {elapsed}");
        let bar = ProgressBar::new(cases as u64)
            .with_style(style.expect("the template is valid").progress_chars("=> "))
            .with_message(tr!(lang, "Building", "正在编译"))
            .with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self { lang, bar }
    }

    pub fn built(&self) {
        self.bar.set_message(tr!(self.lang, "Running", "正在评测"));
    }

    pub fn advance(&self) {
        self.bar.inc(1);
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn aside(&self, print: impl FnOnce()) {
        self.bar.suspend(print);
    }
}
