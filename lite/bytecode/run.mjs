// Runs in_pyodide.py in the Pyodide of the given folder, on ./installed and ./compiled.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(join(process.argv[2], "pyodide.mjs")));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/lib/python3.14/site-packages", "installed");
pyodide.mountNodeFS("/compiled", "compiled");
try {
  pyodide.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
