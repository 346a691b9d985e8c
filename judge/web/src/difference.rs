//! The ways in which a browser is not the machine that the command runs on. The page gives no
//! verdict that one of them may have decided.

use npuzzle_core::base::visible;
use npuzzle_core::{Complaint, Lang, Language};
use serde::Deserialize;

/// How many times slower Python may be here. Times are divided by it.
pub const SLOWDOWN: u32 = 4;
const MAX_QUOTE_LENGTH: usize = 120;

/// The worker's `differences.py` reports those that a run meets, under these names.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Difference {
    OtherLanguage(Language),
    MissingModule(String),
    /// There are no threads, processes or other calls to a system. It holds Python's own words.
    NoSystem(String),
    /// The browser's stack is far smaller than a process's.
    SmallStack,
    /// A C integer has 32 bits here, and 64 on a machine. So have numpy's, and the value of `hash`.
    NarrowIntegers,
    SlowClock,
    /// A pointer has half the size here, and so have most objects.
    SmallObjects,
}

impl Difference {
    pub fn complaint(&self, lang: Lang) -> Complaint {
        match self {
            Self::OtherLanguage(language) => {
                with_advice!(lang, web_other_language, name = language.name()).into()
            }
            Self::MissingModule(module) => with_advice!(lang, web_missing_module, module).into(),
            Self::NoSystem(said) => {
                let said = visible::clipped(said, MAX_QUOTE_LENGTH);
                Complaint::bare(tr!(lang, web_no_system, said))
            }
            Self::SmallStack => with_advice!(lang, web_too_deep).into(),
            Self::NarrowIntegers => with_advice!(lang, web_narrow_integers).into(),
            Self::SlowClock => with_advice!(lang, web_slow_clock, slowdown = SLOWDOWN).into(),
            Self::SmallObjects => with_advice!(lang, web_small_objects).into(),
        }
    }
}
