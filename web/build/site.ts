/** Writes the whole site to `dist/`: the app under `assets/<hash>/`, and around it the files whose addresses are fixed. */

import { createHash } from "node:crypto";
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { type BuildOptions, build } from "esbuild";
import BROWSERS from "../browsers.json";
import { packageNotice, packagesOf, pyscriptPackages, runtimeNotices, wheelNotice } from "./notices";
import { noticesPage } from "./notices-page";
import { copy, preparePython, wheel } from "./runtime";

const UNHASHED = "dist/assets/app";
const OLDEST = Object.entries(BROWSERS).map(([browser, version]) => `${browser} ${version}`);
const TARGETS = OLDEST.map((browser) => browser.toLowerCase().replace(" ", ""));
const WORKER: BuildOptions = { entryPoints: { sw: "web/worker/sw.ts" }, outdir: "dist" };
const PAGE: BuildOptions = {
  outdir: UNHASHED,
  format: "esm",
  loader: { ".svg": "dataurl", ".woff2": "file", ".woff": "empty" },
  assetNames: "fonts/[name]",
};
/** Every file that has gone into a bundle. */
const bundled: string[] = [];

const read = (path: string) => readFileSync(path, "utf8");

async function bundle(options: BuildOptions): Promise<void> {
  const { metafile } = await build({ bundle: true, minify: true, target: TARGETS, ...options, metafile: true });
  bundled.push(...Object.keys(metafile.inputs));
}

function filesIn(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.filter((path) => statSync(join(folder, path)).isFile()).sort();
}

function withRegion(page: string, [id, html]: [string, string]): string {
  const empty = new RegExp(`(<\\w+ id="${id}"[^>]*)>(?=</)`);
  if (!empty.test(page)) throw new Error(`index.html has no empty element #${id}`);
  return page.replace(empty, (_, opening) => `${opening} data-first>${html}`);
}

async function drawIcons(): Promise<void> {
  await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  const icon = read("web/icon.svg");
  // Launchers cut their own shape out of this one, so it has colour to its edges and a margin.
  const ground = `<rect width="100" height="100" fill="${/fill="(#\w+)"/.exec(icon)?.[1]}"/>`;
  const full = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${ground}<svg x="15" y="15" width="70" height="70">${icon}</svg></svg>`;
  for (const [name, svg, value] of [
    ["192", icon, 192],
    ["512", icon, 512],
    ["full", full, 512],
  ] as const) {
    writeFileSync(`dist/icon-${name}.png`, new Resvg(svg, { fitTo: { mode: "width", value } }).render().asPng());
  }
}

rmSync("dist", { recursive: true, force: true });
const { firstView, downloads, credits, sample } = await preparePython(UNHASHED);
writeFileSync(`${UNHASHED}/sample-fight.svg`, sample.picture);
await bundle({ ...PAGE, entryPoints: { "second-window": "web/src/second-window/main.ts" } });
const sizes = Object.fromEntries(downloads.map((path) => [basename(path), statSync(path).size]));
await bundle({
  ...PAGE,
  entryPoints: { app: "web/src/main.ts" },
  splitting: true,
  // As text, since an object would be split off into a file of its own, and cost a round trip.
  define: { DOWNLOADS_JSON: JSON.stringify(JSON.stringify(sizes)) },
});
await bundle({
  entryPoints: { "first-paint": "web/src/opening/first-paint.ts", "unpacking-worker": "web/src/unpacking-worker.ts" },
  outdir: UNHASHED,
});
const embeds = { embed: "web/embed/element.ts", "embed/poster": "web/embed/poster.ts" };
await bundle({ entryPoints: embeds, outdir: "dist" });
await bundle({
  entryPoints: ["web/embed/poster.css"],
  outdir: "dist/embed",
  loader: { ".woff2": "file", ".woff": "empty" },
});
const FLOOR = JSON.stringify(new Intl.ListFormat("en-GB", { type: "disjunction" }).format(OLDEST));
await bundle({ entryPoints: ["web/src/gate.ts"], outdir: "dist", target: "es5", define: { FLOOR } });
// The worker is written last, as it lists every file, but what it bundles needs a notice too.
await bundle({ ...WORKER, write: false });
const packages = new Set([...packagesOf(bundled), ...pyscriptPackages(filesIn(`${UNHASHED}/pyscript`))]);
const notices = noticesPage(credits.srd, [
  ...[...packages].map(packageNotice),
  ...runtimeNotices(credits.python),
  wheelNotice(wheel("micropip").split("-", 2).join(" "), join("build/wheels", wheel("micropip"))),
]);
copy("web/embed", "dist/embed", ["index.html"]);
copy("web", "dist", ["icon.svg", "manifest.webmanifest"]);
await drawIcons();
const config = JSON.stringify(JSON.parse(read("web/pyscript.json"))).replaceAll('"', "&quot;");
// Each of these is otherwise asked for only once the one before it has run.
const preloads = filesIn(UNHASHED)
  .filter((path) => /^pyscript\/.*js$|\.(mjs|wasm|zst|json|py)$/.test(path))
  .map((path) => {
    const how = /js$/.test(path) ? 'rel="modulepreload"' : 'rel="preload" as="fetch" crossorigin';
    return `<link ${how} href="assets/app/${path}">`;
  })
  .join("");
// Otherwise the page is laid out again as each one arrives.
const fonts = filesIn(`${UNHASHED}/fonts`)
  .map((name) => `<link rel="preload" as="font" crossorigin href="assets/app/fonts/${name}">`)
  .join("");
const page = Object.entries(firstView)
  .reduce(withRegion, read("web/index.html"))
  .replace("<!-- fonts -->", fonts)
  .replace("<!-- sample move -->", () => sample.caption)
  .replace("<!-- preloads -->", preloads)
  .replace("pyscript.json", config);

const secondWindow = read("web/second-window/index.html");

const hash = createHash("sha256").update(page).update(notices).update(secondWindow);
for (const path of filesIn("dist")) hash.update(path).update(readFileSync(join("dist", path)));
const version = hash.digest("hex").slice(0, 12);
renameSync(UNHASHED, `dist/assets/${version}`);
writeFileSync("dist/index.html", page.replaceAll("assets/app/", `assets/${version}/`));
writeFileSync("dist/notices.html", notices.replace("assets/app/", `assets/${version}/`));
mkdirSync("dist/second-window");
writeFileSync("dist/second-window/index.html", secondWindow.replaceAll("assets/app/", `assets/${version}/`));

const kept = filesIn("dist")
  // The plain archives are for other people's pages.
  .filter((path) => !/\.(whl|zip)$/.test(path))
  .map((path) => {
    const digest = createHash("sha256")
      .update(readFileSync(join("dist", path)))
      .digest("base64");
    return [path.replace(/index\.html$/, ""), path.startsWith("assets/") ? `sha256-${digest}` : ""];
  });
const define = { VERSION: JSON.stringify(version), FILES: JSON.stringify(Object.fromEntries(kept)) };
await bundle({ ...WORKER, define });
mkdirSync("dist/wheel");
copyFileSync(join("build/wheels", wheel("elbowroom")), join("dist/wheel", wheel("elbowroom")));
console.log("Wrote the site to dist/");
