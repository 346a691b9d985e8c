// A source file, with line numbers and syntax colours.

import { make } from "./dom.js";

const PYTHON_WORDS = `False None True and as assert async await break class continue def del elif else except finally
  for from global if import in is lambda nonlocal not or pass raise return try while with yield`;
/** Of C, C++, Java and Rust together. */
const BRACE_WORDS = `auto bool boolean break case catch char class const constexpr continue default delete do double else
  enum extends false final float fn for if impl implements import in inline int interface let long loop match mod mut
  namespace new null nullptr operator package private protected pub public return short signed sizeof static struct switch
  template this throw throws true try typedef typename union unsigned use using var void while`;

/**
 * @param {string} words
 * @param {RegExp} comment
 * @param {RegExp} string
 */
function syntax(words, comment, string) {
  const keyword = `\\b(?:${words.split(/\s+/).join("|")})\\b|^[ \\t]*#[ \\t]*[a-z]+`;
  return new RegExp(`(?<comment>${comment.source})|(?<string>${string.source})|(?<keyword>${keyword})|(?<number>\\b\\d[\\w.]*)`, "gm");
}

const PYTHON = syntax(PYTHON_WORDS, /#.*/, /"{3}[\s\S]*?(?:"{3}|$(?!\n))|'{3}[\s\S]*?(?:'{3}|$(?!\n))|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/);
const BRACES = syntax(BRACE_WORDS, /\/\/.*|\/\*[\s\S]*?(?:\*\/|$(?!\n))/, /"(?:\\.|[^"\\\n])*"?|'(?:\\.\w*|[^'\\\n])'/);

/**
 * @param {string} name
 * @param {string} text
 */
export function makeListing(name, text) {
  const lines = [make("div")];
  /** @type {(piece: string, kind?: string) => void} */
  const add = (piece, kind) =>
    piece.split("\n").forEach((part, index) => {
      if (index > 0) lines.push(make("div"));
      if (part) lines[lines.length - 1].append(kind ? make("span", { class: kind }, part) : part);
    });
  const code = text.trimEnd();
  let done = 0;
  const tokens = /\.(md|txt)$/i.test(name) ? [] : code.matchAll(/\.pyw?$/i.test(name) ? PYTHON : BRACES);
  for (const token of tokens) {
    add(code.slice(done, token.index));
    add(token[0], Object.entries(token.groups ?? {}).find(([, found]) => found)?.[0]);
    done = token.index + token[0].length;
  }
  add(code.slice(done));
  return make("pre", { class: "listing" }, lines);
}
