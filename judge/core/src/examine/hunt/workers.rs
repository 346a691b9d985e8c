//! What a hunt needs of the outside: many runs at a time, and a clock.

use std::time::Duration;

use crate::{Case, CaseResult, Terms};

/// Puts one program's cases through [`run_case`](crate::run::executor::run_case).
pub trait Workers: Sync {
    type Error;

    /// From any fixed moment.
    fn now(&self) -> Duration;

    /// `on_result` hears of the results in the order of the cases. False if it was cancelled.
    fn run(
        &self,
        terms: &Terms,
        cases: &[Case],
        is_cancelled: &(dyn Fn() -> bool + Sync),
        on_result: &mut (dyn FnMut(&CaseResult) + Send),
    ) -> Result<bool, Self::Error>;
}
