/** Writes the whole site to `dist/`. The Makefile has put the wheels in `build/wheels`. */

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { zipSync } from "fflate";
import { startPyodide } from "./pyodide";

const RUNTIME = "dist/pyodide";
const LOCK = join(RUNTIME, "pyodide-lock.json");
const STDLIB = join(RUNTIME, "python_stdlib.zip");
/** PyScript's editor, terminal and MicroPython chunks, which only pages that use them load. */
const UNUSED_CHUNKS = /^(codemirror_|xterm|index-|mpy-|py-[A-Z]|toml-|pyodide_graph|storage|service-worker)/;

function copy(from: string, to: string, names: string[]): void {
  mkdirSync(to, { recursive: true });
  for (const name of names) copyFileSync(join(from, name), join(to, name));
}

function wheel(project: string): string {
  const name = readdirSync("build/wheels").find((file) => file.startsWith(`${project}-`));
  if (!name) throw new Error(`build/wheels has no wheel of ${project}`);
  return name;
}

/** Pyodide's lock lists its own build of micropip, and ours comes from PyPI. */
function lockMicropip(): void {
  const { info, packages } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));
  const sha256 = createHash("sha256")
    .update(readFileSync(join(RUNTIME, wheel("micropip"))))
    .digest("hex");
  writeFileSync(LOCK, JSON.stringify({ info, packages: { micropip: { ...packages.micropip, sha256 } } }));
}

/** Each is a function of `web/build/prepare.py`. */
async function prepareInPython(): Promise<string> {
  const pyodide = await startPyodide(RUNTIME, ["micropip"]);
  pyodide.runPython("import sys; sys.path += ['/project/web', '/project/web/build']");
  const prepare = pyodide.pyimport("prepare");
  prepare.add_bytecode("/project/dist/page.zip");
  prepare.add_bytecode(`/project/${RUNTIME}/${wheel("elbowroom")}`);
  writeFileSync(LOCK, await prepare.frozen_lock(`/project/${RUNTIME}/${wheel("elbowroom")}`));

  // A second interpreter starts from the frozen lock, as the page will, and so imports only what it does.
  const page = await startPyodide(RUNTIME, ["elbowroom"]);
  page.runPython("import sys; sys.path += ['/project/web', '/project/web/build']");
  const form = page.pyimport("prepare").first_form();
  page.pyimport("prepare").compile_stdlib(`/project/${STDLIB}`);
  return form;
}

rmSync("dist", { recursive: true, force: true });
copy("web", "dist", ["main.py", "pyscript.json", "icon.svg"]);
copy("node_modules/pyodide", RUNTIME, ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]);
copy("build/wheels", RUNTIME, [wheel("elbowroom"), wheel("micropip")]);
const pyscript = "node_modules/@pyscript/core/dist";
copy(
  pyscript,
  "dist/pyscript",
  readdirSync(pyscript).filter((name) => name.endsWith(".js") && !UNUSED_CHUNKS.test(name)),
);

const modules = readdirSync("web/page").filter((name) => name.endsWith(".py"));
writeFileSync(
  "dist/page.zip",
  zipSync(Object.fromEntries(modules.map((name) => [`page/${name}`, readFileSync(`web/page/${name}`)]))),
);

lockMicropip();
const form = await prepareInPython();
writeFileSync(
  "dist/index.html",
  readFileSync("web/index.html", "utf8").replace("<!-- passage -->", () => form),
);

const downloads = [join(RUNTIME, "pyodide.asm.wasm"), STDLIB, join(RUNTIME, wheel("elbowroom")), "dist/page.zip"];
await build({
  entryPoints: { app: "web/src/main.ts" },
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox115", "safari16.4"],
  loader: { ".svg": "dataurl", ".woff2": "file", ".woff": "empty" },
  assetNames: "fonts/[name]",
  define: {
    DOWNLOADS: JSON.stringify(Object.fromEntries(downloads.map((path) => [basename(path), statSync(path).size]))),
  },
});
console.log("Wrote the site to dist/");
