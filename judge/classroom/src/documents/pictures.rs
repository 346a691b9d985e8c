//! Adds the pictures that Markdown and HTML refer to by an address.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use percent_encoding::percent_decode_str;

use super::builder::Builder;

/// The pictures that were pasted into a notebook's cell, in Base64, by name.
pub type Attachments = BTreeMap<String, String>;

pub fn add_by_address(address: &str, attachments: &Attachments, builder: &mut Builder) {
    if let Some(data) = address.strip_prefix("data:") {
        let (media_type, encoded) = data.split_once(";base64,").unwrap_or_default();
        return add_encoded(media_type, encoded, builder);
    }
    let decoded = percent_decode_str(address).decode_utf8_lossy();
    let Some(name) = decoded.strip_prefix("attachment:") else {
        return builder.linked_picture(&decoded);
    };
    match attachments.get(name) {
        Some(encoded) => add_encoded(name, encoded, builder),
        None => builder.linked_picture(name),
    }
}

/// What is not Base64 is no picture, and so is named in its place.
pub fn add_encoded(name: &str, encoded: &str, builder: &mut Builder) {
    let unbroken: String = encoded.split_ascii_whitespace().collect();
    let bytes = BASE64_STANDARD.decode(unbroken).unwrap_or_default();
    builder.picture(name, &bytes);
}
