// Fetches Python's files whole. Pyodide by itself shows no progress, and hangs on a cut one.

/**
 * @param {string} url
 * @param {number} size
 * @param {(bytes: number) => void} onChunk
 */
async function fetchWhole(url, size, onChunk) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  while (true) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    onChunk(value.length);
  }
  const file = new Blob(chunks, { type: url.endsWith(".wasm") ? "application/wasm" : "" });
  if (file.size !== size) throw new Error("a file is incomplete");
  return file;
}

/**
 * Return the files by their addresses.
 * @param {Record<string, number>} sizes
 * @param {(fraction: number) => void} onProgress
 */
export async function fetchAll(sizes, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;

  /** @param {number} bytes */
  function onChunk(bytes) {
    received += bytes;
    onProgress(received / total);
  }

  /** @type {Record<string, Blob>} */
  const files = {};
  const fetches = Object.entries(sizes).map(async ([url, size]) => {
    files[url] = await fetchWhole(url, size, onChunk);
  });
  await Promise.all(fetches);
  return files;
}
