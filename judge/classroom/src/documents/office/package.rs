//! The files within a document, which are unpacked only up to a limit on all of them together.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use npuzzle_core::submission::names;
use zip::ZipArchive;

use super::xml;
use crate::documents::MAX_UNPACKED_BYTES;
use crate::documents::builder::{Builder, MAX_PICTURE_BYTES};
use crate::documents::document::Unreadable;

pub struct Package<'b> {
    archive: ZipArchive<Cursor<&'b [u8]>>,
    room_for_xml: usize,
    room_for_pictures: usize,
}

impl<'b> Package<'b> {
    pub fn open(bytes: &'b [u8]) -> Result<Self, Unreadable> {
        Ok(Self {
            archive: ZipArchive::new(Cursor::new(bytes)).map_err(|_| Unreadable::Damaged)?,
            room_for_xml: MAX_UNPACKED_BYTES,
            room_for_pictures: MAX_PICTURE_BYTES,
        })
    }

    pub fn has(&self, part: &str) -> bool {
        self.archive.index_for_name(part).is_some()
    }

    /// Gives the parts that are named by `prefix`, then perhaps a number, then `.xml`, in order.
    pub fn numbered_parts(&self, prefix: &str) -> Vec<String> {
        let mut parts = Vec::new();
        for name in self.archive.file_names().flatten() {
            if let Some(rest) = name.strip_prefix(prefix)
                && let Some(number) = rest.strip_suffix(".xml")
                && number.bytes().all(|digit| digit.is_ascii_digit())
            {
                parts.push(name.to_string());
            }
        }
        parts.sort_by_key(|name| (name.len(), name.clone()));
        parts
    }

    pub fn xml(&mut self, part: &str) -> Result<String, Unreadable> {
        let bytes = unpack(&mut self.archive, part, &mut self.room_for_xml)?;
        String::from_utf8(bytes).map_err(|_| Unreadable::Damaged)
    }

    /// Reads a part without which the text can still be shown.
    pub fn optional<T: Default>(
        &mut self,
        part: &str,
        read: impl FnOnce(roxmltree::Node) -> T,
    ) -> T {
        let text = self.xml(part).unwrap_or_default();
        match xml::parse(&text) {
            Ok(document) => read(document.root()),
            Err(_) => T::default(),
        }
    }

    /// Gives the path of each file that `part` refers to, by the id that it uses for it.
    pub fn relationships(&mut self, part: &str) -> HashMap<String, String> {
        let folder = names::folder(part);
        self.optional(
            &format!("{folder}/_rels/{}.rels", names::base(part)),
            |root| {
                let mut paths = HashMap::new();
                for relationship in xml::all_named(root, "Relationship") {
                    let id = xml::attribute(relationship, "Id").unwrap_or_default();
                    let target = xml::attribute(relationship, "Target").unwrap_or_default();
                    let from_the_root = || target.trim_start_matches('/').to_owned();
                    paths.insert(
                        id.to_owned(),
                        names::join(folder, target).unwrap_or_else(from_the_root),
                    );
                }
                paths
            },
        )
    }

    /// A picture that cannot be unpacked is named in its place.
    pub fn add_picture(&mut self, path: &str, builder: &mut Builder) {
        let bytes = unpack(&mut self.archive, path, &mut self.room_for_pictures);
        builder.picture(names::base(path), &bytes.unwrap_or_default());
    }
}

fn unpack(
    archive: &mut ZipArchive<Cursor<&[u8]>>,
    path: &str,
    room: &mut usize,
) -> Result<Vec<u8>, Unreadable> {
    let file = archive.by_name(path).map_err(|_| Unreadable::Damaged)?;
    let mut bytes = Vec::new();
    // The one extra byte shows that the file was too large.
    let read = file.take(*room as u64 + 1).read_to_end(&mut bytes);
    let fits = bytes.len() <= *room;
    *room = room.saturating_sub(bytes.len());
    read.map_err(|_| Unreadable::Damaged)?;
    if !fits {
        return Err(Unreadable::TooLarge);
    }
    Ok(bytes)
}
