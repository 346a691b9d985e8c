//! The names in an archive, which need not say how they are encoded.

use crate::base::text;

/// Each comes with whether it is known to be UTF-8. They are decoded before they are split, since
/// the second byte of a GBK character can be a backslash.
pub fn decoded_names(names: &[(impl AsRef<[u8]>, bool)]) -> Vec<String> {
    // Together, since one name is thin evidence: 郑伟 in GBK is valid UTF-8 too.
    let unmarked: Vec<_> = names
        .iter()
        .filter(|name| !name.1)
        .map(|name| name.0.as_ref())
        .collect();
    let guess = text::encoding_of(&unmarked.join(&b'\n'));
    let decode = |name: &[u8], is_utf8: bool| {
        let encoding = if is_utf8 { encoding_rs::UTF_8 } else { guess };
        encoding.decode_without_bom_handling(name).0.into_owned()
    };
    names
        .iter()
        .map(|(name, is_utf8)| decode(name.as_ref(), *is_utf8))
        .collect()
}
