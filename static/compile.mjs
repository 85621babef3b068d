// Runs FOLDER/bytecode.py in Pyodide under Node, since bytecode for the page must come from Pyodide's own Python.
//   node compile.mjs FOLDER
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const root = process.argv[2];
const compiled = join(root, "stdlib.zip");
// Tracebacks then name lines but not columns, which saves a fifth of the bytecode.
const env = { PYTHONNODEBUGRANGES: "1" };
// Until there is a compiled library, Python starts from its source: in a folder, since it compiles a zipped module twice.
const library = existsSync(compiled) ? { env, stdLibURL: compiled } : { env: { ...env, PYTHONPATH: "/job/source" } };
const python = await loadPyodide({
  ...library,
  async fsInit(FS) {
    FS.mkdir("/job");
    FS.mount(FS.filesystems.NODEFS, { root }, "/job");
  },
});
try {
  python.runPython(readFileSync(join(root, "bytecode.py"), "utf8"));
} catch (error) {
  console.error(error.message); // Node would print all of Pyodide's source with it
  process.exit(1);
}
