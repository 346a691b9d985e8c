//! The results folder: the record, the stored runs, and the files that people see.

pub(crate) mod assignment;
pub(crate) mod file_names;
pub mod out_folder;
pub(crate) mod previous;
pub(crate) mod record;
pub(crate) mod store;
pub(crate) mod zipped;
