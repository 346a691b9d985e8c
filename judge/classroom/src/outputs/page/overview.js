// The class as a whole. Each bar narrows the grid to the students that it counts.

const BARS_SHOWN = 6;
const count = (test) => course.students.filter(test).length;

function showFigures() {
  const [mean, median] = course.averages ?? ["–", "–"];
  const figures = [
    [label("students"), course.students.length],
    [verdictNames.get("A"), count((student) => student.verdict === "A")],
    [label("mean"), mean],
    [label("median"), median],
    [label("no_score"), count((student) => student.score === null)],
  ];
  find("#figures").append(...figures.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value))));
}

/** Ten equal bands, and one for full marks. */
function showDistribution() {
  const band = (student) => Math.min(10, Math.floor((student.score * 10) / course.max + 1e-9));
  const edge = (index) => Number(((index * course.max) / 10).toFixed(2));
  const bands = Array.from({ length: 11 }, (_, index) => {
    const test = (student) => student.score !== null && band(student) === index;
    const range = index < 10 ? `${edge(index)}–${edge(index + 1)}` : course.max;
    return { name: `${label("score")} ${range}`, test, size: count(test) };
  });
  const largest = Math.max(1, ...bands.map(({ size }) => size));
  const bar = (filter, index) =>
    make(
      "button",
      { title: filter.name, click: () => showOnly(filter) },
      make("span", {}, filter.size || ""),
      make("i", { style: `height:${(filter.size / largest) * 75}%` }),
      make("span", { class: "faint" }, edge(index)),
    );
  find("#distribution").append(...bands.map(bar));
}

function showBars(selector, filters) {
  const sized = filters.map((filter) => ({ ...filter, size: count(filter.test) })).filter(({ size }) => size > 0);
  const largest = sized.sort((a, b) => b.size - a.size).slice(0, BARS_SHOWN);
  const bar = (filter) =>
    make(
      "button",
      { title: filter.name, click: () => showOnly(filter) },
      make("span", {}, filter.name),
      make("i", { style: `width:${(filter.size / largest[0].size) * 100}%` }),
      make("span", {}, filter.size),
    );
  find(selector).append(...(largest.length ? largest.map(bar) : [label("none")]));
}

/** `say` gives the text for a student who belongs in the list. */
function showList(selector, say) {
  const listed = course.students.filter(say);
  const item = (student) =>
    make("li", {}, make("button", { class: "link", click: () => openStudent(student) }, fullName(student)), say(student));
  find(selector).hidden = listed.length === 0;
  find(`${selector} h2`).append(` (${listed.length})`);
  find(`${selector} ul`).append(...listed.map(item));
}

function showLists() {
  showList("#attention", (student) => student.score === null && student.reason);
  showList("#blind", (student) => student.blind);
  showList("#hunted", (student) => student.hunted);
  showList("#form", (student) => student.form);
  find("#absent").hidden = course.sentNothing.length === 0;
  find("#absent p").textContent = course.sentNothing.join(", ");
}

function failed(testCase, index) {
  // A program that did not build says nothing of any one case.
  return { name: describeCase(testCase), test: (student) => !"AC".includes(student.cases[index] ?? "A") };
}

function made([name, indices]) {
  const members = new Set(indices);
  return { name, test: (student) => members.has(student.index) };
}

document.documentElement.lang = course.lang;
document.title = find("h1").textContent = course.title;
document.querySelectorAll("[data-label]").forEach((element) => element.append(label(element.dataset.label)));
showFigures();
showDistribution();
showBars("#hardest", course.cases.map(failed));
showBars("#faults", Object.entries(course.faults).map(made));
showLists();
setUpGrid();
