// How CodeMirror is set up: Python's colours, indenting, and the keys.

import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const UNTIL_ANOTHER_KEY_MILLISECONDS = 3_600_000;

/** A Chinese input method types this wide space, which looks like an indent and which Python refuses. */
const WIDE_SPACE = /\u3000/;

/** The classes are those of a listing, so that code has the same colours everywhere. */
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "keyword" },
  { tag: tags.string, class: "string" },
  { tag: tags.number, class: "number" },
  { tag: tags.comment, class: "comment" },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)],
    class: "defined",
  },
]);

/**
 * Tab indents the selected lines. With none selected, it indents at the cursor.
 * @param {EditorView} view
 */
function indent(view) {
  if (!view.state.selection.main.empty) return indentMore(view);
  const typed = view.state.replaceSelection(view.state.facet(indentUnit));
  view.dispatch(typed, { scrollIntoView: true, userEvent: "input" });
  return true;
}

const KEYS = keymap.of([
  { key: "Tab", run: indent, shift: indentLess },
  // The page checks on this key, so it must not add a line too.
  { key: "Mod-Enter", run: () => true },
  ...defaultKeymap,
  ...historyKeymap,
]);

/** Someone who is only tabbing through the page is let through, until they press another key. */
const TAB_PASSES_THROUGH = EditorView.domEventHandlers({
  // CodeMirror alone would allow only two seconds between Escape and Tab.
  keyup(event, view) {
    if (event.key === "Escape") view.setTabFocusMode(UNTIL_ANOTHER_KEY_MILLISECONDS);
  },
  focus(event, view) {
    if (event.relatedTarget) view.setTabFocusMode(UNTIL_ANOTHER_KEY_MILLISECONDS);
  },
  mouseup(_event, view) {
    view.setTabFocusMode(false);
  },
});

/** @param {string} text */
export function editingOf(text) {
  // Python refuses a file that mixes tabs and spaces.
  const unit = /^\t/m.test(text) ? "\t" : "    ";
  return [
    pythonLanguage,
    syntaxHighlighting(COLOURS),
    lineNumbers(),
    highlightSpecialChars({ addSpecialChars: WIDE_SPACE }),
    bracketMatching(),
    history(),
    indentUnit.of(unit),
    indentOnInput(),
    KEYS,
    TAB_PASSES_THROUGH,
  ];
}
