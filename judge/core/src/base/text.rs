//! Users' files as text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub use encoding_rs::{Encoding, GBK, UTF_8};

/// Decodes UTF-8, UTF-16 with a byte-order mark, GBK and the other legacy encodings.
pub fn decode(bytes: &[u8]) -> String {
    encoding_of(bytes).decode(bytes).0.into_owned()
}

/// Decodes what a program has printed, on a machine or in the page.
/// A stray byte spoils only itself.
pub fn decode_output(bytes: &[u8], encoding: &'static Encoding) -> String {
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}

/// Guesses the encoding. It takes no notice of a byte-order mark.
pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A short comment is thin evidence, and most of our users write Chinese.
    detector.guess(Some(b"cn"), Utf8Detection::Allow)
}

/// Takes off the byte-order mark that Windows programs often write.
pub fn without_byte_order_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// Turns each `\r\n`, and each lone `\r`, into `\n`.
pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// `text` if it fits in `max_bytes`, or else its start and its end around a line of `…`.
pub fn shorten(text: &str, max_bytes: usize) -> String {
    if text.len() <= max_bytes {
        return text.to_owned();
    }
    let head_end = text.ceil_char_boundary(max_bytes / 2);
    let tail_start = text.ceil_char_boundary(text.len() - max_bytes / 2);
    format!("{}\n…\n{}", &text[..head_end], &text[tail_start..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stray_byte_in_output_spoils_only_itself() {
        for stray in [0xe4, 0xff] {
            assert_eq!(
                decode_output(&["上".as_bytes(), &[stray]].concat(), UTF_8),
                "上\u{fffd}"
            );
        }
    }

    #[test]
    fn short_gbk_text_is_read_as_gbk() {
        for text in [
            "// 誠\nint a;",
            "# 八数码",
            "张三/作业.py",
            "1，2，3",
            "print('上')",
        ] {
            assert_eq!(decode(&encoding_rs::GBK.encode(text).0), text);
        }
    }

    #[test]
    fn shortening_keeps_both_ends_and_whole_characters() {
        assert_eq!(shorten("上下左右上下左右", 8), "上下\n…\n右");
        assert_eq!(shorten("short", 8), "short");
    }
}
