// A marker's comments on lines of the source. Their cell has one on each line, as `FILE:LINE: text`.

import { LINE_COMMENTS } from "./course.js";
import { changeList, listOf } from "./lists.js";

/** @typedef {import("./course.js").Student} Student */
/**
 * Lines are counted from 1. A comment that has no text is not in the cell.
 * @typedef {{file: string, line: number, text: string}} LineComment
 */

const WRITTEN = /^(.+?):(\d+): (.*)$/s;

/** @param {LineComment} comment */
export function written({ file, line, text }) {
  return `${file}:${line}: ${text}`;
}

/**
 * @param {Student} student
 * @returns {LineComment[]}
 */
export function commentsOf(student) {
  const comments = [];
  for (const element of listOf(student, LINE_COMMENTS)) {
    const [, file, line, text] = WRITTEN.exec(element) ?? [];
    if (text) comments.push({ file, line: Number(line), text });
  }
  return comments;
}

/**
 * What was typed, as a comment's text: on one line, and with no space at its ends.
 * @param {string} typed
 */
export function asOneLine(typed) {
  return typed.replace(/\s*[\r\n]\s*/g, " ").trim();
}

/**
 * @param {Student} student
 * @param {LineComment} before
 * @param {LineComment} after
 */
export function replaceComment(student, before, after) {
  const changes = [];
  if (before.text) changes.push({ name: written(before), isListed: false });
  if (after.text) changes.push({ name: written(after), isListed: true });
  changeList(student, LINE_COMMENTS, changes);
}
