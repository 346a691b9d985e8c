// A page's words, which come from the judge's catalogues.
//
// A key is a message's id without its `page_` or `web_`. Always write the key out in the call or in
// the `data-label` attribute: that is how a test finds the messages that are missing or unused.

/** @type {Record<string, string>} */
let templates = {};

/**
 * Takes the words of a language, and puts them in each element that has a `data-label`.
 * @param {string} lang
 * @param {Record<string, string>} labels The text for each key, with `{$name}` for each variable.
 */
export function setLanguage(lang, labels) {
  templates = labels;
  document.documentElement.lang = lang;
  for (const element of document.querySelectorAll("[data-label]")) {
    element.textContent = label(element.getAttribute("data-label") ?? "");
  }
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function label(key, values = {}) {
  return templates[key].replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}
