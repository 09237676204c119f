// Starts Pyodide with our package imported: from nothing the first time, and then from a snapshot.

import { runtimeBytes, runtimeUrl } from "./runtimes.js";

/** @import { Pyodide } from "./runtimes.js" */
/** @import { Snapshots } from "./snapshots.js" */

const PACKAGES = "/packages";

/**
 * @param {Snapshots} snapshots
 * @returns {Promise<Pyodide>}
 */
export function startPython(snapshots) {
  return Promise.race([start(snapshots), failureToInstantiate()]);
}

/** @param {Snapshots} snapshots */
async function start(snapshots) {
  const archive = runtimeBytes("python.gzip").then(gunzipped);
  const snapshot = await snapshots.find();
  const restored = snapshot && (await restore(snapshot, archive).catch(console.warn));
  return restored ?? startAfresh(snapshots, archive);
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function gunzipped(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Rejects if Pyodide's WebAssembly cannot be fetched or compiled. Pyodide itself only logs that,
 * and then waits for ever.
 * @returns {Promise<never>}
 */
function failureToInstantiate() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_resolve, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiateStreaming(source, imports);
      instance.catch(reject);
      return instance;
    };
  });
}

/**
 * @param {Snapshots} snapshots
 * @param {Promise<Uint8Array>} archive
 */
async function startAfresh(snapshots, archive) {
  const pyodide = await load({ _makeSnapshot: true }, archive);
  pyodide.runPython("import duelo._browser; duelo._browser.import_play()");
  await snapshots.keep(() => pyodide.makeMemorySnapshot());
  return pyodide;
}

/**
 * @param {Response} snapshot
 * @param {Promise<Uint8Array>} archive
 */
async function restore(snapshot, archive) {
  const memory = snapshot.arrayBuffer();
  const pyodide = await load({ _loadSnapshot: memory }, archive);
  pyodide.runPython("import random; random.seed()"); // Or every start would draw the same numbers.
  release(await memory);
  return pyodide;
}

/**
 * A snapshot holds no files, so the package is unpacked at every start.
 * @param {object} options
 * @param {Promise<Uint8Array>} archive
 */
async function load(options, archive) {
  const { loadPyodide } = await import(runtimeUrl("pyodide/pyodide.mjs"));
  /** @type {Pyodide} */
  const pyodide = await loadPyodide({
    indexURL: runtimeUrl("pyodide/"),
    env: { PYTHONPATH: PACKAGES },
    fsInit: (/** @type {Pyodide["FS"]} */ files) => files.mkdirTree(PACKAGES),
    enableRunUntilComplete: false,
    ...options,
  });
  pyodide.unpackArchive(await archive, "zip", { extractDir: PACKAGES });
  return pyodide;
}

/**
 * Frees a buffer to which Pyodide keeps a reference.
 * @param {ArrayBuffer} buffer
 */
function release(buffer) {
  structuredClone(buffer, { transfer: [buffer] });
}
