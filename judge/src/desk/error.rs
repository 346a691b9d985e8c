//! Why the desk cannot do what it is asked.

use std::io;
use std::path::{Path, PathBuf};

use npuzzle_core::show::words::shown;
use npuzzle_core::{Complaint, Explain, Lang};

#[derive(Debug)]
pub enum DeskError {
    CannotListen {
        port: u16,
        cause: io::Error,
    },
    File {
        path: PathBuf,
        cause: io::Error,
    },
    /// Another job is running, or waits for an answer.
    Busy,
    NoProblem,
    ProblemGone(PathBuf),
    /// This line is the problem's own, and no file of rules can take it away.
    LineOfTheProblem(String),
    /// The files were dropped before the desk was last started, or have been graded already.
    NoSuchUpload,
    BadFileName(String),
    TooLarge {
        name: String,
        most_bytes: u64,
    },
    TooManyFiles(usize),
    SeveralGradebooks,
    /// Marks have been typed since the files were written.
    FilesAreOld,
    /// The judge has panicked.
    Fault,
}

impl DeskError {
    /// Gives a function for `map_err`, for an error with this path.
    pub fn file(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |cause| Self::File {
            path: path.into(),
            cause,
        }
    }
}

impl Explain for DeskError {
    fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        let complaint = match self {
            Self::CannotListen { port, cause } => {
                let port = port.to_string();
                with_advice!(lang, desk_cannot_listen, port, cause = cause.to_string())
            }
            Self::File { path, cause } => {
                let path = path.display();
                with_advice!(lang, desk_file_error, path, cause = cause.to_string())
            }
            Self::Busy => with_advice!(lang, desk_busy),
            Self::NoProblem => with_advice!(lang, desk_no_problem),
            Self::ProblemGone(path) => with_advice!(lang, desk_problem_gone, path = path.display()),
            Self::LineOfTheProblem(name) => with_advice!(lang, desk_line_of_the_problem, name),
            Self::NoSuchUpload => with_advice!(lang, desk_no_such_upload),
            Self::BadFileName(name) => with_advice!(lang, desk_bad_file_name, name = shown(name)),
            Self::TooLarge { name, most_bytes } => {
                let most = (most_bytes >> 20) as usize;
                with_advice!(lang, desk_too_large, name = shown(name), most)
            }
            Self::TooManyFiles(most) => with_advice!(lang, desk_too_many_files, most),
            Self::SeveralGradebooks => with_advice!(lang, desk_several_gradebooks),
            Self::FilesAreOld => with_advice!(lang, desk_files_are_old),
            Self::Fault => with_advice!(lang, desk_fault),
        };
        vec![complaint.into()]
    }
}
