// PyScript's `interpreter`: Pyodide from this site, on the precompiled standard library.
import * as pyodide from "./pyodide.mjs";

export const version = pyodide.version;

export async function loadPyodide(options) {
  const folder = new URL(".", import.meta.url).href;
  try {
    const python = await pyodide.loadPyodide({ ...options, indexURL: folder, stdLibURL: `${folder}stdlib.zip` });
    // PyScript writes its own source into the working folder; without that on the path, the compiled copy is used.
    // Starting up makes many objects and frees few, so the collector is asked to look less often.
    python.runPython("import gc, sys; sys.path.remove(''); gc.set_threshold(50_000)");
    return python;
  } catch (error) {
    reportError(error);
    throw error;
  }
}
