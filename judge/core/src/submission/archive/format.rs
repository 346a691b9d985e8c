//! An archive's format, which its contents tell better than its name.

use std::cell::RefCell;
use std::io::Read;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use super::repack::{Allowance, Repacker, broken};
use super::tarball::{self, Compression};
use super::{rar, seven_zip};
use crate::Obstacle;
use crate::language::extension;
use crate::submission::Spool;

/// The endings of archives that are not zips.
const OTHER_EXTENSIONS: [&str; 11] = [
    "7z", "bz2", "gz", "rar", "tar", "tbz2", "tgz", "txz", "tzst", "xz", "zst",
];

/// The formats that are repacked as a zip before they are read.
#[derive(Clone, Copy)]
pub enum ArchiveFormat {
    Rar,
    SevenZip,
    Tar(Compression),
}

pub fn is_zip(name: &str) -> bool {
    extension(name) == "zip"
}

pub fn is_archive(name: &str) -> bool {
    let ending = extension(name);
    ending == "zip" || ending == "zipx" || OTHER_EXTENSIONS.contains(&ending.as_str())
}

impl ArchiveFormat {
    /// The format of the archive `name`. It is `None` for a zip, which may start with anything.
    pub fn of(name: &str, source: &mut dyn Spool) -> Result<Option<Self>, Obstacle> {
        let mut start = Vec::new();
        source.rewind()?;
        source.take(512).read_to_end(&mut start)?;
        source.rewind()?;
        let format = match &start[..] {
            [b'P', b'K', 3, 4, ..] => return Ok(None),
            _ if tarball::is_tar(&start) => Self::Tar(Compression::None),
            [b'R', b'a', b'r', b'!', 0x1a, 7, ..] => Self::Rar,
            [b'7', b'z', 0xbc, 0xaf, ..] => Self::SevenZip,
            [b'B', b'Z', b'h', ..] => Self::Tar(Compression::Bzip2),
            [0x1f, 0x8b, ..] => Self::Tar(Compression::Gzip),
            [0xfd, b'7', b'z', b'X', b'Z', ..] => Self::Tar(Compression::Xz),
            [0x28, 0xb5, 0x2f, 0xfd, ..] => {
                return Err(Obstacle::UnsupportedMethod("Zstandard".into()));
            }
            _ if OTHER_EXTENSIONS.contains(&extension(name).as_str()) => {
                return Err(Obstacle::UnsupportedArchive);
            }
            _ => return Ok(None),
        };
        Ok(Some(format))
    }

    /// Writes the archive to `spool` as a zip. `allowance` is spent even if it is broken.
    pub fn repack(
        self,
        source: Box<dyn Spool>,
        spool: Box<dyn Spool>,
        allowance: &mut Allowance,
    ) -> Result<Box<dyn Spool>, Obstacle> {
        let zip = Rc::new(RefCell::new(Repacker::new(spool, *allowance)));
        let copy = || match self {
            Self::Rar => rar::copy(source, &zip),
            Self::SevenZip => seven_zip::copy(source, &mut zip.borrow_mut()),
            Self::Tar(compression) => tarball::copy(source, compression, &mut zip.borrow_mut()),
        };
        // One student's damaged file must not end the grading of a class.
        let copied = catch_unwind(AssertUnwindSafe(copy));
        *allowance = zip.borrow().allowance;
        match copied {
            Ok(result) => result?,
            Err(_panic) => return Err(broken("it is damaged")),
        }
        zip.borrow_mut().finish()
    }
}
