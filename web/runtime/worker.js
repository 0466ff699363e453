// Runs Python apart from the page, so that no answer can freeze it.

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** @param {Failure} cause @returns {(error: unknown) => void} */
const fail = (cause) => (error) => tell({ kind: "failed", cause, detail: String(error) });

/** @type {(...values: unknown[]) => boolean | string} the Python function that does each job */
let work;

/**
 * Fetch every file whole. Pyodide by itself shows no progress, and hangs on a cut one.
 * @param {Record<string, number>} sizes
 */
async function download(sizes) {
  const total = Object.values(sizes).reduce((a, b) => a + b);
  let received = 0;
  const fetches = Object.entries(sizes).map(async ([url, size]) => {
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let part; !(part = await reader.read()).done;) {
      chunks.push(part.value);
      received += part.value.length;
      tell({ kind: "progress", fraction: received / total });
    }
    const file = new Blob(chunks, { type: url.endsWith(".wasm") ? "application/wasm" : "" });
    if (file.size !== size) throw new Error("a file is incomplete");
    return /** @type {const} */ ([url, file]);
  });
  return Object.fromEntries(await Promise.all(fetches));
}

/** @param {Runtime} runtime @param {string} entry */
async function start(runtime, entry) {
  /** @type {[Record<string, Blob>, typeof import("pyodide"), {default: any}] | void} */
  const parts = await Promise.all([
    download(runtime.files),
    import(`${runtime.pyodide}pyodide.mjs`),
    import(`${runtime.pyodide}pyodide.asm.mjs`),
  ]).catch(fail("download"));
  if (!parts) return;
  const [files, { loadPyodide }, core] = parts;

  // From here on Pyodide gets these files, and can ask the network for nothing else.
  self.fetch = async (url) =>
    new Response(files[`${url}`], { status: files[`${url}`] ? 200 : 404 });
  // Pyodide would only log this failure, and then wait forever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (response, imports) => {
    const attempt = instantiate(response, imports);
    attempt.catch(fail("start"));
    return attempt;
  };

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
  work = python.pyimport(entry);
  // WebKit can end a worker in a built-in function, but not in WebAssembly or in a short,
  // optimized script. Python's loops keep reading this buffer, so each read calls one.
  const buffer = Object.defineProperty({}, 0, { get: () => JSON.parse("0"), set() {} });
  python.setInterruptBuffer(/** @type {Uint8Array} */ (buffer));
  tell({ kind: "ready" });
}

/** @param {MessageEvent<ToWorker>} event */
onmessage = ({ data }) => {
  if (data.kind === "start") return start(data.runtime, data.entry).catch(fail("start"));
  /** @param {string} text */
  const send = (text) => tell({ kind: "output", text });
  try {
    tell({ kind: "done", result: work(...data.texts, send) });
  } catch (error) {
    fail("crash")(error); // Python's own errors are printed, and never come here
  }
};
