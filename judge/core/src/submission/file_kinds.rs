//! What kind of file a name, or the first few bytes, suggest.

use super::{names, notebook};
use crate::Language;
use crate::language::{extension, is_header};

/// Reports, build products and archives: no program reads them, so only their names are kept.
const UNREAD_EXTENSIONS: &[&str] = &[
    "7z", "class", "doc", "docx", "exe", "gif", "ilk", "ipch", "jar", "jpeg", "jpg", "mov", "mp4",
    "o", "obj", "pch", "pdb", "pdf", "png", "ppt", "pptx", "pyc", "rar", "sdf", "wps", "zip",
];

/// The files that a marker opens. A browser runs nothing in any of these.
const DOCUMENT_EXTENSIONS: &[&str] = &[
    "bmp", "doc", "docx", "gif", "jpeg", "jpg", "odt", "pdf", "png", "ppt", "pptx", "rtf", "webp",
    "wps",
];

const PICTURE_EXTENSIONS: &[&str] = &["bmp", "gif", "jpeg", "jpg", "png", "webp"];

const WORDS_FOR_A_REPORT: &[&str] = &["report", "readme", "writeup", "报告", "说明"];

// How compiled code starts.
const LINUX_MARK: &[u8] = b"\x7fELF";
const WINDOWS_MARK: &[u8] = b"MZ\x90";
const MACOS_MARK: &[u8] = b"\xcf\xfa\xed\xfe";
const MACOS_UNIVERSAL_MARK: &[u8] = b"\xca\xfe\xba\xbe";

pub fn is_source(name: &str) -> bool {
    Language::of_file(name).is_some() || is_header(name) || notebook::is_named_so(name)
}

pub(super) fn is_never_read(name: &str) -> bool {
    UNREAD_EXTENSIONS.contains(&extension(name).as_str())
}

pub fn is_document(name: &str) -> bool {
    DOCUMENT_EXTENSIONS.contains(&extension(name).as_str())
}

pub fn is_picture(name: &str) -> bool {
    PICTURE_EXTENSIONS.contains(&extension(name).as_str())
}

pub fn is_a_text_report(name: &str) -> bool {
    match extension(name).as_str() {
        "md" => true,
        "txt" => is_named_as_a_report(name),
        _ => false,
    }
}

pub fn is_named_as_a_report(name: &str) -> bool {
    let base = names::base(name).to_lowercase();
    WORDS_FOR_A_REPORT.iter().any(|word| base.contains(word))
}

/// Whether it is compiled code for any system.
pub(super) fn is_binary(bytes: &[u8]) -> bool {
    let marks = [LINUX_MARK, WINDOWS_MARK, MACOS_MARK, MACOS_UNIVERSAL_MARK];
    marks.iter().any(|mark| bytes.starts_with(mark))
}

/// Whether this system can run it as it is.
pub fn is_executable(bytes: &[u8]) -> bool {
    let is_a_script = bytes.starts_with(b"#!");
    match std::env::consts::OS {
        "windows" => bytes.starts_with(WINDOWS_MARK),
        "macos" => is_a_script || bytes.starts_with(MACOS_MARK),
        _ => is_a_script || bytes.starts_with(LINUX_MARK),
    }
}
