/** Starts PyScript, showing the bytes that have really arrived, and says why if it cannot start. */

import { element } from "./dom";
import { importPyScript } from "./pyscript";
import { Unpacker } from "./unpacking";

/** The size of each large file that start-up fetches, filled in by the build. */
declare const DOWNLOADS_JSON: string;
const DOWNLOADS: Record<string, number> = JSON.parse(DOWNLOADS_JSON);

const STALLED_AFTER_MS = 60_000;
const STEP_PERCENT = 5;
const shell = element("#loading", HTMLElement);
const stage = element("#stage", HTMLElement);
const bar = element("#loading progress", HTMLProgressElement);
const plainFetch = window.fetch;
const starting = new AbortController();
/** Each archive's content, by the address that Pyodide will ask for. */
const archives = new Map<string, Promise<Uint8Array<ArrayBuffer>>>();
let unpacker: Unpacker | undefined;
let received = 0;
let stall: number | undefined;

/** Starting holds the thread for long stretches, so it waits until there `isSomethingToSee`. */
export function loadPython(isSomethingToSee: Promise<unknown>): void {
  shell.dataset.state = "loading";
  element("#loading .retry", HTMLElement).addEventListener("click", (event) => {
    event.preventDefault();
    location.reload();
  });
  if (typeof WebAssembly === "undefined") {
    failed("This browser has WebAssembly turned off, and the rules need it.");
    return;
  }
  bar.max = Object.values(DOWNLOADS).reduce((sum, size) => sum + size);
  advance(0);
  // Pyodide reports no progress, and waits for ever on a file that fails, so its requests are watched.
  window.fetch = watchedFetch;
  addEventListener("unhandledrejection", (event) => failed(String(event.reason?.message ?? event.reason)), starting);
  isSomethingToSee
    .then(() => {
      const preloads = element("#preloads", HTMLTemplateElement).content;
      const links = [...preloads.querySelectorAll("link")];
      document.head.append(preloads);
      for (const { href } of links) if (href.endsWith(".zst")) archiveAt(href.slice(0, -".zst".length));
      return importPyScript(starting.signal);
    })
    .catch((error) => failed(error.message));
}

export function ready(): void {
  starting.abort();
  clearTimeout(stall);
  unpacker?.stop();
  archives.clear();
  window.fetch = plainFetch;
  document.documentElement.dataset.ready = "";
}

export function failed(reason: string): void {
  if (shell.dataset.state === "failed") return;
  shell.dataset.state = "failed";
  stage.textContent = `Elbowroom could not start. ${reason}`;
}

async function watchedFetch(resource: RequestInfo | URL, options?: RequestInit): Promise<Response> {
  const address = resource instanceof Request ? resource.url : String(resource);
  const name = address.split("/").pop() ?? "";
  if (`${name}.zst` in DOWNLOADS) return new Response(await archiveAt(new URL(address, location.href).href));
  const lost = () => failed(`The download of ${name} failed. Check the network.`);
  const response = await plainFetch(resource, options).catch((error) => {
    lost();
    throw error;
  });
  const size = DOWNLOADS[name];
  if (!response.ok) failed(`The server answered ${response.status} for ${name}.`);
  else if (size) count(response.clone(), name, size).catch(lost);
  return response;
}

function archiveAt(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const fetchAndUnpack = async () => {
    unpacker ??= new Unpacker();
    const response = await watchedFetch(`${address}.zst`);
    return unpacker.unpack(new Uint8Array(await response.arrayBuffer()));
  };
  const archive = archives.get(address) ?? fetchAndUnpack();
  archives.set(address, archive);
  return archive;
}

async function count(response: Response, name: string, size: number): Promise<void> {
  const reader = response.body?.getReader();
  let arrived = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    arrived += chunk.value.length;
    advance(chunk.value.length);
  }
  if (arrived !== size) failed(`${name} arrived damaged, or belongs to another version.`);
}

function advance(bytes: number): void {
  received += bytes;
  if (starting.signal.aborted || shell.dataset.state === "failed") return;
  clearTimeout(stall);
  stall = window.setTimeout(() => failed("Nothing has happened for a minute."), STALLED_AFTER_MS);
  // In steps, since each change is a frame's work that starting could use.
  const percent = STEP_PERCENT * Math.floor((100 * received) / bar.max / STEP_PERCENT);
  const words = percent < 100 ? `Loading the rules… ${percent}%` : "Starting the rules…";
  if (stage.textContent !== words) [stage.textContent, bar.value] = [words, received];
}
