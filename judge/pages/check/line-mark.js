// Marks the line at which Python has given up, with its message beneath. An edit takes the mark away.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @typedef {import("./news.js").FailingLine} FailingLine */

/** @type {import("@codemirror/state").StateEffectType<FailingLine | null>} */
export const setLineMark = StateEffect.define();

/**
 * Python may name the line after the last, when the file ends too soon.
 * @param {import("@codemirror/state").Text} text
 * @param {number} line
 */
export function startOfLine(text, line) {
  return text.line(Math.max(1, Math.min(line, text.lines))).from;
}

/**
 * @param {import("@codemirror/state").Text} text
 * @param {FailingLine | null} failing
 */
function markFor(text, failing) {
  if (!failing) return Decoration.none;
  // The style sheet shows the message, so it can never become part of the code.
  const mark = Decoration.line({ class: "failing", attributes: { "data-message": failing.message } });
  return Decoration.set(mark.range(startOfLine(text, failing.line)));
}

export const lineMark = StateField.define({
  create: () => Decoration.none,
  update(marks, transaction) {
    if (transaction.docChanged) return Decoration.none;
    for (const effect of transaction.effects) {
      if (effect.is(setLineMark)) return markFor(transaction.newDoc, effect.value);
    }
    return marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});
