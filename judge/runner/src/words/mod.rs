//! What is said of this machine.

mod errors;
pub mod inherited;

use npuzzle_core::Lang;

use crate::sandbox::Gap;

pub fn gap(lang: Lang, gap: Gap) -> String {
    match gap {
        Gap::UnixSockets => tr!(lang, gap_unix_sockets),
    }
}
