//! A source with braces and semicolons, as statements and the blocks within them.

use npuzzle_core::language::code::{Code, Token, TokenKind};

/// Blocks that lie deeper than this are left as they are.
const DEEPEST: usize = 40;
const TYPE_WORDS: [&str; 7] = [
    "class",
    "struct",
    "union",
    "interface",
    "record",
    "namespace",
    "extern",
];
/// These carry on the statement before them, or must come first in their own.
const NEVER_AFTER_A_HOOK: [&str; 6] = ["else", "while", "catch", "finally", "case", "default"];

/// The tokens up to a semicolon, or up to the end of a block.
pub struct Statement<'t, 's> {
    /// Those before its block, or before its semicolon if it has none. There is at least one.
    pub head: &'t [Token<'s>],
    pub block: Option<Vec<Statement<'t, 's>>>,
}

impl<'s> Statement<'_, 's> {
    pub fn first(&self) -> Token<'s> {
        self.head[0]
    }

    /// Whether another statement may be put before it, in a block of code.
    pub fn takes_a_hook(&self) -> bool {
        let first = self.first();
        first.kind == TokenKind::Name && !NEVER_AFTER_A_HOOK.contains(&first.text)
    }

    /// The tokens of its head that no brackets hold, with the brackets that open those.
    pub fn outer_tokens(&self) -> Vec<Token<'s>> {
        let mut outer = Vec::new();
        let mut at = 0;
        while at < self.head.len() {
            outer.push(self.head[at]);
            at = end_of_group(self.head, at);
        }
        outer
    }

    pub fn has(&self, text: &str) -> bool {
        self.outer_tokens().iter().any(|token| token.text == text)
    }

    /// Whether its block holds the members of a type or a namespace, and not code.
    pub fn declares_a_type(&self) -> bool {
        let outer = self.outer_tokens();
        let is_a_type_word = |token: &Token| TYPE_WORDS.contains(&token.text);
        let Some(word) = outer.iter().rposition(is_a_type_word) else {
            return false;
        };
        // A function may return a `struct Node *`, and a record lists its fields in brackets.
        outer[word].text == "record" || outer[word..].iter().all(|token| token.text != "(")
    }
}

/// The tokens that are no part of a directive such as `#define`.
pub fn without_directives<'s>(code: &Code<'s>) -> Vec<Token<'s>> {
    let mut kept = Vec::new();
    let mut is_in_a_directive = false;
    for (index, &token) in code.tokens.iter().enumerate() {
        if code.is_first_on_its_line(index) && code.text_before(index) != "\\" {
            is_in_a_directive = token.text == "#";
        }
        if !is_in_a_directive {
            kept.push(token);
        }
    }
    kept
}

pub fn statements<'t, 's>(tokens: &'t [Token<'s>]) -> Vec<Statement<'t, 's>> {
    statements_within(tokens, DEEPEST)
}

fn statements_within<'t, 's>(tokens: &'t [Token<'s>], levels: usize) -> Vec<Statement<'t, 's>> {
    let mut found = Vec::new();
    let mut start = 0;
    let mut at = 0;
    while at < tokens.len() && levels > 0 {
        let end = end_of_group(tokens, at);
        let group = &tokens[at..end];
        if group[0].text == ";" {
            if start < at {
                let head = &tokens[start..at];
                found.push(Statement { head, block: None });
            }
            start = end;
        } else if is_a_block(group, &tokens[start..at], tokens.get(end)) {
            // A block that stands alone has its brace for a head.
            let head = &tokens[start..at.max(start + 1)];
            let block = Some(statements_within(&group[1..group.len() - 1], levels - 1));
            found.push(Statement { head, block });
            start = end;
        }
        at = end;
    }
    found
}

/// Braces may also hold a list of values. Such a list has no semicolon, and no name follows it.
fn is_a_block(group: &[Token], head: &[Token], next: Option<&Token>) -> bool {
    if group[0].text != "{" || group.len() < 2 {
        return false;
    }
    let ends_a_function = head.last().is_some_and(|last| last.text == ")")
        && next.is_none_or(|next| next.kind == TokenKind::Name);
    ends_a_function || group.iter().any(|token| token.text == ";")
}

/// The index after the token at `start` or, if that opens a bracket, after the one that closes it.
pub fn end_of_group(tokens: &[Token], start: usize) -> usize {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate().skip(start) {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        if depth <= 0 {
            return index + 1;
        }
    }
    tokens.len()
}
