//! The temporary folder of one run: the case's scratch folder, and beside it the files through
//! which the case and the judge speak.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use npuzzle_core::Limits;

use crate::sandbox::Input;
use crate::sandbox::copy::Originals;
use crate::sandbox::folder::{self, PrivateFolder, Size};

/// Dropping it removes the folder.
pub struct RunFolder {
    pub scratch: PathBuf,
    pub stdin: PathBuf,
    /// The case finds this path in `JUDGE_CHANNEL`.
    pub channel: PathBuf,
    /// The case finds this path in `JUDGE_STARTED`.
    pub start_note: PathBuf,
    /// The most that the scratch folder may hold, with what was put there for the case.
    allowed: Size,
    _removed_on_drop: PrivateFolder,
}

impl RunFolder {
    pub fn new(
        originals: &Originals,
        working_dir: &Path,
        input: &Input,
        limits: Limits,
    ) -> io::Result<Self> {
        let private = PrivateFolder::new()?;
        // This is the long form of its name, which is the one that a program will print.
        let root = dunce::canonicalize(private.path())?;
        let scratch = root.join("case");
        fs::create_dir(&scratch)?;
        originals.copy_into(&scratch)?;
        input.place_files(&scratch.join(working_dir))?;
        let stdin = root.join("in");
        fs::write(&stdin, &input.stdin)?;

        let placed = originals.size().plus(input.size());
        Ok(Self {
            scratch,
            stdin,
            channel: root.join("channel"),
            start_note: root.join("started"),
            allowed: Size::allowed_by(limits).plus(placed),
            _removed_on_drop: private,
        })
    }

    pub fn is_over_limit(&self) -> bool {
        folder::room_left(&self.scratch, self.allowed).is_none()
    }

    /// Gives the CPU time that the command's start took, once it has announced that in a whole
    /// line.
    pub fn cpu_of_the_start(&self) -> Option<Duration> {
        let text = fs::read_to_string(&self.start_note).ok()?;
        let seconds = text.strip_suffix('\n')?.parse().ok()?;
        Duration::try_from_secs_f64(seconds).ok()
    }
}
