//! What people have given, as plain data: hand-ins, the roster and decisions.

pub(crate) mod decision;
pub(crate) mod file_list;
pub(crate) mod hand_in;
pub(crate) mod label;
pub(crate) mod line_comment;
pub(crate) mod name_words;
pub(crate) mod origin;
pub(crate) mod roster;
pub(crate) mod similar;
pub(crate) mod timing;
