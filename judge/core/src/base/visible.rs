//! Users' text stays text: nothing in it may move the cursor, set a colour or hide itself.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use unicode_width::UnicodeWidthChar;

/// Controls, zero-width and direction marks, and spaces that pass for an ordinary one.
static INVISIBLE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}]--[ ]]").unwrap()
});

/// Spells out each invisible character, line ends included.
pub fn spelt_out(text: &str) -> String {
    replace_invisible(text, |character| match character {
        '\n' => r"\n".to_owned(),
        '\r' => r"\r".to_owned(),
        '\t' => r"\t".to_owned(),
        '\0'..='\x7f' => format!(r"\x{:02x}", u32::from(character)),
        _ => format!("<U+{:04X}>", u32::from(character)),
    })
}

/// Does as [`spelt_out`] does, but keeps the lines, and turns tabs into spaces.
pub fn lines_spelt_out(text: &str) -> String {
    let lines: Vec<String> = text
        .lines()
        .map(|line| spelt_out(&line.replace('\t', "    ")))
        .collect();
    lines.join("\n")
}

/// JSON of the same meaning that is safe to print. JSON itself escapes only the ASCII controls.
pub fn json_escaped(json: &str) -> String {
    replace_invisible(json, |character| match character {
        '\n' => "\n".to_owned(),
        _ => character
            .encode_utf16(&mut [0; 2])
            .iter()
            .map(|unit| format!(r"\u{unit:04x}"))
            .collect(),
    })
}

/// Spells `text` out and cuts it to `columns`. If it was cut, a `…` follows.
pub fn clipped(text: &str, columns: usize) -> String {
    let start: String = text.chars().take(columns + 1).collect();
    let mut kept = String::new();
    let mut used = 0;
    for character in spelt_out(&start).chars() {
        // Combining marks count too, or a flood of them would pass as no width at all.
        used += character.width().unwrap_or(1).max(1);
        if used > columns {
            kept.push('…');
            break;
        }
        kept.push(character);
    }
    kept
}

fn replace_invisible(text: &str, spell: impl Fn(char) -> String) -> String {
    let spell = |found: &Captures| found[0].chars().map(&spell).collect::<String>();
    INVISIBLE.replace_all(text, spell).into_owned()
}

/// Makes `text` safe as the text of an element, in HTML or XML.
pub fn html_escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOSTILE: &str = "a\x1b[31m\u{9b}\u{202e}\u{a0}\u{e0041} 上\r\n";

    #[test]
    fn invisible_characters_are_spelt_out() {
        assert_eq!(
            spelt_out(HOSTILE),
            r"a\x1b[31m<U+009B><U+202E><U+00A0><U+E0041> 上\r\n"
        );
    }

    #[test]
    fn escaped_json_means_the_same() {
        let json = json_escaped(&serde_json::to_string(HOSTILE).unwrap());
        assert!(json.replace('上', "").is_ascii());
        assert_eq!(serde_json::from_str::<String>(&json).unwrap(), HOSTILE);
    }

    #[test]
    fn clipping_counts_columns() {
        assert_eq!(clipped("上下左右", 5), "上下…");
        assert_eq!(clipped("udlr", 4), "udlr");
    }
}
