// Hands the student their code: one file as it is, and several as a zip.

import { zipSync } from "fflate";
import { make } from "../components/dom.js";

/** @typedef {import("./news.js").OwnFile} OwnFile */

/** @param {OwnFile} file */
function bytesOf({ text, bytes }) {
  if (typeof text === "string") return new TextEncoder().encode(text);
  return Uint8Array.from(bytes ?? "", (character) => character.charCodeAt(0));
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function offer(name, bytes) {
  const blob = new Blob([new Uint8Array(bytes)], { type: "application/octet-stream" });
  make("a", { href: URL.createObjectURL(blob), download: name }).click();
}

/**
 * @param {string} problem A zip is named after it.
 * @param {OwnFile[]} files
 */
export function download(problem, files) {
  if (files.length === 1) {
    offer(files[0].name.replace(/.*\//, ""), bytesOf(files[0]));
    return;
  }
  const entries = files.map((file) => [file.name, bytesOf(file)]);
  offer(`${problem}.zip`, zipSync(Object.fromEntries(entries)));
}
