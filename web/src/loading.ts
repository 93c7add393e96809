/** Starts PyScript, showing the bytes that have really arrived, and says why if it cannot start. */

import { decompress } from "fzstd";
import { afterPaint, element } from "./dom";
import { importPyScript } from "./pyscript";

/** The size of each large file that start-up fetches, filled in by the build. */
declare const DOWNLOADS: Record<string, number>;

const STALLED_AFTER_MS = 60_000;
const shell = element("#loading", HTMLElement);
const stage = element("#stage", HTMLElement);
const bar = element("#loading progress", HTMLProgressElement);
const plainFetch = window.fetch;
const starting = new AbortController();
let stall: number | undefined;

export function loadPython(): void {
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
  afterPaint()
    .then(() => {
      document.head.append(element("#preloads", HTMLTemplateElement).content);
      return importPyScript(starting.signal);
    })
    .catch((error) => failed(error.message));
}

export function ready(): void {
  starting.abort();
  clearTimeout(stall);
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
  if (`${name}.zst` in DOWNLOADS) return unpacked(await watchedFetch(`${address}.zst`));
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

/** Hosts do not compress archives, so the build has. */
async function unpacked(response: Response): Promise<Response> {
  return new Response(decompress(new Uint8Array(await response.arrayBuffer())) as Uint8Array<ArrayBuffer>);
}

async function count(response: Response, name: string, size: number): Promise<void> {
  const reader = response.body?.getReader();
  let received = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    received += chunk.value.length;
    advance(chunk.value.length);
  }
  if (received !== size) failed(`${name} arrived damaged, or belongs to another version.`);
}

function advance(bytes: number): void {
  bar.value += bytes;
  if (starting.signal.aborted || shell.dataset.state === "failed") return;
  clearTimeout(stall);
  stall = window.setTimeout(() => failed("Nothing has happened for a minute."), STALLED_AFTER_MS);
  const percent = Math.floor((100 * bar.value) / bar.max);
  stage.textContent = percent < 99 ? `Loading the rules… ${percent}%` : "Starting the rules…";
}
