// One student in detail.

const dialog = find("#student");
dialog.addEventListener("click", (event) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const isOutside = event.clientX < left || event.clientX > right || event.clientY < top || event.clientY > bottom;
  if (event.target === dialog && isOutside) dialog.close();
});

/** Without `caseIndex`, it opens at the first failure. */
function openStudent(student, caseIndex) {
  const details = readData(`student-${student.index}`);
  const score = student.score === null ? "" : `${student.score} / ${course.max} · `;
  const close = make("button", { class: "control", click: () => dialog.close() }, label("close"));
  const title = make("div", {}, make("h1", {}, fullName(student)), make("p", {}, score, verdictText(student.verdict)));
  const advice = details.advice.map((text) => `${label("advice")}: ${text}`);
  const more = course.more.flatMap((name, index) => (student.more[index] === null ? [] : `${name}: ${student.more[index]}`));
  const remarks = [more.join(" · "), student.reason, ...student.notes, ...advice, details.search && `${label("method")}: ${details.search}`];
  dialog.replaceChildren();
  fill(dialog, {}, [
    make("header", {}, title, close),
    remarks.filter(Boolean).map((text) => make("p", {}, text)),
    details.compiler && make("section", {}, make("pre", { class: "quote" }, details.compiler)),
    details.runs.some(Boolean) && makeCases(student, details, caseIndex ?? Math.max(0, student.cases.search(/[^A]/))),
    details.sources.map(makeSource),
  ]);
  dialog.showModal();
  dialog.scrollTop = 0;
}

function makeCases(student, details, first) {
  const [casePanel, replayPanel] = [make("section", { id: "case" }), make("section")];
  const cells = [...student.cases].map((letter, index) => {
    const title = `${describeCase(course.cases[index])} · ${verdictNames.get(letter)}`;
    return make("button", { class: `cell ${letter}`, title, click: () => choose(index) }, cellText(letter));
  });
  function choose(chosen) {
    const [testCase, run, letter] = [course.cases[chosen], details.runs[chosen] ?? {}, student.cases[chosen]];
    const puzzle = run.puzzle ?? testCase.puzzle;
    const gaveAPath = puzzle.wantsPath && "AW".includes(letter) && !(letter === "A" && puzzle.shortest === null);
    cells.forEach((cell, index) => cell.setAttribute("aria-pressed", index === chosen));
    casePanel.replaceChildren(makeCase(testCase, puzzle, run, letter));
    replayPanel.replaceChildren(makeReplay(puzzle, gaveAPath ? (run.path ?? run.actual) : undefined));
  }
  choose(first);
  const chart = make("section", {}, make("h2", {}, label("time")), makeTimeChart(student, details, choose));
  return [make("div", { class: "strip" }, cells), make("div", { class: "panels" }, casePanel, replayPanel, chart)];
}

function makeCase(testCase, puzzle, run, letter) {
  const isRight = letter === "A";
  const line = (tag, mark, text) => make(tag, {}, mark + (text || label("empty")));
  const lines = (run.actual ?? puzzle.expected).split("\n");
  const isWanted = (text) => isRight || text.trim() === puzzle.expected;
  const expected = lines.some(isWanted) ? line("div", "  ", puzzle.expected) : line("del", "- ", puzzle.expected);
  const actual = lines.map((text) => (isWanted(text) ? line("div", "  ", text) : line("ins", "+ ", text)));
  const row = (key, ...values) => [make("dt", { class: "faint" }, label(key)), make("dd", {}, make("pre", {}, ...values))];
  const among = testCase.boards > 1 ? `  (${label("boards", { count: testCase.boards })})` : "";
  return make(
    "div",
    {},
    make("h2", {}, describeCase(testCase)),
    make("p", {}, verdictText(letter), run.ms !== undefined && ` · ${run.ms} ms`),
    make("p", {}, run.message),
    make(
      "dl",
      { class: "compare" },
      row("input", `  ${puzzle.input}${among}`),
      row("expected", expected),
      ("AW".includes(letter) || run.actual) && row("actual", actual),
    ),
    run.crash && make("pre", { class: "quote" }, run.crash),
  );
}

/** On a logarithmic scale, where a search's growth is a straight line. */
function makeTimeChart(student, { runs, limit }, choose) {
  const [width, height, left, bottom] = [340, 220, 48, 190];
  const deepest = course.cases.reduce((most, { depth }) => Math.max(most, depth ?? 0), 1);
  const top = Math.log10(limit * 2);
  const x = (depth) => left + 6 + (depth / deepest) * (width - left - 16);
  const y = (ms) => bottom - ((Math.min(top, Math.log10(Math.max(ms, 0.1))) + 1) / (top + 1)) * (bottom - 8);
  const rule = (ms, attributes) => makeSvg("line", { x1: left, x2: width, y1: y(ms), y2: y(ms), ...attributes });
  const text = (atX, atY, anchor, value) => makeSvg("text", { x: atX, y: atY, "text-anchor": anchor }, value);
  const parts = [rule(limit, { class: "limit" }), text(left + 4, y(limit) + 12, "start", label("limit"))];
  for (let power = 0; power <= top; power += 1) {
    const name = power < 3 ? `${10 ** power} ms` : `${10 ** (power - 3)} s`;
    parts.unshift(rule(10 ** power), text(left - 4, y(10 ** power) + 4, "end", name));
  }
  for (let depth = 0; depth <= deepest; depth += deepest > 40 ? 10 : 5) {
    parts.push(text(x(depth), bottom + 14, "middle", depth));
  }
  parts.push(text(width, height - 2, "end", label("depth_axis")));
  runs.forEach((run, index) => {
    const testCase = course.cases[index];
    if (!run || testCase.depth === null) return;
    const place = { cx: x(testCase.depth), cy: y(run.ms), r: 4, class: student.cases[index] };
    const tip = makeSvg("title", {}, `${describeCase(testCase)} · ${run.ms} ms`);
    parts.push(makeSvg("circle", { ...place, click: () => choose(index) }, tip));
  });
  return makeSvg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label("time") }, parts);
}

function makeSource({ name, text }, index) {
  const numbers = text.split("\n").map((_, line) => line + 1).join("\n");
  const listing = make("div", { class: "listing" }, make("pre", { class: "faint" }, numbers), make("pre", {}, text));
  const summary = make("summary", {}, `${label("source")}: ${name}`);
  return make("section", {}, make("details", index === 0 ? { open: "" } : {}, summary, listing));
}
