// Runs a script in Pyodide under Node, since bytecode for the page must come from Pyodide's own Python.
//   node compile.mjs SCRIPT IN_ZIP OUT_ZIP
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, source, target] = process.argv.slice(2);
// Tracebacks then name lines but not columns, which saves a fifth of the bytecode.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.FS.writeFile("/in.zip", readFileSync(source));
try {
  python.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message); // Node would print all of Pyodide's source with it
  process.exit(1);
}
writeFileSync(target, python.FS.readFile("/out.zip"));
