// The judge's core, built for WebAssembly. The web crate's `host.rs` is the other side of this file.

/**
 * Gives bytes as they are, and anything else as JSON.
 * @param {unknown} answer
 */
function encode(answer) {
  if (answer instanceof Uint8Array) return answer;
  return new TextEncoder().encode(JSON.stringify(answer));
}

/**
 * The archive libraries import functions that they use only to write, which the page never does.
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Imports} imports
 */
function stubOtherImports(module, imports) {
  for (const { module: owner, name } of WebAssembly.Module.imports(module)) {
    imports[owner] ??= {};
    imports[owner][name] ??= () => {
      throw new Error(`${name} is not supplied`);
    };
  }
}

/**
 * Gives the function that serves one request. While that runs, the core puts its questions.
 * @param {Uint8Array<ArrayBuffer>} wasm
 * @param {(question: import("./messages.js").Question) => unknown} answerTo
 */
export async function loadCore(wasm, answerTo) {
  /** @type {Uint8Array} */
  let answer = new Uint8Array();

  // An address arrives as a signed number, and `>>> 0` reads it as unsigned.
  /**
   * @param {number} start
   * @param {number} length
   */
  function putQuestion(start, length) {
    const bytes = new Uint8Array(memory.buffer, start >>> 0, length);
    const question = JSON.parse(new TextDecoder().decode(bytes));
    answer = encode(answerTo(question));
    return answer.length;
  }
  /** @param {number} start */
  function takeAnswer(start) {
    new Uint8Array(memory.buffer).set(answer, start >>> 0);
  }

  const module = await WebAssembly.compile(wasm);
  const imports = { page: { put_question: putQuestion, take_answer: takeAnswer } };
  stubOtherImports(module, imports);
  const instance = await WebAssembly.instantiate(module, imports);
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  return /** @type {() => void} */ (instance.exports.serve);
}
