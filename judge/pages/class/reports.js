// A student's report: the files that a person reads.

import { make } from "../components/dom.js";
import { label } from "../components/labels.js";
import { makeDocument, makeLeftOut, makePicture } from "./document.js";
import { makeFileName, urlOf } from "./file-name.js";
import { makePdfFrame } from "./pdf-frame.js";

/** @typedef {import("./details.js").Details} Details */
/** @typedef {import("./details.js").ReportFile} ReportFile */

/** @type {Record<import("./details.js").Unreadable, () => string>} */
const WHY_UNREADABLE = {
  damaged: () => label("report_is_damaged"),
  tooLarge: () => label("report_is_too_large"),
  notThisTime: () => label("report_is_too_large"),
  otherKind: () => label("report_is_of_another_kind"),
};

/**
 * @param {ReportFile} file
 * @param {number} index
 */
function makeLink(file, index) {
  const attributes = {
    href: urlOf(file.path),
    target: "_blank",
    rel: "noopener",
    title: label("open_the_original"),
  };
  return make("a", attributes, makeFileName(file.name, label("document_number", { number: index + 1 })));
}

/** @param {string} path */
function makePdf(path) {
  const note = makeLeftOut(label("pdf_not_shown"));
  if (!navigator.pdfViewerEnabled) return note;
  note.classList.add("only-in-print");
  return [makePdfFrame(path), note];
}

/** @param {ReportFile} file */
function makeContents(file) {
  switch (file.shown) {
    case "pdf":
      return makePdf(file.path);
    case "picture":
      return makePicture(file.path);
    case "document":
      if (file.nodes.length === 0) return makeLeftOut(label("report_is_empty"));
      return makeDocument(file.nodes, file.pictures);
    case "onlyCode":
      return make("p", { class: "faint" }, label("notebook_is_only_code"));
    case "unreadable":
      return makeLeftOut(WHY_UNREADABLE[file.why]());
    case "link":
      return null;
  }
}

/**
 * Shows each file under a link to its original.
 * @param {ReportFile[]} files
 */
export function makeReportFiles(files) {
  return files.map((file, index) =>
    make(
      "div",
      { class: "report-file" },
      make("p", { class: "original" }, makeLink(file, index)),
      makeContents(file),
    ),
  );
}

/**
 * Whether the student has sent anything for a person to read.
 * @param {Details} details
 */
export function hasReport({ documents, notKept }) {
  return notKept !== "" || documents.some((file) => file.shown !== "onlyCode");
}

/** @param {Details} details */
export function makeReports(details) {
  const { documents, earlierDocuments, notKept } = details;
  const earlierLinks = earlierDocuments.map((file, index) => [" ", makeLink(file, index)]);
  return make(
    "section",
    { id: "reports" },
    make("h2", {}, label("reports")),
    !hasReport(details) && make("p", { class: "faint" }, label("no_report")),
    notKept && makeLeftOut(label("not_kept", { names: "" }), notKept),
    makeReportFiles(documents),
    earlierLinks.length > 0 && make("p", { class: "faint" }, label("earlier_versions"), earlierLinks),
  );
}
