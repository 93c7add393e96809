/** Lays out PyScript, Pyodide and our Python. The Makefile has put the wheels in `build/wheels`. */

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { startPyodide } from "./pyodide";

/** PyScript's editor, terminal and MicroPython chunks, which only pages that use them load. */
const UNUSED_CHUNKS = /^(codemirror|zip-|xterm|index-|mpy-|py-[A-Z]|toml-|pyodide_graph|storage|service-worker)/;
const PYSCRIPT = "node_modules/@pyscript/core/dist";
/** Bytecode then has the line of each instruction but not its columns, which are a fifth of its weight. */
const NO_COLUMNS = { PYTHONNODEBUGRANGES: "1" };
const REHEARSAL_STDLIB = "build/rehearsal_stdlib.zip";
const ON_THE_PATH = "import sys; sys.path += ['/project/web', '/project/web/build']";

export function copy(from: string, to: string, names: string[]): void {
  mkdirSync(to, { recursive: true });
  for (const name of names) copyFileSync(join(from, name), join(to, name));
}

export function wheel(project: string): string {
  const name = readdirSync("build/wheels").find((file) => file.startsWith(`${project}-`));
  if (!name) throw new Error(`build/wheels has no wheel of ${project}`);
  return name;
}

interface Prepared {
  /** The HTML of each region that a first visit shows. */
  firstView: Record<string, string>;
  /** The first screen's picture, as SVG, and the HTML of its caption. */
  sample: { picture: string; caption: string };
  /** The large files that start-up fetches. */
  downloads: string[];
  credits: { srd: string; python: { version: string; copyright: string } };
}

export async function preparePython(folder: string): Promise<Prepared> {
  const runtime = join(folder, "pyodide");
  const [lock, stdlib] = [join(runtime, "pyodide-lock.json"), join(runtime, "python_stdlib.zip")];
  const [core, page] = [join(runtime, wheel("elbowroom")), join(folder, "page.zip")];
  copy("web", folder, ["main.py"]);
  copy("node_modules/pyodide", runtime, ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]);
  copy("build/wheels", runtime, [wheel("elbowroom"), wheel("micropip")]);
  const chunks = readdirSync(PYSCRIPT).filter((name) => name.endsWith(".js") && !UNUSED_CHUNKS.test(name));
  copy(PYSCRIPT, join(folder, "pyscript"), chunks);
  const modules = readdirSync("web/page", { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".py"));
  const sources = Object.fromEntries(modules.map((name) => [`page/${name}`, readFileSync(`web/page/${name}`)]));
  writeFileSync(page, zipSync(sources, { mtime: "2020-06-01" }));

  // Pyodide's lock lists its own build of micropip, and ours comes from PyPI.
  const { info, packages } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));
  const sha256 = createHash("sha256")
    .update(readFileSync(join(runtime, wheel("micropip"))))
    .digest("hex");
  writeFileSync(lock, JSON.stringify({ info, packages: { micropip: { ...packages.micropip, sha256 } } }));

  const installer = await startPyodide(runtime, ["micropip"], NO_COLUMNS);
  installer.runPython(ON_THE_PATH);
  const compile = installer.pyimport("archives").compile_ours;
  // The page reads its actions' arguments by their annotations.
  compile.callKwargs(`/project/${page}`, { keep_annotations: true });
  compile.callKwargs(`/project/${core}`, { keep_annotations: false });
  writeFileSync(lock, await installer.pyimport("prepare").frozen_lock(`/project/${core}`));

  // A second interpreter starts from the frozen lock, as the page will, and so imports only what it does.
  installer.pyimport("archives").customize_stdlib(`/project/${stdlib}`, `/project/${REHEARSAL_STDLIB}`);
  const rehearsal = await startPyodide(runtime, ["elbowroom"], NO_COLUMNS, REHEARSAL_STDLIB);
  rehearsal.runPython(ON_THE_PATH);
  const firstView = JSON.parse(rehearsal.pyimport("prepare").first_view());
  const archives = rehearsal.pyimport("archives");
  archives.pack_wheel(`/project/${core}`);
  archives.pack_page(`/project/${page}`);
  archives.compile_stdlib(`/project/${stdlib}`);
  const credits = JSON.parse(rehearsal.pyimport("prepare").credits());
  const sample = JSON.parse(rehearsal.pyimport("frontispiece").frontispiece());
  const packed = [stdlib, core, page].map((archive) => `${archive}.zst`);
  return { firstView, downloads: [join(runtime, "pyodide.asm.wasm"), ...packed], credits, sample };
}
