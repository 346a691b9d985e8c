//! The terms on which a program is run and judged.

use super::ProblemLimits;
use crate::{Convention, Rules};

/// A part sets the terms. Adapting finds others, which suit one program.
#[derive(Clone)]
pub struct Terms {
    pub rules: Rules,
    pub convention: Convention,
    pub limits: ProblemLimits,
}
