// The data, and the one way that anything enters the page: as text, never as markup.

const readData = (id) => JSON.parse(document.getElementById(id).textContent);
const course = readData("class");
const verdictNames = new Map(course.verdicts);
const find = (selector) => document.querySelector(selector);

course.students.forEach((student, index) => {
  student.index = index;
});

function label(key, values = {}) {
  return course.labels[key].replace(/\{\$(\w+)\}/g, (_, name) => values[name]);
}

/** An attribute whose value is a function is a listener. An empty child is left out. */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

function make(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

function makeSvg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

const fullName = (student) => `${student.id} ${student.name}`.trim();
const verdictText = (letter) => make("span", { class: `verdict ${letter}` }, verdictNames.get(letter));
const cellText = (letter) => ({ A: "✓", S: "–" })[letter] ?? letter;

function describeCase({ name, depth }) {
  return `${name} · ${depth === null ? label("unsolvable") : label("depth", { depth })}`;
}
