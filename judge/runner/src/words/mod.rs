//! Puts the runner's errors, and what it finds out about this machine, into the user's language.

mod errors;
pub mod inherited;

use npuzzle_core::Lang;

use crate::sandbox::Gap;

/// Says what a level of isolation lacks on this machine.
pub fn gap(lang: Lang, gap: Gap) -> String {
    match gap {
        Gap::UnixSockets => tr!(lang, gap_unix_sockets),
    }
}
