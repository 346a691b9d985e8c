//! Counts the items of a `.docx`'s lists, since the file holds only the pattern of their markers.

use std::collections::HashMap;

use roxmltree::Node;

use super::styles::ListPlace;
use super::xml;
use crate::documents::tree::Kind;

const MAX_LEVELS: usize = 9;
const MAX_PATTERN_CHARS: usize = 30;

/// The levels of each list, by its id.
#[derive(Default)]
pub struct Numbering(HashMap<usize, Vec<Level>>);

#[derive(Clone)]
struct Level {
    format: String,
    /// In `%1.%2`, each digit stands for the number at that level.
    pattern: String,
    first: usize,
    items_so_far: usize,
}

impl Numbering {
    pub fn read(root: Node) -> Self {
        let mut designs = HashMap::new();
        for design in xml::all_named(root, "abstractNum") {
            let levels: Vec<Level> = xml::all_named(design, "lvl")
                .take(MAX_LEVELS)
                .map(Level::read)
                .collect();
            designs.insert(xml::attribute(design, "abstractNumId"), levels);
        }
        let mut lists = HashMap::new();
        for list in xml::all_named(root, "num") {
            if let Some(id) = xml::number(xml::attribute(list, "numId"))
                && let Some(levels) = designs.get(&xml::value(list, &["abstractNumId"]))
            {
                lists.insert(id, levels.clone());
            }
        }
        Self(lists)
    }

    /// Counts one more item. Gives `None` if the document has no such list.
    pub fn next_item(&mut self, place: ListPlace) -> Option<Kind> {
        let levels = self.0.get_mut(&place.list)?;
        levels.get_mut(place.level)?.items_so_far += 1;
        for deeper in &mut levels[place.level + 1..] {
            deeper.items_so_far = 0;
        }
        let own = &levels[place.level];
        let mut marker = match own.format.as_str() {
            "none" => return None,
            // A bullet's own character means something only in a font of symbols.
            "bullet" => Kind::BULLET.to_owned(),
            _ => own.pattern.clone(),
        };
        for (index, level) in levels.iter().enumerate() {
            marker = marker.replace(&format!("%{}", index + 1), &level.number());
        }
        Some(Kind::Item {
            marker,
            indent: place.level,
        })
    }
}

impl Level {
    fn read(node: Node) -> Self {
        let pattern = xml::value(node, &["lvlText"]).unwrap_or_default();
        Self {
            format: xml::value(node, &["numFmt"]).unwrap_or_default().to_owned(),
            pattern: pattern.chars().take(MAX_PATTERN_CHARS).collect(),
            first: xml::number(xml::value(node, &["start"])).unwrap_or(1),
            items_so_far: 0,
        }
    }

    /// Digits stand in for any other way of counting.
    fn number(&self) -> String {
        let number = self.first + self.items_so_far.saturating_sub(1);
        let signs = match self.format.as_str() {
            "lowerLetter" => "abcdefghijklmnopqrstuvwxyz",
            "upperLetter" => "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            "chineseCounting" | "chineseCountingThousand" | "japaneseCounting" => {
                "一二三四五六七八九十"
            }
            _ => "",
        };
        match signs.chars().nth(number.wrapping_sub(1)) {
            Some(sign) => sign.to_string(),
            None => number.to_string(),
        }
    }
}
