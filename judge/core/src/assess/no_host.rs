//! The host of steps that only recall what a memo holds.

use std::convert::Infallible;
use std::time::Duration;

use crate::run::executor::{AuditAnswers, AuditQuestions, Executor};
use crate::run::host::Host;
use crate::{CompileError, Invocation, Language, Limits, Output, Submission, Terms};

/// No value of this type exists, so its methods are never called.
pub enum NoHost {}

impl Host for NoHost {
    type Error = Infallible;
    type Program = Self;
    type Executor = Self;

    fn build(&self, _: &Submission, _: &Terms) -> Result<Result<Self, CompileError>, Infallible> {
        match *self {}
    }

    fn executor(&self, _: &Self) -> Self {
        match *self {}
    }

    fn now(&self) -> Duration {
        match *self {}
    }
}

impl Executor for NoHost {
    type Error = Infallible;

    fn language(&self) -> Language {
        match *self {}
    }

    fn limits(&self) -> Limits {
        match *self {}
    }

    fn run(&mut self, _: &Invocation, _: Limits) -> Result<Output, Infallible> {
        match *self {}
    }

    fn audit(&mut self, _: &AuditQuestions) -> Result<AuditAnswers, Infallible> {
        match *self {}
    }
}
