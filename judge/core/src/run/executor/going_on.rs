//! A program may answer, and then go on to something slow, such as a blind search for comparison.
//! In an adaptation, what it has printed within its limits counts.

use super::Executor;
use crate::convention::lenient::is_unfinished;
use crate::run::verdict;
use crate::{Case, Convention, Ending, Limits, Output, Rules};

/// Most answers come early, and so are seen again within this part of the time limit.
const EARLY_PART: u32 = 8;

/// One case, as an adapted program is given it.
pub struct AdaptedCase<'a> {
    pub rules: &'a Rules,
    pub convention: &'a Convention,
    pub case: &'a Case,
    pub limits: Limits,
}

impl AdaptedCase<'_> {
    /// Gives `output` as a run that has ended well, if it has passed a limit only after its answer.
    /// Any other comes back as it is.
    pub fn excuse<E: Executor>(
        &self,
        executor: &mut E,
        output: Output,
    ) -> Result<Output, E::Error> {
        let has_overrun = output.cpu > self.limits.cpu;
        if !has_overrun && !is_unfinished(&output) {
            return Ok(output);
        }
        if self.case.puzzles.len() != 1 || !self.holds_the_answer(executor, &output) {
            return Ok(output);
        }
        if !has_overrun {
            return Ok(self.excused(output));
        }
        // A run is let go a little past its time, and may have answered only then.
        let questions = self.case.questions();
        let invocation = self.convention.encode(executor.language(), &questions);
        for time in [self.limits.cpu / EARLY_PART, self.limits.cpu] {
            let shorter = executor.run(&invocation, self.limits.stopping_at(time))?;
            if is_unfinished(&shorter) && self.holds_the_answer(executor, &shorter) {
                return Ok(self.excused(shorter));
            }
        }
        Ok(output)
    }

    fn holds_the_answer(&self, executor: &impl Executor, output: &Output) -> bool {
        let questions = self.case.questions();
        let answer = self
            .convention
            .decode(executor.language(), self.rules, &questions, output);
        verdict::of_the_answer(self.rules, &self.case.puzzles, &answer).is_ok()
    }

    fn excused(&self, output: Output) -> Output {
        Output {
            ending: Ending::Exited(0),
            cpu: output.cpu.min(self.limits.cpu),
            peak_memory_bytes: output.peak_memory_bytes.min(self.limits.memory_bytes),
            out_of_memory: false,
            went_on: true,
            ..output
        }
    }
}
