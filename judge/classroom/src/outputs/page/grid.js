// Students by cases. Rows are made as they scroll into view, so a large class opens at once.

const ROWS_AT_A_TIME = 60;
const collator = new Intl.Collator(course.lang, { numeric: true });
const verdictOrder = [...verdictNames.keys()];
const view = { rows: [], made: 0, key: (student) => student.index, direction: 1, filter: null };

const COLUMNS = {
  id: (student) => student.index,
  name: (student) => student.name,
  score: (student) => student.score ?? -1,
  verdict: (student) => verdictOrder.indexOf(student.verdict),
  language: (student) => student.language ?? "",
};

function tags(student) {
  const identical = student.identical && label("identical", { number: student.identical });
  return [student.late && label("late"), student.overridden && label("overridden"), identical, student.blind && label("blind_tag")].filter(Boolean);
}

function searchText(student) {
  const { id, name, verdict, language, reason, notes } = student;
  student.text ??= [id, name, verdictNames.get(verdict), language, reason, ...notes, ...tags(student)].join("\n").toLowerCase();
  return student.text;
}

function makeRow(student) {
  const cells = [...student.cases].map((letter, index) => make("i", { class: `cell ${letter}`, "data-case": index }, cellText(letter)));
  const values = [
    make("button", { class: "link" }, student.id),
    student.name,
    [student.score, student.adapted !== null && make("span", { class: "tag" }, label("adapted_tag", { score: student.adapted }))],
    verdictText(student.verdict),
    student.language,
    ...student.more,
    cells,
    tags(student).map((text) => make("span", { class: "tag" }, text)),
  ];
  const caseAt = ({ target }) => (target.dataset.case ? Number(target.dataset.case) : undefined);
  const click = (event) => openStudent(student, caseAt(event));
  function mouseover(event) {
    const index = caseAt(event);
    if (index !== undefined) event.target.title = `${describeCase(course.cases[index])} · ${verdictNames.get(student.cases[index])}`;
  }
  return make("tr", { click, mouseover }, values.map((value) => make("td", {}, value)));
}

function makeMoreRows() {
  find("#grid tbody").append(...view.rows.slice(view.made, (view.made += ROWS_AT_A_TIME)).map(makeRow));
}

function refreshGrid() {
  const wanted = find("#search").value.trim().toLowerCase();
  const compare = (a, b) => (typeof a === "string" || typeof b === "string" ? collator.compare(a, b) : a - b);
  view.rows = course.students
    .filter((student) => searchText(student).includes(wanted) && (view.filter?.test(student) ?? true))
    .sort((a, b) => view.direction * compare(view.key(a), view.key(b)));
  view.made = 0;
  find("#grid tbody").replaceChildren();
  makeMoreRows();
  find("#scroller").scrollTop = 0;
  find("#shown").textContent = label("shown", { shown: view.rows.length, all: course.students.length });
  find("#filter").hidden = !view.filter;
  find("#filter").textContent = `${view.filter?.name} ✕`;
}

/** `filter` has a name and a test, or is null for everyone. */
function showOnly(filter) {
  view.filter = filter;
  refreshGrid();
  find("#search").scrollIntoView({ block: "nearest" });
}

function sortButton(key, attributes, text) {
  function click({ target }) {
    view.direction = view.key === key ? -view.direction : 1;
    view.key = key;
    document.querySelectorAll("#grid th").forEach((header) => header.removeAttribute("aria-sort"));
    if (!attributes.title) target.parentNode.setAttribute("aria-sort", view.direction > 0 ? "ascending" : "descending");
    refreshGrid();
  }
  return make("button", { ...attributes, click }, text);
}

function setUpGrid() {
  const headers = Object.entries(COLUMNS).map(([name, key]) => make("th", {}, sortButton(key, {}, label(name))));
  course.more.forEach((name, index) => headers.push(make("th", {}, sortButton((student) => student.more[index] ?? "", {}, name))));
  const cases = course.cases.map((testCase, index) => {
    const key = (student) => -verdictOrder.indexOf(student.cases[index]);
    return sortButton(key, { class: "cell", title: describeCase(testCase) }, index + 1);
  });
  find("#grid thead").append(make("tr", {}, headers, make("th", {}, cases), make("th")));
  const isUsed = (letter) => course.students.some((student) => student.cases.includes(letter));
  const key = (letter) => make("span", {}, make("i", { class: `cell ${letter}` }, cellText(letter)), ` ${verdictNames.get(letter)}`);
  find("#legend").append(...verdictOrder.filter(isUsed).map(key));
  fill(find("#search"), { placeholder: label("search"), "aria-label": label("search"), input: refreshGrid }, []);
  find("#filter").addEventListener("click", () => showOnly(null));
  find("#scroller").addEventListener("scroll", ({ target }) => {
    if (target.scrollTop + 2 * target.clientHeight > target.scrollHeight) makeMoreRows();
  });
  refreshGrid();
}
