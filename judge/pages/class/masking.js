// While names are hidden, this takes them out of the judge's sentences and the names of files.
// It looks only for those whom a text is about, since one student's name or id may be another's word or number.

import { label } from "../components/labels.js";
import { course, studentWithId, teamOf } from "./course.js";
import { readDetails } from "./details.js";
import { areNamesHidden, shownId } from "./names.js";

/** @typedef {import("./course.js").Student} Student */
/** @typedef {(text: string) => string} Mask */

/** These are the letters of the Latin, Greek and Cyrillic alphabets, whose words have spaces between them. */
const LETTER = /[A-Za-zÀ-ʯͰ-ԯḀ-ỿ]/;
const EXTENSION = /\.[a-z][a-z\d]{0,4}$/i;
const FILE_NAME = /(?<!\S)\S*\.[a-z][a-z\d]{0,4}(?![a-z\d])/gi;
/** In a sentence, such an id cannot be told from a mark or the number of a line. */
const SHORT_NUMBER = /^\d{0,2}$/;
/** The history and the conflicts quote these columns, whose values are other students' ids and paths. */
const CELL_OF_IDS = /\b(not_a_copy_of|partner|same_as)\b.*/g;
const ELEMENT_OF_A_CELL = /[^\s;,；，。]*[^\s;,；，。.]/g;

/**
 * While a text is masked, a character of private use stands for each student. Their stand-ins go in
 * last, so that no pattern takes a stand-in's number for an id.
 */
const FIRST_TOKEN = 0xf0000;
const ONE_TOKEN_REPEATED = /([\u{f0000}-\u{ffffd}])(?:[\s_,-]*\1)*/gu;

/** @param {Student} student */
function tokenOf(student) {
  return String.fromCodePoint(FIRST_TOKEN + student.index);
}

/** @param {string} tokens */
function standInFor(tokens) {
  const student = course.students[(tokens.codePointAt(0) ?? 0) - FIRST_TOKEN];
  return student ? shownId(student) : tokens;
}

/** @param {string} text */
function escaped(text) {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/**
 * A pattern for the text where it is not a part of a longer word, number or fraction.
 * Chinese has no spaces, so there it is found anywhere.
 * @param {string} text
 */
function whole(text) {
  let pattern = escaped(text);
  if (/^\d/.test(text)) pattern = `(?<!\\d[./]?)${pattern}`;
  if (/\d$/.test(text)) pattern += "(?![./]?\\d)";
  if (LETTER.test(text.charAt(0))) pattern = `(?<!${LETTER.source})${pattern}`;
  if (LETTER.test(text.slice(-1))) pattern += `(?!${LETTER.source})`;
  return pattern;
}

/**
 * A file keeps its extension, which says what kind it is.
 * @param {string} alias
 */
function patternOfAlias(alias) {
  const extension = EXTENSION.exec(alias)?.[0];
  if (!extension || alias.includes("@")) return whole(alias);
  return `${whole(alias.slice(0, -extension.length))}(?=${escaped(extension)})`;
}

/** @param {string[]} texts */
function longestFirst(texts) {
  return texts.sort((first, second) => second.length - first.length);
}

/**
 * @param {Student} student
 * @returns {Mask}
 */
function makeMask(student) {
  const { id, name = "" } = student.sheet;
  const words = name.match(/\p{L}{2,}/gu) ?? [];
  const aliases = [id, name, ...student.aliases, ...words].filter((alias) => !SHORT_NUMBER.test(alias));
  const inSentences = new RegExp(longestFirst(aliases).map(patternOfAlias).join("|") || "(?!)", "g");
  // In the name of a file, words are run together and in any case.
  const pieces = longestFirst(words).map((word) => (word.length > 2 ? word : whole(word)));
  const inFileNames = new RegExp([whole(id), ...pieces].join("|"), "gi");

  /** @param {string} fileName */
  function maskFileName(fileName) {
    const dot = fileName.lastIndexOf(".");
    return fileName.slice(0, dot).replace(inFileNames, tokenOf(student)) + fileName.slice(dot);
  }
  return (text) => text.replace(inSentences, tokenOf(student)).replace(FILE_NAME, maskFileName);
}

/**
 * A search of the table needs every student's mask at each letter, and making one is slow.
 * @type {Map<Student, Mask>}
 */
const knownMasks = new Map();

/** @param {Student} student */
function maskOfOne(student) {
  const mask = knownMasks.get(student) ?? makeMask(student);
  knownMasks.set(student, mask);
  return mask;
}

/** @param {string} element */
function maskElement(element) {
  const student = studentWithId(element);
  if (student) return tokenOf(student);
  return /[/\\]/.test(element) ? "…" : element;
}

/**
 * Gives the function that hides these students and their teammates in a text.
 * @param {Student[]} students
 * @returns {Mask}
 */
export function maskOf(students) {
  if (!areNamesHidden()) return (text) => text;
  const concerned = new Set([...students, ...students.flatMap(teamOf)]);
  return (text) => {
    if (text === "") return text;
    let masked = text.replace(CELL_OF_IDS, (cell) => cell.replace(ELEMENT_OF_A_CELL, maskElement));
    for (const student of concerned) masked = maskOfOne(student)(masked);
    return masked.replace(ONE_TOKEN_REPEATED, standInFor);
  };
}

/**
 * What a review has found of a student.
 * @param {Student} student
 * @param {string} key
 */
export function findingOf(student, key) {
  // This one is nothing but the names of those who they may be.
  if (key === "unlisted" && areNamesHidden()) return label("names_are_hidden");
  return maskOf([student])(student.findings[key]);
}

/**
 * Reads a student's details, with the judge's sentences masked. Their work is left as it is.
 * @param {Student} student
 */
export function readMaskedDetails(student) {
  const details = readDetails(student);
  const mask = maskOf([student]);
  if (student.newerHistory) {
    details.history = student.newerHistory;
    // This is the sum of the marks that the last grading knew.
    details.sum = null;
  }
  details.history = details.history.map(mask);
  details.notKept = mask(details.notKept);
  details.sourceFolder = mask(details.sourceFolder);
  const { program } = details;
  if (!program) return details;

  program.texts = program.texts.map(mask);
  program.hints = program.hints.map(mask);
  program.search = mask(program.search);
  program.compiler = mask(program.compiler);
  for (const { place, tree } of program.drawings) {
    if (place) place.words = mask(place.words);
    if (tree.wrongStep) tree.wrongStep.sentence = mask(tree.wrongStep.sentence);
  }
  return details;
}
