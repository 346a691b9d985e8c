// The short notes that stand beside a student's name.

import { make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { reviewsOf } from "./course.js";
import { deskParts } from "./desk-parts.js";
import { textOf } from "./entries.js";
import { hasAPreview, preview } from "./preview.js";

/** @typedef {import("./course.js").Student} Student */

/** @param {Student} student */
export function tagsOf(student) {
  const tags = [];
  const days = textOf(student, "days_late") || student.days;
  if (student.late || Number(days) > 0) {
    tags.push(days === null ? label("late") : label("late_by", { days }));
  }
  if (student.overridden) tags.push(label("overridden"));
  if (student.adapted !== null) tags.push(label("adapted_tag", { score: student.adapted }));
  for (const review of reviewsOf(student)) {
    tags.push(review.key === "identical" ? `${review.tag} ${student.identical}` : review.tag);
  }
  // At the desk, what is typed becomes the score in a moment.
  if (!deskParts && hasAPreview(student)) {
    const { score } = preview(student);
    tags.push(score === null ? label("typed") : label("typed_score", { score }));
  }
  return tags;
}

/** @param {Student} student */
export function makeTags(student) {
  return tagsOf(student).map((tag) => make("span", { class: "tag" }, tag));
}
