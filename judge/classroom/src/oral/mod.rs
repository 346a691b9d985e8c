//! `judge oral`: a sheet of questions for each of some students, and the key to them. It only reads
//! the results folder.
//!
//! ```text
//! GradedFolder ─choose→ Student ─the program that was graded→ Questions ─pick→ Sheet → the page
//! ```

mod error;
mod examining;
mod graded_folder;
mod page;
mod sheet;

pub use error::OralError;
pub use examining::sheets;
pub use graded_folder::{GradedFolder, Wanted};
pub use page::{in_a_line, write_page};
pub use sheet::Sheet;
