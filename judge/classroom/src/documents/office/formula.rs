//! Writes one of Word's formulas on a line, as in `∑_(i=1)^8 |x_i − y_i|`.

use roxmltree::Node;

use super::xml;

pub fn text_of(node: Node) -> String {
    let part = |name: &str| xml::child(node, &[name]).map(text_of).unwrap_or_default();
    let sign = |path: &[&str], usual: &'static str| xml::value(node, path).unwrap_or(usual);
    match xml::name(node) {
        "t" => node.text().unwrap_or_default().to_owned(),
        "del" => String::new(),
        "f" => format!("{}/{}", grouped(&part("num")), grouped(&part("den"))),
        "sub" | "lim" => after_a_sign('_', &joined(node, "")),
        "sup" => after_a_sign('^', &joined(node, "")),
        "rad" => format!(
            "{}√{}",
            after_a_sign('^', &part("deg")),
            grouped(&part("e"))
        ),
        "nary" => format!(
            "{}{}{} {}",
            sign(&["naryPr", "chr"], "∫"),
            part("sub"),
            part("sup"),
            part("e")
        ),
        "d" => format!(
            "{}{}{}",
            sign(&["dPr", "begChr"], "("),
            joined(node, sign(&["dPr", "sepChr"], "|")),
            sign(&["dPr", "endChr"], ")")
        ),
        "acc" => part("e") + sign(&["accPr", "chr"], "\u{302}"),
        "m" | "eqArr" => joined(node, "; "),
        "mr" | "func" => joined(node, " "),
        _ => joined(node, ""),
    }
}

fn joined(node: Node, separator: &str) -> String {
    let mut parts: Vec<String> = node.children().map(text_of).collect();
    parts.retain(|part| !part.replace('\u{200B}', "").is_empty());
    parts.join(separator)
}

fn after_a_sign(sign: char, text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    format!("{sign}{}", grouped(text))
}

fn grouped(text: &str) -> String {
    if text.chars().count() == 1 || text.chars().all(char::is_alphanumeric) {
        return text.to_owned();
    }
    format!("({text})")
}
