// Runs precompile.py in the very Python that the site ships. Usage: node precompile.mjs STAGE

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/stage", process.argv[2]);
python.runPython(readFileSync(new URL("precompile.py", import.meta.url), "utf8"));
