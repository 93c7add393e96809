import "../styles/app.css";
import { addressedScreen, addressIsALink, keepOutOfHistory, showAddressedRule, showInAddress } from "./address";
import { faulted, listenToAlarm } from "./alarm";
import { keepAwakeOnTheMap } from "./awake";
import { Board } from "./board/board";
import { listen } from "./controls";
import { byName, type Send } from "./dispatch";
import { afterPaint, element, isEmbedded } from "./dom";
import { Effects } from "./effects";
import { listenForFiles } from "./files";
import { watchFocus } from "./focus";
import { failed, loadPython, ready } from "./loading";
import { listenToMenus } from "./menus";
import { notify } from "./notice";
import { keepOffline } from "./offline";
import { keepPicturesIn } from "./pictures";
import { Saving, type Settle } from "./saving";
import { type Broadcaster, Presenter } from "./second-window/presenter";
import { listenForSharing } from "./sharing";
import { beginStart, finishStart } from "./starting";
import { Store } from "./store";
import { restoreBackup } from "./transfers";
import { render } from "./view";
import type { Call, Catalog, Update, Visit } from "./wire";

/** `App.handle`, which takes the JSON of a call and gives that of an update. */
type Handler = (call: string, attachment?: Uint8Array) => string;

declare global {
  interface Window {
    elbowroomConnect(handler: Handler, settle: Settle, importNext: () => boolean, broadcast: Broadcaster): void;
    elbowroomFail(reason: string): void;
  }
}

const WARM_UP_MS = 200;
const NO_CATALOG: Catalog = [{}, false, false];

let python: Handler | undefined;
/** What the user does before the last scene is back. */
let waiting: Call[] | undefined = [];

const send: Send = (call) => {
  if (!waiting) return effects.send(call);
  waiting.push(call);
  return undefined;
};
const dispatch = byName(send);

/** Asks Python at once, and draws its answer. */
const ask: Send = ([action, values]) => {
  const start = performance.now();
  try {
    const last = values.at(-1);
    const answer =
      last instanceof Uint8Array
        ? python?.(JSON.stringify([action, values.slice(0, -1)]), last)
        : python?.(JSON.stringify([action, values]));
    const update: Update = JSON.parse(answer ?? "");
    saving?.carryOut(update.transactions);
    if (update.fault) faulted();
    presenter?.changed();
    if (update.glimpse) return update;
    // A quiet action may come between Back and the page hearing of it.
    if (!update.quiet) showInAddress(update.screen);
    render(update, board);
    if (update.notice || !update.quiet) notify(update.notice);
    return update;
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

async function refreshCatalog(): Promise<void> {
  const catalog = waiting ? undefined : await saving?.catalog();
  if (catalog) await effects.carryOut(byName(ask)("library.hear_news", catalog));
}

function followAddress(): void {
  const [screen, link] = [addressedScreen(), location.hash];
  document.documentElement.dataset.screen = screen;
  if (addressIsALink()) {
    dispatch("sharing.open_link", link);
    // Left in the address, it would undo the reader's own changes at each reload.
    if (store && !waiting) history.replaceState(null, "", `#/${screen}`);
  } else {
    dispatch("shell.show", screen);
    showAddressedRule();
  }
}

async function connect(
  handler: Handler,
  settle: Settle,
  importNext: () => boolean,
  broadcast: Broadcaster,
): Promise<void> {
  python = handler;
  if (saving) saving.settle = settle;
  const catalog = (await saving?.catalog()) ?? NO_CATALOG;
  const unfinished = store && beginStart(location.hash);
  const site = new URL("./", location.href).href;
  const visit: Visit = [addressedScreen(), site, !store, unfinished !== undefined];
  await effects.carryOut(byName(ask)("library.resume", visit, catalog, saving?.bookmark(catalog) ?? ""));
  // The link may be what that start froze on.
  const calls = (waiting ?? []).filter(([action, [link]]) => action !== "sharing.open_link" || link !== unfinished);
  waiting = undefined;
  ready();
  for (const call of calls) send(call);
  if (store && addressIsALink()) history.replaceState(null, "", `#/${addressedScreen()}`);
  showAddressedRule();
  if (store) {
    await afterPaint();
    dispatch("library.resume_turn");
    finishStart();
    presenter?.start(broadcast);
    void keepOffline();
  }
  // The other screens are imported a little at a time, so that typing is not held up.
  const warmUp = () => importNext() && setTimeout(warmUp, WARM_UP_MS);
  setTimeout(warmUp, WARM_UP_MS);
}

const board = new Board(element("#board", HTMLCanvasElement), dispatch);
const store = isEmbedded() ? undefined : new Store();
const presenter = store && new Presenter(board);
const effects = new Effects(ask, store, presenter);
const saving = store && new Saving(store, refreshCatalog);
// So that it is connected by the time that Python has started.
void saving?.catalog();
if (store) keepPicturesIn(store);

window.elbowroomFail = failed;
window.elbowroomConnect = connect;
addEventListener("hashchange", followAddress);
// An iPad never asks before closing a page, so being hidden is the last chance to save.
document.addEventListener(
  "visibilitychange",
  () => document.hidden && saving?.behind && dispatch("library.try_saving"),
);
addEventListener("pagehide", () => saving?.behind && dispatch("library.try_saving"));
addEventListener("beforeunload", (event) => saving?.behind && event.preventDefault());
addEventListener("beforeprint", () => {
  if (!element("#paper", HTMLElement).firstChild && addressedScreen() !== "rules") dispatch("sharing.lay_out_page");
});
document.documentElement.toggleAttribute("data-embedded", !store);
document.documentElement.dataset.screen = addressedScreen();
if (addressIsALink()) followAddress();
listen(send);
listenToMenus();
keepOutOfHistory();
watchFocus();
if (saving) listenForFiles(dispatch, (file) => restoreBackup(dispatch, saving, file, refreshCatalog));
listenForSharing();
listenToAlarm(dispatch);
loadPython();
keepAwakeOnTheMap();
