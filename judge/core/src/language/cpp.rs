//! The row of C++. Most of it is shared with C.

use super::row::Row;
use super::{Language, c_family};

pub static ROW: Row = Row {
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c++"],
    // A `.h` may be C's too, but both languages' headers are read in the same way.
    header_endings: &["h", "hpp", "hh", "hxx", "inl", "tpp"],
    links_with: &[Language::C],
    ..c_family::SHARED_ROW
};
