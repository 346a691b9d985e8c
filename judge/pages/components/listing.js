// A source file, with line numbers and syntax colours. Prism only splits the text into tokens.

import "./prism-options.js";
import Prism from "prismjs/components/prism-core.js";
// Each grammar builds on those before it.
import "prismjs/components/prism-clike.js";
import "prismjs/components/prism-c.js";
import "prismjs/components/prism-cpp.js";
import "prismjs/components/prism-java.js";
import "prismjs/components/prism-python.js";
import "prismjs/components/prism-rust.js";
import { make } from "./dom.js";

/** @typedef {{text: string, colour: string | undefined}} Piece */

/** The first row that fits a file's name gives its grammar. Any other file is shown plain. */
const GRAMMARS = [
  { names: /\.(py|pyw|ipynb)$/i, grammar: Prism.languages.python },
  { names: /\.java$/i, grammar: Prism.languages.java },
  { names: /\.rs$/i, grammar: Prism.languages.rust },
  { names: /\.c$/, grammar: Prism.languages.c },
  { names: /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx)$/i, grammar: Prism.languages.cpp },
];

/** The CSS class for each of Prism's types of token that has a colour. */
const COLOURS = new Map([
  ["comment", "comment"],
  ["string", "string"],
  ["char", "string"],
  ["triple-quoted-string", "string"],
  ["raw-string", "string"],
  ["keyword", "keyword"],
  ["boolean", "keyword"],
  ["directive", "keyword"],
  ["directive-hash", "keyword"],
  ["number", "number"],
]);

/**
 * Flattens Prism's nested tokens. One that has no colour takes that of the token around it.
 * @param {import("prismjs").TokenStream} tokens
 * @param {string} [colour]
 * @returns {Piece[]}
 */
function piecesOf(tokens, colour) {
  if (typeof tokens === "string") return [{ text: tokens, colour }];
  if (Array.isArray(tokens)) return tokens.flatMap((token) => piecesOf(token, colour));
  return piecesOf(tokens.content, COLOURS.get(tokens.type) ?? colour);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function makeListing(name, text) {
  const code = text.trimEnd();
  const grammar = GRAMMARS.find(({ names }) => names.test(name))?.grammar;
  const tokens = grammar ? Prism.tokenize(code, grammar) : code;

  let line = make("div");
  const listing = make("pre", { class: "listing" }, line);
  for (const piece of piecesOf(tokens)) {
    for (const [index, part] of piece.text.split("\n").entries()) {
      if (index > 0) {
        line = make("div");
        listing.append(line);
      }
      if (part === "") continue;
      line.append(piece.colour ? make("span", { class: piece.colour }, part) : part);
    }
  }
  return listing;
}
