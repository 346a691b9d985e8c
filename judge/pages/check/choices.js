// The problem and the language that the student has chosen. The address keeps them over a reload.

import { problems } from "./assets.js";

const USUAL_PROBLEM = "forest-gems";

export const problemNames = Object.keys(problems);

function inTheAddress() {
  return new URLSearchParams(location.hash.slice(1));
}

export function chosenProblem() {
  const wanted = inTheAddress().get("problem");
  if (wanted !== null && problemNames.includes(wanted)) return wanted;
  return problemNames.includes(USUAL_PROBLEM) ? USUAL_PROBLEM : problemNames[0];
}

/**
 * @param {import("./news.js").Action} action
 * @returns {import("./news.js").Request}
 */
export function requestFor(action) {
  const locale = inTheAddress().get("lang") ?? navigator.language;
  return { ...action, problem: chosenProblem(), locale };
}

/**
 * The page hears of the choice through `hashchange`.
 * @param {"problem" | "lang"} key
 * @param {string} value
 */
export function choose(key, value) {
  const choices = inTheAddress();
  choices.set(key, value);
  location.replace(`#${choices}`);
}
