//! A student's reports as a marker gets them: as files under `reports/`, and as data for the page.
//! The page's `class/details.js` has the same types, and says what each field is.

mod order;

use std::collections::BTreeMap;

use npuzzle_core::Digest;
use npuzzle_core::base::{text, visible};
use npuzzle_core::language::extension;
use npuzzle_core::submission::{is_picture, names, notebook, pasted};
use serde::Serialize;

use crate::documents::tree::{self, Node};
use crate::documents::{Document, Unreadable};
use crate::folder::file_names::{self, FileCopy};
use crate::folder::out_folder::OutFolder;
use crate::{ClassError, Graded, Store};

/// The page holds about this much of one student's reports, and `reports/` has the rest.
const MAX_BYTES_IN_THE_PAGE: usize = 256 << 10;
/// This much of each report is shown, even when the earlier ones have taken all the room.
const MIN_BYTES_OF_A_REPORT: usize = 2 << 10;
const FILE_NAME_COLUMNS: usize = 120;
/// A line of prose has about this many words, or twice as many Chinese characters.
const WORDS_IN_A_LINE: usize = 10;

#[derive(Serialize)]
pub struct ReportFileData {
    name: String,
    path: String,
    #[serde(flatten)]
    shown: Shown,
}

#[derive(Serialize)]
#[serde(tag = "shown", rename_all = "camelCase")]
enum Shown {
    Pdf,
    Picture,
    Document {
        nodes: Vec<Node>,
        /// The path of each picture, by what its node calls it.
        pictures: BTreeMap<String, String>,
    },
    OnlyCode,
    Unreadable {
        why: Unreadable,
    },
    Link,
}

/// Puts their reports, and the pictures within those, under `reports/`.
pub fn write(graded: &Graded, out: &OutFolder) -> Result<(), ClassError> {
    let stem = &graded.file_stem;
    for report in file_names::documents(stem, &all_reports(graded, out.store)) {
        out.link(&report.path, report.contents)?;
        if is_shown_by_the_browser(report.name) {
            continue;
        }
        let document = out
            .store
            .document(report.name, report.contents)
            .unwrap_or_default();
        for picture in &document.pictures {
            let path = file_names::picture(stem, &picture.file_name);
            out.link_to(
                &path,
                &out.store.path_of_a_picture(picture),
                &picture.digest,
            )?;
        }
    }
    for report in file_names::earlier_documents(stem, &graded.work.earlier_reports) {
        out.link(&report.path, report.contents)?;
    }
    Ok(())
}

/// Gives the likeliest report first. A picture that a report shows is not listed again.
pub fn data(graded: &Graded, store: &Store) -> Vec<ReportFileData> {
    let reports = all_reports(graded, store);
    let mut copies = file_names::documents(&graded.file_stem, &reports);
    copies.sort_by_cached_key(|copy| order::place_of(copy.name));

    let mut files = Vec::new();
    let mut paths_shown = Vec::new();
    let mut room = MAX_BYTES_IN_THE_PAGE;
    for copy in &copies {
        let shown = if paths_shown.contains(&copy.path) {
            continue;
        } else if is_picture(copy.name) {
            Shown::Picture
        } else if is_shown_by_the_browser(copy.name) {
            Shown::Pdf
        } else {
            match store.document(copy.name, copy.contents) {
                Ok(document) if document.nodes.is_empty() && notebook::is_named_so(copy.name) => {
                    Shown::OnlyCode
                }
                Ok(Document { mut nodes, .. }) => {
                    room = room.max(MIN_BYTES_OF_A_REPORT);
                    tree::cut_to_fit(&mut nodes, &mut room);
                    let pictures = picture_paths(&nodes, copy.name, &copies, &graded.file_stem);
                    paths_shown.extend(pictures.values().cloned());
                    Shown::Document { nodes, pictures }
                }
                Err(why) => Shown::Unreadable { why },
            }
        };
        files.push(file_data(copy, shown));
    }
    files
}

pub fn earlier_data(graded: &Graded) -> Vec<ReportFileData> {
    let copies = file_names::earlier_documents(&graded.file_stem, &graded.work.earlier_reports);
    copies
        .iter()
        .map(|copy| file_data(copy, Shown::Link))
        .collect()
}

fn file_data(copy: &FileCopy<Digest>, shown: Shown) -> ReportFileData {
    ReportFileData {
        name: visible::clipped(copy.name, FILE_NAME_COLUMNS),
        path: copy.path.clone(),
        shown,
    }
}

fn is_shown_by_the_browser(name: &str) -> bool {
    is_picture(name) || extension(name) == "pdf"
}

/// A text file may be a report under any name, so its contents must tell it from a program's data.
fn all_reports(graded: &Graded, store: &Store) -> BTreeMap<String, Digest> {
    let mut reports = graded.work.reports.clone();
    for (name, digest) in &graded.work.other_texts {
        let text = text::decode(&store.get(digest).unwrap_or_default());
        if text.lines().any(is_prose) || pasted::holds_a_program(&text, [].iter()) {
            reports.insert(name.clone(), digest.clone());
        }
    }
    reports
}

fn is_prose(line: &str) -> bool {
    let is_a_word = |word: &&str| word.len() > 1 && word.starts_with(char::is_alphabetic);
    let words = line.split_whitespace().filter(is_a_word).count();
    let chinese = line.matches(|each| ('一'..='鿿').contains(&each)).count();
    words + chinese / 2 >= WORDS_IN_A_LINE
}

fn picture_paths(
    nodes: &[Node],
    report: &str,
    copies: &[FileCopy<Digest>],
    stem: &str,
) -> BTreeMap<String, String> {
    let mut paths = BTreeMap::new();
    for leaf in tree::leaves(nodes) {
        if let Node::Picture(file_name) = leaf {
            paths.insert(file_name.clone(), file_names::picture(stem, file_name));
        }
        if let Node::LinkedPicture(address) = leaf
            && let Some(copy) = find_picture(address, report, copies)
        {
            paths.insert(address.clone(), copy.path.clone());
        }
    }
    paths
}

/// An address often names a folder of the student's own computer, and a course system drops
/// folders. So where the path finds nothing, a name that only one picture has will do.
fn find_picture<'c, 'f>(
    address: &str,
    report: &str,
    copies: &'c [FileCopy<'f, Digest>],
) -> Option<&'c FileCopy<'f, Digest>> {
    let pictures = copies.iter().filter(|copy| is_picture(copy.name));
    let beside = names::join(names::folder(report), address);
    if let Some(exact) = pictures
        .clone()
        .find(|copy| Some(copy.name) == beside.as_deref())
    {
        return Some(exact);
    }
    let wanted = address.rsplit(['/', '\\']).next()?;
    let namesakes: Vec<_> = pictures
        .filter(|copy| names::base(copy.name).eq_ignore_ascii_case(wanted))
        .collect();
    match namesakes[..] {
        [only] => Some(only),
        _ => None,
    }
}
