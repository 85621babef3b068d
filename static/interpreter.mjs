// PyScript's `interpreter`: Pyodide from this site, on the precompiled standard library.
import * as pyodide from "./pyodide.mjs";

export const version = pyodide.version;

export async function loadPyodide(options) {
  const folder = new URL(".", import.meta.url).href;
  try {
    return await pyodide.loadPyodide({ ...options, indexURL: folder, stdLibURL: `${folder}stdlib.zip` });
  } catch (error) {
    reportError(error);
    throw error;
  }
}
