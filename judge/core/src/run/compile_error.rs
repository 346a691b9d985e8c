//! Why a submission did not build.

use serde::{Deserialize, Serialize};

use crate::base::text::shorten;
use crate::{Limit, Obstacle};

const MAX_KEPT_BYTES: usize = 16 << 10;

/// Compilers and linkers say these of a program that has no `main`.
const SIGNS_OF_NO_MAIN: [&str; 2] = ["undefined reference to `main'", "error[E0601]"];
/// They say these of a name that another file might have defined.
const SIGNS_OF_A_MISSING_FILE: [&str; 4] = [
    "undefined reference",
    "symbol:   class",
    "does not exist",
    "E0583",
];

/// A failure to build that is the student's own fault.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum CompileError {
    /// The compiler refused the program, in these words.
    Refused(String),
    Stopped(Limit),
    NoMainMethod,
    /// One part of a problem has no program, while another has its own.
    NoEntry(Obstacle),
}

impl CompileError {
    /// Cuts the compiler's words short, since a class's reports are all held at once.
    pub fn shortened(self) -> Self {
        match self {
            Self::Refused(output) => Self::Refused(shorten(&output, MAX_KEPT_BYTES)),
            other => other,
        }
    }

    pub fn lacks_main(&self) -> bool {
        match self {
            Self::Refused(output) => has_any(output, &SIGNS_OF_NO_MAIN),
            Self::NoMainMethod => true,
            Self::Stopped(_) | Self::NoEntry(_) => false,
        }
    }

    /// Whether the cause may be a file of the student's that was left out.
    pub fn may_lack_a_file(&self) -> bool {
        let output = match self {
            Self::Refused(output) => output,
            Self::NoEntry(_) => return true,
            Self::Stopped(_) | Self::NoMainMethod => return false,
        };
        if self.lacks_main() {
            return false;
        }
        // A header in angle brackets, such as `graphics.h`, is no file of the student's.
        let lacks_a_header = output.contains("No such file") && !output.contains("#include <");
        lacks_a_header || has_any(output, &SIGNS_OF_A_MISSING_FILE)
    }
}

fn has_any(output: &str, signs: &[&str]) -> bool {
    signs.iter().any(|sign| output.contains(sign))
}
