import "../styles/app.css";
import { addressedScreen, addressIsALink, keepOutOfHistory, showAddressedRule, showInAddress } from "./address";
import { faulted, listenToAlarm } from "./alarm";
import { keepAwakeOnTheMap } from "./awake";
import { Board } from "./board/board";
import { Collector } from "./collecting";
import { hearEarlyTyping, listen } from "./controls";
import { byName, type Send } from "./dispatch";
import { after, afterPaint, element, isEmbedded, isFramed } from "./dom";
import { Effects } from "./effects";
import { listenForFiles } from "./files";
import { watchFocus } from "./focus";
import { failed, loadPython, ready } from "./loading";
import { listenToMenus } from "./menus";
import { notify } from "./notice";
import { keepOffline } from "./offline";
import { EarlyTaps } from "./opening/early-taps";
import { EarlyView, type Stock } from "./opening/early-view";
import { ViewKeeper } from "./opening/kept-view";
import { WholeView } from "./opening/whole-view";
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
    elbowroomConnect: typeof connect;
    elbowroomFail(reason: string): void;
  }
}

const WARM_UP_MS = 200;
const LONGEST_OPENING_MS = 300;
const NO_CATALOG: Catalog = [{}, false, false];

let python: Handler | undefined;
let keeper: ViewKeeper | undefined;
let collector: Collector | undefined;
/** Until the last scene is back, Python's answers are added up and not drawn. Then it catches up with the user. */
let phase: "starting" | "catching up" | "live" = "starting";
let hasMissedNews = false;
const whole = new WholeView();
const earlyTaps = new EarlyTaps();

function send(call: Call, control?: HTMLElement): Update | undefined {
  if (phase !== "starting") return effects.send(call);
  earlyTaps.add(call, control);
  if (call[0] === "shell.tap") board.markTap();
  return undefined;
}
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
    whole.add(update);
    if (phase === "starting") return update;
    keeper?.changed();
    collector?.changed();
    // A quiet action may come between Back and the page hearing of it.
    if (!update.quiet && phase === "live") showInAddress(update.screen);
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

const stockOf = (catalog = NO_CATALOG): Stock => [saving?.bookmark(catalog) ?? "", catalog[0]];

async function refreshCatalog(): Promise<void> {
  const catalog = await saving?.catalog();
  if (!catalog) return;
  if (phase !== "starting") await effects.carryOut(byName(ask)("library.hear_news", catalog));
  else if (python) hasMissedNews = true;
  else early.check(stockOf(catalog));
}

function followAddress(): void {
  const [screen, link] = [addressedScreen(), location.hash];
  document.documentElement.dataset.screen = screen;
  if (phase === "starting") early.followAddress();
  if (addressIsALink()) {
    dispatch("sharing.open_link", link);
    // Left in the address, it would undo the reader's own changes at each reload.
    if (store && phase !== "starting") history.replaceState(null, "", `#/${screen}`);
  } else {
    dispatch("shell.show", screen);
    showAddressedRule();
  }
}

/** Returns to the last visit's scene, with nothing drawn yet. */
async function resume(): Promise<void> {
  const catalog = (await saving?.catalog()) ?? NO_CATALOG;
  const stock = stockOf(catalog);
  early.check(stock);
  const unfinished = store && beginStart(location.hash);
  const site = new URL("./", location.href).href;
  const screen = (earlyTaps.areOnTheView && early.view?.screen) || addressedScreen();
  const visit: Visit = [screen, site, !store, unfinished !== undefined];
  await effects.carryOut(byName(ask)("library.resume", visit, catalog, stock[0]));
  // The link may be what that start froze on.
  earlyTaps.forget(([action, [link]]) => action === "sharing.open_link" && link === unfinished);
  if (!early.view?.board) return;
  // The kept map shows the turn that was being planned, and must not lose it for a moment.
  await effects.carryOut(byName(ask)("library.resume_turn"));
  // Taps made while Python held the thread are heard now, on the view that they were made on.
  await afterPaint();
}

function goLive(): void {
  const [shown, live] = [early.view, whole.now];
  phase = "catching up";
  ready();
  if (live) early.giveWayTo(live);
  notify(live?.notice ?? null);
  if (!earlyTaps.carryOut(shown, whole, send)) {
    const text = "The view changed as Elbowroom started, so a tap made meanwhile was not carried out.";
    notify({ text: `${whole.now?.notice?.text ?? ""} ${text}`.trim(), bad: false, lingers: true });
  }
  phase = "live";
  if (whole.now) showInAddress(whole.now.screen);
}

async function connect(
  handler: Handler,
  settle: Settle,
  importNext: () => boolean,
  broadcast: Broadcaster,
  basis: () => string,
  collect: () => void,
): Promise<void> {
  python = handler;
  if (saving) saving.settle = settle;
  await resume();
  goLive();
  collector = new Collector(collect);
  if (hasMissedNews) void refreshCatalog();
  if (store && addressIsALink()) history.replaceState(null, "", `#/${addressedScreen()}`);
  showAddressedRule();
  if (store) {
    await afterPaint();
    dispatch("library.resume_turn");
    finishStart();
    presenter?.start(broadcast);
    // A scene that is not saved has the first claim on what room there is.
    const basisIfSaved = () => (saving?.behind ? null : JSON.parse(basis()));
    if (!isFramed()) keeper = new ViewKeeper(whole, basisIfSaved, () => board.outlook);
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
const isNewHere = "early" in document.documentElement.dataset;
const early = new EarlyView(board);
if (store) keepPicturesIn(store);
const isOpen = early.open(Promise.resolve(saving?.catalog()).then(stockOf));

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
if (addressIsALink()) followAddress();
listen(send);
hearEarlyTyping();
listenToMenus();
keepOutOfHistory();
watchFocus();
if (saving) listenForFiles(dispatch, (file) => restoreBackup(dispatch, saving, file, refreshCatalog));
listenForSharing();
listenToAlarm(dispatch);
// The first view is on screen already. A store that is slow to answer does not hold Python up for long.
loadPython(isNewHere ? Promise.resolve() : Promise.race([isOpen, after(LONGEST_OPENING_MS)]).then(afterPaint));
keepAwakeOnTheMap();
