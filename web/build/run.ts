/** Runs a Python module on the built site's own runtime and wheel: `run.mjs MODULE [ARGUMENT...]`. */

import { readdirSync } from "node:fs";
import { startPyodide } from "./pyodide";

const pyodide = await startPyodide(`dist/assets/${readdirSync("dist/assets")[0]}/pyodide`, ["elbowroom"]);
pyodide.globals.set("arguments", pyodide.toPy(process.argv.slice(2)));
process.exitCode = pyodide.runPython(`
import os, runpy, sys
os.chdir("/project")
sys.path += ["/project", "/project/build/pyodide-tools"]
# pytest needs standard modules that the site leaves out.
sys.path.append("/project/node_modules/pyodide/python_stdlib.zip")
sys.argv = arguments
try:
    runpy.run_module(sys.argv[0], run_name="__main__")
    status = 0
except SystemExit as stop:
    status = int(stop.code or 0)
status
`);
