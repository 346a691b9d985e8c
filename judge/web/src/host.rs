//! The one way out of the module: a question as JSON, and its answer as bytes. The page's
//! `worker/core.js` is the other side.
#![expect(unsafe_code, reason = "the worker supplies these functions")]

use npuzzle_core::base::text;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Has the worker answer a question, and gives the length of the answer.
    fn put_question(start: *const u8, length: usize) -> usize;
    /// Has the worker copy its last answer into the module's memory.
    fn take_answer(start: *mut u8);
}

/// In JSON, bytes are a string with a character for each.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Bytes(pub Vec<u8>);

impl Bytes {
    /// Reads them as a program's output.
    pub fn text(&self) -> String {
        text::decode_output(&self.0, text::UTF_8)
    }
}

impl From<String> for Bytes {
    fn from(text: String) -> Self {
        Self(text.chars().map(|character| character as u8).collect())
    }
}

impl From<Bytes> for String {
    fn from(Bytes(bytes): Bytes) -> Self {
        bytes.into_iter().map(char::from).collect()
    }
}

pub fn ask_for_bytes(question: Value) -> Vec<u8> {
    let question = question.to_string();
    // SAFETY: the worker reads just these bytes, before it returns.
    let length = unsafe { put_question(question.as_ptr(), question.len()) };
    let mut answer = vec![0; length];
    // SAFETY: it writes as many bytes as it has just said.
    unsafe { take_answer(answer.as_mut_ptr()) };
    answer
}

pub fn ask<T: DeserializeOwned>(question: Value) -> T {
    let answer = ask_for_bytes(question);
    serde_json::from_slice(&answer).expect("the worker is built with this module")
}

/// Sends the page something to show.
pub fn tell(news: impl Serialize) {
    ask_for_bytes(json!({ "ask": "tell", "news": news }));
}
