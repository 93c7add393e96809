import "../styles/app.css";
import { faulted, listenToAlarm } from "./alarm";
import { keepAwakeOnTheMap } from "./awake";
import { Board } from "./board/board";
import { listen } from "./controls";
import { afterPaint, element, isEmbedded } from "./dom";
import { listenForFiles } from "./files";
import { handOver } from "./handover";
import { failed, loadPython, ready } from "./loading";
import { keepOffline } from "./offline";
import { keepPicturesIn } from "./pictures";
import { Saving, type Settle } from "./saving";
import { finished, listenForSharing } from "./sharing";
import { beginStart, finishStart } from "./starting";
import { causeOf, Store } from "./store";
import { makeBackup, restoreBackup } from "./transfers";
import { addressedScreen, notify, render, showAddressedRule, showInAddress, type View } from "./view";

type Handler = (action: string, argument: string, value: string | Uint8Array) => string;
export type Dispatch = (action: string, argument?: string, value?: string | Uint8Array) => View | undefined;

declare global {
  interface Window {
    elbowroomConnect(handler: Handler, settle: Settle, importNext: () => boolean): void;
    elbowroomFail(reason: string): void;
  }
}

/** Actions that the user did not ask for leave a notice standing. */
const QUIET = ["catalog", "inspected_again", "try_saving", "resumed", "resume_turn", "print_shared", "go_on_planning"];
const WARM_UP_MS = 200;
const LINK = /^#\/(scene|sketch\/|ruling\?)/;

let python: Handler | undefined;
/** What the user does before the last scene is back. */
let waiting: Parameters<Dispatch>[] | undefined = [];

const dispatch: Dispatch = (...call) => {
  if (waiting) return void waiting.push(call);
  const view = ask(...call);
  if (view) void runErrands(view);
  return view;
};

const ask: Dispatch = (action, argument = "", value = "") => {
  const start = performance.now();
  try {
    const view: View = JSON.parse(python?.(action, argument, value) ?? "");
    saving?.carryOut(view.transactions);
    if (view.fault) faulted();
    // One that the user did not ask for may come between Back and the page hearing of it.
    if (!QUIET.includes(action)) showInAddress(view.screen);
    render(view, board);
    if (view.notice || !QUIET.includes(action)) notify(view.notice);
    return view;
  } catch (error) {
    faulted();
    reportError(error);
    return undefined;
  } finally {
    // Observers and profilers see each measure. Clearing it keeps a long evening from piling them up.
    performance.measure("python", { start, detail: action });
    performance.clearMeasures("python");
  }
};

async function runErrands({ fetch, errand, download: file }: View): Promise<void> {
  const [task, address] = errand ?? [];
  if (task === "go on" && address) setTimeout(dispatch, 0, address);
  if (task === "print") print();
  if (task === "open" && !open(address)) ask("open_dialog", "full link");
  if (file) await handOver(file[0], await finished(...file));
  if (!store) return;
  if (task === "back up" && address) await makeBackup(dispatch, store, JSON.parse(address));
  for (const [key, action] of fetch) {
    try {
      const next = ask(action, key, await store.text(key));
      if (next) await runErrands(next);
    } catch (error) {
      ask("fetch_failed", causeOf(error));
    }
  }
}

async function refreshCatalog(): Promise<void> {
  const catalog = waiting ? undefined : await saving?.catalog();
  const view = catalog && ask("catalog", "", JSON.stringify(catalog));
  if (view) await runErrands(view);
}

function followAddress(): void {
  const [screen, link] = [addressedScreen(), location.hash];
  document.documentElement.dataset.screen = screen;
  if (LINK.test(link)) {
    dispatch("open_link", "", link);
    // Left in the address, it would undo the reader's own changes at each reload.
    if (store && !waiting) history.replaceState(null, "", `#/${screen}`);
  } else {
    dispatch("show", screen);
    showAddressedRule();
  }
}

async function connect(handler: Handler, settle: Settle, importNext: () => boolean): Promise<void> {
  python = handler;
  if (saving) saving.settle = settle;
  const catalog = (await saving?.catalog()) ?? { heads: {}, persistent: false, readable: false };
  const unfinished = store && beginStart(location.hash);
  const site = new URL("./", location.href).href;
  const visit = { ...catalog, screen: addressedScreen(), site, embedded: !store, wary: unfinished !== undefined };
  const view = ask("resume", saving?.place(catalog.heads) ?? "", JSON.stringify(visit));
  if (view) await runErrands(view);
  // The link may be what that start froze on.
  const calls = (waiting ?? []).filter(([action, , link]) => action !== "open_link" || link !== unfinished);
  waiting = undefined;
  ready();
  for (const call of calls) dispatch(...call);
  if (store && LINK.test(location.hash)) history.replaceState(null, "", `#/${addressedScreen()}`);
  showAddressedRule();
  if (store) {
    await afterPaint();
    dispatch("resume_turn");
    finishStart();
    void keepOffline();
  }
  // The other screens are imported a little at a time, so that typing is not held up.
  const warmUp = () => importNext() && setTimeout(warmUp, WARM_UP_MS);
  setTimeout(warmUp, WARM_UP_MS);
}

const board = new Board(element("#board", HTMLCanvasElement), dispatch);
const store = isEmbedded() ? undefined : new Store();
const saving = store && new Saving(store, refreshCatalog);
// So that it is connected by the time that Python has started.
void saving?.catalog();
if (store) keepPicturesIn(store);

window.elbowroomFail = failed;
window.elbowroomConnect = connect;
addEventListener("hashchange", followAddress);
// An iPad never asks before closing a page, so being hidden is the last chance to save.
document.addEventListener("visibilitychange", () => document.hidden && saving?.behind && dispatch("try_saving"));
addEventListener("pagehide", () => saving?.behind && dispatch("try_saving"));
addEventListener("beforeunload", (event) => saving?.behind && event.preventDefault());
addEventListener("beforeprint", () => {
  if (!element("#paper", HTMLElement).firstChild && addressedScreen() !== "rules") dispatch("print_shared");
});
document.documentElement.toggleAttribute("data-embedded", !store);
document.documentElement.dataset.screen = addressedScreen();
if (LINK.test(location.hash)) followAddress();
listen(dispatch);
if (saving) listenForFiles(dispatch, (file) => restoreBackup(dispatch, saving, file, refreshCatalog));
listenForSharing();
listenToAlarm(dispatch);
loadPython();
keepAwakeOnTheMap();
