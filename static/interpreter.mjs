// PyScript's `interpreter`: Pyodide from this site, on the precompiled standard library.
import * as pyodide from "./pyodide.mjs";

export const version = pyodide.version;

// Given stack switching, Pyodide runs each asyncio task on a side stack. Chromium now and then samples the stack, reads
// past the end of a side one, and kills the tab. Nothing here needs it.
delete WebAssembly.Suspending;

async function start() {
  const folder = new URL(".", import.meta.url).href;
  try {
    const python = await pyodide.loadPyodide({ indexURL: folder, stdLibURL: `${folder}stdlib.zip` });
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
