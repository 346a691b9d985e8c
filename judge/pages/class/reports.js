// A student's report: the files that a person reads.

import { make } from "../components/dom.js";
import { label } from "../components/labels.js";

/** @typedef {import("./details.js").Details} Details */
/** @typedef {import("./details.js").ReportFile} ReportFile */

/** @param {ReportFile} file */
function urlOf(file) {
  return file.path.split("/").map(encodeURIComponent).join("/");
}

/** @param {ReportFile} file */
function makeLink(file) {
  return make("a", { href: urlOf(file), target: "_blank", rel: "noopener" }, file.name);
}

/**
 * Links to each file, with the pictures last. The pictures and the first PDF are also shown.
 * @param {ReportFile[]} files
 */
export function makeReportFiles(files) {
  const firstPdf = files.find((file) => /\.pdf$/i.test(file.path));
  const elements = [];
  for (const file of files.filter(({ isPicture }) => !isPicture)) {
    elements.push(make("p", {}, makeLink(file)));
    if (file === firstPdf && navigator.pdfViewerEnabled) {
      const src = `${urlOf(file)}#navpanes=0&view=FitH`;
      elements.push(make("iframe", { src, title: file.name, tabindex: -1 }));
    }
  }
  for (const file of files.filter(({ isPicture }) => isPicture)) {
    elements.push(make("p", {}, makeLink(file)));
    elements.push(make("img", { src: urlOf(file), alt: file.name, loading: "lazy" }));
  }
  return elements;
}

/** @param {Details} details */
export function makeReports({ documents, earlierDocuments, notKept }) {
  let whatIsLacking = "";
  if (notKept) {
    whatIsLacking = label("not_kept", { names: notKept });
  } else if (documents.length === 0) {
    whatIsLacking = label("no_report");
  }
  const earlierLinks = earlierDocuments.map((file) => [" ", makeLink(file)]);
  return make(
    "section",
    { id: "reports" },
    make("h2", {}, label("reports")),
    makeReportFiles(documents),
    earlierLinks.length > 0 && make("p", { class: "faint" }, label("earlier_versions"), earlierLinks),
    make("p", { class: "faint" }, whatIsLacking),
  );
}
