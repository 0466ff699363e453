// Runs Python apart from the page, so that no answer can freeze it.

import { fetchAll } from "./fetching.js";
import { Output } from "./output.js";

/** @type {Record<string, (...values: unknown[]) => boolean | string>} the entry's functions */
let tasks;
/** @type {Output | undefined} the running job's */
let output;

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/**
 * @param {Failure} cause
 * @param {unknown} error
 */
const fail = (cause, error) => tell({ kind: "failed", cause, detail: String(error) });

/**
 * @param {Runtime} runtime
 * @returns {Promise<[Record<string, Blob>, typeof import("pyodide"), {default: any}]>}
 */
function download(runtime) {
  return Promise.all([
    fetchAll(runtime.files, (fraction) => tell({ kind: "progress", fraction })),
    import(`${runtime.pyodide}pyodide.mjs`),
    import(`${runtime.pyodide}pyodide.asm.mjs`),
  ]);
}

/**
 * From here on Pyodide gets these files, and can ask the network for nothing else.
 * @param {Record<string, Blob>} files
 */
function serveOnly(files) {
  self.fetch = async (url) => {
    const file = files[String(url)];
    return new Response(file, { status: file ? 200 : 404 });
  };
}

/** Pyodide would only log such a failure, and then wait forever. */
function reportWebAssemblyFailures() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (response, imports) => {
    const attempt = instantiate(response, imports);
    attempt.catch((error) => fail("start", error));
    return attempt;
  };
}

/**
 * WebKit can end a worker in a built-in function, but not in WebAssembly or in a short,
 * optimized script. Python's loops keep reading this buffer, so each read calls one.
 * A read is also the only turn that we get while a loop runs and prints nothing.
 * @param {import("pyodide").PyodideAPI} python
 */
function makeStoppable(python) {
  function get() {
    output?.flushIfQuiet();
    return JSON.parse("0");
  }
  const buffer = Object.defineProperty({}, 0, { get, set() {} });
  python.setInterruptBuffer(/** @type {Uint8Array} */ (buffer));
}

/**
 * @param {Runtime} runtime
 * @param {string} entry
 */
async function start(runtime, entry) {
  const parts = await download(runtime).catch((error) => fail("download", error));
  if (!parts) return;
  const [files, { loadPyodide }, core] = parts;
  serveOnly(files);
  reportWebAssemblyFailures();

  const python = await loadPyodide({
    indexURL: runtime.pyodide,
    stdLibURL: runtime.stdlib,
    createPyodideModule: core.default,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
    stdin: () => null,
    stdout: () => {},
    stderr: () => {},
  });
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  for (const url of runtime.packages) {
    python.unpackArchive(await files[url].arrayBuffer(), "zip", { extractDir });
    delete files[url];
  }
  tasks = python.pyimport(entry);
  makeStoppable(python);
  tell({ kind: "ready" });
}

/** @param {string} picture */
const show = (picture) => tell({ kind: "picture", picture });

/**
 * @param {string} task
 * @param {string[]} texts
 */
function run(task, texts) {
  const printed = new Output((text) => tell({ kind: "output", text }));
  output = printed;
  try {
    const result = tasks[task](...texts, printed.write.bind(printed), show);
    printed.flush();
    tell({ kind: "done", result });
  } catch (error) {
    printed.flush();
    fail("crash", error); // Python's own errors are printed, and never come here
  }
}

/** @param {MessageEvent<ToWorker>} event */
onmessage = ({ data }) => {
  if (data.kind === "start") start(data.runtime, data.entry).catch((error) => fail("start", error));
  else run(data.task, data.texts);
};
