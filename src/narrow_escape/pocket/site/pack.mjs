/** Runs `pack.py` under Pyodide, since only the Python that will read bytecode can write it. */

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, work] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", work);
try {
  pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
} catch (error) {
  // Left uncaught, it would be printed with all of Pyodide's one long line of source.
  console.error(error.message);
  process.exitCode = 1;
}
