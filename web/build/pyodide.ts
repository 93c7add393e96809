/** Pyodide under Node, for the build and for running Python files as the page would. */

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { loadPyodide, type PyodideAPI } from "pyodide";

// Without this, Node prints the line that threw, which is a megabyte of minified runtime.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

/** Starts the runtime in `folder`, with the project mounted at `/project`. */
export async function startPyodide(
  folder: string,
  packages: string[],
  env: Record<string, string> = {},
  stdlib = join(folder, "python_stdlib.zip"),
): Promise<PyodideAPI> {
  const indexURL = resolve(folder);
  const pyodide = await loadPyodide({
    indexURL,
    env,
    stdLibURL: resolve(stdlib),
    packageCacheDir: indexURL,
    lockFileContents: readFileSync(join(folder, "pyodide-lock.json"), "utf8"),
    packageBaseUrl: `${indexURL}/`,
  });
  await pyodide.loadPackage(packages, { messageCallback: () => {} });
  pyodide.mountNodeFS("/project", resolve("."));
  pyodide.runPython("import sys; sys.dont_write_bytecode = True");
  return pyodide;
}
