//! What a problem is, and what an answer is worth. It is internal, and has no stable interface.
#![doc(hidden)]

pub mod i18n;
