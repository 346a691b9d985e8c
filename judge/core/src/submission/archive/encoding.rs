//! The names in an archive, which need not say how they are encoded.

use crate::base::text;

pub struct RawName {
    pub bytes: Vec<u8>,
    /// Whether the archive says that it is UTF-8. If not, it still may be.
    pub is_marked_as_utf8: bool,
}

/// Names are decoded before they are split, since the second byte of a GBK character can be a
/// backslash.
pub fn decoded_names(names: &[RawName]) -> Vec<String> {
    // The guess is made from all together, since one name is thin evidence: 郑伟 in GBK is valid
    // UTF-8 too.
    let unmarked: Vec<&[u8]> = names
        .iter()
        .filter(|name| !name.is_marked_as_utf8)
        .map(|name| name.bytes.as_slice())
        .collect();
    let guess = text::encoding_of(&unmarked.join(&b'\n'));
    let mut decoded = Vec::new();
    for name in names {
        let encoding = if name.is_marked_as_utf8 {
            text::UTF_8
        } else {
            guess
        };
        let (text, _) = encoding.decode_without_bom_handling(&name.bytes);
        decoded.push(text.into_owned());
    }
    decoded
}
