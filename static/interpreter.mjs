// PyScript's `interpreter`: Pyodide from this site, on the precompiled standard library.
import * as pyodide from "./pyodide.mjs";

export const version = pyodide.version;

// Given stack switching, Pyodide runs each asyncio task on a side stack. Chromium now and then samples the stack, reads
// past the end of a side one, and kills the tab. Nothing here needs it.
delete WebAssembly.Suspending;

// PyScript keeps packages in IndexedDB, and stops if the browser refuses, as it does when all cookies are blocked.
// The page has no packages, so PyScript's own databases are always empty ones.
function answered(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}
const emptyDatabase = { close() {}, transaction: () => ({ objectStore: () => ({ getAllKeys: () => answered([]) }) }) };
const openDatabase = globalThis.indexedDB?.open.bind(indexedDB);
(globalThis.indexedDB ??= {}).open = (name, ...more) => (name.startsWith("IDBMap/") ? answered(emptyDatabase) : openDatabase(name, ...more));

// If WebAssembly cannot be instantiated, as when memory is short, Pyodide only warns, and then waits for ever.
async function failingAloud(load) {
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = (...given) => {
        const instantiated = instantiateStreaming(...given);
        instantiated.catch(reject);
        return instantiated;
      };
      load().then(resolve, reject);
    });
  } finally {
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

async function start() {
  const folder = new URL(".", import.meta.url).href;
  try {
    const python = await failingAloud(() => pyodide.loadPyodide({ indexURL: folder, stdLibURL: `${folder}stdlib.zip` }));
    // PyScript writes its own source into the working folder; without that on the path, the compiled copy is used.
    python.runPython("import sys; sys.path.remove('')");
    return python;
  } catch (error) {
    reportError(error);
    throw error;
  }
}

// The page calls this at once. By the time PyScript has read its settings and asks, Python is well on its way.
let started;
export const loadPyodide = () => (started ??= start());
